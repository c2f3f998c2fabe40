"""Clones."""

from collections.abc import Iterator

from fpuzzles_bridge.logic.parts import Part, each_pair
from fpuzzles_bridge.logic.patterns import X, Y
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import equal
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.geometry import Cells


class Clone(Constraint, frozen=True, tag="clone"):
    """Each cell holds the same digit as the one at its place in `twins`."""

    twins: Cells = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        self.require(len(self.cells) == len(self.twins), "has two parts of different sizes")

    @property
    def involved(self) -> Cells:
        return self.cells + self.twins

    def parts(self, scope: Scope) -> Iterator[Part]:
        pairs = list(zip(self.cells, self.twins, strict=True))
        say = "{a} holds {x}, but its clone {b} holds {y}"
        yield each_pair("clone-mismatch", scope.digit, pairs, equal(X, Y), say)
