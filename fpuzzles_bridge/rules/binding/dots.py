"""Binding the rules on edges and corners."""

from collections.abc import Iterator

from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.geometry import DOWN
from fpuzzles_bridge.rules.binding.cells import digits_in
from fpuzzles_bridge.rules.binding.ledger import Doubt
from fpuzzles_bridge.rules.binding.registry import Rule, binds_each, number_of, require
from fpuzzles_bridge.rules.shapes.figure import Figure
from fpuzzles_bridge.rules.shapes.labels import inequality
from fpuzzles_bridge.variants.dots import Difference, PairSum, Ratio
from fpuzzles_bridge.variants.inequalities import GreaterThan
from fpuzzles_bridge.variants.quadruples import Quadruple

LETTERS = {"V": 5, "X": 10, "XV": 15}
USUAL = {"difference": 1, "ratio": 2}


def _value(figure: Figure, rule: Rule) -> int:
    """What a dot or letter stands for: its own number, or else the text's."""
    stated: int | None = rule.values.get("value")
    if figure.number is not None and not any(mark.text for mark in rule.marks):
        is_read = rule.named or rule.values.get("numbered") or stated in (None, figure.number)
        require(is_read, "no sentence says what its number means")
        return number_of(figure)
    if figure.text and not any(mark.text for mark in rule.marks):
        letter = LETTERS.get(figure.text.upper()) if rule.name == "pair-sum" else None
        require(letter and stated in (None, letter), "no sentence says what its text means")
        return letter or 0
    value = stated if stated is not None else LETTERS.get(figure.text.upper())
    if value is None and rule.name in USUAL:
        value = USUAL[rule.name]
        if not rule.named:
            rule.ledger.assume(f"a dot with no number stands for a {rule.name} of {value}")
    if value is None:
        raise Doubt("the text gives no value for it")
    return value


def _add_dot(kind: type[Difference | Ratio | PairSum], *forms: str) -> None:
    pairing = "kropki" if forms[0] == "dot" else "xv"

    @binds_each(kind, *forms, values=["numbered"], pairing=pairing)
    def bind(figure: Figure, rule: Rule) -> Iterator[Constraint]:
        yield kind(figure.cells, _value(figure, rule))


_add_dot(Difference, "dot", "letter")
_add_dot(Ratio, "dot", "letter")
_add_dot(PairSum, "letter", "dot")


@binds_each(GreaterThan, "inequality", values=["points"])
def _greater_than(figure: Figure, rule: Rule) -> Iterator[Constraint]:
    is_reversed = rule.values.get("points") == "larger"
    yield GreaterThan(figure.cells[::-1] if is_reversed else figure.cells)


def v_as_sign(figure: Figure) -> Figure:
    """Where the rules have inequalities and no V, a V between two rows points downward."""
    is_v = figure.form == "letter" and figure.text in ("v", "V") and not figure.native
    return inequality(figure, DOWN) if is_v else figure


@binds_each(Quadruple, "corner")
def _quadruple(figure: Figure, rule: Rule) -> Iterator[Constraint]:
    digits = rule.values.get("values") if not figure.text else None
    digits = digits or digits_in(figure, rule)
    require(len(digits) <= len(figure.cells), "it lists more digits than it has cells")
    yield Quadruple(figure.cells, tuple(digits))
