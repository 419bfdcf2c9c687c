import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** N queens by fewest free squares first. The size is the one argument. */
final class Mrv {
    private static int n;
    private static int routes;
    private static Map<Integer, Integer> queens = new HashMap<>();

    private Mrv() {
    }

    public static void main(String[] args) {
        n = Integer.parseInt(args[0]);
        TreeMap<Integer, List<Integer>> free = new TreeMap<>();
        for (int y = 0; y < n; y++) {
            free.put(y, IntStream.range(0, n).boxed().toList());
        }
        solve(free);
    }

    static void record() {
        StringBuilder line = new StringBuilder("route" + ++routes + ":");
        for (int y = 0; y < n; y++) {
            line.append("(" + queens.get(y) + ", " + y + ")");
        }
        System.out.println(line);
    }

    // @begin
    // @entry
    static void solve(TreeMap<Integer, List<Integer>> free) {
        if (free.isEmpty()) {
            // @solution
            record();
            return;
        }
        // @dead-end
        if (free.containsValue(List.of())) {
            return;
        }
        int y = free.firstKey();
        for (int row : free.keySet()) {
            if (free.get(row).size() < free.get(y).size()) {
                y = row;
            }
        }
        // @loop
        for (int x : free.get(y)) {
            // @place
            queens.put(y, x);
            // @call
            solve(strike(free, x, y));
            // @remove
            queens.remove(y);
        }
    }

    static TreeMap<Integer, List<Integer>> strike(
            Map<Integer, List<Integer>> free, int qx, int qy) {
        TreeMap<Integer, List<Integer>> left = new TreeMap<>();
        for (int y : free.keySet()) {
            List<Integer> xs = new ArrayList<>(free.get(y));
            xs.removeAll(List.of(qx, qx - (y - qy), qx + (y - qy)));
            left.put(y, xs);
        }
        left.remove(qy);
        return left;
    }
    // @end
}
