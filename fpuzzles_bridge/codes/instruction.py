"""An instruction as it was read, and the code that it gives for a grid."""

from itertools import pairwise

from msgspec import Struct

from fpuzzles_bridge.codes.errors import ambiguous, refuse
from fpuzzles_bridge.codes.layers import COLOURED, EMPTY, SHADED, name_of
from fpuzzles_bridge.codes.setting import Setting
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.filling import REGIONS, Filling, Layer, shown_layers
from fpuzzles_bridge.model.geometry import ORTHOGONAL, Cell, Cells, Grid, names

DIGIT = "\0"
"""In a mark's `text`, the digit of the cell."""


def layer_name(word: str, filling: Filling) -> str:
    return name_of(word, {name: layer.form for name, layer in shown_layers(filling).items()})


def _layer(word: str, filling: Filling) -> Layer:
    layer = filling.layers[name := layer_name(word, filling)]
    if not layer.is_whole:
        raise InputError("bad-layer", f"the code needs the whole of the layer {name}")
    return layer


def _set(word: str, filling: Filling, drawn: dict[str, Layer]) -> Layer:
    layer = drawn.get(word) or _layer(word, filling)
    if layer.form in ("regions", "numbers"):
        raise refuse(f"the layer {word} holds numbers, and is no set of cells")
    return layer


def _numbers(name: str, filling: Filling) -> dict[Cell, int | None]:
    layer = _layer(name, filling)
    return dict(zip(layer.cells, layer.numbers, strict=True))


class Mark(Struct, frozen=True):
    """What a code holds for each cell on a `layer` or, with `off`, not on it. It may be nothing."""

    text: str
    layer: str
    off: bool = False

    def __str__(self) -> str:
        cells = f"cells {_where(self.layer, self.off)}"
        if not self.text:
            return f"leaving out the {cells}"
        if DIGIT not in self.text:
            return f"with {self.text} for the {cells}"
        side = "after" if self.text.startswith(DIGIT) else "before"
        return f"with {self.text.strip(DIGIT)} {side} the digits of the {cells}"


def _where(layer: str, off: bool) -> str:
    if layer == EMPTY:
        return "that hold a digit" if off else "that are empty"
    return "not " * off + (layer if layer in (SHADED, COLOURED) else f"on the layer {layer}")


class Part(Struct, frozen=True):
    """One stretch of a code: `cells` in order, or with `walked`, the cells along `layer`.

    Otherwise a `layer` keeps only the cells on it, or with `off`, only those that are not.
    A walk goes from `start` where that is given, and is `backward` from its usual end. With
    `few`, only so many of the first cells count, or of the last where it is negative.

    `region` keeps only the cells of a region that is to be found, named by a cell or a number.
    `numbers` is a layer that is read in place of the digits; with no `cells`, all of it.
    """

    name: str
    cells: Cells = ()
    layer: str = ""
    off: bool = False
    walked: bool = False
    start: Cell | None = None
    backward: bool = False
    few: int = 0
    region: Cell | int | None = None
    numbers: str = ""

    def __str__(self) -> str:
        end = f"the {'first' if self.few > 0 else 'last'} {abs(self.few)} cells: "
        what = f"the {self.numbers} of " * bool(self.numbers and self.cells)
        return what + end * bool(self.few) + self._whole()

    def _whole(self) -> str:
        if self.walked:
            origin = f" from {self.start}" if self.start else ""
            return f"along the {self.layer}{origin}{', backward' if self.backward else ''}"
        span = f" from {self.cells[0]} to {self.cells[-1]}" if len(self.cells) > 1 else ""
        if self.region:
            span = ", backward" * (self.cells[0] > self.cells[-1])
        only = f", only the cells {_where(self.layer, self.off)}" if self.layer else ""
        return self.name + span + only

    def cells_in(self, filling: Filling, drawn: dict[str, Layer] | None = None) -> Cells:
        cells = self.cells
        if self.region:
            labels = _numbers(REGIONS, filling)
            in_order = list(dict.fromkeys(labels.values()))
            at = self.region
            if not isinstance(at, Cell) and at > len(in_order):
                raise refuse(f"this grid has no region {at}")
            label = labels[at] if isinstance(at, Cell) else in_order[at - 1]
            cells = tuple(cell for cell in cells if labels[cell] == label)
        if self.walked:
            cells = self._walk(_set(self.layer, filling, drawn or {}))
        elif self.layer:
            inside = _set(self.layer, filling, drawn or {}).cells
            cells = tuple(cell for cell in cells if (cell in inside) != self.off)
        if abs(self.few) > len(cells):
            raise refuse(f"there are too few cells for the instruction ({self})")
        return cells[: self.few] if self.few > 0 else cells[self.few :]

    def _walk(self, layer: Layer) -> Cells:
        if layer.form != "path":
            raise ambiguous(
                f'the {self.layer} has no first cell to read from; add "in reading order"'
            )
        cells = layer.cells
        if self.start is not None and self.start not in cells[:1] + cells[-1:]:
            raise refuse(f"the {self.layer} does not end at {self.start}")
        if self.start not in (None, *cells[:1]):
            cells = cells[::-1]
        return cells[::-1] if self.backward else cells


class Instruction(Struct, frozen=True):
    """The parts of a code, in order. `length` is the number of digits, where the text says it.

    `border` is the sign between two cells of a part that lie in different regions.
    """

    parts: tuple[Part, ...]
    grid: Grid
    setting: Setting
    length: int | None = None
    marks: tuple[Mark, ...] = ()
    border: str = ""

    def __str__(self) -> str:
        borders = [f"with {self.border} at region borders"] * bool(self.border)
        return ", ".join((", then ".join(map(str, self.parts)), *map(str, self.marks), *borders))

    @property
    def layer_words(self) -> list[str]:
        """The words for the layers that the code depends on, and that a solver must find."""
        words = [mark.layer for mark in self.marks]
        for part in self.parts:
            words += part.layer, part.numbers, REGIONS if part.region else ""
        words += [REGIONS] * (bool(self.border) and self._regions_are_unknown)
        return [w for w in dict.fromkeys(words) if w not in ("", EMPTY, *self.setting.drawn)]

    @property
    def _regions_are_unknown(self) -> bool:
        return self.setting.is_chaos or not self.grid.regions

    @property
    def needs_layers(self) -> bool:
        return bool(self.layer_words)

    @property
    def signs(self) -> str:
        """The letters and signs that the code may hold besides digits."""
        plans = (self.setting.plans[part.numbers] for part in self.parts if part.numbers)
        minus = "-" * any(plan.values[0] < 0 for plan in plans)
        return "".join(mark.text.strip(DIGIT) for mark in self.marks) + self.border + minus

    def cells_of(self, part: Part, filling: Filling) -> Cells:
        return part.cells_in(filling, self.setting.drawn)

    def stretches(self, filling: Filling) -> list[list[str]]:
        """What each part gives for its cells. It is an error if it needs a digit that is absent."""
        self._require_digits(filling)
        return [self._stretch(part, filling) for part in self.parts]

    def _require_digits(self, filling: Filling) -> None:
        parts = (part for part in self.parts if not part.numbers or self.marks)
        places = [(part, cell) for part in parts for cell in self.cells_of(part, filling)]
        if self.grid.blanks and (unfilled := [c for _, c in places if c not in filling.digits]):
            raise InputError(
                "empty-cells",
                f"the code needs cells that are not filled: {names(dict.fromkeys(unfilled))}; "
                "write 0 in each that stays empty",
            )
        read = (c for part, c in places if not part.numbers and DIGIT in self._text(c, filling))
        if not (empty := [cell for cell in dict.fromkeys(read) if self._is_empty(cell, filling)]):
            return
        if self.grid.blanks:  # Where the blanks lie is a part of the answer.
            raise InputError(
                "empty-cells",
                "the instruction does not say what to write for an empty cell; "
                'add "ignoring empty cells" or "- for empty cells"',
            )
        raise InputError("empty-cells", f"the code needs cells that are empty: {names(empty)}")

    def _is_empty(self, cell: Cell, filling: Filling) -> bool:
        return cell not in filling.digits or (self.grid.blanks and not filling.digits[cell])

    def _stretch(self, part: Part, filling: Filling) -> list[str]:
        if not part.cells:
            return list(map(str, _layer(part.numbers, filling).numbers))
        cells = self.cells_of(part, filling)
        held = _numbers(part.numbers, filling) if part.numbers else filling.digits
        spelt = {c: self._text(c, filling).replace(DIGIT, str(held.get(c))) for c in cells}
        kept = [cell for cell in cells if spelt[cell]]
        ends = self._before_borders(kept, filling) if self.border else ()
        return [spelt[cell] + self.border * (cell in ends) for cell in kept]

    def _before_borders(self, cells: list[Cell], filling: Filling) -> set[Cell]:
        if any(a.to(b) not in ORTHOGONAL for a, b in pairwise(cells)):
            raise ambiguous("region borders are unclear between cells that are not side by side")
        labels = _numbers(REGIONS, filling) if self._regions_are_unknown else self.grid.box_of
        return {a for a, b in pairwise(cells) if labels.get(a) != labels.get(b)}

    def _text(self, cell: Cell, filling: Filling) -> str:
        texts = {mark.text for mark in self.marks if self._has(mark, cell, filling) != mark.off}
        if len(texts) > 1:
            raise ambiguous("the instruction gives two marks to one cell")
        return texts.pop() if texts else DIGIT

    def _has(self, mark: Mark, cell: Cell, filling: Filling) -> bool:
        if mark.layer != EMPTY:
            return cell in _set(mark.layer, filling, self.setting.drawn).cells
        if "ground" in filling.layers and not self.grid.blanks:
            raise ambiguous(
                'in a dungeon "empty" may be a terrain; name the ladder, ground or chest cells'
            )
        return self._is_empty(cell, filling)

    def code(self, filling: Filling) -> str:
        digits = [digit for stretch in self.stretches(filling) for digit in stretch]
        code = "".join(digits)
        # A mark beside a digit may count toward the length or not, and so may a number's digits.
        is_loose = self.signs or any(part.numbers for part in self.parts)
        if not (is_loose and self.length == len(code)):
            self.require_length(len(digits))
        return code

    def require_length(self, found: int) -> None:
        if self.length not in (None, found):
            raise refuse(
                f"the instruction promises {self.length} digits, but as read ({self}) "
                f"it gives {found}"
            )
