"""Text in a picture."""

from fpuzzles_bridge.draw import colours
from fpuzzles_bridge.draw.extents import LINE_HEIGHT
from fpuzzles_bridge.draw.markup import Attributes, element, escaped, paint, pixels
from fpuzzles_bridge.model.geometry import Point

FONTS = "Tahoma, Roboto, Arial, 'Source Sans Pro', sans-serif"

# In font sizes. SVG readers disagree on `dominant-baseline`, so baselines are worked out here.
_HALF_DIGIT_HEIGHT = 0.345


def lettering(
    text: str,
    centre: Point,
    size: float,
    colour: str = "#000000",
    *,
    halo: str | None = "#ffffff",
    on_baseline: bool = False,
    more: Attributes | None = None,
) -> str:
    """Lines of text around `centre`, with a thin `halo` to keep them clear of what is behind."""
    x, y = pixels(centre)
    lines = text.split("\n")
    y += size * ((0 if on_baseline else _HALF_DIGIT_HEIGHT) - LINE_HEIGHT * (len(lines) - 1) / 2)
    style: dict[str, str | float | None] = {"font-size": size, **paint("fill", colour)}
    if colours.parse(halo) and colours.parse(colour) not in (None, colours.parse(halo)):
        style |= {**paint("stroke", halo), "stroke-width": 2, "paint-order": "stroke"}
    return "".join(
        element(
            "text",
            {"x": x, "y": y + size * LINE_HEIGHT * n, **style, **(more or {})},
            escaped(line),
        )
        for n, line in enumerate(lines)
        if line.strip()
    )
