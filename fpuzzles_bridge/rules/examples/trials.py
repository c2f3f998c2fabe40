"""Hold the claims of one example against the constraints that its rule gave."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from math import prod

from msgspec.structs import replace

from fpuzzles_bridge.logic.evaluator import Board
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.scoping import scope_of
from fpuzzles_bridge.logic.terms import Holds, Var, subterms
from fpuzzles_bridge.model.bases import Dot, Line, OutsideClue
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.filling import Filling
from fpuzzles_bridge.model.geometry import KING, Cell, Cells, Grid, names
from fpuzzles_bridge.rules.binding.ledger import Doubt, Ledger
from fpuzzles_bridge.rules.examples import cases
from fpuzzles_bridge.rules.examples.cases import Placement, Sample
from fpuzzles_bridge.rules.traits import UNORDERED

_CLUE_FIELDS = ("total", "product", "value")
_OTHER_MARKS = r"\b(?:an)?other (?:\w+ )?(?:cage|line|thermo|arrow|dot)|\b(?:in|of) the grid\b"
_MOST_UNSAID = 4
"""How many more cells a mark may have, of which an example gives some digits."""
_MOST_CLAIMS = 24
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
        if not self.scope.is_plain or any(rule.plans for rule in self.rules):
            return False
        if self.is_known and cases.is_ban(text) and re.search(_OTHER_MARKS, text):
            raise Doubt("it bans more than one mark does")
        cells = cases.cells_in(text)
        passed = [*self._sums(text), *(self._on_cells(text, cells) if cells else self._rows(text))]
        says_more = cases.is_ban(text) or "must also" in text
        if self.is_known and says_more and not any(passed):
            raise Doubt("it may ask more than its rule does")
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
        for _, sample in zip(range(_MOST_CLAIMS), self._samples(text), strict=False):
            fits = [fit for rule in self._shapes for fit in self._fits(rule, sample, clue)]
            fits += self._fits_where_drawn(sample)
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

    def _fits(self, rule: Constraint, sample: Sample, clue: int | None) -> Iterator[bool | None]:
        """Whether the digits keep the rule, in each way that the example may mean them."""
        digits, field = sample.digits, next((f for f in _CLUE_FIELDS if hasattr(rule, f)), "")
        if isinstance(rule, OutsideClue):
            if clue is not None and len(digits) <= len(rule.cells):
                ways = (zip(rule.cells, row, strict=False) for row in (digits, digits[::-1]))
                kept = [_keeps([replace(rule, value=clue)], dict(way), self.scope) for way in ways]
                yield any(kept) or None
            return
        if not field or (clue is None and isinstance(rule, Line | Dot)):
            settings: list[dict[str, int]] = [{}]
        elif clue is not None:
            settings = [{field: clue}]
        else:
            guesses = (sum(digits), prod(digits), sum(digits) + 1, 2 * sum(digits) + len(digits))
            settings = [{field: guess} for guess in guesses]
        is_part = sample.part and (sample.is_valid or not isinstance(rule, Line))
        sizes = range(len(digits), len(digits) + 1 + _MOST_UNSAID * is_part)
        usable = self.grid.digits if max(digits) <= self.grid.digits[-1] else _DIGITS
        bare = Scope(Grid(len(_SPREAD), len(_SPREAD), usable))
        kept = [
            _keeps(
                [replace(rule, cells=cells, **changes)], dict(zip(cells, row, strict=False)), bare
            )
            for size in sizes
            if rule.fewest_cells <= size <= (rule.most_cells or len(_SPREAD))
            for cells in [_SPREAD[:size]]
            for setting in settings
            for changes in [setting | {"closed": False} if hasattr(rule, "closed") else setting]
            for row in ((digits, digits[::-1]) if isinstance(rule, Dot) else (digits,))
        ]
        if kept:
            yield any(kept)

    def _fits_where_drawn(self, sample: Sample) -> Iterator[bool | None]:
        """Of the other rules: on the marks that have them, or on two neighbours in the grid."""
        fixed = [rule for rule in self.rules if _is_own(rule) or len(rule.involved) <= 1]
        drawn = {id_ for rule in fixed for id_ in self.ledger.evidence[rule][1]}
        figures = [figure for figure in self.ledger.figures if drawn.intersection(figure.drawings)]
        size = len(sample.digits)
        if any(figure.text for figure in figures):
            yield None
        elif figures:
            places = (f.cells[:size] for f in figures if size <= len(f.cells))
            is_whole = any(size == len(figure.cells) for figure in figures)
            kept = [
                _keeps(fixed, dict(zip(cells, row, strict=True)), self.scope)
                for cells in places
                for row in (sample.digits, sample.digits[::-1])
            ]
            is_short = all(len(figure.cells) <= size <= len("ab") for figure in figures)
            if sample.is_valid:
                yield any(kept) or (False if is_whole and is_short else None)
            else:
                yield False if not all(kept) else (True if is_whole and is_short else None)
        elif fixed and sample.beside:
            middle = Cell((self.grid.rows + 1) // 2, (self.grid.columns + 1) // 2)
            pairs = ((middle, other) for other in self.grid.neighbours(middle, KING))
            kept = [
                _keeps(fixed, dict(zip(p, sample.digits, strict=True)), self.scope) for p in pairs
            ]
            yield any(kept) if sample.is_valid else all(kept) and None
        elif len(self._shapes) == 0 or fixed:
            yield None

    def _on_cells(self, text: str, cells: Cells) -> Iterator[bool]:
        if strays := [cell for cell in cells if cell in self.grid and cell not in self._reach]:
            raise Doubt(f"its rule says nothing of {names(strays[:1])}")
        if not all(cell in self.grid for cell in cells):
            return
        for sides in list(cases.equations(text))[:_MOST_CLAIMS]:
            if sum(isinstance(term, Cell) for side in sides for term in side) > 1:
                yield self._follows(self._breaches(sides), "its equation")
        supposed, following = cases.placements(text)
        given = {each.cell: each.digit for each in supposed if each.holds}
        stated = given | {each.cell: each.digit for each in following if each.holds}
        if given and following and not _keeps(self.rules, stated, self.scope):
            raise Doubt(f"its rule forbids those digits in {names(stated)}")
        for each in following[:_MOST_CLAIMS] if given else ():
            breaches = (stated | {each.cell: digit} for digit in self._other_digits(each))
            yield self._follows(breaches, f"what it says of {each.cell}")

    def _other_digits(self, placement: Placement) -> list[int]:
        return [d for d in self.grid.digits if (d == placement.digit) != placement.holds]

    def _breaches(self, sides: Sequence[Sequence[Cell | int]]) -> Iterator[dict[Cell, int]]:
        """For each side of an equation, digits that make it differ from the first."""
        for side in sides[1:]:
            cells = [term for term in (*sides[0], *side) if isinstance(term, Cell)]
            for shift in range(len(self.grid.digits)):
                row = (
                    self.grid.digits[(shift + 2 * n) % len(self.grid.digits)]
                    for n in range(len(cells))
                )
                digits = dict(zip(cells, row, strict=True))
                sums = {
                    sum(t if isinstance(t, int) else digits[t] for t in s) for s in (sides[0], side)
                }
                if len(sums) > 1:
                    yield digits

    def _follows(self, breaches: Iterable[Mapping[Cell, int]], what: str) -> bool:
        """Whether the rules forbid every breach. A known rule must, since we see all that it asks."""
        follows = not any(_keeps(self.rules, breach, self.scope) for breach in breaches)
        if self.is_known and not follows:
            raise Doubt(f"{what} does not follow from its rule")
        return follows

    @cached_property
    def _reach(self) -> set[Cell]:
        """The cells on which the rules bear."""
        terms = (part.term for rule in self.rules for part in rule.parts(self.scope))
        unknowns = (each for term in terms for each in subterms(term) if isinstance(each, Var))
        cells = {each.place for each in unknowns if isinstance(each.place, Cell)}
        return cells.union(*(rule.involved or self.grid.cells for rule in self.rules))


def _keeps(rules: Iterable[Constraint], digits: Mapping[Cell, int], scope: Scope) -> bool:
    board = Board(scope, Filling(dict(digits)))
    return all(board.truth(Holds(rule)) is not False for rule in rules)


def _is_own(rule: Constraint) -> bool:
    """Whether it is a term that the text spells out, and no known kind."""
    return hasattr(rule, "term")


def _is_loose(rule: Constraint) -> bool:
    is_cage = hasattr(rule, "repeats") and any(hasattr(rule, name) for name in _CLUE_FIELDS)
    return isinstance(rule, Line | Dot) or is_cage or rule.kind in UNORDERED
