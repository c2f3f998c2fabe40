"""Puzzles of our own, and their copies in other formats."""

import json

from hypothesis import strategies as st
from msgspec.structs import replace

from fpuzzles_bridge import formats, rules
from fpuzzles_bridge.formats import writing
from fpuzzles_bridge.model.geometry import DIAGONAL, KING, ORTHOGONAL, Grid, boxes
from fpuzzles_bridge.variants.areas.clones import Clone
from fpuzzles_bridge.variants.areas.extra_regions import DisjointGroups, ExtraRegion
from fpuzzles_bridge.variants.areas.killer_cages import KillerCage
from fpuzzles_bridge.variants.areas.look_and_say import LookAndSayCage
from fpuzzles_bridge.variants.areas.product_cages import ProductCage
from fpuzzles_bridge.variants.lines.arrows import Arrow, DoubleArrow
from fpuzzles_bridge.variants.lines.between_lines import BetweenLine, LockoutLine
from fpuzzles_bridge.variants.lines.entropy import EntropicLine, GlobalEntropy
from fpuzzles_bridge.variants.lines.modular import ModularLine
from fpuzzles_bridge.variants.lines.palindromes import Palindrome
from fpuzzles_bridge.variants.lines.region_sums import RegionSumLine
from fpuzzles_bridge.variants.lines.renbans import Nabner, Renban
from fpuzzles_bridge.variants.lines.sequences import SameDifferenceLine, SequenceLine
from fpuzzles_bridge.variants.lines.sum_lines import SumLine
from fpuzzles_bridge.variants.lines.thermometers import SlowThermometer, Thermometer
from fpuzzles_bridge.variants.lines.whispers import Whisper
from fpuzzles_bridge.variants.lines.zippers import ZipperLine
from fpuzzles_bridge.variants.marks.candidates import Candidates
from fpuzzles_bridge.variants.marks.counting_circles import CountingCircles
from fpuzzles_bridge.variants.marks.dots import Difference, PairSum, Ratio
from fpuzzles_bridge.variants.marks.extremes import Maximum, Minimum
from fpuzzles_bridge.variants.marks.indexing import Indexer
from fpuzzles_bridge.variants.marks.inequalities import GreaterThan
from fpuzzles_bridge.variants.marks.parity import Even, Odd, ParityLine
from fpuzzles_bridge.variants.marks.quadruples import Quadruple
from fpuzzles_bridge.variants.marks.unmarked_edges import NoDifference, NoPairSum, NoRatio
from fpuzzles_bridge.variants.outside.little_killers import LittleKiller
from fpuzzles_bridge.variants.outside.numbered_rooms import NumberedRoom
from fpuzzles_bridge.variants.outside.sandwiches import Sandwich
from fpuzzles_bridge.variants.outside.skyscrapers import Skyscraper
from fpuzzles_bridge.variants.outside.x_sums import XSum
from fpuzzles_bridge.variants.wholegrid.chess import AntiKing, AntiKnight
from fpuzzles_bridge.variants.wholegrid.diagonals import Diagonal
from tests.examples import puzzle_of

DRAWN = ("fpuzzles", "sudokupad", "sudokumaker")
SIX = Grid.standard(6)
NINE = Grid.standard(9)
WIDE = Grid(4, 6, tuple(range(1, 7)), boxes(4, 6, 2, 3))
SOLVED_FOUR = ((1, 2, 3, 4), (3, 4, 1, 2), (2, 1, 4, 3), (4, 3, 2, 1))


def load(source, **how):
    text = json.dumps(source) if isinstance(source, dict) else source
    puzzle = formats.read(text, offline=True, files=False)
    return puzzle if puzzle.reading and not how else rules.understand(puzzle, **how)


def native(grid, *constraints, **fields):
    """An understood puzzle whose constraints need no text."""
    return rules.understand(puzzle_of(grid, *constraints, **fields))


def write(puzzle, to, *, data=False):
    return writing.write(
        puzzle, to, data=data, describe=rules.describe, understand=rules.understand
    )


def document(puzzle, to):
    return json.loads(write(puzzle, to, data=True).text)


def copy(puzzle, to):
    return load(write(puzzle, to).text)


def loss_kinds(puzzle, to):
    return {loss.kind for loss in write(puzzle, to).losses}


def fpuzzles(size=4, **fields):
    return {"size": size, "grid": [[{} for _ in range(size)] for _ in range(size)], **fields}


def scl(text="", size=4, **fields):
    regions = [[[r - 1, c - 1] for r, c in box] for box in Grid.standard(size).regions]
    blank = [[{} for _ in range(size)] for _ in range(size)]
    return {"cells": blank, "regions": regions, "metadata": {"rules": text}, **fields}


def scl_line(colour, *places, thickness=10):
    points = [[row - 0.5, column - 0.5] for row, column in places]
    return {"wayPoints": points, "color": colour, "thickness": thickness}


def maker(*constraints, **fields):
    """A 4x4 in SudokuMaker's JSON, with its boxes."""
    regions = {"type": 1, "regions": [0, 0, 1, 1] * 2 + [2, 2, 3, 3] * 2}
    puzzle = {"type": "sudoku", "size": 4, "cells": [], "constraints": [regions, *constraints]}
    return {"formatVersion": "1.5.0", "puzzle": puzzle | fields}


GRIDS = [
    Grid.standard(4),
    Grid.standard(5),
    SIX,
    WIDE,
    replace(Grid.standard(4), digits=(0, 1, 2, 3)),
    Grid(4, 4, (1, 2, 3, 4), boxes(4, 4, 1, 2)[:3]),
    Grid(6, 6, SIX.digits, boxes(6, 6, 3, 2)),
    Grid(3, 4, (1, 2, 3), (), latin=False),
]


@st.composite
def paths(draw, grid, fewest=2, most=6, steps=KING):
    path = [draw(st.sampled_from(grid.cells))]
    for _ in range(draw(st.integers(fewest, most)) - 1):
        free = [cell for cell in grid.neighbours(path[-1], steps) if cell not in path]
        path += [draw(st.sampled_from(free))] if free else []
    return tuple(path) if len(path) >= fewest else grid.row(1)[:fewest]


@st.composite
def outside_clues(draw, grid):
    kinds = [LittleKiller, Sandwich, XSum, Skyscraper]
    kind = draw(st.sampled_from([*kinds, NumberedRoom]))
    step = draw(st.sampled_from(DIAGONAL if kind is LittleKiller else ORTHOGONAL))
    start = draw(st.sampled_from(grid.cells))
    clue = (start, *grid.ray(start, step))[-1].moved(step)
    return kind(grid.ray(clue, step.reversed()), clue, draw(st.integers(0, 7)))


def constraints(grid):
    """Any of the ordinary kinds, anywhere on the grid, with values that are not always usual."""
    small, line, loop = st.integers(1, 3), paths(grid, 3), st.sampled_from(list(grid.squares()))
    edge, cell = paths(grid, 2, 2, ORTHOGONAL), st.sampled_from(grid.cells)
    loops = loop.map(lambda s: (s[0], s[1], s[3], s[2]))
    digits = st.lists(st.sampled_from(grid.digits), min_size=1, max_size=3).map(tuple)
    exempt = st.lists(edge, max_size=2).map(tuple)
    loopable = [Whisper, ParityLine, SameDifferenceLine, EntropicLine]
    loopable += [ModularLine, RegionSumLine, SumLine]
    plain = [Thermometer, SlowThermometer, Palindrome, BetweenLine]
    plain += [DoubleArrow, ZipperLine, SequenceLine, Renban, Nabner]
    plain += [ExtraRegion, CountingCircles, *loopable]
    negatives = (NoDifference, NoRatio, NoPairSum)
    return st.one_of(
        *(st.builds(kind, line) for kind in plain),
        *(st.builds(kind, loops, closed=st.just(True)) for kind in loopable),
        st.builds(Whisper, line, difference=small),
        st.builds(LockoutLine, line, difference=small),
        st.builds(RegionSumLine, line, merge_visits=st.just(True)),
        line.map(lambda path: Arrow(path[1:], path[:1])),
        line.map(lambda path: Arrow(path[2:], path[:2])),
        st.builds(KillerCage, line, st.none() | st.integers(0, 12), st.booleans()),
        st.builds(ProductCage, line, st.sampled_from([4, 6, 12]), st.booleans()),
        st.builds(LookAndSayCage, line, st.tuples(st.tuples(st.integers(0, 2), small))),
        paths(grid, 4, 4).map(lambda path: Clone(path[:2], path[2:])),
        st.builds(Difference, edge, small),
        st.builds(Ratio, edge, st.integers(2, 3)),
        st.builds(PairSum, edge, st.sampled_from([5, 6, 10])),
        st.builds(GreaterThan, edge),
        st.builds(Quadruple, loop, digits),
        *(st.builds(kind, exempt=exempt, value=st.sampled_from([1, 2, 5])) for kind in negatives),
        st.builds(Odd, st.tuples(cell)),
        st.builds(Even, st.tuples(cell)),
        st.builds(Candidates, st.tuples(cell), digits),
        cell.map(lambda at: Maximum((at,), grid.neighbours(at))),
        cell.map(lambda at: Minimum((at,), grid.neighbours(at)[1:])),
        st.builds(Indexer, st.tuples(cell), st.sampled_from(["row", "column", "box"])),
        outside_clues(grid),
        st.builds(AntiKnight, digits=st.none() | digits),
        st.builds(AntiKing, digits=st.none() | digits),
        st.booleans().map(lambda rising: Diagonal(grid.diagonal(rising=rising))),
        st.sampled_from([DisjointGroups(), GlobalEntropy()]),
    )


_CLUES = {grid: st.lists(constraints(grid), max_size=3) for grid in GRIDS}
PUZZLES = st.sampled_from(GRIDS).flatmap(
    lambda grid: _CLUES[grid].map(lambda some: puzzle_of(grid, *some))
)
