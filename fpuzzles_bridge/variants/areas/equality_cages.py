"""Equality cages."""

from collections.abc import Iterator

from fpuzzles_bridge.draw.looks import add_look
from fpuzzles_bridge.draw.looks.painters import cage
from fpuzzles_bridge.logic.parts import Part, no_repeats
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import Cond, all_of, among, equal, total
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.example import Example, at
from fpuzzles_bridge.model.geometry import Grid
from fpuzzles_bridge.model.scene import Drawing
from fpuzzles_bridge.rules.binding.binders.cage_rules import repeats_in
from fpuzzles_bridge.rules.binding.registry import Rule, binds_each, is_blank, require
from fpuzzles_bridge.rules.shapes.figure import Figure
from fpuzzles_bridge.rules.text.parsing.vocabulary import add_wordings
from fpuzzles_bridge.rules.traits import SHOWN_BY_SHADING, add_traits


class EqualityCage(Constraint, frozen=True, tag="equality-cage"):
    """No digit repeats. Half of the digits are odd, half are low, and half are high.

    The middle one of an odd number of digits is neither low nor high, so it is in no such cage.
    """

    def parts(self, scope: Scope) -> Iterator[Part]:
        cells, what, digits = self.cells, f"the cage at {min(self.cells)}", scope.grid.digits

        def half_are(values: list[int]) -> Cond:
            found = total(among(value, values) for value in scope.values_in(cells))
            return len(cells) % 2 == 0 and equal(found, len(cells) // 2)

        low = [value for value in scope.values if value < digits[len(digits) // 2]]
        high = [value for value in scope.values if value > digits[(len(digits) - 1) // 2]]
        sided = (among(value, low + high) for value in scope.values_in(cells))
        yield no_repeats("cage-repeat", scope.digit, cells, f"in {what}")
        odd = half_are([value for value in scope.values if value % 2])
        yield Part(odd, "equality-parity", cells, f"{what} is not half odd and half even")
        halves = all_of((half_are(low), half_are(high), *sided))
        yield Part(halves, "equality-halves", cells, f"{what} is not half low and half high")


def _paint_equality(rule: EqualityCage, grid: Grid, colour: str) -> Iterator[Drawing]:
    yield cage(rule.cells, None, colour, True)


add_look(
    EqualityCage,
    "equality cage",
    "a pink cage with no total",
    _paint_equality,
    form="cage",
    colour=("pink", "#F58BB5"),
)


add_wordings(
    __name__,
    r"""
name equality-cage
    called equality cage
    means equality-cage on cage
part as-many-odd
    equal/same digit/amount of (odd [digit] and even | even [digit] and odd) digit
part as-many-low
    equal/same digit/amount of (low [\( <digits:low_half> \)] [digit] and high [\( <digits:high_half> \)] | high [\( <digits:high_half> \)] [digit] and low [\( <digits:low_half> \)]) digit [,] [and/with] no middle digit
    equal/same digit/amount of (low \( <digits:low_half> \) [digit] and high \( <digits:high_half> \) | high \( <digits:high_half> \) [digit] and low \( <digits:low_half> \)) digit [,] [and/with] no <number:barred_middle>
phrase evenly-split
    have <as-many-odd> [,] and <as-many-low>
rule equality-cage low_half high_half barred_middle
    needs evenly-split
    allows unrepeated
    also distinct if:unrepeated
    on cage
say equality-cage: Digits in {marks} do not repeat, and include an equal number of odd and even digits, and an equal number of low and high digits, with no middle digit.
""",  # noqa: E501
)


@binds_each(
    EqualityCage,
    "cage",
    values=["low_half", "high_half", "barred_middle", "repeats"],
    suits=is_blank,
)
def _bind_equality(figure: Figure, rule: Rule) -> Iterator[Constraint]:
    digits, half = rule.grid.digits, len(rule.grid.digits) // 2
    usual = {"low_half": digits[:half], "high_half": digits[-half:]}
    is_usual = all(tuple(rule.values.get(name, some)) == some for name, some in usual.items())
    has_middle = "barred_middle" not in rule.values or digits[half:-half] == (
        rule.values["barred_middle"],
    )
    require(is_usual and has_middle, "low and high are not the halves of the digits")
    require(len(figure.cells) % 2 == 0, "it has an odd number of cells")
    require(not repeats_in(figure, rule), "digits may repeat in it")
    yield EqualityCage(figure.cells)


add_traits(EqualityCage, SHOWN_BY_SHADING)


def examples() -> list[Example]:
    return [
        Example(
            EqualityCage(at("r1c2 r1c3")), "14", {"equality-parity": "13", "equality-halves": "12"}
        ),
        Example(EqualityCage(at("r1c2 r1c3 r2c3 r2c4")), "1423", {"cage-repeat": "1414"}),
    ]
