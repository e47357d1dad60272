package org.nifigovern.value;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.text.BreakIterator;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CharactersTest {
    /** A letter, a line end, both kinds of Hangul syllable, an Indic consonant, a pictograph, and an accent. */
    @ParameterizedTest
    @ValueSource(strings = {"a", "\n", "가", "각", "क", "☺", "\u0301"})
    void everyCodePointIsCountedBesideANeighbourAsUnicodeSays(String neighbour) {
        BreakIterator unicode = BreakIterator.getCharacterInstance(Locale.ROOT);
        IntStream.range(0, 0x20000)
                .filter(codePoint -> Character.getType(codePoint) != Character.SURROGATE)
                .forEach(codePoint -> {
                    String text = neighbour + Character.toString(codePoint) + neighbour;
                    unicode.setText(text);
                    int expected = 0;
                    while (unicode.next() != BreakIterator.DONE) {
                        expected++;
                    }
                    assertEquals(expected, new Characters(text).count(), () -> Integer.toHexString(codePoint));
                });
    }

    @ParameterizedTest
    @CsvSource({
        "Владимир, 6, 8, ир",
        "山田太郎, 0, 1, 山",
        "a long name in ASCII but for its end é, 37, 38, é",
        "Zoe\u0308 K, 2, 3, e\u0308",
        "a🇩🇪🇫🇷, 2, 3, 🇫🇷"
    })
    void aSliceHasWholeCharacters(String text, int from, int to, String expected) {
        assertThat(new Characters(text).slice(from, to)).hasToString(expected);
    }
}
