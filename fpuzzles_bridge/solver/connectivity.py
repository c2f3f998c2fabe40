"""Connectivity, stated lazily: a model in several pieces earns the clauses that would join them."""

from collections.abc import Container, Iterator, Mapping

from fpuzzles_bridge.model.geometry import Cell, Pair
from fpuzzles_bridge.solver.literals import Clause, Lit


class Connector:
    """A refiner: the cells whose literals are true hang together by links whose literals are.

    A link counts only where both its cells are chosen. No cell at all counts as connected.
    """

    def __init__(self, cells: Mapping[Cell, Lit], links: Mapping[Pair, Lit]) -> None:
        self.cells = cells
        self.exits: dict[Cell, list[tuple[Cell, Lit]]] = {cell: [] for cell in cells}
        for (a, b), lit in links.items():
            self.exits[a].append((b, lit))
            self.exits[b].append((a, lit))

    def __call__(self, model: Container[Lit]) -> Iterator[Clause]:
        """For each piece: with one of its cells and a cell of another piece, a link leads out."""
        pieces = list(self._pieces(model))
        for piece, other in zip(pieces, pieces[1:] + pieces[:1], strict=True):
            if other is not piece:
                ways_out = self._ways_out(piece, model)
                elsewhere = self.cells[other[0]]
                yield from ((-self.cells[cell], -elsewhere, *ways_out) for cell in piece)

    def _pieces(self, model: Container[Lit]) -> Iterator[list[Cell]]:
        left = {cell for cell, lit in self.cells.items() if lit in model}
        for first in self.cells:
            if first in left:
                left.remove(first)
                piece = [first]
                for cell in piece:
                    near = [b for b, link in self.exits[cell] if b in left and link in model]
                    left.difference_update(near)
                    piece += near
                yield piece

    def _ways_out(self, piece: list[Cell], model: Container[Lit]) -> set[Lit]:
        """For each link that leaves the piece, the false literal that keeps it from counting."""
        inside = set(piece)
        return {
            self.cells[other] if link in model else link
            for cell in piece
            for other, link in self.exits[cell]
            if other not in inside
        }
