import java.util.Arrays;

public class ListArgument {
    static boolean isConsistent(int[] q, int row) {
        for (int r = 0; r < row; r++) {
            if (q[r] == q[row] || Math.abs(q[r] - q[row]) == row - r) {
                return false;
            }
        }
        return true;
    }

    static void enumerate(int[] q, int row) {
        if (row == q.length) {
            System.out.println(Arrays.toString(q));
            return;
        }
        for (int col = 0; col < q.length; col++) {
            q[row] = col;
            if (isConsistent(q, row)) {
                enumerate(q, row + 1);
            }
        }
    }

    public static void main(String[] args) {
        enumerate(new int[Integer.parseInt(args[0])], 0);
    }
}
