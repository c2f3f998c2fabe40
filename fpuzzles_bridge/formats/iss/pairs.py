"""ISS's generic pairs, whose key is a table of the digits that two cells may hold.

`Pair` holds between neighbours in a list of cells, and `PairX` between each two of them.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby, pairwise
from urllib.parse import quote, unquote

from fpuzzles_bridge.formats.iss.syntax import Item, cells_in, item, pack_bits, unpack_bits
from fpuzzles_bridge.formats.loops import rolled
from fpuzzles_bridge.formats.relations import DISTINCT, DOTS, Link, Relation, links, table
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.geometry import Cells, Grid, pair
from fpuzzles_bridge.variants.chess import AntiKing, AntiKnight, AntiLeaper, AntiQueen
from fpuzzles_bridge.variants.clones import Clone
from fpuzzles_bridge.variants.entropy import EntropicLine
from fpuzzles_bridge.variants.extra_regions import ExtraRegion
from fpuzzles_bridge.variants.inequalities import GreaterThan
from fpuzzles_bridge.variants.modular import ModularLine
from fpuzzles_bridge.variants.neighbours import CloseNeighbours, NotNeighbours
from fpuzzles_bridge.variants.parity import ParityLine
from fpuzzles_bridge.variants.renbans import Nabner, Renban
from fpuzzles_bridge.variants.thermometers import SlowThermometer, Thermometer
from fpuzzles_bridge.variants.whispers import CloseWhisper, Whisper

_CHESS = (AntiKnight, AntiKing, AntiQueen)
_OLD_ALPHABET = str.maketrans("-_", "_-")


def _label(relation: Relation) -> str:
    value = f" {relation.value}" if isinstance(relation.value, int) else ""
    return f"{'no ' * relation.barred}{relation.name}{value}"


def write_groups(name: str, relation: Relation, groups: Iterable[Cells], seen: Grid) -> Item:
    """A `Pair` or `PairX` on each of the groups, on the grid that ISS sees."""
    listed = [part for group in groups for part in ("", *group)][1:]
    return item(
        name, pack_bits(table(relation, seen.digits)), f"_{quote(_label(relation))}", *listed
    )


def write_links(links: list[Link], seen: Grid) -> list[Item]:
    """Links as `Pair` items. Those that follow on from each other become one line."""
    items = []
    for relation, alike in groupby(links, lambda link: link[2]):
        chains: list[Cells] = []
        for a, b, _ in alike:
            if chains and chains[-1][-1] == a:
                chains[-1] += (b,)
            else:
                chains.append((a, b))
        items.append(write_groups("Pair", relation, chains, seen))
    return items


@lru_cache(maxsize=8)
def _known(digits: tuple[int, ...]) -> dict[int, list[tuple[Relation, bool]]]:
    """The relations that we have constraints for, by table; a true flag swaps the two cells."""
    values = range(1, digits[-1] + 1)
    relations = [
        *map(Relation, ("equal", "distinct", "rising", "not falling")),
        *(Relation(name, value) for name in ("apart", "close", "run") for value in values),
        *(Relation("modular", value) for value in values[1:]),
        Relation("entropic", Grid(1, 1, digits).digit_thirds()),
        *(
            Relation(name, value, barred)
            for barred in (False, True)
            for name in DOTS
            for value in range(2 * digits[-1] + 1)
        ),
    ]
    known: dict[int, list[tuple[Relation, bool]]] = {}
    for swapped in (False, True):
        for relation in relations:
            known.setdefault(table(relation, digits, swapped), []).append((relation, swapped))
    return known


def read_pairs(found: Item, grid: Grid) -> list[Constraint] | None:
    """What a `Pair` or `PairX`, or its older form `Binary`, says; None if we have no such rule."""
    key, *listed = found.arguments
    bits = unpack_bits(key.translate(_OLD_ALPHABET) if found.name.startswith("Binary") else key)
    labels = {unquote(part[1:]) for part in listed if part.startswith("_")}
    runs = groupby(listed, lambda part: part[:1] in ("", "_"))
    groups = [cells_in(run, grid) for is_gap, run in runs if not is_gap]
    groups = [group for group in groups if len(group) > 1]
    # On a small grid several relations share one table, and then the label chooses.
    choices = sorted(_known(grid.digits).get(bits, ()), key=lambda c: _label(c[0]) not in labels)
    every_two = found.name.endswith("X")
    if not every_two and (everywhere := _grid_rule(bits, groups, grid)):
        return [everywhere]
    for relation, swapped in choices:
        turned = [group[::-1] if swapped else group for group in groups]
        read = _on_sets(relation, turned) if every_two else _on_lines(relation, turned, grid)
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
    for guess in guesses:
        found = links(guess, grid) or []
        if found and table(found[0][2], grid.digits) == bits and joined == {x[:2] for x in found}:
            return guess
    return None


def _on_lines(relation: Relation, groups: list[Cells], grid: Grid) -> list[Constraint] | None:
    name, value, barred = relation
    steps = [step for group in groups for step in pairwise(group)]
    if barred:
        edges, joined = list(grid.pairs()), {pair(a, b) for a, b in steps}
        exempt = tuple(edge for edge in edges if edge not in joined)
        return [DOTS[name][1](exempt=exempt, value=value)] if joined <= set(edges) else None
    if name in DOTS:
        return [DOTS[name][0](step, value) for step in steps]
    if name == "rising":
        return [Thermometer(g) if len(g) > 2 else GreaterThan(g[::-1]) for g in groups]
    if name == "not falling":
        return list(map(SlowThermometer, groups))
    if name in ("apart", "close"):
        kind = Whisper if name == "apart" else CloseWhisper
        return [rolled(kind, group, difference=value) for group in groups]
    if relation == Relation("modular", 2):
        return [rolled(ParityLine, group) for group in groups]
    return _on_sets(relation, list(steps))


def _on_sets(relation: Relation, groups: list[Cells]) -> list[Constraint] | None:
    name, value, _ = relation
    lengths = {len(group) for group in groups}
    if any(len(set(group)) < len(group) for group in groups):
        return None
    if relation == DISTINCT:
        return list(map(ExtraRegion, groups))
    if name == "equal":
        return [Clone(group[:-1], group[1:]) for group in groups]
    if relation == Relation("apart", 2):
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
