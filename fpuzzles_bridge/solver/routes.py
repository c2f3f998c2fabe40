"""The variables of the layers: a set of cells, and the walk that it may form."""

from collections.abc import Callable, Iterator, Mapping
from itertools import combinations, pairwise
from typing import Any

from fpuzzles_bridge.logic.layers import Connected, RouteField, Walkable
from fpuzzles_bridge.logic.terms import Cond, Flag
from fpuzzles_bridge.logic.walks import in_standard_order
from fpuzzles_bridge.model.filling import Layer
from fpuzzles_bridge.model.geometry import Cell, Pair, pair
from fpuzzles_bridge.solver.connectivity import Connector
from fpuzzles_bridge.solver.literals import FALSE, TRUE, Lit
from fpuzzles_bridge.solver.problem import LayerCoding, Model, Problem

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


def cells_of_layer(problem: Problem, name: str) -> Chosen:
    """Until a `Trail` gives them a shape, they are any set."""

    def define() -> Chosen:
        on = {cell: problem.boolean() for cell in problem.grid.cells}
        problem.layer(name, shading(on))
        return on

    return problem.shared(("cells", name), define)


def literal(problem: Problem, flag: Flag) -> Lit:
    field = flag.field
    place: Any = flag.place
    if not isinstance(field, RouteField):
        return cells_of_layer(problem, field.name)[place]
    trail = Trail.declared(problem, field.route.name, field.route.closed)
    if field.name == "step":
        return trail.step(*place)
    return (trail.on if field.name == "visit" else trail.ends)[place]


def state_shape(problem: Problem, shape: Walkable | Connected, lit: Callable[[Cond], Lit]) -> None:
    if isinstance(shape, Walkable):
        trail = Trail.of(problem, shape.route.name, closed=shape.route.closed)
        trail.start = next(iter(shape.route.ends), trail.start)
        return
    on = dict(zip(shape.cells, map(lit, shape.members), strict=True))
    links = {(a, b): TRUE for a in on for b in problem.grid.neighbours(a) if a < b and b in on}
    problem.refine(Connector(on, links))


class Trail:
    """A layer's cells, `on`, as one walk: by its `steps`, and with its `ends` unless closed.

    It is written from `start`, where a rule has named one.
    """

    @classmethod
    def declared(cls, problem: Problem, name: str, closed: bool) -> "Trail":
        return problem.shared(("trail", name), lambda: cls(problem, name, closed))

    @classmethod
    def of(cls, problem: Problem, name: str, *, closed: bool) -> "Trail":
        """The layer's walk, with the statement that it is a loop or that it is none."""
        trail = cls.declared(problem, name, closed)
        if trail.closed != closed:
            problem.clause()
        return trail

    def __init__(self, problem: Problem, name: str, closed: bool) -> None:
        grid = problem.grid
        self.grid, self.closed = grid, closed
        self.start: Cell | None = None
        self.on = cells_of_layer(problem, name)
        self.steps = {step: problem.boolean() for step in grid.pairs()}
        self.ends = {cell: FALSE if closed else problem.boolean() for cell in grid.cells}
        for cell, on in self.on.items():
            sides = [self.step(cell, other) for other in grid.neighbours(cell)]
            _two_or_none(problem, on, sides if closed else [*sides, self.ends[cell]])
        problem.clause(*self.steps.values())
        if not closed:
            problem.clause(*self.ends.values())
        problem.refine(Connector(self.on, self.steps))
        problem.layer(name, LayerCoding(list(self.steps.values()), self._decode, self._pin))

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
