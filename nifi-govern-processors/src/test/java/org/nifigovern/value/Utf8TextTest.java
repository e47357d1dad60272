package org.nifigovern.value;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class Utf8TextTest {
    @Test
    void textsAreEqualByTheirOwnBytesWhateverLiesAroundThem() {
        Utf8Text whole = Utf8Text.of("0123456789abcdefghi\0");
        for (int from = 0; from < whole.length(); from++) {
            for (int to = from; to < whole.length(); to++) {
                Utf8Text slice = whole.slice(from, to);

                assertThat(slice)
                        .isEqualTo(Utf8Text.of(slice.toString()))
                        .hasSameHashCodeAs(Utf8Text.of(slice.toString()))
                        .hasSameHashCodeAs(Utf8Text.constant(slice.toString()))
                        .isNotEqualTo(whole.slice(from, to + 1))
                        .isNotEqualTo(Utf8Text.of(slice + "!").slice(to > from ? 1 : 0, to - from + 1));
            }
        }
    }
}
