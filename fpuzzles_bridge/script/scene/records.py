"""A figure as a script sees it: a list of cells with attributes.

A loop or a forked line has no first cell, so it cannot be indexed. `zip(line, line[1:])` still
gives its drawn steps, and any other use of such a slice is refused.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import wraps
from typing import Any, NamedTuple, overload

from fpuzzles_bridge.draw import colours
from fpuzzles_bridge.logic.terms import Truth
from fpuzzles_bridge.model.geometry import Cell, Cells
from fpuzzles_bridge.rules.shapes.figure import FIGURE_NOUNS, colour_name
from fpuzzles_bridge.script.language import MISSING, Call, Record, describe, mistake
from fpuzzles_bridge.script.language.library.builtins import BUILTINS
from fpuzzles_bridge.script.scene.directions import DIRECTIONS, direction_name
from fpuzzles_bridge.script.scene.figures import FORM_NAMES, ListedFigure

_MARKS = ("shade", "circle", "text", "square", "diamond")
_DIRECTED = ("thermometer", "arrow", "inequality", "outside-clue", "diagonal-clue")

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
_LABELS = {"form": (*FORM_NAMES.values(),), "colour": colours.WORDS, "direction": (*DIRECTIONS,)}


class Watcher(NamedTuple):
    """Who hears what a script does with a figure, and knows whether a colour word takes one."""

    open: Callable[[ListedFigure], None]
    decides: Callable[[ListedFigure, Truth], None]
    is_called: Callable[[ListedFigure, str], bool]


class _Watched(Sequence[Cell]):
    """A figure's cells, which tell when they are looked at."""

    def __init__(self, figure: ListedFigure, open_: Callable[[ListedFigure], None]) -> None:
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
    labels = (*_LABELS, "color")

    def __init__(self, figure: ListedFigure, watcher: Watcher) -> None:
        super().__init__(FIGURE_NOUNS[figure.source.form], {}, _Watched(figure, watcher.open))
        self.figure, self.open, self._watcher = figure, watcher.open, watcher
        self.is_mark = figure.form in _MARKS and len(figure.cells) == 1
        self.is_directed = figure.form in _DIRECTED

    def attribute(self, name: str) -> Any:
        name = "colour" if name == "color" else name
        if name in Cell._fields:
            if len(self.figure.cells) != 1:
                raise mistake(f"{self.figure.name} has no one {name}; ask one of its cells")
            self.open(self.figure)
            return getattr(self.figure.cells[0], name)
        if name in _PLACES:
            self.open(self.figure)
            return _PLACES[name](self.figure)
        return _LOOKS[name](self.figure) if name in _LOOKS else MISSING

    def attribute_names(self) -> list[str]:
        return [*_LOOKS, *_PLACES, *(Cell._fields if len(self.figure.cells) == 1 else ())]

    def misnamed(self, label: str, other: Any) -> str:
        label = "colour" if label == "color" else label
        own, words = self.attribute(label), _LABELS[label]
        if not isinstance(other, str):
            return f'a {label} is a word such as "{own}", and never equal to {describe(other)}'
        if other and other not in words:
            return f"a figure's {label} is never {other[:40]!r}; it is one of {', '.join(words)}"
        is_other_colour = label == "colour" and other not in ("", own)
        if is_other_colour and self._watcher.is_called(self.figure, other):
            return (
                f'the colour of {self.figure.name} is "{own}", though colour="{other}" takes it; '
                f'compare with "{own}", or select by colour="{other}"'
            )
        return ""

    def decides(self, truth: Truth) -> None:
        self._watcher.decides(self.figure, truth)


class _Endless(FigureRecord, tuple[Cell, ...]):
    """A line with no first cell. As a tuple, it is asked by the interpreter for each slice."""

    def __new__(cls, figure: ListedFigure, watcher: Watcher) -> "_Endless":
        return super().__new__(cls, figure.cells)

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


def record_of(figure: ListedFigure, watcher: Watcher) -> FigureRecord:
    return (_Endless if figure.closed or figure.disorder else FigureRecord)(figure, watcher)


def zip_(call: Call, *lists: Any, strict: Any = False) -> Any:
    """Python's `zip`, which follows a loop all round and a fork into each branch."""
    slices = [each for each in lists if isinstance(each, _Onward)]
    if not slices:
        return _plain_zip(call, *lists, strict=strict)
    line = slices[0].line
    figure, count = line.figure, len(lists)
    offsets = [
        0 if each is line else each.offset if _is_slice(each, line) else -1 for each in lists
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


def _is_slice(value: Any, line: _Endless) -> bool:
    return isinstance(value, _Onward) and value.line is line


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
