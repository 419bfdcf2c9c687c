"""Reads the real window over AT-SPI, as a screen reader does, and works it that way.

Usage: xvfb-run dbus-run-session python3 screen_reader.py PATH_TO_QUEENS
"""

import subprocess
import sys
import time

subprocess.run(
    ["dbus-send", "--session", "--print-reply=literal", "--dest=org.a11y.Bus", "/org/a11y/bus"]
    + ["org.freedesktop.DBus.Properties.Set", "string:org.a11y.Status", "string:ScreenReaderEnabled", "variant:boolean:true"],
    check=True,
)

# These connect to the bus as they are imported.
import pyatspi
from gi.repository import GLib

announced = []


def wait_for(what, probe):
    deadline = time.monotonic() + 60
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            if found := probe():
                return found
        except GLib.Error:
            pass  # A node went while it was being read.
        time.sleep(0.2)
    raise AssertionError(f"gave up waiting for {what}; announced: {announced}")


def nodes(node):
    yield node
    for child in filter(None, node):
        yield from nodes(child)


def find(role, name):
    def is_it(node):
        return node.getRoleName() in role.split("|") and node.name.startswith(name)

    return wait_for(f"the {role} {name}", lambda: next(filter(is_it, nodes(pyatspi.Registry.getDesktop(0))), None))


def press(role, name):
    node = find(role, name)
    time.sleep(2)  # The app comes to rest, and the request has to wake it.
    assert node.queryAction().doAction(0)


def hear(start):
    wait_for(f"“{start}”", lambda: any(text.startswith(start) for text in announced))


pyatspi.Registry.registerEventListener(lambda event: announced.append(event.any_data), "object:announcement")
app = subprocess.Popen([sys.argv[1], "-n", "4", "--step", "1", "--panels", "code,stack"], stdout=subprocess.DEVNULL)
try:
    assert find("table", "Board").childCount == 4
    find("table cell", "(1, 1): attacked from (0, 0)")
    find("label", "Current line ")
    assert find("slider", "Timeline").queryValue().currentValue == 1
    press("push button|button", "Step forward")
    find("table cell", "(0, 1): attacked from (0, 0), rejected")
    hear("(0, 1) is attacked along a column")

    press("toggle button", "Edit")
    for square in ["(1, 0)", "(3, 1)", "(0, 2)", "(2, 3)"]:
        press("table cell", f"{square}: free")
    hear("Solved!")
    print(f"read and worked over AT-SPI, with {len(announced)} announcements")
finally:
    app.kill()
