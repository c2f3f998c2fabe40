"""Measure hints on corpus files.

    python tools/score_hints.py solves ../shared/corpus/archive.jsonl --sample 200 --seed 1 --jobs 2
    python tools/score_hints.py read ../shared/corpus/archive.jsonl --sample 50 --seed 1
    python tools/score_hints.py difficulty ../shared/corpus/lists.jsonl ../shared/corpus/hard.jsonl

Each draws complete puzzles in a seeded order, with their stored solutions removed.

`solves` runs `solve --steps`, and compares each step with the recorded solution. At a random point
of each solve it times a hint for the digits alone, looks for digits in its level 1, and then
plants wrong digits. The exit status is 1 for a false step, a leak, a missed mistake or a crash.

`read` prints hints for a reader to judge, each from another puzzle: every second one for the digits
at a random placement, and the others for full pencil marks at a random step.

`difficulty` scores the puzzles of an easy file and of a hard one.

Puzzles of the setters who are set aside count in the totals, and are never listed or printed.
"""

import argparse
import json
import random
import re
import statistics
import sys
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

if not __package__:
    sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

import fpuzzles_bridge as fpb
from fpuzzles_bridge.cli.terminal.grids import print_grid
from fpuzzles_bridge.hints.advice import whole_solve
from fpuzzles_bridge.hints.deduction import Rank
from fpuzzles_bridge.hints.difficulty import difficulty_of
from tools.corpus import Line, file, mapped, parser_for, printable, read_lines, unsolved

Json = dict[str, Any]
Digits = dict[str, int]


def drawn(path: Path, seed: int) -> Iterator[Line]:
    """The lines whose puzzles are read in full, in a seeded order."""
    lines = read_lines(path)
    random.Random(seed).shuffle(lines)
    for line in lines:
        try:
            if unsolved(line.entry).complete:
                yield line
        except fpb.InputError:
            continue


def by_name(rows: Sequence[Sequence[int]]) -> Digits:
    return {f"r{r}c{c}": d for r, row in enumerate(rows, 1) for c, d in enumerate(row, 1)}


def as_rows(puzzle: fpb.Puzzle, cells: Json) -> list[list[Any]]:
    grid = puzzle.grid
    return [[cells.get(str(cell)) for cell in grid.row(r)] for r in range(1, grid.rows + 1)]


def digits_after(puzzle: fpb.Puzzle, steps: Sequence[Json]) -> Digits:
    givens = {str(given.cell): given.digit for given in puzzle.givens}
    return givens | {x["cell"]: x["digit"] for step in steps for x in step["placed"]}


def at_a_placement(puzzle: fpb.Puzzle, steps: Sequence[Json], chance: random.Random) -> Digits:
    """A solve that stopped short stands at its hardest point for all the rest."""
    empty = len(puzzle.grid.cells) - len(puzzle.givens)
    return digits_after(puzzle, [x for x in steps if x["placed"]][: chance.randrange(empty or 1)])


def is_false(step: Json, answer: Digits, layers: dict[str, list[str]]) -> bool:
    cells = (x for x in step["decided"] if x["layer"] in layers and len(x["cells"]) == 1)
    return (
        any(answer[x["cell"]] != x["digit"] for x in step["placed"])
        or any(answer[x["cell"]] == x["digit"] for x in step["removed"])
        or any((x["cells"][0] in layers[x["layer"]]) != x["value"] for x in cells)
    )


def leaks(hinted: Json) -> bool:
    """Whether a hint has a number that is no part of the name of a cell or a house."""
    said = [
        hinted[name] for name in ("where", "look_at", "because", "placed", "removed", "decided")
    ]
    houses = r"\b(?:rows?|columns?|box(?:es)?) \d+(?:(?:,| and) \d+)*"
    return bool(re.search(r"\d", re.sub(rf"r\d+c\d+|{houses}|\b2x2\b", "", json.dumps(said))))


class Walked(NamedTuple):
    seconds: float = 0
    is_finished: bool = False
    ranks: tuple[int, ...] = ()
    hint_seconds: float | None = None
    hint_steps: int = 0
    planted: int = 0
    faults: tuple[str, ...] = ()


def walk(line: Line, seed: int, timeout: float) -> Walked:
    try:
        return _walk(line, random.Random(f"{seed} {line.number}"), timeout)
    except Exception as error:
        return Walked(faults=(f"crash: {error!r}",))


def _walk(line: Line, chance: random.Random, timeout: float) -> Walked:
    start = time.perf_counter()
    puzzle = unsolved(line.entry)
    solved = fpb.solve(puzzle, steps=True, timeout=timeout, parallel=False)
    steps, seconds = solved.steps or [], time.perf_counter() - start
    is_full = len(digits_after(puzzle, steps)) == len(puzzle.grid.cells)
    walked = Walked(seconds, solved.verdict == "yes" and is_full, tuple(x["rank"] for x in steps))
    if solved.status != "unique":
        return walked
    answer = by_name(line.entry.get("solution") or solved.solution)
    # Terrain that nothing rests on is a matter of convention, which no step relies on.
    layers = solved.layers if solved.layers_unique else {}
    faults = ["false step" for step in steps if is_false(step, answer, layers)]
    digits = at_a_placement(puzzle, steps, chance)
    start = time.perf_counter()
    hinted = fpb.hint(unsolved(line.entry), as_rows(puzzle, digits), level=3, timeout=timeout)
    hint_seconds = time.perf_counter() - start
    faults += ["false step"] * is_false(hinted.to_json(), answer, layers)
    if hinted.status != "timeout":
        first = fpb.hint(puzzle, as_rows(puzzle, digits), timeout=timeout)
        faults += ["leak"] * leaks(first.to_json())
    cells = chance.sample(sorted(answer), chance.randint(1, 3))
    wrong = {c: chance.choice([d for d in puzzle.grid.digits if d != answer[c]]) for c in cells}
    found = fpb.hint(puzzle, as_rows(puzzle, digits | wrong), level=3, timeout=timeout)
    faults += ["missed mistake"] * ({x["cell"]: x["digit"] for x in found.removed} != wrong)
    return walked._replace(
        hint_seconds=hint_seconds,
        hint_steps=len(hinted.because.splitlines()),
        planted=len(wrong),
        faults=tuple(faults),
    )


def spread(numbers: Sequence[float]) -> str:
    ordered = sorted(numbers) or [0]
    ninth = ordered[len(ordered) * 9 // 10]
    return f"median {statistics.median(ordered):.3g}, 90% {ninth:.3g}, most {ordered[-1]:.3g}"


def solves(how: argparse.Namespace) -> int:
    lines = list(islice(drawn(how.files[0], how.seed), how.sample))
    walks: list[Walked] = mapped(partial(walk, seed=how.seed, timeout=how.timeout), lines, how.jobs)
    done = [each for each in walks if each.is_finished]
    hinted = [each for each in walks if each.hint_seconds is not None]
    ranks = Counter(rank for each in walks for rank in each.ranks)
    faults = Counter(fault.split(":")[0] for each in walks for fault in each.faults)
    print(f"{len(done)} of {len(walks)} puzzles reach the end in {how.timeout:g} s")
    print(f"  with no step of rank search: {sum(Rank.SEARCH not in x.ranks for x in done)}")
    print(f"  seconds: {spread([each.seconds for each in walks])}")
    print(f"  steps of a finished solve: {spread([len(each.ranks) for each in done])}")
    print(f"{ranks.total()} steps, {faults['false step']} false; {faults['crash']} crashes")
    print("  " + ", ".join(f"{rank.name.lower()} {ranks[rank]}" for rank in Rank))
    print(f"{len(hinted)} hints, {faults['leak']} with a digit at level 1")
    print(f"  seconds: {spread([each.hint_seconds or 0 for each in hinted])}")
    print(f"  steps: {spread([each.hint_steps for each in hinted])}")
    planted = sum(each.planted for each in walks)
    print(f"{planted} wrong digits planted; {faults['missed mistake']} grids not diagnosed exactly")
    for line, each in zip(lines, walks, strict=True):
        if each.faults or not (each.is_finished or line.is_set_aside):
            what = ", ".join(each.faults) or f"stops after {len(each.ranks)} steps"
            print(printable(f"line {line.number}: {what}"))
    return int(bool(faults))


def marks_after(puzzle: fpb.Puzzle, steps: Sequence[Json], digits: Digits) -> dict[str, list[int]]:
    """The digits that no step has ruled out, and no row, column or box holds."""
    grid = puzzle.grid
    gone = {(x["cell"], x["digit"]) for step in steps for x in step["removed"]}
    for house in grid.houses.values():
        gone |= {(str(a), digits.get(str(b))) for a in house for b in house}
    empty = (str(cell) for cell in grid.cells if str(cell) not in digits)
    return {cell: [digit for digit in grid.digits if (cell, digit) not in gone] for cell in empty}


def pictures_after(puzzle: fpb.Puzzle, steps: Sequence[Json]) -> dict[str, str]:
    marks: dict[str, dict[str, str]] = {}
    for fact in (x for step in steps for x in step["decided"]):
        if len(fact["cells"]) == 1 and isinstance(fact["value"], bool):
            marks.setdefault(fact["layer"], {})[fact["cells"][0]] = ".#"[fact["value"]]
    return {
        name: " ".join("".join(mark or "?" for mark in row) for row in as_rows(puzzle, cells))
        for name, cells in marks.items()
    }


def read(how: argparse.Namespace) -> int:
    lines = (line for line in drawn(how.files[0], how.seed) if not line.is_set_aside)
    for number, line in enumerate(islice(lines, how.sample), 1):
        puzzle, chance = unsolved(line.entry), random.Random(f"{how.seed} {line.number}")
        steps = fpb.solve(puzzle, steps=True, timeout=how.timeout, parallel=False).steps or []
        has_marks = number % 2 == 0
        before = steps[: chance.randrange(len(steps) or 1)] if has_marks else []
        digits = (
            digits_after(puzzle, before) if has_marks else at_a_placement(puzzle, steps, chance)
        )
        marks, layers = marks_after(puzzle, before, digits), pictures_after(puzzle, before)
        rows = as_rows(puzzle, digits | marks if has_marks else digits)
        hinted = fpb.hint(puzzle, rows, layers=layers, level=3, timeout=how.timeout)
        print(f"\n=== Hint {number} (line {line.number})")
        print(printable(f"Rules: {' '.join(puzzle.rules.split())}"))
        for rule in fpb.show(puzzle).constraints:
            values = {k: v for k, v in rule["values"].items() if v and k not in ("term", "exempt")}
            print(printable(f"  {rule['kind']} {' '.join(rule['cells'])} {values or ''}"))
        print("Digits and (pencil marks):" if has_marks else "Digits, and (what the houses leave):")
        gap = "/" if puzzle.grid.digits[-1] > 9 else ""
        texts = digits | {cell: f"({gap.join(map(str, left))})" for cell, left in marks.items()}
        print_grid(puzzle.grid, {fpb.Cell.parse(cell): str(text) for cell, text in texts.items()})
        for name, picture in layers.items():
            print(printable(f"The layer {name}, by rows (# in, . out, ? open): {picture}"))
        print(
            printable(f"Look at {hinted.where}." if hinted.where else f"No step: {hinted.status}")
        )
        print(*map(printable, hinted.because.splitlines()), sep="\n", flush=True)
    return 0


def rated(line: Line, timeout: float) -> tuple[float, bool] | None:
    """The score, and whether it is more than a lower bound. None where there is no rating."""
    if line.entry.get("status", "unique") != "unique":
        return None
    solve = whole_solve(unsolved(line.entry), timeout=timeout)
    is_rated = solve.on_track and solve.ending in ("solved", "timeout")
    return (difficulty_of(solve).score, solve.ending == "solved") if is_rated else None


def difficulty(how: argparse.Namespace) -> int:
    scores = []
    for path in how.files:
        lines = list(islice(drawn(path, how.seed), how.sample))
        found = [x for x in mapped(partial(rated, timeout=how.timeout), lines, how.jobs) if x]
        scores.append(sorted(score for score, _ in found))
        bounds = sum(not is_exact for _, is_exact in found)
        print(f"{path.name}: {len(found)} of {len(lines)} rated, {bounds} by a lower bound")
        print(f"  least {min(scores[-1], default=0):.3g}, {spread(scores[-1])}")
        print(f"  by rank: {sorted(Counter(map(int, scores[-1])).items())}")
    pairs = [easy < hard for easy in scores[0] for hard in scores[1]]
    print(f"the first is below the second in {sum(pairs)} of {len(pairs)} pairs")
    return 0


def main(arguments: list[str] | None = None) -> int:
    jobs = {"solves": solves, "read": read, "difficulty": difficulty}
    parser = parser_for("Measure hints on corpus files.")
    parser.add_argument("job", choices=jobs)
    parser.add_argument("files", nargs="+", type=file)
    parser.add_argument("--sample", type=int, help="how many puzzles of a file; all by default")
    parser.add_argument("--seed", type=int, default=1)
    how = parser.parse_args(arguments)
    if len(how.files) != 1 + (how.job == "difficulty"):
        parser.error("difficulty takes two files, and the others one")
    if (how.sample or 0) < 0:
        parser.error("--sample must be at least 0")
    return jobs[how.job](how)


if __name__ == "__main__":
    sys.exit(main())
