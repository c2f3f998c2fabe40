"""An answer's layers in the terminal."""

from msgspec.structs import replace

from fpuzzles_bridge.cli.terminal.grids import print_grid, walk_marks
from fpuzzles_bridge.cli.terminal.output import say
from fpuzzles_bridge.model.filling import REGIONS, WALK_FORMS, Filling, Layer, shown_layers
from fpuzzles_bridge.model.geometry import Cell, Cells, Grid, names

_TERRAIN = ("chest", "ladder", "ground")


def digit_texts(filling: Filling) -> dict[Cell, str]:
    return {cell: str(digit) for cell, digit in filling.digits.items()}


def with_regions(grid: Grid, filling: Filling) -> Grid:
    """The grid with the regions of the answer, if it has any, for boxes."""
    if (layer := filling.layers.get(REGIONS)) is None:
        return grid
    regions: dict[int | None, Cells] = {}
    for cell, label in zip(layer.cells, layer.numbers, strict=True):
        regions[label] = (*regions.get(label, ()), cell)
    return replace(grid, regions=tuple(cells for n, cells in regions.items() if n is not None))


def print_layers(grid: Grid, filling: Filling) -> None:
    """Each layer as a grid where one is worth it, and then the cells of each as a list."""
    grid, digits = with_regions(grid, filling), digit_texts(filling)
    layers = shown_layers(filling)
    is_dungeon = all(name in layers for name in _TERRAIN)
    terrain = {name: layers[name].cells for name in _TERRAIN if is_dungeon}
    for name, layer in layers.items():
        if layer.form in WALK_FORMS and not name.startswith("goblin"):
            _print_walk(grid, digits, name, layer, terrain if name == "path" else {})
        elif layer.form == "shade" and name not in terrain:
            say(f"The layer {name}, marked #", bold=True)
            marks = {cell: text + " #"[cell in layer.cells] for cell, text in digits.items()}
            print_grid(grid, marks, marked=layer.cells, colour="cyan")
        elif layer.form == "numbers" and layer.cells:
            say(f"The layer {name}", bold=True)
            print_grid(grid, dict(zip(layer.cells, map(str, layer.numbers), strict=True)))
    for name, layer in layers.items():
        if layer.form == "numbers" and not layer.cells:
            say(f"{name} = {' '.join(map(str, layer.numbers))}")
        elif not layer.numbers:
            say(f"{name} ({len(layer.cells)} cells): {names(layer.cells)}")


def _print_walk(
    grid: Grid, digits: dict[Cell, str], name: str, walk: Layer, terrain: dict[str, Cells]
) -> None:
    """It goes over the digits as arrows, with any terrain as letters."""
    arrows = walk_marks(walk.cells, closed=walk.form == "loop")
    letters = {cell: word[0].upper() for word, cells in terrain.items() for cell in cells}
    heading = f"The {name}" if name in ("path", "loop") else f"The {walk.form} {name}"
    say(heading + "".join(f", {word[0].upper()} {word}" for word in terrain), bold=True)
    texts = {
        cell: digit + (letters.get(cell, " ") if terrain else "") + arrows.get(cell, " ")
        for cell, digit in digits.items()
    }
    print_grid(grid, texts, marked=walk.cells, colour="cyan")
