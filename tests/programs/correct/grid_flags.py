N = 8
board = [[0] * N for _ in range(N)]
used_row = [False] * N
slash = [False] * (2 * N - 1)
backslash = [False] * (2 * N - 1)


def solve(col):
    if col == N:
        return True
    for row in range(N):
        if not (used_row[row] or slash[row + col] or backslash[row - col + N - 1]):
            board[row][col] = 1
            used_row[row] = slash[row + col] = backslash[row - col + N - 1] = True
            if solve(col + 1):
                return True
            board[row][col] = 0
            used_row[row] = slash[row + col] = backslash[row - col + N - 1] = False
    return False


solve(0)
for row in board:
    print(*row)
