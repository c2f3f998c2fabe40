"""`total`, `is_prime`, and a kind on a list of figures."""

import pytest

import fpuzzles_bridge as fpb
from tests.script.words.links import RED, SOLVED, cage, cells_of_rules, circle, line, pad

CROSSING = pad(lines=[line("r1c2 r2c2 r3c2"), line("r2c1 r2c2 r2c3", RED)])


def holds(truth):
    script = f'sudoku(6)\nrule("Extra.")\nrequire(digit(r1c1) == 1 and ({truth}))\n'
    return not fpb.check(script, SOLVED).violations


@pytest.mark.parametrize(
    ("amount", "number"),
    [
        ("total(r1c2)", 2),
        ("total(r1c2, [r1c3, (r1c4,)], {r1c5})", 14),
        ("total(rows[:2])", 42),
        ("total([])", 0),
        ('total(draw("cage", r1c1, r1c2), draw("circle", r1c6))', 9),
        ("total(c for c in rows[0] if digit(c) % 2)", 9),
        ("total(rows[1][: digit(r1c3)])", 15),
        ("total(rows[digit(r1c1)][:2], rows[0][digit(r1c2)])", 12),
    ],
)
def test_total(amount, number):
    script = f'sudoku(6)\nrule("Extra.")\nx = {amount}\nrequire(x + digit(r1c1) == '
    assert not fpb.check(f"{script}{number + 1})", SOLVED).violations
    assert fpb.check(f"{script}{number + 2})", SOLVED).violations


def test_the_total_of_what_is_undefined_is_undefined():
    assert not holds("total(rows[0][digit(r1c6)]) >= 0")


def test_total_is_still_a_variable_and_a_keyword():
    script = "sudoku(6)\ntotal = 0\nfor n in (3, 4): total += n\n"
    script += "killer_cage(r1c1, r1c2, total=total)\n"
    assert fpb.load(script).constraints[0].total == 7


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ("require(total(digit(c) for c in rows[0]) > 3)", "write sum"),
        ("require(total() > 3)", "needs cells"),
        ("require(total('r1c1') > 3)", "no quotes"),
        ("x = []; x.append(x); require(total(x) > 3)", "within each other"),
        ("for row in rows: total = total(row)", "give it another"),
        ("require(is_prime(r1c1))", "digit(cell)"),
        ("require(is_prime(1000 * digit(r1c1)))", "1,?000"),
        ("require(is_prime(2**89 - 1))", "steps|millis"),
    ],
)
def test_a_misuse_is_named(rules, words):
    with pytest.raises(fpb.InputError, match=words.replace("(", r"\(").replace(")", r"\)")):
        fpb.load(f"sudoku(6)\n{rules}\n")


def test_is_prime():
    assert holds("[n for n in range(-3, 26) if is_prime(n)] == [2, 3, 5, 7, 11, 13, 17, 19, 23]")
    assert holds("[is_prime(digit(c)) for c in rows[0]] == [0, 1, 1, 0, 1, 0]")
    assert holds("is_prime(10 * digit(r1c2) + digit(r1c3)) and not is_prime(total(rows[0]))")
    assert holds("not is_prime(undefined) and not is_prime(-digit(r1c2))")


@pytest.mark.parametrize("call", ["whisper(lines(), difference=2)", "renban(lines())"])
def test_each_line_of_a_list_is_a_clue_with_its_own_drawing(call):
    puzzle = fpb.load(CROSSING, script=f'explain("s2"); {call}')
    assert puzzle.complete
    assert cells_of_rules(puzzle) == ["r1c2 r2c2 r3c2", "r2c1 r2c2 r2c3"]
    assert [clue.drawings for clue in puzzle.clues] == [("d1",), ("d2",)]


def test_each_figure_gives_its_own_number():
    script = """sudoku(6)
draw("cage", r1c1, r1c2, text="3"); draw("cage", r2c1, text="4")
draw("corner-clue", squares[0], text="12"); draw("corner-clue", squares[3], text="45")
draw("outside-clue", r0c1, text="5"); draw("outside-clue", r0c2, text="6")
killer_cage(cages()); quadruple(figures("corner-clue")); sandwich(outside_clues())
"""
    a, b, c, d, e, f = fpb.load(script).constraints
    assert (a.total, b.total, c.values, d.values, e.value, f.value) == (3, 4, (1, 2), (4, 5), 5, 6)


@pytest.mark.parametrize(
    "call",
    [
        "equal_sums(cages())",
        "clone(*cages())",
        "counting_circles(cages())",
        "killer_cage(circles(), total=9)",
        "killer_cage(*cages(), total=14)",
    ],
)
def test_groups_and_marks_are_still_gathered(call):
    cages = [cage("r1c1 r1c2"), cage("r4c3 r4c4")]
    source = pad(cages=cages, underlays=[circle("r3c1", "#f66"), circle("r5c5", "#f66")])
    assert len(cells_of_rules(fpb.load(source, script=f'explain("s2"); {call}'))) == 1


def test_a_list_of_figures_and_cells_is_refused():
    with pytest.raises(fpb.InputError, match="figures and single cells"):
        fpb.load(CROSSING, script="renban(lines() + [r6c6])")
