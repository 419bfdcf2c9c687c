"""N queens by hill climbing with 10 sideways moves and 100 restarts, from seed 0. The size is the one argument."""

import itertools
import sys

N = int(sys.argv[1])
SIDEWAYS, RESTARTS = 10, 100
queens: list[int] = []
draws = itertools.count(1)
numbers = itertools.count(1)


def record() -> None:
    squares = "".join(f"({queens[y]}, {y})" for y in range(N))
    print(f"route{next(numbers)}:{squares}")


def draw() -> int:
    """The next number of SplitMix64."""
    z = next(draws) * 0x9E3779B97F4A7C15 % 2**64
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 % 2**64
    z = (z ^ z >> 27) * 0x94D049BB133111EB % 2**64
    return z ^ z >> 31


def below(bound: int) -> int:
    return draw() % bound


# @begin
# @entry
def solve() -> None:
    for _ in range(RESTARTS + 1):
        # @place
        queens.extend(below(N) for _ in range(N))
        climb()
        if h(queens) == 0:
            # @solution
            record()
            return
        # @remove
        queens.clear()


def climb() -> None:
    level = 0
    while (now := h(queens)) > 0:
        after = {
            (x, y): h(moved(x, y))
            for y in range(N)
            for x in range(N)
            if x != queens[y]
        }
        lowest = min(after.values())
        level = level + 1 if lowest == now else 0
        # @dead-end
        if lowest > now or level > SIDEWAYS:
            return
        best = [m for m in after if after[m] == lowest]
        x, y = best[below(len(best))]
        # @move
        queens[y] = x


def h(xs: list[int]) -> int:
    return sum(
        abs(xs[y] - xs[qy]) in (0, y - qy)
        for y in range(N)
        for qy in range(y)
    )


def moved(x: int, y: int) -> list[int]:
    return [*queens[:y], x, *queens[y + 1 :]]


# @end
solve()
