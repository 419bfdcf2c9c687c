def backtrack(assignment, domains):
    if not domains:
        return assignment
    row = min(domains, key=lambda r: len(domains[r]))
    for col in domains[row]:
        assignment[row] = col
        rest = {r: [c for c in cs if abs(c - col) not in (0, abs(r - row))] for r, cs in domains.items() if r != row}
        if all(rest.values()) and backtrack(assignment, rest):
            return assignment
        del assignment[row]
    return None


n = int(input())
answer = backtrack({}, {row: list(range(n)) for row in range(n)})
print([answer[row] for row in range(n)])
