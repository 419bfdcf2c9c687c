N = 8
FULL = (1 << N) - 1


def count(cols, left, right):
    if cols == FULL:
        return 1
    total = 0
    free = FULL & ~(cols | left | right)
    while free:
        bit = free & -free
        free ^= bit
        total += count(cols | bit, (left | bit) << 1, (right | bit) >> 1)
    return total


print(count(0, 0, 0))
