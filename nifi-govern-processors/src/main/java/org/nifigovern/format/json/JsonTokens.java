package org.nifigovern.format.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.io.IOContext;
import com.fasterxml.jackson.core.json.UTF8StreamJsonParser;
import com.fasterxml.jackson.core.sym.ByteQuadsCanonicalizer;
import com.google.common.base.Utf8;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.CharacterCodingException;
import org.nifigovern.format.FormatLimits;
import org.nifigovern.value.ByteWords;
import org.nifigovern.value.Limits;
import org.nifigovern.value.Utf8Text;

/** Jackson's parser, taught to hand over a string without escapes as its bytes instead of decoding it. */
final class JsonTokens extends UTF8StreamJsonParser {
    private static final int FIRST_SLAB = 512;
    private static final int FULL_SLAB = 32 * 1024;

    /** Jackson overwrites its buffer, so texts are copied to slabs, which are filled once and never reused. */
    private byte[] slab = {};

    private int slabUsed;

    /** Makes parsers that share their buffers and their table of keys. */
    static final class Factory extends JsonFactory {
        private static final long serialVersionUID = 1;

        Factory() {
            super(new JsonFactoryBuilder()
                    .disable(StreamReadFeature.AUTO_CLOSE_SOURCE)
                    .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
                    .disable(JsonFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxStringLength(FormatLimits.VALUE_SIZE)
                            .maxNameLength(FormatLimits.JSON_KEY_SIZE)
                            .maxNumberLength(Limits.DIGITS)
                            .build()));
        }

        JsonTokens open(InputStream utf8) {
            IOContext context = _createContext(_createContentReference(utf8), false);
            return new JsonTokens(context, _parserFeatures, utf8, _byteSymbolCanonicalizer.makeChild(_factoryFeatures));
        }
    }

    private JsonTokens(IOContext context, int features, InputStream in, ByteQuadsCanonicalizer keys) {
        super(context, features, in, null, keys, context.allocReadIOBuffer(), 0, 0, 0, true);
    }

    /** How many bytes have been parsed. */
    long offset() {
        return _currInputProcessed + _inputPtr;
    }

    /**
     * The string that is the current token, as a {@link Utf8Text} or a {@code String}. It can be taken only once.
     *
     * @throws CharacterCodingException if it is not UTF-8
     */
    Object takeText() throws IOException {
        int start = _inputPtr;
        long commas = 0;
        long nonAscii = 0;
        for (int at = start; _tokenIncomplete && at + Long.BYTES <= _inputEnd; at += Long.BYTES) {
            long word = ByteWords.read(_inputBuffer, at);
            int stop = ByteWords.firstMarked(ByteWords.findEscaped(word));
            long inside = stop < Long.BYTES ? word & ByteWords.first(stop) : word;
            commas |= ByteWords.find(inside, ',');
            nonAscii |= ByteWords.findNonAscii(inside);
            if (stop < Long.BYTES) {
                if (_inputBuffer[at + stop] != '"') {
                    break;
                }
                int length = at + stop - start;
                if (nonAscii != 0 && !Utf8.isWellFormed(_inputBuffer, start, length)) {
                    throw new CharacterCodingException();
                }
                _inputPtr = start + length + 1;
                _tokenIncomplete = false;
                return keep(start, length, commas == 0);
            }
        }
        return getText();
    }

    private Utf8Text keep(int start, int length, boolean plain) {
        if (length > slab.length - slabUsed) {
            slab = new byte[Math.max(length, Math.clamp(slab.length * 4L, FIRST_SLAB, FULL_SLAB))];
            slabUsed = 0;
        }
        System.arraycopy(_inputBuffer, start, slab, slabUsed, length);
        Utf8Text text = new Utf8Text(slab, slabUsed, length, plain);
        slabUsed += length;
        return text;
    }
}
