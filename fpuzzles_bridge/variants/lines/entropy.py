"""Rules that mix the low, middle and high digits."""

from collections.abc import Iterator

from fpuzzles_bridge.draw.looks import add_look
from fpuzzles_bridge.draw.looks.painters import add_line
from fpuzzles_bridge.logic.parts import Part, all_unlike, includes
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import total
from fpuzzles_bridge.model.bases import GridRule, Loopable
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.example import Example, at
from fpuzzles_bridge.rules.binding.binders.grid_rules import bind_square_rule
from fpuzzles_bridge.rules.binding.binders.line_rules import LINE_RIDES, loopable
from fpuzzles_bridge.rules.binding.binders.tracing import paths_of
from fpuzzles_bridge.rules.binding.registry import Rule, binds_each, require
from fpuzzles_bridge.rules.shapes.figure import Figure
from fpuzzles_bridge.rules.text.parsing.vocabulary import add_wordings


class EntropicLine(Loopable, frozen=True, tag="entropic-line"):
    """No two of any three cells in a run are both low, both middle or both high."""

    @property
    def reach(self) -> int:
        return 3

    def parts(self, scope: Scope) -> Iterator[Part]:
        low, _, high = scope.grid.digit_thirds()
        bounds = (low[-1] + 1, high[0]) if low else ()
        third = {c: total(scope.value(c) >= bound for bound in bounds) for c in self.cells}
        why = "are both low, both middle or both high, within three cells of an entropic line"
        for run in self.windows(3):
            yield all_unlike("entropic-repeat", run, third, why)


class GlobalEntropy(GridRule, frozen=True, tag="global-entropy"):
    """Every 2x2 square holds a low, a middle and a high digit."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        words = ("a low digit", "a middle digit", "a high digit")
        groups = list(zip(words, map(frozenset, scope.grid.digit_thirds()), strict=True))
        for square in scope.grid.squares():
            what = f"the 2x2 square at {square[0]} lacks"
            yield includes("square-lacks-entropy", scope.value, square, groups, what)


add_line(EntropicLine, "entropic line", ("peach", "#FFCCAA"))
add_look(GlobalEntropy, "global entropy")


add_wordings(
    __name__,
    r"""
name entropic
    called entropic
    means entropic-line on line

rule entropic-line
    means (all (runs 3 it) (covers this thirds))
    on line
say entropic-line: Any three adjacent cells on {marks} hold a low, a middle and a high digit.

name global-entropy
    called global entropic
    called entropic sudoku
    means global-entropy

rule global-entropy
    means (all (houses square) (covers this thirds))
    on nothing

say global-entropy: Every 2x2 square holds a low, a middle and a high digit.
""",
)


@binds_each(EntropicLine, "line", rides=LINE_RIDES)
def _bind_entropic(figure: Figure, rule: Rule) -> Iterator[Constraint]:
    require(len(rule.grid.digits) % 3 == 0, "the digits do not split into three equal groups")
    return (loopable(EntropicLine, path, rule) for path in paths_of(figure, rule))


bind_square_rule(GlobalEntropy)


def examples() -> list[Example]:
    return [
        Example(EntropicLine(at("r1c1 r1c2 r2c3 r3c3")), "1241", {"entropic-repeat": "2.3."}),
        Example(
            GlobalEntropy(), "1234", {"square-lacks-entropy": "232."}, at("r2c2 r2c3 r3c2 r3c3")
        ),
    ]
