package org.nifigovern.format.csv;

import org.nifigovern.value.ByteWords;

/**
 * Finds the bytes that the parser or a cell must know of: the separator, and whatever keeps text from being {@linkplain
 * Utf8Text#isPlain() plain}.
 */
final class Landmarks {
    /** How many bytes one answer covers. */
    static final int GROUP = Long.SIZE;

    private final byte separator;
    private byte[] marks = {};

    private int length;

    Landmarks(char separator) {
        this.separator = (byte) separator;
    }

    void search(byte[] source, int from, int count) {
        if (marks.length < count + GROUP) {
            marks = new byte[count + GROUP];
        }
        length = count;
        System.arraycopy(source, from, marks, 0, count);
        mark(marks, count, separator);
    }

    /** A bit for each byte of a group, from an index in the stretch on. */
    long inGroup(int first) {
        long found = 0;
        for (int at = 0; at < GROUP; at += Long.BYTES) {
            found |= ByteWords.highBits(ByteWords.read(marks, first + at)) << at;
        }
        return length - first < GROUP ? found & ~(-1L << (length - first)) : found;
    }

    /** Leaves each answer in a byte's high bit. The loop has no branch, so that the JVM runs it on many bytes at once. */
    private static void mark(byte[] bytes, int count, byte separator) {
        for (int i = 0; i < count; i++) {
            byte b = bytes[i];
            bytes[i] = (byte)
                    (~b & ((b - ' ') | ((b ^ '"') - 1) | ((b ^ '\\') - 1) | ((b ^ ',') - 1) | ((b ^ separator) - 1)));
        }
    }
}
