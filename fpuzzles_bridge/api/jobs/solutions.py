"""All the solutions of a puzzle, one at a time."""

from collections.abc import Iterator
from typing import Self, Unpack

from msgspec import Struct

from fpuzzles_bridge.api.inputs.loading import HowToRead, Source, loaded
from fpuzzles_bridge.api.results import layers_of, numbers_of
from fpuzzles_bridge.api.searching import Searcher
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.geometry import Cell
from fpuzzles_bridge.model.puzzle import Puzzle


class Solution(Struct, frozen=True, kw_only=True):
    """A full grid. `rows` and `layers` are as `solve` gives them, and as `check` takes them.

    Where `complete` is False it keeps only the rules understood, and may not solve the puzzle.
    """

    rows: list[list[int]]
    layers: dict[str, list[str]]
    complete: bool
    numbers: dict[str, list[int | None]] = {}

    def digit(self, cell: Cell) -> int:
        row, column = cell
        if not (0 < row <= len(self.rows) and 0 < column <= len(self.rows[0])):
            raise InputError("bad-cell", f"{Cell(row, column)} is outside the grid")
        return self.rows[row - 1][column - 1]


def solutions(
    source: Source,
    *,
    timeout: float | None = None,
    partial: bool = False,
    **how: Unpack[HowToRead],
) -> Iterator[Solution]:
    """Each grid of digits that solves the puzzle, found when it is asked for.

    The iterator ends only once there is proved to be no other. `timeout` runs from this call, and
    past it the iterator raises `TimeoutError`. A puzzle with unread items raises `InputError`,
    unless `partial` asks for the grids that keep the rules understood.

    >>> sorted(solution.rows[3] for solution in solutions("1234 3412 .1.3 .3.1"))
    [[2, 3, 4, 1], [4, 3, 2, 1]]
    """
    searcher = Searcher(timeout)
    puzzle = loaded(source, how, searcher)
    if not (puzzle.complete or partial):
        first, *others = puzzle.unread
        more = f" and {len(others)} more" * bool(others)
        raise InputError(
            "partial-reading",
            f"the solutions are unknown, since {first.id} ({first.text[:80]!r}){more} could not "
            "be read; partial=True gives the grids that keep the other rules",
        )
    return _Solutions(puzzle, searcher)


class _Solutions:
    """A generator that has raised looks exhausted ever after. This goes on raising."""

    def __init__(self, puzzle: Puzzle, searcher: Searcher) -> None:
        self._puzzle = puzzle
        self._fillings = searcher.every_solution(puzzle)
        self._failure: tuple[type[Exception], str] | None = None

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Solution:
        if self._failure:
            kind, message = self._failure
            raise kind(message)
        try:
            return self._next()
        except StopIteration:
            raise
        except (TimeoutError, MemoryError) as error:
            self._failure = type(error), str(error)
            raise
        except BaseException as error:
            self._failure = RuntimeError, f"the search was cut short by {type(error).__name__}"
            raise

    def _next(self) -> Solution:
        filling, grid = next(self._fillings), self._puzzle.grid
        digits = [filling.digits[cell] for cell in grid.cells]
        rows = [digits[at : at + grid.columns] for at in range(0, len(digits), grid.columns)]
        return Solution(
            rows=rows,
            layers=layers_of(filling),
            complete=self._puzzle.complete,
            numbers=numbers_of(filling),
        )
