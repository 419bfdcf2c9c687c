"""The program's standard input and output."""

from __future__ import annotations

import io
from collections.abc import Iterator

from log import Log, Stop
from probes import current_line

MOST_PRINTED = 1 << 20


class Output(io.RawIOBase):
    def __init__(self, log: Log) -> None:
        self.log = log
        self.room = MOST_PRINTED

    def writable(self) -> bool:
        return True

    def write(self, data: object) -> int:
        if self.log.has_ended:
            raise Stop
        written = bytes(data) if isinstance(data, (bytes, bytearray, memoryview)) else b""
        self.log.write("print", text=written[: self.room].decode(errors="replace"), line=current_line())
        self.room -= len(written)
        if self.room < 0:
            raise self.log.stop("flood", line=current_line())
        return len(written)


class Input:
    """Gives the size. A program that asks for more would wait for ever, so its run ends there."""

    def __init__(self, log: Log, lines: list[str]) -> None:
        self.log = log
        self.lines = lines
        self.buffer = self

    def ask(self, _prompt: object = "") -> str:
        if not self.lines:
            raise self.log.stop("input", line=current_line())
        return self.lines.pop(0)

    def readline(self) -> str:
        return self.ask() + "\n"

    def readlines(self) -> list[str]:
        return [self.readline() for _ in range(len(self.lines))]

    def read(self) -> str:
        return "".join(self.readlines())

    def __iter__(self) -> Iterator[str]:
        return iter(self.readlines())

    def isatty(self) -> bool:
        return False
