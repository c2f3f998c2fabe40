"""A script's values as the arguments that a word needs. Each refusal says what would be right."""

from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin

from fpuzzles_bridge.model import limits
from fpuzzles_bridge.model.geometry import Cell, Cells, Grid, Vector
from fpuzzles_bridge.script.language import Call, Chosen, describe, mistake, suggestion
from fpuzzles_bridge.script.language.values import is_cell
from fpuzzles_bridge.script.scene.directions import DIRECTIONS
from fpuzzles_bridge.script.scene.records import FigureRecord

_WORDS = {int: "a whole number", bool: "True or False", NoneType: "None", Cell: "a cell"}
_DEEPEST = 4


def as_cell(value: Any) -> Cell:
    """A figure in one cell stands for that cell, and so does a list of one, such as a bulb."""
    if type(value) in (list, tuple) and len(value) == 1 and is_cell(value[0]):
        value = value[0]
    if type(value) is Cell:
        return value
    if isinstance(value, FigureRecord) and len(value.figure.cells) == 1:
        value.open(value.figure)
        return value.figure.cells[0]
    hint = "; write its name with no quotes" if isinstance(value, str) else ""
    hint = "; loop over its cells" if isinstance(value, FigureRecord | list) else hint
    raise mistake(f"expected a cell such as r1c1, not {describe(value)}{hint}")


def inside(cell: Cell, grid: Grid) -> Cell:
    if cell not in grid:
        raise mistake(f"{cell} is outside the {grid.rows}x{grid.columns} grid")
    return cell


def leaves(call: Call, values: Any, depth: int = 0) -> list[Any]:
    """The cells, figures and other single values in lists that lie within each other."""
    found = []
    for value in call.items(values):
        is_single = type(value) is Cell or isinstance(value, FigureRecord | str | int | Chosen)
        if is_single or value is None or depth == _DEEPEST:
            found.append(value)
        else:
            found += leaves(call, value, depth + 1)
    return found


def as_cells(call: Call, *values: Any) -> Cells:
    """Loose cells, lists and figures as one run of cells."""
    cells: list[Cell] = []
    for value in leaves(call, values):
        cells += call.items(value) if isinstance(value, FigureRecord) else [as_cell(value)]
        limits.CLUE_CELLS.check(len(cells))
    return tuple(cells)


def as_text(value: Any, what: str) -> str:
    if not isinstance(value, str):
        raise mistake(f"{what} is a text in quotes, not {describe(value)}")
    if any("\ud800" <= each <= "\udfff" for each in value if not value.isascii()):
        raise mistake(f"{what} holds a character that is not text")
    return value


def as_direction(value: Any) -> Vector:
    """A name, or a step of so many rows down and columns right."""
    if isinstance(value, str):
        if value not in DIRECTIONS:
            hint = suggestion(value, DIRECTIONS) or f"; there are {', '.join(DIRECTIONS)}"
            raise mistake(f"{value[:40]!r} is no direction{hint}")
        return DIRECTIONS[value]
    is_pair = type(value) in (tuple, list) and len(value) == 2
    if is_pair and all(type(part) is int for part in value) and any(value):
        return Vector(*value)
    raise mistake(f'expected a direction such as "up" or (1, -2), not {describe(value)}')


def as_field(call: Call, value: Any, annotation: Any, name: str) -> Any:
    """The value as a field of that type."""
    choices = get_args(annotation) if get_origin(annotation) in (Union, UnionType) else [annotation]
    for choice in choices:
        origin, parts = get_origin(choice), get_args(choice)
        if origin is Literal and isinstance(value, str) and value in parts:
            return value
        if origin is tuple and parts == (Cell, ...):
            return as_cells(call, value)
        if origin is tuple and _is_listed(value):
            items = call.items(value)
            types = parts[:1] * len(items) if parts[-1] is ... else parts
            if len(types) == len(items):
                each = f"each item of {name}"
                return tuple(as_field(call, *one, each) for one in zip(items, types, strict=True))
        elif choice is Cell:
            return as_cell(value)
        elif type(value) is choice:
            if choice is int and abs(value) > limits.LARGEST_NUMBER:
                raise mistake(f"{name} is too large")
            return value
    found = repr(value[:40]) if isinstance(value, str) else describe(value)
    raise mistake(f"{name} must be {_wanted(annotation)}, not {found}")


def _is_listed(value: Any) -> bool:
    return not (value is None or type(value) is Cell or isinstance(value, str | int))


def _wanted(annotation: Any) -> str:
    origin, parts = get_origin(annotation), get_args(annotation)
    if origin in (Union, UnionType):
        return " or ".join(map(_wanted, parts))
    if origin is Literal:
        return " or ".join(f'"{part}"' for part in parts)
    if origin is tuple:
        return "a list" if parts[-1] is ... else f"a list of {len(parts)}"
    return _WORDS.get(annotation, "a text")
