"""Sum lines, such as ten lines."""

from collections.abc import Iterator
from typing import ClassVar

from fpuzzles_bridge.draw.looks.painters import add_line
from fpuzzles_bridge.logic.evaluation.evaluator import Board
from fpuzzles_bridge.logic.parts import Part
from fpuzzles_bridge.logic.patterns import Accepts, Machine
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.model.bases import Loopable
from fpuzzles_bridge.model.example import Example, at
from fpuzzles_bridge.rules.binding.binders.line_rules import bind_loopable
from fpuzzles_bridge.rules.text.parsing.vocabulary import add_wordings


class SumLine(Loopable, frozen=True, tag="sum-line"):
    """The line splits into runs that each sum to `total`; with 10 it is a ten line."""

    total: int = 10

    def __post_init__(self) -> None:
        super().__post_init__()
        self.require(self.total >= 1, "needs a total of at least 1")

    def parts(self, scope: Scope) -> Iterator[Part]:
        values = scope.values_in(self.cells)
        may_fall = scope.values[0] < 0
        carries = {0}
        for _ in values[1:] if self.closed else ():
            sums = (carried + value for carried in carries for value in scope.values)
            carries |= {each for each in sums if may_fall or each < self.total}

        def fault(board: Board) -> str:
            shown = " ".join(str(n) if isinstance(n, int) else "." for n in board.numbers(values))
            what = f"the line from {self.cells[0]} ({shown})"
            return f"{what} does not split into runs that sum to {self.total}"

        splits = Accepts(
            (_SignedRuns if may_fall else _Runs)(self.total, tuple(sorted(carries))), values
        )
        yield Part(splits, "sum-line-no-split", self.cells, fault)


class _Runs(Machine, frozen=True):
    """A state is the sum carried in from the line's end, the run's sum, and whether one ended."""

    total: int
    carries: tuple[int, ...]

    def starts(self) -> list[tuple[int, int, bool]]:
        return [(carried, carried, False) for carried in self.carries]

    def step(self, state: tuple[int, int, bool], number: int) -> tuple[int, int, bool] | None:
        carried, run, ended = state
        if run + number == self.total:
            return carried, 0, True
        return (carried, run + number, ended) if run + number < self.total else None

    def accepts(self, state: tuple[int, int, bool]) -> bool:
        return state[0] == state[1] and state[2]


class _SignedRuns(_Runs, frozen=True):
    """With negative numbers, a run may pass its total and come back to it."""

    is_branching: ClassVar[bool] = True

    def targets(self, state: tuple[int, int, bool], number: int) -> list[tuple[int, int, bool]]:
        carried, run, ended = state
        return [
            (carried, run + number, ended),
            *[(carried, 0, True)] * (run + number == self.total),
        ]


add_line(SumLine, "sum line", ("brown", "#A9744A"))


add_wordings(
    __name__,
    r"""
name ten-line
    called 10 line | 10 sum line
    means sum-line total=10 on line
part groups
    [1 or more] (contiguous/adjacent/join/sequential | non overlap | ,/and)* set/segment [of [1 or more] [contiguous/adjacent/join/consecutive] cell/digit] [<along>]
phrase runs
    (have | [may] be [fully/completely] divide/join in) <groups> [,] (each of that | that [each/all] | each | whose digit | where [digit in] each set/segment) <sums-to> [exactly | sum of] <number:total>
rule sum-line total
    needs runs
    on line
say sum-line: {marks} consists of non-overlapping groups of cells, each of which sums to {total}.
phrase runs-apart
    [this] set/segment [of cell/digit] not overlap [each other]
    digit may repeat in [line and/or] [even] [in] [this] set/segment/sum
aside runs-apart
    needs runs-apart
    on anywhere
    after sum-line
""",  # noqa: E501
)


bind_loopable(SumLine)


def examples() -> list[Example]:
    return [
        Example(SumLine(at("r1c1 r1c2 r2c3 r3c3"), total=5), "1423", {"sum-line-no-split": "1243"}),
        Example(
            SumLine(at("r2c2 r2c3 r3c3 r3c2"), closed=True, total=5),
            "1234",
            {"sum-line-no-split": "1243"},
        ),
    ]
