package org.nifigovern.value;

import java.text.BreakIterator;
import java.util.Locale;

/**
 * Tells the code points that are a character by themselves wherever they stand, which most letters of most scripts are.
 * Text of those alone needs no {@link BreakIterator}, which takes many times as long as a mask.
 */
final class Joining {
    private static final byte UNKNOWN = 0;
    private static final byte NEVER = 1;
    private static final byte POSSIBLE = 2;

    /** Filled as code points are met. Threads that race for an entry write the same. */
    private static final byte[] KNOWN = new byte[Character.MAX_VALUE + 1];

    private Joining() {}

    /** False only if each char of the text is a character. */
    static boolean isPossibleIn(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (KNOWN[c] == UNKNOWN) {
                KNOWN[c] = joins(c) ? POSSIBLE : NEVER;
            }
            if (KNOWN[c] != NEVER) {
                return true;
            }
        }
        return false;
    }

    /** But for CR LF, each of Unicode's rules has a part that joins its own kind too: an accent, a prefix, a jamo. */
    private static boolean joins(char c) {
        BreakIterator characters = BreakIterator.getCharacterInstance(Locale.ROOT);
        characters.setText(String.valueOf(c).repeat(2));
        return c == '\r' || Character.isSurrogate(c) || !characters.isBoundary(1);
    }
}
