class Board:
    def __init__(self, size):
        self.size = size
        self.cells = [[None] * size for _ in range(size)]

    def allows(self, row, col):
        return all(abs(self.cells[r].index("Q") - col) not in (0, row - r) for r in range(row))

    def place(self, row, col):
        self.cells[row][col] = "Q"

    def lift(self, row, col):
        self.cells[row][col] = None

    def __str__(self):
        return "\n".join("|" + "|".join(cell or " " for cell in row) + "|" for row in self.cells)


def solve(board, row=0):
    if row == board.size:
        return True
    for col in range(board.size):
        if board.allows(row, col):
            board.place(row, col)
            if solve(board, row + 1):
                return True
            board.lift(row, col)
    return False


if __name__ == "__main__":
    game = Board(8)
    solve(game)
    print(game)
