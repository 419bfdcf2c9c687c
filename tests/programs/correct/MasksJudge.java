class Solution {
    public int totalNQueens(int n) {
        return count((1 << n) - 1, 0, 0, 0);
    }

    private int count(int full, int cols, int left, int right) {
        int total = cols == full ? 1 : 0;
        int free = full & ~(cols | left | right);
        while (free != 0) {
            int bit = free & -free;
            free -= bit;
            total += count(full, cols | bit, (left | bit) << 1, (right | bit) >> 1);
        }
        return total;
    }
}
