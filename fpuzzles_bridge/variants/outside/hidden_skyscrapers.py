"""Hidden skyscrapers."""

from collections.abc import Iterator

from fpuzzles_bridge.draw.looks import add_look
from fpuzzles_bridge.draw.looks.painters import number
from fpuzzles_bridge.logic.evaluation.evaluator import Board
from fpuzzles_bridge.logic.parts import Faults, Part
from fpuzzles_bridge.logic.patterns import Accepts, Machine
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.model.bases import OutsideClue
from fpuzzles_bridge.model.example import FOUR, Example
from fpuzzles_bridge.model.geometry import Cell
from fpuzzles_bridge.rules.binding.binders.outside_rules import bind_clue
from fpuzzles_bridge.rules.text.parsing.vocabulary import add_wordings

_State = tuple[bool, int | None]


class HiddenSkyscraper(OutsideClue, frozen=True, tag="hidden-skyscraper"):
    """The clue is the first digit that is not greater than every digit before it."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        cells, heights = self.cells, scope.values_in(self.cells)

        def faults(board: Board) -> Faults:
            side, tallest = scope.grid.side(self.clue), None
            for place, height in enumerate(map(board.known, heights), 1):
                if height is not None and tallest is not None and height <= tallest:
                    first = f"the first skyscraper hidden from {side}"
                    yield cells[:place], f"{first} is {height}, not {self.value}"
                    return
                tallest = height
            yield cells, f"no skyscraper is hidden from {side}"

        yield Part(Accepts(_Rise(self.value), heights), "hidden-skyscraper-wrong", cells, faults)


class _Rise(Machine, frozen=True):
    """A state is whether the hidden one has come, and until then the tallest so far."""

    hidden: int

    def starts(self) -> list[_State]:
        return [(False, None)]

    def step(self, state: _State, number: int) -> _State | None:
        has_come, tallest = state
        if has_come:
            return state
        if tallest is None or number > tallest:
            return False, number
        return (True, None) if number == self.hidden else None

    def accepts(self, state: _State) -> bool:
        return state[0]


add_look(
    HiddenSkyscraper,
    "hidden skyscraper",
    "a brown number outside",
    number,
    form="clue",
    colour=("brown", "#8B5A2B"),
)


add_wordings(
    __name__,
    r"""
name hidden-skyscraper
    called hidden skyscraper
    means hidden-skyscraper on outside clue
phrase first-hidden
    [height of] first (hidden <buildings> | <buildings> [that] (be hidden | not be see | be not visible))
    first digit that be hidden behind greater digit/1
rule hidden-skyscraper
    needs first-hidden
    allows view heights
    on outside clue, outside circle, outside square
say hidden-skyscraper: {marks} gives the first digit that is hidden behind a greater digit in that row or column.
""",  # noqa: E501
)


bind_clue(HiddenSkyscraper)


def examples() -> list[Example]:
    clue = HiddenSkyscraper(FOUR.column(3), Cell(0, 3), 3)
    return [Example(clue, "2431", {"hidden-skyscraper-wrong": "241."})]
