package org.nifigovern.format;

import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SequencedSet;
import java.util.Set;
import org.apache.nifi.serialization.record.DataType;
import org.apache.nifi.serialization.record.Record;
import org.apache.nifi.serialization.record.RecordField;
import org.apache.nifi.serialization.record.RecordFieldType;
import org.apache.nifi.serialization.record.RecordSchema;
import org.apache.nifi.serialization.record.type.ArrayDataType;
import org.apache.nifi.serialization.record.type.MapDataType;
import org.jspecify.annotations.Nullable;
import org.nifigovern.value.Limits;
import org.nifigovern.value.Row;
import org.nifigovern.value.Shape;
import org.nifigovern.value.Values;

/** Turns the records that stock processors hand to a Verbatim writer into rows, with every value as it is. */
final class RecordImport {
    private RecordImport() {}

    /** The fields of a record that the writer's shape has a column for. */
    static Row row(Record record, Shape shape) {
        Map<String, @Nullable Object> fields = fields(record, shape.schema(), 0);
        int[] slots = fields.keySet().stream().mapToInt(shape::slotOf).toArray();
        return Row.of(shape, slots, fields.values().toArray(), slots.length);
    }

    /** In the record's own order if it has one, as those of a JSON reader do, and otherwise in the schema's. */
    private static Map<String, @Nullable Object> fields(Record record, RecordSchema schema, int depth) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        Set<String> present = record.getRawFieldNames();
        if (present instanceof SequencedSet) {
            for (String name : present) {
                schema.getField(name).ifPresent(field -> add(fields, record, field, depth));
            }
        }
        if (fields.size() < schema.getFieldCount()) {
            for (RecordField field : schema.getFields()) {
                String name = field.getFieldName();
                if (!fields.containsKey(name) && (present.contains(name) || record.getValue(field) != null)) {
                    add(fields, record, field, depth);
                }
            }
        }
        return fields;
    }

    private static void add(Map<String, @Nullable Object> fields, Record record, RecordField field, int depth) {
        fields.put(field.getFieldName(), value(record.getValue(field), field.getDataType(), depth + 1));
    }

    private static @Nullable Object value(@Nullable Object value, @Nullable DataType type, int depth) {
        Limits.checkDepth(depth);
        return switch (value) {
            case null -> null;
            case String text -> text;
            case Record record -> fields(record, record.getSchema(), depth);
            case Collection<?> list -> value(list.toArray(), type, depth);
            case Object[] list ->
                list(list, type instanceof ArrayDataType array ? array.getElementType() : null, depth);
            case Map<?, ?> map -> {
                DataType entry = type instanceof MapDataType declared ? declared.getValueType() : null;
                Map<String, @Nullable Object> copy = LinkedHashMap.newLinkedHashMap(map.size());
                map.forEach((key, item) -> copy.put(String.valueOf(key), value(item, entry, depth + 1)));
                yield copy;
            }
            default -> value;
        };
    }

    private static Object list(Object[] list, @Nullable DataType element, int depth) {
        boolean mayBeBytes = list.length > 0 || (element != null && element.getFieldType() == RecordFieldType.BYTE);
        byte[] bytes = mayBeBytes ? Values.unboxed(list) : null;
        return bytes != null
                ? bytes
                : Arrays.stream(list)
                        .map(item -> value(item, element, depth + 1))
                        .toArray();
    }
}
