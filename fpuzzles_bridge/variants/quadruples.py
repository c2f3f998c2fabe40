"""Circles on corners that list digits."""

from collections.abc import Iterator

from fpuzzles_bridge.logic.parts import Part, each_of, includes, with_number
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import among, negation
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.geometry import names


class Quadruple(Constraint, frozen=True, tag="quadruple"):
    """Each of `values` is among the cells, at least as often as it is listed."""

    values: tuple[int, ...] = ()

    def parts(self, scope: Scope) -> Iterator[Part]:
        what = f"the quadruple at {names(self.cells)} lacks"
        yield includes("quadruple-missing", scope.digit, self.cells, each_of(self.values), what)


class AntiQuadruple(Constraint, frozen=True, tag="anti-quadruple"):
    """None of `values` is among the cells."""

    values: tuple[int, ...] = ()

    def parts(self, scope: Scope) -> Iterator[Part]:
        for cell in self.cells:
            digit, say = scope.digit(cell), f"{{x}} at {cell} touches a circle that bars it"
            yield Part(
                negation(among(digit, self.values)),
                "denied-digit",
                (cell,),
                with_number(digit, say),
            )
