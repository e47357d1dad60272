package org.nifigovern.function;

import static org.nifigovern.function.Definition.function;
import static org.nifigovern.function.Parameter.SUBJECT;
import static org.nifigovern.function.Parameter.number;
import static org.nifigovern.function.Parameter.numericValue;
import static org.nifigovern.function.Parameter.text;
import static org.nifigovern.function.Parameter.value;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.UUID;
import java.util.function.UnaryOperator;
import org.nifigovern.function.Definition.Body;
import org.nifigovern.function.Definition.Returns;
import org.nifigovern.function.Definition.Trait;
import org.nifigovern.value.Characters;
import org.nifigovern.value.Limits;
import org.nifigovern.value.Regex;
import org.nifigovern.value.Utf8Text;
import org.nifigovern.value.Values;

/** Functions on text. */
final class TextFunctions {
    static final List<Definition> ALL = List.of(
            function("trim", SUBJECT)
                    .returns(Returns.LIKE_FIRST)
                    .summary("Removes white space from both ends of text.")
                    .example("trim('  a b ')", "a b")
                    .body(onTextAlone(Characters::trim)),
            function("upper", SUBJECT)
                    .returns(Returns.LIKE_FIRST)
                    .summary("Text in capitals, the same in every locale.")
                    .example("upper('Köln')", "KÖLN")
                    .body(onTextAlone(text -> text.toUpperCase(Locale.ROOT))),
            function("lower", SUBJECT)
                    .returns(Returns.LIKE_FIRST)
                    .summary("Text in small letters, the same in every locale.")
                    .example("lower('TITLE')", "title")
                    .body(onTextAlone(text -> text.toLowerCase(Locale.ROOT))),
            function("length", SUBJECT)
                    .returns(Returns.WHOLE_NUMBER, Definition.Trait.SEES_EMPTY)
                    .summary("The number of characters.")
                    .example("length('Köln')", "4")
                    .body(arguments -> (long) arguments.characters(0).count()),
            function(
                            "substring",
                            SUBJECT,
                            numericValue("start"),
                            numericValue("length").optional())
                    .summary("The characters from start, counted from 1. A negative start counts from the end.")
                    .example("substring('02134', 1, 3)", "021")
                    .example("substring('02134', -2)", "34")
                    .body(TextFunctions::substring),
            function("split_part", SUBJECT, text("separator"), number("n"))
                    .summary("The nth part between separators, or empty text. A negative n counts from the end.")
                    .example("split_part('ann@example.com', '@', 2)", "example.com")
                    .example("split_part('a/b/c', '/', -1)", "c")
                    .prepared(TextFunctions::splitPart),
            function("concat", SUBJECT, value("more").repeated())
                    .returns(Returns.TEXT, Trait.SEES_NULLS)
                    .summary("Joins texts and skips nulls, where the || operator gives null.")
                    .example("concat('a', NULL, 1)", "a1")
                    .body(TextFunctions::concat),
            function("replace", SUBJECT, text("old"), text("new"))
                    .summary("Replaces every occurrence of some text.")
                    .example("replace('555-123', '-', '')", "555123")
                    .prepared(TextFunctions::replace),
            function("regex_replace", SUBJECT, text("pattern"), text("replacement"))
                    .summary("Replaces every match of a regular expression; $1 is its first group.")
                    .example("regex_replace('(555) 123', '\\D', '')", "555123")
                    .example("regex_replace('Doe, Ann', '(.*), (.*)', '$2 $1')", "Ann Doe")
                    .prepared(setup -> {
                        Regex.Replacement replacement = setup.replacement(1, 2);
                        return arguments -> {
                            String text = arguments.text(0);
                            return Objects.requireNonNullElse(replacement.inEveryMatch(text, true), text);
                        };
                    }),
            function("regex_extract", SUBJECT, text("pattern"), number("group").optional())
                    .returns(Returns.TEXT, Trait.GIVES_NULL)
                    .summary("The first match of a regular expression, or one group of it; null if there is none.")
                    .example("regex_extract('order 66-b', '\\d+')", "66")
                    .example("regex_extract('order 66-b', '(\\d+)-(\\w)', 2)", "b")
                    .prepared(setup -> {
                        Regex regex = setup.regex(1);
                        int group = setup.has(2) ? setup.whole(2, 0, regex.groupCount()) : 0;
                        return arguments -> regex.extract(arguments.text(0), group);
                    }));

    private TextFunctions() {}

    /** Numbers, dates and booleans pass untouched, so that cleaning every column does not retype them. */
    private static Body onTextAlone(UnaryOperator<String> change) {
        return arguments -> {
            Object value = arguments.value(0);
            return Values.isText(value) || value instanceof Character || value instanceof UUID
                    ? change.apply(value.toString())
                    : value;
        };
    }

    private static Utf8Text substring(Arguments arguments) {
        Characters text = arguments.characters(0);
        long start = arguments.whole(1);
        long from = start < 0 ? text.count() + start : start - 1;
        long to = arguments.count() > 2 ? from + arguments.whole(2) : text.count();
        int first = Math.clamp(from, 0, text.count());
        return text.slice(first, Math.clamp(to, first, text.count()));
    }

    private static Body splitPart(Setup setup) {
        String separator = notEmpty(setup, 1);
        int n = setup.whole(2, -Integer.MAX_VALUE, Integer.MAX_VALUE);
        if (n == 0) {
            throw setup.mistake(2, "counts from 1");
        }
        return arguments -> {
            String text = arguments.text(0);
            List<String> parts = new ArrayList<>();
            int from = 0;
            while (from <= text.length() && parts.size() != n) {
                int end = text.indexOf(separator, from);
                end = end < 0 ? text.length() : end;
                parts.add(text.substring(from, end));
                from = end + separator.length();
            }
            return Math.abs(n) > parts.size() ? "" : parts.get(n > 0 ? n - 1 : parts.size() + n);
        };
    }

    private static String concat(Arguments arguments) {
        StringBuilder joined = new StringBuilder();
        for (int i = 0; i < arguments.count(); i++) {
            joined.append(arguments.nullable(i) == null ? "" : arguments.text(i));
            Limits.checkText(joined.length());
        }
        return joined.toString();
    }

    private static Body replace(Setup setup) {
        String old = notEmpty(setup, 1);
        String replacement = setup.text(2);
        return arguments -> {
            String text = arguments.text(0);
            long length = text.length();
            for (int at = text.indexOf(old); at >= 0; at = text.indexOf(old, at + old.length())) {
                length += replacement.length() - old.length();
            }
            Limits.checkText(length);
            return text.replace(old, replacement);
        };
    }

    private static String notEmpty(Setup setup, int index) {
        if (setup.text(index).isEmpty()) {
            throw setup.mistake(index, "cannot be empty");
        }
        return setup.text(index);
    }
}
