"""What no sentence explains: drawings that only double a constraint, and those that are unread."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.geometry import Cell, Cells, Grid
from fpuzzles_bridge.model.puzzle import Unread
from fpuzzles_bridge.rules.binding.ledger import Ledger
from fpuzzles_bridge.rules.shapes.board_lines import PLAIN
from fpuzzles_bridge.rules.shapes.figure import (
    FIGURE_NOUNS,
    WHITE,
    Figure,
    alike,
    bulbs_of,
    cells_of,
    colour_name,
    drawings_of,
    is_neutral,
    same_paint,
)
from fpuzzles_bridge.rules.shapes.lines import steps_of
from fpuzzles_bridge.rules.shapes.places import grouped
from fpuzzles_bridge.rules.traits import (
    ALL_DIFFERENT,
    HAS_TOTAL,
    OUTLINED,
    SHOWN_BY_SHADING,
    tag_of,
)

C = TypeVar("C", bound=Constraint)
DoubleFinder = Callable[[list[Figure], list[Constraint], Ledger], Iterable[Figure]]

_FOG_LIGHTS = frozenset("💡🔦🕯🔥")
_ADORNING = ("text", "letter", "line", "other", "circle")
_GUIDE_LINE = 4
_LEAST_BULB = 0.6
_WIDEST_RIM = 8
_NAMED = 3
_CROWD = 16  # The most figures in one place that are compared with each other.

_DOUBLE_FINDERS: list[tuple[DoubleFinder, str]] = []
_GROUPS: dict[str, Callable[[Any, Grid], list[Cells]]] = {}


def finds_doubles(taken_for: str) -> Callable[[DoubleFinder], DoubleFinder]:
    """Enter a function that picks from the figures left over those that only adorn a constraint."""

    def enter(find: DoubleFinder) -> DoubleFinder:
        _DOUBLE_FINDERS.append((find, taken_for))
        return find

    return enter


def add_groups(kind: type[C], groups: Callable[[C, Grid], list[Cells]]) -> None:
    """Enter the sets of cells in which a kind lets no digit repeat, where it has several."""
    _GROUPS[tag_of(kind)] = groups


def unread_figures(ledger: Ledger) -> list[Figure]:
    """The figures in doubt, and the drawn ones that neither a rule nor a double explains."""
    parts = set(bulbs_of(ledger.figures))
    left = [
        figure
        for figure in ledger.figures
        if not (figure in ledger.explained or figure.native or figure.faint or figure in parts)
        and figure.drawings
    ]
    for piece in (figure for figure in ledger.figures if figure.form == "board"):
        ledger.pass_over(piece.drawings, "" if piece.qualities == PLAIN else "a frame or padding")
    doubles = dict(_doubles(left, ledger)) if left else {}
    if any(figure.form == "other" for figure in left):
        from fpuzzles_bridge.rules.binding.checks.ornaments import ornaments

        doubles.update(dict.fromkeys(ornaments(left, ledger), "a frame or padding"))
    if rest := [f for f in left if f not in doubles and f.form in _ADORNING]:
        from fpuzzles_bridge.rules.binding.checks.adornments import adornments

        doubles.update(adornments(rest, ledger))
    for figure, taken_for in doubles.items():
        ledger.pass_over(figure.drawings, taken_for)
    doubted = [item for item in ledger.doubts if isinstance(item, Figure)]
    return list(dict.fromkeys(doubted + [figure for figure in left if figure not in doubles]))


def list_passed(ledger: Ledger) -> None:
    """One assumption for each sort of drawing that shows, and is taken to change no rule."""
    unread = set(drawings_of(ledger.unread))
    for taken_for, drawings in ledger.passed.items():
        ids = sorted(drawings.keys() - unread, key=lambda id_: (len(id_), id_))
        if taken_for and ids:
            more = f" and {len(ids) - _NAMED} more" if len(ids) > _NAMED else ""
            ledger.assume(f"taken for {taken_for}, and no rule: {', '.join(ids[:_NAMED])}{more}")


def _doubles(left: list[Figure], ledger: Ledger) -> Iterator[tuple[Figure, str]]:
    """Each figure that adds nothing, with what it is taken for where that has to be listed."""
    constraints = ledger.constraints
    by_form = grouped(left, lambda figure: figure.form)
    regions = (c for c in constraints if c.kind in OUTLINED)
    outlined = {frozenset(region.cells) for region in regions}
    around = (f for f in by_form.get("cage", ()) if not f.text and frozenset(f.cells) in outlined)
    for figure in (*_copies(left, ledger), *around):
        yield figure, "an outline or a copy of a clue"
    for find, taken_for in _DOUBLE_FINDERS:
        yield from ((figure, taken_for) for figure in find(left, constraints, ledger))
    if ledger.puzzle.scene.lit is not None or "fog" in ledger.remarked:
        lights = (f for f in by_form.get("text", ()) if f.text in _FOG_LIGHTS)
        yield from ((light, "a light in the fog") for light in lights)
    for shade in _shading(by_form.get("cell", []), constraints, ledger):
        ledger.assume("shading that fills whole cages or regions only highlights them")
        yield shade, ""
    yield from ((cage, "") for cage in _hidden(by_form.get("hidden", []), constraints, ledger))


def _copies(left: list[Figure], ledger: Ledger) -> Iterator[Figure]:
    """The figures that repeat a known one, and the outlines that all lines of some style have."""
    known = [f for f in ledger.figures if f in ledger.explained or f.native]
    known += [part for figure in known if figure.native for part in figure.parts]
    in_place = grouped(known, lambda figure: frozenset(figure.cells))
    outlines: dict[Figure, list[Figure]] = defaultdict(list)
    for figure in left:
        others = in_place.get(frozenset(figure.cells), [])[:_CROWD]
        if any(_repeats(figure, other) for other in others):
            yield figure
        elif line := next((other for other in others if _outlines(figure, other)), None):
            outlines[line].append(figure)
    bare = {figure.style for figure in known if figure not in outlines} if outlines else ()
    yield from (f for line, found in outlines.items() if line.style not in bare for f in found)


def _repeats(figure: Figure, known: Figure) -> bool:
    """Whether a figure only outlines or repeats another on the same cells."""
    if figure.text not in ("", known.text) or figure.flaw:
        return False
    is_toned = same_paint(figure.colour, known.colour)
    if figure.form in ("diagonal", "line") and known.form == "pointer":
        return figure.size <= _GUIDE_LINE
    if figure.form in ("diagonal", "line") and known.form == "diagonal":
        return is_toned and (figure.size <= _GUIDE_LINE or figure.form == "diagonal")
    if figure.form == "line" and known.form in ("line", "thermometer"):
        return is_toned and steps_of(figure.pieces) == steps_of(known.pieces)
    if figure.form == "cage" and known.form in ("region", "cage"):
        return known.form == "region" or any(alike(figure.colour, c) for c in known.colours)
    if figure.form != known.form or figure.form == "cell":
        return False
    if not known.size:
        is_plain = is_toned and figure.size >= _LEAST_BULB and is_neutral(figure.colours[-1])
        return is_plain or (figure.form == "diamond" and not known.native)
    is_rim = figure.colour == WHITE and alike(figure.colours[-1], known.colours[-1])
    is_copy = is_toned and alike(figure.colours[-1], known.colours[-1])
    return (is_copy or is_rim) and abs(figure.size - known.size) < 0.06


def _outlines(figure: Figure, line: Figure) -> bool:
    """Whether a wider line shows as a narrow rim on both sides of another."""
    if figure.form != "line" or line.form not in ("line", "thermometer") or figure.flaw:
        return False
    is_toned = is_neutral(figure.colour) or alike(figure.colour, line.colour)
    is_rim = bool(line.size) and 0 < figure.size - line.size <= _WIDEST_RIM
    return is_toned and is_rim and steps_of(figure.pieces) == steps_of(line.pieces)


def _shading(
    shades: list[Figure], constraints: list[Constraint], ledger: Ledger
) -> Iterator[Figure]:
    """Shading doubles the cages or regions that it fills exactly."""
    if not shades:
        return
    areas = [c.involved for c in constraints if c.kind in SHOWN_BY_SHADING]
    areas += [f.cells for f in ledger.explained if f.form == "cage"]
    starting = grouped(areas, lambda area: area[0])
    boxes = grouped(ledger.grid.regions, lambda area: area[0])
    filled: dict[object, list[Figure]] = {}
    for colour, same in grouped(shades, lambda figure: figure.colour).items():
        if all(f.qualities.isdisjoint(("inward", "outward")) for f in same):
            shaded = set(cells_of(same))
            if _is_union(shaded, starting):
                yield from same
            elif _is_union(shaded, boxes):
                filled[colour] = same
    tinted = [figure for same in filled.values() for figure in same]
    if len({ledger.grid.box_of[figure.cells[0]] for figure in tinted}) > 3:
        yield from tinted


def _is_union(shaded: set[Cell], starting: dict[Cell, list[Cells]]) -> bool:
    within = (area for cell in shaded for area in starting.get(cell, ()))
    return shaded == {cell for area in within if shaded.issuperset(area) for cell in area}


def _hidden(
    hidden: list[Figure], constraints: list[Constraint], ledger: Ledger
) -> Iterator[Figure]:
    """A hidden cage helps SudokuPad to check a rule. It is a double if we have that rule."""
    if not hidden:
        return
    grid = ledger.grid
    groups = list(grid.houses.values())
    totals = set()
    for rule in constraints:
        if rule.kind in _GROUPS:
            groups += _GROUPS[rule.kind](rule, grid)
        elif rule.kind in ALL_DIFFERENT or getattr(rule, "repeats", None) is False:
            groups.append(rule.cells)
        if rule.kind in HAS_TOTAL:
            totals.add((frozenset(rule.cells), getattr(rule, "total", None)))
    sees: dict[Cell, set[Cell]] = defaultdict(set)
    for group in groups:
        for cell in group:
            sees[cell].update(group)
    for figure in hidden:
        area = frozenset(figure.cells)
        is_full = len(area) == len(grid.digits) and figure.number == sum(grid.digits)
        is_summed = not figure.text or is_full or (area, figure.number) in totals
        if is_summed and all(area <= sees[cell] for cell in area):
            yield figure


def listed(figures: Iterable[Figure], ledger: Ledger) -> Iterator[tuple[Unread, tuple[str, ...]]]:
    """One item for each kind of unread figure, with the ids of all its drawings."""

    def kind(figure: Figure) -> tuple[str, str, str]:
        is_plain = figure.form in ("hidden", "other", "text", "cell-arrow") or not figure.drawings
        colour = "" if is_plain else colour_name(figure.colour)
        return figure.form, colour, ledger.doubts.get(figure) or _reason(figure)

    for (form, colour, reason), same in grouped(figures, kind).items():
        ids = sorted(drawings_of(same + bulbs_of(same)), key=lambda id_: (len(id_), id_))
        noun = f"{colour} {FIGURE_NOUNS[form]}".strip()
        text = f"{len(same)} {noun}s" if len(same) > 1 else f"1 {noun}"
        if texts := list(dict.fromkeys(figure.text[:20] for figure in same if figure.text)):
            text += ": " + ", ".join(texts[:6]) + (", …" if texts[6:] else "")
        yield Unread("", "drawing", text, cells_of(same), reason), tuple(ids)


def _reason(figure: Figure) -> str:
    if figure.form == "hidden":
        return "the link tells its player to check these cells, and no rule says why"
    if figure.form == "other":
        return figure.flaw or "it is not a mark that we know"
    return "no rule explains it"
