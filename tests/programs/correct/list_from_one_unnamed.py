def clashes(columns, row):
    return any(abs(columns[row] - columns[above]) in (0, row - above) for above in range(row))


def fill(columns, row):
    if row == len(columns):
        print(columns)
        return
    for column in range(1, 9):
        columns[row] = column
        if not clashes(columns, row):
            fill(columns, row + 1)


fill([0 for _ in range(8)], 0)
