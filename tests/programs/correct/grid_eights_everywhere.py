board = [["-"] * 8 for _ in range(8)]


def threatened(r, c):
    for i in range(8):
        for j in range(8):
            if board[i][j] == "Q" and (j == c or abs(i - r) == abs(j - c)):
                return True
    return False


def go(r):
    if r > 7:
        return True
    for c in range(8):
        if not threatened(r, c):
            board[r][c] = "Q"
            if go(r + 1):
                return True
            board[r][c] = "-"
    return False


go(0)
for line in board:
    print(" ".join(line))
