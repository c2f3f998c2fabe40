"""From the way a sentence calls some marks to the figures that it means."""

from collections.abc import Callable, Collection, Sequence

from fpuzzles_bridge.draw.colours import GOOD_FIT
from fpuzzles_bridge.model.geometry import Cell, Cells, Grid
from fpuzzles_bridge.rules.binding.ledger import Ledger
from fpuzzles_bridge.rules.binding.matching.palette import colours_called, score
from fpuzzles_bridge.rules.meaning import Mark
from fpuzzles_bridge.rules.shapes.figure import WHITE, Figure, colour_name, parts_of
from fpuzzles_bridge.rules.shapes.places import grouped

CAN_MEAN = {
    "line": ("line", "thermometer", "diagonal"),
    "arrow": ("arrow", "pointer", "cell-arrow", "inequality"),
    "cage": ("cage", "region"),
    "dot": ("dot", "letter", "circle"),
    "circle": ("circle", "dot", "corner", "clue"),
    "square": ("square", "cell", "region", "dot", "clue"),
    "diamond": ("diamond", "dot", "clue"),
    "letter": ("letter", "dot"),
    "cell": ("cell", "region", "square"),
    "region": ("region", "cell", "cage"),
    "clue": ("clue", "pointer", "text"),
    "diagonal": ("diagonal", "pointer", "line"),
}
"""The forms of figure that a word can mean, where there are more than its own."""

_OUTLINES = ("circle", "square", "diamond")
_SHADES = ("light", "dark")
_SIZES = {"thick": max, "large": max, "thin": min, "small": min}
_SAY_LITTLE = ("outside", "edge", "corner", "circle-ends", "diamond-ends", "square-ends", "dashed")


def forms_meant(mark: Mark, wanted: Sequence[str]) -> list[str]:
    """Those of the `wanted` forms that the mark can mean, its own first."""
    if not mark.form:
        return list(wanted)
    meant = [form for form in wanted if form in CAN_MEAN.get(mark.form, (mark.form,))]
    return sorted(meant, key=lambda form: form != mark.form or form == "cell" != wanted[0])


def is_specific(mark: Mark) -> bool:
    """Whether it picks out some marks, as "green lines" does and "lines" does not."""
    qualities = any(quality not in _SAY_LITTLE for quality in mark.qualities)
    is_framed = mark.form in _OUTLINES and "outside" in mark.qualities
    return bool(
        mark.colours or mark.text or mark.length or qualities or is_framed or is_placed(mark)
    )


def is_placed(mark: Mark) -> bool:
    return bool(mark.cells or mark.rows or mark.columns or mark.boxes or _is_central(mark))


def _is_central(mark: Mark) -> bool:
    return "central" in mark.qualities


def is_literal(mark: Mark) -> bool:
    """Whether it lists cells, and speaks of no drawing."""
    has_look = bool(mark.colours or {*mark.qualities} - {"central"})
    return mark.form in ("cell", "") and is_placed(mark) and not has_look


def listed_cells(mark: Mark, grid: Grid) -> Cells | None:
    """The cells, rows, columns and boxes that a mark lists; None if the grid lacks any."""
    cells: list[Cell] = list(mark.cells)
    if _is_central(mark):
        if not grid.rows % 2 == grid.columns % 2 == 1:
            return None
        cells.append(Cell(grid.rows // 2 + 1, grid.columns // 2 + 1))
    cells += [cell for row in mark.rows for cell in grid.row(row)]
    cells += [cell for column in mark.columns for cell in grid.column(column)]
    if any(not 1 <= box <= len(grid.regions) for box in mark.boxes):
        return None
    cells += [cell for box in mark.boxes for cell in grid.regions[box - 1]]
    return tuple(dict.fromkeys(cells)) if all(cell in grid for cell in cells) else None


def colour_words(mark: Mark) -> list[str]:
    shade = next((f"{quality} " for quality in mark.qualities if quality in _SHADES), "")
    return [shade + word for word in mark.colours]


class Selector:
    """Finds the figures of a puzzle that answer to a mark."""

    def __init__(self, ledger: Ledger) -> None:
        self.ledger = ledger
        self.by_form = grouped(ledger.figures, lambda figure: figure.form)
        self.ends = parts_of(ledger.figures)
        self.bulbs = {
            part for f in ledger.figures if f.form != "line" or f.native for part in f.parts
        }

    def select(
        self,
        mark: Mark,
        forms: Sequence[str],
        *,
        rivals: Collection[str] = (),
        accept: Callable[[Figure], bool] = lambda figure: True,
        bulbs: bool = True,
    ) -> list[Figure]:
        """The figures of the first of `forms` that has any that answer to the mark.

        `rivals` are the colour words that the text uses for other rules. The bulbs of arrows
        and thermometers count as circles only with `bulbs`, and where no other circle answers.
        """
        for form in forms_meant(mark, forms):
            pool = [figure for figure in self.by_form.get(form, ()) if accept(figure)]
            free = [figure for figure in pool if figure not in self.bulbs]
            for tier in (free, pool) if bulbs and len(free) < len(pool) else (free,):
                if tier and (found := self._answering(mark, tier, rivals)):
                    return found
        return []

    def _answering(self, mark: Mark, pool: list[Figure], rivals: Collection[str]) -> list[Figure]:
        if "white" not in mark.colours:
            pool = [f for f in pool if not f.faint or (f.form == "dot" and not mark.colours)]
        if mark.length:
            pool = [figure for figure in pool if len(figure.cells) == mark.length]
        if mark.text:
            pool = [figure for figure in pool if figure.text.upper() == mark.text.upper()]
        pool = _with_outline(mark, pool)
        for quality in mark.qualities:
            if quality not in _SIZES and not (quality in _SHADES and mark.colours):
                pool = [figure for figure in pool if _has(figure, quality)]
        if mark.colours:
            words = colour_words(mark)
            found = {f for word in words for f in self._coloured(word, {*rivals} - {*words}, pool)}
            pool = [figure for figure in pool if figure in found]
        for quality in mark.qualities:
            if quality in _SIZES:
                pool = _of_size(pool, _SIZES[quality])
        return self._in_place(mark, pool) if is_placed(mark) else pool

    def _coloured(self, word: str, rivals: set[str], pool: list[Figure]) -> list[Figure]:
        """A figure's other colours, such as its rim's, count if no main colour fits well."""
        main = colours_called(word, rivals, {figure.colour: None for figure in pool})
        found = [figure for figure in pool if figure.colour in main]
        if not any(score(colour, word) >= GOOD_FIT for colour in main):
            known = {f: f.colours[:1] if f in self.ends else f.colours for f in pool}
            others = colours_called(word, rivals, {c: None for f in pool for c in known[f]})
            found = [figure for figure in pool if not others.isdisjoint(known[figure])]
            for colour in others:
                if score(colour, word) < GOOD_FIT:
                    self.ledger.assume(f'"{word}" means the {colour_name(colour)} {colour.hex}')
        if not found and word == "black" and not rivals and _are_plain_rings(pool):
            self.ledger.assume("a black circle on a corner is a white one with a dark rim")
            return pool
        return found

    def _in_place(self, mark: Mark, pool: list[Figure]) -> list[Figure]:
        cells = set(listed_cells(mark, self.ledger.grid) or ())
        within = [figure for figure in pool if cells.issuperset(figure.cells)]
        touching = [figure for figure in pool if not cells.isdisjoint(figure.cells)]
        return within or (touching if len(touching) == 1 else [])


def _are_plain_rings(pool: list[Figure]) -> bool:
    """Whether all are white circles on corners, with text and no coloured rim."""
    rings = (f.form == "corner" and f.colours == (WHITE,) and f.text for f in pool)
    return bool(pool) and all(rings) and all("circle" in f.qualities for f in pool)


def _has(figure: Figure, quality: str) -> bool:
    if quality in ("numbered", "unnumbered") and "numbered" not in figure.qualities:
        return any(map(str.isdecimal, figure.text)) == (quality == "numbered")
    return quality in figure.qualities


def _with_outline(mark: Mark, pool: list[Figure]) -> list[Figure]:
    """On an edge or outside the grid, a circle, a square and a diamond are three kinds of mark."""
    if not pool or pool[0].form not in ("dot", "clue", "letter"):
        return pool
    if pool[0].form == "letter":
        return pool if mark.form != "dot" else [f for f in pool if f.number is not None]
    if mark.form in _OUTLINES:
        return [figure for figure in pool if mark.form in figure.qualities]
    round_ones = [figure for figure in pool if "circle" in figure.qualities]
    return round_ones or pool if mark.form == "dot" else pool


def _of_size(pool: list[Figure], extreme: Callable[[list[float]], float]) -> list[Figure]:
    """The thickest or thinnest. Where all are much the same, the word tells none apart."""
    sizes = [figure.size for figure in pool if figure.size]
    if not sizes:
        return pool
    size = extreme(sizes)
    return [f for f in pool if not f.size or 0.8 * size <= f.size <= 1.25 * size]
