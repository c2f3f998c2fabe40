"""A set of cells."""

from collections.abc import Iterator, Mapping

from fpuzzles_bridge.model.filling import Layer
from fpuzzles_bridge.model.geometry import Cell
from fpuzzles_bridge.solver.literals import FALSE, Lit
from fpuzzles_bridge.solver.problem import LayerCoding, Model, Problem

Chosen = Mapping[Cell, Lit]
"""For each of some cells, the literal "it is in the set"."""


def exactly(chosen: Chosen, layer: Layer) -> Iterator[Lit]:
    """The literals that say that the chosen cells are those of the layer, but for its open ones."""
    cells, still_open = set(layer.cells), set(layer.open)
    if not cells <= chosen.keys():
        yield FALSE
    yield from (lit if at in cells else -lit for at, lit in chosen.items() if at not in still_open)


def shading(chosen: Chosen) -> LayerCoding:
    def decode(model: Model) -> Layer:
        return Layer("shade", tuple(cell for cell, lit in chosen.items() if lit in model))

    return LayerCoding(list(chosen.values()), decode, lambda layer: exactly(chosen, layer))


def cells_of_layer(problem: Problem, name: str) -> Chosen:
    """Until a rule gives them a shape, they are any set."""

    def define() -> Chosen:
        on = {cell: problem.boolean() for cell in problem.grid.cells}
        problem.layer(name, shading(on))
        return on

    return problem.shared(("cells", name), define)
