n = 8
col = [-1] * n
row = 0
while row >= 0:
    col[row] += 1
    if col[row] == n:
        col[row] = -1
        row -= 1
    elif all(abs(col[r] - col[row]) not in (0, row - r) for r in range(row)):
        if row == n - 1:
            print(col)
        else:
            row += 1
