"""N queens by min-conflicts, from seed 0. The size is the one argument."""

import itertools
import sys

N = int(sys.argv[1])
queens: list[int] = []
draws = itertools.count(1)
numbers = itertools.count(1)


def record() -> None:
    squares = "".join(f"({queens[y]}, {y})" for y in range(N))
    print(f"route{next(numbers)}:{squares}")


def below(bound: int) -> int:
    """The next number of SplitMix64, reduced to the bound."""
    z = next(draws) * 0x9E3779B97F4A7C15 % 2**64
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 % 2**64
    z = (z ^ z >> 27) * 0x94D049BB133111EB % 2**64
    return (z ^ z >> 31) % bound


# @begin
# @entry
def solve() -> None:
    for _ in range(500):
        # @remove
        queens.clear()
        # @place
        queens.extend(below(N) for _ in range(N))
        for _ in range(5 * N):
            if not move_one():
                break
        if not attacked_rows():
            # @solution
            record()
            return


def move_one() -> bool:
    rows = attacked_rows()
    while rows:
        y = rows.pop(below(len(rows)))
        least = min(conflicts(x, y) for x in range(N))
        xs = [
            x
            for x in range(N)
            if conflicts(x, y) == least and x != queens[y]
        ]
        if xs:
            # @move
            queens[y] = xs[below(len(xs))]
            return True
    return False


def attacked_rows() -> list[int]:
    return [y for y in range(N) if conflicts(queens[y], y)]


def conflicts(x: int, y: int) -> int:
    return sum(
        qy != y and abs(x - qx) in (0, abs(y - qy))
        for qy, qx in enumerate(queens)
    )


# @end
solve()
