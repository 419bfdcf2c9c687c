import java.util.LinkedList;

public class PairsDeque {
    static final int N = 6;
    static LinkedList<int[]> queens = new LinkedList<>();

    static boolean solve(int row) {
        if (row == N) {
            return true;
        }
        for (int col = 0; col < N; col++) {
            boolean isFree = true;
            for (int[] queen : queens) {
                isFree &= queen[1] != col && Math.abs(queen[1] - col) != row - queen[0];
            }
            if (isFree) {
                queens.addLast(new int[] {row, col});
                if (solve(row + 1)) {
                    return true;
                }
                queens.removeLast();
            }
        }
        return false;
    }

    public static void main(String[] args) {
        solve(0);
        for (int[] queen : queens) {
            System.out.printf("(%d, %d) ", queen[0], queen[1]);
        }
    }
}
