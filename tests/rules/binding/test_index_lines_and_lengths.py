"""Index lines, and a renban of a stated length, against their drawings."""

from fpuzzles_bridge.model.scene import Shape
from fpuzzles_bridge.variants.lines.renbans import Renban
from fpuzzles_bridge.variants.marks.indexing import IndexLine
from tests.examples import at
from tests.rules.binding.scenes import BLUE, doubts_of, line, middle, rules_of

INDEX = "From the diamond, the digit in the Nth cell of a blue line is the position of N."
THREE = "r1c1 r1c2 r1c3"


def diamond(name):
    return Shape(middle(name), 0.55, 0.55, fill=BLUE, angle=45)


def test_an_index_line_starts_at_its_diamond_however_it_is_drawn():
    assert list(rules_of(INDEX, line(THREE, BLUE), diamond("r1c1"))) == [IndexLine(at(THREE))]
    assert list(rules_of(INDEX, line(THREE, BLUE), diamond("r1c3"))) == [IndexLine(at(THREE)[::-1])]


def test_an_index_line_needs_one_diamond():
    for diamonds in ([], [diamond("r1c2")], [diamond("r1c1"), diamond("r1c3")]):
        assert "a diamond at one end only" in str(doubts_of(INDEX, line(THREE, BLUE), diamonds))


def test_a_renban_has_the_length_that_the_text_gives():
    rule = "A purple line holds {} consecutive digits in any order."
    assert list(rules_of(rule.format(3), line(THREE))) == [Renban(at(THREE))]
    assert "does not bear it out" in str(doubts_of(rule.format(4), line(THREE)))
