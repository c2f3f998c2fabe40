"""A drawing that is no known mark, in words from which a reader can tell what it is."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from fpuzzles_bridge.model.geometry import Cell, Grid, Point
from fpuzzles_bridge.model.scene import Drawing, Shape, Stroke

LEGEND = (
    "A place (y, x) is in cells from the top left corner, so the middle of r1c2 is (0.5, 1.5). "
    "r1c1|r1c2 is the border between two cells; to use borders, type their pairs of cells."
)
_MOST_POINTS = 6
_OFF_THE_LATTICE = 0.1


def sketch(drawing: Drawing, grid: Grid) -> str:
    """
    >>> sketch(Stroke((Point(0, 1), Point(1, 1), Point(1, 2))), Grid.standard(4))
    'on the borders r1c1|r1c2 r1c2|r2c2'
    >>> sketch(Shape(Point(0.5, -0.5), 0.3, 0.3, rounded=True), Grid.standard(4))
    'round 0.3x0.3 at (0.5, -0.5)'
    """
    if isinstance(drawing, Shape):
        size = f"{drawing.width:.2g}x{drawing.height:.2g}"
        turn = f" turned {drawing.angle:g}" * bool(drawing.angle)
        return f"{'round' if drawing.rounded else 'box'} {size} at {_at(drawing.centre)}{turn}"
    if not isinstance(drawing, Stroke):
        return ""
    if borders := dict.fromkeys(_borders(drawing.points, grid)):
        return f"on the borders {' '.join(borders)}"
    name = "arrow" if drawing.head is not None else "filled stroke" if drawing.fill else "stroke"
    points = drawing.points
    if len(points) > _MOST_POINTS:
        return f"{name} of {len(points)} points from {_at(points[0])} to {_at(points[-1])}"
    return f"{name} {' '.join(map(_at, points))}"


def _at(point: Point) -> str:
    return f"({round(point.y, 1):g}, {round(point.x, 1):g})"


def _borders(points: Sequence[Point], grid: Grid) -> Iterator[str]:
    """The borders within the grid that a stroke covers, if it keeps to the grid's lines."""
    corners = [(round(point.y), round(point.x)) for point in points]
    is_near = all(abs(part - round(part)) <= _OFF_THE_LATTICE for point in points for part in point)
    if not is_near or any(a[0] != b[0] and a[1] != b[1] for a, b in pairwise(corners)):
        return
    for (top, left), (bottom, right) in map(sorted, pairwise(corners)):
        for y in range(max(top, 0), min(bottom, grid.rows)) if 0 < left < grid.columns else ():
            yield f"{Cell(y + 1, left)}|{Cell(y + 1, left + 1)}"
        for x in range(max(left, 0), min(right, grid.columns)) if 0 < top < grid.rows else ():
            yield f"{Cell(top, x + 1)}|{Cell(top + 1, x + 1)}"
