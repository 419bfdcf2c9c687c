import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The user's objects as plain data. */
final class QueensValues {
    static boolean isContainer(Object value) {
        return value instanceof Collection || value instanceof Map || value != null && value.getClass().isArray();
    }

    private static List<Object> items(Object value, int most) {
        List<Object> items = new ArrayList<>();
        if (value instanceof Collection) {
            ((Collection<?>) value).stream().limit(most).forEach(items::add);
        } else if (value instanceof Map) {
            for (Map.Entry<?, ?> item : ((Map<?, ?>) value).entrySet()) {
                int key = item.getKey() instanceof Integer ? (Integer) item.getKey() : -1;
                if (key >= 0 && key < most) {
                    while (items.size() <= key) {
                        items.add(null);
                    }
                    items.set(key, item.getValue());
                }
            }
        } else {
            for (int index = 0; index < Math.min(most, Array.getLength(value)); index++) {
                items.add(Array.get(value, index));
            }
        }
        return items;
    }

    /** Numbers, strings and lists of at most `most` items. */
    static Object asPlainData(Object value, int most, int depth) {
        if (value instanceof Number) {
            return ((Number) value).longValue();
        } else if (value instanceof Character || value instanceof CharSequence) {
            return value.toString();
        } else if (value == null || value instanceof Boolean) {
            return value;
        } else if (depth == 0) {
            return null;
        } else if (!isContainer(value)) {
            return coordinates(value);
        }
        List<Object> items = items(value, most);
        items.replaceAll(item -> asPlainData(item, most, depth - 1));
        return items;
    }

    /** The fields of an object of the program's own, or of a `Point`, by name. */
    private static Map<String, Object> ownFields(Object value) {
        Map<String, Object> fields = new LinkedHashMap<>();
        boolean isOwn = value.getClass().getClassLoader() == QueensValues.class.getClassLoader();
        if (isOwn || value.getClass().getSimpleName().equals("Point")) {
            for (Field field : value.getClass().getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic() && field.trySetAccessible()) {
                    fields.put(field.getName(), valueOf(field, value));
                }
            }
        }
        return fields;
    }

    private static Object valueOf(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException hidden) {
            return null;
        }
    }

    /** An object with two whole numbers may be a queen's square. This is its row and its column, or null. */
    private static List<Object> coordinates(Object value) {
        Map<String, Object> fields = ownFields(value);
        fields.values().removeIf(field -> !(field instanceof Integer));
        if (fields.size() != 2) {
            return null;
        }
        List<Object> pair = new ArrayList<>(fields.values());
        if (fields.keySet().iterator().next().startsWith("col")) {
            Collections.reverse(pair);
        }
        return pair;
    }

    /** The list with an item for each line that this object is, or that is its only such field. Or else null. */
    static List<?> boardInObject(Object value, int size) {
        List<List<?>> boards = new ArrayList<>();
        for (Object field : isContainer(value) ? List.of(value) : ownFields(value).values()) {
            if (isContainer(field) && items(field, size + 1).size() == size) {
                boards.add(asBoard(field, size));
            }
        }
        return boards.size() == 1 ? boards.get(0) : null;
    }

    /** The value, cut to what a board of this size could need, unless it cannot be a board. */
    static List<?> asBoard(Object value, int size) {
        List<Object> board = new ArrayList<>();
        if (value instanceof CharSequence) {
            CharSequence text = (CharSequence) value;
            text.chars().limit(size + 1).forEach(digit -> board.add(digit - '0'));
            return board.size() <= size && text.toString().matches("[0-9]*") ? board : null;
        }
        List<Object> items = items(value, size * size + 2);
        boolean isTable = !items.isEmpty() && isContainer(items.get(0));
        items.stream().limit(isTable ? 2 * size : items.size())
                .forEach(item -> board.add(asPlainData(item, size + 2, 1)));
        return board;
    }

    static boolean hasSharedRows(Object value) {
        List<Object> rows = isContainer(value) ? items(value, 2) : List.of();
        return rows.size() == 2 && isContainer(rows.get(0)) && rows.get(0) == rows.get(1);
    }

    /** Something that is equal for equal states of these variables and classes, or null if part cannot be seen. */
    static Object state(Object[] variables, List<String> classes) {
        try {
            List<Object> state = new ArrayList<>(List.of(stateOf(variables, 7)));
            for (String name : classes) {
                if (!name.matches("Queens(Probe|Log|Run|Values|Watch|Launcher)\\b.*")) {
                    state.add(fields(Class.forName(name), null, 6));
                }
            }
            return state;
        } catch (ReflectiveOperationException hiddenState) {
            return null;
        }
    }

    private static Object stateOf(Object value, int depth) throws ReflectiveOperationException {
        if (value == null || value instanceof Number || value instanceof CharSequence || value instanceof Boolean
                || value instanceof Character || value instanceof Enum || value instanceof AutoCloseable) {
            // A loop that reads its input is not watched, so a stream counts as unchanging.
            return value instanceof AutoCloseable ? "" : String.valueOf(value);
        } else if (depth > 0 && value.getClass().getClassLoader() == QueensValues.class.getClassLoader()
                && !isContainer(value) && value.getClass().getSuperclass() == Object.class) {
            return fields(value.getClass(), value, depth);
        } else if (depth == 0 || !isContainer(value) || value instanceof Map || items(value, 2001).size() > 2000) {
            throw new IllegalAccessException();
        }
        List<Object> state = new ArrayList<>();
        for (Object item : items(value, 2000)) {
            state.add(stateOf(item, depth - 1));
        }
        return state;
    }

    private static Object fields(Class<?> kind, Object owner, int depth) throws ReflectiveOperationException {
        List<Object> state = new ArrayList<>();
        for (Field field : kind.getDeclaredFields()) {
            if (Modifier.isStatic(field.getModifiers()) == (owner == null)) {
                field.setAccessible(true);
                state.add(stateOf(field.get(owner), depth - 1));
            }
        }
        return state;
    }
}
