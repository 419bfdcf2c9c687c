"""N queens by backtracking. The size is the one argument."""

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
    # @loop
    for x in range(N):
        # @test
        if attacked(x, y):
            continue
        # @place
        queens.append(x)
        # @call
        solve(y + 1)
        # @remove
        queens.pop()


def attacked(x: int, y: int) -> bool:
    return any(
        x == qx or abs(x - qx) == abs(y - qy)
        for qy, qx in enumerate(queens)
    )


# @end
solve(0)
