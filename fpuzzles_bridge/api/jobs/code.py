"""Working out a solution code, or checking one."""

from contextlib import suppress
from typing import NamedTuple, Unpack

from fpuzzles_bridge.api.analysis.code_basis import basis_of
from fpuzzles_bridge.api.analysis.code_setting import setting_of
from fpuzzles_bridge.api.inputs.loading import HowToRead, Source, loaded
from fpuzzles_bridge.api.inputs.own_grid import (
    GridInput,
    LayersInput,
    check_layers_have_a_grid,
    is_full,
    read_answer,
)
from fpuzzles_bridge.api.results import Result, Verdict, common, judged
from fpuzzles_bridge.api.searching import FINDINGS, Glance, Searcher
from fpuzzles_bridge.api.second_opinion import (
    IRREGULAR,
    TOO_SLOW,
    JudgedBy,
    Opinion,
    StoredAnswer,
    no_opinion,
    setters_answer,
)
from fpuzzles_bridge.api.stored import differences, stored_filling
from fpuzzles_bridge.codes.blanks import with_blanks
from fpuzzles_bridge.codes.comparing import hints, tidy
from fpuzzles_bridge.codes.instruction import Instruction
from fpuzzles_bridge.codes.parsing import read_instruction
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.filling import Filling
from fpuzzles_bridge.model.puzzle import Puzzle, Reading


class Coded(Result, frozen=True, kw_only=True):
    """What `code` returns."""

    judged_by: JudgedBy
    spec: str
    read_as: str
    code: str | None
    correct: bool | None
    matches_stored: bool | None


class _Question(NamedTuple):
    """`typed` is the user's code and `own` their grid, where they gave one."""

    puzzle: Puzzle
    instruction: Instruction
    typed: str | None
    own: Filling | None
    reveal: bool


class _Reply(NamedTuple):
    verdict: Verdict
    code: str | None
    correct: bool | None
    remarks: list[str]


def code(
    source: Source,
    code: str | None = None,
    *,
    spec: str | None = None,
    grid: GridInput | None = None,
    layers: LayersInput | None = None,
    reveal: bool = False,
    trust_stored: bool = False,
    timeout: float | None = None,
    **how: Unpack[HowToRead],
) -> Coded:
    """Work out the solution code or, given a `code`, check it without giving the right one away.

    `spec` is the instruction; it defaults to the puzzle's "Solution code:" line. With `grid`, the
    code comes from that grid and not from solving. `reveal` allows hints that would spoil.
    With `trust_stored`, the setter's stored solution decides where the reading is partial.

    >>> code("12.. 34.. 2.4. ...1", spec="the last row, then column 4").code
    '43214231'
    """
    searcher = Searcher(timeout)
    puzzle = loaded(source, how, searcher)
    if spec is None and not (spec := (puzzle.reading or Reading()).code_spec):
        raise InputError("no-spec", 'the puzzle has no "Solution code:" line; give one with --spec')
    instruction = read_instruction(spec, puzzle.grid, setting_of(puzzle))
    typed = None if code is None else tidy(str(code), instruction.signs)
    check_layers_have_a_grid(grid, layers)
    own = None if grid is None else with_blanks(puzzle, read_answer(puzzle, grid, layers))
    answer = setters_answer(puzzle)
    if answer.filling:
        answer = answer._replace(filling=with_blanks(puzzle, answer.filling))
    compared = answer.filling is not None and (typed is not None or own is not None)
    if compared or (trust_stored and not puzzle.complete):
        searcher = Glance(searcher)
    question = _Question(puzzle, instruction, typed, own, reveal)
    trusted = trust_stored and _code_of(answer.filling, instruction) is not None
    reply = _by_setter(question, answer, searcher) if trusted else None
    judge: JudgedBy = "stored" if reply else "rules"
    reply = reply or _by_rules(question, searcher)
    remarks = list(reply.remarks)
    if puzzle.complete:
        lead, matches = "", _matches_stored(puzzle, instruction, typed or reply.code)
        if matches is not None and matches != (reply.verdict == "yes"):
            agrees = "agrees" if matches else "disagrees"
            remarks.append(f"the code {agrees} with the stored solution")
    else:
        lead, matches, _ = _opinion(question, answer, reply.code, judge, asked=trust_stored)
        remarks[:0] = lead, IRREGULAR * answer.irregular
    return Coded(
        **(common if judge == "stored" else judged)(puzzle, reply.verdict, remarks),
        lead=lead,
        judged_by=judge,
        spec=spec,
        read_as=str(instruction),
        code=reply.code if typed is None else None,
        correct=reply.correct,
        matches_stored=matches,
    )


def _by_rules(question: _Question, searcher: Searcher) -> _Reply:
    puzzle, instruction, typed, own, reveal = question
    filling, verdict, remark = basis_of(puzzle, instruction, own, searcher)
    hurried = isinstance(searcher, Glance) and remark == FINDINGS["timeout"]
    remarks = [TOO_SLOW if hurried else remark]
    found = instruction.code(filling) if filling else None
    correct = None if typed is None or verdict == "undecided" else typed == found
    if typed is not None and filling and typed != found:
        verdict = "no"
        remarks += hints(typed, instruction, filling, reveal=reveal)
    return _Reply(verdict, found, correct, remarks)


def _by_setter(question: _Question, answer: StoredAnswer, searcher: Searcher) -> _Reply | None:
    """The reply of an answer that holds the code; None where it cannot be relied on."""
    _, instruction, typed, own, reveal = question
    assert answer.filling
    right = instruction.code(answer.filling)
    found = right if own is None else instruction.code(own)
    correct = None if typed is None else typed == right
    strays = own is not None and bool(differences(own, answer.filling))
    if correct is not False and found == right and not strays:
        return _Reply("yes", found, correct, [])
    # An answer that breaks the grid's own rules cannot condemn what keeps every rule.
    judgeable = answer.irregular and (own is None or is_full(question.puzzle, own))
    if judgeable and _by_rules(question, searcher).verdict == "yes":
        return None
    remarks = ["your grid differs from the setter's answer" * strays]
    if typed is not None and not correct:
        remarks += hints(typed, instruction, answer.filling, reveal=reveal)
    return _Reply("no", found, correct, remarks)


def _opinion(
    question: _Question, answer: StoredAnswer, found: str | None, judge: JudgedBy, *, asked: bool
) -> Opinion:
    """What the setter's answer says of the typed code, or else of the one that was `found`."""
    puzzle, instruction, typed, own, _ = question
    if answer.filling is None:
        return no_opinion(puzzle, answer, asked=asked)
    if (right := _code_of(answer.filling, instruction)) is None:
        lacks = "holds no layers" if instruction.needs_layers else "lacks cells that the code needs"
        return Opinion(f"the setter's answer cannot tell the code: it {lacks}")
    if (given := typed or found) is None:
        return Opinion()
    if typed is not None:
        subject = "the code"
    elif own is not None:
        subject = "the code of your grid"
    elif judge == "stored":
        return Opinion("the code is read from the setter's answer", agrees=True)
    else:
        subject = "the code that the rules understood give"
    relation = "agrees with" if given == right else "differs from"
    return Opinion(f"{subject} {relation} the setter's answer", agrees=given == right)


def _code_of(stored: Filling | None, instruction: Instruction) -> str | None:
    if stored is not None:
        with suppress(InputError):  # A stored solution has no layers, and may have gaps.
            return instruction.code(stored)
    return None


def _matches_stored(puzzle: Puzzle, instruction: Instruction, digits: str | None) -> bool | None:
    stored = stored_filling(puzzle)
    right = _code_of(stored and with_blanks(puzzle, stored), instruction)
    return None if digits is None or right is None else digits == right
