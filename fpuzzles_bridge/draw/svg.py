"""A puzzle, or a bare scene, as an SVG document.

A cell is 64 units wide and the grid's top left corner is at (0, 0), whatever lies around it.
"""

from collections.abc import Iterable, Sequence

from fpuzzles_bridge.draw import answers, layers
from fpuzzles_bridge.draw.depths import Depth
from fpuzzles_bridge.draw.elements import Painted, all_painted, area_data
from fpuzzles_bridge.draw.lettering import FONTS
from fpuzzles_bridge.draw.looks import whole_scene
from fpuzzles_bridge.draw.looks.pieces import INK, PAPER
from fpuzzles_bridge.draw.markup import Attributes, element, escaped, number, path_data, pixels
from fpuzzles_bridge.model.filling import Filling, Violation, shown_layers
from fpuzzles_bridge.model.geometry import Grid, Point
from fpuzzles_bridge.model.puzzle import Puzzle
from fpuzzles_bridge.model.scene import Scene

_BORDER = 0.125
"""The white border of a picture, in cells."""
_FARTHEST = 10
"""How many cells beyond the grid a picture may reach. A stray drawing must not dwarf the grid."""


def picture(
    puzzle: Puzzle,
    *,
    filling: Filling | None = None,
    violations: Sequence[Violation] = (),
    fog: bool = False,
    key: bool = True,
) -> str:
    """The puzzle as SudokuPad shows it, with the digits and layers of `filling` written in.

    The cells of `violations` are marked in red. Every clue shows unless `fog` is true: a fog
    puzzle then looks as it does at its start. The stored solution is never drawn. Layers that
    only their colours tell apart get a `key` below the grid.
    """
    grid, margin, scene = puzzle.grid, puzzle.margin, whole_scene(puzzle)
    wrong = {cell for violation in violations for cell in violation.cells}
    padding = (
        Point(-margin.top, -margin.left),
        Point(grid.rows + margin.bottom, grid.columns + margin.right),
    )
    parts = [
        Painted(Depth.GRID, _ruling(grid), padding),
        *all_painted(scene.drawings),
        *layers.drawn(shown_layers(filling), puzzle, key=key),
        *answers.faults(violations),
        *answers.digits(puzzle, filling, wrong),
    ]
    if fog and scene.lit is not None:
        parts.append(Painted(Depth.FOG, _fog(grid, scene)))
    return _document(parts, grid.rows, grid.columns, puzzle.title)


def scene_picture(scene: Scene, rows: int, columns: int, *, title: str = "") -> str:
    """Drawings alone, with no grid lines, on a sheet of at least so many cells."""
    return _document(list(all_painted(scene.drawings)), rows, columns, title)


def _ruling(grid: Grid) -> str:
    """The thin lines between cells, and the thick ones around regions and the whole grid."""
    across = (path_data((Point(y, 0), Point(y, grid.columns))) for y in range(1, grid.rows))
    down = (path_data((Point(0, x), Point(grid.rows, x))) for x in range(1, grid.columns))
    thin = "".join((*across, *down))
    thick = "".join(area_data(region) for region in (*grid.regions, grid.cells))
    return "".join(
        element("path", {"d": data, "fill": "none", "stroke": INK, "stroke-width": thickness})
        for data, thickness in ((thin, 1), (thick, 3))
    )


def _fog(grid: Grid, scene: Scene) -> str:
    dark = tuple(set(grid.cells).difference(scene.lit or ()))
    cover = element("path", {"d": area_data(dark), "fill": "#afafaf"})
    return element("g", {"data-layer": "fog"}, cover, _ruling(grid))


def _document(parts: list[Painted], rows: int, columns: int, title: str) -> str:
    reach = [point for part in parts for point in part.reach]
    top, bottom = _span((point.y for point in reach), rows)
    left, right = _span((point.x for point in reach), columns)
    x, y = map(round, pixels(Point(top, left)))
    width, height = map(round, pixels(Point(bottom - top, right - left)))
    root: Attributes = {
        "xmlns": "http://www.w3.org/2000/svg",
        "viewBox": " ".join(map(number, (x, y, width, height))),
        "width": width,
        "height": height,
        "role": "img",
        "font-family": FONTS,
        "text-anchor": "middle",
    }
    paper = element("rect", {"x": x, "y": y, "width": width, "height": height, "fill": PAPER})
    layered = (part.markup for part in sorted(parts, key=lambda part: part.depth) if part.markup)
    lines = ("", element("title", {}, escaped(title or "Puzzle")), paper, *layered, "")
    return element("svg", root, "\n".join(lines)) + "\n"


def _span(places: Iterable[float], cells: int) -> tuple[float, float]:
    """From where to where a picture runs along one axis, on which the grid has so many cells."""
    near = [0, cells, *(place for place in places if -_FARTHEST <= place <= cells + _FARTHEST)]
    return min(near) - _BORDER, max(near) + _BORDER
