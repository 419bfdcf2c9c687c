import math
import random

random.seed(2)
N = 8


def conflicts(board):
    return sum(board[a] == board[b] or abs(board[a] - board[b]) == b - a for b in range(N) for a in range(b))


board = [random.randrange(N) for _ in range(N)]
temperature = 2.0
while conflicts(board) > 0:
    row = random.randrange(N)
    old_column, old_conflicts = board[row], conflicts(board)
    board[row] = random.randrange(N)
    if random.random() > math.exp(min(0, old_conflicts - conflicts(board)) / temperature):
        board[row] = old_column
    temperature = max(0.3, temperature * 0.98)
print(board)
