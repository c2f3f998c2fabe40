"""A path that the solver draws, and the rules that can be laid on it.

All of them speak of the one layer `PATH`. `Path` gives that layer its shape; without it, the
other rules speak of any set of cells.
"""

from collections.abc import Iterator
from functools import partial
from typing import ClassVar, Literal

from fpuzzles_bridge.logic.evaluator import Board
from fpuzzles_bridge.logic.layers import Connected, Route, Shading, Walkable
from fpuzzles_bridge.logic.parts import Faults, Part
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import any_of, equal, negation, total
from fpuzzles_bridge.logic.walks import Walk, pieces
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.geometry import DIAGONAL, KING, ORTHOGONAL, Cell, Cells, Grid, names

PATH = "path"
ON_PATH = Shading(PATH)


class PathRule(Constraint, frozen=True):
    @property
    def layer_names(self) -> tuple[str, ...]:
        return (PATH,)


class Path(PathRule, frozen=True, tag="path"):
    """One path of orthogonal steps enters no cell twice. Each of `cells` is one of its two ends.

    A `closed` path is a loop, and has no ends. `touching` says where the path may come back
    beside itself: anywhere, only corner to corner, or nowhere. The two cells on either side of
    a turn do not count as touching.
    """

    closed: bool = False
    touching: Literal["allowed", "diagonal", "never"] = "allowed"

    fewest_cells: ClassVar[int] = 0
    most_cells: ClassVar[int | None] = 2

    def __post_init__(self) -> None:
        super().__post_init__()
        self.require(not (self.closed and self.cells), "is a loop, so it has no ends")
        self.require(len(set(self.cells)) == len(self.cells), "needs two different ends")

    def parts(self, scope: Scope) -> Iterator[Part]:
        route = Route(PATH, self.closed, self.cells, may_touch=self.touching == "allowed")
        what = "the loop" if self.closed else "the path"

        def breaks(board: Board) -> Faults:
            return Walk.typed(board.layers[PATH].cells, closed=self.closed).breaks(what)

        def runs(end: Cell, board: Board) -> str:
            first, *_, last = walk.cells if (walk := board.walk(route)) else ()
            return f"the path must end at {end}, but runs from {first} to {last}"

        yield Part(Walkable(route), "path-broken", (), breaks)
        for end in self.cells:
            yield Part(route.ends_at(end), "path-wrong-end", (end,), partial(runs, end))
        if not self.closed:
            others = [route.ends_at(cell) for cell in scope.grid.cells if cell not in self.cells]
            left = 2 - len(self.cells)
            yield Part(equal(total(others), left) if left else negation(any_of(others)))
        if self.touching != "allowed":
            yield from self._touches(scope, route, what)

    def _touches(self, scope: Scope, route: Route, what: str) -> Iterator[Part]:
        off = {cell: ~route.visits(cell) for cell in scope.grid.cells}
        for a, b in scope.pairs():
            apart = any_of((off[a], off[b], route.joins(a, b)))
            yield Part(apart, "path-touches", (a, b), f"{what} touches itself at {a} and {b}")
        for a, b in scope.pairs(DIAGONAL) if self.touching == "never" else ():
            turn = map(route.visits, (Cell(a.row, b.column), Cell(b.row, a.column)))
            say = f"{what} touches itself diagonally at {a} and {b}"
            yield Part(any_of((off[a], off[b], *turn)), "path-touches", (a, b), say)


class OnPath(PathRule, frozen=True, tag="on-path"):
    """Each of the cells is on the path."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        for cell in self.cells:
            yield Part(ON_PATH(cell), "not-on-path", (cell,), f"{cell} must be on the path")


class OffPath(PathRule, frozen=True, tag="off-path"):
    """None of the cells is on the path."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        for cell in self.cells:
            yield Part(~ON_PATH(cell), "not-off-path", (cell,), f"{cell} must not be on the path")


class PathCount(PathRule, frozen=True, tag="path-count"):
    """The digit counts the path cells around it: the eight, or without `diagonals` the four.

    With `itself`, its own cell counts too.
    """

    diagonals: bool = True
    itself: bool = False

    most_cells: ClassVar[int | None] = 1

    def counted(self, grid: Grid) -> Cells:
        around = grid.neighbours(self.cells[0], KING if self.diagonals else ORTHOGONAL)
        return self.cells + around if self.itself else around

    def parts(self, scope: Scope) -> Iterator[Part]:
        cell, counted = self.cells[0], self.counted(scope.grid)
        value = scope.value(cell)

        def faults(board: Board) -> Faults:
            number, path = board.known(value), board.shaded(PATH)
            who = cell if number is None else f"{number} at {cell}"
            what = f"{who} counts the path cells around it"
            if path is None:
                yield (cell,), f"{what}, but there is room for only {len(counted)}"
            else:
                found = sorted(path.intersection(counted))
                yield (cell, *found), f"{what}, but there are {len(found)}"

        yield Part(equal(total(map(ON_PATH, counted)), value), "path-count-wrong", (cell,), faults)


class WholePathRule(PathRule, frozen=True):
    fewest_cells: ClassVar[int] = 0
    most_cells: ClassVar[int | None] = 0


class PathInEverySquare(WholePathRule, frozen=True, tag="path-in-every-square"):
    """Every 2x2 square has a path cell."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        for square in scope.grid.squares():
            say = f"the path misses the 2x2 square {names(square)}"
            yield Part(any_of(map(ON_PATH, square)), "square-without-path", square, say)


class PathInEveryBox(WholePathRule, frozen=True, tag="path-in-every-box"):
    """Every box has a path cell."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        for number, box in enumerate(scope.grid.regions, 1):
            say = f"the path misses box {number}"
            yield Part(any_of(map(ON_PATH, box)), "box-without-path", box, say)


class OnePiecePerBox(WholePathRule, frozen=True, tag="path-one-piece"):
    """The path cells of a box, if it has any, are orthogonally connected within it."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        def faults(number: int, box: Cells, board: Board) -> Faults:
            inside = sorted(cell for cell in box if board.truth(ON_PATH(cell)))
            found = pieces(inside)
            listed = "; ".join(map(names, found))
            yield inside, f"the path cells of box {number} form {len(found)} pieces: {listed}"

        for number, box in enumerate(scope.grid.regions, 1):
            is_whole = Connected(box, tuple(map(ON_PATH, box)))
            yield Part(is_whole, "path-split-in-box", box, partial(faults, number, box))
