"""Guessed rules count only once the stored solution confirms them."""

from itertools import islice

import pytest
from msgspec.structs import replace

import fpuzzles_bridge as fpb
from fpuzzles_bridge.cli import run
from tests.proposing.puzzles import HEADCOUNT, SOLUTION, link, storing

APART = """
for cells_ in ([r1c1, r2c2, r3c3, r4c4], [r6c1, r5c2, r5c3, r6c4, r5c5]):
    line = draw("line", cells_, colour="red")
    require(abs(digit(a) - digit(b)) >= 3 for a, b in pairwise(line))
"""


def test_the_default_verdict_stays_partial_and_names_the_three_ways_on(capsys):
    solved = fpb.solve(HEADCOUNT)
    assert (solved.verdict, solved.read_by) == ("undecided", "grammar")
    assert (solved.guessed, solved.script) == ([], None)
    assert run(["solve", str(HEADCOUNT)]) == 3
    lines = capsys.readouterr().err.splitlines()
    assert any(all(word in line for word in ("--guess", "brief", "--ask")) for line in lines)


def test_a_confirmed_guess_is_shown_as_one_and_can_be_kept():
    solved = fpb.solve(HEADCOUNT, guess=True)
    assert (solved.verdict, solved.read_by, solved.solution) == ("yes", "guess", SOLUTION)
    assert [each["id"] for each in solved.guessed] == ["s2", "d1"]
    assert 'neighbours(mark, "king")' in solved.guessed[0]["rule"]
    assert any("guessed" in assumption for assumption in solved.assumptions)
    kept = fpb.solve(storing(None), script=solved.script)
    assert (kept.verdict, kept.read_by, kept.solution) == ("yes", "script", SOLUTION)


@pytest.mark.parametrize(
    ("sentence", "script", "rule"),
    [
        ("Gnomes next to each other on a red line differ by at least 3.", APART, "3"),
        (
            "Wibble: the two gnomes at a green dot add to 7.",
            'for dot in [draw("dot", *two, colour="green") for two in '
            "[(r1c1, r1c2), (r3c3, r4c3), (r5c5, r5c6), (r2c5, r3c5)]]:\n"
            "    require(total(dot) == 7)",
            "value=7",
        ),
        (
            "Gnomes that are neighbours never sum to 7.",
            "require(digit(a) + digit(b) != 7 for a, b in pairs())",
            "no_pair_sum(value=7)",
        ),
        (
            "The gnomes of a cage sum to what its sign allows.",
            'require(total(draw("cage", r1c1, r1c2, r2c1, text="<7")) < 7)\n'
            'require(total(draw("cage", r4c4, r4c5, r3c4, text=">14")) > 14)\n'
            'require(total(draw("cage", r6c2, r6c3, text="10")) == 10)',
            "> 14",
        ),
    ],
    ids=["line", "dot", "grid", "labels"],
)
def test_the_words_choose_the_rule(sentence, script, rule):
    source = link(sentence, script)
    assert not fpb.show(source).complete
    solved = fpb.solve(source, guess=True)
    assert (solved.verdict, solved.matches_stored) == ("yes", True)
    assert rule in solved.guessed[0]["rule"]


def test_a_modifier_is_guessed_where_the_stored_solution_breaks_a_rule():
    script = (
        'fat = shading("fat")\n'
        "require(sum(fat[c] for c in house) == 1 for house in rows + columns + boxes)\n"
        "values({c: digit(c) + 9 if fat[c] else digit(c) for c in cells})\n"
        'rule("Digits in a cage do not repeat, and sum to its clue.")\n'
        "killer_cage(r1c1, r1c2, total=12)\nkiller_cage(r4c4, r4c5, total=20)"
    )
    sentence = "One gnome lives in each row, column and box, and its value is its digit plus 9."
    solved = fpb.solve(link(sentence, script), guess=True)
    assert solved.verdict == "yes"
    assert "digit(c) + 9" in solved.script


def test_a_rule_that_only_happens_to_hold_is_no_guess():
    solved = fpb.solve(HEADCOUNT, guess=True, rules="Normal sudoku rules apply. Circles wobble.")
    assert (solved.verdict, solved.guessed) == ("undecided", [])
    assert [item["id"] for item in solved.unread] == ["s2", "d1"]


def test_no_other_stored_grid_is_confirmed():
    others = (each.rows for each in fpb.solutions(HEADCOUNT, partial=True))
    for rows in islice((rows for rows in others if rows != SOLUTION), 4):
        assert fpb.solve(storing(rows), guess=True).verdict == "undecided"


def test_a_less_likely_rule_cannot_single_out_one_of_a_few_solutions():
    """The words call for sums of 5 and 10, and all three marks happen to sum to 10.

    The ones and fours are left out, and only a sum of 10 at the V would settle the last of them.
    """
    rows = ("462135", "135246", "216453", "543612", "321564", "654321")
    marks = [("r1c1, r1c2", "X"), ("r3c4, r4c4", "X"), ("r5c5, r5c6", "V")]
    drawn = "".join(f'draw("edge-label", {cells}, text="{text}")\n' for cells, text in marks)
    givens = "".join(
        f"given(r{row}c{column}, {digit})\n"
        for row, digits in enumerate(rows, 1)
        for column, digit in enumerate(digits, 1)
        if digit not in "14"
    )
    sums = 'require(total(mark) == 10 for mark in figures("edge-label"{}))'
    source = link("Gnomes at an X sum to 10, and at a V to 5.", drawn + givens + sums.format(""))
    assert fpb.solve(source, script='explain("s2"); ' + sums.format("")).count == 1
    assert fpb.solve(source, script='explain("s2"); ' + sums.format(', text="X"')).count > 1
    assert not fpb.load(source, guess=True).complete


def test_a_mirrored_solution_does_not_turn_a_rule_round():
    """The rule's opposite would have just that solution."""
    marks = "[r1c1, r2c3, r3c5, r4c2, r5c4, r6c6]"
    script = (
        f'for c in draw("square", {marks}, colour="blue"):\n'
        "    require(digit(c) > digit(x) for x in neighbours(c))"
    )
    raw = fpb.load(link("The gnome in a blue square is greater than its neighbours.", script))
    assert fpb.load(raw, guess=True).complete
    mirrored = replace(
        raw,
        givens=tuple(fpb.Given(each.cell, 7 - each.digit) for each in raw.givens),
        solution=tuple(tuple(7 - digit for digit in row) for row in raw.solution),
    )
    assert not fpb.load(mirrored, guess=True).complete


def test_with_no_stored_solution_the_answer_is_shown_and_stays_undecided():
    sentence = "Gnomes next to each other on a red line differ by at least 3."
    source = link(sentence, APART)
    solved = fpb.solve(storing(None, source), guess=True)
    assert (solved.verdict, solved.complete, solved.status) == ("undecided", False, "unique")
    assert solved.solution == fpb.solve(source, guess=True).solution
    assert [item["id"] for item in solved.unread] == ["s2", "d1"]
    assert "ignore(" not in solved.script
    for to in ("json", "script", "sudokupad", "fpuzzles"):
        saved = fpb.convert(solved.puzzle, to).output
        assert not fpb.show(saved).complete
        assert not fpb.show(saved, options={"touching-lines": "separate"}).complete


def test_a_saved_guess_is_confirmed_again_in_each_new_reading():
    saved = fpb.load(fpb.convert(HEADCOUNT, "json", guess=True).output)
    anew = {"options": {"touching-lines": "separate"}}
    for how in ({}, anew):
        shown = fpb.show(saved, **how)
        assert (shown.complete, shown.read_by, len(shown.guessed)) == (True, "guess", 2)
    assert fpb.solve(replace(saved, givens=saved.givens[3:]), **anew).verdict == "undecided"


def test_a_complete_reading_is_left_alone():
    solved = fpb.solve("12.. 34.. 2.4. ...1", guess=True)
    assert (solved.verdict, solved.read_by, solved.guessed) == ("yes", "grammar", [])


def test_the_command_prints_lines_that_can_be_copied(capsys):
    assert run(["check", str(HEADCOUNT), str(SOLUTION), "--guess"]) == 0
    out, err = capsys.readouterr()
    assert "Under guessed rules: Solved" in out
    [line] = [line for line in err.splitlines() if line.startswith("explain(")]
    assert fpb.solve(HEADCOUNT, script=line).verdict == "yes"
