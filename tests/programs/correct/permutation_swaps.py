def permute(order, k):
    if k == len(order):
        print(*order)
    for i in range(k, len(order)):
        order[k], order[i] = order[i], order[k]
        if all(abs(order[k] - order[j]) != k - j for j in range(k)):
            permute(order, k + 1)
        order[k], order[i] = order[i], order[k]


size = 8
permute(list(range(size)), 0)
