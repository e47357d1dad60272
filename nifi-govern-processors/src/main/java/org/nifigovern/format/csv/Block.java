package org.nifigovern.format.csv;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;
import org.nifigovern.format.Utf8Content;

/**
 * A stretch of the content as UTF-8, which never changes, so that cells can point into it. Each block reads the next
 * when asked: whoever holds the first can parse the content again, and once nobody does, it is garbage.
 */
final class Block {
    static final int SIZE = 64 * 1024;

    /** With a word to spare at the end. */
    final byte[] bytes;

    final int length;

    /** How many bytes of the content come before these. */
    final long start;

    /** Whether all is UTF-8 but for the edges, where a character may have been cut. */
    final boolean wellFormed;

    private final InputStream rest;
    private @Nullable Block next;

    private Block(InputStream content, int size, long start) throws IOException {
        this.bytes = new byte[size + Long.BYTES];
        this.length = content.readNBytes(bytes, 0, size);
        this.start = start;
        this.rest = content;
        this.wellFormed = Utf8Content.isWellFormedInside(bytes, length);
    }

    /** @param expectedLength of the content, or negative; it only spares a small FlowFile a large block */
    static Block first(InputStream content, long expectedLength) throws IOException {
        return new Block(content, expectedLength < 0 ? SIZE : Math.clamp(expectedLength + 1, 1024, SIZE), 0);
    }

    @Nullable
    Block next() throws IOException {
        if (next == null && length + Long.BYTES == bytes.length) {
            next = new Block(rest, SIZE, start + length);
        }
        return next;
    }

    /** Bytes of the content that start in this block or a later one, and have been read. */
    byte[] copy(long from, int count) {
        byte[] copy = new byte[count];
        int copied = 0;
        for (Block block = this; copied < count; block = block.next) {
            int index = Math.toIntExact(from + copied - requireNonNull(block).start);
            if (index < block.length) {
                int part = Math.min(count - copied, block.length - index);
                System.arraycopy(block.bytes, index, copy, copied, part);
                copied += part;
            }
        }
        return copy;
    }
}
