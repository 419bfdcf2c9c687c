"""What the rewritten program calls as it runs. The probes say what happened, and judge nothing."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Iterator
from time import monotonic
from types import FrameType
from typing import Any, TypeVar

from log import Log, Stop
from loops import FILE, Loop, Loops
from values import (
    SETS,
    as_board,
    as_plain_data,
    board_in_object,
    has_shared_rows,
    is_container,
)

MOST_KEPT = 5000
MOST_WATCH_EVENTS = 100_000

Value = TypeVar("Value")


def current_line() -> int:
    frame: FrameType | None = sys._getframe(1)
    while frame and frame.f_code.co_filename != FILE:
        frame = frame.f_back
    return frame.f_lineno if frame else 0


def is_call(frame: FrameType) -> bool:
    return frame.f_code.co_filename == FILE and not frame.f_code.co_name.startswith("<")


def call_depth() -> int:
    depth = 0
    frame: FrameType | None = sys._getframe(1)
    while frame:
        depth += is_call(frame)
        frame = frame.f_back
    return depth


def parameters(frame: FrameType) -> list[tuple[str, Any]]:
    code = frame.f_code
    variables = frame.f_locals
    names = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
    return [(name, variables.get(name)) for name in names if name != "self"]


def local_numbers(frame: FrameType | None) -> dict[str, int]:
    """The whole numbers of a call, but for its parameters: one may be the square that it is trying."""
    numbers: dict[str, int] = {}
    while frame and frame.f_code.co_filename == FILE and frame.f_code.co_name != "<module>":
        passed_in = frame.f_code.co_varnames[: frame.f_code.co_argcount] + frame.f_code.co_freevars
        for name, value in frame.f_locals.items():
            if type(value) is int and abs(value) < 2**62 and name not in passed_in:
                numbers.setdefault(name, value)
        frame = None if is_call(frame) else frame.f_back
    return numbers


class Probes:
    def __init__(self, log: Log, size: int) -> None:
        self.log = log
        self.size = size
        # Only a local search moves to a board by giving it another name, and it has no recursion.
        self.follows_rebinding = True
        self.loops = Loops(log)
        # The calls as the log has them. They are brought up to date only when something else is written.
        self.stack: list[FrameType] = []
        self.recursive: set[object] = set()
        # An object keeps its name when it is passed to a helper that calls it something else.
        self.names: dict[int, str] = {}
        self.objects: dict[str, Any] = {}
        self.written: dict[str, object] = {}
        self.kept: list[tuple[object, object]] = []
        self.watch_events_left = MOST_WATCH_EVENTS

    def loop(self, first_line: int, last_line: int, can_repeat: bool) -> Loop:
        return Loop(self.loops, first_line, last_line, can_repeat)

    def comprehension(self, place: int, first_line: int, last_line: int, items: Iterable[object]) -> Iterator[object]:
        loop = self.loop(first_line, last_line, can_repeat=False)
        self.loops.comprehensions[place] = loop
        return map(loop.turn_with, items)

    def enter(self, is_recursive: bool) -> None:
        if self.log.has_ended:
            raise Stop
        if monotonic() > self.loops.next_report:
            self.loops.report_long_loop()
        if self.log.events_left == 0:
            return
        frame = sys._getframe(1)
        if is_recursive:
            self.recursive.add(frame.f_code)
            self.follows_rebinding = False
            self.update_stack(frame)
            self.write_parameters(frame, self.calling_line(frame))
        else:
            for name, value in parameters(frame):
                if id(value) not in self.names and is_container(value):
                    self.write_value(frame, self.register(frame, name, value), self.calling_line(frame))

    def bound(self, name: str, value: object) -> None:
        if self.log.events_left == 0 or isinstance(value, (int, float, str)):
            return
        frame = sys._getframe(1)
        if is_container(value) and id(value) not in self.names:
            self.write_value(frame, self.register(frame, name, value), frame.f_lineno)
        elif self.follows_rebinding and (board := board_in_object(value, self.size)):
            self.update_stack(frame)
            self.log.write_if_room("rebind", name=f"{frame.f_code.co_name}:{name}", value=board, line=frame.f_lineno)

    def changed(self, name: str, value: object, index: object = None, clears_item: bool = False) -> None:
        if self.log.events_left > 0 and is_container(value):
            frame = sys._getframe(1)
            known = self.names.get(id(value)) or self.table_of(value) or self.register(frame, name, value)
            write = {"index": index, "clears_item": clears_item} if type(index) is int and 0 <= index < 256 else {}
            self.write_value(frame, known, frame.f_lineno, is_change=True, **write)

    def appended(self, value: object) -> None:
        item = value[-1] if isinstance(value, list) and value else None
        if self.log.events_left > 0 and len(self.kept) < MOST_KEPT and (is_container(item) or isinstance(item, str)):
            copy = as_plain_data(item, self.size + 1, 2)
            if isinstance(copy, (list, str)) and len(copy) >= self.size:
                self.kept.append((item, copy))
                self.log.write_if_room("keep", line=sys._getframe(1).f_lineno)

    def watch_value(self, node: int, value: Value) -> Value:
        if self.watch_events_left > 0:
            self.watch_events_left -= 1
            self.log.write("watch", node=node, depth=call_depth(), value=as_plain_data(value, 2, 1))
        return value

    def watch_test(self, node: int, value: Value) -> Value:
        self.watch_value(node, bool(value) if isinstance(value, (int, str, list, tuple, type(None))) else None)
        return value

    def watch_each(self, node: int, items: Iterable[Value]) -> Iterator[Value]:
        return (self.watch_value(node, item) for item in items)

    def finish(self) -> None:
        self.update_stack(None)
        altered = [
            index for index, (item, copy) in enumerate(self.kept) if as_plain_data(item, self.size + 1, 2) != copy
        ]
        self.log.write("altered", keeps=altered)

    def register(self, frame: FrameType, name: str, value: object) -> str:
        name = f"{frame.f_code.co_name}:{name}"
        if self.names.get(id(self.objects.get(name))) == name:
            del self.names[id(self.objects[name])]
        self.objects[name] = value
        self.names[id(value)] = name
        return name

    def table_of(self, row: object) -> str | None:
        tables = ((name, table) for name, table in self.objects.items() if isinstance(table, list))
        return next((name for name, table in tables if any(item is row for item in table[: self.size + 1])), None)

    def write_parameters(self, frame: FrameType, line: int) -> None:
        for name, value in parameters(frame):
            if is_container(value) or isinstance(value, str):
                self.write_value(None, self.register(frame, name, value), line)

    def write_value(self, frame: FrameType | None, name: str, line: int, **details: object) -> None:
        value = self.objects[name]
        board = as_board(value, self.size)
        if board is not None and (board != self.written.get(name) or "index" in details):
            if frame:
                self.update_stack(frame, name)
            self.written[name] = board
            shape = {"has_shared_rows": has_shared_rows(value), "is_set": isinstance(value, SETS)}
            numbers = local_numbers(frame)
            self.log.write_if_room("set", name=name, value=board, line=line, numbers=numbers, **shape, **details)

    def update_stack(self, top: FrameType | None, changing: str = "") -> None:
        """Writes the returns and the calls that lead from the log's stack to the real one."""
        if self.stack and self.stack[-1] is top:
            return
        known = {id(frame): depth for depth, frame in enumerate(self.stack, 1)}
        new: list[FrameType] = []
        while top and id(top) not in known:
            if is_call(top):
                new.append(top)
            top = top.f_back
        while len(self.stack) > known.get(id(top), 0):
            ended = self.stack.pop()
            self.log.write_if_room("return", line=ended.f_lineno or 0)
            if self.stack and ended.f_code in self.recursive:
                self.restore_parameters(self.stack[-1], changing)
        for frame in reversed(new):
            self.stack.append(frame)
            shown = (
                f"{name} = {value}" if type(value) in (int, bool) and abs(value) < 2**62 else name
                for name, value in parameters(frame)
            )
            self.log.write_if_room(
                "call",
                name=frame.f_code.co_name,
                arguments=", ".join(shown),
                numbers=local_numbers(frame.f_back),
                line=self.calling_line(frame),
            )

    def restore_parameters(self, frame: FrameType, changing: str) -> None:
        """A program that passes copies takes a queen back just by returning."""
        for name, value in parameters(frame):
            key = f"{frame.f_code.co_name}:{name}"
            if key != changing and key in self.objects and self.objects[key] is not value:
                self.write_value(None, self.register(frame, name, value), frame.f_lineno or 0)

    @staticmethod
    def calling_line(frame: FrameType) -> int:
        caller = frame.f_back
        return (caller if caller and caller.f_code.co_filename == FILE else frame).f_lineno or 0
