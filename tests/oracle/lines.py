"""The rules along lines."""

from collections.abc import Callable, Sequence
from itertools import combinations, pairwise

from fpuzzles_bridge.model.bases import Line, Loopable
from fpuzzles_bridge.model.geometry import Cell, Pair
from fpuzzles_bridge.variants.lines.arrows import Arrow, DoubleArrow
from fpuzzles_bridge.variants.lines.between_lines import BetweenLine, LockoutLine
from fpuzzles_bridge.variants.lines.entropy import EntropicLine
from fpuzzles_bridge.variants.lines.modular import ModularLine, UnimodularLine
from fpuzzles_bridge.variants.lines.palindromes import Palindrome
from fpuzzles_bridge.variants.lines.region_sums import RegionSumLine
from fpuzzles_bridge.variants.lines.renbans import Nabner, Renban
from fpuzzles_bridge.variants.lines.sequences import SameDifferenceLine, SequenceLine
from fpuzzles_bridge.variants.lines.step_lines import NonConsecutiveLine, StepLine
from fpuzzles_bridge.variants.lines.sum_lines import SumLine
from fpuzzles_bridge.variants.lines.thermometers import SlowThermometer, Thermometer
from fpuzzles_bridge.variants.lines.whispers import CloseWhisper, Whisper
from fpuzzles_bridge.variants.lines.zippers import ZipperLine
from fpuzzles_bridge.variants.marks.indexing import IndexLine
from fpuzzles_bridge.variants.marks.parity import ParityLine
from tests.oracle.board import Board, Faults, checks


@checks(Thermometer, "thermometer-not-rising")
def thermometer(line: Thermometer, board: Board) -> Faults:
    for (a, x), (b, y) in pairwise(board.placed(line.cells)):
        if y <= x:
            yield (a, b), f"the thermometer from {line.cells[0]} does not rise at {b}: {x} then {y}"


@checks(SlowThermometer, "slow-thermometer-falling")
def slow_thermometer(line: SlowThermometer, board: Board) -> Faults:
    for (a, x), (b, y) in pairwise(board.placed(line.cells)):
        if y < x:
            yield (a, b), f"the slow thermometer from {line.cells[0]} falls at {b}: {x} then {y}"


def _mirrored(line: Line) -> list[Pair]:
    """The cells that lie equally far from the two ends, but for a middle cell."""
    return list(zip(line.cells[: len(line.cells) // 2], reversed(line.cells), strict=False))


@checks(Palindrome, "palindrome-mismatch")
def palindrome(line: Palindrome, board: Board) -> Faults:
    for a, b, x, y in board.filled_pairs(_mirrored(line)):
        if x != y:
            yield (a, b), f"the palindrome from {line.cells[0]} has {x} at {a} but {y} at {b}"


@checks(BetweenLine, "not-between")
def between_line(line: BetweenLine, board: Board) -> Faults:
    first, *inner, last = line.cells
    for _, _, x, y in board.filled_pairs([(first, last)]):
        for cell, digit in board.placed(inner):
            if not min(x, y) < digit < max(x, y):
                yield (
                    (first, cell, last),
                    f"{digit} at {cell} is not between {x} at {first} and {y} at {last}",
                )


@checks(LockoutLine, "lockout-ends-too-close")
def lockout_ends(line: LockoutLine, board: Board) -> Faults:
    for a, b, x, y in board.filled_pairs([(line.cells[0], line.cells[-1])]):
        if abs(x - y) < line.difference:
            ends = f"the ends of a lockout line, {x} at {a} and {y} at {b},"
            yield (a, b), f"{ends} differ by less than {line.difference}"


@checks(LockoutLine, "lockout-inside")
def lockout_inside(line: LockoutLine, board: Board) -> Faults:
    first, *inner, last = line.cells
    ends = board.values((first, last))
    for cell, digit in board.placed(inner):
        if ends and min(ends) <= digit <= max(ends):
            yield (
                (first, cell, last),
                f"{digit} at {cell} is locked out by the ends of its line, {first} and {last}",
            )


@checks(DoubleArrow, "double-arrow-sum")
def double_arrow(line: DoubleArrow, board: Board) -> Faults:
    groups = [(line.cells[0], line.cells[-1]), line.cells[1:-1]]
    return board.unequal_sums(groups, f"the double arrow from {line.cells[0]}")


@checks(ZipperLine, "zipper-sum")
def zipper_line(line: ZipperLine, board: Board) -> Faults:
    half, odd = divmod(len(line.cells), 2)
    middle = [(line.cells[half],)] if odd else []
    return board.unequal_sums([*middle, *_mirrored(line)], f"the zipper from {line.cells[0]}")


def _uneven_steps(steps: list[tuple[Cell, Cell, int]], what: str) -> Faults:
    for (a, b, first), (c, d, second) in pairwise(steps):
        if first != second:
            yield (
                dict.fromkeys((a, b, c, d)),
                f"{what} steps by {first} from {a} to {b}, but by {second} from {c} to {d}",
            )


@checks(SequenceLine, "sequence-uneven")
def sequence_line(line: SequenceLine, board: Board) -> Faults:
    steps = [(a, b, y - x) for a, b, x, y in board.filled_pairs(pairwise(line.cells))]
    return _uneven_steps(steps, "a sequence line")


@checks(SameDifferenceLine, "differences-unequal")
def same_difference_line(line: SameDifferenceLine, board: Board) -> Faults:
    steps = [(a, b, abs(y - x)) for a, b, x, y in board.filled_pairs(line.steps())]
    return _uneven_steps(steps, "a same-difference line")


@checks(Renban, "renban-repeat")
def renban_repeat(line: Renban, board: Board) -> Faults:
    return board.repeats(line.cells, f"on the renban from {line.cells[0]}")


@checks(Renban, "renban-gap")
def renban_gap(line: Renban, board: Board) -> Faults:
    digits, length = board.values(line.cells), len(set(line.cells))
    if digits and max(digits) - min(digits) >= length:
        span = f"{min(digits)} and {max(digits)} do not fit in a run of {length}"
        yield line.cells, f"the renban from {line.cells[0]} is not consecutive: {span}"


@checks(Nabner, "nabner-too-close")
def nabner(line: Nabner, board: Board) -> Faults:
    for a, b, x, y in board.filled_pairs(combinations(dict.fromkeys(line.cells), 2)):
        if abs(x - y) <= 1:
            yield (a, b), f"{x} at {a} and {y} at {b} are equal or consecutive on a nabner line"


@checks(Whisper, "whisper-too-close")
def whisper(line: Whisper, board: Board) -> Faults:
    for a, b, x, y in board.filled_pairs(line.steps()):
        if abs(x - y) < line.difference:
            yield (
                (a, b),
                f"{x} at {a} and {y} at {b} differ by less than {line.difference} on a whisper",
            )


@checks(CloseWhisper, "whisper-too-far")
def close_whisper(line: CloseWhisper, board: Board) -> Faults:
    for a, b, x, y in board.filled_pairs(line.steps()):
        if abs(x - y) > line.difference:
            yield (a, b), f"{x} at {a} and {y} at {b} differ by more than {line.difference}"


@checks(ParityLine, "parity-not-alternating")
def parity_line(line: ParityLine, board: Board) -> Faults:
    for a, b, x, y in board.filled_pairs(line.steps()):
        if x % 2 == y % 2:
            parity = "odd" if x % 2 else "even"
            yield (a, b), f"{x} at {a} and {y} at {b} are both {parity} on a parity line"


def _same_group(
    line: Loopable, board: Board, length: int, group: Callable[[int], object], why: str
) -> Faults:
    for window in line.windows(length):
        for a, b, x, y in board.filled_pairs(combinations(window, 2)):
            if group(x) == group(y):
                yield (a, b), f"{x} at {a} and {y} at {b} {why}"


@checks(EntropicLine, "entropic-repeat")
def entropic_line(line: EntropicLine, board: Board) -> Faults:
    thirds = {digit: third for third in board.grid.digit_thirds() for digit in third}
    why = "are both low, both middle or both high, within three cells of an entropic line"
    return _same_group(line, board, 3, thirds.get, why)


@checks(ModularLine, "modular-repeat")
def modular_line(line: ModularLine, board: Board) -> Faults:
    modulus = line.modulus
    why = f"are equal modulo {modulus}, within {modulus} cells of a modular line"
    return _same_group(line, board, modulus, lambda digit: digit % modulus, why)


def _splits(digits: Sequence[int], total: int) -> bool:
    """Whether the digits fall, from the first on, into runs that each sum to `total`."""
    run = 0
    for digit in digits:
        run = 0 if run + digit == total else run + digit
    return run == 0 and any(digits)


@checks(SumLine, "sum-line-no-split")
def sum_line(line: SumLine, board: Board) -> Faults:
    if not board.full(line.cells):
        return
    digits = board.values(line.cells)
    starts = range(len(digits) if line.closed else 1)
    if not any(_splits(digits[start:] + digits[:start], line.total) for start in starts):
        what = f"the line from {line.cells[0]} ({' '.join(map(str, digits))})"
        yield line.cells, f"{what} does not split into runs that sum to {line.total}"


@checks(RegionSumLine, "region-sums-unequal")
def region_sum_line(line: RegionSumLine, board: Board) -> Faults:
    what = f"the region sum line from {line.cells[0]}"
    return board.unequal_sums(line.segments(board.grid), what)


@checks(Arrow, "arrow-sum")
def arrow(line: Arrow, board: Board) -> Faults:
    if not board.full(line.bulb):
        return
    number = sum(digit * 10**place for place, digit in enumerate(board.values(line.bulb[::-1])))
    if board.misses(line.cells, number):
        total = board.written_sum(line.cells)
        yield line.involved, f"the arrow from {line.bulb[0]} sums to {total}, not {number}"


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
