import sys


def solve(n, cols):
    if len(cols) == n:
        print(cols)
        return
    for col in range(n):
        if all(c != col and abs(c - col) != len(cols) - r for r, c in enumerate(cols)):
            cols.append(col)
            solve(n, cols)
            cols.pop()


solve(int(sys.argv[1]), [])
