"""The unknowns besides the digits, and the terms on their shape."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar, Literal

from msgspec import Struct

from fpuzzles_bridge.logic.terms import Cond, Expr, Field, Flag, Truth
from fpuzzles_bridge.model.geometry import Cell, Cells, pair

if TYPE_CHECKING:
    from fpuzzles_bridge.logic.evaluator import Board
    from fpuzzles_bridge.solver.problem import Problem


class Shading(Field, frozen=True):
    """A truth for each cell: whether it is in the layer of this name."""

    def __call__(self, cell: Cell) -> Flag:
        return Flag(self, cell)


class Route(Struct, frozen=True):
    """The layer `name` as one walk of orthogonal steps, which is a loop if `closed`.

    The rest says how to read cells that a user lists in no walking order: as a walk between
    `ends`, and unless it `may_touch` itself, without asking which of several is meant.
    """

    name: str
    closed: bool
    ends: Cells = ()
    may_touch: bool = True

    def visits(self, cell: Cell) -> Flag:
        return Flag(RouteField(name="visit", route=self), cell)

    def ends_at(self, cell: Cell) -> Flag:
        return Flag(RouteField(name="end", route=self), cell)

    def joins(self, a: Cell, b: Cell) -> Flag:
        return Flag(RouteField(name="step", route=self), pair(a, b))


class RouteField(Field, frozen=True, kw_only=True):
    """The cells, the ends or the steps of a walk. None is known while its cells make no walk."""

    name: Literal["visit", "end", "step"]
    route: Route


class Walkable(Truth, frozen=True):
    """The cells of the route's layer make one walk. It cannot be negated."""

    route: Route


class Connected(Truth, frozen=True):
    """The cells whose members hold form at most one orthogonal piece. It cannot be negated."""

    cells: Cells
    members: tuple[Cond, ...]

    @property
    def operands(self) -> Sequence[Expr]:
        return self.members


class Custom(Truth, frozen=True):
    """A truth that brings its own judgement and its own clauses, as a goblin's walk does."""

    is_negatable: ClassVar[bool] = True

    def judge(self, board: Board) -> bool | None:
        raise NotImplementedError

    def encode(self, problem: Problem, holds: bool) -> None:
        """State that it holds, or that it does not."""
        raise NotImplementedError


def is_connective(term: Expr) -> bool:
    """Whether the term itself asks that cells hang together, so that it cannot be negated."""
    is_custom = isinstance(term, Custom) and not term.is_negatable
    return is_custom or isinstance(term, Walkable | Connected)
