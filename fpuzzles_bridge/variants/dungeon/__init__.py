"""A dungeon: the grid seen from the side, as in a platform game."""

from collections.abc import Iterator
from typing import ClassVar

from fpuzzles_bridge.draw.looks import add_look, add_terrain
from fpuzzles_bridge.draw.looks.painters import circled
from fpuzzles_bridge.draw.looks.pieces import BLACK, off
from fpuzzles_bridge.logic.parts import Part
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.example import FOUR, Example, at
from fpuzzles_bridge.model.filling import LayerPlan
from fpuzzles_bridge.model.geometry import Cell, Cells
from fpuzzles_bridge.model.scene import Drawing, Shape, Stroke
from fpuzzles_bridge.rules.binding.binders.cell_marks import plain_circles
from fpuzzles_bridge.rules.binding.binders.defaults import assume_unsaid, settled
from fpuzzles_bridge.rules.binding.registry import Rule, binds, require
from fpuzzles_bridge.rules.options import add_option
from fpuzzles_bridge.rules.shapes.figure import cells_of
from fpuzzles_bridge.rules.text.parsing.vocabulary import add_wordings
from fpuzzles_bridge.rules.text.stories import add_story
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
    def plans(self) -> tuple[LayerPlan, ...]:
        return LayerPlan(PATH, "loop"), LayerPlan(LADDER), LayerPlan(GROUND)

    @property
    def derived_layer_names(self) -> tuple[str, ...]:
        return (CHEST,)

    def parts(self, scope: Scope) -> Iterator[Part]:
        from fpuzzles_bridge.variants.dungeon.touring import DungeonTour

        tour = DungeonTour(self)
        yield Part(tour, "chest-missed", self.cells, tour.violations)


add_look(Dungeon, "dungeon", "a circle around a given chest", circled, form="circle", colour=BLACK)


def _paint_ground(cell: Cell) -> Iterator[Drawing]:
    yield Shape(cell.centre, 1, 1, fill="#a9744a80")
    yield Shape(off(cell, -0.44, 0), 1, 0.12, fill="#5a9e3dff")


def _paint_ladder(cell: Cell) -> Iterator[Drawing]:
    for rung in (-0.375, -0.125, 0.125, 0.375):
        yield Stroke((off(cell, rung, -0.34), off(cell, rung, 0.34)), "#dcc09a", 3)
    for rail in (-0.34, 0.34):
        yield Stroke((off(cell, -0.47, rail), off(cell, 0.47, rail)), "#b98b52", 4)


def _paint_chest(cell: Cell) -> Iterator[Drawing]:
    yield Shape(off(cell, 0.08, 0), 0.84, 0.68, fill="#ffe07aff", border="#c9971c", thickness=3)
    yield Stroke((off(cell, -0.04, -0.39), off(cell, -0.04, 0.39)), "#c9971c", 2)


add_terrain(GROUND, _paint_ground)
add_terrain(LADDER, _paint_ladder)
add_terrain(CHEST, _paint_chest)


add_wordings(
    __name__,
    r"""
list topical: dungeon ladder chest hero

say dungeon: The grid is a dungeon, seen from the side. Each cell is a chest, a ladder, ground or empty.
add dungeon cells=yes: Each circled cell is a chest.
add dungeon chest_digits=yes: Each cell that holds {chest_digits} is a chest.
add dungeon: Ground may be placed on {ground_digits}, and below the bottom row is ground. Ladders may be
    placed on {ladder_digits}, and a ladder has ground or another ladder directly beneath it.
add dungeon bare=yes: No given is a ladder or ground.
add dungeon bare=no: A given may be a ladder or ground.
add dungeon terrain_required=yes: Each cell that may be a ladder or ground must be.
add dungeon terrain_required=no: A cell need not be a ladder or ground.
add dungeon floating_ground=yes: Ground needs nothing beneath it.
add dungeon floating_ground=no: Ground must rest on other ground.
add dungeon: The hero can only stand on a ladder, or directly above a ladder or ground. The hero makes
    one closed loop of orthogonal steps through every chest, and enters no cell twice. The hero never
    enters ground. The hero cannot jump or fall. A vertical step must have a ladder as its lower cell.
add dungeon sideways_steps=no: The hero may not step sideways from one ladder to another.
add dungeon sideways_steps=yes: The hero may step sideways from one ladder to another.
""",  # noqa: E501
)
add_story(f"{__name__}.story", r"\bladder", rank=2)


OPEN_POINTS = {
    "terrain_required": add_option(
        "dungeon-terrain-required",
        {
            "no": "a digit that may be ground or a ladder need not be",
            "yes": "a digit that may be ground or a ladder must be, unless it is given",
        },
    ),
    "floating_ground": add_option(
        "dungeon-floating-ground",
        {"yes": "ground needs nothing beneath it", "no": "ground has ground beneath it"},
    ),
    "sideways_steps": add_option(
        "dungeon-sideways-steps",
        {
            "no": "the hero never steps sideways from one ladder to another",
            "yes": "the hero may step sideways from one ladder to another",
        },
    ),
}


@binds(Dungeon, values=["circles", "circled-givens", "assumed"], late=True)
def _bind_dungeon(rule: Rule) -> None:
    ledger, fields = rule.ledger, rule.fields(Dungeon)
    givens = tuple(sorted(given.cell for given in ledger.puzzle.givens))
    named = {digit for name in fields if name.endswith("_digits") for digit in fields[name]}
    require(named <= set(rule.grid.digits), "the grid lacks a digit that the rules name")
    circles = plain_circles(rule) if rule.values.get("circles") else []
    if rule.values.get("circled-givens"):
        circles = [circle for circle in circles if circle.cells[0] in givens]
    fields["bare"] = givens if fields.get("bare", True) else ()
    if fields["bare"]:
        ledger.assume("a given that is no chest is an empty cell of the dungeon")
    ledger.assume(
        "the hero neither jumps nor falls: a vertical step has a ladder as its lower cell"
    )
    ledger.assume("two cells, there and back, are not a tour")
    assume_unsaid(rule)
    chests = tuple(sorted(cells_of(circles)))
    rule.add(Dungeon(chests, **fields | settled(OPEN_POINTS, rule)), *circles)
    ledger.explained.update(circles)


def examples() -> list[Example]:
    tour = "path=r4c1 r4c2 r4c3 r3c3 r2c3 r2c2 r2c1 r3c1"
    return [
        Example(
            Dungeon(at("r4c2"), at("r4c2"), (), FOUR.digits, FOUR.digits),
            "1",
            {
                "terrain-not-allowed": (
                    f".; {tour}; ladder=r4c1 r3c1 r4c3 r3c3 r4c4; ground=r3c2 r4c4"
                ),
                "terrain-unsupported": ".; ladder=r4c1 r3c1 r4c3 r3c3 r1c4; ground=r3c2",
                "no-footing": f".; {tour}; ground=r1c1",
                "chest-cut-off": ".; ground=r4c1",
                "path-broken": ".; path=r4c1 r4c2 r4c3",
                "ladder-to-ladder": ".; path=r4c1 r4c2 r4c3 r4c4 r3c4 r3c3 r2c3 r2c2 r2c1 r3c1",
                "tour-through-ground": f".; {tour}; ground=r3c2 r2c2",
                "climb-without-ladder": f".; {tour}; ladder=r4c1 r3c1 r4c3; ground=r3c2",
                "chests-differ": ".; chest=r1c1",
            },
        ),
        Example(
            Dungeon(
                at("r1c1"), (), (), (), FOUR.digits, terrain_required=True, sideways_steps=True
            ),
            "1",
            {
                "chest-missed": ".; path=r4c3 r4c4 r3c4 r3c3",
                "terrain-missing": "2; ladder=r4c1 r3c1 r2c1 r4c2 r3c2 r2c2",
            },
            at("r1c4"),
        ),
    ]
