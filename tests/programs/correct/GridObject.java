public class GridObject {
    private final int size;
    private final String[][] squares;

    GridObject(int size) {
        this.size = size;
        this.squares = new String[size][size];
    }

    private void set(int row, int col, String piece) {
        this.squares[row][col] = piece;
    }

    // Проверяет, бьёт ли кто-нибудь это поле. 检查是否被攻击。
    private boolean isAttacked(int row, int col) {
        for (int at = 0; at < row * size; at++) {
            int gap = Math.abs(at % size - col);
            if (squares[at / size][at % size] != null && (gap == 0 || gap == row - at / size)) {
                return true;
            }
        }
        return false;
    }

    void solve(int row) {
        if (row == size) {
            for (String[] line : squares) {
                System.out.println(java.util.Arrays.toString(line).replace("null", "-"));
            }
            System.exit(0);
        }
        int col = 0;
        while (col < size) {
            if (!isAttacked(row, col)) {
                set(row, col, "Q");
                solve(row + 1);
                set(row, col, null);
            }
            col++;
        }
    }

    public static void main(String[] args) {
        new GridObject(8).solve(0);
    }
}
