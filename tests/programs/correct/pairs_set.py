def solve(n, row, queens):
    if row > n:
        return queens
    for col in range(1, n + 1):
        if all(abs(c - col) not in (0, row - r) for r, c in queens):
            if found := solve(n, row + 1, queens | {(row, col)}):
                return found
    return None


print(sorted(solve(int(input("N? ")), 1, frozenset())))
