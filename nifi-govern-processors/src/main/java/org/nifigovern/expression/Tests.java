package org.nifigovern.expression;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nifigovern.diagnostic.BadRowException;
import org.nifigovern.diagnostic.RuleException;
import org.nifigovern.expression.Expr.Literal;
import org.nifigovern.value.Characters;
import org.nifigovern.value.Comparison;
import org.nifigovern.value.Like;
import org.nifigovern.value.Regex;
import org.nifigovern.value.Row;
import org.nifigovern.value.Type;
import org.nifigovern.value.Values;

/** Binds one comparison or other test of a value. */
final class Tests {
    private static final Map<Operator, Operator> MIRRORED = Map.of(
            Operator.EQUAL, Operator.EQUAL,
            Operator.NOT_EQUAL, Operator.NOT_EQUAL,
            Operator.DISTINCT, Operator.DISTINCT,
            Operator.LESS, Operator.GREATER,
            Operator.GREATER, Operator.LESS,
            Operator.AT_MOST, Operator.AT_LEAST,
            Operator.AT_LEAST, Operator.AT_MOST);

    private final Binder binder;
    private final Comparison comparison;
    private final List<Bound> operands = new ArrayList<>();

    Tests(Binder binder) {
        this.binder = binder;
        this.comparison = binder.program.comparison;
    }

    Bound bind(Expr.Operation operation) {
        Operator operator = operation.operator();
        List<Expr> exprs = operation.operands();
        if (exprs.getFirst() instanceof Literal && MIRRORED.containsKey(operator) && !isEmptyText(exprs.get(1))) {
            operator = requireNonNull(MIRRORED.get(operator));
            exprs = exprs.reversed();
        }
        boolean whole = operator == Operator.IS_NULL || operator == Operator.IS_EMPTY;
        Bound value = whole ? binder.wholeOperand(exprs.getFirst()) : binder.operand(exprs.getFirst());
        operands.add(value);
        Check check = check(operator, value, exprs.subList(1, exprs.size()));
        Eval eval = value.eval();
        String columns = Binder.columnsOf(operands);
        // Wrapping it with Binder.located would add some 20 ns to each test of each row.
        Eval test = frame -> {
            try {
                return check.test(eval.eval(frame), frame);
            } catch (BadRowException bad) {
                throw bad.inColumn(columns);
            }
        };
        return Bound.computed(test, Type.BOOLEAN, operands);
    }

    /** What was bound besides the value. */
    List<Bound> operands() {
        return operands;
    }

    private Check check(Operator operator, Bound subject, List<Expr> others) {
        return switch (operator) {
            case IS_NULL -> (value, frame) -> value == null;
            case IS_EMPTY -> (value, frame) -> isEmpty(value);
            case EQUAL, IN -> oneOf(subject, others);
            case NOT_EQUAL -> {
                Check equal = oneOf(subject, others);
                yield (value, frame) -> Logic.not(equal.test(value, frame));
            }
            case DISTINCT -> distinct(subject, others.getFirst());
            case LESS -> ordered(subject, others.getFirst(), order -> order < 0);
            case AT_MOST -> ordered(subject, others.getFirst(), order -> order <= 0);
            case GREATER -> ordered(subject, others.getFirst(), order -> order > 0);
            case AT_LEAST -> ordered(subject, others.getFirst(), order -> order >= 0);
            case BETWEEN ->
                Check.combine(
                        List.of(
                                check(Operator.AT_LEAST, subject, others),
                                check(Operator.AT_MOST, subject, others.reversed())),
                        false);
            case STARTS_WITH -> textual(others.getFirst(), String::startsWith);
            case ENDS_WITH -> textual(others.getFirst(), String::endsWith);
            case CONTAINS -> textual(others.getFirst(), String::contains);
            case MATCHES -> {
                Expr pattern = others.getFirst();
                yield onText(
                        Regex.of(fixedText(pattern, "The pattern of MATCHES"), false, pattern.offset())::isFoundIn);
            }
            default -> like(others, operator == Operator.ILIKE);
        };
    }

    Check oneOf(Bound subject, List<Expr> items) {
        List<Literal> literals = items.stream()
                .filter(Literal.class::isInstance)
                .map(Literal.class::cast)
                .toList();
        LiteralSet set = new LiteralSet(literals, binder.program.environment.conventions());
        if (set.hasNumbers()) {
            binder.numeric(subject);
        }
        List<Check> checks = new ArrayList<>(set.checks());
        for (Expr item : items) {
            if (!(item instanceof Literal)) {
                checks.add(against(equalled(subject, item), comparison::equal));
            }
        }
        return Check.combine(checks, true);
    }

    private Eval equalled(Bound subject, Expr item) {
        Bound other = other(item);
        if (Stream.of(subject, other)
                .anyMatch(side -> side.sources().isEmpty()
                        && (side.isWhole() || side.type().equals(Bound.NUMBER)))) {
            binder.numeric(subject);
            binder.numeric(other);
        }
        return other.eval();
    }

    private Check distinct(Bound subject, Expr item) {
        if (item instanceof Literal literal) {
            Check equal = oneOf(subject, List.of(item));
            return Values.isNullOrEmpty(literal.value())
                    ? (value, frame) -> value != null
                    : (value, frame) -> !Logic.isTrue(equal.test(value, frame));
        }
        Eval eval = equalled(subject, item);
        return (value, frame) -> {
            Object other = eval.eval(frame);
            return (value == null || other == null)
                    ? (value == null) != (other == null)
                    : !comparison.equal(value, other);
        };
    }

    private Check ordered(Bound subject, Expr limit, IntPredicate wanted) {
        Object literal = Constants.valueOf(limit);
        if (literal == null || isEmptyText(limit)) {
            binder.numeric(subject);
            return against(
                    binder.numeric(other(limit)).eval(), (value, other) -> wanted.test(comparison.order(value, other)));
        }
        Object meaning = Constants.at(limit.offset(), () -> comparison.meaning(literal));
        if (meaning instanceof BigDecimal) {
            binder.numeric(subject);
        }
        return (value, frame) -> value == null ? null : Boolean.valueOf(wanted.test(comparison.order(value, meaning)));
    }

    private Check like(List<Expr> others, boolean ignoreCase) {
        int escape = others.size() > 1 ? escape(others.get(1)) : -1;
        Expr pattern = others.getFirst();
        if (Constants.valueOf(pattern) instanceof String source && !source.isEmpty()) {
            return onText(Constants.at(pattern.offset(), () -> new Like(source, escape, ignoreCase))::matches);
        }
        return textual(pattern, (text, source) -> new Like(source, escape, ignoreCase).matches(text));
    }

    private static int escape(Expr expr) {
        String text = fixedText(expr, "The escape character");
        if (text.codePointCount(0, text.length()) != 1) {
            throw new RuleException(expr.offset(), "ESCAPE takes one character.");
        }
        return text.codePointAt(0);
    }

    private Check textual(Expr other, BiPredicate<String, String> test) {
        return against(other(other).eval(), (value, argument) -> test.test(Values.text(value), Values.text(argument)));
    }

    private static Check onText(Predicate<String> test) {
        return (value, frame) -> value == null ? null : Boolean.valueOf(test.test(Values.text(value)));
    }

    private static Check against(Eval eval, BiPredicate<Object, Object> test) {
        return (value, frame) -> {
            Object other = eval.eval(frame);
            return (value == null || other == null) ? null : Boolean.valueOf(test.test(value, other));
        };
    }

    private Bound other(Expr expr) {
        Bound bound = binder.operand(expr);
        operands.add(bound);
        return bound;
    }

    private static String fixedText(Expr expr, String subject) {
        if (Constants.valueOf(expr) instanceof String text) {
            return text;
        }
        throw new RuleException(expr.offset(), subject + " must be text in single quotes.");
    }

    private static boolean isEmptyText(Expr expr) {
        return "".equals(Constants.valueOf(expr));
    }

    private static boolean isEmpty(@Nullable Object value) {
        return switch (value) {
            case null -> true;
            case Object[] list -> list.length == 0;
            case Map<?, ?> map -> map.isEmpty();
            case Row row -> row.size() == 0;
            default -> Values.isText(value) && Characters.trim(value.toString()).isEmpty();
        };
    }
}
