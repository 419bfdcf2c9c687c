def ask():
    while True:
        try:
            n = int(input("Size (at least 4): "))
            if n >= 4:
                return n
        except ValueError:
            print("That is no number.")


def put(board, r, c, value):
    board[r][c] = value


def solve(board, r):
    if r == len(board):
        return True
    for c in range(len(board)):
        if all(abs(board[i].index("♛") - c) not in (0, r - i) for i in range(r)):
            put(board, r, c, "♛")
            if solve(board, r + 1):
                return True
            put(board, r, c, "·")
    return False


size = ask()
chess = [["·"] * size for _ in range(size)]
solve(chess, 0)
print("\n".join(" ".join(row) for row in chess))
input("Press Enter to leave")
