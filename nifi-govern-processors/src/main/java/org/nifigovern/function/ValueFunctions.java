package org.nifigovern.function;

import static org.nifigovern.function.Definition.function;
import static org.nifigovern.function.Parameter.SUBJECT;
import static org.nifigovern.function.Parameter.number;
import static org.nifigovern.function.Parameter.numericValue;
import static org.nifigovern.function.Parameter.text;
import static org.nifigovern.function.Parameter.value;

import java.math.RoundingMode;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.nifigovern.diagnostic.BadRowException;
import org.nifigovern.diagnostic.Code;
import org.nifigovern.function.Definition.Returns;
import org.nifigovern.function.Definition.Trait;
import org.nifigovern.value.Comparison;
import org.nifigovern.value.Values;

/** Functions on nulls, numbers and attributes. */
final class ValueFunctions {
    private static final int MOST_PLACES = 18;

    static final List<Definition> ALL = List.of(
            function("coalesce", SUBJECT, value("fallback").repeated())
                    .returns(Returns.AN_ARGUMENT, Trait.SEES_NULLS)
                    .summary("The first argument that is neither null nor empty, or else the last.")
                    .example("coalesce(NULL, '', 'none')", "none")
                    .body(ValueFunctions::coalesce),
            function("nullif", SUBJECT, value("unwanted"))
                    .returns(Returns.LIKE_FIRST, Trait.SEES_NULLS, Trait.GIVES_NULL)
                    .summary("Null if the two are equal, and otherwise the first. Text that is no number differs from"
                            + " every number.")
                    .example("nullif('N/A', 'N/A')", "NULL")
                    .example("nullif(5, 'N/A')", "5")
                    .body(ValueFunctions::nullIf),
            function("abs", numericValue("number"))
                    .returns(Returns.NUMBER)
                    .summary("The number without its sign.")
                    .example("abs(-2.50)", "2.50")
                    .body(arguments -> arguments.number(0).abs()),
            function("round", numericValue("number"), number("places").optional())
                    .returns(Returns.NUMBER)
                    .summary("Rounds half up, to a whole number or to some decimal places.")
                    .example("round(2.5)", "3")
                    .example("round('1,234.567', 2)", "1234.57")
                    .example("round(1250, -2)", "1300")
                    .prepared(setup -> {
                        int places = setup.has(1) ? setup.whole(1, -MOST_PLACES, MOST_PLACES) : 0;
                        return arguments -> arguments.number(0).setScale(places, RoundingMode.HALF_UP);
                    }),
            function("attribute", text("name"))
                    .returns(Returns.TEXT, Trait.READS_ATTRIBUTE)
                    .summary("An attribute of the FlowFile, as a value. A FlowFile without it fails.")
                    .example("attribute('tenant')", "acme")
                    .body(arguments -> arguments.context().attribute(arguments.text(0))));

    private ValueFunctions() {}

    private static @Nullable Object coalesce(Arguments arguments) {
        int index = 0;
        while (index < arguments.count() - 1 && Values.isNullOrEmpty(arguments.nullable(index))) {
            index++;
        }
        return arguments.nullable(index);
    }

    private static @Nullable Object nullIf(Arguments arguments) {
        Object value = arguments.nullable(0);
        Object unwanted = arguments.nullable(1);
        if (value == null || unwanted == null) {
            return value;
        }
        try {
            if (new Comparison(arguments.context().conventions()).equal(value, unwanted)) {
                return null;
            }
        } catch (BadRowException unlike) {
            if (unlike.code() != Code.BAD_VALUE) {
                throw unlike;
            }
        }
        return value instanceof Character || value instanceof UUID ? value.toString() : value;
    }
}
