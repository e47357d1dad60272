package org.nifigovern.value;

import java.math.BigDecimal;
import java.time.temporal.Temporal;
import java.util.Base64;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.nifigovern.diagnostic.BadRowException;

/**
 * What a value is, and its text. A value is null, or one of:
 *
 * <ul>
 *   <li>text: a {@code String} or {@link Utf8Text}
 *   <li>a {@code Number}, which may be a {@link SpelledNumber}; a {@code Boolean}; a {@code byte[]}
 *   <li>a date or time: {@code java.sql}'s from a reader, {@code java.time}'s from a rule
 *   <li>a container: a {@link Row}, an {@code Object[]}, or a {@code Map} with text keys
 * </ul>
 *
 * Anything else that a reader gives, such as a UUID, counts as its text.
 */
public final class Values {
    private Values() {}

    public static boolean isText(@Nullable Object value) {
        return value instanceof Utf8Text || value instanceof String;
    }

    public static boolean isContainer(@Nullable Object value) {
        return !isText(value) && (value instanceof Row || value instanceof Object[] || value instanceof Map);
    }

    public static boolean isNullOrEmpty(@Nullable Object value) {
        return value == null
                || (value instanceof Utf8Text bytes
                        ? bytes.length() == 0
                        : value instanceof String text && text.isEmpty());
    }

    /** Numbers without an exponent unless spelled with one, dates in ISO 8601, and bytes in Base64. */
    public static String text(Object value) {
        if (value instanceof String text) {
            return text;
        }
        if (value instanceof Utf8Text text) {
            return text.toString();
        }
        return switch (value) {
            case BigDecimal decimal -> Numbers.exact(decimal).toPlainString();
            case Double number
            when Double.isFinite(number) -> Numbers.exact(number).toPlainString();
            case Float number
            when Float.isFinite(number) -> Numbers.exact(number).toPlainString();
            case java.util.Date legacy -> Dates.iso(Dates.modern(legacy));
            case Temporal temporal -> Dates.iso(temporal);
            case byte[] bytes -> Base64.getEncoder().encodeToString(bytes);
            default -> requireScalar(value).toString();
        };
    }

    /** As {@link #text}, but one number has one text whatever its type or scale. Keyed masks depend on it. */
    public static String canonicalText(Object value) {
        return value instanceof Number number
                ? Numbers.exact(number).stripTrailingZeros().toPlainString()
                : text(value);
    }

    /** The boolean that a value is or spells in any letter case, or null. */
    public static @Nullable Boolean asBoolean(Object value) {
        if (value instanceof Boolean flag) {
            return flag;
        }
        if (!isText(value) || (value instanceof Utf8Text bytes && !mayBeBoolean(bytes))) {
            return null;
        }
        String text = value.toString().strip();
        if (text.equalsIgnoreCase("true")) {
            return true;
        }
        return text.equalsIgnoreCase("false") ? Boolean.FALSE : null;
    }

    /** Both words end in e, so nearly all other text is told from them without decoding it. */
    private static boolean mayBeBoolean(Utf8Text text) {
        int last = text.length() < 4 ? '.' : text.byteAt(text.length() - 1);
        return last <= ' ' || ((last | 0x20) == 'e' && (text.length() <= 5 || text.byteAt(0) <= ' '));
    }

    public static boolean toBoolean(Object value) {
        Boolean flag = asBoolean(value);
        if (flag == null) {
            throw new BadRowException("The value is neither true nor false.");
        }
        return flag;
    }

    /** The bytes that NiFi holds as a list of boxed ones, or null if the list has anything else. */
    public static byte @Nullable [] unboxed(@Nullable Object[] list) {
        byte[] bytes = new byte[list.length];
        for (int i = 0; i < bytes.length; i++) {
            if (!(list[i] instanceof Byte boxed)) {
                return null;
            }
            bytes[i] = boxed;
        }
        return bytes;
    }

    public static Object requireScalar(Object value) {
        if (isContainer(value)) {
            throw new BadRowException("The value is a record, list or map, and a single value is needed.");
        }
        return value;
    }
}
