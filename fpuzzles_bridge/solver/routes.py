"""The variables of the layers: a set of cells, and the path that all path rules share."""

from collections.abc import Iterator, Mapping
from itertools import combinations, pairwise

from fpuzzles_bridge.model.filling import Layer
from fpuzzles_bridge.model.geometry import Cell, Pair, pair
from fpuzzles_bridge.solver.connectivity import Connected
from fpuzzles_bridge.solver.logic import FALSE, Lit
from fpuzzles_bridge.solver.problem import LayerCoding, Model, Problem
from fpuzzles_bridge.variants.paths import PATH, in_standard_order

Chosen = Mapping[Cell, Lit]
"""For each cell of the grid, the literal "it is in the layer"."""


def exactly(chosen: Chosen, layer: Layer) -> Iterator[Lit]:
    """The literals that say that the chosen cells are just those of the layer."""
    cells = set(layer.cells)
    if not cells <= chosen.keys():
        yield FALSE
    yield from (lit if cell in cells else -lit for cell, lit in chosen.items())


def shading(chosen: Chosen) -> LayerCoding:
    def decode(model: Model) -> Layer:
        return Layer("shade", tuple(cell for cell, lit in chosen.items() if lit in model))

    return LayerCoding(list(chosen.values()), decode, lambda layer: exactly(chosen, layer))


def path_cells(problem: Problem) -> Chosen:
    """The cells of the path. Until a `Route` gives them a shape, they are any set."""

    def define() -> Chosen:
        on = {cell: problem.boolean() for cell in problem.grid.cells}
        problem.layer(PATH, shading(on))
        return on

    return problem.shared(PATH, define)


class Route:
    """The path's cells, `on`, as one walk: by its `steps`, and with its `ends` unless closed.

    It is written from `start`, where a rule has named one.
    """

    @classmethod
    def of(cls, problem: Problem, *, closed: bool) -> "Route":
        route = problem.shared("route", lambda: cls(problem, closed))
        if route.closed != closed:
            problem.clause()
        return route

    def __init__(self, problem: Problem, closed: bool) -> None:
        grid = problem.grid
        self.grid, self.closed = grid, closed
        self.start: Cell | None = None
        self.on = path_cells(problem)
        self.steps = {step: problem.boolean() for step in grid.pairs()}
        self.ends = {cell: FALSE if closed else problem.boolean() for cell in grid.cells}
        for cell, on in self.on.items():
            sides = [self.step(cell, other) for other in grid.neighbours(cell)]
            _two_or_none(problem, on, sides if closed else [*sides, self.ends[cell]])
        problem.clause(*self.steps.values())
        if not closed:
            problem.clause(*self.ends.values())
        problem.refine(Connected(self.on, self.steps))
        problem.layer(PATH, LayerCoding(list(self.steps.values()), self._decode, self._pin))

    def step(self, a: Cell, b: Cell) -> Lit:
        return self.steps.get(pair(a, b), FALSE)

    def _decode(self, model: Model) -> Layer:
        marks = self.on if self.closed else self.ends
        trail = [next(cell for cell, lit in marks.items() if lit in model)]
        for cell in trail:
            onward = (o for o in self.grid.neighbours(cell) if self.step(cell, o) in model)
            trail += [other for other in onward if other not in trail][:1]
        cells = in_standard_order(tuple(trail), closed=self.closed, start=self.start)
        return Layer("loop" if self.closed else "path", cells)

    def _pin(self, layer: Layer) -> Iterator[Lit]:
        """Cells that are not listed as a walk may be walked in any order."""
        yield from exactly(self.on, layer)
        cells = layer.cells
        if self.closed and cells[:1] != cells[-1:]:
            cells += cells[:1]
        taken: set[Pair] = {pair(a, b) for a, b in pairwise(cells)}
        if taken <= self.steps.keys():
            yield from (self.steps[step] for step in taken)


def _two_or_none(problem: Problem, on: Lit, sides: list[Lit]) -> None:
    """Exactly two of `sides` are true where `on` is, and otherwise none."""
    for side in sides:
        problem.clause(-side, on)
        problem.clause(-on, *(other for other in sides if other != side))
    for three in combinations(sides, 3):
        problem.clause(*(-side for side in three))
    problem.clause(-on, *sides)
