"""Lines whose steps are all of one size, which is not given."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from fpuzzles_bridge.draw.looks.painters import add_line
from fpuzzles_bridge.logic.evaluation.evaluator import Board
from fpuzzles_bridge.logic.parts import Faults, Part
from fpuzzles_bridge.logic.patterns import X, Y, related
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import any_of, equal
from fpuzzles_bridge.model.bases import Line, Loopable
from fpuzzles_bridge.model.example import Example, at
from fpuzzles_bridge.model.geometry import Pair
from fpuzzles_bridge.rules.binding.binders.line_rules import bind_loopable, bind_open_line
from fpuzzles_bridge.rules.text.parsing.vocabulary import add_wordings


class SequenceLine(Line, frozen=True, tag="sequence-line"):
    """The digits, in order, go up or down by a constant step, which may be 0."""

    @property
    def reach(self) -> int:
        return 3

    def parts(self, scope: Scope) -> Iterator[Part]:
        steps = list(pairwise(self.cells))
        yield _one_step("sequence-uneven", scope, steps, "a sequence line", signed=True)


class SameDifferenceLine(Loopable, frozen=True, tag="same-difference-line"):
    """All neighbours on the line differ by the same amount, which may be 0."""

    @property
    def reach(self) -> int:
        return 3

    def parts(self, scope: Scope) -> Iterator[Part]:
        what = "a same-difference line"
        yield _one_step("differences-unequal", scope, self.steps(), what, signed=False)


def _one_step(code: str, scope: Scope, steps: list[Pair], what: str, *, signed: bool) -> Part:
    def size(x: Any, y: Any) -> Any:
        return y - x if signed else abs(y - x)

    def faults(board: Board) -> Faults:
        sized = ((*step, board.known(size(*scope.values_in(step)))) for step in steps)
        for (a, b, first), (c, d, second) in pairwise(s for s in sized if s[2] is not None):
            if first != second:
                both = f"by {first} from {a} to {b}, but by {second} from {c} to {d}"
                yield dict.fromkeys((a, b, c, d)), f"{what} steps {both}"

    pairs = [scope.values_in(step) for step in steps]
    sizes = sorted({size(x, y) for x in scope.values for y in scope.values})
    return Part(any_of(related(equal(size(X, Y), n), pairs) for n in sizes), code, (), faults)


add_line(SameDifferenceLine, "same-difference line", ("turquoise", "#5FEAD0"))
add_line(SequenceLine, "sequence line", ("black", "#222222"), 3)


add_wordings(
    __name__,
    r"""
name same-difference
    called same/constant/equal difference line | same difference <heads>
    means same-difference-line on line
rule same-difference-line
    means (across same (difference this) (steps/links it))
    on line
say same-difference-line: Adjacent digits on {marks} always have the same difference.

same arithmetic progression line: sequence line, sequence lines
name sequence
    called arithmetic set/progression [line]
    means sequence-line on line
phrase progression
    (be/have) evenly/equally space set [of digit] [in order]
    increase by same amount [,] in same direction
    increase [or decrease] by same/constant/fixed amount/difference/step from 1 end [of line] to other
    be/have [equally/evenly space] arithmetic set/progression [in order]
    have [set of] digit in order with constant/same/fixed difference
    be/have set of digit with constant/same/fixed difference [between (each of term | adjacent digit/term)]
rule sequence-line
    needs progression
    on line
say sequence-line: Digits on {marks} form an arithmetic progression.
""",  # noqa: E501
)


bind_open_line(SequenceLine)
bind_loopable(SameDifferenceLine)


def examples() -> list[Example]:
    return [
        Example(SequenceLine(at("r1c2 r2c3 r3c4")), "432", {"sequence-uneven": "434"}),
        Example(SameDifferenceLine(at("r1c2 r2c3 r3c4")), "131", {"differences-unequal": "134"}),
        Example(
            SameDifferenceLine(at("r2c2 r2c3 r3c3 r3c2"), closed=True),
            "1232",
            {"differences-unequal": "1234"},
        ),
    ]
