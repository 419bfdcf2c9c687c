from itertools import permutations

n = 8
lines = range(n)
for order in permutations(lines):
    if n == len({order[i] + i for i in lines}) == len({order[i] - i for i in lines}):
        print(order)
