import sys
from dataclasses import dataclass


@dataclass
class Queen:
    row: int
    col: int


def solve(queens, n):
    if len(queens) == n:
        print([[queen.row, queen.col] for queen in queens])
    for col in range(n):
        new = Queen(len(queens), col)
        if all(abs(old.col - col) not in (0, new.row - old.row) for old in queens):
            queens.append(new)
            solve(queens, n)
            queens.remove(new)


solve([], int(sys.argv[1]))
