import sys


def count(n, cols):
    if len(cols) == n:
        return 1
    return sum(count(n, cols + (c,)) for c in range(n) if all(abs(q - c) not in (0, len(cols) - r) for r, q in enumerate(cols)))


n = int(sys.argv[1])
half = sum(count(n, (first,)) for first in range(n // 2))
print(2 * half + (count(n, (n // 2,)) if n % 2 else 0))
