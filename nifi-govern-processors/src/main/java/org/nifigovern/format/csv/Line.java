package org.nifigovern.format.csv;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One row of cells, before a header gives them meaning.
 *
 * @param number the line of the file that the row starts on
 * @param cells each a {@link Utf8Text}, or null if empty
 * @param markedAsRecord whether the first cell alone is quoted, which is how a writer tells a record of nulls from an
 *     empty row
 * @param strayQuote whether a cell that is not quoted has a quote in it
 */
@SuppressWarnings("ArrayRecordComponent")
record Line(long number, @Nullable Object[] cells, boolean markedAsRecord, boolean strayQuote) {
    int count() {
        return cells.length;
    }

    int filled() {
        int filled = 0;
        for (Object cell : cells) {
            filled += cell == null ? 0 : 1;
        }
        return filled;
    }

    /** The number of cells up to the last that is filled. */
    int span() {
        int span = cells.length;
        while (span > 0 && cells[span - 1] == null) {
            span--;
        }
        return span;
    }

    boolean isEmpty() {
        return span() == 0 && !markedAsRecord;
    }

    /** Empty, or a line of nothing but spaces. */
    boolean isBlank() {
        return isEmpty() || (cells.length == 1 && cells[0] != null && text(0).isBlank());
    }

    String text(int index) {
        return Objects.toString(cells[index], "");
    }
}
