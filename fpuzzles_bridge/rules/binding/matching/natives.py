"""Native constraints as figures, so that sentences can speak of them as of any drawing."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache

from msgspec import structs

from fpuzzles_bridge.draw.colours import Colour
from fpuzzles_bridge.draw.looks import look_of
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.geometry import Cell, Grid
from fpuzzles_bridge.model.puzzle import Clue, Puzzle
from fpuzzles_bridge.rules.binding.ledger import Ledger
from fpuzzles_bridge.rules.shapes import find_figures
from fpuzzles_bridge.rules.shapes.cages import tinted
from fpuzzles_bridge.rules.shapes.figure import BLACK, WHITE, Figure, drawings_of, same_paint, seen
from fpuzzles_bridge.rules.shapes.lines import steps_of
from fpuzzles_bridge.rules.traits import UNORDERED, UNWRITTEN

_LINE_FORMS = ("line", "thermometer")
_ON_EDGES = ("dot", "letter", "inequality")
_AREAS = ("cell", "region")
_HOLLOW = frozenset({"hollow"})


def all_figures(puzzle: Puzzle, grid: Grid, *, thermometers: bool) -> list[Figure]:
    """The puzzle's figures. A native constraint and the drawings that double it are one."""
    tied = {id_ for clue in puzzle.clues for id_ in clue.drawings}
    drawings = puzzle.scene.drawings
    drawn = find_figures((d for d in drawings if d.id not in tied), grid, thermometers=thermometers)
    shown = find_figures((d for d in drawings if d.id in tied), grid) if tied else []
    by_id = {id_: figure for figure in shown for id_ in figure.drawings}
    natives = []
    for clue in puzzle.clues:
        if native := _figure(clue):
            doubles = [by_id[id_] for id_ in clue.drawings if id_ in by_id]
            natives.append(_dressed(native, doubles) if doubles else native)
    figures = _merged(natives, drawn) if natives and drawn else natives + drawn
    parts = [part for figure in figures if figure.native for part in figure.parts]
    return tinted(figures + parts)


def _figure(clue: Clue) -> Figure | None:
    """A native constraint in its usual look; None for one that has no mark."""
    native, look = clue.constraint, look_of(clue.constraint)
    if not look.form or not native.involved:
        return None
    place, closed = getattr(native, "clue", None), getattr(native, "closed", False)
    form, colour, qualities = _style(look.form, look.colour, look.qualities, bool(place), closed)
    path = native.cells + native.cells[:1] if closed else native.cells
    return Figure(
        form,
        tuple(dict.fromkeys(native.involved)),
        clue.drawings,
        (colour,),
        text=look.text or _text(native),
        qualities=qualities,
        pieces=(path,) if form in (*_LINE_FORMS, "arrow", "diagonal") else (),
        parts=tuple(_parts(native, form, qualities)),
        place=place,
        native=native,
    )


@cache
def _style(
    form: str, css: str, own: tuple[str, ...], is_outside: bool, closed: bool
) -> tuple[str, Colour, frozenset[str]]:
    """The form, colour and qualities of the figures that have a look."""
    colour = seen(css) or BLACK
    qualities = {*own, *(("dashed",) if form == "cage" else ("solid", "shaded"))}
    if form in ("circle", "square", "dot", *_AREAS):
        qualities = {*own, *(("hollow",) if colour == WHITE else ("shaded", "solid"))}
    if form in _ON_EDGES:
        qualities |= {"edge", "circle"} if form == "dot" else {"edge"}
    if "corner" in qualities:
        form, qualities = "corner", qualities | {"circle"}
    if is_outside:
        form, qualities = "pointer" if form == "arrow" else form, qualities | {"outside"}
    return form, colour, frozenset(qualities | {"closed"} if closed else qualities)


def _text(native: Constraint) -> str:
    """The number or digits that a constraint shows."""
    fields = structs.asdict(native)
    if "values" in fields:
        return " ".join(map(str, fields["values"]))
    if "counts" in fields:
        return "".join(f"{count}{digit}" for count, digit in fields["counts"])
    for name in ("value", "product", "total"):
        if (number := fields.get(name)) is not None:
            return "" if number == UNWRITTEN.get(native.kind) or "closed" in fields else str(number)
    return ""


def _parts(native: Constraint, form: str, qualities: frozenset[str]) -> Iterator[Figure]:
    if bulb := getattr(native, "bulb", None):
        yield Figure("pill" if bulb[1:] else "circle", bulb, (), (WHITE,), qualities=_HOLLOW)
    for outline in ("circle", "diamond") if form == "line" else ():
        if f"{outline}-ends" in qualities:
            for end in (native.cells[0], native.cells[-1]):
                yield Figure(outline, (end,), (), (WHITE,), qualities=_HOLLOW)


def _dressed(native: Figure, doubles: Sequence[Figure]) -> Figure:
    """The native figure in the colours and frames of the drawings that show it."""
    kin = (_LINE_FORMS, _AREAS, (native.form,))
    forms = next(forms for forms in kin if native.form in forms)
    shown = [figure for figure in doubles if figure.form in forms and not figure.faint]
    if not shown:
        return native
    colours = dict.fromkeys(colour for figure in shown for colour in figure.colours)
    return structs.replace(
        native,
        drawings=tuple(dict.fromkeys(native.drawings + drawings_of(shown))),
        colours=tuple(colours),
        size=shown[0].size,
        qualities=native.qualities | shown[0].qualities,
    )


def _merged(natives: list[Figure], drawn: list[Figure]) -> list[Figure]:
    """Both lists as one, each drawing that doubles native figures folded into them."""
    starting: dict[tuple[str, Cell], list[Figure]] = defaultdict(list)
    for native in natives:
        if native.form not in _AREAS and not native.drawings:
            starting[native.form, native.cells[0]].append(native)
    doubles: dict[Figure, list[Figure]] = defaultdict(list)
    rest = []
    for figure in drawn:
        near = [n for cell in figure.cells for n in starting.get((figure.form, cell), ())[:8]]
        within = [native for native in near if _lies_in(native, figure)]
        is_first = all(same_paint(figure.colour, f.colour) for n in within for f in doubles[n][:1])
        is_whole = {cell for native in within for cell in native.cells} == set(figure.cells)
        if within and is_whole and (is_first or figure.form == "cage") and not figure.faint:
            for native in within:
                doubles[native].append(figure)
        else:
            rest.append(figure)
    return [_dressed(native, doubles.get(native, ())) for native in natives] + rest


def _lies_in(native: Figure, figure: Figure) -> bool:
    if figure.flaw or figure.text not in ("", native.text) or figure.place != native.place:
        return False
    if native.form == "inequality":
        return native.cells == figure.cells
    if native.form not in _LINE_FORMS:
        return set(native.cells) == set(figure.cells)
    is_a_set = native.native is not None and native.native.kind in UNORDERED
    if is_a_set:
        return set(native.cells) == set(figure.cells)
    return steps_of(native.pieces) <= steps_of(figure.pieces)


def list_unmentioned(ledger: Ledger) -> None:
    """Native constraints of which the text says nothing hold as they are."""
    names = [
        look_of(native).name
        for native in ledger.constraints
        if native in ledger.natives and native not in ledger.evidence
    ]
    shown = [figure for figure in ledger.figures if figure.native]
    ledger.pass_over(drawings_of(f for f in shown if f.native not in ledger.evidence), "")
    if names:
        listed = ", ".join(dict.fromkeys(names))
        ledger.assume(f"constraints that no sentence explains have their usual meaning: {listed}")
