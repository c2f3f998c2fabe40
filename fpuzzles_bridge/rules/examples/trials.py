"""Hold the claims of one example against the constraints that its rule gave."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import cycle, islice
from math import prod

from msgspec.structs import replace

from fpuzzles_bridge.logic.layers import Custom
from fpuzzles_bridge.logic.puzzle_scope import scope_of
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import Holds, Var, subterms
from fpuzzles_bridge.model.bases import Dot, Line, OutsideClue
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.geometry import KING, Cell, Cells, Grid, names
from fpuzzles_bridge.rules.binding.ledger import Doubt, Ledger
from fpuzzles_bridge.rules.examples import cases
from fpuzzles_bridge.rules.examples.cases import Sample
from fpuzzles_bridge.rules.examples.filling import fills, keeps
from fpuzzles_bridge.rules.text.surface.cuts import AND_SO_ON, SORTS
from fpuzzles_bridge.rules.traits import UNORDERED

_CLUE_FIELDS = ("total", "product", "value")
_OTHER_MARKS = r"\b(?:an)?other (?:\w+ )?(?:cage|line|thermo|arrow|dot)|\b(?:in|of) the grid\b"
_SUPPOSED = rf"\b(?:if|would|valid|vaild)\b|^(?:{SORTS})?(?:[\W\d]|r\d+c|and|or|etc)*$|="
_HEDGED = rf"{_SUPPOSED}|{AND_SO_ON}|\b(?:could|can|may|might|mean|indicat|say|tell|show)"
"""What an example that cannot be checked must have: of a loose rule, and of another known one."""
_MOST_UNSAID = 4
"""How many more cells a mark may have, of which an example gives some digits."""
_MOST_CLAIMS = 12
_PAIR = 2
_DIGITS = tuple(range(1, 10))
_SPREAD = tuple(Cell(n, n) for n in range(1, 21))
"""Cells that share no row or column."""


class Trial:
    """Each test raises `Doubt` where the example breaks the `rules`, and is true where it passed.

    A rule is `loose` if it holds on any cells, wherever they lie. So any digits can be tried on it.
    """

    def __init__(self, rules: Sequence[Constraint], ledger: Ledger) -> None:
        self.rules, self.ledger, self.grid = rules, ledger, ledger.grid
        self.scope = scope_of(ledger.grid, ledger.constraints)
        self.loose = [rule for rule in rules if _is_loose(rule)]
        self.is_known = len(self.loose) == len(rules)

    def bears_out(self, text: str) -> bool:
        """Whether any of the example could be checked."""
        if not self.rules:
            raise Doubt("no rule comes before it")
        self._check_roles(text)
        is_told = any(rule.plans for rule in self.rules) or self._has(Custom)
        if is_told or not self.scope.is_plain:
            return False
        if self.is_known and cases.is_ban(text) and re.search(_OTHER_MARKS, text):
            raise Doubt("it bans more than one mark does")
        cells = cases.cells_in(text)
        passed = [*self._sums(text), *(self._on_cells(text, cells) if cells else self._rows(text))]
        if not any(passed) and not any(map(_is_own, self.rules)):
            says_more = self.is_known and (cases.is_ban(text) or "must also" in text)
            if says_more or not re.search(_SUPPOSED if self.is_known else _HEDGED, text):
                raise Doubt("it may say more than its rule does")
        return any(passed)

    def _check_roles(self, text: str) -> None:
        """Where only some digits may be a thing, such as a ladder, "7 is a ladder" must be one."""
        for clause in re.split(r"[;,] (?:and|but) |;", text):
            said = re.findall(r"(?<![\w:])(\d)\b\D*? (?:is|be) (?:an? )?([a-z]+)", clause)
            for digit, role in () if cases.is_ban(clause) else said:
                allowed = (getattr(rule, f"{role}_digits", None) for rule in self.rules)
                if any(digits and int(digit) not in digits for digits in allowed):
                    raise Doubt(f"{digit} is no {role}")

    def _sums(self, text: str) -> Iterator[bool]:
        """Plain arithmetic. A rule of the setter's own may reckon otherwise."""
        for a, b in cases.called_consecutive(text):
            if abs(a - b) != 1:
                raise Doubt(f"{a} and {b} are not consecutive")
            yield True
        is_usual = not any(map(_is_own, self.rules))
        for sides in cases.equations(text):
            numbers = [[term for term in side if isinstance(term, int)] for side in sides]
            if numbers == sides and is_usual and any(side[1:] for side in sides):
                if len(set(map(sum, numbers))) > 1:
                    raise Doubt("its sum does not add up")
                yield True
        clue = cases.clue_in(text)
        if clue is not None and all(rule.sum_field for rule in self.rules):
            for total in cases.totals(text):
                if total != clue:
                    raise Doubt(f"a clue of {clue} is no sum of {total}")
                yield True

    def _rows(self, text: str) -> Iterator[bool]:
        clue = cases.clue_in(text)
        fixed = [rule for rule in self.rules if _is_own(rule) or len(rule.involved) <= 1]
        for sample in islice(self._samples(text), _MOST_CLAIMS):
            fits = [self._fits(rule, sample, clue) for rule in self._shapes if _suits(rule, sample)]
            if fixed:
                fits.append(self._fits_where_drawn(fixed, sample))
            if True in fits if sample.is_valid else False in fits:
                yield True
            elif fits and None not in fits:
                digits = "-".join(map(str, sample.digits))
                raise Doubt(f"its rule {'forbids' if sample.is_valid else 'allows'} {digits}")

    def _samples(self, text: str) -> Iterator[Sample]:
        """Rules on one cell or two take a longer list digit by digit, or pair by pair."""
        size = max(len(rule.involved) or len(self.grid.cells) for rule in self.rules)
        is_small = size == 1 or all(isinstance(rule, Dot) for rule in self.rules)
        for sample in cases.samples(text) if self.grid.digits[-1] <= _DIGITS[-1] else ():
            digits = sample.digits
            step = size if is_small and len(digits) % size == 0 else len(digits)
            rows = (digits[at : at + step] for at in range(0, len(digits), step))
            yield from (sample._replace(digits=r) for r in rows if min(r) >= self.grid.digits[0])

    @cached_property
    def _shapes(self) -> list[Constraint]:
        """One loose rule of each kind and setting, and one outside clue of each kind."""
        found: dict[object, Constraint] = {}
        for rule in self.rules:
            if isinstance(rule, OutsideClue):
                found.setdefault(rule.kind, rule)
            elif rule in self.loose:
                fields = (getattr(rule, name) for name in rule.__struct_fields__[1:])
                found.setdefault((rule.kind, *fields), rule)
        return list(found.values())

    def _fits(self, rule: Constraint, sample: Sample, clue: int | None) -> bool | None:
        """Whether the digits keep the rule in some way that the example may mean, if known."""
        rows = (sample.digits, sample.digits[::-1])
        if isinstance(rule, OutsideClue):
            ways = (_laid(rule.cells, row) for row in rows if clue is not None)
            return any(keeps([replace(rule, value=clue)], w, self.scope) for w in ways) or None
        usable = self.grid.digits if max(sample.digits) <= self.grid.digits[-1] else _DIGITS
        bare = Scope(Grid(len(_SPREAD), len(_SPREAD), usable))
        found = [
            fills([trial], _laid(_SPREAD, row), bare)
            for trial in _recast(rule, sample, clue)
            for row in (rows if isinstance(rule, Dot) else rows[:1])
        ]
        return any(found) or (None if None in found or not found else False)

    def _fits_where_drawn(self, rules: Sequence[Constraint], sample: Sample) -> bool | None:
        """Of rules that are not loose: on the marks that have them, or on two neighbours."""
        drawn = {id_ for rule in rules for id_ in self.ledger.evidence[rule][1]}
        figures = [figure for figure in self.ledger.figures if drawn.intersection(figure.drawings)]
        size = len(sample.digits)
        places = [f.cells[:size] for f in figures if size <= len(f.cells) and not f.text]
        if sample.beside and not figures:
            middle = Cell((self.grid.rows + 1) // 2, (self.grid.columns + 1) // 2)
            places = [(middle, other) for other in self.grid.neighbours(middle, KING)]
        rows = (sample.digits, sample.digits[::-1])
        kept = [keeps(rules, _laid(cells, row), self.scope) for cells in places for row in rows]
        if any(kept) if sample.is_valid else not all(kept):
            return sample.is_valid
        is_whole = len(places) == len(figures) > 0 and all(len(f.cells) == size for f in figures)
        return not sample.is_valid if is_whole and size <= _PAIR else None

    def _on_cells(self, text: str, cells: Cells) -> Iterator[bool]:
        if not all(cell in self.grid for cell in cells):
            return
        if strays := [cell for cell in cells if cell not in self.reach]:
            raise Doubt(f"its rule says nothing of {strays[0]}")
        for sides in islice(cases.equations(text), _MOST_CLAIMS):
            if sum(isinstance(term, Cell) for side in sides for term in side) > 1:
                yield self._follows(self._breaches(sides), "its equation")
        supposed, following = cases.placements(text)
        given = {each.cell: each.digit for each in supposed if each.holds}
        stated = given | {each.cell: each.digit for each in following if each.holds}
        if given and following and not keeps(self.rules, stated, self.scope):
            raise Doubt(f"its rule forbids those digits in {names(stated)}")
        for cell, digit, holds in following[:_MOST_CLAIMS] if given else ():
            others = (other for other in self.grid.digits if (other == digit) != holds)
            yield self._follows((stated | {cell: d} for d in others), f"what it says of {cell}")

    def _breaches(self, sides: Sequence[Sequence[Cell | int]]) -> Iterator[dict[Cell, int]]:
        """For each side of an equation, some digits that make it differ from the first."""
        digits = self.grid.digits
        for side in sides[1:_MOST_CLAIMS]:
            cells = [term for term in (*sides[0], *side) if isinstance(term, Cell)]
            for shift in range(0, len(digits), _PAIR):
                laid = _laid(cells, islice(cycle(digits), shift, None))
                if _total(sides[0], laid) != _total(side, laid):
                    yield laid

    def _follows(self, breaches: Iterable[Mapping[Cell, int]], what: str) -> bool:
        """Whether the rules forbid every breach. Of a known rule we see all that it asks."""
        follows = True
        for breach in breaches:
            is_possible = fills(self.rules, breach, self.scope)
            if is_possible and self.is_known:
                raise Doubt(f"{what} does not follow from its rule")
            if is_possible is not False:
                follows = False
        return follows

    @cached_property
    def _pieces(self) -> list[object]:
        terms = (part.term for rule in self.rules for part in rule.parts(self.scope))
        return [each for term in terms for each in subterms(term)]

    def _has(self, sort: type) -> bool:
        return any(isinstance(each, sort) for each in self._pieces)

    @cached_property
    def reach(self) -> set[Cell]:
        """The cells on which the rules bear."""
        if self._has(Custom) or self._has(Holds):
            return set(self.grid.cells)
        places = (each.place for each in self._pieces if isinstance(each, Var))
        cells = {place for place in places if isinstance(place, Cell)}
        return cells.union(*(rule.involved or self.grid.cells for rule in self.rules))


def _recast(rule: Constraint, sample: Sample, clue: int | None) -> Iterator[Constraint]:
    """The loose rule on a mark of each size and clue that the sample may be meant for."""
    digits, field = sample.digits, next((f for f in _CLUE_FIELDS if hasattr(rule, f)), "")
    clues = [] if clue is None else [clue]
    if not clues and not isinstance(rule, Line | Dot):
        clues = [sum(digits), prod(digits), sum(digits) + 1, 2 * sum(digits) + len(digits)]
    opened: dict[str, int] = {"closed": False} if hasattr(rule, "closed") else {}
    settings = [opened | {field: each} for each in clues if field] or [opened]
    is_part = sample.part and (sample.is_valid or not isinstance(rule, Line))
    fewest = max(len(digits), rule.fewest_cells)
    for size in range(fewest, fewest + 1 + _MOST_UNSAID * is_part):
        if size <= (rule.most_cells or len(_SPREAD)) and (sample.part or len(digits) == size):
            yield from (replace(rule, cells=_SPREAD[:size], **each) for each in settings)


def _laid(cells: Iterable[Cell], digits: Iterable[int]) -> dict[Cell, int]:
    return dict(zip(cells, digits, strict=False))


def _total(terms: Iterable[Cell | int], digits: Mapping[Cell, int]) -> int:
    return sum(term if isinstance(term, int) else digits[term] for term in terms)


def _suits(rule: Constraint, sample: Sample) -> bool:
    """Whether the sample can be for that rule. "Low digits, e.g. 1, 2, 3" fill no line."""
    is_too_long = len(sample.digits) > (rule.most_cells or len(_SPREAD))
    return not (is_too_long or (sample.of_a_sort and isinstance(rule, Line)))


def _is_own(rule: Constraint) -> bool:
    """Whether it is a term that the text spells out, and no known kind."""
    return hasattr(rule, "term")


def _is_loose(rule: Constraint) -> bool:
    is_cage = hasattr(rule, "repeats") and any(hasattr(rule, name) for name in _CLUE_FIELDS)
    return isinstance(rule, Line | Dot) or is_cage or rule.kind in UNORDERED
