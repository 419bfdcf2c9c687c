import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What the rewritten program calls as it runs. The probes say what happened, and judge nothing. */
public final class QueensProbe {
    private static final int MOST_KEPT = 5000;

    private static int size;
    private static QueensLog log;
    private static List<String> classNames;
    private static final List<Frame> STACK = new ArrayList<>();
    /** How many of the calls the log has. The others are written only when something happens in them. */
    private static int logged;
    /** Only a local search moves to a board by giving it another name, and it has no recursion. */
    private static boolean followsRebinding = true;
    /** An object keeps its name when it is passed to a helper that calls it something else. */
    private static final Map<Object, String> NAMES = new IdentityHashMap<>();
    private static final Map<String, Object> OBJECTS = new HashMap<>();
    private static final Map<String, Object> WRITTEN = new HashMap<>();
    private static final List<KeptItem> KEPT = new ArrayList<>();

    private static final class Frame {
        String name;
        String parameters;
        Object[] arguments;
        boolean isRecursive;
        int callingLine;
        final Map<String, Object> numbers = new LinkedHashMap<>();
    }

    /** An object that was appended to a list, and its value at that time. */
    private static final class KeptItem {
        final Object item;
        final Object copy;

        KeptItem(Object item, Object copy) {
            this.item = item;
            this.copy = copy;
        }
    }

    public static void run(int side, String mainClass, String[] arguments, List<String> classes) {
        size = side;
        classNames = classes;
        log = new QueensLog(System.out);
        QueensRun.run(log, () -> {
            Method main = Class.forName(mainClass).getDeclaredMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) arguments);
        }, QueensProbe::writeAltered);
    }

    private static void writeAltered() {
        List<Integer> altered = new ArrayList<>();
        for (int position = 0; position < KEPT.size(); position++) {
            if (!KEPT.get(position).copy.equals(QueensValues.asPlainData(KEPT.get(position).item, size + 1, 2))) {
                altered.add(position);
            }
        }
        log.write("altered", "keeps", altered);
    }

    static void exit(int status) {
        throw new QueensLog.Stop();
    }

    static void compareState(QueensLoop loop, Object[] variables) {
        if (loop.repeats(QueensValues.state(variables, classNames))) {
            throw log.stop("repeats", loop.line);
        }
    }

    static synchronized void enter(String name, boolean isRecursive, String parameters, Object[] arguments) {
        Frame frame = new Frame();
        frame.name = name;
        frame.parameters = parameters;
        frame.arguments = arguments;
        frame.isRecursive = isRecursive;
        STACK.add(frame);
        followsRebinding &= !isRecursive;
        if (isRecursive && log.hasRoom()) {
            updateStack();
            writeArguments(frame, frame.callingLine);
        }
    }

    static synchronized void leave() {
        Frame ended = STACK.remove(STACK.size() - 1);
        if (logged > STACK.size()) {
            logged--;
            log.writeIfRoom("return", "line", 0);
            // A program that passes copies takes a queen back just by returning.
            if (ended.isRecursive && logged > 0 && top().isRecursive && log.hasRoom()) {
                writeArguments(top(), ended.callingLine);
            }
        }
    }

    static synchronized void bound(String name, Object value, int line) {
        if ((value instanceof Integer || value instanceof Long) && !STACK.isEmpty()) {
            top().numbers.put(name, value);
        } else if (log.hasRoom() && QueensValues.isContainer(value) && !NAMES.containsKey(value)) {
            writeValue(register(name, value), line);
        } else if (log.hasRoom() && followsRebinding && value != null && !STACK.isEmpty()) {
            List<?> board = QueensValues.boardInObject(value, size);
            if (board != null) {
                updateStack();
                log.writeIfRoom("rebind", "name", top().name + ":" + name, "value", board, "line", line);
            }
        }
    }

    static synchronized void changed(String name, Object value, int line, Object index, boolean clearsItem) {
        if (log.hasRoom() && (QueensValues.isContainer(value) || value instanceof StringBuilder)) {
            String known = NAMES.containsKey(value) ? NAMES.get(value) : register(name, value);
            if (index instanceof Integer && (int) index >= 0 && (int) index < 256) {
                writeValue(known, line, "is_change", true, "index", index, "clears_item", clearsItem);
            } else {
                writeValue(known, line, "is_change", true);
            }
        }
    }

    static synchronized void appended(String name, Object value, int line) {
        List<?> list = value instanceof List ? (List<?>) value : List.of();
        if (log.hasRoom() && KEPT.size() < MOST_KEPT && !list.isEmpty()) {
            Object item = list.get(list.size() - 1);
            Object copy = QueensValues.asPlainData(item, size + 1, 2);
            if (copy instanceof List && ((List<?>) copy).size() >= size) {
                KEPT.add(new KeptItem(item, copy));
                log.writeIfRoom("keep", "line", line);
            }
        }
    }

    static synchronized void writeWatch(int node, Object value) {
        log.write("watch", "node", node, "depth", STACK.size(), "value", QueensValues.asPlainData(value, 2, 1));
    }

    private static Frame top() {
        return STACK.get(STACK.size() - 1);
    }

    private static String register(String variable, Object value) {
        String name = (STACK.isEmpty() ? "" : top().name) + ":" + variable;
        OBJECTS.put(name, value);
        NAMES.values().remove(name);
        NAMES.put(value, name);
        return name;
    }

    private static void writeArguments(Frame frame, int line) {
        String[] names = frame.parameters.split(",");
        for (int position = 0; position < frame.arguments.length; position++) {
            Object argument = frame.arguments[position];
            if (QueensValues.isContainer(argument) || argument instanceof CharSequence) {
                writeValue(register(names[position], argument), line);
            }
        }
    }

    private static void writeValue(String name, int line, Object... details) {
        Object value = OBJECTS.get(name);
        List<?> board = QueensValues.asBoard(value, size);
        if (board != null && (!board.equals(WRITTEN.put(name, board)) || details.length > 2)) {
            updateStack();
            List<Object> fields = new ArrayList<>(List.of("name", name, "value", board, "line", line,
                    "has_shared_rows", QueensValues.hasSharedRows(value), "is_set", value instanceof Set));
            fields.addAll(List.of("numbers", STACK.isEmpty() ? Map.of() : top().numbers));
            fields.addAll(List.of(details));
            log.writeIfRoom("set", fields.toArray());
        }
    }

    /** Writes the calls that the log does not have yet. */
    private static void updateStack() {
        int missing = STACK.size() - logged;
        List<Integer> lines = missing == 0 ? List.of() : QueensRun.lines(missing + 1);
        for (; logged < STACK.size(); logged++) {
            Frame frame = STACK.get(logged);
            frame.callingLine = STACK.size() - logged < lines.size() ? lines.get(STACK.size() - logged) : 0;
            List<String> shown = new ArrayList<>(List.of(frame.parameters.split(",")));
            for (int position = 0; position < frame.arguments.length; position++) {
                Object argument = frame.arguments[position];
                if (argument instanceof Number || argument instanceof Boolean) {
                    shown.set(position, shown.get(position) + " = " + argument);
                }
            }
            log.writeIfRoom("call", "name", frame.name, "arguments", String.join(", ", shown),
                    "numbers", logged == 0 ? Map.of() : STACK.get(logged - 1).numbers, "line", frame.callingLine);
        }
    }
}
