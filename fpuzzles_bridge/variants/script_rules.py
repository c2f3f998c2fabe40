"""A rule that a script states as a term, and for which there is no kind.

Most puzzles have none, so what saves and blames a term is imported only when it is needed.
"""

from collections.abc import Iterator
from typing import TYPE_CHECKING, ClassVar

from fpuzzles_bridge.draw.looks.table import add_look
from fpuzzles_bridge.logic.evaluator import Board
from fpuzzles_bridge.logic.parts import Faults, Part
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import And, Cond
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.geometry import Cell, Cells

if TYPE_CHECKING:
    from fpuzzles_bridge.logic.saving import Saved

_MOST_NAMED = 12


class ScriptRule(Constraint, frozen=True, tag="script-rule"):
    """The `term` holds. `says` is the rule in words, and `line` where a script states it.

    The term speaks of the cells, and of the constraints in `clues`, by their places in those lists.
    """

    term: str = ""
    clues: tuple[Constraint, ...] = ()
    says: str = ""
    line: int = 0

    fewest_cells: ClassVar[int] = 0

    def __post_init__(self) -> None:
        from fpuzzles_bridge.logic.saving import steps_of

        super().__post_init__()
        self.require(ScriptRule not in map(type, self.clues), "cannot hold another")
        steps_of(self.saved)

    @classmethod
    def of(cls, truth: Cond, says: str = "", line: int = 0) -> "ScriptRule":
        from fpuzzles_bridge.logic.saving import save

        saved = save(truth)
        return cls(saved.cells, saved.text, saved.constraints, says, line)

    @property
    def saved(self) -> "Saved":
        from fpuzzles_bridge.logic.saving import Saved

        return Saved(self.term, self.cells, self.clues)

    @property
    def involved(self) -> Cells:
        inner = (cell for clue in self.clues for cell in clue.involved)
        return tuple(dict.fromkeys((*self.cells, *inner)))

    @property
    def layer_names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(name for clue in self.clues for name in clue.layer_names))

    def parts(self, scope: Scope) -> Iterator[Part]:
        from fpuzzles_bridge.logic.blame import deciding_cells
        from fpuzzles_bridge.logic.saving import restore

        truth = restore(self.saved, scope)

        def faults(board: Board) -> Faults:
            for each in truth.truths if isinstance(truth, And) else (truth,):
                if board.truth(each) is False:
                    cells = deciding_cells(each, board)
                    yield cells, self._complaint(board.placed(cells))

        yield Part(truth, "script-rule-broken", self.involved, faults)

    def _complaint(self, placed: list[tuple[Cell, int]]) -> str:
        rule = f'"{self.says}"' if self.says else "a rule"
        rule += f" (line {self.line} of the script)" if self.line else ""
        if not placed:
            return f"no digits can keep {rule}"
        held = ", ".join(f"{digit} at {cell}" for cell, digit in placed[:_MOST_NAMED])
        more = f" and {len(placed) - _MOST_NAMED} more" * (len(placed) > _MOST_NAMED)
        return f"{held}{more} {'break' if placed[1:] else 'breaks'} {rule}"


add_look(ScriptRule, "rule of a script")
