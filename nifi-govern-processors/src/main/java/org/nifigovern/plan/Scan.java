package org.nifigovern.plan;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.nifigovern.detect.DataKind;
import org.nifigovern.detect.Detector;
import org.nifigovern.diagnostic.Code;
import org.nifigovern.diagnostic.GovernException;
import org.nifigovern.selector.Place;

/** Looks for personal data in the values of one unlisted place. */
final class Scan {
    private static final int MOST_REMEMBERED = 1000;

    private record Names(String outer, String name) {}

    private final String column;
    private final boolean underKeys;
    private final Detector atTopLevel;

    /** One plan serves all the keys of a map, and all the fields of one record type, whose names differ. */
    private final Map<Names, Detector> nested = new ConcurrentHashMap<>();

    Scan(String column, Place place) {
        this.column = column;
        this.underKeys = place.isMapValues();
        this.atTopLevel = Detector.forColumn(place.name());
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

    /**
     * The value, if it holds nothing personal.
     *
     * @param outer the name of the record or map that it lies in, or null at the top level
     * @param name of its column or key
     */
    Object passed(Object value, @Nullable String outer, String name, Run run) {
        DataKind kind = (outer == null ? atTopLevel : detector(new Names(outer, name))).firstIn(value);
        if (kind != null) {
            throw new GovernException(
                    Code.PERSONAL_DATA,
                    "Row " + run.rowsRead() + ": the unlisted column \"" + column + "\" holds " + described(kind)
                            + ". Add an entry under columns that masks, scrubs, excludes or allows it.");
        }
        return value;
    }

    private Detector detector(Names names) {
        Detector detector = nested.get(names);
        if (detector == null) {
            detector = underKeys
                    ? Detector.forKey(names.outer(), names.name())
                    : Detector.forColumn(names.outer(), names.name());
            if (nested.size() < MOST_REMEMBERED) {
                nested.put(names, detector);
            }
        }
        return detector;
    }

    private static String described(DataKind kind) {
        return "personal data, " + kind.description();
    }
}
