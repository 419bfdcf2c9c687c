def solutions(board, row):
    if row == len(board):
        yield board
        return
    for col in range(len(board)):
        if all(abs(board[r].index("Q") - col) not in (0, row - r) for r in range(row)):
            board[row][col] = "Q"
            yield from solutions(board, row + 1)
            board[row][col] = "."


def main(n=8):
    for board in solutions([["."] * n for _ in range(n)], 0):
        print("\n".join(map(" ".join, board)))
        print("=" * 20)


main()
