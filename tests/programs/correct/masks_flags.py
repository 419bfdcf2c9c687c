def search(y):
    global count
    if y == n:
        count += 1
        return
    for x in range(n):
        if column[x] or rising[x + y] or falling[x - y + n - 1]:
            continue
        column[x] = rising[x + y] = falling[x - y + n - 1] = 1
        search(y + 1)
        column[x] = rising[x + y] = falling[x - y + n - 1] = 0


n = 8
column, rising, falling, count = [0] * n, [0] * 2 * n, [0] * 2 * n, 0
search(0)
print(count)
