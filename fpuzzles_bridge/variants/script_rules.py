"""A rule that a script states as a term, and for which there is no kind.

Most puzzles have none, so what saves and blames a term is imported only when it is needed.
"""

from collections.abc import Iterator
from typing import TYPE_CHECKING, ClassVar

from fpuzzles_bridge.draw.looks.table import add_look
from fpuzzles_bridge.logic.evaluation.evaluator import Board
from fpuzzles_bridge.logic.layers import Along
from fpuzzles_bridge.logic.parts import Faults, Part
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import Cond, conjuncts
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.filling import LayerPlan
from fpuzzles_bridge.model.geometry import Cell, Cells, names

if TYPE_CHECKING:
    from fpuzzles_bridge.logic.storage.saving import Saved

_MOST_NAMED = 12


class ScriptRule(Constraint, frozen=True, tag="script-rule"):
    """The `term` holds. `says` is the rule in words, and `line` where a script states it.

    The term speaks of the cells, of the constraints in `clues` and of the `layers`, by their places
    in those lists.
    """

    term: str = ""
    clues: tuple[Constraint, ...] = ()
    says: str = ""
    line: int = 0
    layers: tuple[LayerPlan, ...] = ()

    fewest_cells: ClassVar[int] = 0

    def __post_init__(self) -> None:
        from fpuzzles_bridge.logic.storage.saving import steps_of

        super().__post_init__()
        self.require(ScriptRule not in map(type, self.clues), "cannot hold another")
        steps_of(self.saved)

    @classmethod
    def of(cls, truth: Cond, says: str = "", line: int = 0) -> "ScriptRule":
        from fpuzzles_bridge.logic.storage.saving import save

        saved = save(truth)
        return cls(saved.cells, saved.text, saved.constraints, says, line, saved.plans)

    @property
    def saved(self) -> "Saved":
        from fpuzzles_bridge.logic.storage.saving import Saved

        return Saved(self.term, self.cells, self.clues, self.layers)

    @property
    def involved(self) -> Cells:
        """A line that is laid along a route does not lie on its own cells."""
        from fpuzzles_bridge.logic.storage.saving import listed_in, steps_of

        steps = steps_of(saved := self.saved) if self.clues else ()
        clues = (listed_in(step, saved)[0] for step in steps if step.name == "holds")
        inner = (cell for clue in clues for cell in clue.involved)
        return tuple(dict.fromkeys((*self.cells, *inner)))

    @property
    def plans(self) -> tuple[LayerPlan, ...]:
        return (*self.layers, *(plan for clue in self.clues for plan in clue.plans))

    @property
    def declares(self) -> bool:
        return "worth" in self.term

    def declare(self, scope: Scope) -> None:
        from fpuzzles_bridge.logic.storage.restoring import values_in

        for cell, value in values_in(self.saved, scope):
            self.require(cell not in scope.changed, f"gives {cell} a second value")
            scope.change(cell, value)

    def parts(self, scope: Scope) -> Iterator[Part]:
        from fpuzzles_bridge.logic.storage.restoring import restore

        truth = restore(self.saved, scope)

        def faults(board: Board) -> Faults:
            for each in conjuncts(truth):
                if board.truth(each) is False:
                    yield from self._faults(each, board)

        yield Part(truth, "script-rule-broken", self.involved, faults)

    def _faults(self, truth: Cond, board: Board) -> Faults:
        from fpuzzles_bridge.logic.checking import broken_parts
        from fpuzzles_bridge.logic.evaluation.blame import deciding_cells

        rule = f'"{self.says}"' if self.says else "a rule"
        rule += f" (line {self.line} of the script)" if self.line else ""
        if isinstance(truth, Along):
            for found in (
                v for line in board.survey.laid(truth) for v in broken_parts(line, board)
            ):
                yield found.cells, f"along the layer {truth.route.name}, {found.message}"
            return
        cells = deciding_cells(truth, board)
        if given := [
            name for name in dict.fromkeys(self.layer_names) if name in board.filling.layers
        ]:
            where = f" at {names(cells[:_MOST_NAMED])}" * bool(cells)
            more = f" and {len(cells) - _MOST_NAMED} more cells" * (len(cells) > _MOST_NAMED)
            yield (
                cells,
                f"with the layer {' and '.join(given)}, the grid breaks {rule}{where}{more}",
            )
        else:
            yield cells, self._complaint(rule, board.placed(cells))

    def _complaint(self, rule: str, placed: list[tuple[Cell, int]]) -> str:
        if not placed:
            return f"no digits can keep {rule}"
        held = ", ".join(f"{digit} at {cell}" for cell, digit in placed[:_MOST_NAMED])
        more = f" and {len(placed) - _MOST_NAMED} more" * (len(placed) > _MOST_NAMED)
        return f"{held}{more} {'break' if placed[1:] else 'breaks'} {rule}"


add_look(ScriptRule, "rule of a script")
