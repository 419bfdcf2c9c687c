n = int(input("n = "))
board = [[0] * (n + 1) for _ in range(n + 1)]


def clear(r, c):
    return not any(board[i][j] and abs(j - c) in (0, r - i) for i in range(1, r) for j in range(1, n + 1))


def solve(r):
    if r > n:
        return True
    for c in range(1, n + 1):
        if clear(r, c):
            board[r][c] = r
            if solve(r + 1):
                return True
            board[r][c] = 0
    return False


if solve(1):
    for r in range(1, n + 1):
        print(*("Q" if board[r][c] else "_" for c in range(1, n + 1)))
