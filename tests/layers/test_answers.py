"""Layers as a user meets them: solved, checked whole or in part, shown, drawn and saved."""

import json
import re
from pathlib import Path

import pytest

from fpuzzles_bridge import InputError, check, code, convert, load, render, solve
from fpuzzles_bridge.cli import run

FIXTURES = Path(__file__).parents[2] / "fixtures"
YIN_YANG, DOUBLERS, CHAOS = (FIXTURES / f"{name}.fpb" for name in ("yin-yang", "doublers", "chaos"))
WALKED = [FIXTURES / f"{name}.sudokupad.txt" for name in ("rellik-path", "dungeon")]
MANUAL = (FIXTURES.parent / "docs/reference/layers.md").read_text("utf-8")
EMPTY = "." * 36
SOLVED = "1234 3412 2143 4321"
every_fixture = pytest.mark.parametrize("source", [YIN_YANG, DOUBLERS, CHAOS], ids=lambda p: p.stem)


def verdict(source, grid, **layers):
    checked = check(source, grid, layers=layers)
    return checked.status, {violation["code"] for violation in checked.violations}


@pytest.mark.parametrize("text", re.findall(r"(?ms)^```python\n(.*?)^```", MANUAL), ids=len)
def test_an_example_of_the_manual_is_whole_and_has_a_solution(text):
    solved = solve(text)
    assert solved.complete
    assert solved.solution


@every_fixture
def test_a_fixture_is_proved_and_its_own_answer_passes(source):
    solved = solve(source)
    assert (solved.verdict, solved.status, solved.layers_unique) == ("yes", "unique", True)
    assert check(source, solved.solution).status == "solved"
    assert check(source, solved.solution, layers=solved.layers).status == "solved"


@every_fixture
@pytest.mark.parametrize("to", ["json", "script"])
def test_a_saved_fixture_has_the_same_answer(source, to):
    first, again = solve(source), solve(convert(source, to).output)
    assert (again.verdict, again.solution, again.layers) == ("yes", first.solution, first.layers)


@every_fixture
@pytest.mark.parametrize("to", ["sudokupad", "fpuzzles", "sudokumaker", "iss"])
def test_a_copy_elsewhere_is_partial_or_the_same(source, to):
    copy = solve(convert(source, to).output)
    assert not copy.complete or (copy.status, copy.solution) == ("unique", solve(source).solution)


def test_a_cage_on_values_is_no_native_cage_of_another_tool():
    assert "killercage" not in convert(DOUBLERS, "fpuzzles", data=True).output
    assert '"sum"' not in convert(DOUBLERS, "sudokupad", data=True).output
    assert solve(convert(CHAOS, "iss").output).complete


@pytest.mark.parametrize(
    ("source", "shown", "name"),
    [(YIN_YANG, "3# 4#", "shaded"), (DOUBLERS, "1# 6", "doubler"), (CHAOS, "│ 2 │ 1", "regions")],
)
def test_a_layer_is_shown_and_drawn(source, shown, name, capsys):
    assert run(["solve", str(source)]) == 0
    assert shown in capsys.readouterr().out.replace("|", "│")
    assert f'data-layer="{name}"' in render(source, solution=True).svg


def test_a_code_can_speak_of_the_shading():
    assert code(YIN_YANG).code == "156342S"


@pytest.mark.parametrize("source", WALKED, ids=lambda path: path.stem)
def test_a_right_part_of_a_path_is_incomplete(source):
    solved = solve(source)
    part = solved.layers["path"][2:8]
    assert verdict(source, solved.solution, path=part) == ("incomplete", set())
    assert (
        verdict(source, [[None] * len(row) for row in solved.solution], path=part)[0]
        == "incomplete"
    )
    astray = [f"r{r}c{c}" for r in range(1, 7) for c in range(1, 7)]
    astray = [cell for cell in astray if cell not in solved.layers["path"]][:1]
    assert verdict(source, solved.solution, path=astray)[0] == "invalid"


def test_a_shading_can_be_given_in_part_as_a_list_or_a_picture():
    digits = solve(YIN_YANG).solution
    assert verdict(YIN_YANG, digits, shaded="r1c6 r2c2") == ("incomplete", set())
    assert verdict(YIN_YANG, digits, shaded=".....#" + "?" * 30) == ("incomplete", set())
    assert verdict(YIN_YANG, digits, shaded="#?????" + "?" * 30)[0] == "invalid"
    square = "##???? ##????" + "?" * 24
    assert verdict(YIN_YANG, EMPTY, shaded=square) == ("invalid", {"square-of-one-colour"})


def test_regions_may_have_any_names_and_be_given_in_part():
    digits = solve(CHAOS).solution
    whole = "FAAAAA FBBBZA FBZZZZ FBZ111 FB7171 F77771"
    assert verdict(CHAOS, digits, regions=whole) == ("solved", set())
    assert verdict(CHAOS, digits, regions=whole.replace("7", "?")) == ("incomplete", set())
    assert verdict(CHAOS, digits, regions="r1c1 r2c1; r1c2") == ("incomplete", set())
    assert "region-repeat" in verdict(CHAOS, digits, regions="r1c1 r2c6")[1]
    assert "region-shape" in verdict(CHAOS, EMPTY, regions=whole.replace("7", "1"))[1]


def test_the_uniqueness_of_digits_and_of_layers_are_told_apart():
    solved = solve(f'sudoku(4); givens("{SOLVED}"); yin_yang()')
    assert (solved.status, solved.layers_unique) == ("unique", False)
    assert solved.other_layers["shaded"] != solved.layers["shaded"]
    helper = solve(f'sudoku(4); givens("{SOLVED}"); require(unknown("_n", range(9)) > digit(r1c1))')
    assert (helper.layers_unique, helper.numbers) == (None, {})


def test_a_letter_is_solved_and_checked():
    text = f'sudoku(4); givens("{SOLVED}"); killer_cage(r1c1, r1c2, total=unknown("A", range(20)))'
    assert solve(text).numbers == {"A": [3]}
    assert [verdict(text, SOLVED, A=n)[0] for n in (3, 4, "?")] == [
        "solved",
        "invalid",
        "incomplete",
    ]
    with pytest.raises(InputError, match="cannot hold '40'"):
        check(text, SOLVED, layers={"A": 40})


def test_a_violation_along_a_loop_names_its_cells():
    text = 'sudoku(4); path(closed=True); require(along("path", whisper, difference=2))'
    [*_, fault] = check(text, SOLVED, layers={"path": "r1c1 r1c2 r2c2 r2c1 r1c1"}).violations
    assert fault["message"].startswith("along the layer path, ")
    assert len(fault["cells"]) == 2


def test_the_clues_of_a_link_follow_values_and_may_lie():
    link = convert(
        f'sudoku(4); givens("{SOLVED}"); killer_cage(r1c1, r1c2, total=5)', "fpuzzles"
    ).output
    assert solve(link).status == "none"
    assert solve(link, script="doublers(r1c2)").status == "unique"
    lying = solve(link, script="require(liars(killer_cage(c) for c in cages()) == 1)")
    assert (lying.verdict, lying.layers) == ("yes", {"liars": ["r1c1", "r1c2"]})


def test_a_script_can_give_a_link_another_grid_which_is_saved_with_it():
    link = convert('sudoku(4); givens("11.. .... .... ....")', "sudokupad").output
    saved = convert(link, "json", script="regrid(latin=False, boxes=None)").output
    assert [solve(each).status for each in (link, saved)] == ["none", "multiple"]
    assert not load(saved, script="given(r4c4, 1)").grid.latin


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("require(value(r1c1) > 1); doublers()", "move it above"),
        ("values({r1c1: 2 * value(r1c1)})", "no value"),
        ("values({r1c1: 1}); values({r1c1: 2})", "second value"),
        ("values({r1c1: 1000 * digit(r1c1)})", "limit"),
        ("x = boxes; chaos_construction()", "move it above"),
        ("chaos_construction(size=3)", "cannot divide"),
        ("require(doublers() or yin_yang())", "by itself"),
        ('yin_yang(); layer("shade")', "did you mean shaded"),
        ('x = shading("a"), numbering("a", [1])', "two different layers"),
        ('shading("digit")', "needs a name"),
        ('require(step(shading("a"), r1c1, r1c2))', "no path or loop"),
        ('path(); require(not along("path", whisper))', "cannot be negated"),
        ('path(closed=True); require(along("path", palindrome))', "a loop has none"),
        ('path(); require(along("path", killer_cage))', "no rule of a line"),
        ("require(liars(digit(r1c1) > 1) == 1)", "calls of kinds"),
        ("require(connected({r1c1: digit(r1c1)}))", "a truth for each"),
        ("regrid(latin=False)", "grid of a link"),
    ],
)
def test_a_mistake_with_layers_is_refused_with_its_line(lines, cause):
    with pytest.raises(InputError, match=f"line 2.*{cause}"):
        load(f"sudoku(4)\n{lines}")


def test_a_rule_on_a_layer_is_listed_as_json(capsys):
    assert run(["show", "--json", 'sudoku(4); require(unknown("A", [1, 5]) > digit(r1c1))']) == 0
    [rule] = json.loads(capsys.readouterr().out)["constraints"]
    assert [(each["name"], each["values"]) for each in rule["values"]["layers"]] == [("A", [1, 5])]


@pytest.mark.parametrize("sign", ["==", "!=", "<", "<=", ">", ">="])
@pytest.mark.parametrize(
    "sides", ["{count} {sign} digit(r1c1) - 1", "digit(r1c1) + 1 {sign} {count}"]
)
def test_a_long_count_is_compared_rightly_with_a_small_number(sign, sides):
    truth = sides.format(count="sum(s.values())", sign=sign)
    for count in (0, 2, 4, 6, 36):
        fixed = f"require(s[c] == (7 * n % 36 < {count}) for n, c in enumerate(cells))"
        text = (
            f"grid(6, 6, latin=False); s = shading(); {fixed}; require({truth} or digit(r1c1) > 4)"
        )
        allowed = solve(text, candidates=True).candidates[0][0]
        holds = sides.format(count=count, sign=sign).replace("digit(r1c1)", "d")
        assert allowed == [d for d in range(1, 7) if d > 4 or eval(holds, {"d": d})]


def test_the_different_digits_of_a_region_are_counted():
    rows = "1123 1123 3124 3124"
    text = f'grid(4, 4, latin=False); givens("{rows}"); chaos_construction(repeats=True)\n'
    text += "require(len({digit(o) for o in box_of(c)}) == n for c, n in [(r1c1, 1), (r4c4, 2)])"
    layers = solve(text).layers
    assert [
        {rows.split()[int(c[1]) - 1][int(c[3]) - 1] for c in cells}
        for cells in layers.values()
        if "r1c1" in cells
    ] == [{"1"}]
