"""Each kind as a function: its cells, then its fields by name, less what can be worked out."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from msgspec import structs

from fpuzzles_bridge.draw.looks import LOOKS
from fpuzzles_bridge.logic.layers import Route
from fpuzzles_bridge.model.bases import Groups, Line, Negative
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.geometry import DIAGONAL, Cell, Cells, Grid, Pair, Vector, pair
from fpuzzles_bridge.model.validation import require_inside
from fpuzzles_bridge.rules.binding.registry import BINDERS
from fpuzzles_bridge.script.language import mistake
from fpuzzles_bridge.script.scene.figures import ListedFigure
from fpuzzles_bridge.script.scene.records import no_order
from fpuzzles_bridge.variants import KINDS
from fpuzzles_bridge.variants.script_rules import ScriptRule

KIND_WORDS = {tag.replace("-", "_"): kind for tag, kind in KINDS.items() if kind is not ScriptRule}

_NUMBERS = ("total", "value", "product")
_OPEN_FIELDS = ("others", "exempt")
_KROPKI = {("difference", 1), ("ratio", 2)}


class Asked(NamedTuple):
    """A call of a kind: the cells of each argument by position, and the `figures` among those."""

    groups: Sequence[Cells]
    fields: Mapping[str, Any]
    figures: Sequence[ListedFigure] = ()
    direction: Vector | None = None
    depth: int | None = None


def word_of(kind: type[Constraint]) -> str:
    return _tag(kind).replace("-", "_")


def _tag(kind: type[Constraint]) -> str:
    return str(kind.__struct_config__.tag)


def _form(kind: type[Constraint]) -> str:
    return LOOKS[_tag(kind)][0].form


@cache
def fields_of(kind: type[Constraint]) -> dict[str, structs.FieldInfo]:
    return {field.name: field for field in structs.fields(kind) if field.name != "cells"}


def keywords(kind: type[Constraint]) -> list[str]:
    return [*fields_of(kind), *extra_keywords(kind)]


def extra_keywords(kind: type[Constraint]) -> list[str]:
    """What a call may say besides the kind's fields."""
    is_outside = "clue" in fields_of(kind)
    extra = {
        "direction": (is_outside and _form(kind) == "arrow") or _form(kind) == "diagonal",
        "depth": _has_depth(kind),
        "colour": bool(_form(kind)),
    }
    return [name for name, is_taken in extra.items() if is_taken]


def _has_depth(kind: type[Constraint]) -> bool:
    binder = BINDERS.get(_tag(kind))
    return binder is not None and "depth" in binder.values


def is_needed(field: structs.FieldInfo) -> bool:
    """Whether the field's default only holds its place: a clue of 0, a list of no digits."""
    is_list = field.default == () and "Cell" not in str(field.type)
    return is_list or field.name == "product" or (field.name == "value" and field.default == 0)


def number_field(kind: type[Constraint]) -> str:
    """The field of the number that is written on the clue, if it has no usual one."""
    fields = (field for name, field in fields_of(kind).items() if name in _NUMBERS)
    return next(
        (f.name for f in fields if is_needed(f) or (f.name, f.default) == ("total", None)), ""
    )


def open_field(kind: type[Constraint], given: Iterable[str]) -> str:
    """The field that depends on the puzzle's other clues, unless it is given."""
    return next((n for n in _OPEN_FIELDS if n in fields_of(kind) and n not in given), "")


def is_one_a_figure(kind: type[Constraint], given: Iterable[str]) -> bool:
    """Whether a clue lies on one figure. Others compare groups, or gather marks from all over."""
    if issubclass(kind, Groups) or "twins" in fields_of(kind) or {"bulb", "clue"} & {*given}:
        return False
    return _form(kind) not in ("", "cell", "circle", "square") or "values" in fields_of(kind)


def built(kind: type[Constraint], asked: Asked, grid: Grid) -> list[Constraint]:
    """The clues that a call states. A kind for one cell gives one for each."""
    fields, names = dict(asked.fields), fields_of(kind)
    cells = tuple(cell for group in asked.groups for cell in group)
    figure = asked.figures[0] if len(asked.figures) == len(asked.groups) == 1 else None
    if figure:
        fields = _written_on(figure, kind, grid, fields) | fields
    if missing := [
        name for name, field in names.items() if is_needed(field) and name not in fields
    ]:
        raise mistake(f"{word_of(kind)} needs {missing[0]}=...")
    runs = [cells]
    if "clue" in names and "clue" not in fields:
        fields["clue"], runs[0] = _from_outside(kind, cells, figure, asked, grid)
    elif asked.direction or asked.depth is not None:
        runs = [_long_diagonal(cells, asked.direction, grid)]
    elif issubclass(kind, Groups) and "groups" not in fields:
        fields["groups"], runs = tuple(asked.groups), [()]
    elif "twins" in names and "twins" not in fields and len(asked.groups) == 2:
        runs[0], fields["twins"] = asked.groups
    elif "bulb" in names and "bulb" not in fields and cells:
        is_arrow = figure and figure.bulb and figure.form == "arrow"
        fields["bulb"], runs[0] = (
            (figure.bulb, figure.shaft) if figure and is_arrow else (cells[:1], cells[1:])
        )
        _require_ends(() if is_arrow else asked.figures)
    elif kind.most_cells == 1 and cells[1:]:
        runs = [(cell,) for cell in cells]
    elif issubclass(kind, Line):
        runs = _along(kind, cells, figure, asked.figures, fields)
    elif _form(kind) == "inequality":
        _require_ends(asked.figures)
    if not cells and _form(kind) == "diagonal" and not asked.direction:
        raise mistake('a diagonal needs its cells, or direction="down-right" or "up-right"')
    clues = [kind(run, **fields) for run in runs]
    require_inside((c for clue in clues for c in clue.named_cells()), grid, word_of(kind))
    return clues


def for_a_route(word: str, fields: Mapping[str, Any], route: Route, grid: Grid) -> Constraint:
    """A line whose cells only hold the place of a route's."""
    kind = KIND_WORDS[word]
    if _form(kind) not in ("line", "thermometer") or "bulb" in fields_of(kind):
        raise mistake(f"{word} is no rule of a line, so it cannot run along a path")
    line = kind(grid.cells[: max(kind.fewest_cells, 2)], **fields)
    has_ends = issubclass(kind, Line) and "closed" not in fields_of(kind) and not line.reach
    if route.closed and has_ends:
        raise mistake(f"{word} needs two ends, and a loop has none")
    return line


def _written_on(
    figure: ListedFigure, kind: type[Constraint], grid: Grid, given: Mapping[str, Any]
) -> dict[str, Any]:
    """The field that a figure's own text gives."""
    text, names = figure.source.text, fields_of(kind)
    name = next((name for name in (*_NUMBERS, "values") if name in names), "")
    if not text or not name or name in given:
        return {}
    if name != "values" and figure.source.number is not None:
        return {name: figure.source.number}
    words = text.replace(",", " ").split()
    parts = words if grid.digits[-1] > 9 else list("".join(words))
    if name == "values" and all(part.isdecimal() and len(part) < 3 for part in parts):
        return {name: tuple(map(int, parts))}
    raise mistake(f"{figure.name} shows {text[:20]!r}, so say what that means by {name}=...")


def _from_outside(
    kind: type[Constraint], cells: Cells, figure: ListedFigure | None, asked: Asked, grid: Grid
) -> tuple[Cell, Cells]:
    """A clue's place, and the cells that it faces unless they follow it in the call."""
    step, is_slanting = asked.direction, _form(kind) == "arrow"
    if figure and figure.source.place:
        cells, step = (figure.source.place,), step or (figure.direction if is_slanting else None)
    if not cells or cells[0] in grid:
        raise mistake(f"{word_of(kind)} takes the place of its clue outside the grid, as r3c0 is")
    place = cells[0]
    if cells[1:]:
        return place, cells[1:]
    ways = [way for way in DIAGONAL if place.moved(way) in grid]
    if is_slanting and not step and ways[1:]:
        raise mistake(f'{word_of(kind)} needs a direction such as "down-right" at {place}')
    step = (step or next(iter(ways), None)) if is_slanting else grid.inward(place)
    if step is None or not (faced := grid.ray(place, step)) or is_slanting != (step in DIAGONAL):
        way = "a diagonal that way" if is_slanting else "a row or column"
        raise mistake(f"{place} does not stand at the end of {way}")
    return place, _nearest(faced, asked.depth, grid) if _has_depth(kind) else faced


def _nearest(faced: Cells, depth: int | None, grid: Grid) -> Cells:
    """So many of the cells, or else those before the first box border."""
    if depth is None:
        box = grid.box_of.get(faced[0])
        depth = next((n for n, cell in enumerate(faced) if grid.box_of.get(cell) != box), 0)
    if not 0 < depth <= len(faced):
        raise mistake(f"say how many cells the clue reaches by depth=, from 1 to {len(faced)}")
    return faced[:depth]


def _long_diagonal(cells: Cells, step: Vector | None, grid: Grid) -> Cells:
    if cells or step is None or step not in DIAGONAL or grid.rows != grid.columns:
        raise mistake("a direction picks a long diagonal of a square grid, in place of any cells")
    return grid.diagonal(rising=step.down != step.right)


def _along(
    kind: type[Constraint],
    cells: Cells,
    figure: ListedFigure | None,
    figures: Sequence[ListedFigure],
    fields: dict[str, Any],
) -> list[Cells]:
    """A line's cells in order. One that ends where it began is closed, if its kind can be."""
    may_close = "closed" in fields_of(kind) and "closed" not in fields
    if figure and figure.disorder == "forks" and figure.form == "thermometer" == _form(kind):
        return list(figure.pieces)
    if figure and figure.closed and may_close:
        fields["closed"] = True
        return [cells]
    if figure and figure.closed and fields.get("closed"):
        return [cells]
    _require_ends(figures)
    if figure and figure.source.flaw and figure.form == "thermometer" == _form(kind):
        raise mistake(f"{figure.name} has no one bulb; say which way it runs by list(...)")
    if areas := [each for each in figures if not each.is_line and each.cells[2:]]:
        is_ray = areas[0].source.place is not None
        if not is_ray:
            raise mistake(f"{areas[0].name} is no line, so its cells have no order")
    if sum(each.is_line for each in figures) > 1:
        raise mistake(f"{word_of(kind)} takes one line; loop over the lines")
    if len(cells) > 3 and cells[0] == cells[-1] and (may_close or fields.get("closed")):
        fields["closed"] = True
        return [cells[:-1]]
    return [cells]


def _require_ends(figures: Iterable[ListedFigure]) -> None:
    for figure in figures:
        if figure.closed or figure.disorder:
            raise mistake(no_order(figure))


def completed(rules: Iterable[Constraint], grid: Grid) -> Callable[[Constraint, str], Constraint]:
    """What fills in a clue's open field, in a puzzle with these rules."""
    of_kind: dict[str, list[Constraint]] = defaultdict(list)
    for each in rules:
        of_kind[each.kind].append(each)

    @cache
    def marked(tag: str) -> set[Cell]:
        return {cell for rule in of_kind[tag] for cell in rule.cells}

    @cache
    def valued(tag: str, value: int | None) -> list[Constraint]:
        return [rule for rule in of_kind[tag] if value in (None, getattr(rule, "value", None))]

    @cache
    def edges(tag: str, value: int) -> tuple[Pair, ...]:
        """An X excuses a V's rule, and where both are all given, so does a dot the other's."""
        marks = list(valued(tag, None if tag == "pair-sum" else value))
        for other, usual in _KROPKI - {(tag, value)} if (tag, value) in _KROPKI else ():
            marks += valued(other, usual) if valued(f"no-{other}", usual) else ()
        return tuple(sorted({pair(*mark.cells) for mark in marks}))

    def finish(rule: Constraint, name: str) -> Constraint:
        tag = rule.kind.removeprefix("no-")
        found: tuple[object, ...]
        if name == "others":
            found = tuple(c for c in grid.neighbours(rule.cells[0]) if c not in marked(tag))
        elif isinstance(rule, Negative):
            found = edges(tag, getattr(rule, "value", 0))
        else:
            found = tuple(sorted(marked(tag)))
        return structs.replace(rule, **{name: found})

    return finish
