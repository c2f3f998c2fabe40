"""ISS's generic pairs, whose key is a table of the digits that two cells may hold.

`Pair` holds between neighbours in a list of cells, and `PairX` between each two of them.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise, product
from typing import Any, NamedTuple
from urllib.parse import quote, unquote

from fpuzzles_bridge.formats.common.lines import rolled
from fpuzzles_bridge.formats.iss.syntax import (
    Item,
    cell_groups,
    cells_in,
    item,
    pack_bits,
    unpack_bits,
)
from fpuzzles_bridge.logic.rewriting.links import CellLink, Linker, Table, pieces
from fpuzzles_bridge.logic.rewriting.simplifier import truth_of
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.geometry import Cells, Grid, pair
from fpuzzles_bridge.variants.areas.clones import Clone
from fpuzzles_bridge.variants.areas.extra_regions import ExtraRegion
from fpuzzles_bridge.variants.lines.entropy import EntropicLine
from fpuzzles_bridge.variants.lines.modular import ModularLine
from fpuzzles_bridge.variants.lines.renbans import Nabner, Renban
from fpuzzles_bridge.variants.lines.thermometers import SlowThermometer, Thermometer
from fpuzzles_bridge.variants.lines.whispers import CloseWhisper, Whisper
from fpuzzles_bridge.variants.marks.dots import Difference, PairSum, Ratio
from fpuzzles_bridge.variants.marks.inequalities import GreaterThan
from fpuzzles_bridge.variants.marks.parity import ParityLine
from fpuzzles_bridge.variants.marks.unmarked_edges import NoDifference, NoPairSum, NoRatio
from fpuzzles_bridge.variants.script_rules import ScriptRule
from fpuzzles_bridge.variants.wholegrid.chess import AntiKing, AntiKnight, AntiLeaper, AntiQueen
from fpuzzles_bridge.variants.wholegrid.neighbours import CloseNeighbours, NotNeighbours

_CHESS = (AntiKnight, AntiKing, AntiQueen)
_OLD_ALPHABET = str.maketrans("-_", "_-")
_LONGEST_LABEL = 60

_DOTS: dict[str, type[Any]] = {"difference": Difference, "ratio": Ratio, "sum": PairSum}
_NEGATIVES: dict[str, type[Any]] = {
    "no difference": NoDifference,
    "no ratio": NoRatio,
    "no sum": NoPairSum,
}
_KINDS: dict[str, tuple[type[Any], str]] = {
    "equal": (Clone, ""),
    "distinct": (ExtraRegion, ""),
    "rising": (Thermometer, ""),
    "not falling": (SlowThermometer, ""),
    "apart": (Whisper, "difference"),
    "close": (CloseWhisper, "difference"),
    "run": (Renban, ""),
    "modular": (ModularLine, "modulus"),
    "entropic": (EntropicLine, ""),
    **{name: (kind, "value") for name, kind in (_DOTS | _NEGATIVES).items()},
}
"""The names that we give to tables, each with the kind that it is read as and that kind's field."""


class Name(NamedTuple):
    """A table that we have a kind for."""

    word: str
    value: int | None = None

    def __str__(self) -> str:
        return self.word if self.value is None else f"{self.word} {self.value}"


def label_of(constraint: Constraint) -> str:
    """What ISS shows beside a generic item. Where tables coincide, our reader goes by it."""
    if isinstance(constraint, ScriptRule) and constraint.says:
        return " ".join(constraint.says.split())[:_LONGEST_LABEL].strip()
    if isinstance(constraint, ParityLine):
        return str(Name("modular", 2))
    for word, (kind, field) in _KINDS.items():
        if type(constraint) is kind:
            return str(Name(word, getattr(constraint, field, None)))
    return constraint.kind.replace("-", " ")


def write_groups(name: str, key: str, label: str, groups: Iterable[Cells]) -> Item:
    """A `Pair`, `PairX` or `NFA` on each of the groups."""
    listed = [part for group in groups for part in ("", *group)][1:]
    escaped = quote(label, safe="", errors="replace").replace(".", "%2E").replace("~", "%7E")
    return item(name, key, f"_{escaped}", *listed)


def write_named(name: str, table: Name, groups: Iterable[Cells], grid: Grid, seen: Grid) -> Item:
    """A `Pair` or `PairX` for a puzzle on `grid`, which ISS sees as `seen`."""
    bits = _table(table, grid.digits, seen.digits).bits
    return write_groups(name, pack_bits(bits), str(table), groups)


def write_links(links: Iterable[CellLink], label: str) -> list[Item]:
    """Links as `Pair` items. Those that follow on from each other become one line."""
    lines: dict[int, list[Cells]] = defaultdict(list)
    for a, b, table in links:
        chains = lines[table.bits]
        chains.append((*chains.pop(), b) if chains and chains[-1][-1] == a else (a, b))
    return [write_groups("Pair", pack_bits(bits), label, some) for bits, some in lines.items()]


def _links(constraint: Constraint, linker: Linker) -> list[CellLink]:
    some = pieces(truth_of(constraint, linker.scope), linker.scope)
    return [link for piece in some for link in linker.links(piece) or ()]


@lru_cache(maxsize=2048)
def _table(name: Name, digits: tuple[int, ...], seen: tuple[int, ...]) -> Table:
    """What the name's kind asks of two cells."""
    (kind, field), value = _KINDS[name.word], name.value
    row = Grid(1, (value or 2) if kind is Renban else 2, digits)
    fields = {field: value} if field else {}
    if kind is Clone:
        sample: Constraint = Clone(row.cells[:1], row.cells[1:])
    else:
        sample = kind(() if name.word in _NEGATIVES else row.cells, **fields)
    links = _links(sample, Linker(Scope(row), seen))
    tables = [link.table for link in links if link[:2] == row.cells[:2]]
    return Table(lambda x, y: all(table.allows(x, y) for table in tables), seen)


def _names(digits: tuple[int, ...]) -> list[Name]:
    values, sums = range(1, digits[-1] + 1), range(2 * digits[-1] + 1)
    return [
        *map(Name, ("equal", "distinct", "rising", "not falling")),
        *(Name(word, value) for word in ("apart", "close") for value in values),
        *(Name(word, value) for word in ("run", "modular") for value in values[1:]),
        Name("entropic"),
        *(Name(word, value) for word in (*_DOTS, *_NEGATIVES) for value in sums),
    ]


def _choices(bits: int, labels: set[str], digits: tuple[int, ...]) -> Iterator[tuple[Name, bool]]:
    """The names that have this table; a true flag swaps the two cells.

    On a small grid several share one table, and then the label chooses.
    """
    if bits >> len(digits) ** 2:
        return
    named = [(name, swapped) for swapped in (False, True) for name in _names(digits)]
    for name, swapped in sorted(named, key=lambda choice: str(choice[0]) not in labels):
        table = _table(name, digits, digits)
        if _has_bits(table.swapped if swapped else table, bits):
            yield name, swapped


def _has_bits(table: Table, bits: int) -> bool:
    """As `table.bits == bits`, but most tables that differ do so early."""
    return all(table.allows(x, y) == allowed for x, y, allowed in _probes(bits, table.digits))


@lru_cache(maxsize=64)
def _probes(bits: int, digits: tuple[int, ...]) -> list[tuple[int, int, bool]]:
    """Each two digits with their bit, the rarer bits first."""
    pairs = enumerate(product(digits, repeat=2))
    probes = [(x, y, bool(bits >> place & 1)) for place, (x, y) in pairs]
    usual = 2 * bits.bit_count() > len(probes)
    return sorted(probes, key=lambda probe: probe[2] == usual)


def table_bits(found: Item) -> int:
    key = found.arguments[0]
    return unpack_bits(key.translate(_OLD_ALPHABET) if found.name.startswith("Binary") else key)


def read_pairs(found: Item, grid: Grid) -> list[Constraint] | None:
    """What a `Pair` or `PairX`, or its older form `Binary`, says; None if we have no such rule."""
    bits, listed = table_bits(found), found.arguments[1:]
    labels = {unquote(part[1:]) for part in listed if part.startswith("_")}
    groups = [cells_in(run, grid) for run in cell_groups(listed)]
    groups = [group for group in groups if len(group) > 1]
    every_two = found.name.endswith("X")
    if not every_two and (everywhere := _grid_rule(bits, groups, grid)):
        return [everywhere]
    for name, swapped in _choices(bits, labels, grid.digits):
        turned = [group[::-1] if swapped else group for group in groups]
        read = _on_sets(name, turned) if every_two else _on_lines(name, turned, grid)
        if read is not None:
            return read
    return None


def _grid_rule(bits: int, groups: list[Cells], grid: Grid) -> Constraint | None:
    """The rule on the whole grid that has this table on just these pairs, if there is one."""
    joined = {pair(a, b) for group in groups for a, b in pairwise(group)}
    if len(joined) < len(grid.cells) // 2:
        return None
    count = len(grid.digits)
    barred = tuple(d for place, d in enumerate(grid.digits) if not bits >> place * (count + 1) & 1)
    some = None if barred == grid.digits else barred
    near, far = sorted(map(abs, min(joined)[0].to(min(joined)[1])))
    guesses = (
        *(kind(digits=some) for kind in _CHESS),
        AntiLeaper(digits=some, leap=(near, far or 1)),
        NotNeighbours(digits=barred),
        *(CloseNeighbours(difference=most) for most in range(count)),
    )
    linker = Linker(Scope(grid))
    for guess in guesses:
        found = _links(guess, linker)
        if joined == {pair(a, b) for a, b, _ in found} and found and found[0].table.bits == bits:
            return guess
    return None


def _on_lines(table: Name, groups: list[Cells], grid: Grid) -> list[Constraint] | None:
    name, value = table
    steps = [step for group in groups for step in pairwise(group)]
    if name in _NEGATIVES:
        edges, joined = list(grid.pairs()), {pair(a, b) for a, b in steps}
        exempt = tuple(edge for edge in edges if edge not in joined)
        return [_NEGATIVES[name](exempt=exempt, value=value)] if joined <= set(edges) else None
    if name in _DOTS:
        return [_DOTS[name](step, value) for step in steps]
    if name == "rising":
        return [Thermometer(g) if len(g) > 2 else GreaterThan(g[::-1]) for g in groups]
    if name == "not falling":
        return list(map(SlowThermometer, groups))
    if name in ("apart", "close"):
        kind = Whisper if name == "apart" else CloseWhisper
        return [rolled(kind, group, difference=value) for group in groups]
    if table == Name("modular", 2):
        return [rolled(ParityLine, group) for group in groups]
    return _on_sets(table, list(steps))


def _on_sets(table: Name, groups: list[Cells]) -> list[Constraint] | None:
    name, value = table.word, table.value or 0
    lengths = {len(group) for group in groups}
    if any(len(set(group)) < len(group) for group in groups):
        return None
    if name == "distinct":
        return list(map(ExtraRegion, groups))
    if name == "equal":
        return [Clone(group[:-1], group[1:]) for group in groups]
    if table == Name("apart", 2):
        return list(map(Nabner, groups))
    if name == "run" and lengths <= {value}:
        return list(map(Renban, groups))
    if name == "modular" and max(lengths, default=0) <= value:
        return [ModularLine(group, modulus=value) for group in groups]
    if name == "entropic" and max(lengths, default=0) <= 3:
        return [rolled(EntropicLine, line, 3) for line in _joined(groups)]
    return None


def _joined(windows: list[Cells]) -> Iterator[Cells]:
    """The lines whose runs of three cells these are."""
    line: Cells = ()
    for window in windows:
        if len(window) == 3 <= len(line) and line[-2:] == window[:2]:
            line += window[2:]
            continue
        if line:
            yield line
        line = window
    if line:
        yield line
