package org.nifigovern.selector;

import org.jspecify.annotations.Nullable;
import org.nifigovern.diagnostic.InputNames;

/** Where a column lies in a shape, for messages and reports. */
public record Place(@Nullable Place parent, String name, int slot) {
    private static final int MAP_VALUES = -1;

    /** Any value of the map at this place. Its keys are data, so they are never named. */
    public Place mapValues() {
        return new Place(this, "*", MAP_VALUES);
    }

    /** The dotted path, with a number for each name that may not be quoted. */
    public String path(boolean mayQuote) {
        String own = slot == MAP_VALUES ? name : mayQuote ? InputNames.orNumber(name, slot) : "#" + (slot + 1);
        return parent == null ? own : parent.path(mayQuote) + "." + own;
    }
}
