"""The shortest call that makes a clue, a drawing or a grid."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from msgspec.structs import replace

from fpuzzles_bridge.draw import colours
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.geometry import Cells, Grid
from fpuzzles_bridge.rules.shapes.figure import Figure, colour_name
from fpuzzles_bridge.rules.shapes.glyphs import ARROWS
from fpuzzles_bridge.script import kinds
from fpuzzles_bridge.script.scene import drawing
from fpuzzles_bridge.script.scene.directions import direction_name
from fpuzzles_bridge.script.scene.figures import FORM_NAMES, ListedFigure
from fpuzzles_bridge.script.writing import layout

Finish = Callable[[Constraint, str], Constraint]


class Spelling(NamedTuple):
    """A call's arguments by position, each a cell or a list of them, and by name."""

    places: tuple[Any, ...]
    named: Mapping[str, Any]


def spelling(rule: Constraint, grid: Grid, finish: Finish | None) -> Spelling:
    """Without `finish`, nothing is left to be worked out from the other clues."""
    kind = type(rule)
    fields = {
        name: getattr(rule, name)
        for name, field in kinds.fields_of(kind).items()
        if getattr(rule, name) != field.default or kinds.is_needed(field)
    }
    if name := kinds.open_field(kind, ()):
        fields.pop(name, None)
        if not finish or finish(rule, name) != rule:
            fields[name] = getattr(rule, name)
    for groups, named, is_listed in _spellings(rule, fields):
        values = {k: v for k, v in named.items() if k not in ("direction", "depth")}
        asked = kinds.Asked(groups, values, (), named.get("direction"), named.get("depth"))
        with suppress(InputError):
            [made] = kinds.built(kind, asked, grid)
            if (replace(made, **{name: getattr(rule, name)}) if name else made) == rule:
                if "direction" in named:
                    named["direction"] = direction_name(named["direction"])
                return Spelling(tuple(groups) if is_listed else groups[0], named)
    raise InputError("cannot-write", f"no call of a script makes this {rule.kind}")


def _spellings(
    rule: Constraint, fields: dict[str, Any]
) -> Iterator[tuple[list[Cells], dict[str, Any], bool]]:
    """Cells and keywords to try, the shortest first, and whether the cells go into lists."""
    cells, extra = rule.cells, kinds.extra_keywords(type(rule))

    def without(name: str) -> dict[str, Any]:
        return {key: value for key, value in fields.items() if key != name}

    if (place := getattr(rule, "clue", None)) is not None:
        short = without("clue")
        if "direction" in extra:
            yield [(place,)], {"direction": place.to(cells[0])} | short, False
        yield [(place,)], short, False
        if "depth" in extra:
            yield [(place,)], short | {"depth": len(cells)}, False
        yield [(place, *cells)], short, False
        fields = fields | {"clue": place}
    elif "direction" in extra:
        yield [()], {"direction": cells[0].to(cells[1])} | fields, False
    elif "groups" in fields:
        yield list(fields["groups"]), without("groups"), True
    elif "twins" in fields:
        yield [cells, fields["twins"]], without("twins"), True
    elif "bulb" in fields:
        yield [fields["bulb"] + cells], without("bulb"), False
    yield [cells], fields, False
    if hasattr(rule, "closed"):
        yield [cells], fields | {"closed": rule.closed}, False
        yield [cells + cells[:1]], fields, False


def clue_call(rule: Constraint, grid: Grid, finish: Finish | None, colour: str = "") -> list[str]:
    """The arguments of the call that states a clue."""
    places, named = spelling(rule, grid, finish)
    return layout.arguments(places, {**named, "colour": colour} if colour else named)


def colour_word(figure: Figure) -> str:
    """The colour's name where that paints a colour of the same name, and else its code."""
    word = colour_name(figure.colour)
    return word if word and colours.name(drawing.paint(word)) == word else figure.colour.hex


def draw_calls(figure: ListedFigure, grid: Grid, colour: str) -> list[str]:
    """The calls that draw a figure; none where no form shows it truly."""
    source, named = figure.source, {}
    form, text, runs = source.form, source.text, [figure.cells]
    form = figure.form if form == "cell-arrow" else form
    if form == "other" and figure.direction and len(figure.cells) == 1 and not source.flaw:
        form, text = "text", next(g for g, way in ARROWS.items() if way == figure.direction)
    elif source.flaw or source.native or not source.qualities.isdisjoint(("inward", "outward")):
        return []
    if form in ("line", "thermometer"):
        runs = list(figure.pieces)
    elif form == "arrow" and (len(figure.bulb) != 1 or figure.disorder):
        return []
    elif source.place:
        runs = [(source.place,)]
    step = figure.direction if form == "pointer" else None
    if form not in drawing.DRAWABLE or (form in drawing.ONE_A_CELL and runs[0][1:]):
        return []
    try:
        for cells in runs:
            drawing.drawn(form, cells, grid, "", text, step)
    except InputError:
        return []
    if colours.name(drawing.DRAWABLE[form]) != colour:
        named["colour"] = colour
    if text:
        named["text"] = text
    if step:
        named["direction"] = direction_name(step) or ""
    return [layout.call("draw", layout.arguments((FORM_NAMES[form], *run), named)) for run in runs]


def grid_call(grid: Grid) -> str:
    is_sudoku = grid.rows == grid.columns and grid.latin
    parts = [str(grid.rows)] if is_sudoku else [str(grid.rows), str(grid.columns)]
    if grid.digits != tuple(range(1, max(grid.rows, grid.columns) + 1)):
        parts.append(f"digits={layout.literal(grid.digits)}")
    if not grid.latin:
        parts.append("latin=False")
    if grid.blanks:
        parts.append("blanks=True")
    word, usual = ("sudoku", Grid.standard(grid.rows).regions) if is_sudoku else ("grid", ())
    if tuple(tuple(sorted(cells)) for cells in grid.regions) == usual:
        return layout.call(word, parts)
    if not grid.regions:
        return layout.call(word, [*parts, "boxes=None"])
    rows = [[grid.box_of.get(cell) for cell in grid.row(n + 1)] for n in range(grid.rows)]
    lines = "".join(f"    {line}\n" for line in layout.table(rows))
    return f"{word}({', '.join(parts)}, boxes=[\n{lines}])"
