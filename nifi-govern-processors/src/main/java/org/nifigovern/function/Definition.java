package org.nifigovern.function;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.apache.nifi.serialization.record.RecordFieldType;
import org.jspecify.annotations.Nullable;
import org.nifigovern.value.Type;

/**
 * One entry of the catalogue.
 *
 * @param examples calls with their results, which the reference prints and a test runs
 */
public record Definition(
        String name,
        Kind kind,
        List<Parameter> parameters,
        Returns returns,
        Set<Trait> traits,
        String summary,
        List<Example> examples,
        Function<Setup, Body> prepare) {

    public enum Kind {
        /** Gives null if any argument is null. */
        FUNCTION,
        /** Leaves a null or empty first argument as it is. Its other arguments may be null. */
        MASK
    }

    public enum Returns {
        TEXT,
        WHOLE_NUMBER,
        NUMBER,
        DATE,
        /** A date, or a timestamp if it is given one. */
        DATE_OR_TIMESTAMP,
        /** What {@link Body#resultType} makes of the type of the first argument. */
        LIKE_FIRST,
        /** One of its arguments, or null. */
        AN_ARGUMENT
    }

    public enum Trait {
        /** Needs the Masking Key. */
        KEYED,
        /** Is called with null and empty arguments too. */
        SEES_NULLS,
        /** May give null for a value that is not. */
        GIVES_NULL,
        /** Has a number for empty text, which to other functions that give a number or date is null. */
        SEES_EMPTY,
        /** Reads the FlowFile attribute that its first argument names. */
        READS_ATTRIBUTE
    }

    /** The work for one call. It is shared between threads. */
    @FunctionalInterface
    public interface Body {
        /** @throws BadRowException if the value is not one that it can handle */
        @Nullable
        Object apply(Arguments arguments);

        /** For {@link Returns#LIKE_FIRST}: plain text for any kind of text, and otherwise the same type. */
        default Type resultType(Type first) {
            return Type.anyOf(first.options().stream().map(Body::plainIfText).toList());
        }

        private static Type plainIfText(Type type) {
            return type instanceof Type.Scalar scalar
                            && EnumSet.of(RecordFieldType.ENUM, RecordFieldType.CHAR, RecordFieldType.UUID)
                                    .contains(scalar.kind())
                    ? Type.TEXT
                    : type;
        }
    }

    /** @param result the text of the result, or {@code NULL} */
    public record Example(String call, String result) {}

    public static Builder mask(String name, Parameter... parameters) {
        return new Builder(name, Kind.MASK, parameters);
    }

    public static Builder function(String name, Parameter... parameters) {
        return new Builder(name, Kind.FUNCTION, parameters);
    }

    public boolean has(Trait trait) {
        return traits.contains(trait);
    }

    /** Whether a policy's {@code clean} may use it, with the column's value as the first argument. */
    public boolean cleans() {
        return kind == Kind.FUNCTION
                && !parameters.isEmpty()
                && !parameters.getFirst().kind().isFixed();
    }

    /** The parameter that takes an argument; a repeated last one takes all that remain. */
    public Parameter parameterAt(int index) {
        return parameters.get(Math.min(index, parameters.size() - 1));
    }

    /** Such as {@code substring(value, start, [length])}, leaving out the first {@code implied} parameters. */
    public String signature(int implied) {
        List<String> shown = parameters.stream()
                .skip(implied)
                .map(parameter -> {
                    String text =
                            parameter.kind() == Parameter.Kind.TEXT ? "'" + parameter.name() + "'" : parameter.name();
                    return switch (parameter.presence()) {
                        case REQUIRED -> text;
                        case OPTIONAL -> "[" + text + "]";
                        case REPEATED -> "[" + text + ", …]";
                    };
                })
                .toList();
        return shown.isEmpty() ? name : name + "(" + String.join(", ", shown) + ")";
    }

    /** Returns text unless told otherwise. */
    public static final class Builder {
        private final String name;
        private final Kind kind;
        private final List<Parameter> parameters;
        private final Set<Trait> traits = EnumSet.noneOf(Trait.class);
        private final List<Example> examples = new ArrayList<>();
        private Returns returns = Returns.TEXT;
        private String summary = "";

        private Builder(String name, Kind kind, Parameter... parameters) {
            this.name = name;
            this.kind = kind;
            this.parameters = List.of(parameters);
        }

        public Builder returns(Returns type, Trait... more) {
            returns = type;
            traits.addAll(List.of(more));
            return this;
        }

        public Builder summary(String sentence) {
            summary = sentence;
            return this;
        }

        public Builder example(String call, String result) {
            examples.add(new Example(call, result));
            return this;
        }

        /** @param prepare runs before the first row, and throws a {@link RuleException} for a bad fixed argument */
        public Definition prepared(Function<Setup, Body> prepare) {
            return new Definition(
                    name, kind, parameters, returns, Set.copyOf(traits), summary, List.copyOf(examples), prepare);
        }

        public Definition body(Body body) {
            return prepared(setup -> body);
        }
    }
}
