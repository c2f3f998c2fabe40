"""Regions that are to be found."""

from collections.abc import Container, Iterator
from functools import cached_property
from itertools import combinations, pairwise

from fpuzzles_bridge.logic.evaluation.walks import pieces
from fpuzzles_bridge.model.filling import REGIONS, Layer
from fpuzzles_bridge.model.geometry import Cell, Pair, pair
from fpuzzles_bridge.solver.literals import FALSE, TRUE, Clause, Lit
from fpuzzles_bridge.solver.problem import LayerCoding, Model, Problem

LARGEST_WALKED = 40
"""Larger regions have too many lengths of walk, so their connectivity is stated lazily."""


class Division:
    """The grid in connected regions of `size` cells: for each two cells, whether they share one.

    Regions have no names here, so renaming them is no second solution.
    """

    def __init__(self, problem: Problem, size: int) -> None:
        grid = problem.grid
        self.problem, self.grid, self.size = problem, grid, size
        near = (two for two in combinations(grid.cells, 2) if _distance(*two) < size)
        self._mates: dict[Pair, Lit] = {two: problem.boolean() for two in near}
        self._edges = {edge: self.together(*edge) for edge in grid.pairs()}
        for (a, b), edge in self._edges.items():
            for other in (cell for cell in grid.cells if cell not in (a, b)):
                here, there = self.together(a, other), self.together(b, other)
                if (here, there) != (FALSE, FALSE):
                    problem.clauses += (-edge, -here, there), (-edge, here, -there)
                    problem.clause(edge, -here, -there)
        for cell in grid.cells:
            mates = [self.together(cell, other) for other in grid.cells if other != cell]
            problem.count(mates, size - 1)
            problem.clause(
                *(self.together(cell, o) for o in grid.neighbours(cell)),
                TRUE if size < 2 else FALSE,
            )
        if size <= LARGEST_WALKED:
            self._connect()
        else:
            problem.refine(self._join)
        problem.layer(REGIONS, LayerCoding(list(self._edges.values()), self._decode, self._pin))

    def together(self, a: Cell, b: Cell) -> Lit:
        return TRUE if a == b else self._mates.get(pair(a, b), FALSE)

    def bar_repeats(self) -> None:
        problem = self.problem
        for (a, b), lit in self._mates.items():
            if not problem.in_one_house((a, b)):
                for digit in self.grid.digits[self.grid.blanks :]:
                    problem.clause(-lit, -problem.holds(a, digit), -problem.holds(b, digit))

    @cached_property
    def numbers(self) -> dict[Cell, dict[int, Lit]]:
        """For each cell, the literal of each number that its region may have."""
        problem, cells = self.problem, self.grid.cells
        every = range(1, max(len(cells) // self.size, 1) + 1)
        found = {cell: {number: problem.boolean() for number in every} for cell in cells}
        with problem.always():
            seen = dict.fromkeys(every, FALSE)
            for options in found.values():
                problem.count(options.values(), 1)
                problem.clauses += [(-options[number], seen[number - 1]) for number in every[1:]]
                seen = {number: problem.either((seen[number], options[number])) for number in every}
            for (a, b), edge in self._edges.items():
                for here, there in zip(found[a].values(), found[b].values(), strict=True):
                    problem.clauses += (-edge, -here, there), (-edge, here, -there)
                    problem.clause(edge, -here, -there)
            for number in every:
                problem.count((options[number] for options in found.values()), self.size)
        return found

    def _connect(self) -> None:
        """Two mates are joined by a walk within their region, of fewer steps than it has cells.

        Each length has a literal "a walk of at most so many steps joins them", which needs a
        shorter walk to a neighbour. That is said from both ends, which prunes far more than one.
        """
        problem, cells = self.problem, self.grid.cells
        walks: dict[Cell, dict[Cell, dict[int, Lit]]] = {cell: {} for cell in cells}
        for (a, b), mates in self._mates.items():
            lengths = range(_distance(a, b), self.size, 2)
            if (a, b) in self._edges:
                lits = [mates] * len(lengths)
            else:
                lits = [*(problem.boolean() for _ in lengths[1:]), mates]
                problem.clauses += [(-shorter, longer) for shorter, longer in pairwise(lits)]
            walks[a][b] = walks[b][a] = dict(zip(lengths, lits, strict=True))
        neighbours = {cell: self.grid.neighbours(cell) for cell in cells}
        for start, ends in walks.items():
            for end in (end for end in ends if start not in neighbours[end]):
                before = [ends[cell] for cell in neighbours[end] if cell in ends]
                for length, lit in ends[end].items():
                    problem.clause(-lit, *(way[length - 1] for way in before if length - 1 in way))

    def _regions(self, model: Container[Lit]) -> list[list[Cell]]:
        return pieces(self.grid.cells, lambda a, b: self._edges[pair(a, b)] in model)

    def _join(self, model: Container[Lit]) -> Iterator[Clause]:
        """A piece with too few cells has a way out."""
        for piece in self._regions(model):
            if len(piece) < self.size:
                border = ((a, b) for a in piece for b in self.grid.neighbours(a) if b not in piece)
                yield [self.together(a, b) for a, b in border]

    def _decode(self, model: Model) -> Layer:
        numbers = {c: n for n, region in enumerate(self._regions(model), 1) for c in region}
        return Layer("regions", self.grid.cells, numbers=tuple(map(numbers.get, self.grid.cells)))

    def _pin(self, layer: Layer) -> Iterator[Lit]:
        both = zip(self.grid.cells, layer.numbers, strict=True)
        known = [(cell, label) for cell, label in both if label is not None]
        for (a, x), (b, y) in combinations(known, 2):
            yield self.together(a, b) if x == y else -self.together(a, b)


def _distance(a: Cell, b: Cell) -> int:
    return abs(a.row - b.row) + abs(a.column - b.column)
