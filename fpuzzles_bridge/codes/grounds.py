"""The part of a solution that decides its code."""

from collections.abc import Collection

from msgspec import structs

from fpuzzles_bridge.codes.instruction import Instruction, Part, layer_name
from fpuzzles_bridge.model.filling import Filling, Layer
from fpuzzles_bridge.model.geometry import Cell, Grid


def grounds(instruction: Instruction, solution: Filling, free: Collection[str]) -> Filling:
    """A partial filling such that each solution that agrees with it has this one's code.

    `free` names the layers that do not follow from the rest.
    """
    used = {layer_name(word, solution) for word in instruction.layer_words}
    if not used <= set(free):
        return Filling(solution.digits, {name: solution.layers[name] for name in free})
    parts, layers = instruction.parts, {}
    places = [(part, cell) for part in parts for cell in instruction.cells_of(part, solution)]
    digits = {c: solution.digits[c] for part, c in places if not part.numbers or instruction.marks}
    for name in used:
        readers = (part for part in parts if _reads(instruction, part, name, solution))
        cells = {cell for part in readers for cell in part.cells}
        layers[name] = _within(solution.layers[name], cells, instruction.grid)
    return Filling(digits, layers)


def _reads(instruction: Instruction, part: Part, name: str, solution: Filling) -> bool:
    alone = structs.replace(instruction, parts=(part,))
    return any(layer_name(word, solution) == name for word in alone.layer_words)


def _within(layer: Layer, cells: set[Cell], grid: Grid) -> Layer:
    """The layer, left open outside the cells. A walk stays whole, as do numbers beside the grid."""
    if layer.form == "shade":
        outside = tuple(cell for cell in grid.cells if cell not in cells)
        return Layer("shade", tuple(cell for cell in layer.cells if cell in cells), outside)
    if layer.numbers and layer.cells:
        both = zip(layer.cells, layer.numbers, strict=True)
        numbers = tuple(number if cell in cells else None for cell, number in both)
        return Layer(layer.form, layer.cells, numbers=numbers)
    return layer
