"""A dungeon's rule as a term, and the ways in which an answer can break it.

A user may give any of the tour, the ladders and the ground, or none. For a layer that is not
given, each check takes the kindest view: a cell may be whatever its digit allows. So a fault
found here is certain, while a grid that passes may still fit no dungeon; the solver decides that.
"""

from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar

from fpuzzles_bridge.logic.evaluation.evaluator import Board
from fpuzzles_bridge.logic.evaluation.walks import Walk, pieces
from fpuzzles_bridge.logic.layers import Custom
from fpuzzles_bridge.logic.parts import Faults
from fpuzzles_bridge.model.filling import Violation
from fpuzzles_bridge.model.geometry import DOWN, UP, Cell, Cells, names
from fpuzzles_bridge.variants.dungeon import CHEST, GROUND, LADDER, Dungeon
from fpuzzles_bridge.variants.paths import PATH

if TYPE_CHECKING:
    from fpuzzles_bridge.solver.problem import Problem


class DungeonTour(Custom, frozen=True):
    """The terrain stands, and the hero's tour takes in every chest."""

    dungeon: Dungeon

    is_negatable: ClassVar[bool] = False

    def judge(self, board: Board) -> bool | None:
        if any(self.violations(board)):
            return False
        is_whole = board.layers.keys() >= {PATH, LADDER, GROUND}
        return (is_whole and len(board.digits) == len(board.grid.cells)) or None

    def violations(self, board: Board) -> Iterator[Violation]:
        cave = Cave(self.dungeon, board)
        for code, faults in _FAULTS.items():
            yield from (Violation(code, tuple(cells), message) for cells, message in faults(cave))

    def encode(self, problem: "Problem", holds: bool) -> None:
        from fpuzzles_bridge.variants.dungeon import encoding

        encoding.state(self.dungeon, problem)


class Cave:
    """What is known of each cell of a dungeon, from the digits and the layers given."""

    def __init__(self, dungeon: Dungeon, board: Board) -> None:
        self.dungeon, self.board = dungeon, board
        self.toured = board.shaded(PATH) or set()
        numbered = (cell for cell, digit in board.digits.items() if digit in dungeon.chest_digits)
        self.chests = sorted({*dungeon.cells, *numbered})

    def given(self, layer: str) -> Cells:
        return self.board.layers[layer].cells if layer in self.board.layers else ()

    def digits_for(self, terrain: str) -> tuple[int, ...]:
        return self.dungeon.ladder_digits if terrain == LADDER else self.dungeon.ground_digits

    def barred(self, cell: Cell, terrain: str) -> str:
        """Why the cell cannot be that terrain, whatever is around it; empty if it can."""
        digit = self.board.digits.get(cell)
        if cell in self.chests:
            return "it is a chest"
        if cell in self.dungeon.bare:
            return "it is a given"
        if digit is not None and digit not in self.digits_for(terrain):
            return f"it holds {digit}"
        return ""

    def may_be_ground(self, cell: Cell) -> bool:
        if cell not in self.board.grid:
            return True
        if GROUND in self.board.layers:
            return cell in self.given(GROUND)
        if self.barred(cell, GROUND) or cell in self.toured or cell in self.given(LADDER):
            return False
        return self.dungeon.floating_ground or self.may_be_ground(cell.moved(DOWN))

    def may_be_ladder(self, cell: Cell) -> bool:
        if LADDER in self.board.layers:
            return cell in self.given(LADDER)
        free = not self.barred(cell, LADDER) and cell not in self.given(GROUND)
        return free and self.has_footing(cell)

    def has_footing(self, cell: Cell) -> bool:
        below = cell.moved(DOWN)
        return self.may_be_ground(below) or self.may_be_ladder(below)

    def must_be_terrain(self, cell: Cell) -> bool:
        fits = not (self.barred(cell, GROUND) and self.barred(cell, LADDER))
        return self.dungeon.terrain_required and cell in self.board.digits and fits

    def is_ladder(self, cell: Cell) -> bool:
        """Whether a cell of the tour is surely a ladder."""
        needed = cell.moved(UP) in self.toured or self.must_be_terrain(cell)
        return self.may_be_ladder(cell) and (needed or LADDER in self.board.layers)

    def may_climb(self, a: Cell, b: Cell) -> bool:
        return a.row == b.row or self.may_be_ladder(max(a, b))

    def crosses_ladders(self, a: Cell, b: Cell) -> bool:
        barred = a.row == b.row and not self.dungeon.sideways_steps
        return barred and self.is_ladder(a) and self.is_ladder(b)

    def may_step(self, a: Cell, b: Cell) -> bool:
        return self.may_climb(a, b) and not self.crosses_ladders(a, b)

    @cached_property
    def typed(self) -> Walk | None:
        return Walk.typed(self.given(PATH), closed=True) if PATH in self.board.layers else None

    @cached_property
    def steps(self) -> list[tuple[Cell, Cell]]:
        """The tour's steps, or none where it is not given or has no walking order."""
        tour = self.typed and self.typed.ordered(joined=self.may_step)
        return tour.steps if tour else []


def _terrain_not_allowed(cave: Cave) -> Faults:
    for terrain, name in ((LADDER, "a ladder"), (GROUND, "ground")):
        for cell in cave.given(terrain):
            if reason := cave.barred(cell, terrain):
                yield (cell,), f"{cell} cannot be {name}: {reason}"
    for cell in sorted(set(cave.given(LADDER)).intersection(cave.given(GROUND))):
        yield (cell,), f"{cell} cannot be both a ladder and ground"


def _terrain_missing(cave: Cave) -> Faults:
    for cell in filter(cave.must_be_terrain, cave.board.grid.cells):
        if not (cave.may_be_ground(cell) or cave.may_be_ladder(cell)):
            digit = cave.board.digits[cell]
            yield (cell,), f"{digit} at {cell} must be a ladder or ground, and is neither"


def _terrain_unsupported(cave: Cave) -> Faults:
    for cell in cave.given(LADDER):
        if not cave.has_footing(cell):
            yield (cell,), f"the ladder at {cell} has neither ground nor a ladder beneath it"
    for cell in () if cave.dungeon.floating_ground else cave.given(GROUND):
        if not cave.may_be_ground(cell.moved(DOWN)):
            yield (cell,), f"the ground at {cell} has no ground beneath it"


def _no_footing(cave: Cave) -> Faults:
    climbed_to = {min(a, b) for a, b in cave.steps if a.column == b.column}
    for cell in sorted(cave.toured.union(cave.chests) - climbed_to):
        if not cave.has_footing(cell):
            below = cell.moved(DOWN)
            where = f"at the chest in {cell}" if cell in cave.chests else f"in {cell}"
            reasons = {cave.barred(below, GROUND), cave.barred(below, LADDER)}
            why = f" ({reasons.pop()})" if len(reasons) == 1 and "" not in reasons else ""
            beneath = f"{below} beneath is neither ground nor a standing ladder{why}"
            yield (cell, below), f"the hero cannot stand {where}: {beneath}"


def _chest_cut_off(cave: Cave) -> Faults:
    """With no tour given: chests that no tour could take in, though the hero can stand there."""
    if PATH in cave.board.layers:
        return
    room = set(filter(cave.has_footing, cave.board.grid.cells)).difference(cave.given(GROUND))
    chests = room.intersection(cave.chests)

    def is_dead_end(cell: Cell) -> bool:
        return (
            sum(o in room and cave.may_step(cell, o) for o in cave.board.grid.neighbours(cell)) < 2
        )

    while dead_ends := set(filter(is_dead_end, room)):
        room -= dead_ends
    for chest in sorted(chests - room):
        yield (chest,), f"the chest at {chest} is in a dead end: the hero needs two ways to it"
    groups = [min(held) for part in pieces(room, cave.may_step) if (held := chests & set(part))]
    if len(groups) > 1:
        yield groups, f"the hero cannot get from the chest at {groups[0]} to that at {groups[1]}"


def _tour_broken(cave: Cave) -> Faults:
    if cave.typed and not cave.steps:
        yield from cave.typed.breaks("the tour")


def _chest_missed(cave: Cave) -> Faults:
    for chest in cave.chests if cave.typed else ():
        if chest not in cave.toured:
            yield (chest,), f"the tour misses the chest at {chest}"


def _through_ground(cave: Cave) -> Faults:
    for cell in sorted(cave.toured.intersection(cave.given(GROUND))):
        yield (cell,), f"the tour goes through the ground at {cell}"


def _climb_without_ladder(cave: Cave) -> Faults:
    for a, b in cave.steps:
        if not cave.may_climb(a, b):
            yield (a, b), f"the hero climbs from {a} to {b} with no ladder in {max(a, b)}"


def _ladder_to_ladder(cave: Cave) -> Faults:
    for a, b in cave.steps:
        if cave.crosses_ladders(a, b):
            yield (a, b), f"the hero steps sideways from the ladder at {a} to the one at {b}"


def _chests_differ(cave: Cave) -> Faults:
    if CHEST in cave.board.layers:
        listed = cave.given(CHEST)
        if missing := [cell for cell in cave.chests if cell not in listed]:
            yield missing, f"there is also a chest at {names(missing)}"
        if extra := [cell for cell, _ in cave.board.placed(listed) if cell not in cave.chests]:
            yield extra, f"there is no chest at {names(extra)}"


_FAULTS = {
    "terrain-not-allowed": _terrain_not_allowed,
    "terrain-missing": _terrain_missing,
    "terrain-unsupported": _terrain_unsupported,
    "no-footing": _no_footing,
    "chest-cut-off": _chest_cut_off,
    "path-broken": _tour_broken,
    "chest-missed": _chest_missed,
    "tour-through-ground": _through_ground,
    "climb-without-ladder": _climb_without_ladder,
    "ladder-to-ladder": _ladder_to_ladder,
    "chests-differ": _chests_differ,
}
