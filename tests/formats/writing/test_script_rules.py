"""A script's rules in the formats for people."""

import json

import pytest

import fpuzzles_bridge as fpb
from fpuzzles_bridge.api.inputs.loading import load as load_with
from fpuzzles_bridge.formats.export.equivalence import same_puzzle
from fpuzzles_bridge.formats.writing import PARTIAL
from fpuzzles_bridge.model.scene import Stroke
from tests.formats.copies import DRAWN, SOLVED_FOUR, load, scl, scl_line, write

SENTENCE = "The ends of an orange line outweigh twice its middle when multiplied."
LINK = scl(f"Normal sudoku rules apply. {SENTENCE}", lines=[scl_line("#FF9A00", (1, 2), (1, 4))])
PRODUCT = "require(digit(line[0]) * digit(line[2]) > 2 * digit(line[1]))"
EXPLAINED = f'explain("s2")\nfor line in lines():\n    {PRODUCT}'
WHOLE = f"""sudoku(4)
rule("Normal sudoku rules apply.")
rule("{SENTENCE}")
line = draw("line", r1c2, r1c3, r1c4, colour="orange")
{PRODUCT}
"""
GIVENS = "given(r1c1, 1); given(r2c3, 1); given(r3c1, 2); given(r4c2, 3); given(r2c2, 4)\n"
GIVENS += "given(r4c4, 1); given(r3c4, 3)\n"
UNSAID = "require(digit(r1c1) * digit(r2c3) == digit(r3c2))"


def scripted(source, script):
    return load_with(json.dumps(source), script=script)


@pytest.mark.parametrize("to", DRAWN)
def test_the_setters_words_and_drawings_are_the_rule(to):
    for puzzle in (scripted(LINK, EXPLAINED), load_with(WHOLE)):
        assert puzzle.complete
        written = write(puzzle, to)
        back = load(written.text)
        assert (back.rules, back.complete) == (puzzle.rules, False)
        strokes = [d for d in back.scene.drawings if isinstance(d, Stroke)]
        assert [stroke.colour.upper() for stroke in strokes] == ["#FF9A00"]
        assert [loss.kind for loss in written.losses] == ["constraint"] * (to != "sudokupad")
        assert same_puzzle(load_with(written.text, script=EXPLAINED), puzzle)


@pytest.mark.parametrize("to", DRAWN)
def test_the_proved_solution_is_embedded(to):
    copy = fpb.convert(load_with(WHOLE + GIVENS), to, solution=True).output
    assert load(copy).solution == SOLVED_FOUR


@pytest.mark.parametrize("to", DRAWN)
def test_words_that_a_script_explains_as_a_kind_are_not_reworded(to):
    puzzle = scripted(LINK, 'explain("s2")\nfor line in lines():\n    renban(line)')
    assert load(write(puzzle, to).text).rules == puzzle.rules


def test_a_kind_with_no_sentence_gets_ours_with_its_look():
    source = scl("Normal sudoku rules apply.", lines=LINK["lines"])
    puzzle = scripted(source, "for line in lines():\n    renban(line)")
    written = write(puzzle, "sudokupad")
    back = load(written.text)
    assert back.complete
    assert same_puzzle(back, puzzle)
    assert [loss.kind for loss in written.losses] == ["drawing"]


@pytest.mark.parametrize("to", [*DRAWN, "text"])
@pytest.mark.parametrize("text", ["", "Normal sudoku rules apply.", "Wibble the digits."])
def test_a_rule_with_no_sentence_is_quoted_and_is_a_loss(text, to):
    written = write(scripted(scl(text), f"\n{UNSAID}"), to)
    shown = written.text if to == "text" else load(written.text).rules
    assert f"Rule for r1c1 r2c3 r3c2: {UNSAID}" in shown
    assert not load(written.text).complete
    assert any("line 2 of the script has no sentence" in loss.message for loss in written.losses)


@pytest.mark.parametrize("to", DRAWN)
def test_a_sentence_that_we_read_otherwise_cannot_pass_for_the_whole_puzzle(to):
    puzzle = load_with(f'sudoku(4)\nrule("Have fun!")\n{UNSAID}')
    written = write(puzzle, to)
    back = load(written.text)
    assert not back.complete
    assert back.rules.startswith(puzzle.rules)
    assert PARTIAL in back.rules or UNSAID in back.rules


def test_a_rule_that_we_read_alike_makes_a_complete_copy():
    puzzle = load_with("""sudoku(4)
rule("Normal sudoku rules apply. Adjacent digits on a green line differ by at least 2.")
line = draw("line", r1c2, r2c3, r3c4, colour="green")
for a, b in zip(line, line[1:]):
    require(abs(digit(a) - digit(b)) > 1)
""")
    written = write(puzzle, "sudokupad")
    assert (written.losses, load(written.text).complete) == ((), True)


def test_the_rules_of_a_loop_share_their_words():
    puzzle = load_with(
        "sudoku(4)\nfor a, b, c, _ in rows:\n    require(digit(a) * digit(b) > digit(c))"
    )
    assert write(puzzle, "iss", data=True).text.count(".NFA") == 1
    assert write(puzzle, "text").text.count("require") == 1
