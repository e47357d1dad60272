package org.nifigovern.format.csv;

import java.io.IOException;
import java.io.Reader;
import java.util.function.Supplier;
import org.nifigovern.format.FormatLimits;

/**
 * What FastCSV parses in place of the decoded text: each {@linkplain Landmarks landmark} as a char of the same value, and
 * each run of bytes between two as one char, which holds its length. No run has a separator, quote or line end, so the
 * parser finds the same cells in a fraction of the chars, and each can be traced back to its bytes.
 */
final class Outline extends Reader {
    /** A char above this one stands for a run that is as long as the difference. */
    private static final int RUN = 0xFF;

    /** A little more than the longest cell. Two more blocks may be read before it is noticed, and the parser holds 2^24 chars. */
    private static final int LONGEST_UNFINISHED = FormatLimits.VALUE_SIZE + 8 * Block.SIZE;

    private final Landmarks landmarks;
    private final Supplier<RuntimeException> neverFinished;
    private Block block;
    private int position;

    /** The cell that is being parsed starts in this block or a later one. */
    private Block earliest;

    private boolean progressed;

    /** Where in the parser's buffer the last read put its first char. */
    private int firstChar;

    /** From where on in that buffer a cell needs no check of its bytes. */
    private int firstChecked;

    /** For each landmark among the chars of the last read, the index of its byte in the block. */
    private int[] byteIndexes = {};

    /** @param neverFinished the error for a cell that goes on past the limit */
    Outline(Block first, char separator, Supplier<RuntimeException> neverFinished) {
        this.block = first;
        this.earliest = first;
        this.landmarks = new Landmarks(separator);
        this.neverFinished = neverFinished;
    }

    static boolean isRun(char c) {
        return c > RUN;
    }

    /** How many bytes a char stands for. */
    static int lengthOf(char c) {
        return Math.max(1, c - RUN);
    }

    @Override
    public int read(char[] chars, int offset, int wanted) throws IOException {
        firstChar = offset;
        while (position == block.length) {
            Block next = block.next();
            if (next == null) {
                byteIndexes = new int[] {position};
                firstChecked = offset;
                return -1;
            }
            moveTo(next);
        }
        int count = Math.min(Math.min(wanted, Character.MAX_VALUE - RUN), block.length - position);
        if (byteIndexes.length < count) {
            byteIndexes = new int[count];
        }
        // The first char may be a run that starts inside a character.
        firstChecked = block.wellFormed ? offset + 1 : Integer.MAX_VALUE;
        landmarks.search(block.bytes, position, count);
        int written = outline(chars, offset, position, count);
        position += count;
        return written;
    }

    private void moveTo(Block next) {
        earliest = progressed ? block : earliest;
        progressed = false;
        if (block.start - earliest.start > LONGEST_UNFINISHED) {
            throw neverFinished.get();
        }
        block = next;
        position = 0;
    }

    private int outline(char[] chars, int offset, int from, int count) {
        byte[] bytes = block.bytes;
        int[] indexes = byteIndexes;
        int written = 0;
        int run = from;
        for (int group = 0; group < count; group += Landmarks.GROUP) {
            for (long found = landmarks.inGroup(group); found != 0; found &= found - 1) {
                int landmark = from + group + Long.numberOfTrailingZeros(found);
                // An empty run is written too, and overwritten, which is quicker than to ask.
                chars[offset + written] = (char) (RUN + landmark - run);
                written += (run - landmark) >>> 31;
                chars[offset + written] = (char) bytes[landmark];
                indexes[written++] = landmark;
                run = landmark + 1;
            }
        }
        if (run < from + count) {
            chars[offset + written++] = (char) (RUN + from + count - run);
        }
        return written;
    }

    /** Says that the parser has finished a cell or a line, whose bytes need not be kept. */
    void noteProgress() {
        progressed = true;
    }

    /** The bytes that the last read came from. */
    byte[] bytes() {
        return block.bytes;
    }

    /** Whether a cell that starts with this char lies within the last read, and is known to be UTF-8. */
    boolean isChecked(int indexOfChar) {
        return indexOfChar >= firstChecked;
    }

    /** Where a landmark of the last read, or the end of the content, stands in {@link #bytes()}. */
    int indexOfByte(int indexOfChar) {
        return byteIndexes[indexOfChar - firstChar];
    }

    /** @param index in {@link #bytes()}, and negative if the cell started in an earlier block */
    byte[] copyOfCell(int index, int length) {
        return earliest.copy(block.start + index, length);
    }

    /** How many bytes the parser has been given. */
    long total() {
        return block.start + position;
    }

    @Override
    public void close() {
        // The row reader owns the stream.
    }
}
