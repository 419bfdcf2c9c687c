/** Reports the values in the program's tests, and hands each on with its type unchanged. */
final class QueensWatch {
    private static int eventsLeft = 100_000;

    static <T> T watchValue(int node, T value) {
        if (eventsLeft > 0) {
            eventsLeft--;
            QueensProbe.writeWatch(node, value);
        }
        return value;
    }

    static boolean watchValue(int node, boolean value) {
        return watchValue(node, Boolean.valueOf(value));
    }

    static char watchValue(int node, char value) {
        return watchValue(node, Character.valueOf(value));
    }

    static int watchValue(int node, int value) {
        return watchValue(node, Integer.valueOf(value));
    }

    static long watchValue(int node, long value) {
        return watchValue(node, Long.valueOf(value));
    }

    static double watchValue(int node, double value) {
        return value;
    }
}
