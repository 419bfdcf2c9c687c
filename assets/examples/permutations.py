from itertools import permutations

N = 8

for queens in permutations(range(N)):
    rising = {row + col for row, col in enumerate(queens)}
    falling = {row - col for row, col in enumerate(queens)}
    if len(rising) == N and len(falling) == N:
        print(list(queens))
