"""A program's window, watched from outside through the X server and /proc."""

import os
import select
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from Xlib import X, display
from Xlib.ext import damage

PATIENCE_SECONDS = 60
# A window that is only cleared has one colour. Any line of text has more than this.
DRAWN_COLOURS = 8
SAMPLED_ROWS = 16
QUIET_LOOKS = 10
HOME_BUTTON = ["55", "26"]


@dataclass(frozen=True)
class Memory:
    """In MiB. Other programs that map the same libraries lower `pss`, but never `heap`."""

    pss: float
    heap: float


class Window:
    """The window of a program that has just been started. Making one waits for its first frame."""

    def __init__(self, server: Any, process: subprocess.Popen[bytes], started: float) -> None:
        self.server, self.process = server, process
        self.window = self._mapped()
        self.window.damage_create(damage.DamageReportRawRectangles)
        seen = time.perf_counter()
        while not self._is_drawn():
            self._next_event()
            self._drain()
            seen = time.perf_counter()
        self.launch_seconds = seen - started

    def _has_event(self, seconds: float) -> bool:
        return bool(
            self.server.pending_events() or select.select([self.server], [], [], seconds)[0]
        )

    def _next_event(self) -> Any:
        if not self._has_event(PATIENCE_SECONDS):
            raise TimeoutError(f"{self.process.args!r} drew nothing")
        return self.server.next_event()

    def _drain(self) -> None:
        while self.server.pending_events():
            self.server.next_event()

    def _mapped(self) -> Any:
        """The window manager's frame is mapped with the program's window inside it."""
        while True:
            event = self._next_event()
            if event.type == X.MapNotify:
                for child in event.window.query_tree().children:
                    if child.get_wm_class():
                        return child

    def _is_drawn(self) -> bool:
        size = self.window.get_geometry()
        colours: set[int] = set()
        for y in range(SAMPLED_ROWS, size.height, size.height // SAMPLED_ROWS):
            row = self.window.get_image(0, y, size.width, 1, X.ZPixmap, 0xFFFFFF)
            colours.update(memoryview(row.data).cast("I"))
            if len(colours) > DRAWN_COLOURS:
                return True
        return False

    def frames_in(self, seconds: float) -> int:
        """Counts frames by their top left corner, since one may arrive in several strips."""
        self._drain()
        frames, end = 0, time.monotonic() + seconds
        while (left := end - time.monotonic()) > 0:
            if self._has_event(left):
                area = getattr(self.server.next_event(), "area", None)
                frames += area is not None and (area.x, area.y) == (0, 0)
        return frames

    def rest(self) -> None:
        """Waits until no thread has wanted a core for a while, however busy the machine is."""
        quiet, deadline = 0, time.monotonic() + PATIENCE_SECONDS
        while quiet < QUIET_LOOKS:
            if time.monotonic() > deadline:
                raise TimeoutError(f"{self.process.args!r} never came to rest")
            time.sleep(0.05)
            states = (stat.rpartition(")")[2].split()[0] for stat in self._of_threads("stat"))
            quiet = 0 if "R" in states else quiet + 1

    def _of_threads(self, file: str) -> Iterator[str]:
        for thread in Path(f"/proc/{self.process.pid}/task").iterdir():
            with suppress(FileNotFoundError, ProcessLookupError):
                yield (thread / file).read_text()

    def press(self, keys: str, pause: float) -> None:
        """Presses keys, named as xdotool names them, with a pause after each. HOME is a click."""
        click = ["mousemove", "--window", str(self.window.id), *HOME_BUTTON, "click", "1"]
        for key in keys.split():
            subprocess.run(["xdotool", *(click if key == "HOME" else ["key", key])], check=True)
            time.sleep(pause)
            self._drain()

    def memory(self) -> Memory:
        lines = Path(f"/proc/{self.process.pid}/smaps_rollup").read_text().splitlines()[1:]
        mib = {name: int(kib) / 1024 for name, kib, _ in map(str.split, lines)}
        return Memory(pss=mib["Pss:"], heap=mib["Anonymous:"])

    def cpu_seconds(self) -> float:
        """Of every thread that is still running."""
        return sum(int(stat.split()[0]) for stat in self._of_threads("schedstat")) / 1e9


@contextmanager
def opened(command: Sequence[str | Path]) -> Iterator[Window]:
    """Starts a program, waits for its first frame, and kills it afterwards."""
    server = display.Display()
    server.damage_query_version()
    root = server.screen().root
    root.change_attributes(event_mask=X.SubstructureNotifyMask)
    root.warp_pointer(0, 0)
    server.sync()
    started = time.perf_counter()
    process = subprocess.Popen(command, stderr=subprocess.DEVNULL)
    try:
        yield Window(server, process, started)
    finally:
        process.kill()
        process.wait()
        server.close()


def load() -> str:
    return f"load {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores"
