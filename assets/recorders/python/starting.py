"""Finds how to start a program on a board of a chosen size."""

from __future__ import annotations

import ast
import copy
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from rewriting import called_name, calls, words

SIZE_NAME = re.compile(
    r"_*(n|nq|num|number|(board|grid|chess_?board|table)?_?(size|dim|dimension|side|width|len|length)"
    r"|(n|no|num|number|total)?_?(of)?_?queens?(_?(count|num|number))?)",
    re.IGNORECASE,
)
SOLVER_NAME = re.compile(r"solve|queen|total|main|run|find|search|count", re.IGNORECASE)
TEST_COUNT = re.compile(r"\b(t|tc|tests?|test_?cases|cases)\s*=\s*int\(\s*input|range\(int\(input", re.IGNORECASE)


@dataclass
class Start:
    # For the user: what was done to start it.
    how: str
    # The size that the program has as it is written, if that was changed or cannot be.
    written: int | None = None
    is_fixed: bool = False
    # Whether numbers were changed that may not mean the size.
    is_guess: bool = False
    call: str | None = None
    arguments: list[str] = field(default_factory=list)
    typed: list[str] = field(default_factory=list)


def number(node: ast.AST | None) -> int:
    """The value of a literal that could be a board's size, or 0."""
    value = node.value if isinstance(node, ast.Constant) else None
    return value if type(value) is int and 2 <= value <= 64 else 0


def required(function: ast.FunctionDef) -> list[str]:
    names = [argument.arg for argument in function.args.args if argument.arg not in ("self", "cls")]
    return names[: len(names) - len(function.args.defaults)]


def own_functions(tree: ast.Module) -> dict[str, ast.FunctionDef]:
    """By the name that calls them, which for `__init__` is the class's."""
    functions = {node.name: node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)}
    for node in tree.body:
        if isinstance(node, ast.ClassDef):
            functions.update((node.name, own) for own in methods(node) if own.name == "__init__")
    return functions


def methods(node: ast.ClassDef | ast.Module) -> list[ast.FunctionDef]:
    return [inner for inner in node.body if isinstance(inner, ast.FunctionDef)]


def size_literals(tree: ast.Module) -> Iterator[ast.Constant]:
    """The numbers that are named as sizes, or passed as sizes."""
    functions = own_functions(tree)
    for node in ast.walk(tree):
        named: list[tuple[str, ast.expr | None]] = []
        if isinstance(node, (ast.Assign, ast.AnnAssign)):
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            named = [(ast.unparse(target).split(".")[-1], node.value) for target in targets]
        elif isinstance(node, ast.Call) and (function := functions.get(called_name(node))):
            names = [argument.arg for argument in function.args.args if argument.arg not in ("self", "cls")]
            named = [*zip(names, node.args), *((keyword.arg or "", keyword.value) for keyword in node.keywords)]
            if len(names) == 1 and SOLVER_NAME.search(called_name(node)):
                named = [("n", value) for _, value in named]
        yield from (
            value
            for name, value in named
            if isinstance(value, ast.Constant) and number(value) and SIZE_NAME.fullmatch(name)
        )


def default_sizes(tree: ast.Module) -> Iterator[ast.Constant]:
    for function in own_functions(tree).values():
        for argument, value in zip(reversed(function.args.args), reversed(function.args.defaults)):
            if isinstance(value, ast.Constant) and number(value) and SIZE_NAME.fullmatch(argument.arg):
                yield value


def uniform_lists(tree: ast.AST) -> list[ast.List]:
    """Written-out boards and rows, the innermost first."""
    lists = [node for node in ast.walk(tree) if isinstance(node, ast.List) and len(node.elts) >= 4]
    return [node for node in reversed(lists) if len(set(map(ast.dump, node.elts))) == 1]


def resize(tree: ast.Module, sure: list[ast.Constant], written: int, size: int) -> bool:
    """Changes the size wherever it seems to be written, and says whether that took a guess."""
    numbers = [node for node in ast.walk(tree) if isinstance(node, ast.Constant) and type(node.value) is int]
    changes = {written: size}
    if written >= 6:
        changes.update({written - 1: size - 1, written + 1: size + 1, written**2: size**2})
        changes.update({2 * written + more: 2 * size + more for more in (-2, -1, 0)})
    others = [node for node in numbers if node.value in changes and node not in sure]
    lists = [node for node in uniform_lists(tree) if len(node.elts) in changes]
    for literal in others:
        literal.value = changes[ast.literal_eval(literal)]
    for literal in sure:
        literal.value = size
    for row in lists:
        row.elts = [copy.deepcopy(row.elts[0]) for _ in range(changes[len(row.elts)])]
    boards = [node for node in lists if isinstance(node.elts[0], ast.List)]
    rows = [row for board in boards for row in board.elts]
    loose = [node for node in ast.walk(tree) if isinstance(node, (ast.List, ast.Tuple)) and node not in boards + rows]
    return bool(others or not sure or any(len(node.elts) >= 4 for node in loose))


def is_driver(statement: ast.stmt, own: set[str]) -> bool:
    is_definition = isinstance(statement, (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom))
    return not is_definition and bool({called_name(call) for call in calls(statement)} & own)


def remove_driver(tree: ast.Module) -> None:
    """Takes out the statements that start the program, and those that use what they made."""
    own, lost = set(own_functions(tree)), {"input", "argv", "stdin"}
    for statement in list(tree.body):
        is_plain = not isinstance(statement, (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom))
        if is_driver(statement, own) or is_plain and words(statement) & (lost | {"print"}):
            tree.body.remove(statement)
            names = (node for node in ast.walk(statement) if isinstance(node, ast.Name))
            lost.update(name.id for name in names if isinstance(name.ctx, ast.Store))


def entry_call(tree: ast.Module, may_take_nothing: bool) -> str | None:
    """A call of the function that looks most like the way in."""
    found: list[tuple[tuple[bool, ...], str]] = []
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]

    def arguments(function: ast.FunctionDef | None, is_sure: bool = False) -> str | None:
        names = required(function) if function else []
        if function and not names:
            names = [own.arg for own in function.args.args if own.arg != "self"][:1]
            return "n" if names and SIZE_NAME.fullmatch(names[0]) else ""
        return "" if not names else "n" if len(names) == 1 and (is_sure or SIZE_NAME.fullmatch(names[0])) else None

    owners: list[ast.Module | ast.ClassDef] = [tree, *(node for node in tree.body if isinstance(node, ast.ClassDef))]
    for owner in owners:
        made = arguments(next((own for own in methods(owner) if own.name == "__init__"), None))
        prefix = f"{owner.name}({made})." if isinstance(owner, ast.ClassDef) else ""
        for function in methods(owner):
            passed = arguments(function, is_sure=prefix == "Solution()." and "queen" in function.name.lower())
            is_solver = bool(SOLVER_NAME.search(function.name)) and not re.search("print|test|^_", function.name)
            if made is not None and passed is not None and is_solver and (passed or made or may_take_nothing):
                callers = (other for other in functions if other is not function and other.name != "main")
                is_called = any(function.name in map(called_name, calls(other)) for other in callers)
                rank = (bool(passed or made), not is_called, "solve" in function.name.lower())
                found.append((rank, f"{prefix}{function.name}({passed})"))
    return max(found, key=lambda entry: entry[0])[1] if found else None


def size_arguments(tree: ast.Module, size: int) -> list[str] | None:
    for call in calls(tree):
        names = [str(node.value) for node in call.args if isinstance(node, ast.Constant)]
        is_size = any(SIZE_NAME.fullmatch(name.strip("-").replace("-", "_")) for name in names)
        if called_name(call) == "add_argument" and is_size:
            return [names[0], str(size)] if names[0].startswith("-") else [str(size)]
    return [str(size)] if re.search(r"argv\[1\b|len\((sys\.)?argv", ast.unparse(tree)) else None


def prepare(tree: ast.Module, size: int, call: str | None) -> Start | None:
    """Changes the tree to run at this size, if there is a way to run it."""
    own = set(own_functions(tree))
    has_driver = any(is_driver(statement, own) for statement in tree.body) or not own
    has_driver = has_driver or any(isinstance(statement, (ast.For, ast.While)) for statement in tree.body)
    literals = list(size_literals(tree))
    is_asked = any(called_name(own_call) == "input" for own_call in calls(tree)) or "stdin" in words(tree)
    if call is None and has_driver:
        typed = ["1", str(size)] if TEST_COUNT.search(ast.unparse(tree)) else [str(size)]
        if arguments := size_arguments(tree, size):
            return Start(f"It was given the argument {size}.", arguments=arguments, typed=typed)
        if is_asked and (not literals or re.search(r"(int|eval)\(\s*(input|sys)", ast.unparse(tree))):
            return Start(f"It was given {size} as its input.", typed=typed)
        passed = [argument for own_call in calls(tree) for argument in own_call.args if argument in literals]
        tries_several = len({literal.value for literal in literals}) > 1 or len(passed) > 1
        if (
            tries_several
            or not literals
            and not list(default_sizes(tree))
            or {"assert", "unittest"} & driver_words(tree)
        ):
            call = entry_call(tree, may_take_nothing=False)
        if call and not literals and not tries_several and uniform_lists(tree):
            call = None
    elif call is None:
        call = entry_call(tree, may_take_nothing=True)
        if call is None:
            return None
    if call:
        remove_driver(tree)
    return with_size(tree, size, call)


def driver_words(tree: ast.Module) -> set[str]:
    own = set(own_functions(tree))
    drivers = [statement for statement in tree.body if is_driver(statement, own)]
    return set(re.findall(r"\w+", " ".join(map(ast.unparse, drivers))))


def possible_sides(tree: ast.Module) -> list[int]:
    """The lengths of written-out lists, and every number. `range(1, 9)` counts eight."""
    ranges = [call.args for call in calls(tree) if called_name(call) == "range" and len(call.args) == 2]
    past_the_end = [end for first, end in ranges if isinstance(first, ast.Constant) and first.value == 1]
    numbers = [number(node) - (node in past_the_end) for node in ast.walk(tree)]
    return [len(node.elts) for node in uniform_lists(tree)] + numbers


def with_size(tree: ast.Module, size: int, call: str | None) -> Start:
    start = Start(f"It was started by {call}, with n = {size}." if call else "", call=call)
    literals = list(size_literals(tree)) or list(default_sizes(tree))
    if call:
        expression = ast.parse(call, mode="eval")
        if {"n", "N"} & words(expression):
            for literal in literals:
                literal.value = size
            return start
        start.how = f"It was started by {call}."
        if passed := max(map(number, ast.walk(expression))):
            start.written, start.is_fixed = passed, True
            return start
    sides = possible_sides(tree)
    likely = [number(literal) for literal in literals[:1]] or [side for side in sides if 4 <= side <= 16]
    written = Counter(likely).most_common(1)[0][0] if likely else None
    if written is None:
        start.how, start.written, start.is_fixed = f"{start.how} No size was found in it to change.", 8, True
    elif written != size:
        start.written = written
        start.is_guess = resize(tree, literals, written, size)
        where = f"The size on line {literals[0].lineno}" if literals else f"Each {written} in it"
        start.how += f" {where} was changed {f'from {written} ' if literals else ''}to {size}."
    start.how = start.how.strip() or "It was run as it is written."
    return start
