"""Score `--guess` on the lines of a corpus file that store a solution.

    python tools/score_guesses.py ../shared/corpus/archive.jsonl --recent --only held-out

A puzzle counts when it is read completely or its guesses are confirmed. `--sample` lists guesses
of the development part, each beside its item. With `--decoys`, the stored solution of each partial
puzzle is replaced by other grids that keep the rules understood, and none should be confirmed; the
exit status is then 1 if one is.
"""

import argparse
import random
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import NamedTuple

from msgspec.structs import replace

if not __package__:
    sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

import fpuzzles_bridge as fpb
from fpuzzles_bridge import formats
from fpuzzles_bridge.logic import checking
from fpuzzles_bridge.model.filling import Filling, Rows
from tools.corpus import (
    GROUPS,
    Entry,
    Line,
    file,
    is_recent,
    mapped,
    parser_for,
    printable,
    read_lines,
)

DECOY_SECONDS = 5


class Score(NamedTuple):
    is_read: bool
    is_confirmed: bool = False
    seconds: float = 0
    guesses: tuple[tuple[str, str], ...] = ()
    decoys: int = 0
    fooled: tuple[str, ...] = ()


def score(entry: Entry, timeout: float, with_decoys: bool) -> Score:
    raw = formats.read(entry["link"], offline=True)
    read = fpb.show(raw)
    if read.complete:
        return Score(is_read=True)
    start = perf_counter()
    shown = fpb.show(raw, guess=True, timeout=timeout)
    texts = {item["id"]: item["text"] for item in (*read.sentences, *read.unread)}
    guesses = tuple((texts.get(each["id"], ""), each["rule"]) for each in shown.guessed)
    found = Score(False, shown.complete, perf_counter() - start, guesses)
    if not (with_decoys and shown.complete):
        return found
    others = set(decoys(raw, read.puzzle, shown.puzzle)) - {raw.solution}
    tried = (fpb.show(replace(raw, solution=rows), guess=True, timeout=timeout) for rows in others)
    return found._replace(
        decoys=len(others), fooled=tuple(each.script or "" for each in tried if each.complete)
    )


def decoys(raw: fpb.Puzzle, read: fpb.Puzzle, guessed: fpb.Puzzle) -> Iterator[Rows]:
    """The mirrored digits, a solution of the rules understood, and one of all guesses but one."""
    mirror = read.grid.digits[0] + read.grid.digits[-1]
    mirrored = tuple(tuple(d if d is None else mirror - d for d in row) for row in raw.solution)
    if not checking.violations(read, Filling.of_rows(mirrored)):
        yield mirrored
    last = max((clue.line for clue in guessed.clues), default=0)
    nearly = replace(guessed, clues=tuple(c for c in guessed.clues if not last or c.line != last))
    for puzzle in (read, nearly):
        with suppress(TimeoutError, fpb.InputError):
            found = islice(fpb.solutions(puzzle, partial=True, timeout=DECOY_SECONDS), 2)
            rows = (tuple(map(tuple, solution.rows)) for solution in found)
            yield from islice((each for each in rows if each != raw.solution), 1)


def report(scored: list[tuple[Line, Score]], how: argparse.Namespace) -> Iterator[str]:
    for part, is_held in (("in development", False), ("held out", True)):
        for group, holds in GROUPS.items():
            some = [s for line, s in scored if line.is_set_aside == is_held and holds(line.entry)]
            read = sum(each.is_read for each in some)
            both = read + sum(each.is_confirmed for each in some)
            if some:
                share = f"{both} of {len(some)} ({both / len(some):.1%})"
                yield f"{part}, {group}: {share}, of which {read} need no guess"
    if times := [each.seconds for _, each in scored if not each.is_read]:
        yield f"seconds for a partial puzzle: median {median(times):.1f}, most {max(times):.0f}"
    if how.decoys:
        fooled = [(line, script) for line, each in scored for script in each.fooled]
        yield f"decoys confirmed: {len(fooled)} of {sum(each.decoys for _, each in scored)}"
        for line, script in fooled:
            yield "  a held-out line" if line.is_set_aside else f"  line {line.number}: {script}"
    guesses = [
        f"line {line.number}: {text} => {rule}"
        for line, each in scored
        if each.is_confirmed and not line.is_set_aside
        for text, rule in each.guesses
    ]
    yield from random.Random(how.seed).sample(guesses, min(how.sample, len(guesses)))


def main(arguments: list[str] | None = None) -> int:
    parser = parser_for("Score --guess on a corpus file.")
    parser.add_argument("file", type=file)
    parser.add_argument("--only", choices=("development", "held-out"), help="score just that part")
    parser.add_argument("--recent", action="store_true", help="score just the recent puzzles")
    parser.add_argument("--decoys", action="store_true", help="try other stored solutions too")
    parser.add_argument("--sample", type=int, default=0, help="how many guesses to list")
    parser.add_argument("--most", type=int, help="score just so many lines, drawn at random")
    parser.add_argument("--seed", type=int, default=1, help="of those draws")
    how = parser.parse_args(arguments)
    lines = [
        line
        for line in read_lines(how.file)
        if line.entry.get("solution") and (is_recent(line.entry) or not how.recent)
        if how.only in (None, "held-out" if line.is_set_aside else "development")
    ]
    if how.most is not None and how.most < len(lines):
        lines = random.Random(how.seed).sample(lines, how.most)
    each = partial(score, timeout=how.timeout, with_decoys=how.decoys)
    scored = list(zip(lines, mapped(each, [line.entry for line in lines], how.jobs), strict=True))
    print(*map(printable, report(scored, how)), sep="\n")
    return int(any(each.fooled for _, each in scored))


if __name__ == "__main__":
    sys.exit(main())
