"""What a solver sees in a puzzle: things on the grid, with no word yet on what they mean."""

from collections.abc import Hashable, Iterable
from functools import lru_cache

from msgspec import Struct

from fpuzzles_bridge.draw.colours import Colour, name, shown
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.geometry import Cell, Cells

FIGURE_NOUNS = {
    "line": "line",
    "thermometer": "thermometer",
    "arrow": "arrow",
    "cell-arrow": "small arrow",
    "diagonal": "diagonal",
    "cage": "cage",
    "region": "region",
    "cell": "cell",
    "circle": "circle",
    "square": "square",
    "diamond": "diamond",
    "pill": "pill",
    "text": "text",
    "dot": "dot",
    "letter": "edge label",
    "inequality": "inequality sign",
    "corner": "corner clue",
    "clue": "outside clue",
    "pointer": "diagonal clue",
    "hidden": "hidden cage",
    "other": "drawing",
}
"""Each form of figure, with the noun by which a message calls it. The "board" is not spoken of."""

WHITE, BLACK = Colour(255, 255, 255), Colour(0, 0, 0)


class Figure(Struct, frozen=True, eq=False):
    """One thing on the grid, made of `drawings` or standing for a `native` constraint.

    `cells` run inward for an outside clue, which stands at `place`, and from the greater digit
    to the smaller for an inequality. `colours` has the main colour first, and then any other by
    which a setter might call it. `size` is a line's thickness or a mark's width. `qualities` are
    those of a rule text's marks, and the outline of a dot or clue: "circle", "square", "diamond".
    A cage is "repeating" where its source says that digits may repeat in it. A "cell-arrow" has its
    direction, such as "up-left", and a written one has the `text` that it is a character of.

    A line has the `pieces` in which it was drawn, and an arrow has one for each shaft. `parts`
    are the bulbs of a thermometer or arrow, or the marks at a line's ends. A `faint` figure can
    hardly be seen, so no rule has to explain it. A `flaw` says why no rule can be bound to it.
    `paint` is a mark's fill as the source spells it, which tells apart two greys that look alike.
    """

    form: str
    cells: Cells
    drawings: tuple[str, ...] = ()
    colours: tuple[Colour, ...] = (BLACK,)
    size: float = 0
    text: str = ""
    qualities: frozenset[str] = frozenset()
    pieces: tuple[Cells, ...] = ()
    parts: tuple["Figure", ...] = ()
    place: Cell | None = None
    native: Constraint | None = None
    faint: bool = False
    flaw: str = ""
    paint: str = ""

    @property
    def colour(self) -> Colour:
        return self.colours[0]

    @property
    def style(self) -> Hashable:
        """What the figures of one kind in one puzzle have in common."""
        return self.form, self.colour, round(self.size, 2), self.paint

    @property
    def content(self) -> str:
        """What is drawn within a mark in a cell, or within shading: "text", "arrows" or nothing."""
        if self.native or self.form not in ("cell", "region", "circle", "square", "diamond"):
            return ""
        has_arrows = not self.qualities.isdisjoint(("inward", "outward"))
        return "text" if self.text else "arrows" if has_arrows else ""

    @property
    def number(self) -> int | None:
        """The text as a whole number, where it is one."""
        return int(self.text) if self.text.isdecimal() and len(self.text) <= 18 else None


@lru_cache(maxsize=512)
def seen(css: str | None) -> Colour | None:
    """A colour as it looks on white paper, or None where it paints nothing."""
    colour = shown(css)
    return colour.on_white() if colour else None


@lru_cache(maxsize=512)
def ink(css: str | None) -> Colour | None:
    """The colour that shows on white paper, so None for white too.

    >>> ink("#0003").hex, ink("#fff"), ink("#f000")
    ('#cccccc', None, None)
    """
    colour = seen(css)
    return colour if colour and min(colour[:3]) < 250 else None


def is_neutral(colour: Colour) -> bool:
    """Whether it is black, white or a grey."""
    return max(colour[:3]) - min(colour[:3]) <= 24


@lru_cache(maxsize=512)
def colour_name(colour: Colour) -> str:
    return name(colour)


def alike(first: Colour, second: Colour) -> bool:
    """Whether two colours could belong to one object: two greys, or two shades of one hue."""
    if is_neutral(first) or is_neutral(second):
        return is_neutral(first) and is_neutral(second)
    return max(abs(a - b) for a, b in zip(_hue(first), _hue(second), strict=True)) <= 0.4


def same_paint(first: Colour, second: Colour) -> bool:
    """Whether one colour would pass unnoticed on the other."""
    return max(abs(a - b) for a, b in zip(first[:3], second[:3], strict=True)) <= 40


def _hue(colour: Colour) -> list[float]:
    low, high = min(colour[:3]), max(colour[:3])
    return [(part - low) / (high - low) for part in colour[:3]]


def drawings_of(figures: Iterable[Figure]) -> tuple[str, ...]:
    """The ids of the figures' drawings, each once."""
    return tuple({id_: None for figure in figures for id_ in figure.drawings})


def parts_of(figures: Iterable[Figure]) -> set[Figure]:
    return {part for figure in figures for part in figure.parts}


def bulbs_of(figures: Iterable[Figure]) -> list[Figure]:
    """The parts that belong to their figures. The marks at a line's ends may be other clues."""
    return [part for figure in figures if figure.form != "line" for part in figure.parts]


def cells_of(figures: Iterable[Figure]) -> Cells:
    return tuple({cell: None for figure in figures for cell in figure.cells})
