"""The unknowns besides the digits, and the terms on their shape."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar, Literal

from msgspec import Struct

from fpuzzles_bridge.logic.terms import Cond, Expr, Field, Flag, Term, Truth, Var
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.filling import REGIONS, LayerPlan
from fpuzzles_bridge.model.geometry import Cell, Cells, Moves, pair

if TYPE_CHECKING:
    from fpuzzles_bridge.logic.evaluation.evaluator import Board
    from fpuzzles_bridge.solver.problem import Problem


class Shading(Field, frozen=True):
    """A truth for each cell: whether it is in the layer of this name."""

    def __call__(self, cell: Cell) -> Flag:
        return Flag(self, cell)


class Numbering(Field, frozen=True):
    """A number for each cell or, with a `count`, for each place from 0 up to that."""

    count: int = 0
    columns: int = 0

    @classmethod
    def of(cls, plan: LayerPlan) -> Numbering:
        return cls(plan.name, plan.values, plan.count, plan.columns)

    @property
    def plan(self) -> LayerPlan:
        return LayerPlan(self.name, "numbers", self.values, self.count, self.columns)

    def __call__(self, place: Cell | int) -> Var:
        return Var(self, place)


class Regions(Field, frozen=True):
    """A division of the grid into as many regions as it has `values`, each of `size` cells."""

    size: int = 0

    def number(self, cell: Cell) -> Var:
        """Regions are numbered in the order of their first cells, so none can be renamed."""
        return Var(self, cell)

    def together(self, a: Cell, b: Cell) -> Cond:
        return a == b or Flag(Mates(name=REGIONS, regions=self), pair(a, b))


class Mates(Field, frozen=True, kw_only=True):
    """For each two cells, whether they are in one region."""

    regions: Regions


class Divided(Truth, frozen=True):
    """Each region has its number of cells, orthogonally connected. It cannot be negated."""

    regions: Regions


class Unrepeated(Truth, frozen=True):
    """No digit repeats in a region. It cannot be negated."""

    regions: Regions


class Route(Struct, frozen=True):
    """The layer `name` as one walk of `moves`, which is a loop if `closed`. No two steps cross.

    It runs from the first of its `ends`, if it has any. Cells that a user lists in no walking order
    are read as a walk between those, and unless it `may_touch` itself, without asking which of
    several is meant.
    """

    name: str
    closed: bool
    ends: Cells = ()
    may_touch: bool = True
    moves: Moves = "orthogonal"

    @classmethod
    def of(cls, plan: LayerPlan) -> Route:
        return cls(plan.name, plan.form == "loop", plan.ends, plan.may_touch, plan.moves)

    @property
    def plan(self) -> LayerPlan:
        form: Literal["loop", "path"] = "loop" if self.closed else "path"
        return LayerPlan(
            self.name, form, moves=self.moves, ends=self.ends, may_touch=self.may_touch
        )

    def visits(self, cell: Cell) -> Flag:
        return Flag(RouteField(name="visit", route=self), cell)

    def ends_at(self, cell: Cell) -> Flag:
        return Flag(RouteField(name="end", route=self), cell)

    def joins(self, a: Cell, b: Cell) -> Flag:
        return Flag(RouteField(name="step", route=self), pair(a, b))

    def goes(self, a: Cell, b: Cell) -> Flag:
        """It steps from `a` to `b`, in that direction."""
        return Flag(RouteField(name="goes", route=self), (a, b))


class RouteField(Field, frozen=True, kw_only=True):
    """The cells, the ends or the steps of a walk. None is known while its cells make no walk."""

    name: Literal["visit", "end", "step", "goes"]
    route: Route


class Walkable(Truth, frozen=True):
    """The cells of the route's layer make one walk. It cannot be negated."""

    route: Route


class Along(Truth, frozen=True):
    """The route keeps the rule of `line`, in place of that line's cells. It cannot be negated."""

    route: Route
    line: Constraint


class Connected(Truth, frozen=True):
    """The cells whose members hold form at most one piece, joined by `moves`."""

    cells: Cells
    members: tuple[Cond, ...]
    moves: Moves = "orthogonal"

    @property
    def operands(self) -> Sequence[Expr]:
        return self.members


class Flood(Term, frozen=True):
    """How many of the cells are members that `moves` over members join to a source member."""

    cells: Cells
    members: tuple[Cond, ...]
    sources: tuple[Cond, ...]
    moves: Moves = "orthogonal"

    @property
    def operands(self) -> Sequence[Expr]:
        return *self.members, *self.sources


class Flooded(Truth, frozen=True):
    """The cell is one of those that the flood counts."""

    flood: Flood
    cell: Cell

    @property
    def operands(self) -> Sequence[Expr]:
        return (self.flood,)


def connected(members: Mapping[Cell, Cond], moves: Moves = "orthogonal") -> Connected:
    return Connected(tuple(members), tuple(members.values()), moves)


def flood(
    members: Mapping[Cell, Cond], sources: Mapping[Cell, Cond], moves: Moves = "orthogonal"
) -> Flood:
    starts = tuple(sources.get(cell, False) for cell in members)
    return Flood(tuple(members), tuple(members.values()), starts, moves)


class Custom(Truth, frozen=True):
    """A truth that brings its own judgement and its own clauses, as a goblin's walk does."""

    is_negatable: ClassVar[bool] = True

    def judge(self, board: Board) -> bool | None:
        raise NotImplementedError

    def encode(self, problem: Problem, holds: bool) -> None:
        """State that it holds, or that it does not."""
        raise NotImplementedError


def is_rigid(term: Expr) -> bool:
    """Whether the term gives a layer its shape, so that it cannot be negated."""
    is_custom = isinstance(term, Custom) and not term.is_negatable
    return is_custom or isinstance(term, Walkable | Along | Divided | Unrepeated)
