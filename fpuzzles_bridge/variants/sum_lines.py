"""Sum lines, such as ten lines."""

from collections.abc import Iterator

from fpuzzles_bridge.logic.evaluator import Board
from fpuzzles_bridge.logic.parts import Part
from fpuzzles_bridge.logic.patterns import Accepts, Machine
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.model.bases import Loopable


class SumLine(Loopable, frozen=True, tag="sum-line"):
    """The line splits into runs that each sum to `total`; with 10 it is a ten line."""

    total: int = 10

    def __post_init__(self) -> None:
        super().__post_init__()
        self.require(self.total >= 1, "needs a total of at least 1")

    def parts(self, scope: Scope) -> Iterator[Part]:
        values = scope.values_in(self.cells)
        carries = {0}
        for _ in values[1:] if self.closed else ():
            carries |= {c + v for c in carries for v in scope.values if c + v < self.total}

        def fault(board: Board) -> str:
            shown = " ".join(str(n) if isinstance(n, int) else "." for n in board.numbers(values))
            what = f"the line from {self.cells[0]} ({shown})"
            return f"{what} does not split into runs that sum to {self.total}"

        splits = Accepts(_Runs(self.total, tuple(sorted(carries))), values)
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
