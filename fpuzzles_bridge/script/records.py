"""A figure as a script sees it: a list of cells with attributes.

A loop or a forked line has no first cell, so it cannot be indexed. `zip(line, line[1:])` still
gives its drawn steps, and any other use of such a slice is refused.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import wraps
from typing import Any, overload

from fpuzzles_bridge.model.geometry import Cell, Cells
from fpuzzles_bridge.rules.shapes.figure import FORMS, colour_name
from fpuzzles_bridge.script.directions import direction_name
from fpuzzles_bridge.script.figures import ListedFigure
from fpuzzles_bridge.script.language import MISSING, Call, Record, mistake
from fpuzzles_bridge.script.language.builtins import BUILTINS

Open = Callable[[ListedFigure], None]

_LOOKS: dict[str, Callable[[ListedFigure], object]] = {
    "form": lambda figure: figure.form,
    "colour": lambda figure: colour_name(figure.source.colour),
    "text": lambda figure: figure.source.text,
    "number": lambda figure: figure.source.number,
    "closed": lambda figure: figure.closed,
    "direction": lambda figure: direction_name(figure.direction),
}
_PLACES: dict[str, Callable[[ListedFigure], object]] = {
    "place": lambda figure: figure.source.place,
    "bulb": lambda figure: list(figure.bulb),
    "shaft": lambda figure: list(figure.shaft),
    "pieces": lambda figure: [list(piece) for piece in figure.pieces],
}


class _Watched(Sequence[Cell]):
    """A figure's cells, which tell when they are looked at."""

    def __init__(self, figure: ListedFigure, open_: Open) -> None:
        self.figure, self.open = figure, open_

    def __len__(self) -> int:
        return len(self.figure.cells)

    def __iter__(self) -> Iterator[Cell]:
        self.open(self.figure)
        return iter(self.figure.cells)

    @overload
    def __getitem__(self, index: int) -> Cell: ...
    @overload
    def __getitem__(self, index: slice) -> Cells: ...
    def __getitem__(self, index: int | slice) -> Cell | Cells:
        self.open(self.figure)
        return self.figure.cells[index]


class FigureRecord(Record):
    def __init__(self, figure: ListedFigure, open_: Open) -> None:
        super().__init__(FORMS[figure.source.form], {}, _Watched(figure, open_))
        self.figure, self.open = figure, open_

    def attribute(self, name: str) -> Any:
        name = "colour" if name == "color" else name
        if name in _PLACES:
            self.open(self.figure)
            return _PLACES[name](self.figure)
        return _LOOKS[name](self.figure) if name in _LOOKS else MISSING

    def attribute_names(self) -> list[str]:
        return [*_LOOKS, *_PLACES]


class _Endless(FigureRecord, tuple[Cell, ...]):
    """A line with no first cell. As a tuple, it is asked by the interpreter for each slice."""

    def __new__(cls, figure: ListedFigure, open_: Open) -> "_Endless":
        return super().__new__(cls, figure.cells)

    def __hash__(self) -> int:
        return self.serial

    def __eq__(self, other: object) -> bool:
        return self is other

    def __iter__(self) -> Iterator[Cell]:
        self.open(self.figure)
        return iter(self.figure.cells)

    def __getitem__(self, index: Any) -> Any:
        is_onward = isinstance(index, slice) and index.step is None and (index.start or 0) >= 0
        if is_onward and (index.stop is None or index.stop < 0):
            return _Onward(self, index.start or 0)
        raise mistake(no_order(self.figure))


class _Onward(Record):
    """A slice of a line that has no first cell."""

    def __init__(self, line: _Endless, offset: int) -> None:
        super().__init__(f"slice of a figure; {no_order(line.figure)}", {})
        self.line, self.offset = line, offset

    def __len__(self) -> int:
        return 0


def no_order(figure: ListedFigure) -> str:
    return (
        f"{figure.name} {figure.disorder or 'is a loop'}, so its cells have no first and last; "
        "use zip(line, line[1:]) for its steps, or line.pieces for its strokes"
    )


def record_of(figure: ListedFigure, open_: Open) -> FigureRecord:
    return (_Endless if figure.closed or figure.disorder else FigureRecord)(figure, open_)


def zip_(call: Call, *lists: Any, strict: Any = False) -> Any:
    """Python's `zip`, which follows a loop all round and a fork into each branch."""
    slices = [each for each in lists if isinstance(each, _Onward)]
    if not slices:
        return _plain_zip(call, *lists, strict=strict)
    line = slices[0].line
    figure, count = line.figure, len(lists)
    offsets = [
        0 if each is line else each.offset if each in slices and each.line is line else -1
        for each in (one if isinstance(one, Record) else None for one in lists)
    ]
    if sorted(offsets) != list(range(count)) or count < 2 or (count > 2 and not figure.closed):
        raise mistake(no_order(figure))
    line.open(figure)
    cells = figure.cells
    call.charge(2 * count * len(cells) + 4 * len(figure.pieces))
    if not figure.closed:
        return [(step[offsets[0]], step[offsets[1]]) for step in figure.steps]
    return [
        tuple(cells[(n + offset) % len(cells)] for offset in offsets) for n in range(len(cells))
    ]


def by_place(name: str) -> Callable[..., Any]:
    """A built-in function that heeds the order of a list, and so refuses a line that has none."""
    body = BUILTINS[name].body

    @wraps(body)
    def careful(call: Call, *lists: Any, **named: Any) -> Any:
        for each in lists:
            if isinstance(each, _Endless):
                raise mistake(no_order(each.figure))
        return body(call, *lists, **named)

    return careful


_plain_zip = by_place("zip")


def pairwise_(call: Call, values: Any, /) -> Any:
    if isinstance(values, _Endless):
        return zip_(call, values, _Onward(values, 1))
    return BUILTINS["pairwise"].body(call, values)


def is_misread(figure: ListedFigure, groups: set[frozenset[Cell]]) -> bool:
    """Whether rules on these groups of cells took a copy of its cells for a line with two ends."""
    cells, drawn = figure.cells, set(map(frozenset, figure.steps))
    for size in range(2, min(len(cells), 5)):
        runs = {frozenset(cells[n : n + size]) for n in range(len(cells) - size + 1)}
        if figure.closed:
            is_short = frozenset((cells[-1], *cells[: size - 1])) not in groups
        else:
            is_short = size == 2 and not drawn <= groups
        if runs <= groups and is_short:
            return True
    return False
