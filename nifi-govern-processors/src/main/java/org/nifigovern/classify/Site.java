package org.nifigovern.classify;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nifigovern.detect.DataKind;
import org.nifigovern.detect.Detector;
import org.nifigovern.detect.Heading;
import org.nifigovern.selector.Name;
import org.nifigovern.value.Column;
import org.nifigovern.value.Row;
import org.nifigovern.value.Shape;
import org.nifigovern.value.Type;
import org.nifigovern.value.Values;

/** A place in the input, and what the sample has shown there. Names that a selector cannot tell apart share one. */
final class Site {
    /** A nested record with more fields than this is taken for a map. */
    private static final int MOST_FIELDS = 1000;

    private static final int DEEPEST = 40;
    private static final int LONGEST_PATH = 250;
    private static final int FEWEST_KEYS = 3;
    private static final Set<String> PLACEHOLDERS = Set.of("null", "none", "unknown", "missing");

    final String name;
    final Map<Shape, Site[]> childrenBySlot = new LinkedHashMap<>();
    final Evidence evidence = new Evidence();
    private final @Nullable Site parent;
    private final Heading heading;
    private final Detector detector;
    private final List<Column> columns = new ArrayList<>();
    private final Map<String, Site> children = new LinkedHashMap<>();
    private final int depth;
    private final int pathLength;
    private long present;
    private long records;
    private boolean holdsWords;
    private boolean holdsOwnName;

    Site(@Nullable Site parent, String name) {
        this.parent = parent;
        this.name = name;
        this.heading = (parent == null ? Heading.NONE : parent.heading).field(name);
        this.detector = heading.detector();
        this.depth = parent == null ? 0 : parent.depth + 1;
        this.pathLength = parent == null ? 0 : parent.pathLength + Math.min(name.length(), 64) + 3;
    }

    /** Adds a site for each column, at every depth that a selector can spell. */
    void open(Shape shape, Runnable onEachSite) {
        Site[] slots = new Site[shape.width()];
        childrenBySlot.put(shape, slots);
        for (int slot = 0; slot < slots.length; slot++) {
            onEachSite.run();
            Column column = shape.column(slot);
            slots[slot] =
                    children.computeIfAbsent(Name.of(column.name()).folded(), key -> new Site(this, column.name()));
            slots[slot].declare(column, name, onEachSite);
        }
    }

    private void declare(Column column, String parentName, Runnable onEachSite) {
        columns.add(column);
        if (!column.type().equals(Type.BOOLEAN) && ColumnNames.mayBeShown(name)) {
            evidence.name(ColumnNames.category(parentName, name));
        }
        for (Type content : column.type().contents()) {
            if (content instanceof Type.Nested(Shape shape)
                    && shape.width() <= MOST_FIELDS
                    && depth < DEEPEST
                    && pathLength < LONGEST_PATH
                    && !isInside(shape)) {
                open(shape, onEachSite);
            }
        }
    }

    private boolean isInside(Shape shape) {
        return childrenBySlot.containsKey(shape) || (parent != null && parent.isInside(shape));
    }

    void sample(@Nullable Object value) {
        sample(value, heading, detector);
    }

    private void sample(@Nullable Object value, Heading under, Detector nearest) {
        if (value instanceof Object[] list) {
            for (Object element : list) {
                sample(element, under, nearest);
            }
        } else if (value instanceof Map<?, ?> map) {
            map.forEach((key, inside) -> sampleEntry(under, String.valueOf(key), inside));
        } else if (value instanceof Row row) {
            sampleRecord(row, under);
        } else if (value != null && !Values.isNullOrEmpty(value)) {
            evidence.value(value, nearest);
            if (Values.isText(value)) {
                String text = value.toString();
                holdsWords = holdsWords || text.chars().anyMatch(Character::isLetter);
                holdsOwnName |= text.length() > 2 && text.equals(name);
            }
        }
    }

    private void sampleRecord(Row row, Heading under) {
        Site[] slots = childrenBySlot.get(row.shape());
        records++;
        for (int i = 0; i < row.size(); i++) {
            if (slots == null) {
                sampleEntry(under, row.shape().column(row.slotAt(i)).name(), row.valueAt(i));
            } else {
                slots[row.slotAt(i)].present++;
                slots[row.slotAt(i)].sample(row.valueAt(i));
            }
        }
    }

    private void sampleEntry(Heading map, String key, @Nullable Object value) {
        evidence.key(key);
        Heading entry = map.key(key);
        sample(value, entry, entry.detector());
    }

    Collection<Site> children() {
        return children.values();
    }

    /** Whether only records stand here, each of whose fields has a site. */
    boolean hasOnlyFields() {
        return !children.isEmpty()
                && contents()
                        .allMatch(content ->
                                content instanceof Type.Nested(Shape shape) && childrenBySlot.containsKey(shape));
    }

    boolean holdsContainers() {
        return contents().anyMatch(content -> !(content instanceof Type.Scalar));
    }

    boolean holdsText() {
        return contents().anyMatch(Type.TEXT::equals);
    }

    private Stream<Type> contents() {
        return columns.stream().flatMap(column -> column.type().contents().stream());
    }

    boolean isSometimesAbsent() {
        return parent != null && (present < parent.records || parent.isSometimesAbsent());
    }

    /** Whether the names inside are a row of a headerless file, or keys such as customers' names. */
    boolean isKeyedByData() {
        // Files that were joined end to end repeat their whole header.
        boolean repeatsHeader = children().stream().allMatch(child -> child.holdsOwnName);
        if (parent == null && children().stream().anyMatch(Site::isNamedLikeItsFindings)) {
            return true;
        }
        if (children().stream().anyMatch(child -> (repeatsHeader || !child.holdsOwnName) && child.isSurelyNamed())) {
            return false;
        }
        if (children().stream()
                .anyMatch(child -> (child.holdsOwnName && !repeatsHeader) || ColumnNames.looksLikeValue(child.name))) {
            return true;
        }
        if (children().stream().anyMatch(child -> child.name.contains("_") && ColumnNames.mayBeShown(child.name))) {
            return false;
        }
        boolean neverRepeat = records >= FEWEST_KEYS && children().stream().allMatch(child -> child.present <= 1);
        boolean areAlike = children().stream().allMatch(Site::hasOnlyFields)
                && children().stream()
                                .map(child -> child.children.keySet())
                                .distinct()
                                .count()
                        == 1;
        return children.size() >= FEWEST_KEYS && (neverRepeat || areAlike);
    }

    private boolean isNamedLikeItsFindings() {
        DataKind kind = Detector.ANYWHERE.firstIn(name);
        return kind != null && evidence.byValue.containsKey(Category.of(kind));
    }

    /** In a table, a word above nothing but numbers or dates is a heading. */
    private boolean isSurelyNamed() {
        boolean headsNumbers = depth == 1
                && evidence.values > 0
                && !isSometimesAbsent()
                && !holdsWords
                && name.length() > 3
                && name.chars().allMatch(Character::isLetter)
                && !PLACEHOLDERS.contains(name.toLowerCase(Locale.ROOT));
        return headsNumbers || ColumnNames.isSurelyName(name);
    }

    /** The evidence here and at every site inside. */
    Evidence whole() {
        Evidence whole = new Evidence();
        whole.absorb(evidence);
        for (Site child : children()) {
            whole.absorb(child.whole());
            whole.key(child.name);
        }
        return whole;
    }
}
