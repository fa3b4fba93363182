"""Fails if folders of the given source trees import each other in a circle.

Within each folder, its subfolders are compared with one another. At the top of a crate its files
count too, but for lib.rs.
"""

import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

Module = tuple[str, ...]


def module_of(file: Path) -> Module:
    parts = file.with_suffix("").parts
    return parts[:-1] if parts[-1] in ("mod", "lib") else parts


def imported_by(module: Module, source: str) -> Iterator[Module]:
    """The paths that start with `crate` or `super`, as far as one name inside any braces."""
    code = re.sub(r"//.*", "", source.split("\nmod tests {")[0])
    for path, listed in re.findall(r"\b((?:crate|super)(?:::\w+)*)(?:::\{([^;]*)\};)?", code):
        target = module
        for name in path.split("::"):
            target = {"crate": (), "super": target[:-1]}.get(name, (*target, name))
        yield target
        yield from ((*target, name) for name in re.findall(r"(?:^|,)\s*(\w+)", listed))


def check(root: Path) -> None:
    def counts(module: Module) -> bool:
        path = root.joinpath(*module)
        return path.is_dir() or (len(module) == 1 and path.with_suffix(".rs").is_file())

    needs: defaultdict[Module, set[Module]] = defaultdict(set)
    for file in root.rglob("*.rs"):
        module = module_of(file.relative_to(root))
        for target in imported_by(module, file.read_text(encoding="utf-8")):
            for depth, (ours, theirs) in enumerate(zip(module, target, strict=False), 1):
                if ours != theirs:
                    if counts(module[:depth]) and counts(target[:depth]):
                        needs[module[:depth]].add(target[:depth])
                    break
    try:
        TopologicalSorter(needs).prepare()
    except CycleError as error:
        circle = " <- ".join("::".join(module) for module in error.args[1])
        sys.exit(f"{root}: these import each other in a circle: {circle}")


if __name__ == "__main__":
    for argument in sys.argv[1:]:
        check(Path(argument))
