"""N queens with three arrays. The size is the one argument."""

import itertools
import sys

n = int(sys.argv[1])
queens = [0] * n
numbers = itertools.count(1)


def record() -> None:
    squares = "".join(f"({queens[y]}, {y})" for y in range(n))
    print(f"route{next(numbers)}:{squares}")


# @begin
cols = [False] * n
sums = [False] * (2 * n - 1)
diffs = [False] * (2 * n - 1)


# @entry
def solve(row: int) -> None:
    if row == n:
        # @solution
        record()
        return
    # @loop
    for col in range(n):
        s = row + col
        d = row - col + n - 1
        # @test
        if cols[col] or sums[s] or diffs[d]:
            continue
        queens[row] = col
        # @place
        cols[col] = sums[s] = diffs[d] = True
        # @call
        solve(row + 1)
        # @remove
        cols[col] = sums[s] = diffs[d] = False


# @end
solve(0)
