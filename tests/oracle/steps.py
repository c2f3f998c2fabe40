"""Checks of the rarer rules along lines."""

from itertools import combinations

from fpuzzles_bridge.variants.indexing import IndexLine
from fpuzzles_bridge.variants.modular import UnimodularLine
from fpuzzles_bridge.variants.step_lines import NonConsecutiveLine, StepLine
from tests.oracle.board import Board, Faults, checks


@checks(NonConsecutiveLine, "line-consecutive")
def non_consecutive_line(line: NonConsecutiveLine, board: Board) -> Faults:
    for a, b, x, y in board.filled_pairs(line.steps()):
        if abs(x - y) == 1:
            yield (a, b), f"{x} at {a} and {y} at {b} are consecutive neighbours on a line"


@checks(StepLine, "step-wrong")
def step_line(line: StepLine, board: Board) -> Faults:
    for a, b, x, y in board.filled_pairs(line.steps()):
        if abs(x - y) != line.difference:
            yield (a, b), f"{x} at {a} and {y} at {b} do not differ by {line.difference}"


@checks(UnimodularLine, "remainders-differ")
def unimodular_line(line: UnimodularLine, board: Board) -> Faults:
    for a, b, x, y in board.filled_pairs(combinations(line.cells, 2)):
        if (x - y) % line.modulus:
            yield (a, b), f"{x} at {a} and {y} at {b} differ modulo {line.modulus} on one line"


@checks(IndexLine, "index-line-wrong")
def index_line(line: IndexLine, board: Board) -> Faults:
    cell_at = dict(enumerate(line.cells, 1))
    for position, cell in cell_at.items():
        for _, digit in board.placed([cell]):
            if digit not in cell_at:
                yield (cell,), f"{digit} at {cell} is no position on a line of {len(cell_at)} cells"
                continue
            for target, found in board.placed([cell_at[digit]]):
                if found != position:
                    why = f"{digit} at {cell} puts {position} at {target}, which holds {found}"
                    yield (cell, target), why
