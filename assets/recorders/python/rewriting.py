"""Puts probes into a program's syntax tree. Every line keeps its number."""

from __future__ import annotations

import ast
from collections.abc import Iterator

PROBES = "__queens__"
MUTATING_METHODS = {
    *("add", "append", "appendleft", "clear", "discard", "extend", "fill", "insert"),
    *("pop", "popitem", "popleft", "remove", "reverse", "update", "difference_update"),
}
RANDOM_NAMES = {"random", "secrets", "urandom"}
OUTSIDE_STATE_NAMES = RANDOM_NAMES | {"time", "datetime", "input", "stdin", "threading", "event"}


def names_in(node: ast.AST) -> set[str]:
    """Every name, attribute and module that is mentioned."""
    fields = ("id", "attr", "module", "name")
    found = (getattr(inner, field, None) for inner in ast.walk(node) for field in fields)
    return {part for word in found if isinstance(word, str) for part in word.split(".")}


def called_name(call: ast.Call) -> str:
    return str(getattr(call.func, "id", None) or getattr(call.func, "attr", ""))


def calls(node: ast.AST) -> list[ast.Call]:
    return [inner for inner in ast.walk(node) if isinstance(inner, ast.Call)]


def recursive_functions(tree: ast.AST) -> set[str]:
    callees: dict[str, set[str]] = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            callees.setdefault(node.name, set()).update(map(called_name, calls(node)))

    def reaches_itself(name: str) -> bool:
        reached: set[str] = set()
        waiting = list(callees[name])
        while waiting:
            if (callee := waiting.pop()) not in reached:
                reached.add(callee)
                waiting.extend(callees.get(callee, ()))
        return name in reached

    return set(filter(reaches_itself, callees))


def is_variable(node: ast.AST) -> bool:
    """Whether it is `name` or `name.field`, which can be read again at no risk."""
    return isinstance(node, ast.Name) or isinstance(node, ast.Attribute) and is_variable(node.value)


def root_of(node: ast.expr) -> ast.expr:
    return root_of(node.value) if isinstance(node, ast.Subscript) else node


def flattened(target: ast.expr) -> Iterator[ast.expr]:
    if isinstance(target, (ast.Tuple, ast.List)):
        for item in target.elts:
            yield from flattened(item)
    else:
        yield target


def is_stable_sum(node: ast.AST, assigned: set[str]) -> bool:
    """Whether it is arithmetic that has the same value after its statement."""
    simple = (ast.Name, ast.Attribute, ast.Constant, ast.BinOp, ast.Load, ast.Add, ast.Sub)
    return all(isinstance(inner, simple) for inner in ast.walk(node)) and not names_in(node) & assigned


def target_probes(targets: list[ast.expr], value: ast.expr | None, is_update: bool = False) -> Iterator[str]:
    places = [place for target in targets for place in flattened(target)]
    assigned = {word for place in places if is_variable(place) for word in names_in(place)}
    for place in places:
        if not is_variable(root := root_of(place)):
            continue
        name = ast.unparse(root)
        if not isinstance(place, ast.Subscript):
            yield f"{'changed' if is_update else 'bound'}({name!r}, {name})"
        elif place.value is root and len(places) == 1 and is_stable_sum(place.slice, assigned):
            clears_item = not is_update and (value is None or not names_in(value))
            yield f"changed({name!r}, {name}, {ast.unparse(place.slice)}, {clears_item})"
        else:
            yield f"changed({name!r}, {name})"


def method_probes(node: ast.expr) -> Iterator[str]:
    """For the calls that are sure to have been made, which leaves out those in a comprehension or a branch."""
    method = node.func if isinstance(node, ast.Call) else None
    if (
        isinstance(method, ast.Attribute)
        and method.attr in MUTATING_METHODS
        and is_variable(root := root_of(method.value))
    ):
        name = ast.unparse(root)
        if method.attr == "append" and root is method.value:
            yield f"appended({name})"
        yield f"changed({name!r}, {name})"
    if isinstance(node, (ast.Call, ast.BinOp, ast.Tuple)):
        for inner in ast.iter_child_nodes(node):
            if isinstance(inner, ast.expr):
                yield from method_probes(inner)


def probes_after(statement: ast.stmt) -> Iterator[str]:
    if isinstance(statement, (ast.Expr, ast.Assign, ast.AnnAssign)) and statement.value:
        yield from method_probes(statement.value)
    if isinstance(statement, ast.Assign):
        yield from target_probes(statement.targets, statement.value)
    elif isinstance(statement, ast.AnnAssign) and statement.value:
        yield from target_probes([statement.target], statement.value)
    elif isinstance(statement, ast.AugAssign):
        yield from target_probes([statement.target], statement.value, is_update=True)
    elif isinstance(statement, ast.Delete):
        yield from target_probes([place for place in statement.targets if isinstance(place, ast.Subscript)], None)


def parsed(code: str, beside: ast.stmt) -> ast.stmt:
    statement = ast.parse(code).body[0]
    for node in ast.walk(statement):
        if isinstance(node, (ast.expr, ast.stmt)):
            node.lineno = node.end_lineno = beside.lineno
            node.col_offset = node.end_col_offset = 0
    return statement


def add_probes(tree: ast.Module) -> None:
    recursive = recursive_functions(tree)
    is_random = bool(names_in(tree) & RANDOM_NAMES)
    for node in list(ast.walk(tree)):
        for field in ("body", "orelse", "finalbody"):
            block = getattr(node, field, None)
            if isinstance(block, list) and not isinstance(node, ast.ClassDef):
                setattr(node, field, [new for old in block for new in with_probes(old, recursive, is_random)])
        if isinstance(node, ast.FunctionDef):
            entering = parsed(f"{PROBES}.enter({node.name in recursive})", node)
            node.body.insert(int(ast.get_docstring(node) is not None), entering)
    add_comprehension_probes(tree)


def add_comprehension_probes(tree: ast.Module) -> None:
    kinds = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
    loops = [(node, loop) for node in ast.walk(tree) if isinstance(node, kinds) for loop in node.generators]
    for place, (node, loop) in enumerate(loops):
        if not loop.is_async:
            probe = ast.Attribute(ast.Name(PROBES, ast.Load()), "comprehension", ast.Load())
            numbers = [ast.Constant(number) for number in (place, node.lineno, node.end_lineno)]
            loop.iter = ast.copy_location(ast.Call(probe, [*numbers, loop.iter], []), loop.iter)


def can_repeat(loop: ast.stmt, is_random: bool) -> bool:
    """Whether its variables alone decide what it does next."""
    if not isinstance(loop, ast.While) or is_random or names_in(loop) & OUTSIDE_STATE_NAMES:
        return False
    return not any(isinstance(node, (ast.Yield, ast.YieldFrom)) for node in ast.walk(loop))


def with_probes(statement: ast.stmt, recursive: set[str], is_random: bool) -> Iterator[ast.stmt]:
    def probe(call: str) -> ast.stmt:
        return parsed(f"{PROBES}.{call}", statement)

    if isinstance(statement, ast.For):
        statement.body[:0] = map(probe, target_probes([statement.target], None))
    if isinstance(statement, (ast.For, ast.While)):
        loop = f"__loop_{statement.lineno}__"
        lines = f"{statement.lineno}, {statement.body[-1].end_lineno}"
        yield parsed(f"{loop} = {PROBES}.loop({lines}, {can_repeat(statement, is_random)})", statement)
        statement.body.insert(0, parsed(f"{loop}.turn()", statement))
    yield statement
    yield from map(probe, probes_after(statement))
