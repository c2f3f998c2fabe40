"""Rules on which digits may share an edge, anywhere in the grid."""

from collections.abc import Iterator

from fpuzzles_bridge.logic.parts import BOTH, Part, each_pair
from fpuzzles_bridge.logic.patterns import X, Y
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import all_of, among, negation
from fpuzzles_bridge.model.bases import GridRule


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
