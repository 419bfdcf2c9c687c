import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

public class ListCollection {
    private static final int BOARD_SIZE = 8;

    static void solve(List<Integer> cols, List<List<Integer>> found) {
        int row = cols.size();
        if (row == BOARD_SIZE) {
            found.add(new ArrayList<>(cols));
            return;
        }
        for (int col = 0; col < BOARD_SIZE; col++) {
            int c = col;
            if (IntStream.range(0, row).noneMatch(r -> cols.get(r) == c || Math.abs(cols.get(r) - c) == row - r)) {
                cols.add(col);
                solve(cols, found);
                cols.remove(cols.size() - 1);
            }
        }
    }

    public static void main(String[] args) {
        List<List<Integer>> found = new ArrayList<>();
        solve(new ArrayList<>(), found);
        found.forEach(System.out::println);
    }
}
