def is_safe(board, row, col, n):
    for i in range(row):
        if board[i][col] == 1:
            return False
    i, j = row - 1, col - 1
    while i >= 0 and j >= 0:
        if board[i][j] == 1:
            return False
        i, j = i - 1, j - 1
    i, j = row - 1, col + 1
    while i >= 0 and j < n:
        if board[i][j] == 1:
            return False
        i, j = i - 1, j + 1
    return True


def solve(board, row, n, solutions):
    if row == n:
        solutions.append([line[:] for line in board])
        return
    for col in range(n):
        if is_safe(board, row, col, n):
            board[row][col] = 1
            solve(board, row + 1, n, solutions)
            board[row][col] = 0


n = int(input("Enter the number of queens: "))
solutions = []
solve([[0] * n for _ in range(n)], 0, n, solutions)
print(f"Total solutions: {len(solutions)}")
for number, solution in enumerate(solutions, 1):
    print(f"Solution {number}:")
    for line in solution:
        print(" ".join("Q" if cell else "." for cell in line))
