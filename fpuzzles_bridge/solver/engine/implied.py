"""Facts that follow from the rules, and that an engine would be slow to find by itself."""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice
from typing import NamedTuple

from fpuzzles_bridge.model.geometry import Cells
from fpuzzles_bridge.solver.formula import Formula
from fpuzzles_bridge.solver.literals import ranks
from fpuzzles_bridge.solver.primitives.digit_set import DigitSet
from fpuzzles_bridge.solver.primitives.linear import Linear
from fpuzzles_bridge.solver.primitives.unary import bound_count
from fpuzzles_bridge.solver.problem import Problem

MOST_HOUSES = 4
MOST_CHOICES = 200
MOST_TERMS = 14
MOST_STRAYS_PER_CAGE = 3
LONG_SUM = 5

Cage = tuple[int, ...]


class Tally(NamedTuple):
    """An area of `times` houses, as the cages mostly `inside` it and the cells that stray."""

    inside: list[Cage]
    innies: list[int]
    outies: list[int]
    times: int

    @property
    def terms(self) -> set[Cage | int]:
        return {*self.inside, *self.innies, *self.outies}

    def is_short(self) -> bool:
        """A long count costs more than it saves, unless cages fill its area exactly."""
        cages, strays = len(self.inside), len(self.innies) + len(self.outies)
        return not strays or strays <= min(MOST_TERMS - cages, MOST_STRAYS_PER_CAGE * cages)


def add_implied(problem: Problem, formula: Formula) -> None:
    _count_digits(problem, formula)
    _count_high_digits(problem, formula)


def is_mostly_caged(problem: Problem) -> bool:
    """Whether cages with totals cover more than half of the grid."""
    return 2 * sum(map(len, _separate_cages(problem))) > len(problem.masks)


def _count_high_digits(problem: Problem, formula: Formula) -> None:
    """A house has only so many digits above a bound, and so many below. Long sums turn on that."""
    sums = [rule for rule, _ in problem.primitives if isinstance(rule, Linear)]
    summed = {cell for rule in sums if len(rule.cells) >= LONG_SUM for cell in rule.cells}
    size = len(formula.digits)
    for house in problem.layout.houses:
        formula.clock.check()
        cells = [cell for cell in house if cell in summed]
        for rank in range(2, size - 1) if len(cells) > 2 else ():
            high = [formula.at_least(cell, rank) for cell in cells]
            bound_count(formula, high, len(cells) - rank, size - rank)


def _count_digits(problem: Problem, formula: Formula) -> None:
    """Innies and outies, digit by digit.

    An area of N houses holds each digit N times. So the cages that lie mostly within it and hold
    the digit, plus its other cells that do, less the cages' cells outside it that do, make N.
    """
    cages = _separate_cages(problem)
    for cage in cages:
        bound_count(formula, formula.present(cage), len(cage), len(cage))
    for inside, innies, outies, times in _useful_tallies(problem, cages) if cages else ():
        formula.clock.check()
        for rank in range(len(formula.digits)):
            lits = [formula.present(cage)[rank] for cage in inside]
            lits += [formula.first[cell] + rank for cell in innies]
            lits += [-(formula.first[cell] + rank) for cell in outies]
            bound_count(formula, lits, times + len(outies), times + len(outies))


def _useful_tallies(problem: Problem, cages: list[Cage]) -> Iterator[Tally]:
    """The tallies that pay. One that contains a shorter one says little that is new."""
    tallies = []
    for area, times in _areas(problem).items():
        problem.clock.check()
        inside = [cage for cage in cages if 2 * len(area.intersection(cage)) > len(cage)]
        covered = {cell for cage in inside for cell in cage}
        tallies.append(Tally(inside, sorted(area - covered), sorted(covered - area), times))
    kept: list[set[Cage | int]] = []
    for tally in sorted(filter(Tally.is_short, tallies), key=lambda tally: len(tally.terms)):
        if not any(map(tally.terms.issuperset, kept)):
            kept.append(tally.terms)
            yield tally


def _separate_cages(problem: Problem) -> list[Cage]:
    """Cages with a total, of which no two overlap. On renbans the counts do not pay."""
    digits, cages, taken = problem.grid.digits, [], set[int]()
    for rule, unless in problem.primitives:
        if isinstance(rule, DigitSet) and not unless and taken.isdisjoint(rule.cells):
            totals = {sum(digits[rank] for rank in ranks(mask)) for mask in rule.sets}
            if len(totals) == 1:
                cages.append(rule.cells)
                taken.update(rule.cells)
    return cages


def _areas(problem: Problem) -> dict[frozenset[int], int]:
    """Runs of rows, runs of columns and sets of boxes, with how often they hold each digit."""
    grid, size = problem.grid, len(problem.grid.digits)
    rows = [grid.row(n) for n in range(1, grid.rows + 1)] if grid.latin else []
    columns = [grid.column(n) for n in range(1, grid.columns + 1)] if grid.latin else []
    choices: list[Sequence[Cells]] = [rows, columns, grid.regions]
    for count in range(1, MOST_HOUSES + 1):
        choices += [way[i : i + count] for way in (rows, columns) for i in range(len(way))]
        choices += islice(combinations(grid.regions, count), MOST_CHOICES)
    areas = {}
    for houses in choices:
        area = frozenset(problem.index[cell] for house in houses for cell in house)
        if len(area) == size * len(houses) and all(len(house) == size for house in houses):
            areas[area] = len(houses)
    return areas
