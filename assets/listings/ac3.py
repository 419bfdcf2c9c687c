"""N queens by arc consistency. The size is the one argument."""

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
    propagate(free)
    # @dead-end
    if not all(free.values()):
        return
    y = min(free)
    # @loop
    for x in free[y]:
        # @place
        queens[y] = x
        # @call
        solve(without(free, x, y))
        # @remove
        del queens[y]


def propagate(free: Free) -> None:
    waiting = set(free)
    while waiting and all(free.values()):
        qy = min(waiting)
        waiting.remove(qy)
        for y in sorted(free.keys() - {qy}):
            for x in free[y].copy():
                if attacks_all(x, y, free[qy], qy):
                    # @test
                    free[y].remove(x)
                    waiting.add(y)


def attacks_all(x: int, y: int, xs: list[int], qy: int) -> bool:
    return all(abs(x - qx) in (0, abs(y - qy)) for qx in xs)


def without(free: Free, qx: int, qy: int) -> Free:
    return {
        y: [x for x in xs if abs(x - qx) not in (0, abs(y - qy))]
        for y, xs in free.items()
        if y != qy
    }


# @end
solve({y: list(range(N)) for y in range(N)})
