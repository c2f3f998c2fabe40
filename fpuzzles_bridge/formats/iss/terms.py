"""The ISS items that no kind of ours says, as terms."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations, groupby, pairwise, product
from typing import Any
from urllib.parse import unquote

from fpuzzles_bridge.formats.iss import automata, regexes
from fpuzzles_bridge.formats.iss.layout import Layout
from fpuzzles_bridge.formats.iss.meanings import MEANINGS, STRICT, Arguments
from fpuzzles_bridge.formats.iss.pairs import table_bits
from fpuzzles_bridge.formats.iss.sheet import REGION_CELLS, Sheet
from fpuzzles_bridge.formats.iss.syntax import (
    GIVEN,
    KEYED,
    PAIRS,
    Item,
    cell_groups,
    has_extra_cells,
    number,
    numbers,
    refusal,
    sum_parts,
    unpack_bits,
)
from fpuzzles_bridge.logic import patterns as p
from fpuzzles_bridge.logic import terms as t
from fpuzzles_bridge.logic.layers import Regions, connected
from fpuzzles_bridge.logic.rewriting.plain_terms import plain
from fpuzzles_bridge.logic.rewriting.simplifier import truth_of
from fpuzzles_bridge.logic.shapes import run_length
from fpuzzles_bridge.model import limits
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.geometry import KING, ORTHOGONAL, Cell

_ON_REGIONS = ("AllDifferent", "SameValues", "CountDistinct", "NFA", "ChaosArrow", "ChaosCount")


class UnsaidError(Exception):
    """An item means something that we cannot say exactly."""


def name_in_messages(found: Item) -> str:
    """What a message calls the rule: the item's name, and the names that its setter gave it."""
    named = (x for leaf in found.leaves() if leaf.name in KEYED for x in leaf.arguments[1:])
    names = dict.fromkeys(unquote(each[1:]) for each in named if each[:1] == "_" and each[1:])
    return f"{found.name or 'Given'}{': ' * bool(names)}{', '.join(names)}"[:200]


class TermReader:
    """`kinds` gives the constraints that an item on the grid is, where it is some."""

    def __init__(
        self,
        items: Sequence[Item],
        on: Layout,
        kinds: Callable[[Item], Sequence[Constraint] | None],
        settled: Callable[[Sequence[Item]], Sequence[Item]],
    ) -> None:
        self.on, self.grid, self.sheet = on, on.grid, Sheet(items, on)
        self._kinds, self._settled, self._work = kinds, settled, 0
        self._marks = {
            name for found in items if found.name in STRICT for name in STRICT[found.name][0]
        }
        self.sheet.narrow([each for found in items for each in self._unconditional(found)])

    def _unconditional(self, found: Item) -> Iterator[Item]:
        if found.name == "Replicate" and all(child.name == GIVEN for child in found.children):
            yield from (child for copy in self.copies(found) for child in copy)
        else:
            yield found

    def truth(self, found: Item) -> t.Cond:
        """Raises `UnsaidError`."""
        self._work += 1 + len(found.arguments)
        limits.VALUES.check(self._work)
        name, arguments = found.name, found.arguments
        if name == "Or":
            return t.any_of([self.truth(child) for child in found.children])
        if name in ("And", "Replicate"):
            copies = [found.children] if name == "And" else self.copies(found)
            return t.all_of([self.truth(each) for copy in copies for each in self._settled(copy)])
        cells = arguments[name in KEYED :]
        if any(x[:3] == "DGZ" for x in cells):
            raise UnsaidError
        if name in self._marks or (name not in _ON_REGIONS and any(map(_is_region, cells))):
            raise UnsaidError  # ISS numbers its regions in a way of its own.
        if not has_extra_cells(found) and (rules := self._kinds(found)) is not None:
            return t.all_of(map(t.Holds, rules))
        if name in PAIRS:
            return self._pairs(found)
        if name in _TERMS:
            return _TERMS[name](self, arguments)
        return self._as_kinds(found)

    def copies(self, found: Item) -> Iterator[list[Item]]:
        """The children of a `Replicate`, moved from its origin to each of its targets."""
        sheet = self.sheet
        bits, start, *_ = (*(found.arguments or ("",)), "R1C1")
        origin, targets = sheet.cell(start), unpack_bits(bits)
        group = sheet.group_of(origin)
        members = set(group)

        def moved(argument: str, target: Cell) -> str:
            name, mark, digits = argument.partition("_")
            if (cell := sheet.find(name)) is None:
                return argument
            if cell not in members or (cell := cell.moved(origin.to(target))) not in members:
                raise refusal("a replicated constraint leaves the grid")
            return sheet.name_of(cell) + mark + digits

        def copy(child: Item, target: Cell) -> Item:
            self._work += 1 + len(child.arguments)
            limits.VALUES.check(self._work)
            if child.name == "Replicate":
                raise UnsaidError
            key = child.arguments[: child.name in KEYED]
            arguments = (*key, *(moved(a, target) for a in child.arguments[len(key) :]))
            return Item(child.name, arguments, tuple(copy(x, target) for x in child.children))

        for place, target in enumerate(group[group.index(origin) :]):
            if targets >> place & 1:
                yield [copy(child, target) for child in found.children]

    def _unknowns(self, names: Arguments) -> list[t.Term]:
        return [self.sheet.unknown(self.sheet.cell(name)) for name in names]

    def _as_kinds(self, found: Item) -> t.Cond:
        """A named item on extra cells says what its kinds say of the sheet."""
        name, sheet = found.name, self.sheet
        if name not in MEANINGS or name == "RegionSumLine" or not has_extra_cells(found):
            raise UnsaidError
        rules = MEANINGS[name](sheet.placed(found.arguments), sheet.layout)
        if rules is None or name == "Indexing":
            raise UnsaidError
        if (truth := plain(t.all_of(truth_of(rule, sheet.scope) for rule in rules))) is None:
            raise UnsaidError
        return truth

    def _given(self, arguments: Arguments) -> t.Cond:
        truths = []
        for name, *listed in (argument.split("_") for argument in arguments):
            [unknown], digits = self._unknowns([name]), set(map(number, listed))
            if not digits <= set(self.grid.digits):
                raise refusal(f"{name} is given a digit that the grid does not have")
            truths.append(t.among(unknown, digits))
        return t.all_of(truths)

    def _pairs(self, found: Item) -> t.Cond:
        digits, bits = self.grid.digits, table_bits(found)
        if bits >> len(digits) ** 2:
            raise UnsaidError
        pairs = enumerate(product(digits, repeat=2))
        allowed = [x * len(digits) + y for place, (x, y) in pairs if bits >> place & 1]
        groups = map(self._unknowns, cell_groups(found.arguments[1:]))
        is_every_two = found.name.endswith("X")
        twos = (x for g in groups for x in (combinations(g, 2) if is_every_two else pairwise(g)))
        return t.all_of(t.among(len(digits) * a + b, allowed) for a, b in twos)

    def _nfa(self, arguments: Arguments) -> t.Cond:
        """Between two segments it reads the number after the last digit."""
        digits, truths = self.grid.digits, []
        machine = automata.machine_of(arguments[0], digits[0])
        for group in cell_groups(arguments[1:]):
            terms = [digits[-1] + 1 if x == "-" else self._unknowns([x])[0] for x in group]
            if any(map(_is_region, group)) and not self._heeds_no_label(machine, terms):
                raise UnsaidError
            truths.append(p.Accepts(machine, tuple(terms)))
        return t.all_of(truths)

    def _heeds_no_label(self, machine: p.ListedMachine, terms: Sequence[t.Expr]) -> bool:
        """Whether a machine accepts the same however the regions are numbered."""
        labels = self._regions().values
        if labels != self.grid.digits:
            return False
        for renamed in (labels[1::-1] + labels[2:], labels[1:] + labels[:1]):
            both = {(frozenset(machine.first), frozenset(machine.first))}
            for term in terms:
                is_label = isinstance(getattr(term, "field", None), Regions)
                read = [*zip(labels, renamed if is_label else labels, strict=True)]
                both = {
                    (_after(machine, a, x), _after(machine, b, y))
                    for a, b in both
                    for x, y in ([(term, term)] if isinstance(term, int) else read)
                }
                self._work += len(both) // 10
                limits.VALUES.check(self._work)
            if any(a.isdisjoint(machine.last) != b.isdisjoint(machine.last) for a, b in both):
                return False
        return True

    def _regex(self, arguments: Arguments) -> t.Cond:
        key = arguments[0]
        pattern = unquote(key) if "%" in key else automata.decoded(key).decode("latin-1")
        machine = regexes.machine_of(pattern, self.grid.digits)
        lines = map(self._unknowns, cell_groups(arguments[1:]))
        return t.all_of(p.Accepts(machine, tuple(line)) for line in lines)

    def _sum(self, arguments: Arguments) -> t.Cond:
        total, weights = sum_parts(arguments)
        return t.equal(t.linear(zip(weights, self._unknowns(arguments[1:]), strict=True)), total)

    def _all_different(self, arguments: Arguments) -> t.Cond:
        return p.distinct(self._alike(dict.fromkeys(arguments)))

    def _cage(self, arguments: Arguments) -> t.Cond:
        """A cell that is listed twice counts twice in the sum."""
        is_summed = number(arguments[0] or "0") != 0
        return t.all_of((self._all_different(arguments[1:]), not is_summed or self._sum(arguments)))

    def _alike(self, names: Iterable[str]) -> list[t.Term]:
        """Unknowns that are all regions, or none."""
        if len(set(map(_is_region, names))) > 1:
            raise UnsaidError
        return self._unknowns(list(names))

    def _same_values(self, arguments: Arguments) -> t.Cond:
        count, terms = number(arguments[0]), self._alike(arguments[1:])
        if count >= len(terms):
            return p.same(terms)
        if count < 1 or len(terms) % count:
            raise refusal(f"{len(terms)} cells do not make {count} sets")
        size = len(terms) // count
        values = self._regions().values if _is_region(arguments[1]) else self.grid.digits
        return _same_counts([terms[n : n + size] for n in range(0, len(terms), size)], values)

    def _region_same_values(self, arguments: Arguments) -> t.Cond:
        houses = [*self.grid.houses.values(), *self.on.pieces]
        if not self.grid.latin:
            raise UnsaidError
        largest = dict.fromkeys(cells for cells in houses if len(cells) == max(map(len, houses)))
        unknowns = [list(map(self.sheet.unknown, cells)) for cells in largest]
        return t.all_of(
            p.same(t.any_of(t.among(x, [digit]) for x in house) for house in unknowns)
            for digit in self.grid.digits
        )

    def _count_distinct(self, arguments: Arguments) -> t.Cond:
        if _is_region(arguments[0]) or not arguments[1:]:
            raise UnsaidError
        [count] = self._unknowns(arguments[:1])
        return t.equal(count, t.apply("variety", self._alike(arguments[1:])))

    def _connected_values(self, arguments: Arguments) -> t.Cond:
        prefix, values, size = arguments[0], arguments[1], "".join(arguments[2:3])
        if prefix not in self.sheet.groups:
            raise refusal(f"there are no cells {prefix[:20]!r} to be connected")
        cells, wanted = self.sheet.groups[prefix], set(numbers(values))
        top = cells[0].row - 1
        members = {
            Cell(c.row - top, c.column): t.among(self.sheet.unknown(c), wanted) for c in cells
        }
        count = (
            t.equal(t.total(members.values()), number(size)) if size else t.any_of(members.values())
        )
        return t.all_of((connected(members), count))

    def _regions(self) -> Regions:
        if self.sheet.regions is None:
            raise refusal("a chaos clue needs a chaos construction")
        return self.sheet.regions

    def _chaos_clue(self, arguments: Arguments) -> tuple[t.Expr, Cell, list[list[Cell]]]:
        """The number of cells that a clue counts, its own cell, and the runs of cells it lists."""
        self._regions()
        control, offset, listed = arguments[0], "".join(arguments[1:2]), arguments[2:]
        runs = [list(run) for is_gap, run in groupby(listed, "-".__eq__) if not is_gap]
        cell, is_listed = self.sheet.cell(control), bool(runs)
        is_on_regions = all(_is_region(name) for run in runs for name in run)
        if not is_on_regions or offset not in ("", "0", "1"):
            raise refusal("a chaos clue has an offset of 0 or 1, and then region cells")
        if _is_region(control) or not (is_listed or cell in self.grid):
            raise UnsaidError
        places: list[list[Any]] = [
            [self.sheet.unknown(self.sheet.cell(x)).place for x in run] for run in runs
        ]
        return self.sheet.unknown(cell) + (offset == "1"), cell, places

    def _chaos_arrow(self, arguments: Arguments) -> t.Cond:
        count, cell, arms = self._chaos_clue(arguments)
        arms = arms or [[cell, *self.grid.ray(cell, step)] for step in ORTHOGONAL]
        if len({arm[0] for arm in arms}) > 1:
            raise refusal("the arms of a chaos arrow start in one cell")
        together = self._regions().together
        # Each cell is with the first exactly when it is with the one before, as far as a run goes.
        runs = (run_length([together(a, b) for a, b in pairwise(arm)]) for arm in arms)
        return t.equal(count, t.total(runs) + 1)

    def _chaos_count(self, arguments: Arguments) -> t.Cond:
        count, cell, runs = self._chaos_clue(arguments)
        if runs[1:]:
            raise UnsaidError
        cells = runs[0] if runs else [cell, *self.grid.neighbours(cell, KING)]
        return t.equal(count, t.total(self._regions().together(cells[0], other) for other in cells))


def _is_region(name: str) -> bool:
    return name.startswith(REGION_CELLS)


@lru_cache(maxsize=4096)
def _after(machine: p.ListedMachine, states: frozenset[int], number: int) -> frozenset[int]:
    return frozenset(target for state in states for target in machine.targets(state, number))


def _same_counts(sets: Sequence[Sequence[t.Term]], values: Sequence[int]) -> t.Cond:
    counts = ([t.total(t.among(x, [value]) for x in each) for each in sets] for value in values)
    return t.all_of(map(p.same, counts))


_TERMS: dict[str, Callable[[TermReader, Arguments], t.Cond]] = {
    GIVEN: TermReader._given,
    "NFA": TermReader._nfa,
    "Regex": TermReader._regex,
    "Sum": TermReader._sum,
    "Cage": TermReader._cage,
    "AllDifferent": TermReader._all_different,
    "SameValues": TermReader._same_values,
    "RegionSameValues": TermReader._region_same_values,
    "CountDistinct": TermReader._count_distinct,
    "ConnectedValues": TermReader._connected_values,
    "ChaosArrow": TermReader._chaos_arrow,
    "ChaosCount": TermReader._chaos_count,
}
