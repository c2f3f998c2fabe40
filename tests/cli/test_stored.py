"""The setter's stored answer, where the reading is partial."""

import pytest

import fpuzzles_bridge
from fpuzzles_bridge import solver
from fpuzzles_bridge.api import searching
from tests.cli.puzzles import GIVENS, OTHER_SOLUTION, SOLUTION, TWO_WAYS, digits, fpuzzles

PARTIAL = "Normal sudoku rules apply. Wibbles frob."
TRUST = "--trust-stored"
ROW = ("--spec", "Row 3")
REPEATING = "1234 3412 2143 4341"


def stored(solution=SOLUTION, givens=TWO_WAYS, ruleset=PARTIAL, **keys):
    marks = solution and [int(m) if m.isdigit() else m for m in solution.replace(" ", "")]
    return fpuzzles(givens, title="Kettle", ruleset=ruleset, solution=marks, **keys)


def ask(fpb, *arguments):
    """The exit status, who judged, and the first line of the text."""
    text, data = fpb(*arguments), fpb(*arguments, "--json")
    assert text.status == data.status
    return data.status, data.json["judged_by"], text.out.splitlines()[0]


@pytest.mark.parametrize(
    ("question", "status", "first"),
    [
        (("check", SOLUTION), 0, "The grid agrees with the setter's answer."),
        (("check", "1234 3412 21.3 .3.1"), 0, "The grid agrees with the setter's answer so far."),
        (("check", OTHER_SOLUTION), 1, "The grid differs from the setter's answer."),
        (("check", "1234 3412 41.3 .3.1"), 1, "The grid differs from the setter's answer."),
        (("check", "2... .... .... ...."), 1, "The grid differs from the setter's answer."),
        (("code", "2143", *ROW), 0, "The code agrees with the setter's answer."),
        (("code", "4123", *ROW), 1, "The code differs from the setter's answer."),
        (("code", "214", *ROW), 1, "The code differs from the setter's answer."),
        (
            ("code", *ROW, "--grid", ".... .... 2143 ...."),
            0,
            "The code of your grid agrees with the setter's answer.",
        ),
        (
            ("code", *ROW, "--grid", OTHER_SOLUTION),
            1,
            "The code of your grid differs from the setter's answer.",
        ),
        (
            ("code", "2143", *ROW, "--grid", SOLUTION),
            0,
            "The code agrees with the setter's answer.",
        ),
    ],
)
def test_the_first_line_compares_and_only_the_flag_decides(fpb, question, status, first):
    command, *rest = question
    assert ask(fpb, command, stored(), *rest) == (3, "rules", first)
    assert ask(fpb, command, stored(), *rest, TRUST) == (status, "stored", first)


def test_the_fields_follow_the_judge():
    checked = fpuzzles_bridge.check(stored(), OTHER_SOLUTION, trust_stored=True)
    assert (checked.verdict, checked.status, checked.complete) == ("no", "invalid", False)
    assert (checked.violations, checked.matches_stored, len(checked.unread)) == ([], False, 1)
    coded = fpuzzles_bridge.code(stored(), 2143, spec="Row 3", trust_stored=True)
    assert (coded.verdict, coded.correct, coded.code) == ("yes", True, None)
    assert "lead" not in coded.to_json()
    assert coded.remarks[0] == "the code agrees with the setter's answer"


def test_a_complete_reading_is_judged_by_its_rules(fpb):
    source = stored(OTHER_SOLUTION, GIVENS, ruleset="Normal sudoku rules apply.")
    for question in (("check", source, SOLUTION), ("code", source, "2143", *ROW)):
        assert ask(fpb, *question, TRUST)[:2] == (0, "rules")
        assert fpb(*question, TRUST) == fpb(*question)


@pytest.mark.parametrize(
    ("source", "flags", "why"),
    [
        (stored(None), (), "stores none"),
        (stored("???? ???? ???? ????"), (), "stores none"),
        (stored("2134 3412 1243 4321"), (), "contradicts the givens"),
        (stored(TWO_WAYS), (), "placeholder"),
        (stored("1111 1111 1111 1111", "1... .... .... ...."), (), "placeholder"),
        (stored("1234 1234 1234 1234", "1... .... .... ...."), (), "placeholder"),
        (stored(), ("--ignore", "stored"), "ignored"),
    ],
)
def test_a_useless_answer_decides_nothing(fpb, source, flags, why):
    for command, *rest in (("check", SOLUTION), ("code", "2143", *ROW), ("code", *ROW)):
        status, judge, first = ask(fpb, command, source, *rest, *flags, TRUST)
        assert (status, judge) == (3, "rules")
        assert why in first


def test_nothing_is_said_of_an_answer_that_is_neither_stored_nor_asked_for(fpb):
    assert "setter" not in "".join(fpb("check", stored(None), SOLUTION)[1:])


def test_an_answer_that_is_no_valid_sudoku_accepts_but_cannot_condemn_a_valid_grid(fpb):
    source, last = stored(REPEATING, GIVENS), ("--spec", "Row 4", TRUST)
    agreed = fpb("check", source, REPEATING, TRUST)
    assert agreed.status == fpb("code", source, "4341", *last).status == 0
    assert "no valid sudoku" in agreed.err
    assert ask(fpb, "check", source, SOLUTION, TRUST)[:2] == (3, "rules")
    assert ask(fpb, "code", source, "4321", *last)[:2] == (3, "rules")
    assert ask(fpb, "code", source, "--grid", SOLUTION, *last)[:2] == (3, "rules")
    assert fpb("check", source, "1234 3412 2143 4311", TRUST).status == 1
    assert fpb("code", source, "4311", *last).status == 1


def test_the_answer_overrules_a_rule_that_we_misread(fpb):
    line = {"lines": [["R1C3", "R2C3"]], "outlineC": "#F067F0", "width": 0.4}
    source = stored(ruleset="Purple lines are renban.", line=[line])
    ran = fpb("check", source, SOLUTION, TRUST, "--json")
    assert (ran.status, ran.json["status"], len(ran.json["violations"])) == (0, "solved", 1)
    assert "misread" in fpb("check", source, SOLUTION, TRUST).out
    assert fpb("code", source, "2143", *ROW, TRUST).status == 0
    untrusted = fpb("code", source, "2143", *ROW)
    assert untrusted.out.startswith("The code agrees")
    assert "wrong" not in untrusted.out


@pytest.mark.parametrize("gap", "?.")
def test_cells_that_are_not_stored_count_only_where_the_rules_fill_them(fpb, gap):
    def status(solution, grid):
        return fpb("check", stored(solution.replace("?", gap), GIVENS), grid, TRUST).status

    forced = "1234 3412 2143 4??1"
    assert status(forced, SOLUTION) == 0
    assert status(forced, "1234 3412 2143 4..1") == 0
    assert status(forced, "1234 3412 2143 4231") == 3
    assert status(forced, "1243 3412 2143 4321") == 1
    open_ended = stored("1234 3412 ?1?3 ?3?1".replace("?", gap), "1... .... .... ....")
    for grid in (SOLUTION, OTHER_SOLUTION):
        status, judge, first = ask(fpb, "check", open_ended, grid, TRUST)
        assert (status, judge) == (3, "rules")
        assert "lacks 4" in first


def test_givens_fill_the_gaps_of_an_answer(fpb):
    assert fpb("code", stored("???? ???? 2?4? 4?2?"), "2143", *ROW, TRUST).status == 0


@pytest.mark.parametrize(
    ("solution", "spec", "why"),
    [
        ("1234 3412 ?143 4321", "Row 3", "lacks cells"),
        (SOLUTION, "the shaded cells of row 3", "no layers"),
        (SOLUTION, "the digits along the path", "no layers"),
    ],
)
def test_a_code_that_the_answer_does_not_hold_stays_undecided(fpb, solution, spec, why):
    for rest in (["2143"], [], ["--grid", SOLUTION]):
        status, judge, first = ask(fpb, "code", stored(solution), *rest, "--spec", spec, TRUST)
        assert (status, judge) == (3, "rules")
        assert why in first
        assert "r3c1" not in first


def test_the_answer_cannot_vouch_for_a_layer():
    solved = fpuzzles_bridge.solve("fixtures/rellik-path.sudokupad.txt")
    link = fpuzzles_bridge.convert(solved.puzzle, "sudokupad", solution=True).output
    how = {"rules": f"Wibbles frob. {solved.puzzle.rules}", "trust_stored": True}
    assert fpuzzles_bridge.check(link, solved.solution, **how).verdict == "yes"
    layered = fpuzzles_bridge.check(link, solved.solution, layers={"path": "r1c1 r1c2"}, **how)
    assert (layered.verdict, layered.judged_by) == ("undecided", "rules")


def test_the_setters_code_is_given_only_with_the_flag(fpb):
    trusted = fpb("code", stored(), *ROW, TRUST, "--json")
    assert (trusted.status, trusted.json["code"]) == (0, "2143")
    plain = fpb("code", stored(), *ROW)
    assert plain.status == 3
    assert "2143" not in plain.out + plain.err
    assert TRUST in plain.err


def test_a_grid_that_strays_outside_its_code_is_wrong(fpb):
    ran = fpb("code", stored(), "--spec", "Row 1", "--grid", OTHER_SOLUTION, TRUST)
    assert ran.status == 1
    assert "your grid differs" in ran.out


@pytest.mark.parametrize("flags", [(), (TRUST,), ("--json",), (TRUST, "--json")])
def test_nothing_is_spoiled_without_reveal(fpb, flags):
    told = "".join(fpb("code", stored(), "3412", *ROW, *flags)[1:])
    assert "2143" not in told
    assert "reversed" not in told
    assert "r3c1" not in "".join(fpb("check", stored(), OTHER_SOLUTION, *flags)[1:])


def test_reveal_speaks_of_the_setters_answer(fpb):
    assert "reversed" in fpb("code", stored(), "3412", *ROW, TRUST, "--reveal").out
    ran = fpb("check", stored(), OTHER_SOLUTION, TRUST, "--reveal", "--json")
    assert ran.json["differences"] == ["r3c1", "r3c3", "r4c1", "r4c3"]


@pytest.mark.parametrize("flags", [(), (TRUST,), ("--timeout", "600")])
@pytest.mark.parametrize("starved", [False, True])
def test_the_reply_does_not_wait_for_the_solver(fpb, monkeypatch, flags, starved):
    timeouts = []

    def endless(puzzle, *, timeout, **_):
        timeouts.append(timeout)
        if starved:
            raise MemoryError
        return solver.Outcome((), 0, exhausted=False, timed_out=True)

    monkeypatch.setattr(solver, "search", endless)
    status, _, first = ask(fpb, "code", stored(), "2143", *ROW, *flags)
    assert status == (0 if TRUST in flags else 3)
    assert first == "The code agrees with the setter's answer."
    assert bool(timeouts) == (TRUST not in flags)
    assert all(timeout <= searching.GLANCE_SECONDS for timeout in timeouts)


def test_solve_says_first_that_the_rules_read_give_the_setters_answer(fpb):
    ran = fpb("solve", stored(givens=GIVENS))
    assert ran.status == 3
    assert ran.out.startswith("The rules understood already give exactly the setter's answer.\n")
    gapped = fpb("solve", stored("1234 3412 2143 4??1", GIVENS))
    assert gapped.out.startswith("The rules understood already give the 14 digits")


@pytest.mark.parametrize(
    "source",
    [
        stored(),
        stored(REPEATING, GIVENS),
        stored(None, GIVENS),
        stored(GIVENS, GIVENS),
        fpuzzles(title="Kettle", solution=digits(SOLUTION)),
    ],
)
def test_otherwise_solve_starts_with_the_title(fpb, source):
    assert fpb("solve", source).out.startswith("Kettle\n")
