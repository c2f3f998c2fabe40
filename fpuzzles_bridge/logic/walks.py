"""A user's path as a walk: its cells put in walking order, or the reason why they have none."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from fpuzzles_bridge.model.errors import AmbiguousInputError
from fpuzzles_bridge.model.geometry import ORTHOGONAL, Cell, Cells, Pair, names

MOST_TRIES = 20_000
"""How many steps are tried in ordering a set of cells, before the user is asked for the order."""

Joined = Callable[[Cell, Cell], bool]


def adjacent(a: Cell, b: Cell) -> bool:
    return a.to(b) in ORTHOGONAL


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


def pieces(cells: Iterable[Cell], joined: Joined = adjacent) -> list[list[Cell]]:
    """The groups into which steps between `joined` neighbours connect the cells."""
    left = set(cells)
    found = []
    while left:
        piece = [min(left)]
        left.remove(piece[0])
        for cell in piece:
            near = [o for o in map(cell.moved, ORTHOGONAL) if o in left and joined(cell, o)]
            left.difference_update(near)
            piece += near
        found.append(sorted(piece))
    return found


class Walk(NamedTuple):
    """Cells in the order walked. A `closed` walk lists its first cell once."""

    cells: Cells
    closed: bool

    @classmethod
    def typed(cls, cells: Cells, *, closed: bool) -> "Walk":
        """The walk as the user listed it, where a loop may end on its first cell again."""
        again = closed and len(cells) > 1 and cells[0] == cells[-1]
        return cls(cells[:-1] if again else cells, closed)

    @property
    def steps(self) -> list[Pair]:
        return list(pairwise(self.cells + self.cells[:1] if self.closed else self.cells))

    @property
    def repeated(self) -> Cells:
        return tuple(sorted({cell for cell in self.cells if self.cells.count(cell) > 1}))

    @property
    def too_short(self) -> bool:
        return len(self.cells) < (4 if self.closed else 2)

    def ordered(
        self, ends: Cells = (), joined: Joined = adjacent, *, may_touch: bool = True
    ) -> "Walk | None":
        """This walk if it is one; else a walk through its cells; else None.

        A walk that keeps to `ends` and to `joined` steps is preferred. Where there are several
        such, only the user can say which was meant, so that raises `AmbiguousInputError`;
        unless the walk may not touch itself, for then all of them are wrong alike.
        """
        if self.repeated or self.too_short:
            return None
        if all(adjacent(a, b) for a, b in self.steps):
            return self
        found = list(islice(_orders(self, ends, joined), 2))
        if may_touch and (len(found) > 1 or None in found):
            raise AmbiguousInputError(
                "ambiguous-layer", "the path's cells do not show its order: list them as walked"
            )
        order = found[0] if found else next(_orders(self, (), adjacent), None)
        return Walk(order, self.closed) if order else None

    def breaks(self, what: str) -> Iterator[tuple[Iterable[Cell], str]]:
        """Why no order makes these cells a walk."""
        parts = pieces(self.cells)
        if self.repeated:
            yield self.repeated, f"{what} enters {names(self.repeated)} more than once"
        elif self.too_short:
            yield self.cells, f"{what} is too short: it needs {4 if self.closed else 2} cells"
        elif len(parts) > 1:
            apart = [part[0] for part in parts]
            yield apart, f"{what} falls into {len(parts)} pieces, at {names(apart)}"
        else:
            yield self._knot(what)

    def _knot(self, what: str) -> tuple[Iterable[Cell], str]:
        beside = {a: sum(adjacent(a, b) for b in self.cells) for a in self.cells}
        tips = [cell for cell, count in beside.items() if count == 1]
        forks = [cell for cell, count in beside.items() if count > 2]
        if tips and self.closed:
            return tips, f"{what} does not close: it ends at {names(tips)}"
        if len(tips) > 2:
            return forks, f"{what} branches at {names(forks)}"
        a, b = next(step for step in self.steps if not adjacent(*step))
        return (a, b), f"{what} jumps from {a} to {b}"


def _orders(walk: Walk, ends: Cells, joined: Joined) -> Iterator[Cells | None]:
    """Each walk through all the cells, once; then None, if the search was given up."""
    cells = set(walk.cells)
    near = {a: [b for b in map(a.moved, ORTHOGONAL) if b in cells and joined(a, b)] for a in cells}
    tips = sorted(cell for cell in cells if len(near[cell]) < 2)
    if len(tips) > (0 if walk.closed else 2) or len(pieces(cells, joined)) > 1:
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
            if order not in seen:
                seen.add(order)
                yield order
    yield None
