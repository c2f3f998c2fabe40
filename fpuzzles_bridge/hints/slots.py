"""The unknowns that a solver fills in: each digit, and each place of each layer.

They go by number, the digits first. What is left for a slot is a mask, with a bit for each of its
values. A slot that is a truth has the values 0 and 1.
"""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from fpuzzles_bridge.logic.layers import Numbering, Route, Shading
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import Flag, Var, among
from fpuzzles_bridge.model.filling import LayerPlan, is_helper
from fpuzzles_bridge.model.geometry import STEPS, Cell, Cells
from fpuzzles_bridge.solver.compiler import Compiler
from fpuzzles_bridge.solver.literals import Lit, Mask, ranks

NO, YES = 1, 2
"""The masks of a truth that is decided."""

Masks = Sequence[Mask]
"""What is left for each slot."""

Options = dict[int, Mask]
"""Some values of some slots, as a rule those that are ruled out."""


class Slot(NamedTuple):
    """A `link` joins two cells: by a step of a path, or in one region."""

    term: Var
    cells: Cells
    form: Literal["digit", "cell", "link", "number"] = "digit"
    plan: LayerPlan | None = None

    @property
    def layer(self) -> str:
        return self.plan.name if self.plan else ""

    @property
    def full(self) -> Mask:
        return (1 << len(self.term.field.values)) - 1

    def values(self, mask: Mask) -> list[int]:
        return [self.term.field.values[rank] for rank in ranks(mask)]

    def mask(self, values: Sequence[int]) -> Mask:
        return sum(1 << n for n, value in enumerate(self.term.field.values) if value in values)

    def literals(self, compiler: Compiler) -> list[Lit]:
        """The literal of each value."""
        values = self.term.field.values
        if self.form == "digit":
            return [compiler.problem.holds(self.cells[0], digit) for digit in values]
        if isinstance(self.term, Flag):
            lit = compiler.literal(self.term)
            return [-lit, lit]
        return [compiler.literal(among(self.term, (value,))) for value in values]


def slots_of(scope: Scope) -> list[Slot]:
    slots = [Slot(scope.digit(cell), (cell,)) for cell in scope.grid.cells]
    for plan in scope.plans.values():
        slots += () if is_helper(plan.name) else _of_layer(plan, scope)
    return slots


def _of_layer(plan: LayerPlan, scope: Scope) -> Iterator[Slot]:
    grid = scope.grid
    if plan.form == "numbers":
        places: Sequence[Cell | int] = range(plan.count) or grid.cells
        for place in places:
            cells = (place,) if isinstance(place, Cell) else ()
            yield Slot(Numbering.of(plan)(place), cells, "number", plan)
    elif plan.form == "regions":
        for two in grid.pairs():
            if isinstance(mates := scope.together(*two), Flag):
                yield Slot(mates, two, "link", plan)
    else:
        yield from (Slot(Shading(plan.name)(cell), (cell,), "cell", plan) for cell in grid.cells)
        for two in grid.pairs(STEPS[plan.moves]) if plan.form != "shade" else ():
            yield Slot(Route.of(plan).joins(*two), two, "link", plan)


def is_single(mask: Mask) -> bool:
    """Whether at most one value is left."""
    return not mask & (mask - 1)


def bits(mask: Mask) -> list[Mask]:
    return [1 << rank for rank in ranks(mask)]


def merge(options: Options, more: Options) -> None:
    for slot, mask in more.items():
        if mask:
            options[slot] = options.get(slot, 0) | mask


def still_open(options: Options, masks: Masks) -> Options:
    """Those of the options that the masks still have."""
    return {slot: left for slot, mask in options.items() if (left := mask & masks[slot])}
