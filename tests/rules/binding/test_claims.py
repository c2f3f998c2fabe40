"""Which marks a sentence gets, and what the text does to native constraints."""

import pytest

from fpuzzles_bridge.model.puzzle import Clue
from fpuzzles_bridge.variants.areas.killer_cages import KillerCage
from fpuzzles_bridge.variants.areas.product_cages import ProductCage
from fpuzzles_bridge.variants.lines.arrows import Arrow
from fpuzzles_bridge.variants.lines.palindromes import Palindrome
from fpuzzles_bridge.variants.lines.renbans import Renban
from fpuzzles_bridge.variants.lines.thermometers import SlowThermometer, Thermometer
from fpuzzles_bridge.variants.lines.whispers import Whisper
from fpuzzles_bridge.variants.marks.dots import Difference, Ratio
from fpuzzles_bridge.variants.marks.unmarked_edges import NoRatio
from fpuzzles_bridge.variants.wholegrid.chess import AntiKnight
from fpuzzles_bridge.variants.wholegrid.diagonals import Diagonal
from tests.examples import at
from tests.rules.binding.scenes import (
    ARROW,
    BLACK_DOT,
    BLUE,
    GREEN,
    GREY,
    KILLER,
    NINE,
    ORANGE,
    PURPLE,
    RENBAN,
    SUDOKU,
    THERMO,
    WHISPER,
    arrow,
    doubts_of,
    line,
    read,
    ring,
    rules_of,
    shade,
    thermo,
)

TOP, LOW = "r1c1 r1c2 r1c3", "r5c1 r5c2 r5c3"
EDGE = at("r1c1 r1c2")
KNIGHT = "Cells a knight's move apart cannot contain the same digit. "


def kinds(found):
    return {each.kind: " ".join(map(str, each.cells)) for each in found}


def test_the_text_wins_over_the_usual_colours():
    rules = "Green lines are renban lines. Adjacent digits on a purple line differ by at least 4."
    found = rules_of(rules, line(TOP, GREEN), line(LOW, PURPLE))
    assert found == {Renban(at(TOP)), Whisper(at(LOW), difference=4)}


@pytest.mark.parametrize("word", ["purple", "pink", "magenta", "violet"])
def test_colour_names_are_loose(word):
    found = rules_of(f"Each {word} line is a renban. " + WHISPER, line(TOP), line(LOW, GREEN))
    assert kinds(found) == {"renban": TOP, "whisper": LOW}


@pytest.mark.parametrize(
    ("first", "second", "colours"),
    [
        ("pink", "purple", (PURPLE, "#cdb1ec")),
        ("peach", "orange", ("#fcaf", ORANGE)),
        ("teal", "blue", ("#33bbaa", BLUE)),
        ("light blue", "dark blue", ("#a0d0ff", "#1030a0")),
        ("thick grey", "thin grey", (GREY, GREY)),
    ],
)
def test_close_colours_each_go_to_their_best_word(first, second, colours):
    rules = f"Each {first} line is a renban. Each {second} line is a palindrome."
    found = rules_of(rules, line(TOP, colours[0], 16), line(LOW, colours[1], 5))
    assert kinds(found) == {"renban": TOP, "palindrome": LOW}


def test_a_colour_that_is_not_there_leaves_sentence_and_drawing_unread():
    doubts = doubts_of(WHISPER, line(TOP))
    assert "no green line" in doubts
    assert "1 purple line: no rule explains it" in doubts


def test_named_rules_bind_by_look_and_then_by_elimination():
    rules = "Normal renban rules apply. Normal palindrome rules apply."
    puzzle = read(rules, line(TOP), line(LOW, ORANGE))
    assert kinds(puzzle.constraints) == {"renban": TOP, "palindrome": LOW}
    assert "each orange line has the palindrome rule" in puzzle.reading.assumptions


def test_named_rules_with_unusual_colours_are_ambiguous():
    rules = "Normal renban rules apply. Normal palindrome rules apply."
    assert "which marks" in doubts_of(rules, line(TOP, BLUE), line(LOW, ORANGE))


def test_a_named_rule_leaves_a_line_of_another_colour_unread():
    doubts = doubts_of("Normal renban rules apply.", line(TOP), line(LOW, ORANGE))
    assert doubts == "1 orange line: no rule explains it"


def test_a_rule_on_every_line_takes_every_colour():
    rules = "Adjacent digits on a line differ by at least 5."
    assert len(rules_of(rules, line(TOP), line(LOW, GREEN))) == 2


def test_every_line_beside_a_coloured_rule_is_ambiguous():
    rules = RENBAN + "Adjacent digits on a line differ by at least 5."
    assert "every line" in doubts_of(rules, line(TOP), line(LOW, GREEN))


def test_one_line_may_have_two_rules():
    found = rules_of(RENBAN + "Purple lines are palindromes.", line(TOP))
    assert kinds(found) == {"renban": TOP, "palindrome": TOP}


def test_a_rule_with_no_marks_is_idle_only_beside_one_that_has_some():
    assert "no thermometer" in doubts_of(THERMO)
    puzzle = read(THERMO + RENBAN, line(TOP))
    assert puzzle.complete
    assert "the grid shows no thermometer, so s1 adds nothing" in puzzle.reading.assumptions


def test_no_repeats_on_a_whisper_is_a_rule_of_its_own():
    found = rules_of(
        WHISPER + "Digits do not repeat on a green line.", line("r3c3 r4c4 r4c5", GREEN)
    )
    assert set(kinds(found)) == {"whisper", "extra-region"}


def test_repeats_on_a_renban_contradict_it():
    assert not read(RENBAN + "Digits may repeat on a purple line.", line(TOP)).complete


def test_each_clue_carries_its_sentences_and_drawings():
    puzzle = read(SUDOKU + ARROW + RENBAN, line(LOW), ring("r1c1"), arrow(TOP))
    evidence = {c.constraint.kind: (c.sentences, set(c.drawings)) for c in puzzle.clues}
    assert evidence == {"arrow": (("s2",), {"d2", "d3"}), "renban": (("s3",), {"d1"})}


def test_a_sentence_confirms_a_native_constraint():
    [clue] = read(THERMO, natives=[Thermometer(at(TOP))]).clues
    assert (clue.key, clue.sentences, clue.overruled) == ("thermometer", ("s1",), False)


def test_a_native_constraint_that_the_text_leaves_out_holds_as_an_assumption():
    puzzle = read(SUDOKU, natives=[Thermometer(at(TOP))])
    assert puzzle.complete
    assert puzzle.reading.assumptions[-1].endswith("usual meaning: thermometer")


@pytest.mark.parametrize(
    ("rules", "native", "meant"),
    [
        ("Grey lines are renban lines.", Palindrome(at(TOP)), Renban(at(TOP))),
        (
            "Digits on a thermometer increase or stay the same from the bulb.",
            Thermometer(at(TOP)),
            SlowThermometer(at(TOP)),
        ),
        (
            "Adjacent digits on a green line differ by at least 4.",
            Whisper(at(TOP)),
            Whisper(at(TOP), difference=4),
        ),
        (
            "Digits in a cage multiply to the number in its corner.",
            KillerCage(EDGE, 12),
            ProductCage(EDGE, 12),
        ),
        (
            KILLER + "Digits may repeat in a cage.",
            KillerCage(EDGE, 12),
            KillerCage(EDGE, 12, repeats=True),
        ),
        (
            "Digits joined by a white dot differ by 2.",
            Difference(EDGE),
            Difference(EDGE, 2),
        ),
    ],
)
def test_the_text_overrules_a_native_key(rules, native, meant):
    puzzle = read(rules, natives=[native])
    assert puzzle.complete
    assert puzzle.constraints == (meant,)
    assert puzzle.clues[0].overruled


def test_another_rule_on_a_native_thermometer_leaves_its_own_in_doubt():
    rules = "Grey lines are German whispers. "
    natives = [Thermometer(at(TOP))]
    both = "Each thermometer is a German whisper."
    assert "another rule" in doubts_of(rules, natives=natives)
    assert set(kinds(rules_of(both, natives=natives))) == {"whisper", "thermometer"}


@pytest.mark.parametrize("tied", [(), ("d1",)])
def test_a_drawing_that_doubles_a_native_constraint_gives_it_its_colour(tied):
    natives = [Clue(Renban(at(TOP)), "renban", drawings=tied)]
    assert read("", line(TOP, BLUE), natives=natives).complete
    found = rules_of("Blue lines are palindromes.", line(TOP, BLUE), natives=natives)
    assert found == {Palindrome(at(TOP))}


def test_any_other_drawing_beside_native_constraints_is_unread():
    assert not read("", line(LOW), natives=[Renban(at(TOP))]).complete


def test_the_text_lifts_a_native_negative_constraint():
    natives = [Ratio(EDGE), NoRatio(exempt=(EDGE,))]
    assert rules_of(BLACK_DOT, natives=natives) == set(natives)
    assert rules_of(BLACK_DOT + "Not all dots are given.", natives=natives) == {natives[0]}


def test_arrows_that_sum_to_a_digit_root_are_unread():
    sentence = "Digits along an arrow sum to a number whose digit root is in the circle."
    puzzle = read(SUDOKU + sentence, natives=[Arrow(at("r1c2 r1c3"), at("r1c1"))])
    assert [item.text for item in puzzle.reading.unread] == [sentence]


def test_anti_knight_for_some_digits_is_never_plain_anti_knight():
    rules = "Anti-knight rules apply for 4s and 8s only."
    puzzle = read(rules, natives=[AntiKnight()])
    assert [item.text for item in puzzle.reading.unread] == [rules]


def test_a_blue_line_with_a_bulb_and_no_text_is_unread():
    puzzle = read("", thermo(TOP, "#6495ED"))
    assert [item.text for item in puzzle.reading.unread] == ["1 blue thermometer"]
    assert puzzle.constraints == ()


def test_a_hint_is_a_rule_only_without_text():
    assert read("", hints=("antiknight",)).constraints == (AntiKnight(),)
    assert rules_of(KNIGHT, hints=("antiknight",)) == {AntiKnight()}
    assert "antiknight" in doubts_of("", hints=("antiknight",))
    assert not read("", hints=("antiwibble",)).complete


def test_both_diagonals_hold_where_only_one_is_native():
    rising, falling = (Diagonal(NINE.diagonal(rising=up)) for up in (True, False))
    found = rules_of("Digits do not repeat on either main diagonal.", natives=[rising])
    assert found == {rising, falling}


def test_a_rule_for_squares_does_not_fall_on_another_rules_shading():
    rules = "Digits in grey squares are even. Each grey region contains the digits 1-9."
    window = shade("r2c2 r2c3 r2c4 r3c2 r3c3 r3c4 r4c2 r4c3 r4c4")
    assert "cannot be told" in doubts_of(rules, window)


def test_a_decoration_of_a_near_colour_is_left_out():
    rules = RENBAN + "The pink lines are only decoration."
    assert rules_of(rules, line(TOP, "#aa00ff"), line(LOW, PURPLE)) == {Renban(at(TOP))}
