import sys

size = int(sys.argv[1]) if len(sys.argv) > 1 else 8
threats = [[0] * size for _ in range(size)]
total = 0


def mark(row, col, change):
    threats[row][col] -= 99 * change
    for r in range(row + 1, size):
        for c in (col - r + row, col, col + r - row):
            if 0 <= c < size:
                threats[r][c] += change


def solve(row):
    global total
    if row == size:
        total += 1
        return
    for col in range(size):
        if threats[row][col] == 0:
            mark(row, col, 1)
            solve(row + 1)
            mark(row, col, -1)


solve(0)
print("Number of solutions:", total)
