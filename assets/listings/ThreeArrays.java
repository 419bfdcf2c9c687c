/** N queens with three arrays. The size is the one argument. */
final class ThreeArrays {
    private static int n;
    private static int routes;
    private static int[] queens;
    private static boolean[] cols;
    private static boolean[] sums;
    private static boolean[] diffs;

    private ThreeArrays() {
    }

    public static void main(String[] args) {
        n = Integer.parseInt(args[0]);
        queens = new int[n];
        makeArrays();
        solve(0);
    }

    static void record() {
        StringBuilder line = new StringBuilder("route" + ++routes + ":");
        for (int y = 0; y < n; y++) {
            line.append("(" + queens[y] + ", " + y + ")");
        }
        System.out.println(line);
    }

    // @begin
    // @entry
    static void solve(int row) {
        if (row == n) {
            // @solution
            record();
            return;
        }
        // @loop
        for (int col = 0; col < n; col++) {
            int s = row + col;
            int d = row - col + n - 1;
            // @test
            if (cols[col] || sums[s] || diffs[d]) {
                continue;
            }
            queens[row] = col;
            // @place
            cols[col] = sums[s] = diffs[d] = true;
            // @call
            solve(row + 1);
            // @remove
            cols[col] = sums[s] = diffs[d] = false;
        }
    }

    static void makeArrays() {
        cols = new boolean[n];
        sums = new boolean[2 * n - 1];
        diffs = new boolean[2 * n - 1];
    }
    // @end
}
