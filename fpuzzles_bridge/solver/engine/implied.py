"""The thorough formula: with facts that follow from the rules, but that an engine finds slowly."""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice
from typing import NamedTuple

from fpuzzles_bridge.solver.engine.combining import Area, combined_sums
from fpuzzles_bridge.solver.engine.encoding import encode, prune
from fpuzzles_bridge.solver.formula import Formula
from fpuzzles_bridge.solver.literals import ranks
from fpuzzles_bridge.solver.primitives.linear import Equation, Linear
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
    innies: Sequence[int]
    outies: Sequence[int]
    times: int

    @property
    def terms(self) -> set[Cage | int]:
        return {*self.inside, *self.innies, *self.outies}

    def is_short(self) -> bool:
        """A long count costs more than it saves, unless cages fill its area exactly."""
        cages, strays = len(self.inside), len(self.innies) + len(self.outies)
        return not strays or strays <= min(MOST_TERMS - cages, MOST_STRAYS_PER_CAGE * cages)


def thorough_formula(problem: Problem) -> Formula:
    areas, cages = _areas(problem) if problem.sums else [], _separate_cages(problem)
    tallies = _tallies(problem, areas, cages)
    is_killer = problem.is_mostly_caged()
    sums = _stray_sums(problem, tallies) if is_killer else combined_sums(problem, areas)
    implied = list(map(problem.sum_rule, sums))
    formula = encode(problem, prune(problem, implied), thorough=True)
    if all(formula.masks):
        for rule in implied:
            rule.encode(formula)
        _count_digits(formula, cages, tallies)
        _count_high_digits(problem, formula)
        formula.spell_out_limits()
    return formula


def _stray_sums(problem: Problem, tallies: list[Tally]) -> Iterator[Equation]:
    """What one or two innies and outies come to. In a killer, longer sums slow the search."""
    for inside, innies, outies, times in tallies:
        if 0 < len(innies) + len(outies) <= 2:
            total = times * sum(problem.grid.digits) - sum(problem.cages[cage] for cage in inside)
            yield Equation(dict.fromkeys(innies, 1) | dict.fromkeys(outies, -1), total)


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


def _count_digits(formula: Formula, cages: list[Cage], tallies: list[Tally]) -> None:
    """Innies and outies, digit by digit.

    An area of N houses holds each digit N times. So the cages that lie mostly within it and hold
    the digit, plus its other cells that do, less the cages' cells outside it that do, make N.
    """
    for cage in cages:
        bound_count(formula, formula.present(cage), len(cage), len(cage))
    for inside, innies, outies, times in _useful(tallies):
        formula.clock.check()
        terms = [formula.present(cage) for cage in inside]
        terms += [formula.present((cell,)) for cell in innies]
        terms += [[-lit for lit in formula.present((cell,))] for cell in outies]
        for lits in zip(*terms, strict=True):
            bound_count(formula, lits, times + len(outies), times + len(outies))


def _tallies(problem: Problem, areas: list[Area], cages: list[Cage]) -> list[Tally]:
    """Those with few strays. A set of cells is a number here, with a bit for each."""
    tallies = []
    bits = {cells: sum(1 << cell for cell in cells) for cells in (*cages, *problem.layout.houses)}
    halves = [(cage, bits[cage], len(cage) // 2) for cage in cages]
    for houses in areas if cages else ():
        problem.clock.check()
        area = sum(map(bits.__getitem__, houses))
        inside = [cage for cage, cells, half in halves if (area & cells).bit_count() > half]
        covered = sum(map(bits.__getitem__, inside))
        if inside and (area ^ covered).bit_count() <= MOST_TERMS:
            innies, outies = ranks(area & ~covered), ranks(covered & ~area)
            tallies.append(Tally(inside, innies, outies, len(houses)))
    return tallies


def _useful(tallies: list[Tally]) -> Iterator[Tally]:
    """The tallies that pay. One that contains a shorter one says little that is new."""
    kept: list[set[Cage | int]] = []
    for tally in sorted(filter(Tally.is_short, tallies), key=lambda tally: len(tally.terms)):
        if not any(map(tally.terms.issuperset, kept)):
            kept.append(tally.terms)
            yield tally


def _separate_cages(problem: Problem) -> list[Cage]:
    """Cages with a total, of which no two overlap. On renbans the counts do not pay."""
    cages, taken = [], set[int]()
    for cage in problem.cages:
        if taken.isdisjoint(cage):
            cages.append(cage)
            taken.update(cage)
    return cages


def _areas(problem: Problem) -> list[Area]:
    """Runs of rows, runs of columns and sets of boxes."""
    grid, houses, size = problem.grid, problem.layout.houses, len(problem.grid.digits)
    lines = (grid.rows, grid.rows + grid.columns) if grid.latin else (0, 0)
    rows, columns, boxes = houses[: lines[0]], houses[lines[0] : lines[1]], houses[lines[1] :]
    choices: list[Area] = [rows, columns, boxes]
    for count in range(1, MOST_HOUSES + 1):
        choices += [way[i : i + count] for way in (rows, columns) for i in range(len(way))]
        choices += islice(combinations(boxes, count), MOST_CHOICES)
    areas = {}
    for area in choices:
        cells = frozenset[int]().union(*area)
        if area and len(cells) == size * len(area) and all(len(house) == size for house in area):
            areas[cells] = area
    return list(areas.values())
