"""Constraints to SudokuMaker's entries.

An entry holds a constraint only where our own reader makes the same rule of it.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import singledispatch

from fpuzzles_bridge.draw.looks import look_of
from fpuzzles_bridge.formats.common import values
from fpuzzles_bridge.formats.common.documents import Document
from fpuzzles_bridge.formats.common.lines import root_of, unrolled, walk
from fpuzzles_bridge.formats.export.equivalence import same_rules
from fpuzzles_bridge.formats.sudokumaker import places
from fpuzzles_bridge.formats.sudokumaker.meanings import MEANINGS, remainders, thirds
from fpuzzles_bridge.formats.sudokumaker.negatives import BARS, OVERRIDES, negatives
from fpuzzles_bridge.formats.sudokumaker.painting import hex_colour
from fpuzzles_bridge.formats.sudokumaker.places import cell_numbers
from fpuzzles_bridge.formats.sudokumaker.types import JOINED_WHERE_THEY_TOUCH, Type, style
from fpuzzles_bridge.model.bases import Dot, Loopable, OutsideClue
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.geometry import Grid
from fpuzzles_bridge.variants.areas.clones import Clone
from fpuzzles_bridge.variants.areas.extra_regions import DisjointGroups, ExtraRegion
from fpuzzles_bridge.variants.areas.killer_cages import KillerCage
from fpuzzles_bridge.variants.areas.look_and_say import LookAndSayCage
from fpuzzles_bridge.variants.lines.arrows import Arrow, DoubleArrow
from fpuzzles_bridge.variants.lines.between_lines import BetweenLine, LockoutLine
from fpuzzles_bridge.variants.lines.entropy import EntropicLine, GlobalEntropy
from fpuzzles_bridge.variants.lines.modular import GlobalModular, ModularLine
from fpuzzles_bridge.variants.lines.palindromes import Palindrome
from fpuzzles_bridge.variants.lines.region_sums import RegionSumLine
from fpuzzles_bridge.variants.lines.renbans import Renban
from fpuzzles_bridge.variants.lines.sequences import SequenceLine
from fpuzzles_bridge.variants.lines.thermometers import SlowThermometer, Thermometer
from fpuzzles_bridge.variants.lines.whispers import Whisper
from fpuzzles_bridge.variants.marks.counting_circles import CountingCircles
from fpuzzles_bridge.variants.marks.dots import Difference, PairSum, Ratio
from fpuzzles_bridge.variants.marks.extremes import Maximum, Minimum
from fpuzzles_bridge.variants.marks.indexing import Indexer
from fpuzzles_bridge.variants.marks.parity import Even, Odd, ParityLine
from fpuzzles_bridge.variants.marks.quadruples import Quadruple
from fpuzzles_bridge.variants.outside.little_killers import LittleKiller
from fpuzzles_bridge.variants.outside.numbered_rooms import NumberedRoom
from fpuzzles_bridge.variants.outside.sandwiches import Sandwich
from fpuzzles_bridge.variants.outside.skyscrapers import Skyscraper
from fpuzzles_bridge.variants.outside.x_sums import XSum
from fpuzzles_bridge.variants.wholegrid.chess import AntiKing, AntiKnight
from fpuzzles_bridge.variants.wholegrid.diagonals import Diagonal

Entry = tuple[Type, Document]
Choices = Iterator[Entry]

_BY_NAME: dict[type[Constraint], Type] = {
    AntiKing: Type.ANTI_KING,
    AntiKnight: Type.ANTI_KNIGHT,
    DisjointGroups: Type.DISJOINT_GROUPS,
}
_BY_CELLS: dict[type[Constraint], Type] = {
    Even: Type.EVEN,
    Odd: Type.ODD,
    Maximum: Type.MAXIMUM,
    Minimum: Type.MINIMUM,
    CountingCircles: Type.COUNTING_CIRCLES,
    ExtraRegion: Type.DIFFERENT_VALUES,
}
_BY_LINE: dict[type[Constraint], Type] = {
    Palindrome: Type.PALINDROME,
    BetweenLine: Type.BETWEEN_LINES,
    SequenceLine: Type.SEQUENCE,
    LockoutLine: Type.LOCKOUT_LINES,
    DoubleArrow: Type.DOUBLE_ARROW,
}
_BY_EDGE = {Difference: Type.DIFFERENCE, Ratio: Type.RATIO, PairSum: Type.XV}
_BY_PLACE = {
    LittleKiller: Type.LITTLE_KILLERS,
    Sandwich: Type.SANDWICH_SUMS,
    XSum: Type.X_SUMS,
    Skyscraper: Type.SKYSCRAPERS,
    NumberedRoom: Type.NUMBERED_ROOMS,
}
_CLUE_LISTS = ("cells", "lines", "clues", "cages", "thermometers", "bulbsWithArrows")
# Clues of these types would run together in one entry.
_ALONE = (Type.DIFFERENT_VALUES, Type.COUNTING_CIRCLES, Type.CLONE)
_OTHER_COLOUR = {Type.DIFFERENCE: Type.RATIO, Type.RATIO: Type.DIFFERENCE, Type.XV: Type.XV}
_FORTRESSES = (Type.MAXIMUM, Type.MINIMUM)


@singledispatch
def _choices(rule: Constraint, grid: Grid) -> Choices:
    """The entries that may hold a constraint, the best first."""
    if type(rule) in _BY_NAME:
        yield _BY_NAME[type(rule)], {}
    elif type(rule) in _BY_CELLS:
        yield _BY_CELLS[type(rule)], {"cells": cell_numbers(rule.cells, grid)}
    elif type(rule) in _BY_LINE:
        yield _BY_LINE[type(rule)], {"lines": [cell_numbers(rule.cells, grid)]}


def _looped(line: Loopable, grid: Grid) -> Document:
    return {"lines": [cell_numbers(unrolled(line), grid)]}


@_choices.register
def _(line: Thermometer | SlowThermometer, grid: Grid) -> Choices:
    slow = isinstance(line, SlowThermometer)
    yield Type.THERMOMETER, {"slow": slow, "thermometers": [cell_numbers(line.cells, grid)]}


@_choices.register
def _(line: Renban, grid: Grid) -> Choices:
    yield Type.RENBAN, {"lines": [cell_numbers(walk(line.cells), grid)]}


@_choices.register
def _(line: Whisper, grid: Grid) -> Choices:
    yield Type.WHISPER, _looped(line, grid) | {"minDifference": line.difference}


@_choices.register
def _(line: RegionSumLine, grid: Grid) -> Choices:
    yield Type.REGION_SUM_LINES, _looped(line, grid) | {"singleRegionTotals": line.merge_visits}


@_choices.register
def _(line: EntropicLine | ModularLine | ParityLine, grid: Grid) -> Choices:
    modulus = min(getattr(line, "modulus", 2), len(grid.digits))
    groups = thirds(grid) if isinstance(line, EntropicLine) else remainders(modulus, grid)
    yield Type.ENTROPY_LINES, _looped(line, grid) | {"groups": groups}


@_choices.register
def _(arrow: Arrow, grid: Grid) -> Choices:
    shaft = cell_numbers((root_of(arrow), *arrow.cells), grid)
    bulb = {"bulbCells": cell_numbers(arrow.bulb, grid), "arrows": [shaft]}
    yield Type.ARROW, {"bulbsWithArrows": [bulb]}


@_choices.register
def _(cage: KillerCage, grid: Grid) -> Choices:
    listed = {"cells": cell_numbers(sorted(cage.cells), grid), "value": cage.total or 0}
    yield Type.KILLER_CAGES, {"cages": [listed]}


@_choices.register
def _(cage: LookAndSayCage, grid: Grid) -> Choices:
    clue = "".join(f"{count}{digit}" for count, digit in cage.counts)
    listed = {"cells": cell_numbers(sorted(cage.cells), grid), "value": clue}
    yield Type.LOOK_AND_SAY_CAGES, {"cages": [listed]}


@_choices.register
def _(clone: Clone, grid: Grid) -> Choices:
    twins = zip(clone.cells, clone.twins, strict=True)
    yield Type.CLONE, {"groups": [cell_numbers(two, grid) for two in twins]}


@_choices.register
def _(dot: Difference | Ratio | PairSum, grid: Grid) -> Choices:
    """SudokuMaker shows no sum but X and V."""
    if not isinstance(dot, PairSum) or dot.value in (5, 10):
        edge = places.edge_number(dot.cells[0], dot.cells[1], grid)
        yield _BY_EDGE[type(dot)], {"clues": [{"value": dot.value, "edge": edge}], "negative": []}


@_choices.register
def _(circle: Quadruple, grid: Grid) -> Choices:
    clue = {"corner": places.corner_number(circle.cells, grid), "digits": list(circle.values)}
    yield Type.QUADRUPLE, {"clues": [clue]}


@_choices.register
def _(mark: Indexer, grid: Grid) -> Choices:
    for kind in (Type.ROW_INDEXER, Type.COLUMN_INDEXER):
        yield kind, {"cells": cell_numbers(mark.cells, grid)}


@_choices.register
def _(clue: OutsideClue, grid: Grid) -> Choices:
    if type(clue) in _BY_PLACE:
        listed = {"value": clue.value, "outerCell": places.outer_number(clue.clue, grid)}
        step = clue.clue.to(clue.cells[0])
        slope = {"diagonal": -step.down * step.right} if all(step) else {}
        yield _BY_PLACE[type(clue)], {"clues": [listed | slope]}


@_choices.register
def _(rule: Diagonal, grid: Grid) -> Choices:
    for kind in (Type.RISING_DIAGONAL, Type.FALLING_DIAGONAL):
        if set(rule.cells) == set(grid.diagonal(rising=kind is Type.RISING_DIAGONAL)):
            yield kind, {}
    yield Type.DIFFERENT_VALUES, {"cells": cell_numbers(rule.cells, grid)}


@_choices.register
def _(rule: GlobalEntropy | GlobalModular, grid: Grid) -> Choices:
    for groups in (thirds(grid), remainders(3, grid)):
        yield Type.GLOBAL_ENTROPY, {"groups": groups}


def _says(entry: Entry, rules: Sequence[Constraint], grid: Grid) -> bool:
    with suppress(InputError):
        return same_rules(list(MEANINGS[entry[0]](entry[1], grid)), rules, grid)
    return False


def entries(
    rules: Sequence[Constraint], grid: Grid, colours: Mapping[Constraint, str] = {}
) -> tuple[list[Entry], set[Constraint]]:
    """The entries for these constraints, and those that are held. Like clues share an entry."""
    shared: dict[str, list[tuple[Entry, list[Constraint]]]] = {}
    for rule in dict.fromkeys(rules):
        fitting = (e for e in _choices(rule, grid) if e[0] in _FORTRESSES or _says(e, [rule], grid))
        if (found := next(fitting, None)) is None:
            continue
        kind, fields = found
        fields |= style(kind, hex_colour(colours.get(rule) or look_of(rule).colour))
        alike = {key: value for key, value in fields.items() if key not in _CLUE_LISTS}
        homes = shared.setdefault(values.dump([kind, kind in _FORTRESSES or alike]), [])
        home = next((home for home in homes if _has_room(kind, home[1], rule)), None)
        if home is None:
            homes.append((found, [rule]))
            continue
        home[1].append(rule)
        for key in fields.keys() - alike.keys():
            home[0][1][key] += fields[key]
    homes = [home for some in shared.values() for home in some]
    homes = [(e, held) for e, held in homes if e[0] not in _FORTRESSES or _says(e, held, grid)]
    written, held = [entry for entry, _ in homes], {rule for _, some in homes for rule in some}
    _add_negatives(written, held, rules, grid)
    return written, held


def _has_room(kind: Type, present: list[Constraint], rule: Constraint) -> bool:
    if kind in JOINED_WHERE_THEY_TOUCH:
        cells = set(rule.cells)
        return all(cells.isdisjoint(other.cells) for other in present)
    return kind not in _ALONE


def _add_negatives(
    written: list[Entry], held: set[Constraint], rules: Sequence[Constraint], grid: Grid
) -> None:
    """Add the negative rules of each type whose exempt edges SudokuMaker can match."""
    dotted = {kind: fields for kind, fields in written if kind in BARS}
    marks = [rule for rule in held if isinstance(rule, Dot)]
    for kind, other in _OTHER_COLOUR.items():
        wanted = [rule for rule in rules if isinstance(rule, BARS[kind])]
        bars = sorted({rule.value for rule in wanted})
        if not bars or (kind is Type.XV and not set(bars) <= {5, 10}):
            continue
        entry: Entry = (kind, dotted.get(kind, {"clues": []}) | {"negative": bars})
        if kind is Type.DIFFERENCE and bars == [1] and kind not in dotted:
            entry = (Type.NONCONSECUTIVE, {})
        lifter = dotted.get(other, {})
        for overrides in (True, False):
            choice = {OVERRIDES[other]: overrides} if other in OVERRIDES else {}
            trial = [entry, (other, {"clues": lifter.get("clues"), **choice})]
            read = [rule for _, rule in negatives(trial, grid)]
            if same_rules([*marks, *read], [*marks, *wanted], grid):
                lifter.update(choice)
                dotted.get(kind, {}).update(entry[1])
                written += [entry] * (kind not in dotted)
                held.update(wanted)
                break
