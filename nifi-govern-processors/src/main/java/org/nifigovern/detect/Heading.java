package org.nifigovern.detect;

import java.util.ArrayList;
import java.util.List;

/**
 * The two innermost names that a value stands under, since number tells nothing and phone number does. Either may be a
 * map's key. A key is often data, so it can point to personal data but never explain it away.
 */
public record Heading(String outer, boolean outerIsKey, String name, boolean nameIsKey) {
    /** That of a whole row. */
    public static final Heading NONE = new Heading("", false, "", false);

    public Heading field(String field) {
        return new Heading(name, nameIsKey, field, false);
    }

    public Heading key(String key) {
        return new Heading(name, nameIsKey, key, true);
    }

    public Detector detector() {
        List<String> readings = new ArrayList<>(List.of(outer + " " + name));
        if (outerIsKey || nameIsKey) {
            readings.add(name);
        }
        if (nameIsKey) {
            readings.add(outer);
        }
        if (outerIsKey && nameIsKey) {
            readings.add("");
        }
        return Detector.forAnyOf(readings);
    }
}
