import sys

input = sys.stdin.readline


def count(grid, r):
    if r == len(grid):
        return 1
    ways = 0
    for c in range(len(grid)):
        if not any(abs(grid[i].index(1) - c) in (0, r - i) for i in range(r)):
            grid[r][c] = 1
            ways += count(grid, r + 1)
            grid[r][c] = 0
    return ways


t = int(input())
for _ in range(t):
    n = int(input())
    print(count([[0] * n for _ in range(n)], 0))
