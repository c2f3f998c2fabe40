"""Look-and-say cages."""

from collections.abc import Iterator

from fpuzzles_bridge.draw.looks import add_look
from fpuzzles_bridge.draw.looks.painters import cage
from fpuzzles_bridge.logic.parts import Part, is_number
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import total
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.example import Example, at
from fpuzzles_bridge.model.geometry import Grid
from fpuzzles_bridge.model.scene import Drawing
from fpuzzles_bridge.rules.binding.registry import Rule, binds_each, require
from fpuzzles_bridge.rules.shapes.figure import Figure
from fpuzzles_bridge.rules.text.parsing.vocabulary import add_wordings


class LookAndSayCage(Constraint, frozen=True, tag="look-and-say-cage"):
    """For each (count, digit) of `counts`, the cage holds that digit exactly so many times."""

    counts: tuple[tuple[int, int], ...] = ()

    def parts(self, scope: Scope) -> Iterator[Part]:
        for count, digit in self.counts:
            found = total(scope.holds(cell, digit) for cell in self.cells)
            say = f"the cage at {min(self.cells)} has {{x}} of the digit {digit}, not {count}"
            yield is_number("cage-count", found, count, self.cells, say)


def _paint_look_and_say(say: LookAndSayCage, grid: Grid, colour: str) -> Iterator[Drawing]:
    yield cage(say.cells, "".join(f"{count}{digit}" for count, digit in say.counts), colour, False)


add_look(
    LookAndSayCage,
    "look-and-say cage",
    "a blue cage with counts and digits in the corner",
    _paint_look_and_say,
    form="cage",
    colour=("blue", "#2060D0"),
)


add_wordings(
    __name__,
    r"""
name look-and-say
    called look and show
    means look-and-say-cage on cage
phrase said-aloud
    clue of <mark> be read as pair of count and digit [,] and cage have that digit exactly that often
rule look-and-say-cage
    needs said-aloud
    on cage
say look-and-say-cage: The clue of {marks} is read as pairs of a count and a digit, and the cage holds that digit exactly that often.
""",  # noqa: E501
)


@binds_each(LookAndSayCage, "cage")
def _bind_look_and_say(figure: Figure, rule: Rule) -> Iterator[Constraint]:
    text = figure.text.replace(" ", "")
    require(text.isdecimal() and len(text) % 2 == 0, "its text is not pairs of a count and a digit")
    counts = tuple(zip(map(int, text[::2]), map(int, text[1::2]), strict=True))
    yield LookAndSayCage(figure.cells, counts)


def examples() -> list[Example]:
    return [
        Example(
            LookAndSayCage(at("r1c2 r1c3 r2c3"), counts=((2, 3), (0, 1))),
            "323",
            {"cage-count": "313"},
        )
    ]
