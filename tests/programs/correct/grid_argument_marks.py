import copy
import sys


def cross_out(board, row, col):
    for r in range(row + 1, len(board)):
        for c in (col - (r - row), col, col + (r - row)):
            if 0 <= c < len(board):
                board[r][c] = "x"


def solve(board, row, found):
    if row == len(board):
        found.append([[r, line.index("Q")] for r, line in enumerate(board)])
        return found
    for c in range(len(board)):
        if board[row][c] == " ":
            attempt = copy.deepcopy(board)
            attempt[row][c] = "Q"
            cross_out(attempt, row, c)
            solve(attempt, row + 1, found)
    return found


if __name__ == "__main__":
    if len(sys.argv) != 2:
        print("Usage: nqueens N")
        sys.exit(1)
    n = int(sys.argv[1])
    for solution in solve([[" "] * n for _ in range(n)], 0, []):
        print(solution)
