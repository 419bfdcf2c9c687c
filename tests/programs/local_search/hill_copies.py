import random

N = 8


def conflicts(state):
    return sum(state[a] == state[b] or abs(state[a] - state[b]) == b - a for b in range(N) for a in range(b))


def best_neighbour(state):
    best = state
    for row in range(N):
        for col in range(N):
            neighbour = state[:]
            neighbour[row] = col
            if conflicts(neighbour) < conflicts(best):
                best = neighbour
    return best


def climb():
    current = [random.randrange(N) for _ in range(N)]
    while True:
        better = best_neighbour(current)
        if better is current:
            return current
        current = better


board = climb()
while conflicts(board) > 0:
    board = climb()
print(board)
