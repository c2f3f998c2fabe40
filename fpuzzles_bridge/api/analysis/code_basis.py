"""The grid from which the rules understood take a solution code."""

from collections.abc import Sequence
from typing import NamedTuple

from fpuzzles_bridge.api.inputs.own_grid import is_full, judge
from fpuzzles_bridge.api.results import Verdict
from fpuzzles_bridge.api.searching import (
    FINDINGS,
    VERDICTS,
    Searcher,
    free_layers,
    has_layers,
    status_of,
)
from fpuzzles_bridge.codes.grounds import grounds
from fpuzzles_bridge.codes.instruction import Instruction
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.filling import Filling
from fpuzzles_bridge.model.puzzle import Puzzle

MOST_RIVALS = 50
"""How many other solutions with the same code are tried before the question is left open."""
ALL_AGREE = "all the solutions give this code"


class Basis(NamedTuple):
    """The grid that the code is read from, if there is one, and how far it can be trusted."""

    filling: Filling | None
    verdict: Verdict = "yes"
    remark: str = ""


def basis_of(
    puzzle: Puzzle, instruction: Instruction, own: Filling | None, searcher: Searcher
) -> Basis:
    """The user's `own` grid, or else a solution."""
    if instruction.needs_layers and not has_layers(puzzle) and not puzzle.complete:
        return Basis(None, "undecided", "the code needs a layer, and no rule understood has one")
    if own is None:
        return _solved(puzzle, instruction, searcher)
    return _own_grid(puzzle, own, instruction, searcher)


def _own_grid(
    puzzle: Puzzle, answer: Filling, instruction: Instruction, searcher: Searcher
) -> Basis:
    judgement = judge(puzzle, answer, searcher)
    filling = judgement.fitted or answer
    if judgement.timed_out:
        return Basis(None, "undecided", FINDINGS["timeout"])
    if judgement.violations:
        remark = f"your grid breaks a rule: {judgement.violations[0].message}"
        return Basis(None if instruction.needs_layers else filling, "no", remark)
    if not is_full(puzzle, answer):
        if instruction.needs_layers:
            raise InputError("empty-cells", "a code that depends on a layer needs a full grid")
        return Basis(filling, "yes", "the code is that of your grid, which is not full")
    if instruction.needs_layers:
        fixed = _as_judged(puzzle, answer, judgement.unfinished)
        return _unrivalled(puzzle, filling, instruction, searcher, fixed)
    return Basis(filling)


def _as_judged(puzzle: Puzzle, answer: Filling, unfinished: Sequence[str]) -> Filling:
    """Where a list of cells is right only as a part, no list says anything of the other cells."""
    if not any(answer.layers[name].is_whole for name in unfinished):
        return answer
    opened = {
        name: layer.as_part(puzzle.grid)
        for name, layer in answer.layers.items()
        if layer.form == "shade" and layer.is_whole
    }
    return Filling(answer.digits, answer.layers | opened)


def _solved(puzzle: Puzzle, instruction: Instruction, searcher: Searcher) -> Basis:
    outcome = searcher.search(puzzle)
    status = status_of(outcome)
    if status in ("none", "timeout"):
        return Basis(None, VERDICTS[status], FINDINGS[status])
    first = outcome.solutions[0]
    if status != "unique":
        return _unrivalled(puzzle, first, instruction, searcher)
    if not instruction.needs_layers:
        return Basis(first)
    # Even layers that count as unique may hold a path that can be walked from either end.
    basis = _unrivalled(puzzle, first, instruction, searcher, Filling(first.digits))
    return basis._replace(remark=ALL_AGREE) if basis.filling and outcome.other_layers else basis


def _unrivalled(
    puzzle: Puzzle,
    filling: Filling,
    instruction: Instruction,
    searcher: Searcher,
    fixed: Filling | None = None,
) -> Basis:
    """`filling`, once it is proved that every solution that agrees with `fixed` has its code."""
    seen, rival = [], filling
    for _ in range(MOST_RIVALS):
        seen.append(grounds(instruction, rival, free_layers(puzzle)))
        outcome = searcher.search(puzzle, 1, fixed=fixed, unlike=seen)
        if outcome.timed_out:
            return Basis(None, "undecided", FINDINGS["timeout"])
        if not outcome.solutions:
            return Basis(filling, "yes", "" if fixed else ALL_AGREE)
        rival = outcome.solutions[0]
        if instruction.stretches(rival) != instruction.stretches(filling):
            return Basis(None, "undecided", "there are several solutions, and their codes differ")
    return Basis(None, "undecided", "there are too many solutions to compare their codes")
