"""A user's path as a walk: its cells put in walking order, or the reason why they have none."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from fpuzzles_bridge.model.errors import AmbiguousInputError
from fpuzzles_bridge.model.geometry import ORTHOGONAL, STEPS, Cell, Cells, Moves, Pair, names, pair

MOST_TRIES = 20_000
"""How many steps are tried in ordering a set of cells, before the user is asked for the order."""

Joined = Callable[[Cell, Cell], bool]


def adjacent(a: Cell, b: Cell) -> bool:
    return a.to(b) in ORTHOGONAL


def across(a: Cell, b: Cell) -> Pair | None:
    """The step that crosses a diagonal one."""
    return None if adjacent(a, b) else pair(Cell(a.row, b.column), Cell(b.row, a.column))


def in_standard_order(cells: Cells, *, closed: bool, start: Cell | None = None) -> Cells:
    """A walk spelt one way only: from `start` or its least end, or a loop from its least cell.

    >>> in_standard_order((Cell(2, 1), Cell(1, 1), Cell(1, 2), Cell(2, 2)), closed=True)[:2]
    (Cell(row=1, column=1), Cell(row=1, column=2))
    """
    if not closed:
        return cells if cells[0] == (start or min(cells[0], cells[-1])) else cells[::-1]
    first = cells.index(min(cells))
    rest = cells[first + 1 :] + cells[:first]
    return (cells[first], *min(rest, rest[::-1]))


def pieces(
    cells: Iterable[Cell], joined: Joined | None = None, moves: Moves = "orthogonal"
) -> list[list[Cell]]:
    """The groups into which moves, between any cells or those that are `joined`, connect them."""
    left = set(cells)
    found = []
    while left:
        piece = [min(left)]
        left.remove(piece[0])
        for cell in piece:
            near = [o for o in map(cell.moved, STEPS[moves]) if o in left]
            near = [o for o in near if joined(cell, o)] if joined else near
            left.difference_update(near)
            piece += near
        found.append(sorted(piece))
    return found


class Walk(NamedTuple):
    """Cells in the order walked. A `closed` walk lists its first cell once."""

    cells: Cells
    closed: bool
    moves: Moves = "orthogonal"

    @classmethod
    def typed(cls, cells: Cells, *, closed: bool, moves: Moves = "orthogonal") -> "Walk":
        """The walk as the user listed it, where a loop may end on its first cell again."""
        again = closed and len(cells) > 1 and cells[0] == cells[-1]
        return cls(cells[:-1] if again else cells, closed, moves)

    @property
    def steps(self) -> list[Pair]:
        return list(pairwise(self.cells + self.cells[:1] if self.closed else self.cells))

    @property
    def repeated(self) -> Cells:
        return tuple(sorted({cell for cell in self.cells if self.cells.count(cell) > 1}))

    @property
    def too_short(self) -> bool:
        return len(self.cells) < self.fewest

    @property
    def fewest(self) -> int:
        return 2 if not self.closed else 3 if self.moves == "king" else 4

    def is_step(self, a: Cell, b: Cell) -> bool:
        return a.to(b) in STEPS[self.moves]

    @property
    def is_in_order(self) -> bool:
        return all(self.is_step(a, b) for a, b in self.steps)

    @property
    def crossing(self) -> Cells:
        """The cells of two diagonal steps that cross, if there are such."""
        taken = {pair(a, b) for a, b in self.steps} if self.moves != "orthogonal" else set()
        crossed = (step + other for step in sorted(taken) if (other := across(*step)) in taken)
        return next(crossed, ())

    def ordered(
        self, ends: Cells = (), joined: Joined | None = None, *, may_touch: bool = True
    ) -> "Walk | None":
        """This walk if it is one; else a walk through its cells; else None.

        A walk that keeps to `ends` and to `joined` steps is preferred. Where there are several
        such, only the user can say which was meant, so that raises `AmbiguousInputError`;
        unless the walk may not touch itself, for then all of them are wrong alike.
        """
        if self.repeated or self.too_short:
            return None
        if self.is_in_order:
            return None if self.crossing else self
        found = list(islice(_orders(self, ends, joined or self.is_step), 2))
        if may_touch and (len(found) > 1 or None in found):
            raise AmbiguousInputError(
                "ambiguous-layer", "the path's cells do not show its order: list them as walked"
            )
        order = found[0] if found else next(_orders(self, (), self.is_step), None)
        return self._replace(cells=order) if order else None

    def breaks(self, what: str) -> Iterator[tuple[Iterable[Cell], str]]:
        """Why no order makes these cells a walk."""
        parts = pieces(self.cells, moves=self.moves)
        if self.repeated:
            yield self.repeated, f"{what} enters {names(self.repeated)} more than once"
        elif self.too_short:
            yield self.cells, f"{what} is too short: it needs {self.fewest} cells"
        elif self.is_in_order:
            yield self.crossing, f"{what} crosses itself between {names(self.crossing)}"
        elif len(parts) > 1:
            apart = [part[0] for part in parts]
            yield apart, f"{what} falls into {len(parts)} pieces, at {names(apart)}"
        else:
            yield self._knot(what)

    def _knot(self, what: str) -> tuple[Iterable[Cell], str]:
        beside = {a: sum(self.is_step(a, b) for b in self.cells) for a in self.cells}
        tips = [cell for cell, count in beside.items() if count == 1]
        forks = [cell for cell, count in beside.items() if count > 2]
        if tips and self.closed:
            return tips, f"{what} does not close: it ends at {names(tips)}"
        if len(tips) > 2:
            return forks, f"{what} branches at {names(forks)}"
        a, b = next(step for step in self.steps if not self.is_step(*step))
        return (a, b), f"{what} jumps from {a} to {b}"


def _orders(walk: Walk, ends: Cells, joined: Joined) -> Iterator[Cells | None]:
    """Each walk through all the cells, once; then None, if the search was given up."""
    cells = set(walk.cells)
    steps = STEPS[walk.moves]
    near = {a: [b for b in map(a.moved, steps) if b in cells and joined(a, b)] for a in cells}
    tips = sorted(cell for cell in cells if len(near[cell]) < 2)
    if len(tips) > (0 if walk.closed else 2) or len(pieces(cells, joined, walk.moves)) > 1:
        return
    wanted = cells.intersection(ends)
    starts = [min(cells)] if walk.closed else (tips or sorted(wanted))[:1] or sorted(cells)
    stack: list[Cells] = [(start,) for start in starts]
    seen = set()
    for _ in range(MOST_TRIES):
        if not stack:
            return
        trail = stack.pop()
        if len(trail) < len(cells):
            stack += [(*trail, cell) for cell in near[trail[-1]] if cell not in trail]
        elif trail[0] in near[trail[-1]] if walk.closed else wanted <= {trail[0], trail[-1]}:
            order = in_standard_order(trail, closed=walk.closed)
            if order not in seen and not walk._replace(cells=order).crossing:
                seen.add(order)
                yield order
    yield None
