N = 8
stack = [[]]
while stack:
    queens = stack.pop()
    if len(queens) == N:
        print(queens)
        continue
    for col in range(N):
        if all(abs(c - col) not in (0, len(queens) - r) for r, c in queens):
            stack.append(queens + [(len(queens), col)])
