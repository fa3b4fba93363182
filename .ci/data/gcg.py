"""Round-trips other programs' Scrabble records, and holds what Parlour writes to their rules.

Each record is loaded and saved, and must lose nothing. Each English one
is also typed in afresh with no racks, whole and cut short, and saved. The rules are those that
Macondo, MAGPIE and Quackle set for a line; the programs themselves are not run.
"""

import csv
import json
import os
import re
import subprocess
import sys
import tempfile
from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path

TILES = Counter(
    dict(
        zip(
            "ABCDEFGHIJKLMNOPQRSTUVWXYZ?",
            [9, 2, 2, 4, 12, 2, 3, 2, 9, 1, 1, 4, 2, 6, 8, 2, 1, 6, 4, 6, 4, 2, 2, 1, 2, 1, 2],
            strict=True,
        )
    )
)
EVENT = re.compile(
    r">(?P<player>\S+):\s+(?:(?P<rack>[^\s(-]+)\s+)?"
    r"(?:(?P<place>\d+[A-Oa-o]|[A-Oa-o]\d+)\s+)?(?P<action>\S+)\s+"
    r"(?P<score>[+-]\d+)\s+(?P<total>-?\d+)\s*(?P<comment>.*)"
)
STAND_IN = "#note Parlour: the rack was not recorded."


@dataclass(frozen=True)
class Event:
    """A line that starts with `>`. The action of a play is its word."""

    player: str
    rack: str
    place: str
    action: str
    score: int
    total: int
    comment: str


def require(holds: object, otherwise: str) -> None:
    if not holds:
        sys.exit(f"gcg: {otherwise}")


def parse(text: str) -> list[Event | str]:
    """The events and the other lines of a record, but for its encoding and Parlour's setup."""
    items: list[Event | str] = []
    for line in map(str.strip, text.splitlines()):
        if found := EVENT.fullmatch(line):
            player, rack, place, action, score, total, comment = found.groups("")
            comment = " ".join(comment.split())
            items.append(
                Event(player, rack, place.upper(), action, int(score), int(total), comment)
            )
        elif line and not line.startswith(("#character-encoding", "#description Kept with")):
            require(not line.startswith(">"), f"not an event: {line}")
            items.append(line)
    return items


def events(text: str) -> list[Event]:
    return [item for item in parse(text) if isinstance(item, Event)]


def check_kept(name: str, original: str, saved: str) -> None:
    """Every line is there, in its place. A word may gain dots, and an event a rack."""
    before, after = parse(original), [item for item in parse(saved) if item != STAND_IN]
    require(len(before) == len(after), f"{name}: {len(before)} lines became {len(after)}")
    for old, new in zip(before, after, strict=True):
        if isinstance(old, Event) and isinstance(new, Event):
            is_same_word = new.place and re.fullmatch(new.action, old.action)
            action = old.action if is_same_word else new.action
            new = replace(new, action=action, rack=old.rack and new.rack)
        require(old == new, f"{name}: {old} became {new}")


def check_racks(name: str, text: str, are_recorded: bool) -> None:
    """Racks are possible and hold the tiles used. Parlour's own run out only as the game ends."""
    unseen, played, is_over = TILES.copy(), Counter[str](), False
    for event in events(text):
        used = Counter[str]()
        if event.place:
            used = Counter("?" if c.islower() else c for c in event.action if c != ".")
        elif event.action == "--":
            unseen, used, is_over = unseen + played, played, False
        elif event.action.startswith("-"):
            used = Counter(event.action[1:])
        elif event.action not in ("(challenge)", "(time)"):
            require(not is_over or Counter(event.action[1:-1]) == unseen, f"{name}: {event}")
            continue
        rack = Counter(event.rack)
        require(1 <= rack.total() <= 7 and used <= rack <= unseen, f"{name}: the rack of {event}")
        if event.place:
            require(are_recorded or not is_over, f"{name}: a rack ran out before {event}")
            is_over = rack == used and unseen.total() <= 14
            unseen, played = unseen - used, used


def typed(record: list[Event]) -> list[str]:
    """What players at the table would enter for a record's turns. A withdrawn play is a pass."""
    lines: list[str] = []
    for event in record:
        if event.place:
            lines.append(event.place + " " + re.sub("([a-z])", r"?\1", event.action))
        elif event.action == "--":
            lines[-1] = "pass"
        elif event.action.startswith("-"):
            lines.append("pass" if event.action == "-" else "exchange")
    return lines


class Parlour:
    """The program, with a data folder of its own."""

    def __init__(self, folder: Path) -> None:
        self.command = [os.environ["PARLOUR"], "--data-dir", str(folder / "data")]
        self.saved = folder / "saved.gcg"

    def run(self, *args: str, lines: str = "") -> subprocess.CompletedProcess[str]:
        command = [*self.command, *args]
        return subprocess.run(command, input=lines, capture_output=True, text=True, check=False)

    def save(self, *args: str, lines: list[str]) -> str:
        self.saved.unlink(missing_ok=True)
        entered = "".join(f"{line}\n" for line in [*lines, f":save {self.saved}"])
        ran = self.run("play", "scrabble", *args, lines=entered)
        require(self.saved.exists(), f"{args}: nothing was saved: {ran.stderr}")
        return self.saved.read_text()


def check_figures(parlour: Parlour, path: Path, text: str, is_english: bool) -> int:
    """Parlour's own scores and totals are the record's. Returns the number of plays."""
    ran = parlour.run("check", str(path), "--json")
    require(ran.returncode == (0 if is_english else 1), f"{path}: {ran.returncode} {ran.stderr}")
    require(is_english or "scores only" in ran.stderr, f"{path}: not said to be scores only")
    checked = json.loads(ran.stdout)
    last = {event.player: event.total for event in events(text)}
    totals = [last.get(player, 0) for player in re.findall(r"^#player\d (\S+)", text, re.MULTILINE)]
    scores = [event.score for event in events(text) if event.place]
    require([play["score"] for play in checked["plays"]] == scores, f"{path}: other scores")
    require([player["total"] for player in checked["players"]] == totals, f"{path}: other totals")
    return len(scores)


def main(folder: Path, scratch: Path) -> None:
    parlour, games, plays = Parlour(scratch), 0, 0
    with (folder / "SOURCES.tsv").open() as table:
        sources = list(csv.DictReader(table, delimiter="\t"))
    for source in sources:
        name, is_english = source["file"], source["standard_english"] == "yes"
        original = (folder / name).read_text(encoding=source["encoding"])
        count = check_figures(parlour, folder / name, original, is_english)
        saved = parlour.save("--load", str(folder / name), lines=[])
        check_kept(name, original, saved)
        check_figures(parlour, parlour.saved, saved, is_english)
        if is_english:
            check_racks(name, saved, are_recorded=True)
            games, plays = games + 1, plays + count
            lines = typed(events(saved))
            for length in (len(lines), len(lines) - 1):
                afresh = parlour.save("--player", "A", "--player", "B", lines=lines[:length])
                require(len(events(afresh)) == max(length, 0), f"{name}: a turn was refused")
                check_racks(f"{name}, typed in", afresh, are_recorded=False)
    require((games, plays) == (21, 459), f"{games} English games and {plays} plays, not 21 and 459")
    scores = json.loads(parlour.run("scores", "scrabble", "--json").stdout)
    require(all(row["player"].startswith("Target") for row in scores), "a record was ranked")
    print(f"gcg: {len(sources)} records lose nothing, and {plays} plays agree with their scores")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(sys.argv[1]), Path(temporary))
