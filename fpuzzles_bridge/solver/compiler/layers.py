"""The terms on layers. Each sort of layer has its variables in a module of `solver.layers`."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from fpuzzles_bridge.logic import layers as y
from fpuzzles_bridge.logic import terms as t
from fpuzzles_bridge.model.filling import WALK_FORMS, Layer, LayerPlan
from fpuzzles_bridge.model.geometry import Cell
from fpuzzles_bridge.solver.compiler.listed import Listed
from fpuzzles_bridge.solver.layers import pieces
from fpuzzles_bridge.solver.layers.routes import Trail
from fpuzzles_bridge.solver.layers.shadings import Chosen, cells_of_layer
from fpuzzles_bridge.solver.literals import FALSE, Lit
from fpuzzles_bridge.solver.problem import LayerCoding, Model

if TYPE_CHECKING:
    from fpuzzles_bridge.solver.compiler import Compiler
    from fpuzzles_bridge.solver.compiler.arithmetic import Quantity
    from fpuzzles_bridge.solver.layers.regions import Division

MOST_OPTIONS = 20
"""An unknown with up to so many values has a literal for each from the start."""


class Layers:
    def __init__(self, compiler: Compiler) -> None:
        self.compiler, self.problem = compiler, compiler.problem

    def declare(self, plan: LayerPlan) -> None:
        """Make the layer a part of each solution, whether or not a rule speaks of it."""
        if plan.form == "numbers":
            self._unknowns(y.Numbering.of(plan))
        elif plan.form in WALK_FORMS:
            Trail.declared(self.problem, y.Route.of(plan))
        elif plan.form == "shade":
            cells_of_layer(self.problem, plan.name)

    def state(self, truth: t.Truth) -> None:
        if isinstance(truth, y.Walkable):
            Trail.of(self.problem, truth.route)
        elif isinstance(truth, y.Connected):
            pieces.connect(self.problem, self._chosen(truth.cells, truth.members), truth.moves)
        elif isinstance(truth, y.Along):
            from fpuzzles_bridge.solver.compiler.along import state_along

            state_along(self.compiler, truth)
        elif isinstance(truth, y.Unrepeated):
            self._division(truth.regions).bar_repeats()
        else:
            assert isinstance(truth, y.Divided)
            self._division(truth.regions)  # Its shape holds wherever it exists.

    def literal(self, truth: t.Flag | y.Flooded | y.Connected) -> Lit:
        if isinstance(truth, y.Flooded):
            return self._reached(truth.flood).get(truth.cell, FALSE)
        if isinstance(truth, y.Connected):
            members = self._chosen(truth.cells, truth.members)
            return pieces.is_connected(self.problem, members, truth.moves)
        place: Any = truth.place
        if isinstance(field := truth.field, y.Mates):
            return self._division(field.regions).together(*place)
        if not isinstance(field, y.RouteField):
            return cells_of_layer(self.problem, field.name)[place]
        trail = Trail.declared(self.problem, field.route)
        if field.name in ("step", "goes"):
            return (trail.step if field.name == "step" else trail.goes)(*place)
        return (trail.on if field.name == "visit" else trail.ends)[place]

    def number(self, term: t.Var | y.Flood) -> Quantity:
        if isinstance(term, y.Flood):
            arithmetic = self.compiler.numbers.arithmetic
            return arithmetic.total(list(map(arithmetic.of_literal, self._reached(term).values())))
        place: Any = term.place
        if isinstance(term.field, y.Regions):
            return Listed.of_options(self.problem, self._division(term.field).numbers[place])
        assert isinstance(term.field, y.Numbering)
        return self._unknowns(term.field)[place]

    def _chosen(self, cells: tuple[Cell, ...], truths: tuple[t.Cond, ...]) -> Chosen:
        return dict(zip(cells, map(self.compiler.literal, truths), strict=True))

    def _reached(self, flood: y.Flood) -> Chosen:
        members, sources = (self._chosen(flood.cells, x) for x in (flood.members, flood.sources))
        return pieces.reached(self.problem, members, sources, flood.moves)

    def _division(self, regions: y.Regions) -> Division:
        from fpuzzles_bridge.solver.layers.regions import Division

        return self.problem.shared(regions, lambda: Division(self.problem, regions.size))

    def _unknowns(self, field: y.Numbering) -> dict[Cell | int, Listed]:
        return self.problem.shared(field, lambda: self._define_unknowns(field))

    def _define_unknowns(self, field: y.Numbering) -> dict[Cell | int, Listed]:
        problem, cells = self.problem, () if field.count else self.problem.grid.cells
        places: list[Cell | int] = [*cells, *range(field.count)]
        unknowns = {place: Listed.free(problem, field.values) for place in places}
        for number in unknowns.values() if len(field.values) <= MOST_OPTIONS else ():
            _ = number.options

        def decode(model: Model) -> Layer:
            ranks = (sum(step in model for step in each.steps) for each in unknowns.values())
            return Layer("numbers", cells, numbers=tuple(field.values[rank] for rank in ranks))

        def pin(layer: Layer) -> Iterator[Lit]:
            for unknown, value in zip(unknowns.values(), layer.numbers, strict=True):
                if value is not None:
                    yield from (unknown.at_least(value), -unknown.at_least(value + 1))

        variables = [step for each in unknowns.values() for step in each.steps]
        problem.layer(field.name, LayerCoding(variables, decode, pin))
        return unknowns
