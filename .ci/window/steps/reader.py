"""Reads a running Parlour through AT-SPI, as a screen reader does.

reader.py PID names           the role and name of everything
reader.py PID see PATTERN     waits for a name that matches, and prints it
reader.py PID place PATTERN   the same for something that is enabled, but prints its middle
"""

import re
import sys
import time
from collections.abc import Iterator
from typing import Any

import pyatspi
from gi.repository import GLib

PATIENCE_SECONDS = 60


def descendants(node: Any) -> Iterator[Any]:
    for child in node:
        if child is not None:
            yield child
            yield from descendants(child)


def nodes(pid: int) -> Iterator[Any]:
    for program in pyatspi.Registry.getDesktop(0):
        if program is not None and program.get_process_id() == pid:
            program.clearCache()
            yield from descendants(program)


def names(pid: int) -> str:
    return "\n".join(f"{node.getRoleName()}: {node.name}" for node in nodes(pid) if node.name)


def middle(node: Any) -> str:
    box = node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)
    return f"{box.x + box.width // 2} {box.y + box.height // 2}"


def look(pid: int, pattern: str, for_place: bool) -> str | None:
    """Takes the last match, since a dialog comes after what it covers."""
    matches = [node for node in nodes(pid) if re.fullmatch(pattern, node.name, re.DOTALL)]
    if not for_place:
        return str(matches[-1].name) if matches else None
    enabled = [node for node in matches if node.getState().contains(pyatspi.STATE_ENABLED)]
    controls = [node for node in enabled if node.getState().contains(pyatspi.STATE_FOCUSABLE)]
    return middle((controls or enabled)[-1]) if enabled else None


def wait_for(pid: int, pattern: str, for_place: bool) -> str:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        try:
            found = look(pid, pattern, for_place)
            # A place counts once it has stopped moving.
            if found and (not for_place or found == look(pid, pattern, for_place)):
                return found
        except GLib.Error:
            pass  # The tree changed while it was being read.
        time.sleep(0.1)
    sys.exit(f"window: nothing is called {pattern!r}. There is:\n{names(pid)}")


if __name__ == "__main__":
    # The client warns, each time it starts, that the program offers no cache of its tree.
    GLib.log_set_handler("dbind", GLib.LogLevelFlags.LEVEL_WARNING, lambda *_: None)
    match sys.argv[1:]:
        case [pid, "names"]:
            print(names(int(pid)))
        case [pid, "see" | "place" as wish, pattern]:
            print(wait_for(int(pid), pattern, wish == "place"))
        case _:
            sys.exit(__doc__)
