package org.nifigovern.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Utf8;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ReaderInputStream;
import org.nifigovern.value.ByteWords;

/** Gives content of any character set as UTF-8, so that the parsers know one encoding. */
public final class Utf8Content {
    private Utf8Content() {}

    /**
     * Content that claims to be UTF-8 comes through unchecked, and its parser checks the text. Any other throws
     * a {@link CharacterCodingException} where it does not fit.
     *
     * @param declared the character set, unless the content starts with a byte order mark
     */
    public static InputStream open(InputStream content, Charset declared) throws IOException {
        BOMInputStream unmarked = BOMInputStream.builder()
                .setInputStream(content)
                .setByteOrderMarks(
                        ByteOrderMark.UTF_32BE,
                        ByteOrderMark.UTF_32LE,
                        ByteOrderMark.UTF_8,
                        ByteOrderMark.UTF_16BE,
                        ByteOrderMark.UTF_16LE)
                .get();
        Charset charset = unmarked.hasBOM() ? Charset.forName(unmarked.getBOMCharsetName()) : declared;
        return charset.equals(UTF_8)
                ? unmarked
                : ReaderInputStream.builder()
                        .setReader(new InputStreamReader(unmarked, charset.newDecoder()))
                        .setCharset(UTF_8)
                        .get();
    }

    /**
     * Whether a stretch of content is UTF-8 from its first ASCII byte to its last. Words of ASCII are passed over, since
     * the check takes one byte at a time.
     *
     * @param bytes with a word to spare after the length
     */
    public static boolean isWellFormedInside(byte[] bytes, int length) {
        int at = 0;
        int end = length;
        while (at < end && bytes[at] < 0) {
            at++;
        }
        while (end > at && bytes[end - 1] < 0) {
            end--;
        }
        while ((at = nextWord(bytes, at, end, false)) < end) {
            int stop = nextWord(bytes, at, end, true);
            if (!Utf8.isWellFormed(bytes, at, stop - at)) {
                return false;
            }
            at = stop;
        }
        return true;
    }

    private static int nextWord(byte[] bytes, int from, int end, boolean ascii) {
        int at = from;
        while (at < end && (ByteWords.findNonAscii(ByteWords.read(bytes, at)) == 0) != ascii) {
            at += Long.BYTES;
        }
        return Math.min(at, end);
    }
}
