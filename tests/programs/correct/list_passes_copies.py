class Solution:
    def solveNQueens(self, n):
        def dfs(queens):
            row = len(queens)
            if row == n:
                found.append(queens)
            for col in range(n):
                if all(abs(c - col) not in (0, row - r) for r, c in enumerate(queens)):
                    dfs(queens + [col])

        found = []
        dfs([])
        return [["." * c + "Q" + "." * (n - c - 1) for c in queens] for queens in found]
