"""A dungeon: the grid seen from the side, as in a platform game."""

from collections.abc import Iterator
from typing import ClassVar

from fpuzzles_bridge.logic.parts import Part
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.geometry import Cells
from fpuzzles_bridge.variants.paths import PATH

LADDER, GROUND, CHEST = "ladder", "ground", "chest"


class Dungeon(Constraint, frozen=True, tag="dungeon"):
    """A hero makes one closed tour of orthogonal steps through every chest, and no cell twice.

    The chests are `cells` and every cell with one of `chest_digits`. Another cell that is not
    `bare` may be ground if it holds one of `ground_digits`, or a ladder if it holds one of
    `ladder_digits`; with `terrain_required`, such a cell must be one of the two.

    Below the bottom row is ground. A ladder, like the hero, has ground or a ladder directly
    beneath it. Ground needs nothing beneath it, but without `floating_ground` it needs ground.
    The hero never enters ground, and a vertical step has a ladder as its lower cell. No step
    leads sideways from one ladder to another, unless `sideways_steps`.
    """

    bare: Cells = ()
    chest_digits: tuple[int, ...] = (1,)
    ground_digits: tuple[int, ...] = (4, 5, 6)
    ladder_digits: tuple[int, ...] = (2, 3, 4)
    terrain_required: bool = False
    floating_ground: bool = True
    sideways_steps: bool = False

    fewest_cells: ClassVar[int] = 0

    @property
    def layer_names(self) -> tuple[str, ...]:
        return (PATH, LADDER, GROUND)

    @property
    def derived_layer_names(self) -> tuple[str, ...]:
        return (CHEST,)

    def parts(self, scope: Scope) -> Iterator[Part]:
        from fpuzzles_bridge.variants.dungeon.touring import DungeonTour

        tour = DungeonTour(self)
        yield Part(tour, "chest-missed", self.cells, tour.violations)
