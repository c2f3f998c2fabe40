"""What the scoring tools share: the lines of a corpus file, and the flags for working on them."""

import argparse
import json
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

import fpuzzles_bridge as fpb
from fpuzzles_bridge import formats
from tools import setters

FIRST_RECENT_YEAR = 2023
Entry = Mapping[str, Any]


def is_recent(entry: Entry) -> bool:
    return (entry.get("year") or 0) >= FIRST_RECENT_YEAR


GROUPS: dict[str, Callable[[Entry], bool]] = {
    "all": lambda _: True,
    "recent": is_recent,
    "recent and ordinary": lambda entry: is_recent(entry) and bool(entry.get("ordinary")),
    "layered": lambda entry: bool(entry.get("layered")),
}


class Line(NamedTuple):
    number: int
    entry: Entry

    @property
    def is_set_aside(self) -> bool:
        if "link" in self.entry:
            return setters.is_set_aside(self.entry.get("author") or "")
        return self.number % 3 == 0


def read_lines(path: Path) -> list[Line]:
    lines = enumerate(path.read_text(encoding="utf-8").split("\n"), 1)
    return [Line(number, json.loads(line)) for number, line in lines if line.strip()]


def unsolved(entry: Entry) -> fpb.Puzzle:
    """The puzzle, read with its stored solution removed."""
    return fpb.load(replace(formats.read(entry["link"], offline=True), solution=None))


def mapped(
    work: Callable[[Any], Any], items: Sequence[Any], jobs: int, chunk: int = 1
) -> list[Any]:
    if jobs == 1:
        return list(map(work, items))
    with ProcessPoolExecutor(jobs) as pool:
        return list(pool.map(work, items, chunksize=chunk))


def printable(text: str) -> str:
    return "".join(c if c.isprintable() else " " for c in text)


def file(name: str) -> Path:
    if not Path(name).is_file():
        raise argparse.ArgumentTypeError(f"there is no file {name}")
    return Path(name)


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def parser_for(description: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument(
        "--timeout", type=float, default=60, help="seconds for each job on a puzzle"
    )
    parser.add_argument("--jobs", type=positive, default=1, help="how many processes to use")
    return parser
