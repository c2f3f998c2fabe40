"""Innies and outies: the sums that follow where cages nearly fill some houses."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from fpuzzles_bridge.hints import words
from fpuzzles_bridge.hints.board import Group, SlotBoard
from fpuzzles_bridge.hints.deduction import Rank
from fpuzzles_bridge.hints.rules.labels import Label
from fpuzzles_bridge.hints.rules.sums import Equation
from fpuzzles_bridge.hints.rules.ways import WaysRule
from fpuzzles_bridge.hints.slots import Masks
from fpuzzles_bridge.logic.terms import equal, linear

MOST_LINES, MOST_BOXES = 4, 3
MOST_STRAYS, MOST_OPEN = 8, 4


class Area(NamedTuple):
    name: str
    slots: frozenset[int]
    houses: int


class InniesRule(WaysRule):
    def __init__(self, board: SlotBoard, area: Area, cages: Sequence[Equation]) -> None:
        covered = {slot for cage in cages for slot in cage.weights}
        whole = area.houses * sum(board.grid.digits)
        caged = sum(cage.total for cage in cages)
        innies, outies = sorted(area.slots - covered), sorted(covered - area.slots)
        equation = Equation(dict.fromkeys(innies, 1) | dict.fromkeys(outies, -1), whole - caged)
        if not innies:
            equation = Equation(dict.fromkeys(outies, 1), caged - whole)
        terms = ((weight, board.slots[slot].term) for slot, weight in equation.weights.items())
        label = Label(f"the sum of {area.name}", area.name, technique="innies and outies")
        truth = equal(linear(terms), equation.total)
        super().__init__(board, label, list(equation.weights), truth, equation)
        each = (f"{cage.total} at {words.names(board, [min(cage.weights)])}" for cage in cages)
        self._sums = (
            f"The digits of {area.name} sum to {whole}. The clues there ({', '.join(each)}) make "
            f"{caged}"
            + f", and leave out {words.names(board, innies)}" * bool(innies)
            + f", and stick out at {words.names(board, outies)}" * bool(outies)
        )

    def rank(self, masks: Masks) -> Rank | None:
        return Rank.SUM if len(self.open_slots(masks)) <= MOST_OPEN else None

    @property
    def needs_lead(self) -> bool:
        return True

    @property
    def lead(self) -> str:
        return f"{self._sums}. So {self.statement}."


def innies_and_outies(board: SlotBoard, sums: Sequence[Equation]) -> Iterator[InniesRule]:
    seen = set()
    for area in _areas(board) if sums else ():
        board.clock.check()
        for share in (1.0, 0.5, 0.0):
            cages = _cages_for(area, sums, share)
            covered = {slot for cage in cages for slot in cage.weights}
            strays = area.slots ^ covered
            if cages and 0 < len(strays) <= MOST_STRAYS and strays not in seen:
                seen.add(strays)
                yield InniesRule(board, area, cages)


def _cages_for(area: Area, sums: Sequence[Equation], share: float) -> list[Equation]:
    """Sums that do not overlap, and have at least that share of their cells in the area."""
    cages, taken = [], set[int]()
    for cage in sorted(sums, key=lambda each: len(each.weights.keys() - area.slots)):
        inside = len(area.slots.intersection(cage.weights))
        if inside and inside >= share * len(cage.weights) and taken.isdisjoint(cage.weights):
            cages.append(cage)
            taken.update(cage.weights)
    return cages


def _areas(board: SlotBoard) -> Iterator[Area]:
    """Runs of rows, runs of columns and boxes that touch, the smaller areas first."""
    full = [group for group in board.groups if group.is_full]
    yield from (Area(group.name, frozenset(group.slots), 1) for group in full)
    rows, columns, boxes = (
        [group for group in full if group.name.startswith(word)] for word in ("row", "col", "box")
    )
    for count in range(2, MOST_LINES + 1):
        for plural, lines in (("rows", rows), ("columns", columns)):
            for first in range(len(lines) - count + 1):
                yield _joined(plural, lines[first : first + count])
        for some in combinations(boxes, count) if count <= MOST_BOXES else ():
            if sum(_touch(board, a, b) for a, b in combinations(some, 2)) >= count - 1:
                yield _joined("boxes", some)


def _joined(plural: str, houses: Sequence[Group]) -> Area:
    numbers = words.listed(house.name.split()[-1] for house in houses)
    slots = frozenset(slot for house in houses for slot in house.slots)
    return Area(f"{plural} {numbers}", slots, len(houses))


def _touch(board: SlotBoard, a: Group, b: Group) -> bool:
    width = board.grid.columns
    steps = ((min(x, y), abs(x - y)) for x in a.slots for y in b.slots)
    return any(step == width or (step == 1 and (low + 1) % width) for low, step in steps)
