"""N queens by forward checking. The size is the one argument."""

import itertools
import sys

N = int(sys.argv[1])
Free = dict[int, list[int]]
queens: dict[int, int] = {}
numbers = itertools.count(1)


def record() -> None:
    squares = "".join(f"({queens[y]}, {y})" for y in range(N))
    print(f"route{next(numbers)}:{squares}")


# @begin
# @entry
def solve(free: Free) -> None:
    if not free:
        # @solution
        record()
        return
    # @dead-end
    if not all(free.values()):
        return
    y = min(free)
    # @loop
    for x in free[y]:
        # @place
        queens[y] = x
        # @call
        solve(strike(free, x, y))
        # @remove
        del queens[y]


def strike(free: Free, qx: int, qy: int) -> Free:
    return {
        y: [x for x in xs if abs(x - qx) not in (0, abs(y - qy))]
        for y, xs in free.items()
        if y != qy
    }


# @end
solve({y: list(range(N)) for y in range(N)})
