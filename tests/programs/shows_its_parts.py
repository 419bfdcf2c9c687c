def is_free(above, col):
    return all(abs(other - col) not in (0, len(above) - row) for row, other in enumerate(above))


def endings(size, above=()):
    for col in range(size):
        if not is_free(above, col):
            continue
        if len(above) + 1 == size:
            yield (col,)
            continue
        for rest in endings(size, above + (col,)):
            print("from", above)
            print("came", rest)
            yield (col,) + rest


print(list(endings(8)))
