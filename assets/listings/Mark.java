import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** N queens by backtracking over marked rows. The size is the one argument. */
final class Mark {
    private static int n;
    private static int routes;
    private static List<Integer> queens = new ArrayList<>();

    private Mark() {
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
        Set<Integer> marked = new HashSet<>();
        for (int qy = 0; qy < y; qy++) {
            int qx = queens.get(qy);
            marked.add(qx);
            marked.add(qx - (y - qy));
            marked.add(qx + (y - qy));
        }
        // @loop
        for (int x = 0; x < n; x++) {
            if (marked.contains(x)) {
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
    // @end
}
