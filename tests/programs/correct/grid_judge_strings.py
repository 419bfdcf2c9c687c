class Solution(object):
    def solveNQueens(self, n):
        self.answers = []
        self.walk(["." * n for _ in range(n)], 0)
        return self.answers

    def walk(self, rows, r):
        if r == len(rows):
            self.answers.append(list(rows))
            return
        for c in range(len(rows)):
            if all(abs(rows[i].find("Q") - c) not in (0, r - i) for i in range(r)):
                rows[r] = rows[r][:c] + "Q" + rows[r][c + 1 :]
                self.walk(rows, r + 1)
                rows[r] = "." * len(rows)
