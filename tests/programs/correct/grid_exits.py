import sys

QUEENS = 8


def solve(board, row):
    if row == QUEENS:
        for line in board:
            print("".join(" Q " if cell else " - " for cell in line))
        sys.exit()
    line = board[row]
    for col in range(QUEENS):
        if all(abs(board[r].index(True) - col) not in (0, row - r) for r in range(row)):
            line[col] = True
            solve(board, row + 1)
            line[col] = False


solve([[False] * QUEENS for _ in range(QUEENS)], 0)
