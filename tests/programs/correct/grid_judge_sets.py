class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:  # noqa: F821
        cols, up, down = set(), set(), set()
        board = [["."] * n for _ in range(n)]
        res = []

        def backtrack(r):
            if r == n:
                res.append(["".join(row) for row in board])
                return
            for c in range(n):
                if c in cols or r + c in up or r - c in down:
                    continue
                cols.add(c)
                up.add(r + c)
                down.add(r - c)
                board[r][c] = "Q"
                backtrack(r + 1)
                cols.remove(c)
                up.remove(r + c)
                down.remove(r - c)
                board[r][c] = "."

        backtrack(0)
        return res
