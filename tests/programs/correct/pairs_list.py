n = 8
placed = []


def attacks(a, b):
    return a[1] == b[1] or abs(a[0] - b[0]) == abs(a[1] - b[1])


def solve(row):
    if row == n:
        print(placed)
        return
    for col in range(n):
        if not any(attacks(queen, (row, col)) for queen in placed):
            placed.append((row, col))
            solve(row + 1)
            placed.pop()


solve(0)
