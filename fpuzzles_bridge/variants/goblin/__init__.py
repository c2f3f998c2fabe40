"""Goblins, which walk through the grid as its digits tell them."""

from collections.abc import Iterator
from typing import Literal

from fpuzzles_bridge.logic.parts import Part
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.model.bases import OutsideClue
from fpuzzles_bridge.model.geometry import DOWN, LEFT, ORTHOGONAL, RIGHT, UP, Vector

_SIDES = {RIGHT: "left", LEFT: "right", DOWN: "top", UP: "bottom"}


class Goblin(OutsideClue, frozen=True, tag="goblin"):
    """The clue counts the squares that a goblin walks, the first included.

    It starts beside its clue, heading into the grid. The digit where a leg starts is the number
    of further squares in that leg, and between legs the goblin makes a quarter turn. It turns
    to the side that it `prefers`, unless the whole leg fits only on the other. A leg fits when
    it stays in the grid and meets no square that this goblin has visited.

    A leg that is cut short ends the walk, unless `turns_when_cut_short`; a leg of no steps
    always does. Where neither side fits, the goblin takes the one it prefers, unless it
    `dodges` and only the other has room for a step. A whole leg that ends facing the grid's
    edge is followed by a turn, unless it `stops_at_edge`.
    """

    prefers: Literal["right", "left"] = "right"
    turns_when_cut_short: bool = False
    dodges: bool = False
    stops_at_edge: bool = False

    def __post_init__(self) -> None:
        super().__post_init__()
        self.require(self.heading in ORTHOGONAL, "must start beside its clue")

    @property
    def heading(self) -> Vector:
        return self.clue.to(self.cells[0])

    @property
    def layer_name(self) -> str:
        """The name of its walk: the side of its clue, then the clue's row or column."""
        line = self.clue.column if self.heading.down else self.clue.row
        return f"goblin-{_SIDES[self.heading]}-{line}"

    @property
    def derived_layer_names(self) -> tuple[str, ...]:
        return (self.layer_name,)

    def parts(self, scope: Scope) -> Iterator[Part]:
        from fpuzzles_bridge.variants.goblin.walking import GoblinWalk

        walk = GoblinWalk(self)
        yield Part(walk, "goblin-count", self.cells, walk.violations)
