"""Whether proposed rules have one solution, which is the stored one.

Nothing that is said here holds a digit of the stored solution, so it may be passed on.
"""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from msgspec.structs import replace

from fpuzzles_bridge.api.searching import Searcher
from fpuzzles_bridge.api.second_opinion import stored_answer
from fpuzzles_bridge.api.stored import differences
from fpuzzles_bridge.logic import checking
from fpuzzles_bridge.model.filling import Filling
from fpuzzles_bridge.model.geometry import names
from fpuzzles_bridge.model.puzzle import Clue, Given, Proposal, Puzzle, Reading, Unread
from fpuzzles_bridge.rules.understanding import Study

PROOF_SECONDS = 60.0
"""For each search, where the user sets no time limit."""
_CLASH_SECONDS = 10.0
_MOST_NAMED = 12
_MOST_RULES = 5
_RULES = {"guess": "the guessed rules", "ask": "the rules that the command wrote"}


@dataclass(frozen=True)
class Case:
    """A puzzle as it is read so far, with the flags for that. `read` reads it with a script."""

    puzzle: Puzzle
    read: Callable[[Puzzle, str], Puzzle]
    ignore: Collection[str]
    options: Mapping[str, str]
    clock: Searcher

    @cached_property
    def stored(self) -> Filling | None:
        return stored_answer(self.puzzle).filling

    @cached_property
    def study(self) -> Study:
        from fpuzzles_bridge.script.reading import study_as_read

        return study_as_read(self.puzzle, self.ignore, self.options)

    def with_script(self, script: str) -> Puzzle:
        """The script is run with no stored solution, so it can neither probe nor replace that."""
        read = self.read(replace(self.puzzle, solution=None), script)
        return replace(read, solution=self.puzzle.solution)

    def searcher(self, seconds: float | None = None) -> Searcher:
        """One that keeps within the user's time limit, and within `seconds`."""
        limits = [each for each in (self.clock.left, seconds) if each is not None]
        return Searcher(min(limits, default=PROOF_SECONDS), parallel=self.clock.parallel)

    def two_solutions(
        self, puzzle: Puzzle, known: Filling | None, seconds: float | None = None
    ) -> tuple[list[Filling], bool]:
        """Up to two, of which a `known` one is the first; and whether time ran out."""
        first = [known] if known else []
        outcome = self.searcher(seconds).search(puzzle, 2 - len(first), unlike=first)
        return [*first, *outcome.solutions], outcome.timed_out

    def is_late(self) -> bool:
        return self.clock.left == 0


class Finding(NamedTuple):
    """What is so of the rules. `detail` is for whoever is to mend them."""

    outcome: Literal["confirmed", "unchecked", "unread", "broken", "none", "several", "timeout"]
    summary: str
    detail: str = ""


_TIMEOUT = Finding(
    "timeout",
    "were not solved in time",
    "State them in a simpler way, with kinds where there are some.",
)


def examine(case: Case, puzzle: Puzzle) -> Finding:
    stored = case.stored
    if left := left_unread(puzzle):
        listed = "".join(f"\n- {item.id}: {item.text[:200]}" for item in left[: 2 * _MOST_NAMED])
        return Finding("unread", "leave something unread", f"Still unread:{listed}")
    if stored and (breach := _breach(case, puzzle, stored)):
        return breach
    is_whole = stored is not None and len(stored.digits) == len(puzzle.grid.cells)
    found, timed_out = case.two_solutions(puzzle, stored if is_whole else None)
    if found[1:]:
        open_ = differences(found[0], found[1])
        some = f"{len(open_)} cells, such as {names(open_[:_MOST_NAMED])}"
        detail = f"Two of them differ in {some}. A rule is missing or too weak."
        return Finding("several", "have several solutions", detail)
    if timed_out:
        return _TIMEOUT
    if not found:
        return Finding("none", "have no solution", _clash(case, puzzle, None))
    if not is_whole:
        return Finding("unchecked", "have one solution, and no whole stored one can confirm it")
    return Finding("confirmed", "have one solution, which is the stored one")


def left_unread(puzzle: Puzzle) -> list[Unread]:
    return [item for item in puzzle.unread if item.kind != "conflict"]


def _breach(case: Case, puzzle: Puzzle, stored: Filling) -> Finding | None:
    """None only where the stored solution is proved to keep the rules."""
    givens = Filling(puzzle.given_digits)
    if differences(stored, givens) or checking.violations(Puzzle(puzzle.grid), stored):
        detail = "It does not fit the grid's digits, houses or givens; see regrid."
    elif broken := set(checking.broken_by(stored, puzzle.constraints, puzzle)):
        detail = f"It breaks {_sources(c for c in puzzle.clues if c.constraint in broken)}."
    elif not any(rule.plans for rule in puzzle.constraints):
        return None
    else:
        outcome = case.searcher().search(puzzle, 1, fixed=stored)
        if outcome.solutions:
            return None
        if outcome.timed_out:
            return _TIMEOUT
        detail = f"No layers fit it. {_clash(case, puzzle, stored)}"
    return Finding("broken", "rule out the stored solution", detail)


def _clash(case: Case, puzzle: Puzzle, stored: Filling | None) -> str:
    """The rules that cannot all hold with the givens, or with the `stored` digits, if found."""
    if stored:
        puzzle = replace(puzzle, givens=tuple(Given(*each) for each in stored.digits.items()))
    found = case.clock.clash(puzzle, _CLASH_SECONDS)
    clues = [clue for clue in puzzle.clues if found and clue.constraint in found.clues]
    return f"These cannot all hold: {_sources(clues)}." if clues else ""


def _sources(clues: Iterable[Clue]) -> str:
    """Where the rules come from. Their cells stay unsaid, since those would tell of digits."""
    said = list(dict.fromkeys(_source(clue) for clue in clues if not clue.overruled))
    return ", ".join(said[:_MOST_RULES]) + " and more" * (len(said) > _MOST_RULES)


def _source(clue: Clue) -> str:
    if clue.line:
        return f"the rule on line {clue.line} of the script"
    return f"the understood {clue.constraint.kind} ({', '.join(clue.sentences) or 'no sentence'})"


def with_finding(case: Case, puzzle: Puzzle, proposal: Proposal, finding: Finding) -> Puzzle:
    """The puzzle that has a proposed script for its last. It is complete only if confirmed.

    Otherwise all that was unread is listed still, and the script keeps each new reading partial.
    """
    reading, remark = puzzle.reading or Reading(), f"{_RULES[proposal.by]} {finding.summary}"
    reading = replace(reading, proposal=replace(proposal, remark=remark))
    *earlier, script = puzzle.scripts
    script = replace(script, by=script.by or proposal.by)
    if finding.outcome != "confirmed":
        before = case.puzzle.reading or Reading()
        doubt = f"{_RULES[proposal.by]} are not confirmed"
        unread = before.unread or (Unread(proposal.by, "data", doubt, reason=remark),)
        own = {sentence.id: sentence for sentence in before.sentences}
        sentences = tuple(own.get(sentence.id, sentence) for sentence in reading.sentences)
        reading = replace(
            reading, unread=unread, sentences=sentences, assumptions=before.assumptions
        )
        script = replace(script, text=f'{script.text}\nunread("{doubt}")\n')
    reading = replace(reading, assumptions=(*reading.assumptions, remark))
    return replace(puzzle, reading=reading, scripts=(*earlier, script))


def set_aside(case: Case, proposal: Proposal) -> Puzzle:
    """The puzzle as it was read, with a proposal of which nothing holds."""
    reading = case.puzzle.reading or Reading()
    return replace(case.puzzle, reading=replace(reading, proposal=proposal))
