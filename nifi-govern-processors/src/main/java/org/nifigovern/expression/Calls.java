package org.nifigovern.expression;

import java.util.ArrayList;
import java.util.List;
import org.nifigovern.diagnostic.RuleException;
import org.nifigovern.function.Definition;
import org.nifigovern.function.Definition.Trait;
import org.nifigovern.function.Environment;
import org.nifigovern.function.Parameter;
import org.nifigovern.function.Setup;
import org.nifigovern.value.Type;

/** Binds a call of a mask or function. */
final class Calls {
    private Calls() {}

    static Bound bind(Expr.Call call, Binder binder) {
        Definition definition = call.definition();
        List<Bound> operands = new ArrayList<>();
        for (Expr operand : call.operands()) {
            Bound bound = binder.value(operand);
            boolean numeric = definition.parameterAt(operands.size()).kind() == Parameter.Kind.NUMERIC_VALUE;
            operands.add(numeric ? binder.numeric(bound) : bound);
        }
        if (definition.has(Trait.READS_ATTRIBUTE)) {
            binder.program.needAttribute(
                    String.valueOf(Constants.valueOf(call.operands().getFirst())));
        }
        Definition.Body body = binder.program.body(call, () -> prepare(call, binder.program.environment));
        Bound bound = Bound.computed(new Invocation(call, body, operands), type(definition, body, operands), operands);
        return switch (definition.returns()) {
            case TEXT, LIKE_FIRST, AN_ARGUMENT -> bound.passingOn(operands);
            default -> bound;
        };
    }

    private static Definition.Body prepare(Expr.Call call, Environment environment) {
        Definition definition = call.definition();
        if (definition.has(Trait.KEYED) && environment.key() == null) {
            throw new RuleException(call.offset(), definition.name() + " needs a key. Set the Masking Key property.");
        }
        List<Setup.Argument> arguments = call.operands().stream()
                .map(operand -> new Setup.Argument(Constants.valueOf(operand), operand.offset()))
                .toList();
        return definition.prepare().apply(new Setup(definition, arguments, environment));
    }

    private static Type type(Definition definition, Definition.Body body, List<Bound> operands) {
        return switch (definition.returns()) {
            case TEXT -> Type.TEXT;
            case WHOLE_NUMBER -> Type.LONG;
            case NUMBER -> Bound.NUMBER;
            case DATE -> Type.DATE;
            case DATE_OR_TIMESTAMP -> Type.anyOf(List.of(Type.DATE, Type.TIMESTAMP));
            case AN_ARGUMENT -> Type.anyOf(operands.stream().map(Bound::type).toList());
            case LIKE_FIRST -> body.resultType(operands.getFirst().type());
        };
    }
}
