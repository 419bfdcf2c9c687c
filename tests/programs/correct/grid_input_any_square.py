print("How many queens?")
N = int(input())
board = [[0] * N for _ in range(N)]


def attacked(i, j):
    return any(board[a][b] and (a == i or b == j or abs(a - i) == abs(b - j)) for a in range(N) for b in range(N))


def place(left):
    if left == 0:
        return True
    for i in range(N):
        for j in range(N):
            if not attacked(i, j):
                board[i][j] = 1
                if place(left - 1):
                    return True
                board[i][j] = 0
    return False


place(N)
for row in board:
    print(row)
