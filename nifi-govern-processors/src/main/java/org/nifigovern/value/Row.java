package org.nifigovern.value;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One record: the values that are present, in the order they were read, each with its slot in the {@link Shape}.
 * Nobody changes a row, or an array that was given to one. {@link Values} lists what a value may be.
 */
public final class Row {
    private final Shape shape;
    private final int[] slots;
    private final @Nullable Object[] values;
    private final int size;
    private final boolean ragged;

    private Row(Shape shape, int[] slots, @Nullable Object[] values, int size, boolean ragged) {
        this.shape = shape;
        this.slots = slots;
        this.values = values;
        this.size = size;
        this.ragged = ragged;
    }

    /** A row with a value for every column, in the shape's order. */
    public static Row of(Shape shape, @Nullable Object[] values) {
        return new Row(shape, shape.allSlots(), values, shape.width(), false);
    }

    /** A row of the first {@code size} values, which may leave columns out and come in any order. */
    public static Row of(Shape shape, int[] slots, @Nullable Object[] values, int size) {
        return new Row(shape, slots, values, size, false);
    }

    /** A line of CSV with more or fewer cells than its header, so that no cell can be trusted to be in its column. */
    public static Row ragged(Shape shape, @Nullable Object[] cells) {
        return new Row(shape, IntStream.range(0, cells.length).toArray(), cells, cells.length, true);
    }

    public Shape shape() {
        return shape;
    }

    /** The number of values present. */
    public int size() {
        return size;
    }

    public int slotAt(int index) {
        return slots[index];
    }

    public @Nullable Object valueAt(int index) {
        return values[index];
    }

    public boolean isRagged() {
        return ragged;
    }

    /** Whether every column is present, in the shape's order, so that an index is a slot. */
    @SuppressWarnings("ReferenceEquality")
    public boolean isDense() {
        return slots == shape.allSlots() && size == slots.length;
    }

    /** Where a column's value stands in this row, or -1 if it is absent. */
    public int indexOf(int slot) {
        if (slot < size && slots[slot] == slot) {
            return slot;
        }
        for (int index = 0; index < size; index++) {
            if (slots[index] == slot) {
                return index;
            }
        }
        return -1;
    }

    /** A column's value, which is null if it is absent. */
    public @Nullable Object get(int slot) {
        int index = indexOf(slot);
        return index < 0 ? null : values[index];
    }

    public @Nullable Object[] copyOfValues() {
        return Arrays.copyOf(values, size);
    }

    /** A row of another shape, whose columns take the values at these indexes. */
    public Row pick(Shape other, int[] indexes) {
        @Nullable Object[] picked = new Object[indexes.length];
        for (int slot = 0; slot < picked.length; slot++) {
            picked[slot] = values[indexes[slot]];
        }
        return of(other, picked);
    }

    /** The same columns in the same order, with other values. */
    public Row with(@Nullable Object[] otherValues) {
        return new Row(shape, slots, otherValues, size, ragged);
    }
}
