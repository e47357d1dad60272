package org.nifigovern.value;

import java.text.BreakIterator;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Counts and cuts text by the characters a reader sees, so that no accent or emoji is split. It works on UTF-8, in
 * which the Verbatim services read and write.
 */
public final class Characters {
    /** The first byte of the combining accents. Below them, only CR LF joins two code points into one character. */
    private static final int FIRST_JOINING = 0xCC;

    private final Utf8Text text;
    private final int count;

    /** Null if each byte is a character. */
    private final int @Nullable [] boundaries;

    /** @param value any single value, which is taken as its text */
    public Characters(Object value) {
        this.text = Utf8Text.of(value);
        this.boundaries = isBytewise(text) ? null : new int[text.length() + 1];
        this.count = boundaries == null ? text.length() : findBoundaries(text, boundaries);
    }

    public Utf8Text text() {
        return text;
    }

    public int count() {
        return count;
    }

    /** Characters {@code from} up to but not including {@code to}, counted from 0. */
    public Utf8Text slice(int from, int to) {
        return boundaries == null ? text.slice(from, to) : text.slice(boundaries[from], boundaries[to]);
    }

    /** Removes white space from both ends, no-break spaces and a stray byte order mark included. */
    public static String trim(String text) {
        int start = 0;
        int end = text.length();
        while (start < end && isSpace(text.charAt(start))) {
            start++;
        }
        while (end > start && isSpace(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(start, end);
    }

    public static Utf8Text trim(Utf8Text text) {
        boolean bare = text.length() == 0 || (text.byteAt(0) > ' ' && text.byteAt(text.length() - 1) > ' ');
        return bare ? text : Utf8Text.of(trim(text.toString()));
    }

    public static boolean isSpace(char c) {
        return (c <= ' ' || c > '~') && (Character.isWhitespace(c) || Character.isSpaceChar(c) || c == '\uFEFF');
    }

    private static boolean isBytewise(Utf8Text text) {
        long marks = 0;
        for (int i = 0; i < text.length(); i += Long.BYTES) {
            long word = text.wordAt(i);
            marks |= ByteWords.findNonAscii(word) | ByteWords.find(word, '\r');
        }
        return marks == 0;
    }

    /** Fills in where each character starts, and where the last ends, and gives the number of characters. */
    private static int findBoundaries(Utf8Text text, int[] starts) {
        int count = 0;
        boolean mayJoin = false;
        for (int i = 0; i < text.length(); i++) {
            int b = text.byteAt(i) & 0xFF;
            mayJoin |= b >= FIRST_JOINING || b == '\r';
            starts[count] = i;
            count += (b & 0xC0) == 0x80 ? 0 : 1;
        }
        starts[count] = text.length();
        String decoded = mayJoin ? text.toString() : "";
        return Joining.isPossibleIn(decoded) ? keepCharacterStarts(decoded, starts) - 1 : count;
    }

    /** Narrows the starts of code points to those of characters, and gives their number. */
    private static int keepCharacterStarts(String text, int[] starts) {
        BreakIterator iterator = BreakIterator.getCharacterInstance(Locale.ROOT);
        iterator.setText(text);
        int kept = 0;
        int codePoints = 0;
        int previous = 0;
        for (int at = iterator.first(); at != BreakIterator.DONE; at = iterator.next()) {
            codePoints += text.codePointCount(previous, at);
            starts[kept++] = starts[codePoints];
            previous = at;
        }
        return kept;
    }
}
