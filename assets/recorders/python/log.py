"""Writes the entries that `src/program/entry.rs` reads, one JSON object on each line."""

from __future__ import annotations

import json
import time
from typing import Callable

MOST_ENTRIES = 400_000
FLUSH_SECONDS = 0.1
ENCODER = json.JSONEncoder(separators=(",", ":"))


class Stop(BaseException):
    """Unwinds the user's program once its run has ended."""


class Log:
    """The entries of one run."""

    def __init__(self, send: Callable[[str], object]) -> None:
        self.send = send
        self.lines: list[str] = []
        self.flushed = time.monotonic()
        self.room = MOST_ENTRIES
        self.has_ended = False

    def write(self, kind: str, **fields: object) -> None:
        if not self.has_ended:
            self.lines.append(ENCODER.encode({kind: fields}) + "\n")
            self.flush_if_due()

    def note(self, kind: str, **fields: object) -> None:
        """Writes what a long run can do without: its answer is still judged."""
        if self.room > 0:
            self.room -= 1
            self.write(kind, **fields)
            if self.room == 0:
                self.write("full")

    def end(self, how: str, message: str = "", line: int = 0) -> None:
        self.write("end", how=how, message=message[:300].encode(errors="replace").decode(), line=line)
        self.has_ended = True
        self.flush()

    def stop(self, how: str, message: str = "", line: int = 0) -> Stop:
        self.end(how, message, line)
        return Stop()

    def flush_if_due(self) -> None:
        if time.monotonic() - self.flushed > FLUSH_SECONDS:
            self.flush()

    def flush(self) -> None:
        lines, self.lines = self.lines, []
        self.send("".join(lines))
        self.flushed = time.monotonic()
