def extend(board, row):
    if row == len(board):
        return [board]
    found = []
    for col in range(len(board)):
        if all(abs(board[r].index(1) - col) not in (0, row - r) for r in range(row)):
            bigger = [line[:] for line in board]
            bigger[row][col] = 1
            found += extend(bigger, row + 1)
    return found


n = 8
boards = extend([[0] * n for _ in range(n)], 0)
print(len(boards), "solutions")
