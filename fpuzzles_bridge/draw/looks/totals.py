"""How the rules on totals that are not given look: cages with no number."""

from collections.abc import Iterator

from fpuzzles_bridge.draw.looks.cages import cage, group_cages
from fpuzzles_bridge.draw.looks.table import add_look
from fpuzzles_bridge.model.geometry import Grid
from fpuzzles_bridge.model.scene import Drawing
from fpuzzles_bridge.variants.unknown_totals import DifferentSums, TotalAmong


def _bare_cage(rule: TotalAmong, grid: Grid, colour: str) -> Iterator[Drawing]:
    yield cage(rule.cells, None, colour, False)


add_look(
    TotalAmong,
    "cage with a special total",
    "an orange cage with no total",
    _bare_cage,
    form="cage",
    colour=("orange", "#F08000"),
)
add_look(
    DifferentSums,
    "different sums",
    "brown cages with no total",
    group_cages,
    form="cage",
    colour=("brown", "#8B5A2B"),
)
