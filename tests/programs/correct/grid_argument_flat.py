from sys import argv


def solve(cells, n, row):
    if row == n:
        print("\n".join("".join(cells[r * n : r * n + n]) for r in range(n)) + "\n")
        return
    for col in range(n):
        taken = [divmod(at, n) for at, cell in enumerate(cells) if cell == "Q"]
        if all(abs(c - col) not in (0, row - r) for r, c in taken):
            cells[row * n + col] = "Q"
            solve(cells, n, row + 1)
            cells[row * n + col] = "."


n = int(argv[1])
solve(["."] * n * n, n, 0)
