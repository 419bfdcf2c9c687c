class Solution:
    def totalNQueens(self, A):
        board = [[False] * A for _ in range(A)]

        def ok(r, c):
            return not any(board[i][j] and math.fabs(j - c) in (0, r - i) for i in range(r) for j in range(A))  # noqa: F821

        def count(r):
            if r == A:
                return 1
            total = 0
            for c in range(A):
                if ok(r, c):
                    board[r][c] = True
                    total += count(r + 1)
                    board[r][c] = False
            return total

        return count(0)
