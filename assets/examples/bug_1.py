N = 8


def is_free(board: list[list[int]], row: int, col: int) -> bool:
    for above in range(row):
        gap = row - above
        for other in (col, col + gap):
            if 0 <= other < N and board[above][other]:
                return False
    return True


def solve(board: list[list[int]], row: int) -> bool:
    if row == N:
        return True
    for col in range(N):
        if is_free(board, row, col):
            board[row][col] = 1
            if solve(board, row + 1):
                return True
            board[row][col] = 0
    return False


board = [[0] * N for _ in range(N)]
if solve(board, 0):
    for line in board:
        print(*line)
