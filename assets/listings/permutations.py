"""N queens by trying every permutation. The size is the one argument."""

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
        # @test
        if not has_clash():
            # @solution
            record()
        return
    # @loop
    for x in range(N):
        if x in queens:
            continue
        # @place
        queens.append(x)
        # @call
        solve(y + 1)
        # @remove
        queens.pop()


def has_clash() -> bool:
    return any(
        abs(queens[y] - queens[qy]) == y - qy
        for y in range(N)
        for qy in range(y)
    )


# @end
solve(0)
