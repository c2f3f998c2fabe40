"""Score the reading of corpus files.

    python tools/score.py ../shared/corpus/archive.jsonl ../shared/corpus/lists.jsonl

Each line of a file is a JSON object. One with a `link` is solved, with the link's stored solution
removed, and compared with its recorded `solution` and `status`. A published puzzle is unique
unless its `status` says otherwise. One with only `rules` counts as understood when every sentence
is.

A third is set aside for measuring: the puzzles of a fixed third of the setters, or every third
rule text. It gets figures of its own, and nothing of it is listed but a wrong result or a crash.

The exit status is 1 when any result is complete and wrong, or a crash.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

if not __package__:
    sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

import fpuzzles_bridge as fpb
from fpuzzles_bridge import variants  # noqa: F401  # it enters the wordings
from fpuzzles_bridge.rules.text import read_text
from tools.corpus import (
    GROUPS,
    Entry,
    Line,
    file,
    mapped,
    parser_for,
    printable,
    read_lines,
    unsolved,
)

PROVED, PARTIAL, WRONG = "complete and proved", "partial", "complete and wrong"
TIMEOUT, REFUSED, CRASHED = "complete, timed out", "not decoded", "crashed"
UNDERSTOOD, UNREAD = "every sentence understood", "some sentence unread"
FAULTS = (WRONG, CRASHED)


class Score(NamedTuple):
    outcome: str
    sentences: tuple[str, ...] = ()
    note: str = ""


Scored = list[tuple[Line, Score]]


def score(entry: Entry, timeout: float) -> Score:
    try:
        return score_puzzle(entry, timeout) if "link" in entry else score_text(entry)
    except fpb.InputError as error:
        return Score(REFUSED, note=error.message)
    except Exception as error:
        return Score(CRASHED, note=repr(error))


def score_puzzle(entry: Entry, timeout: float) -> Score:
    puzzle = unsolved(entry)
    if unread := puzzle.reading.unread if puzzle.reading else ():
        sentences = tuple(item.text for item in unread if item.kind == "sentence")
        return Score(PARTIAL, sentences, "; ".join(f"{u.text} ({u.reason})" for u in unread))
    solved = fpb.solve(puzzle, timeout=timeout, parallel=False)
    return Score(judge(solved.status, solved.solution, entry), note=solved.status)


def judge(status: str, solution: list[list[int]] | None, entry: Entry) -> str:
    """The outcome for a complete reading."""
    if status == "timeout":
        return TIMEOUT
    if status != entry.get("status", "unique"):
        return WRONG
    recorded = entry.get("solution")
    return WRONG if status == "unique" and recorded and solution != recorded else PROVED


def score_text(entry: Entry) -> Score:
    unread = tuple(said.text for said in read_text(entry["rules"]) if said.status == "unread")
    return Score(UNREAD if unread else UNDERSTOOD, unread)


def score_all(lines: Sequence[Line], timeout: float, jobs: int = 1) -> Scored:
    each, entries = partial(score, timeout=timeout), [line.entry for line in lines]
    return list(zip(lines, mapped(each, entries, jobs, chunk=16), strict=True))


def by_group(scored: Scored) -> dict[str, Counter[str]]:
    """How often each outcome occurs, in each group that has any lines."""
    counts = {
        name: Counter(result.outcome for line, result in scored if holds(line.entry))
        for name, holds in GROUPS.items()
    }
    return {name: outcomes for name, outcomes in counts.items() if outcomes}


def figures(title: str, scored: Scored) -> Iterator[str]:
    is_texts = not any("link" in line.entry for line, _ in scored)
    always = (UNDERSTOOD,) if is_texts else (PROVED, PARTIAL, WRONG)
    for group, counts in by_group(scored).items():
        yield title if group == "all" else f"{title}, {group}"
        for outcome in dict.fromkeys((*always, *counts)):
            count, total = counts[outcome], counts.total()
            yield f"  {outcome:30}{count:5} of {total}  {count / total:6.1%}"


def report(name: str, scored: Scored, how: argparse.Namespace) -> Iterator[str]:
    yield from figures(name, scored)
    held = [pair for pair in scored if pair[0].is_set_aside]
    rest = [pair for pair in scored if not pair[0].is_set_aside]
    if held and rest:
        yield from figures("in development", rest)
        yield from figures("held out", held)
    shown = scored if how.show_held_out else rest
    commonest = Counter(" ".join(text.split()) for _, s in shown for text in s.sentences)
    if commonest and how.top:
        yield "commonest unread sentences"
        yield from (f"  {count:4}  {text}" for text, count in commonest.most_common(how.top))
    for line, result in scored:
        is_shown = how.each and (how.show_held_out or not line.is_set_aside)
        if result.outcome in FAULTS or (is_shown and result.outcome not in (PROVED, UNDERSTOOD)):
            title = line.entry.get("title") or ""
            yield f"line {line.number} {title}: {result.outcome}: {result.note}"


def main(arguments: list[str] | None = None) -> int:
    parser = parser_for("Score the reading of corpus files.")
    parser.add_argument("files", nargs="+", type=file)
    parser.add_argument("--top", type=int, default=10, help="how many unread sentences to list")
    parser.add_argument("--each", action="store_true", help="list each line that falls short")
    parser.add_argument("--only", choices=("development", "held-out"), help="score just that part")
    parser.add_argument("--show-held-out", action="store_true", help="list the held-out part too")
    how = parser.parse_args(arguments)
    status = 0
    for path in how.files:
        lines = read_lines(path)
        if how.only:
            lines = [line for line in lines if line.is_set_aside == (how.only == "held-out")]
        scored = score_all(lines, how.timeout, how.jobs)
        print(*map(printable, report(path.name, scored, how)), sep="\n")
        status |= any(result.outcome in FAULTS for _, result in scored)
    return status


if __name__ == "__main__":
    sys.exit(main())
