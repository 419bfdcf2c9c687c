import java.util.ArrayList;
import java.util.List;

/** N queens by backtracking. The size is the one argument. */
final class Backtrack {
    private static int n;
    private static int routes;
    private static List<Integer> queens = new ArrayList<>();

    private Backtrack() {
    }

    public static void main(String[] args) {
        n = Integer.parseInt(args[0]);
        solve(0);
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
    static void solve(int y) {
        if (y == n) {
            // @solution
            record();
            return;
        }
        // @loop
        for (int x = 0; x < n; x++) {
            // @test
            if (attacked(x, y)) {
                continue;
            }
            // @place
            queens.add(x);
            // @call
            solve(y + 1);
            // @remove
            queens.remove(queens.size() - 1);
        }
    }

    static boolean attacked(int x, int y) {
        for (int qy = 0; qy < y; qy++) {
            int qx = queens.get(qy);
            if (x == qx || Math.abs(x - qx) == y - qy) {
                return true;
            }
        }
        return false;
    }
    // @end
}
