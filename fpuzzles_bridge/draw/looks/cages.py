"""How cages and regions look. An outline shows its text in its top left cell."""

from collections.abc import Iterator

from fpuzzles_bridge.draw.looks.parts import BLACK, GREY, INK, shaded
from fpuzzles_bridge.draw.looks.table import add_look
from fpuzzles_bridge.model.bases import Groups
from fpuzzles_bridge.model.geometry import Cells, Grid
from fpuzzles_bridge.model.scene import Drawing, Outline
from fpuzzles_bridge.variants.clones import Clone
from fpuzzles_bridge.variants.extra_regions import ExtraRegion
from fpuzzles_bridge.variants.killer_cages import KillerCage
from fpuzzles_bridge.variants.look_and_say import LookAndSayCage
from fpuzzles_bridge.variants.magic_squares import MagicSquare
from fpuzzles_bridge.variants.product_cages import ProductCage
from fpuzzles_bridge.variants.unknown_totals import EqualSums


def cage(
    cells: Cells, text: object, colour: str, unique: bool | None = None, total: int | None = None
) -> Outline:
    """A dashed outline. Its cells are sorted, as some players label whichever comes first."""
    css = None if colour == INK else colour
    shown = "" if text is None else str(text)
    return Outline(tuple(sorted(cells)), shown, css, css, unique=unique, total=total)


def _killer(killer: KillerCage, grid: Grid, colour: str) -> Iterator[Drawing]:
    yield cage(killer.cells, killer.total, colour, not killer.repeats, killer.total)


def _product(product: ProductCage, grid: Grid, colour: str) -> Iterator[Drawing]:
    yield cage(product.cells, product.product, colour, not product.repeats)


def _look_and_say(say: LookAndSayCage, grid: Grid, colour: str) -> Iterator[Drawing]:
    yield cage(say.cells, "".join(f"{count}{digit}" for count, digit in say.counts), colour, False)


def group_cages(sums: Groups, grid: Grid, colour: str) -> Iterator[Drawing]:
    return (cage(group, None, colour, False) for group in sums.groups)


def _clone(clone: Clone, grid: Grid, colour: str) -> Iterator[Drawing]:
    """Paler than the grey of lines and of odd and even cells, which must show on it."""
    return shaded(clone, grid, f"{colour}80" if colour == GREY[1] else colour)


def _extra_region(region: ExtraRegion, grid: Grid, colour: str) -> Iterator[Drawing]:
    yield Outline(tuple(sorted(region.cells)), style="extraregion", unique=True)


add_look(
    KillerCage,
    "killer cage",
    "a dashed cage with its total in the corner",
    _killer,
    form="cage",
    colour=BLACK,
)
add_look(
    ProductCage,
    "product cage",
    "a red cage with its product in the corner",
    _product,
    form="cage",
    colour=("red", "#D02020"),
)
add_look(
    LookAndSayCage,
    "look-and-say cage",
    "a blue cage with counts and digits in the corner",
    _look_and_say,
    form="cage",
    colour=("blue", "#2060D0"),
)
add_look(
    EqualSums,
    "equal sums",
    "green cages with no total",
    group_cages,
    form="cage",
    colour=("green", "#209030"),
)
add_look(ExtraRegion, "extra region", "a grey area", _extra_region, form="region", colour=GREY)
add_look(Clone, "clone", "two grey areas of one shape", _clone, form="region", colour=GREY)
add_look(
    MagicSquare,
    "magic square",
    "a yellow 3x3 area",
    shaded,
    form="region",
    colour=("yellow", "#FFE95C"),
)
