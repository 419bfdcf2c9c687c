grid = [
    [".", ".", ".", ".", "."],
    [".", ".", ".", ".", "."],
    [".", ".", ".", ".", "."],
    [".", ".", ".", ".", "."],
    [".", ".", ".", ".", "."],
]


def possible(grid, y, x):
    for i in range(y):
        j = grid[i].index("Q")
        if j == x or abs(j - x) == y - i:
            return False
    return True


def search(grid, y):
    if y == len(grid):
        for row in grid:
            print(row)
        print()
        return
    for x in range(len(grid)):
        if possible(grid, y, x):
            grid[y][x] = "Q"
            search(grid, y + 1)
            grid[y][x] = "."


search(grid, 0)
