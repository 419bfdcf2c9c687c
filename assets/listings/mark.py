"""N queens by backtracking over marked rows. The size is the one argument."""

import itertools
import sys

N = int(sys.argv[1])
queens: list[int] = []
numbers = itertools.count(1)


def record() -> None:
    squares = "".join(f"({queens[y]}, {y})" for y in range(N))
    print(f"route{next(numbers)}:{squares}")


# @begin
# @entry
def solve(y: int) -> None:
    if y == N:
        # @solution
        record()
        return
    marked: set[int] = set()
    for qy, qx in enumerate(queens):
        marked |= {qx, qx - (y - qy), qx + (y - qy)}
    # @loop
    for x in sorted(set(range(N)) - marked):
        # @place
        queens.append(x)
        # @call
        solve(y + 1)
        # @remove
        queens.pop()


# @end
solve(0)
