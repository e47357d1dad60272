package org.nifigovern.plan;

import org.jspecify.annotations.Nullable;
import org.nifigovern.detect.DataKind;
import org.nifigovern.detect.Detector;
import org.nifigovern.detect.Heading;
import org.nifigovern.diagnostic.Code;
import org.nifigovern.diagnostic.GovernException;
import org.nifigovern.selector.Place;

/**
 * Looks for personal data in the values of one unlisted place.
 *
 * @param fixed null below the top level, where one plan serves all the keys of a map and all the fields of one record
 *     type, whatever their names
 */
record Scan(String column, @Nullable Detector fixed) {
    static Scan of(String column, Place place) {
        return new Scan(column, place.parent() == null ? Detector.forColumn(place.name()) : null);
    }

    /** A file without a header has data for names, and so has JSON that is keyed by customer. */
    static void checkName(String name, String shown) {
        DataKind kind = Detector.ANYWHERE.firstIn(name);
        if (kind != null) {
            throw new GovernException(
                    Code.PERSONAL_DATA,
                    "The name of the unlisted column \"" + shown + "\" holds " + described(kind)
                            + ", so the input may have no header row.");
        }
    }

    /** The value, if it holds nothing personal. */
    Object passed(Object value, Heading heading, Run run) {
        DataKind kind = (fixed != null ? fixed : run.detector(heading)).firstIn(value);
        if (kind != null) {
            throw new GovernException(
                    Code.PERSONAL_DATA,
                    "Row " + run.rowsRead() + ": the unlisted column \"" + column + "\" holds " + described(kind)
                            + ". Add an entry under columns that masks, scrubs, excludes or allows it.");
        }
        return value;
    }

    private static String described(DataKind kind) {
        return "personal data, " + kind.description();
    }
}
