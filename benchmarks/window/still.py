"""The frames drawn and the CPU used while nobody touches the window, with the music off."""

import sqlite3
import subprocess
import time
from contextlib import closing
from pathlib import Path

from desktop import opened

# Motion, passing messages and the sound device all stop within this.
SETTLE_SECONDS = 6
WATCH_SECONDS = 10

# Each screen, with the keys that lead to it from home and the house rules for Scrabble.
SCREENS = [
    ("Home", "", "{}"),
    ("Settings", "ctrl+comma", "{}"),
    ("Hangman", "2 e", "{}"),
    ("Wordle", "3 c r a n e Return", "{}"),
    ("Connect Four, menu", "4", "{}"),
    ("Connect Four, paused", "4 Return p", "{}"),
    ("Scrabble, in a text field", "5 Return N Return S Return 9 Return", "{}"),
    ("Timed Hangman, clock running", "1 e", "{}"),
    ("Connect Four, clock running", "4 Return 4", "{}"),
    ("Scrabble, clock running", "5 Return N Return S Return 9 Return", '{"clock_minutes":25}'),
]


def prepare(parlour: Path, data: Path, house_rules: str) -> None:
    scores: list[str | Path] = [parlour, "--data-dir", data, "scores", "wordle"]
    subprocess.run(scores, check=True, capture_output=True)
    settings = [("sound", '{"music":false}'), ("scrabble.rules", house_rules)]
    with closing(sqlite3.connect(data / "parlour.db")) as db, db:
        db.executemany("INSERT INTO settings VALUES (?, ?)", settings)


def measure(parlour: Path, scratch: Path) -> None:
    print(f"| Screen | Frames in {WATCH_SECONDS} s | CPU, ms |")
    print("|---|---|---|")
    for number, (screen, keys, house_rules) in enumerate(SCREENS):
        prepare(parlour, data := scratch / f"still-{number}", house_rules)
        with opened([parlour, "--data-dir", data]) as window:
            window.rest()
            for key in keys.split():
                window.press(key, pause=0)
                window.rest()
            time.sleep(SETTLE_SECONDS)
            before = window.cpu_seconds()
            frames = window.frames_in(WATCH_SECONDS)
            print(f"| {screen} | {frames} | {(window.cpu_seconds() - before) * 1e3:.1f} |")
