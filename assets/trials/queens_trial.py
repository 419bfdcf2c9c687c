"""Runs many edits of one program, one after another, as `src/judge/repair/trial.rs` describes them."""

from __future__ import annotations

import ast
import contextlib
import io
import json
import os
import sys
import time
import types
import warnings
from typing import Any

from queens_driver import call_in, remove_top_level_calls

MOST_PRINTED = 1 << 17
# An edit that recurses for ever is over sooner than it would be with Python's own limit.
MOST_CALLS = 200


class Stop(BaseException):
    """Unwinds an edit that has used up its ticks."""


class Ticks:
    def __init__(self, count: int) -> None:
        self.left = count

    def tick(self) -> None:
        self.left -= 1
        if self.left < 0:
            raise Stop


def execute(text: str, trial: dict[str, Any]) -> None:
    names: dict[str, object] = {"queens_tick": Ticks(trial["ticks"]).tick, "__file__": trial["program"]}
    if trial["call"]:
        tree = ast.parse(text)
        remove_top_level_calls(tree)
        call_in(compile(tree, "<program>", "exec", dont_inherit=True), trial["call"], trial["size"], names)
    else:
        module = sys.modules["__main__"] = types.ModuleType("__main__")
        vars(module).update(names)
        exec(compile(text, "<program>", "exec", dont_inherit=True), vars(module))  # noqa: S102 - what the user asked for


def run_edit(text: str, trial: dict[str, Any]) -> tuple[str, str]:
    """What it printed, and how it ended."""
    printed = io.BytesIO()
    output = sys.stdout = io.TextIOWrapper(printed, "utf-8", "replace")
    sys.stdin = io.TextIOWrapper(io.BytesIO(trial["input"].encode()), "utf-8")
    sys.argv = [trial["program"], *trial["arguments"]]
    sys.setrecursionlimit(MOST_CALLS)
    try:
        with contextlib.suppress(SystemExit):
            execute(text, trial)
        output.flush()
        return (
            (printed.getvalue().decode(errors="replace"), "finished")
            if printed.tell() < MOST_PRINTED
            else ("", "failed")
        )
    except Stop:
        return "", "stopped"
    except BaseException:  # noqa: BLE001 - any error rules the edit out
        return "", "failed"


def main() -> None:
    with open("queens_trial.json", encoding="utf-8") as file:
        trial = json.load(file)
    with open(trial["program"], encoding="utf-8") as file:
        lines = file.read().split("\n")
    results = sys.stdout
    sys.path[0] = os.path.dirname(os.path.abspath(trial["program"]))
    time.sleep = lambda _seconds: None
    warnings.simplefilter("ignore")
    for number, change in trial["changes"]:
        printed, how = run_edit("\n".join(lines[: change["start"]] + change["lines"] + lines[change["end"] :]), trial)
        results.write(f"{printed}\n\x1d{number} {how}\n")
        results.flush()


if __name__ == "__main__":
    main()
