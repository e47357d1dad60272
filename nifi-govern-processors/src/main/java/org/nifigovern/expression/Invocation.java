package org.nifigovern.expression;

import java.util.EnumSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.nifigovern.diagnostic.BadRowException;
import org.nifigovern.function.Arguments;
import org.nifigovern.function.Definition;
import org.nifigovern.function.Definition.Returns;
import org.nifigovern.value.Values;

/** Evaluates a call's arguments and, unless a null among them settles the result, its function. */
final class Invocation implements Eval {
    private final Definition.Body body;
    private final Eval[] operands;
    private final @Nullable Object[] literals;

    /** The arguments after the first that are not literals. Masks seldom have any. */
    private final int[] varying;

    private final boolean mask;
    private final boolean seesNulls;

    /** Empty text is no number and no date, so to the functions that give one it counts as null. */
    private final boolean emptyIsNull;

    private final String columns;

    Invocation(Expr.Call call, Definition.Body body, List<Bound> bound) {
        Definition definition = call.definition();
        this.body = body;
        this.operands = bound.stream().map(Bound::eval).toArray(Eval[]::new);
        this.literals = call.operands().stream().map(Constants::valueOf).toArray();
        this.varying = IntStream.range(1, literals.length)
                .filter(index -> literals[index] == null)
                .toArray();
        this.mask = definition.kind() == Definition.Kind.MASK;
        this.seesNulls = definition.has(Definition.Trait.SEES_NULLS);
        this.emptyIsNull = !EnumSet.of(Returns.TEXT, Returns.LIKE_FIRST).contains(definition.returns())
                && !definition.has(Definition.Trait.SEES_EMPTY);
        this.columns = Binder.columnsOf(bound);
    }

    @Override
    public @Nullable Object eval(Frame frame) {
        try {
            Object first = operands.length == 0 ? null : argument(0, frame);
            if (operands.length > 0 && !seesNulls && (mask ? Values.isNullOrEmpty(first) : isMissing(first))) {
                return mask ? first : null;
            }
            @Nullable Object[] values = varying.length == 0 ? literals : literals.clone();
            for (int index : varying) {
                values[index] = argument(index, frame);
                if (!seesNulls && !mask && isMissing(values[index])) {
                    return null;
                }
            }
            return body.apply(new Arguments(first, values, frame));
        } catch (BadRowException bad) {
            throw bad.inColumn(columns);
        }
    }

    private @Nullable Object argument(int index, Frame frame) {
        Object value = operands[index].eval(frame);
        return value == null ? null : Values.requireScalar(value);
    }

    private boolean isMissing(@Nullable Object value) {
        return value == null || (emptyIsNull && Values.isNullOrEmpty(value));
    }
}
