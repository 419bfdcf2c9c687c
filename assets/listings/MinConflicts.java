import java.util.ArrayList;
import java.util.List;

/** N queens by min-conflicts, from seed 0. The size is the one argument. */
final class MinConflicts {
    private static int n;
    private static int routes;
    private static long state;
    private static List<Integer> queens = new ArrayList<>();

    private MinConflicts() {
    }

    public static void main(String[] args) {
        n = Integer.parseInt(args[0]);
        solve();
    }

    static void record() {
        StringBuilder line = new StringBuilder("route" + ++routes + ":");
        for (int y = 0; y < n; y++) {
            line.append("(" + queens.get(y) + ", " + y + ")");
        }
        System.out.println(line);
    }

    /** The next number of SplitMix64, reduced to the bound. */
    static int below(int bound) {
        state += 0x9E3779B97F4A7C15L;
        long z = (state ^ state >>> 30) * 0xBF58476D1CE4E5B9L;
        z = (z ^ z >>> 27) * 0x94D049BB133111EBL;
        return (int) Long.remainderUnsigned(z ^ z >>> 31, bound);
    }

    // @begin
    // @entry
    static void solve() {
        for (int start = 0; start < 500; start++) {
            // @remove
            queens.clear();
            for (int y = 0; y < n; y++) {
                // @place
                queens.add(below(n));
            }
            int moves = 0;
            while (moves < 5 * n && moveOne()) {
                moves++;
            }
            if (attacked().isEmpty()) {
                // @solution
                record();
                return;
            }
        }
    }

    static boolean moveOne() {
        List<Integer> rows = attacked();
        while (!rows.isEmpty()) {
            int y = rows.remove(below(rows.size()));
            int least = n;
            for (int x = 0; x < n; x++) {
                least = Math.min(least, conflicts(x, y));
            }
            List<Integer> xs = new ArrayList<>();
            for (int x = 0; x < n; x++) {
                if (conflicts(x, y) == least && x != queens.get(y)) {
                    xs.add(x);
                }
            }
            if (!xs.isEmpty()) {
                // @move
                queens.set(y, xs.get(below(xs.size())));
                return true;
            }
        }
        return false;
    }

    static List<Integer> attacked() {
        List<Integer> rows = new ArrayList<>();
        for (int y = 0; y < n; y++) {
            if (conflicts(queens.get(y), y) > 0) {
                rows.add(y);
            }
        }
        return rows;
    }

    static int conflicts(int x, int y) {
        int count = 0;
        for (int qy = 0; qy < n; qy++) {
            int gap = Math.abs(x - queens.get(qy));
            if (qy != y && (gap == 0 || gap == Math.abs(y - qy))) {
                count++;
            }
        }
        return count;
    }
    // @end
}
