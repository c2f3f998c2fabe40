"""The `d` of an SVG path to points on the page."""

from svg.path import Linear, Move, parse_path

from fpuzzles_bridge.formats.common import values
from fpuzzles_bridge.model.geometry import Point
from fpuzzles_bridge.model.scene import PIXELS_PER_CELL

_CURVE_STEPS = [step / 6 for step in range(1, 7)]


def flatten(path: str) -> list[tuple[Point, ...]]:
    """The points of each unbroken part of a path. A curve becomes a few straight pieces.

    >>> flatten("M32 32 h64")
    [(Point(y=0.5, x=0.5), Point(y=0.5, x=1.5))]
    """
    parts: list[list[complex]] = []
    try:
        for segment in parse_path(path):
            if isinstance(segment, Move):
                parts.append([segment.end])
            elif isinstance(segment, Linear):
                parts[-1].append(segment.end)
            else:
                parts[-1] += map(segment.point, _CURVE_STEPS)
    # The library has no error of its own for a path that is malformed.
    except (ValueError, LookupError, ArithmeticError, TypeError, AttributeError, AssertionError):
        raise values.bad(path, "an SVG path") from None
    return [tuple(map(_point, part)) for part in parts if len(part) > 1]


def _point(pixel: complex) -> Point:
    return Point(round(pixel.imag / PIXELS_PER_CELL, 4), round(pixel.real / PIXELS_PER_CELL, 4))
