package course.week3;

import java.util.Scanner;

public class GridScanner {
    static int solve(boolean[][] board, int row) {
        if (row == board.length) {
            for (boolean[] line : board) {
                for (boolean cell : line) {
                    System.out.print(cell ? "Q " : "X ");
                }
                System.out.println();
            }
            System.out.println();
            return 1;
        }
        int count = 0;
        columns:
        for (int col = 0; col < board.length; col++) {
            for (int r = 0; r < row; r++) {
                for (int c = 0; c < board.length; c++) {
                    if (board[r][c] && (c == col || Math.abs(c - col) == row - r)) {
                        continue columns;
                    }
                }
            }
            board[row][col] = true;
            count += solve(board, row + 1);
            board[row][col] = false;
        }
        return count;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Enter N: ");
        int n = in.nextInt();
        System.out.println();
        System.out.println("Total solutions: " + solve(new boolean[n][n], 0));
    }
}
