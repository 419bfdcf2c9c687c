N = 8
queens = [-1] * N
results = []


def safe(row, col):
    for r in range(row):
        if queens[r] == col or abs(queens[r] - col) == row - r:
            return False
    return True


def solve(row):
    if row == N:
        results.append(queens.copy())
        return
    for col in range(N):
        if safe(row, col):
            queens[row] = col
            solve(row + 1)
            queens[row] = -1


solve(0)
for result in results:
    print(result)
