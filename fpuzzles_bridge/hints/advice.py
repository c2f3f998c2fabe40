"""The two questions that a solver asks: what next, and how does it all go."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from fpuzzles_bridge.hints.board import SlotBoard
from fpuzzles_bridge.hints.deduction import Rank
from fpuzzles_bridge.hints.entries import Entry, Work, entries_of, recordable
from fpuzzles_bridge.hints.referee import Claim, Referee
from fpuzzles_bridge.hints.rules.book import Rulebook
from fpuzzles_bridge.hints.slots import YES, Options
from fpuzzles_bridge.hints.walkthrough import Told, Walkthrough, merged
from fpuzzles_bridge.model.filling import REGIONS, Filling
from fpuzzles_bridge.model.geometry import Cell, Cells
from fpuzzles_bridge.model.puzzle import Given, Puzzle
from fpuzzles_bridge.solver.clock import Clock, OutOfTime

Ending = Literal["step", "solved", "open", "mistake", "none", "timeout"]
"""There is a step; nothing is left to find; nothing more holds in every solution; the work has a
mistake; the puzzle has no solution; time ran out."""


class LayerFact(NamedTuple):
    """Whether a cell is in a layer, or two cells are joined in it; or a number of the layer."""

    layer: str
    cells: Cells
    value: bool | int


class Step(NamedTuple):
    """`where` and `look_at` give no number away, and the `nudge` no result."""

    technique: str
    rank: Rank
    where: str
    look_at: Cells
    nudge: str
    because: str
    placed: list[Given]
    removed: list[Given]
    decided: list[LayerFact]


class Mistake(NamedTuple):
    """`digit` is the wrong one, where the mistake is not in pencil marks or a layer."""

    cells: Cells
    message: str
    digit: int | None = None


class Advice(NamedTuple):
    """`on_track` is None where time ran out before it was known.

    `reached` is the hardest rank that had to be tried, even if time ran out before its step.
    """

    ending: Ending
    on_track: bool | None
    steps: Sequence[Step] = ()
    mistakes: Sequence[Mistake] = ()
    reached: Rank = Rank.SINGLE


def next_hint(puzzle: Puzzle, work: Work, *, timeout: float | None = None) -> Advice:
    """The mistakes of the work, or else the steps to the next thing that its user can record."""
    on_track = None
    try:
        book, referee, entries = _set_up(puzzle, work, timeout)
        board, on_track = book.board, referee.accept()
        if not on_track:
            wrong = referee.mistakes()
            if wrong is None:
                return Advice("none", False)
            return Advice("mistake", False, (), _mistakes(wrong, board, referee))
        walk = Walkthrough(book, referee, entries)
        steps = walk.advance(board.slots_at(tuple(work.marks)), recordable(work, board))
        if not steps:  # What is left can be recorded only as a whole, as a path's order is.
            while more := walk.advance((), _layer_goals(board)):
                steps += more
    except OutOfTime:
        return Advice("timeout", on_track)
    ending: Ending = "step" if steps else "solved" if walk.is_full else "open"
    return Advice(ending, True, [_step(told, board) for told in merged(steps)])


def whole_solve(puzzle: Puzzle, *, timeout: float | None = None) -> Advice:
    """Each step from the givens on, for as long as anything holds in every solution."""
    told: list[Told] = []
    try:
        book, referee, entries = _set_up(puzzle, Work(Filling({})), timeout)
        if not referee.accept():
            return Advice("none", False)
    except OutOfTime:
        return Advice("timeout", None)
    walk, goals = Walkthrough(book, referee, entries), _layer_goals(book.board)
    try:
        while more := walk.advance((), goals):
            told += more
        ending: Ending = "solved" if walk.is_full else "open"
    except OutOfTime:
        ending = "timeout"
    steps = [_step(each, book.board) for each in merged(told)]
    return Advice(ending, True, steps, (), walk.finder.reached)


def _set_up(
    puzzle: Puzzle, work: Work, timeout: float | None
) -> tuple[Rulebook, Referee, list[Entry]]:
    book = Rulebook(puzzle, Clock(timeout))
    board, layers = book.board, work.filling.layers
    givens = Work(Filling(puzzle.given_digits))
    entries = list(entries_of(work, board))
    beyond = {n: x for n, x in layers.items() if n == REGIONS or n not in board.scope.plans}
    return book, Referee(puzzle, board, entries, beyond), [*entries_of(givens, board), *entries]


def _layer_goals(board: SlotBoard) -> Options:
    """That a cell is out of a layer, or two are not joined, is told only where it is needed."""
    slots = enumerate(board.slots)
    return {n: slot.full if slot.form == "number" else YES for n, slot in slots if slot.layer}


def _mistakes(wrong: Sequence[Claim], board: SlotBoard, referee: Referee) -> list[Mistake]:
    """A layer as a whole is blamed only where none of its entries is."""
    named = {board.slots[claim.slot].layer for claim in wrong if isinstance(claim, Entry)}
    found = []
    for claim in (claim for claim in wrong if claim not in named):
        fault = "cannot go with the rest of your work" if referee.is_possible(claim) else "is wrong"
        if isinstance(claim, Entry):
            found.append(
                Mistake(board.slots[claim.slot].cells, f"{claim.says} {fault}", claim.digit)
            )
        else:
            found.append(Mistake((), f"the layer {claim} {fault}"))
    return found


def _step(told: Told, board: SlotBoard) -> Step:
    telling = told.telling

    def digits(options: Options) -> list[Given]:
        slots = ((board.slots[n], options[n]) for n in sorted(options) if n in board.digit_slots)
        return [Given(slot.cells[0], digit) for slot, mask in slots for digit in slot.values(mask)]

    decided = [
        LayerFact(
            slot.layer, slot.cells, slot.values(mask)[0] if slot.form == "number" else mask == YES
        )
        for number, mask in sorted(told.settled.items())
        if (slot := board.slots[number]).layer
    ]
    nudge, because = (f"{telling.lead} {text}".strip() for text in (telling.nudge, telling.body))
    look_at: tuple[Cell, ...] = tuple(sorted(board.cells(telling.slots)))
    placed, removed = digits(told.settled), digits(telling.removes)
    return Step(
        telling.technique,
        told.rank,
        telling.where,
        look_at,
        nudge,
        because,
        placed,
        removed,
        decided,
    )
