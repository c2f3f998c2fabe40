"""The syntax of ISS text: `.Name~argument~argument` items, some of which hold others."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from fpuzzles_bridge.model import limits
from fpuzzles_bridge.model.errors import InputError, LimitError
from fpuzzles_bridge.model.geometry import Cell, Cells, Grid

GIVEN = ""
PAIRS = ("Pair", "PairX", "Binary", "BinaryX")
KEYED = (*PAIRS, "NFA", "Regex", "Replicate")
"""The items whose first argument is a key, and so names no cell."""
TWO_ENDED = ("XSum", "Skyscraper", "HiddenSkyscraper", "NumberedRoom", "FullRank")
"""The outside clues whose one item has a value for each end of its line."""
EXTRA_CELL = re.compile(r"(V[A-Z]+|CC|DG[A-Z])\d*(_.*)?")
_COMPOSITES = ("And", "Or", "Replicate")
_DEEPEST = 16
_PLACES = "0123456789abcdefg"
_BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
_COMMENT = re.compile(r"^#(.*)$", re.MULTILINE)
_START = re.compile(r"\.(~[Rr]\w[Cc]\w_|[A-Z][A-Za-z]+(\.|~|$)|[XV]~)")
_CELL = re.compile(r"r([1-9a-g])c([1-9a-g])", re.IGNORECASE | re.ASCII)
_NUMBER = re.compile(r"-?[0-9]{1,9}")


class Item(NamedTuple):
    """One constraint of the text. A given has the empty name."""

    name: str
    arguments: tuple[str, ...] = ()
    children: tuple["Item", ...] = ()

    def __str__(self) -> str:
        end = ".End" if self.name in _COMPOSITES else ""
        head = "~".join((self.name, *self.arguments))
        return f".{head}{''.join(map(str, self.children))}{end}"

    def leaves(self) -> Iterator["Item"]:
        if self.name not in _COMPOSITES:
            yield self
        for child in self.children:
            yield from child.leaves()


def has_extra_cells(found: Item) -> bool:
    listed = (p for leaf in found.leaves() for p in leaf.arguments[leaf.name in KEYED :])
    return any(map(EXTRA_CELL.fullmatch, listed))


def item(name: str, *arguments: object) -> Item:
    """An item from cells, numbers and text.

    >>> str(item("Cage", 7, Cell(1, 9), Cell(1, 10)))
    '.Cage~7~R1C9~R1Ca'
    """
    return Item(name, tuple(cell_id(a) if isinstance(a, Cell) else str(a) for a in arguments))


def composite(name: str, children: Iterable[Item]) -> Item:
    return Item(name, (), tuple(children))


def given(cell: Cell, digits: Iterable[int]) -> Item:
    return item(GIVEN, "_".join((cell_id(cell), *map(str, digits))))


def cell_id(cell: Cell) -> str:
    return f"R{_PLACES[cell.row]}C{_PLACES[cell.column]}"


def stand_in(cell: Cell) -> str:
    """An argument for a cell that has no id, as it lies on a sheet larger than ISS's grids."""
    return f"{cell.row}.{cell.column}"


def find_cell(text: str) -> Cell | None:
    if "." in text:  # No argument holds a full stop, but those that `stand_in` makes.
        return Cell(*map(int, text.split(".")))
    match = _CELL.fullmatch(text)
    return Cell(int(match[1], 17), int(match[2], 17)) if match else None


def cell_in(text: str, grid: Grid) -> Cell:
    cell = find_cell(text)
    if cell is None or cell not in grid:
        raise refusal(f"{text[:20]!r} is not a cell of the {grid.rows}x{grid.columns} grid")
    return cell


def cells_in(texts: Iterable[str], grid: Grid) -> Cells:
    return tuple(cell_in(text, grid) for text in texts)


def number(text: str) -> int:
    if not _NUMBER.fullmatch(text):
        raise refusal(f"{text[:20]!r} is not a whole number")
    return int(text)


def numbers(text: str) -> tuple[int, ...]:
    return tuple(map(number, text.split("_")))


def sum_parts(arguments: Sequence[str]) -> tuple[int, tuple[int, ...]]:
    """The total of a `Sum`, and the weight of each of its cells."""
    total, _, factors = arguments[0].partition("_=_")
    count = len(arguments) - 1
    weights = numbers(factors) if factors else (1,) * count
    if len(weights) != count:
        raise refusal(f"a sum has {len(weights)} factors for {count} cells")
    return number(total), weights


def cell_groups(listed: Iterable[str]) -> list[list[str]]:
    """The runs of cells between the gaps and labels of a keyed item."""
    runs = groupby(listed, lambda argument: argument[:1] in ("", "_"))
    return [list(run) for is_gap, run in runs if not is_gap]


def pack_bits(bits: int) -> str:
    """A set of bits as ISS spells it: six to a letter, the lowest first.

    >>> pack_bits(65), unpack_bits("BB")
    ('BB', 65)
    """
    return "".join(_BASE64[bits >> shift & 63] for shift in range(0, bits.bit_length(), 6))


def unpack_bits(text: str) -> int:
    if len(text) > 200 or not set(text) <= set(_BASE64):
        raise refusal(f"{text[:20]!r} is not a table of bits")
    return sum(_BASE64.index(letter) << 6 * place for place, letter in enumerate(text))


def refusal(complaint: str) -> InputError:
    return InputError("bad-iss", f"the ISS text cannot be read: {complaint}")


def is_iss(text: str) -> bool:
    """Whether text starts as ISS constraints do.

    >>> is_iss("# mine\\n.Thermo~R1C1~R1C2"), is_iss("..3.1..."), is_iss(".AB.C..D")
    (True, False, False)
    """
    body = bare_text(text)
    return bool(_START.match(body)) and ("~" in body or bool(re.match(r"\.[A-Z][a-z]{2}", body)))


def bare_text(text: str) -> str:
    """The text without its comment lines and white space."""
    return "".join(_COMMENT.sub("", text).split())


def comments(text: str) -> list[str]:
    return [line.strip() for line in _COMMENT.findall(text)]


def parse(text: str) -> tuple[Item, ...]:
    """The outermost items of a text. Comment lines and white space mean nothing."""
    limits.VALUES.check(text.count("~") + text.count("."))
    before, *pieces = bare_text(text).split(".")
    if before or not pieces:
        raise refusal("each constraint starts with a full stop")
    open_items: list[tuple[Item, list[Item]]] = [(Item("And"), [])]
    for piece in pieces:
        name, *arguments = piece.split("~")
        found = Item(GIVEN if name == "Given" else name, tuple(arguments))
        if name in _COMPOSITES:
            if len(open_items) > _DEEPEST:
                raise LimitError("too-deep", f"ISS constraints may be nested {_DEEPEST} deep")
            open_items.append((found, []))
            continue
        if name == "End":
            if len(open_items) == 1:
                raise refusal("an .End closes nothing")
            found, children = open_items.pop()
            found = found._replace(children=tuple(children))
        open_items[-1][1].append(found)
    if len(open_items) > 1:
        raise refusal(f".{open_items[-1][0].name} has no .End, so the text may be cut short")
    return tuple(open_items[0][1])
