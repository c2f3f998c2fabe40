"""Rules on which digits may share an edge, anywhere in the grid."""

from collections.abc import Iterator

from fpuzzles_bridge.draw.looks import add_look
from fpuzzles_bridge.logic.parts import BOTH, Part, each_pair
from fpuzzles_bridge.logic.patterns import X, Y
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import all_of, among, negation
from fpuzzles_bridge.model.bases import GridRule
from fpuzzles_bridge.model.example import Example, at
from fpuzzles_bridge.rules.binding.binders.grid_rules import bind_grid_rule
from fpuzzles_bridge.rules.text.parsing.vocabulary import add_wordings


class NotNeighbours(GridRule, frozen=True, tag="not-neighbours"):
    """No two orthogonal neighbours both hold one of `digits`."""

    digits: tuple[int, ...] = ()

    def parts(self, scope: Scope) -> Iterator[Part]:
        not_both = negation(all_of((among(X, self.digits), among(Y, self.digits))))
        say = f"{BOTH} may not be neighbours"
        yield each_pair("neighbours-barred", scope.digit, scope.pairs(), not_both, say)


class CloseNeighbours(GridRule, frozen=True, tag="close-neighbours"):
    """Orthogonal neighbours differ by at most `difference`."""

    difference: int = 5

    def parts(self, scope: Scope) -> Iterator[Part]:
        close = abs(X - Y) <= self.difference
        say = f"{BOTH} differ by more than {self.difference}"
        yield each_pair("neighbours-too-far", scope.value, scope.pairs(), close, say)


add_look(NotNeighbours, "barred neighbours")
add_look(CloseNeighbours, "close neighbours")


add_wordings(
    __name__,
    r"""
rule not-neighbours digits
    means (all (pairs orthogonal it/grid) (not (all-pass this #digits)))
    on nothing
say not-neighbours: No two digits from {digits} share an edge.

rule close-neighbours difference
    means (all (pairs orthogonal it/grid) (is (difference this) (<= $difference)))
    on nothing
say close-neighbours: Orthogonally adjacent digits differ by at most {difference}.
""",
)


bind_grid_rule(NotNeighbours)
bind_grid_rule(CloseNeighbours)


def examples() -> list[Example]:
    return [
        Example(NotNeighbours(digits=(2, 3)), "21", {"neighbours-barred": "23"}, at("r1c2 r1c3")),
        Example(CloseNeighbours(difference=2), "13", {"neighbours-too-far": "14"}, at("r1c2 r1c3")),
    ]
