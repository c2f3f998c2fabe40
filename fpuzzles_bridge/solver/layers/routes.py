"""The walk that a layer's cells may form."""

from collections.abc import Iterator
from functools import cached_property
from itertools import combinations

from fpuzzles_bridge.logic.evaluation.walks import Walk, across, in_standard_order
from fpuzzles_bridge.logic.layers import Route
from fpuzzles_bridge.model.filling import Layer
from fpuzzles_bridge.model.geometry import STEPS, Cell, Pair, pair
from fpuzzles_bridge.solver.layers.pieces import Connector
from fpuzzles_bridge.solver.layers.shadings import cells_of_layer, exactly
from fpuzzles_bridge.solver.literals import FALSE, Lit
from fpuzzles_bridge.solver.problem import LayerCoding, Model, Problem


class Trail:
    """A layer's cells, `on`, as one walk: by its `steps`, and with its `ends` unless closed.

    It runs from `start`, where a rule has named one. Its direction makes no second layer.
    """

    @classmethod
    def declared(cls, problem: Problem, route: Route) -> "Trail":
        return problem.shared(("trail", route.name), lambda: cls(problem, route))

    @classmethod
    def of(cls, problem: Problem, route: Route) -> "Trail":
        """The layer's walk, with the statement that it is a loop or that it is none."""
        trail = cls.declared(problem, route)
        if trail.closed != route.closed:
            problem.clause()
        return trail

    def __init__(self, problem: Problem, route: Route) -> None:
        grid, closed = problem.grid, route.closed
        self.problem, self.closed, self.moves = problem, closed, route.moves
        self.start = next(iter(route.ends), None)
        self.near = {cell: grid.neighbours(cell, STEPS[route.moves]) for cell in grid.cells}
        self.on = cells_of_layer(problem, route.name)
        self.steps = {step: problem.boolean() for step in grid.pairs(STEPS[route.moves])}
        self.ends = {cell: FALSE if closed else problem.boolean() for cell in grid.cells}
        for cell, on in self.on.items():
            sides = [self.step(cell, other) for other in self.near[cell]]
            _two_or_none(problem, on, sides if closed else [*sides, self.ends[cell]])
        for step, lit in self.steps.items():
            if (other := across(*step)) and step < other:
                problem.clause(-lit, -self.steps[other])
        problem.clause(*self.steps.values())
        if not closed:
            problem.clause(*self.ends.values())
        problem.refine(Connector(self.on, self.steps))
        problem.layer(route.name, LayerCoding(list(self.steps.values()), self._decode, self._pin))

    def step(self, a: Cell, b: Cell) -> Lit:
        return self.steps.get(pair(a, b), FALSE)

    def goes(self, a: Cell, b: Cell) -> Lit:
        return self._arcs.get((a, b), FALSE)

    @property
    def _is_directed(self) -> bool:
        return "_arcs" in vars(self)

    @cached_property
    def _arcs(self) -> dict[Pair, Lit]:
        """Each step is taken one way. No cell is entered twice or left twice."""
        problem, arcs = self.problem, {}
        with problem.always():
            for (a, b), step in self.steps.items():
                forth, back = arcs[a, b], arcs[b, a] = problem.boolean(), problem.boolean()
                problem.clauses += (-step, forth, back), (-forth, step), (-back, step)
                problem.clause(-forth, -back)
            for cell, near in self.near.items():
                entries = [arcs[other, cell] for other in near]
                for side in (entries, [arcs[cell, other] for other in near]):
                    problem.clauses += combinations([-lit for lit in side], 2)
                    problem.clause(-self.on[cell], self.ends[cell], *side)
                if cell == self.start:
                    problem.clauses += [(-self.ends[cell], -lit) for lit in entries]
        return arcs

    def _decode(self, model: Model) -> Layer:
        marks = self.on if self.closed else self.ends
        takes = self.goes if self._is_directed else self.step
        marked = (cell for cell, lit in marks.items() if lit in model)
        trail = [next(a for a in marked if any(takes(a, b) in model for b in self.near[a]))]
        for cell in trail:
            onward = (other for other in self.near[cell] if takes(cell, other) in model)
            trail += [other for other in onward if other not in trail][:1]
        cells = tuple(trail)
        if not self._is_directed:
            cells = in_standard_order(cells, closed=self.closed, start=self.start)
        return Layer("loop" if self.closed else "path", cells)

    def _pin(self, layer: Layer) -> Iterator[Lit]:
        """Cells that are not listed as a walk may be walked in any order."""
        yield from exactly(self.on, layer)
        walk = Walk.typed(layer.cells, closed=self.closed and layer.is_whole, moves=self.moves)
        if walk.is_in_order:
            is_as_typed = self._is_directed and layer.is_whole and self.start is None
            yield from ((self.goes if is_as_typed else self.step)(a, b) for a, b in walk.steps)


def _two_or_none(problem: Problem, on: Lit, sides: list[Lit]) -> None:
    """Exactly two of `sides` are true where `on` is, and otherwise none."""
    for side in sides:
        problem.clause(-side, on)
        problem.clause(-on, *(other for other in sides if other != side))
    for three in combinations(sides, 3):
        problem.clause(*(-side for side in three))
    problem.clause(-on, *sides)
