package org.nifigovern.format.csv;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.nifigovern.diagnostic.Code;
import org.nifigovern.diagnostic.GovernException;
import org.nifigovern.value.Column;
import org.nifigovern.value.Shape;
import org.nifigovern.value.Type;

/**
 * How one file is laid out.
 *
 * @param cellsPerRow more than the shape's width if the rows end in separators
 * @param body the parser, which has passed the header
 */
record CsvLayout(Shape shape, int cellsPerRow, Lines body) {
    static final String HEADER_LINE = "Header Line";
    static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');

    /** Starts the name of a column whose header cell is empty. Its position follows. */
    static final String UNNAMED = "unnamed_column_";

    /** Excel's first line for naming the separator, with the padding that it may get when saved again. */
    private static final Pattern SEP_LINE =
            Pattern.compile("(?i)(\"?)sep=([\\p{ASCII}&&[^\"\r\n]])\\1[,;\t|]*(?:[\r\n]|$)");

    private static final int LONGEST_SEP_LINE = 256;
    private static final int SEARCHED_BYTES = 16 * 1024;

    static CsvLayout find(Block first, @Nullable Character givenSeparator, @Nullable Integer givenHeaderLine)
            throws IOException {
        Matcher sepLine =
                SEP_LINE.matcher(new String(first.bytes, 0, Math.min(first.length, LONGEST_SEP_LINE), ISO_8859_1));
        boolean declared = sepLine.lookingAt();
        int linesAbove = givenHeaderLine != null ? givenHeaderLine - 1 : declared ? 1 : 0;
        List<Character> candidates = givenSeparator != null
                ? List.of(givenSeparator)
                : declared ? List.of(sepLine.group(2).charAt(0)) : candidates(first);
        List<Sample> samples = new ArrayList<>();
        for (char separator : candidates) {
            samples.add(new Sample(first, separator, linesAbove, givenHeaderLine == null));
        }
        Sample sample = best(samples);
        Line header = sample.header();
        if (header == null) {
            if (givenHeaderLine != null && givenHeaderLine > 1) {
                throw endsAboveHeader();
            }
            return new CsvLayout(Shape.of(List.of()), 0, sample.belowHeader());
        }
        int width = width(header, sample.body());
        Shape shape = shape(header, width);
        if (givenHeaderLine == null && sample.isHeaderInDoubt()) {
            throw unreadable("It is not clear whether line " + header.number() + " is the header. Set " + HEADER_LINE
                    + " on the reader, and " + CsvProperties.SEPARATOR + " if the file has a single column.");
        }
        return new CsvLayout(shape, cellsPerRow(header, sample.body(), width), sample.belowHeader());
    }

    /** Whether every cell of a row is sure to be in its column. */
    boolean fits(Line row) {
        int width = shape.width();
        return row.count() == cellsPerRow ? row.span() <= width : row.count() == width && row.span() == width;
    }

    /** The comma, which a single column falls back on, and the other separators that occur near the start. */
    private static List<Character> candidates(Block first) {
        String start = new String(first.bytes, 0, Math.min(first.length, SEARCHED_BYTES), ISO_8859_1);
        return SEPARATORS.stream()
                .filter(separator -> separator == ',' || start.indexOf(separator) >= 0)
                .toList();
    }

    private static Sample best(List<Sample> samples) {
        List<Sample> splitting = new ArrayList<>(samples);
        splitting.removeIf(sample -> !sample.splitsHeader());
        List<Sample> tables = new ArrayList<>(splitting);
        tables.removeIf(sample -> splitting.stream().anyMatch(sample::cutsQuotesOf));
        tables.sort((a, b) -> Sample.compare(b, a));
        if (tables.isEmpty()) {
            return singleColumn(samples);
        }
        Sample best = tables.removeFirst();
        for (Sample rival : tables) {
            if (Sample.compare(best, rival) == 0 || best.mayBeTitleOf(rival)) {
                throw unreadable("The cells could be separated by " + name(best.separator) + " or by "
                        + name(rival.separator) + ". Set " + CsvProperties.SEPARATOR + " on the reader.");
            }
        }
        return best;
    }

    /** The comma's sample, unless another separator shows that a broken quote is why nothing splits. */
    private static Sample singleColumn(List<Sample> samples) {
        Sample singleColumn = samples.getFirst();
        return samples.stream()
                .filter(sample -> sample.breaksOnHeaderOf(singleColumn))
                .findFirst()
                .orElse(singleColumn);
    }

    private static String name(char separator) {
        return List.of("commas", "semicolons", "tabs", "pipes").get(SEPARATORS.indexOf(separator));
    }

    /** Empty cells at the end of the header are columns only if there is data below them. */
    private static int width(Line header, List<Line> body) {
        int width = Math.max(1, header.span());
        for (Line row : body) {
            if (row.count() == header.count()) {
                width = Math.max(width, row.span());
            }
        }
        return width;
    }

    /**
     * Rows may end in more or fewer separators than the header only if they all do. A single row with one more is as
     * likely to have an unquoted separator in a cell, and an empty last column.
     */
    private static int cellsPerRow(Line header, List<Line> body, int width) {
        int count = body.isEmpty() ? header.count() : body.getFirst().count();
        boolean alike = count >= width && (count <= header.count() || body.size() > 1);
        for (Line row : body) {
            alike &= row.count() == count && row.span() <= width;
        }
        return alike ? count : header.count();
    }

    private static Shape shape(Line header, int width) {
        Map<String, Integer> seen = HashMap.newHashMap(width);
        List<Column> columns = new ArrayList<>(width);
        for (int index = 0; index < width; index++) {
            String text = header.text(index);
            if (text.indexOf('\0') >= 0) {
                throw Lines.wrongCharacterSet("The header");
            }
            String name = text.isBlank() ? UNNAMED + (index + 1) : text;
            Integer earlier = seen.put(name, index);
            if (earlier != null) {
                throw unreadable("The header on line " + header.number() + " has a duplicate name, in columns "
                        + (earlier + 1) + " and " + (index + 1) + ". Rename one of them, or set " + HEADER_LINE
                        + " on the reader if that line is not the header.");
            }
            columns.add(new Column(name, Type.TEXT));
        }
        return Shape.of(columns);
    }

    static GovernException endsAboveHeader() {
        return unreadable("The content ends above the header. Correct " + HEADER_LINE + " on the reader.");
    }

    private static GovernException unreadable(String message) {
        return new GovernException(Code.UNREADABLE_INPUT, message);
    }
}
