class Solution {
    public List<List<String>> solveNQueens(int n) {
        char[][] board = new char[n][n];
        for (char[] row : board) {
            Arrays.fill(row, '.');
        }
        List<List<String>> found = new ArrayList<>();
        place(board, 0, found);
        return found;
    }

    private void place(char[][] board, int row, List<List<String>> found) {
        if (row == board.length) {
            found.add(Arrays.stream(board).map(String::new).collect(Collectors.toList()));
            return;
        }
        for (int col = 0; col < board.length; col++) {
            if (isFree(board, row, col)) {
                board[row][col] = 'Q';
                place(board, row + 1, found);
                board[row][col] = '.';
            }
        }
    }

    private boolean isFree(char[][] board, int row, int col) {
        for (int r = 0; r < row; r++) {
            int gap = Math.abs(new String(board[r]).indexOf('Q') - col);
            if (gap == 0 || gap == row - r) {
                return false;
            }
        }
        return true;
    }
}
