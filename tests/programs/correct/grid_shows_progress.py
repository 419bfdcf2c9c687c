n = 4
board = [["."] * n for _ in range(n)]


def show(title):
    print(title)
    print("\n".join(" ".join(row) for row in board))


def solve(row):
    if row == n:
        return True
    for col in range(n):
        if all(abs(board[r].index("Q") - col) not in (0, row - r) for r in range(row)):
            board[row][col] = "Q"
            show("Placing")
            if solve(row + 1):
                return True
            board[row][col] = "."
            show("Backtracking")
    return False


solve(0)
show("Done")
