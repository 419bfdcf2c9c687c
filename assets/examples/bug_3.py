def solve(n: int) -> list[list[int]]:
    queens: list[int] = []
    cols: set[int] = set()
    rising: set[int] = set()
    falling: set[int] = set()
    found = []

    def fill(row: int) -> None:
        if row == n:
            found.append(queens[:])
            return
        for col in range(row, n):
            if col in cols or row + col in rising:
                continue
            if row - col in falling:
                continue
            queens.append(col)
            cols.add(col)
            rising.add(row + col)
            falling.add(row - col)
            fill(row + 1)
            queens.pop()
            cols.remove(col)
            rising.remove(row + col)
            falling.remove(row - col)

    fill(0)
    return found


for solution in solve(8):
    print(solution)
