public class GridEights {
    static int[][] board = new int[8][8];
    static boolean[] column = new boolean[8];
    static boolean[] rising = new boolean[15];
    static boolean[] falling = new boolean[15];
    static int count;

    static void put(int row) {
        for (int col = 0; col < 8; col++) {
            if (!column[col] && !rising[row + col] && !falling[row - col + 7]) {
                board[row][col] = 1;
                column[col] = rising[row + col] = falling[row - col + 7] = true;
                if (row == 7) {
                    count++;
                } else {
                    put(row + 1);
                }
                board[row][col] = 0;
                column[col] = rising[row + col] = falling[row - col + 7] = false;
            }
        }
    }

    public static void main(String[] args) {
        put(0);
        System.out.println("There are " + count + " solutions.");
    }
}
