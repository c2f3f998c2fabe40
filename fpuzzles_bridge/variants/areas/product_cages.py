"""Product cages."""

from collections.abc import Iterator

from fpuzzles_bridge.draw.looks import add_look
from fpuzzles_bridge.draw.looks.painters import cage
from fpuzzles_bridge.logic.parts import Part, is_number, no_repeats
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import product
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.example import Example, at
from fpuzzles_bridge.model.geometry import Grid
from fpuzzles_bridge.model.scene import Drawing
from fpuzzles_bridge.rules.binding.binders.cage_rules import cages_of, repeats_in
from fpuzzles_bridge.rules.binding.registry import Rule, binds_each, is_blank, number_of, require
from fpuzzles_bridge.rules.shapes.figure import Figure
from fpuzzles_bridge.rules.text.parsing.vocabulary import add_wordings
from fpuzzles_bridge.rules.traits import SHOWN_BY_SHADING, add_traits
from fpuzzles_bridge.variants.areas.killer_cages import KillerCage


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


def _paint_product(product: ProductCage, grid: Grid, colour: str) -> Iterator[Drawing]:
    yield cage(product.cells, product.product, colour, not product.repeats)


add_look(
    ProductCage,
    "product cage",
    "a red cage with its product in the corner",
    _paint_product,
    form="cage",
    colour=("red", "#D02020"),
)


add_wordings(
    __name__,
    r"""
name product-cage
    called product [killer] cage
    means product-cage on cage
rule product-cage
    means (is (product it) (= clue)) {multiplied}
    means (is clue (= (product it))) {multiplied}
    on cage, region as cage
phrase kenken
    [normal] (kenken | ken ken | calcudoku | mathdoku) rule [apply]
rule latin
    needs kenken
    awaits multiplied
    also no-boxes
    also repeats on cage
    on anywhere
say product-cage repeats=no: Digits in {marks} do not repeat, and multiply to the number in its corner.
say product-cage: Digits in {marks} may repeat, and multiply to the number in its corner.

rule product-cage product
    means (is (product it) (= $product))
    on cage
rule product-cage product repeats=yes
    means (is (product it) (= $product))
    on line
""",  # noqa: E501
)


@binds_each(ProductCage, "cage", "line", "diagonal")
def _bind_product(figure: Figure, rule: Rule) -> Iterator[Constraint]:
    repeats, stated = repeats_in(figure, rule), rule.values.get("product")
    product = stated if is_blank(figure) else number_of(figure)
    require(stated in (None, product), f"the text gives it the product {stated}")
    for cells in cages_of(figure, rule, "product"):
        if product is None:
            yield KillerCage(cells, None, repeats)
        else:
            yield ProductCage(cells, product, repeats)


add_traits(ProductCage, SHOWN_BY_SHADING)


def examples() -> list[Example]:
    return [
        Example(
            ProductCage(at("r1c2 r1c3 r2c3"), product=12),
            "134",
            {"cage-product": "124", "cage-repeat": "232"},
        )
    ]
