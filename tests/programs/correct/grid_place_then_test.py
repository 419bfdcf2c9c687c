SIZE = 6
board = [[0 for _ in range(SIZE)] for _ in range(SIZE)]


def valid():
    queens = [(r, c) for r in range(SIZE) for c in range(SIZE) if board[r][c]]
    return all(c != d and abs(r - s) != abs(c - d) for r, c in queens for s, d in queens if r < s)


def solve(row):
    if row == SIZE:
        print([line.index(1) for line in board])
        return
    for col in range(SIZE):
        board[row][col] = 1
        if valid():
            solve(row + 1)
        board[row][col] = 0


solve(0)
