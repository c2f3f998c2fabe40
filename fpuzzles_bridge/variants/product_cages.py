"""Product cages."""

from collections.abc import Iterator

from fpuzzles_bridge.logic.parts import Part, is_number, no_repeats
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import product
from fpuzzles_bridge.model.constraint import Constraint


class ProductCage(Constraint, frozen=True, tag="product-cage"):
    """The digits multiply to `product`. None repeats, unless `repeats`."""

    product: int = 1
    repeats: bool = False

    def parts(self, scope: Scope) -> Iterator[Part]:
        what, made = f"the cage at {min(self.cells)}", product(scope.values_in(self.cells))
        if not self.repeats:
            yield no_repeats("cage-repeat", scope.digit, self.cells, f"in {what}")
        say = f"{what} has product {{x}}, not {self.product}"
        yield is_number("cage-product", made, self.product, self.cells, say)
