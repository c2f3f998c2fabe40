"""What every kind of constraint has in common."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, ClassVar

from msgspec import Struct, structs

from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.geometry import Cell, Cells

if TYPE_CHECKING:
    from fpuzzles_bridge.logic.layers import Route
    from fpuzzles_bridge.logic.parts import Part
    from fpuzzles_bridge.logic.scope import Scope
    from fpuzzles_bridge.logic.terms import Cond
    from fpuzzles_bridge.model.filling import LayerPlan


class Constraint(Struct, frozen=True, tag_field="kind", omit_defaults=True):
    """One rule on some cells. A kind is a subclass with a tag; its docstring is its meaning.

    Its meaning depends on the scope alone: the grid, and what the puzzle's constraints declare
    of values and regions. A rule on the whole grid has no cells.
    """

    cells: Cells = ()

    fewest_cells: ClassVar[int] = 1
    most_cells: ClassVar[int | None] = None
    sum_field: ClassVar[str] = ""
    """The field to which the cells' values sum, where the rule says no more but for repeats."""
    is_directed: ClassVar[bool] = False
    """Of a line: whether it matters from which end it is read."""

    def __post_init__(self) -> None:
        count, most = len(self.cells), self.most_cells
        if count < self.fewest_cells or (most is not None and count > most):
            self.require(count >= self.fewest_cells, f"needs at least {self.fewest_cells} cells")
            self.require(False, f"takes at most {most} cells")

    def require(self, holds: bool, complaint: str) -> None:
        """Refuse to exist unless `holds`, so that no later layer meets a malformed clue."""
        if not holds:
            place = f" at {self.cells[0]}" if self.cells else ""
            raise InputError("bad-constraint", f"the {self.kind}{place} {complaint}")

    def parts(self, scope: "Scope") -> "Iterable[Part]":
        """What the rule says. The check, the solver and the formats all take it from here."""
        raise NotImplementedError

    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)

    @property
    def involved(self) -> Cells:
        """Every cell of the grid that the constraint names, as a user would list them."""
        return self.cells

    @property
    def plans(self) -> "tuple[LayerPlan, ...]":
        """The layers, such as a path, that a solver must find besides the digits."""
        return ()

    @property
    def layer_names(self) -> tuple[str, ...]:
        return tuple(plan.name for plan in self.plans)

    @property
    def declares(self) -> bool:
        """Whether it changes what other rules mean, through `declare`."""
        return False

    def declare(self, scope: "Scope") -> None:
        """Give cells other values, or the grid other regions, before any rule says its parts."""

    @property
    def reach(self) -> int:
        """Of a line: it keeps the rule exactly when each run of up to so many cells does; or 0."""
        return 0

    def along(self, scope: "Scope", route: "Route") -> "Iterable[Cond] | None":
        """Of a line with no `reach`: truths that hold a route to its rule, if there are such.

        Only the solver takes them. They may use unknowns of their own, which are helper layers.
        """
        return None

    @property
    def derived_layer_names(self) -> tuple[str, ...]:
        """The layers, such as a goblin's walk, that follow from the digits."""
        return ()

    def named_cells(self) -> Iterator[Cell]:
        """Each cell in any field, but for the place of an outside clue."""
        return _cells_in(tuple(v for k, v in structs.asdict(self).items() if k != "clue"))


def _cells_in(value: object) -> Iterator[Cell]:
    if isinstance(value, Cell):
        yield value
    elif isinstance(value, tuple):
        for item in value:
            yield from _cells_in(item)
    elif isinstance(value, Constraint):
        yield from value.named_cells()
