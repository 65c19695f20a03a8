import java.lang.reflect.*;
import java.util.*;

/** Looks at the values of a Java program. It never runs the program's own code, such as `toString`. */
class MazelabValues {
    private static final int MOST_LETTERS = 40, MOST_ITEMS = 8, MOST_DEPTH = 2;
    /** This stands for a value that is not known. */
    static final Object HIDDEN = new Object();
    private static final Map<Class<?>, List<Field>> FIELDS = new Hashtable<>();

    /** Mazelab's `Pair` is loaded together with the program, but is no part of it. */
    static boolean isOwn(Class<?> type) {
        return type.getClassLoader() instanceof MazelabRunner.Loader && !type.getName().equals("javafx.util.Pair");
    }

    /** The text as JSON. Half of a pair of surrogates is no letter, and becomes `?` when it is written as UTF-8. */
    static String quoted(String text) {
        StringBuilder json = new StringBuilder("\"");
        for (char letter : text.toCharArray()) {
            if (letter < ' ') json.append(letter < 16 ? "\\u000" : "\\u001").append(Character.forDigit(letter % 16, 16));
            else json.append(letter == '"' || letter == '\\' ? "\\" : "").append(letter);
        }
        return json.append('"').toString();
    }

    /** The value as JSON. */
    static String shown(Object value) {
        return shown(value, 0);
    }

    private static String shown(Object value, int depth) {
        if (value == null || value instanceof Integer || value instanceof Boolean || value instanceof Long
                || value instanceof Short || value instanceof Byte) return String.valueOf(value);
        if (value instanceof Double || value instanceof Float) {
            double number = ((Number) value).doubleValue();
            return Double.isFinite(number) ? value.toString() : number > 0 ? "\"inf\"" : number < 0 ? "\"-inf\"" : "\"nan\"";
        }
        if (value instanceof String || value instanceof Character || value instanceof Enum) {
            String text = value instanceof Enum ? ((Enum<?>) value).name() : value.toString();
            return text.length() <= MOST_LETTERS ? quoted(text) : "{}";
        }
        if (depth == MOST_DEPTH) return "{}";
        Object[] items = itemsOf(value);
        StringJoiner json = items == null ? new StringJoiner(",", "{", "}") : new StringJoiner(",", "[", "]");
        if (items != null) {
            for (Object item : items) json.add(shown(item, depth + 1));
        } else {
            for (Field field : fieldsOf(value.getClass())) json.add(quoted(field.getName()) + ":" + shown(read(field, value), depth + 1));
        }
        return json.toString();
    }

    /** The items of a short array, list, queue or pair. It gives null for anything else. */
    private static Object[] itemsOf(Object value) {
        if (value.getClass().isArray() && Array.getLength(value) <= MOST_ITEMS) {
            Object[] items = new Object[Array.getLength(value)];
            for (int at = 0; at < items.length; at++) items[at] = Array.get(value, at);
            return items;
        }
        if (isOwn(value.getClass())) return null;
        try {
            if (value instanceof Map.Entry) return new Object[] {((Map.Entry<?, ?>) value).getKey(), ((Map.Entry<?, ?>) value).getValue()};
            boolean isList = value instanceof List || value instanceof Queue;
            return isList && ((Collection<?>) value).size() <= MOST_ITEMS ? ((Collection<?>) value).toArray() : null;
        } catch (ConcurrentModificationException | IllegalStateException outOfDate) {
            // A part of a list cannot be read after the whole list has changed.
            return null;
        }
    }

    private static List<Field> fieldsOf(Class<?> type) {
        List<Field> fields = FIELDS.get(type);
        if (fields != null) return fields;
        fields = new ArrayList<>();
        if ((isOwn(type) && !type.isArray() && !type.isSynthetic()) || type.getName().equals("java.awt.Point")) {
            fields.addAll(fieldsOf(type.getSuperclass()));
            for (Field field : type.getDeclaredFields()) {
                if (Modifier.isStatic(field.getModifiers()) || field.isSynthetic() || fields.size() == MOST_ITEMS) continue;
                if (isOwn(type)) field.setAccessible(true);
                fields.add(field);
            }
        }
        FIELDS.put(type, fields);
        return fields;
    }

    private static Object read(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException refused) {
            return HIDDEN;
        }
    }

    /** The row at this place of an array or a list. It gives null if there is none. */
    static Object rowOf(Object table, int place) {
        if (place < 0) return null;
        if (table instanceof Object[]) return place < ((Object[]) table).length ? ((Object[]) table)[place] : null;
        boolean isList = table instanceof List && !isOwn(table.getClass());
        return isList && place < ((List<?>) table).size() ? ((List<?>) table).get(place) : null;
    }

    /** What a variable holds after `++` or `--`. A small type wraps round, as it does in the program. */
    static Object changed(Object value, int change) {
        if (change == 0) return value;
        if (value instanceof Integer) return (Integer) value + change;
        if (value instanceof Long) return (Long) value + change;
        if (value instanceof Character) return (char) ((Character) value + change);
        if (value instanceof Short) return (short) ((Short) value + change);
        if (value instanceof Byte) return (byte) ((Byte) value + change);
        return ((Number) value).doubleValue() + change;
    }
}
