"""Lowerings of the rules along lines."""

from collections.abc import Callable, Hashable
from itertools import combinations, pairwise
from operator import eq, le, lt

from fpuzzles_bridge.model.bases import Loopable
from fpuzzles_bridge.model.geometry import Cells, Pair
from fpuzzles_bridge.solver.lowering import lowers
from fpuzzles_bridge.solver.problem import Problem
from fpuzzles_bridge.variants.arrows import Arrow, DoubleArrow
from fpuzzles_bridge.variants.between_lines import BetweenLine, LockoutLine
from fpuzzles_bridge.variants.entropy import EntropicLine
from fpuzzles_bridge.variants.modular import ModularLine
from fpuzzles_bridge.variants.palindromes import Palindrome
from fpuzzles_bridge.variants.parity import ParityLine
from fpuzzles_bridge.variants.region_sums import RegionSumLine
from fpuzzles_bridge.variants.renbans import Nabner, Renban
from fpuzzles_bridge.variants.sequences import SameDifferenceLine, SequenceLine
from fpuzzles_bridge.variants.sum_lines import SumLine
from fpuzzles_bridge.variants.thermometers import SlowThermometer, Thermometer
from fpuzzles_bridge.variants.whispers import CloseWhisper, Whisper
from fpuzzles_bridge.variants.zippers import ZipperLine


@lowers(Thermometer)
def thermometer(line: Thermometer, problem: Problem) -> None:
    problem.relate(pairwise(line.cells), lt)


@lowers(SlowThermometer)
def slow_thermometer(line: SlowThermometer, problem: Problem) -> None:
    problem.relate(pairwise(line.cells), le)


def _folded(cells: Cells) -> list[Pair]:
    """The cells that meet when the line is folded in half."""
    return [(cells[i], cells[-1 - i]) for i in range(len(cells) // 2)]


@lowers(Palindrome)
def palindrome(line: Palindrome, problem: Problem) -> None:
    problem.relate(_folded(line.cells), eq)


@lowers(BetweenLine)
def between_line(line: BetweenLine, problem: Problem) -> None:
    ends, inner = (line.cells[0], line.cells[-1]), line.cells[1:-1]
    for cell in inner:
        problem.restrict(cell, problem.grid.digits[1:-1])
    for case, (low, high) in zip(problem.any_of(2), (ends, ends[::-1]), strict=True):
        with problem.only_if(case):
            problem.relate([step for cell in inner for step in ((low, cell), (cell, high))], lt)


@lowers(LockoutLine)
def lockout_line(line: LockoutLine, problem: Problem) -> None:
    first, *inner, last = line.cells
    problem.relate([(first, last)], lambda x, y: abs(x - y) >= line.difference)
    for cell in inner:
        below, above = problem.any_of(2)
        with problem.only_if(below):
            problem.relate([(cell, first), (cell, last)], lt)
        with problem.only_if(above):
            problem.relate([(first, cell), (last, cell)], lt)


@lowers(DoubleArrow)
def double_arrow(line: DoubleArrow, problem: Problem) -> None:
    first, *inner, last = line.cells
    problem.equal_sums([inner, (first, last)])


@lowers(ZipperLine)
def zipper_line(line: ZipperLine, problem: Problem) -> None:
    half = len(line.cells) // 2
    middle = line.cells[half:-half]
    problem.equal_sums(filter(None, [middle, *_folded(line.cells)]))


def _one_step(problem: Problem, pairs: list[Pair], step: Callable[[int, int], int]) -> None:
    """`step` has the same value for the digits of every pair."""
    digits = problem.grid.digits
    sizes = sorted({step(x, y) for x in digits for y in digits})
    for case, size in zip(problem.any_of(len(sizes)), sizes, strict=True):
        with problem.only_if(case):
            problem.relate(pairs, lambda x, y: step(x, y) == size)  # noqa: B023


@lowers(SequenceLine)
def sequence_line(line: SequenceLine, problem: Problem) -> None:
    _one_step(problem, list(pairwise(line.cells)), lambda x, y: y - x)


@lowers(SameDifferenceLine)
def same_difference_line(line: SameDifferenceLine, problem: Problem) -> None:
    _one_step(problem, line.steps(), lambda x, y: abs(y - x))


@lowers(Renban)
def renban(line: Renban, problem: Problem) -> None:
    cells = tuple(dict.fromkeys(line.cells))
    problem.digit_set(cells, (range(low, low + len(cells)) for low in problem.grid.digits))


@lowers(Nabner)
def nabner(line: Nabner, problem: Problem) -> None:
    problem.relate(combinations(dict.fromkeys(line.cells), 2), lambda x, y: abs(x - y) > 1)


@lowers(CloseWhisper)
def close_whisper(line: CloseWhisper, problem: Problem) -> None:
    problem.relate(line.steps(), lambda x, y: abs(x - y) <= line.difference)


@lowers(Whisper)
def whisper(line: Whisper, problem: Problem) -> None:
    problem.relate(line.steps(), lambda x, y: abs(x - y) >= line.difference)


@lowers(ParityLine)
def parity_line(line: ParityLine, problem: Problem) -> None:
    problem.relate(line.steps(), lambda x, y: (x + y) % 2 == 1)


def _mixed_runs(
    line: Loopable, problem: Problem, length: int, group: Callable[[int], Hashable]
) -> None:
    """The digits of each run of `length` cells belong to different groups."""
    groups: dict[Hashable, list[int]] = {}
    for digit in problem.grid.digits:
        groups.setdefault(group(digit), []).append(digit)
    for digits in groups.values():
        is_member = {cell: problem.holds_any(cell, digits) for cell in line.cells}
        for run in line.windows(length):
            least = 1 if len(run) >= len(groups) else 0
            problem.count((is_member[cell] for cell in run), least, 1)


@lowers(EntropicLine)
def entropic_line(line: EntropicLine, problem: Problem) -> None:
    low, _, high = problem.grid.digit_thirds()
    _mixed_runs(line, problem, 3, lambda digit: (digit in low, digit in high))


@lowers(ModularLine)
def modular_line(line: ModularLine, problem: Problem) -> None:
    _mixed_runs(line, problem, line.modulus, lambda digit: digit % line.modulus)


@lowers(SumLine)
def sum_line(line: SumLine, problem: Problem) -> None:
    """A state is the sum carried in from the line's end, the run's sum, and whether one ended."""

    def step(state: tuple[int, int, bool], digit: int) -> tuple[int, int, bool] | None:
        carried, run, ended = state
        if run + digit == line.total:
            return carried, 0, True
        return (carried, run + digit, ended) if run + digit < line.total else None

    carries = {0}
    for _ in line.cells[1:] if line.closed else ():
        carries |= {c + d for c in carries for d in problem.grid.digits if c + d < line.total}
    starts = [(carried, carried, False) for carried in sorted(carries)]
    problem.automaton(line.cells, starts, step, lambda state: state[0] == state[1] and state[2])


@lowers(RegionSumLine)
def region_sum_line(line: RegionSumLine, problem: Problem) -> None:
    problem.equal_sums(line.segments(problem.grid))


@lowers(Arrow)
def arrow(line: Arrow, problem: Problem) -> None:
    bulb = [(-(10**place), cell) for place, cell in enumerate(reversed(line.bulb))]
    problem.linear([*((1, cell) for cell in line.cells), *bulb], 0)
