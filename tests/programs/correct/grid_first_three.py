BOARD_SIZE = 8
found = []


def solve(board, row):
    if row == BOARD_SIZE:
        found.append(["".join(line) for line in board])
        return
    for col in range(BOARD_SIZE):
        if all(abs(board[r].index("Q") - col) not in (0, row - r) for r in range(row)):
            board[row][col] = "Q"
            solve(board, row + 1)
            board[row][col] = "."


solve([["."] * BOARD_SIZE for _ in range(BOARD_SIZE)], 0)
for solution in found[:3]:
    print("\n".join(solution) + "\n")
