"""The user's objects as plain data. None of the user's own methods is called."""

from __future__ import annotations

import types
from collections import deque
from itertools import islice
from typing import Any

MOST_COMPARED_ITEMS = 2000
SEQUENCES = (list, tuple, deque, bytearray, range)
SETS = (set, frozenset)
CODE = (type, types.ModuleType, types.FunctionType, types.BuiltinFunctionType, types.MethodType)


class HiddenState(Exception):
    """An object has state that cannot be seen."""


def is_array(value: object) -> bool:
    return type(value).__module__ in ("numpy", "array") and hasattr(value, "tolist")


def is_container(value: object) -> bool:
    return isinstance(value, (list, tuple, deque, dict, *SETS)) or is_array(value)


def as_plain_data(value: Any, most: int, depth: int = 4) -> Any:
    """Numbers, strings and lists of at most `most` items."""
    if is_array(value):
        value = value.tolist()
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, (int, float)):
        return int(value) if abs(value) < 2**62 and value == int(value) else None
    if isinstance(value, str):
        return value[:10_000].encode(errors="replace").decode()
    if depth == 0 or isinstance(value, CODE):
        return None
    if isinstance(value, dict):
        if all(isinstance(key, int) and 0 <= key <= 65 for key in value):
            value = [dict.get(value, key) for key in range(max(value, default=-1) + 1)]
        elif all(isinstance(key, tuple) for key in value):
            value = [key for key, cell in value.items() if as_plain_data(cell, 0, 0) in (1, "Q", "q")]
        else:
            value = list(value.values())
    elif not isinstance(value, SEQUENCES + SETS):
        fields = list(getattr(value, "__dict__", {}).values())
        # An object of two numbers may be a queen's square.
        return fields if len(fields) == 2 and all(type(field) is int for field in fields) else None
    return [as_plain_data(item, most, depth - 1) for item in islice(value, most)]


def as_board(value: Any, size: int) -> list[Any] | None:
    """The value, cut to what a board of this size could need, unless it cannot be a board."""
    if isinstance(value, str):
        is_digits = len(value) <= size and all(digit in "0123456789" for digit in value)
        return [int(digit) for digit in value] if is_digits else None
    if not is_container(value):
        return None
    items = as_plain_data(value, size * size + 2, 2)
    if not isinstance(items, list):
        return None
    if any(isinstance(item, list) for item in items):
        return [row[: size + 2] if isinstance(row, list) else [] for row in items[: 2 * size]]
    return items


def board_in_object(value: object, size: int) -> list[Any] | None:
    """The list with an item for each line that this object is, or that is its only such field."""
    if is_container(value):
        candidates = [value]
    else:
        candidates = [] if isinstance(value, CODE) else list(getattr(value, "__dict__", {}).values())
    boards = [board for field in candidates if (board := as_board(field, size)) and len(board) == size]
    return boards[0] if len(boards) == 1 else None


def has_shared_rows(value: object) -> bool:
    return isinstance(value, list) and len(value) > 1 and isinstance(value[0], list) and value[0] is value[1]


def state_of(value: Any, depth: int = 6) -> object:
    """Something that is equal for equal states."""
    if is_array(value):
        value = value.tolist()
    if value is None or isinstance(value, (int, float, str, bytes, range)):
        return value
    if isinstance(value, type) and value.__module__ in ("__main__", "program"):
        value = {name: field for name, field in vars(value).items() if isinstance(field, (int, list, dict, set))}
    elif isinstance(value, CODE) or type(value).__module__ == "typing":
        return None
    if depth == 0:
        raise HiddenState
    if isinstance(value, dict):
        value = list(value.items())
    elif not isinstance(value, SEQUENCES + SETS):
        if type(value).__module__ not in ("__main__", "program") or not hasattr(value, "__dict__"):
            raise HiddenState
        value = list(vars(value).items())
    if len(value) > MOST_COMPARED_ITEMS:
        raise HiddenState
    return [state_of(item, depth - 1) for item in value]
