"""Runs a program at each size, and writes a log of what it does.

recorder.py PROGRAM FOLDER SIZES SECONDS [CALL]
"""

from __future__ import annotations

import ast
import builtins
import contextlib
import io
import linecache
import os
import random
import re
import sys
import threading
import time
import traceback
import types
from collections.abc import Iterator
from typing import Any, Callable

from log import Log, Stop
from probes import FILE, Probes
from rewriting import CHANCE, PROBES, add_probes, words
from starting import Start, prepare
from streams import Input, Output
from values import plain

MOST_BYTES = 2 << 30
MOST_FILE_BYTES = 16 << 20
# What an online judge imports for its users.
JUDGES_IMPORTS = (
    "from typing import *; from collections import *; from itertools import *; from functools import *;"
    "from copy import deepcopy; import collections, copy, functools, itertools, math"
)
PYTHON_2 = re.compile(r"Missing parentheses in call|name '(xrange|raw_input)'")

current: Log | None = None


def record(source: str, sizes: list[int], call: str | None, send: Callable[[str], object]) -> None:
    """If a size had to be changed, a last run as written shows whether the change is to blame for a fault."""
    linecache.cache[FILE] = (len(source), None, source.splitlines(keepends=True), FILE)
    written = None
    for size in sizes:
        start = run(source, size, call, Log(send))
        if start is None or start.is_fixed:
            return
        written = written or start.written
    if written:
        run(source, written, call, Log(send), is_check=True)


def run(source: str, size: int, call: str | None, log: Log, is_check: bool = False) -> Start | None:
    global current
    current = log
    try:
        tree = ast.parse(source, FILE)
        compile(tree, FILE, "exec", dont_inherit=True)
        start = prepare(tree, size, call)
    except (SyntaxError, ValueError) as error:
        log.write("start", size=size)
        message, line = str(getattr(error, "msg", error)), getattr(error, "lineno", 0) or 0
        if getattr(error, "filename", FILE) != FILE:
            log.end("unavailable", f"{call} is not a call that Python can read")
        elif PYTHON_2.search(message):
            log.end("unavailable", "it is written for Python 2", line)
        else:
            log.end("syntax", message, line)
        return None
    if start is None:
        log.write("start", size=size)
        log.end("no-entry")
        return None
    size = start.written if start.is_fixed and start.written else size
    log.write(
        "start",
        size=size,
        how=start.how,
        is_changed=start.written is not None and not start.is_fixed,
        is_guess=start.is_guess or start.is_fixed and not call,
        is_called=bool(start.call) and not call,
        is_check=is_check,
        has_chance=bool(words(tree) & CHANCE),
    )
    log.flush()
    add_probes(tree)
    execute(ast.fix_missing_locations(tree), start, Probes(log, size))
    return start


def execute(tree: ast.Module, start: Start, probes: Probes) -> None:
    log, module = probes.log, types.ModuleType("program" if start.call else "__main__")
    scope: dict[str, Any] = vars(module)
    scope.update({PROBES: probes, "__file__": "program.py"})
    if start.call or "Solution" in words(tree):
        known = dict(vars(builtins))
        exec(JUDGES_IMPORTS, known)  # noqa: S102 - fixed text
        scope["__builtins__"] = known
    try:
        with surroundings(start, log, module), contextlib.suppress(SystemExit):
            exec(compile(tree, FILE, "exec", dont_inherit=True), scope)  # noqa: S102 - what the user asked for
            if start.call:
                make_call(start.call, {**scope, "n": probes.size, "N": probes.size}, log)
        probes.finish()
        log.end("finished")
    except Stop:
        pass
    except BaseException as error:  # noqa: BLE001 - whatever the program raises is its result
        end_with(error, log)


def make_call(call: str, scope: dict[str, Any], log: Log) -> None:
    """A method that returns nothing may have left its solutions in a list of its object."""
    method = re.fullmatch(r"(\w+\(\w*\))(\.\w+\(\w*\))", call)
    owner = eval(method[1], scope) if method else None
    value = eval(f"_owner{method[2]}" if method else call, {**scope, "_owner": owner})
    value = list(value) if isinstance(value, Iterator) else value
    log.write("result", value=plain(value, 100_000))
    for name, kept in getattr(owner, "__dict__", {}).items():
        for item in kept[:1000] if value is None and isinstance(kept, list) else []:
            log.write("keep", name=f"left in {name}", value=plain(item, 100), line=0)


def end_with(error: BaseException, log: Log) -> None:
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename == FILE]
    line, code = (frames[-1].lineno or 0, frames[-1].line or "") if frames else (0, "")
    message = f"{type(error).__name__}: {error}".rstrip(": ")
    if isinstance(error, RecursionError):
        lines = [frame.lineno or 0 for frame in frames[-50:]]
        log.end("recurses", line=max(lines, key=lines.count, default=0))
    elif isinstance(error, MemoryError):
        log.end("memory", line=line)
    elif PYTHON_2.search(message):
        log.end("unavailable", "it is written for Python 2", line)
    elif re.search(r"\b(input\(|argv|stdin)", code) and isinstance(error, (ValueError, IndexError)):
        log.end("input", line=line)
    elif not frames or isinstance(error, (ImportError, OSError)) or type(error).__name__ in ("TclError", "error"):
        log.end("unavailable", message, line)
    else:
        log.end("error", message, line)


@contextlib.contextmanager
def surroundings(start: Start, log: Log, module: types.ModuleType) -> Iterator[None]:
    typed = Input(log, start.typed)
    output = io.TextIOWrapper(Output(log), "utf-8", "replace", line_buffering=True)  # type: ignore[type-var]
    replacements: list[tuple[object, str, object]] = [
        (sys, "stdout", output),
        (sys, "stderr", io.StringIO()),
        (sys, "stdin", typed),
        (sys, "argv", ["program.py", *start.arguments]),
        (builtins, "input", typed.ask),
        (time, "sleep", lambda _seconds: None),
    ]
    before = [(owner, name, getattr(owner, name)) for owner, name, _ in replacements]
    for owner, name, value in replacements:
        setattr(owner, name, value)
    vars(module).setdefault("input", typed.ask)
    sys.modules[module.__name__] = module
    random.seed(0)
    try:
        yield
    finally:
        with contextlib.suppress(Stop, ValueError):
            output.flush()
        for owner, name, value in before:
            setattr(owner, name, value)


def limit_resources() -> None:
    if sys.platform != "win32":
        import resource

        for kind, most in ((resource.RLIMIT_DATA, MOST_BYTES), (resource.RLIMIT_FSIZE, MOST_FILE_BYTES)):
            with contextlib.suppress(ValueError, OSError):
                resource.setrlimit(kind, (most, most))


def watch(seconds: float, parent: int) -> None:
    """Ends a run that is out of time with its log whole, and the process if `queens` itself has gone."""

    def await_parent() -> None:
        os.read(parent, 1)
        if sys.platform != "win32":
            os.killpg(0, 9)
        os._exit(1)

    threading.Thread(target=await_parent, daemon=True).start()
    log, began = current, time.monotonic()
    while log is not current or time.monotonic() - began < seconds:
        log, began = (log, began) if log is current else (current, time.monotonic())
        threading.Event().wait(0.05)
    if log:
        log.end("time")
    os._exit(0)


def main() -> None:
    if sys.hexversion < 0x03090000:
        sys.exit("this python3 is older than 3.9")
    program, folder, sizes, seconds, *call = sys.argv[1:]
    with open(program, encoding="utf-8") as file:
        source = file.read()
    # The log and the line to `queens` move out of the program's way.
    parent, out = os.dup(0), os.fdopen(os.dup(1), "w", encoding="ascii")
    for stream in (0, 1):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)

    def send(text: str) -> None:
        out.write(text)
        out.flush()

    sys.path.append(folder)
    limit_resources()
    threading.Thread(target=watch, args=(float(seconds), parent), daemon=True).start()
    record(source, [int(size) for size in sizes.split(",")], call[0] if call else None, send)
    os._exit(0)


if __name__ == "__main__":
    main()
