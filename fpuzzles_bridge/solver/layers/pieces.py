"""Connectivity, stated lazily: a model in several pieces earns the clauses that would join them."""

from collections.abc import Container, Iterator, Mapping

from fpuzzles_bridge.model.geometry import STEPS, Cell, Moves, Pair
from fpuzzles_bridge.solver.layers.shadings import Chosen
from fpuzzles_bridge.solver.literals import FALSE, TRUE, Clause, Lit
from fpuzzles_bridge.solver.problem import Problem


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
        pieces = list(self.pieces(model))
        for piece, other in zip(pieces, pieces[1:] + pieces[:1], strict=True):
            if other is not piece:
                ways_out = self.ways_out(piece, model)
                elsewhere = self.cells[other[0]]
                yield from ((-self.cells[cell], -elsewhere, *ways_out) for cell in piece)

    def pieces(self, model: Container[Lit]) -> Iterator[list[Cell]]:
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

    def ways_out(self, piece: list[Cell], model: Container[Lit]) -> set[Lit]:
        """For each link that leaves the piece, the false literal that keeps it from counting."""
        inside = set(piece)
        return {
            self.cells[other] if link in model else link
            for cell in piece
            for other, link in self.exits[cell]
            if other not in inside
        }


def _links(cells: Chosen, moves: Moves) -> dict[Pair, Lit]:
    near = ((a, a.moved(step)) for a in cells for step in STEPS[moves])
    return {(a, b): TRUE for a, b in near if a < b and b in cells}


def connect(problem: Problem, members: Chosen, moves: Moves) -> None:
    """The members form at most one piece."""
    problem.refine(Connector(members, _links(members, moves)))
    if moves == "orthogonal" and not problem.is_conditional:
        stated: list[Chosen] = problem.shared("connected", list)
        for other in stated:
            if all(other.get(cell) == -lit for cell, lit in members.items()):
                _keep_from_crossing(problem, members)
        stated.append(members)


def _keep_from_crossing(problem: Problem, members: Chosen) -> None:
    """Where the other cells are connected too, the two pieces cannot cross.

    So no 2x2 square is chequered, and around the edge they change places at most twice.
    """
    grid = problem.grid
    if members.keys() != set(grid.cells):
        return
    for square in grid.squares():
        a, b, c, d = map(members.__getitem__, square)
        problem.clauses += (-a, b, c, -d), (a, -b, -c, d)
    top, bottom = grid.row(1), grid.row(grid.rows)
    edge = dict.fromkeys((*top, *grid.column(grid.columns), *bottom[::-1], *grid.column(1)[::-1]))
    ring = [members[cell] for cell in edge] if min(grid.rows, grid.columns) > 1 else []
    entries = [problem.both((-ring[place - 1], lit)) for place, lit in enumerate(ring)]
    exits = [problem.both((ring[place - 1], -lit)) for place, lit in enumerate(ring)]
    for changes in (entries, exits):
        problem.count(changes, 0, 1)


def reached(problem: Problem, members: Chosen, sources: Chosen, moves: Moves) -> Chosen:
    """For each cell, the literal "moves over members join it to a source that is a member"."""

    def define() -> Chosen:
        wet = {cell: FALSE if lit == FALSE else problem.boolean() for cell, lit in members.items()}
        connector = Connector(wet, _links(wet, moves))
        for cell, lit in wet.items():
            near = [wet[other] for other, _ in connector.exits[cell]]
            problem.clause(-lit, members[cell])
            problem.clause(-lit, sources[cell], *near)
            problem.clauses += [(-cause, -members[cell], lit) for cause in (sources[cell], *near)]

        def cut_off(model: Container[Lit]) -> Iterator[Clause]:
            for piece in connector.pieces(model):
                springs = {sources[cell] for cell in piece} - {FALSE}
                if not any(lit in model for lit in springs):
                    ways_in = connector.ways_out(piece, model)
                    yield from ((-wet[cell], *springs, *ways_in) for cell in piece)

        problem.refine(cut_off)
        return wet

    return problem.shared(("flood", *members.items(), *sources.values(), moves), define)


def is_connected(problem: Problem, members: Chosen, moves: Moves) -> Lit:
    """The literal "every member is joined to the first one"."""
    firsts, seen = {}, FALSE
    for cell, lit in members.items():
        firsts[cell], seen = problem.both((lit, -seen)), problem.either((lit, seen))
    wet = reached(problem, members, firsts, moves)
    return problem.both(problem.either((-lit, wet[cell])) for cell, lit in members.items())
