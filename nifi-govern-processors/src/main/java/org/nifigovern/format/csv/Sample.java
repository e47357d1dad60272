package org.nifigovern.format.csv;

import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.nifigovern.diagnostic.GovernException;
import org.nifigovern.format.FormatLimits;

/** The first rows of the content as one separator splits them, and the table that they suggest. */
final class Sample {
    private static final int MOST_ROWS = 50;
    private static final int MOST_TITLES = 20;
    private static final int MOST_BYTES = 1_000_000;

    /** Fewer rows than this may all be ragged by chance. */
    private static final int TELLING_ROWS = 3;

    private static final Pattern NUMBER_OR_ADDRESS = Pattern.compile("^\\s*[-+]?\\d|\\w@\\w");

    /** An address, or digits and punctuation other than a year or a month, which often head a column. */
    private static final Pattern NO_NAME =
            Pattern.compile("\\w@\\w|^(?!\\s*+(?:19|20)\\d\\d(?:[-/]\\d\\d)?\\s*+$)[^\\p{L}\\d]*+\\d\\P{L}*+$");

    final char separator;
    private final Block first;
    private final Lines lines;

    /** Without the empty ones. */
    private final List<Line> rows = new ArrayList<>();

    private final BitSet followedByEmpty = new BitSet();
    private @Nullable GovernException failure;
    private final int header;

    Sample(Block first, char separator, int linesAbove, boolean mayHaveTitles) throws IOException {
        this.separator = separator;
        this.first = first;
        this.lines = new Lines(first, separator, linesAbove);
        try {
            for (Line line; rows.size() < MOST_ROWS && (line = lines.next()) != null; ) {
                if (!line.isBlank()) {
                    rows.add(line);
                } else if (!rows.isEmpty()) {
                    followedByEmpty.set(rows.size() - 1);
                }
                if (lines.bytesRead() > MOST_BYTES) {
                    break;
                }
            }
        } catch (GovernException unreadable) {
            if (lines.isMisencoded()) {
                throw unreadable;
            }
            failure = unreadable;
        }
        if (rows.isEmpty() && failure == null && lines.bytesRead() > MOST_BYTES) {
            throw FormatLimits.exceeded("The content starts with", MOST_BYTES, "bytes of empty rows", "Remove them.");
        }
        header = mayHaveTitles ? countTitles() : 0;
    }

    /**
     * Null for content with nothing in it.
     *
     * @throws GovernException if the content is unreadable from its first row
     */
    @Nullable
    Line header() {
        if (rows.isEmpty() && failure != null) {
            throw failure;
        }
        return rows.isEmpty() ? null : rows.get(header);
    }

    /** The rows below the header. */
    List<Line> body() {
        return below(header);
    }

    /** Every line below the header, to the end of the content. It may be asked for once. */
    Lines belowHeader() throws IOException {
        Line names = header();
        if (names == null || (failure == null && followedByEmpty.nextSetBit(header) < 0)) {
            lines.putBack(body());
            return lines;
        }
        // The sample has not kept all that it met.
        Lines again = new Lines(first, separator, Math.toIntExact(names.number()) - 1);
        again.next();
        return again;
    }

    /** Whether the separator splits the header at all. */
    boolean splitsHeader() {
        return !rows.isEmpty() && rows.get(header).count() > 1;
    }

    /** Whether this separator cuts through a quoted name that the other one leaves whole. */
    boolean cutsQuotesOf(Sample other) {
        Line own = rows.get(header);
        Line others = other.rows.get(other.header);
        return own.strayQuote() && !others.strayQuote() && own.number() == others.number();
    }

    /** Whether this separator finds a broken quote in the first row, which the other one takes for text. */
    boolean breaksOnHeaderOf(Sample other) {
        return rows.isEmpty()
                && failure != null
                && !other.rows.isEmpty()
                && other.rows.getFirst().strayQuote();
    }

    /** Whether this header is set off like a title, above a row that the other separator takes for a likely header. */
    boolean mayBeTitleOf(Sample other) {
        Line others = other.rows.get(other.header);
        return followedByEmpty.get(header)
                && rows.get(header).number() < others.number()
                && other.holdsTable()
                && !other.followedByEmpty.get(other.header)
                && !other.isHeaderInDoubt();
    }

    /** Orders samples from the least to the most like a table. Two that are equal leave the separator open. */
    static int compare(Sample a, Sample b) {
        if (a.holdsTable() != b.holdsTable()) {
            return a.holdsTable() ? 1 : -1;
        }
        int earlier =
                Long.compare(b.rows.get(b.header).number(), a.rows.get(a.header).number());
        int fitter = Double.compare(a.fittingShare(a.header), b.fittingShare(b.header));
        return (a.holdsTable() && earlier != 0) || fitter == 0 ? earlier : fitter;
    }

    /** Whether another row could as well be the header, so that a title or a row of data may have been taken for it. */
    boolean isHeaderInDoubt() {
        Line names = rows.get(header);
        List<Line> body = body();
        if (header > 0 && looksLikeData(names)) {
            return true;
        }
        if (body.isEmpty() || body.getFirst().span() <= names.span()) {
            return false;
        }
        Line wider = body.getFirst();
        return wider.count() == names.count()
                ? wider.filled() == wider.count() && !hasNumberOrAddress(wider, wider.count())
                : body.size() >= TELLING_ROWS && body.stream().allMatch(row -> row.count() == wider.count());
    }

    /** Ragged rows count, or a separator inside their cells would win, and make a title of the header. */
    private boolean holdsTable() {
        List<Line> body = body();
        if (body.isEmpty()) {
            return failure == null;
        }
        return body.getFirst().count() > 1
                && (fittingShare(header) > 0.5 || body.stream().allMatch(row -> row.count() > 1));
    }

    /** A title is narrower than the table, and has one filled cell or an empty row below it. */
    private int countTitles() {
        int titles = 0;
        int widest = 0;
        for (int row = 1; row < rows.size() && row <= MOST_TITLES; row++) {
            Line above = rows.get(row - 1);
            if (above.filled() > 1 && !followedByEmpty.get(row - 1)) {
                break;
            }
            widest = Math.max(widest, above.span());
            if (rows.get(row).span() > widest && headsTable(row)) {
                titles = row;
            }
        }
        return titles;
    }

    private boolean headsTable(int row) {
        if (row + 1 < rows.size()) {
            return fittingShare(row) >= 0.5;
        }
        // A lone row with a semicolon or pipe is as likely the value of a single column.
        return isSetOff(row) || (row == 1 && (separator == ',' || separator == '\t' || failure != null));
    }

    /** Whether an empty row or a spreadsheet's padding shows that the row above is no header of a single column. */
    private boolean isSetOff(int row) {
        return followedByEmpty.get(row - 1) || rows.get(row - 1).count() > 1;
    }

    /** The share of the rows below one that have its width. A row that could not be parsed has not. */
    private double fittingShare(int top) {
        int fitting = 0;
        for (Line row : below(top)) {
            fitting += fits(row, rows.get(top)) ? 1 : 0;
        }
        int all = below(top).size() + (failure == null ? 0 : 1);
        return all == 0 ? 1 : (double) fitting / all;
    }

    private static boolean fits(Line row, Line names) {
        return row.count() >= names.span() && row.span() <= names.count();
    }

    private List<Line> below(int top) {
        return rows.isEmpty() ? rows : rows.subList(top + 1, rows.size());
    }

    /** A single column of "Smith, John" or "1,5" under its name splits just like a table under a title. */
    private boolean looksLikeData(Line names) {
        return hasNumberOrAddress(names, 1)
                || IntStream.range(1, names.count())
                        .anyMatch(cell -> NO_NAME.matcher(names.text(cell)).find())
                || ((!isSetOff(header) || body().isEmpty()) && names.text(1).startsWith(" "));
    }

    private static boolean hasNumberOrAddress(Line row, int cells) {
        return IntStream.range(0, cells)
                .anyMatch(cell -> NUMBER_OR_ADDRESS.matcher(row.text(cell)).find());
    }
}
