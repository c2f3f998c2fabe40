"""A figure of one cell is that cell, and a comparison that can never hold is refused."""

import pytest

import fpuzzles_bridge as fpb
from tests.script.words.links import RED, WOBBLY, centre, circle, line, pad, unread

DRAWN = """sudoku(6)
ring, other = draw("circle", r1c1, r2c2)
shade = draw("shade", r1c1, colour="grey")
path = draw("line", r1c1, r1c2, r1c3)
loop = draw("line", r5c5, r5c6, r6c6, r5c5, colour="red")
area = draw("cage", r1c1, r1c2, r1c3, text="10")
small = draw("cage", r4c4)
dot = draw("dot", r3c1, r3c2)
sign = draw("inequality", r4c1, r4c2)
dart = draw("arrow", r6c1, r6c2)
"""


def holds(truth, after=""):
    return fpb.load(f'{DRAWN}{after}\ntitle("true" if {truth} else "false")\n').title == "true"


def shade(name, fill):
    return {"center": centre(name), "width": 1, "height": 1, "backgroundColor": fill}


@pytest.mark.parametrize(
    "truth",
    [
        "ring == r1c1 == shade and ring == shade and ring != other and not ring != r1c1",
        "ring == (1, 1) and ring == [r1c1] and small == r4c4 and small != area",
        "r1c1 in shades() and r2c2 not in shades() and ring in shades()",
        "ring in path and other not in path and ring in cells and ring not in loop",
        "circles().index(r2c2) == 1 == path.count(ring) and cells.index(other) == 7",
        "{ring: 5}[r1c1] == 5 == {r1c1: 5}[ring] == {r1c1: 5}.get(shade)",
        "r1c1 in set(circles()) and ring in {r1c1} and len({ring, r1c1, shade}) == 1",
        "set(circles()) & set(path) == {r1c1} and set(circles()) - {r1c1} == {r2c2}",
        "set(circles()) <= set(cells) and not set(path).isdisjoint(circles())",
        "sorted([other, r1c2, ring]) == [r1c1, r1c2, r2c2] == list({other, r1c2, ring})",
        "max(ring, r1c2) == r1c2 and ring < r1c2 and min(circles()) == r1c1",
        "(ring, 3) == (r1c1, 3) and (ring, r1c2) in pairs() and (ring, 3) in {(r1c1, 3)}",
        "[f.form for f in set(circles())] == ['circle'] * 2",
        "(other.row, other.column) == (2, 2) and row_of(dart.bulb) == rows[5]",
        "small in cages() and area in cages() and small not in boxes and loop != path",
        "set(dot) == {r3c2, r3c1} and dot == [r3c1, r3c2] and sign != [r4c2, r4c1]",
        "{r3c2, r3c1} in map(set, dots()) and {r1c1, r1c2} not in map(set, dots())",
        "area.number == 10 and area.text == '10' and small.number != 3 and small.text != 'X'",
        "shade.colour == 'grey' != loop.colour and path.form in ('line', 'cage')",
        "sign.direction == 'right' and path.direction == None and {'grey': 1}.get(shade.colour)",
    ],
)
def test_what_holds(truth):
    assert holds(truth)


def test_a_cell_removes_its_figure():
    steps = "x = circles(); x.remove(r1c1); y = set(path); y.remove(ring); y.discard(other)"
    assert holds("x == [r2c2] and y == {r1c2, r1c3}", after=steps)
    assert not holds("ring in x", after=steps)


@pytest.mark.parametrize(
    ("slip", "words"),
    [
        ("r1c1 in lines()", "cell in x"),
        ("r1c1 not in set(lines())", "cell in x"),
        ("r1c1 in set(cages())", "cell in x"),
        ("r1c1 in cages()", "cell in x"),
        ("ring in lines()", "cell in x"),
        ("ring in rows", "cell in x"),
        ("r1c1 in rows", "cell in x"),
        ("r1c1 in pairs()", "cell in x"),
        ("r1c1 in set(pairs())", "cell in x"),
        ("r1c1 == area", "cell in x"),
        ("r1c1 != loop", "cell in x"),
        ("r6c1 == dart.bulb", "cell in x"),
        ("rows.count(r1c1)", "cell in x"),
        ("{area: 1}.get(r1c1)", "cell in x"),
        ("set(cells) - set(lines())", "cell in x"),
        ("path in area", "cell in x"),
        ("r1c1 == 'r1c1'", "no quotes"),
        ("(r3c1, r3c2) in dots()", "set(a) == set(b)"),
        ("(r3c1, r3c2) in set(dots())", "set(a) == set(b)"),
        ("{r3c1, r3c2} in dots()", "set(a) == set(b)"),
        ("[r3c2, r3c1] in dots()", "another order"),
        ("[r1c1, r1c2] in pairs()", "set(a) == set(b)"),
        ("set(area) in boxes", "set(a) == set(b)"),
        ("area == path", "set(a) == set(b)"),
        ("area == 10", ".number"),
        ("ring == digit(r1c1)", "digit(cell)"),
        ("5 in rows", "digit(cell)"),
        ("ring == 'X'", ".text"),
        ("area.number == '10'", ".number with numbers"),
        ("area.text in {10, 11}", ".text with strings"),
        ("shade.colour == 'gray'", "grey"),
        ("[x != 'Red' for x in [loop.color]]", "never 'Red'"),
        ("shade.colour in {'red', 'gray'}", "never 'gray'"),
        ("{'gray': 1}.get(shade.colour)", "never 'gray'"),
        ("shade.form == 'cell'", "shade"),
        ("sign.direction == (0, 1)", '"right"'),
        ("loop[1:] == [r5c6]", "cannot be compared"),
        ("distinct(circles())", "digit(c)"),
        ("same(ring, r1c1)", "digit(c)"),
        ("distinct(cages())", "digit(c)"),
        ("distinct(c for c in path if digit(c) > 2)", "digit(c)"),
        ("path.row", "one of its cells"),
    ],
)
def test_a_slip_is_refused(slip, words):
    with pytest.raises(fpb.InputError) as caught:
        fpb.load(f"{DRAWN}if {slip}: pass\n")
    assert words in caught.value.message


def test_a_colour_that_the_text_calls_otherwise_is_not_silently_unequal():
    source = pad("Normal sudoku rules apply. Pink lines wobble.", lines=[line("r1c1 r1c2", RED)])
    with pytest.raises(fpb.InputError, match='colour="pink" takes it'):
        fpb.load(source, script='if lines()[0].colour == "pink": pass')


SHADED = pad(
    WOBBLY,
    underlays=[shade("r2c2", "#a0f0a0"), shade("r3c4", "#a0f0a0"), shade("r5c5", "#ffa0d0")],
)
ENDS = "digit(row_of(c)[0]) > 3 and digit(column_of(c)[0]) > 3"


@pytest.mark.parametrize(
    "rules",
    [
        f'for c in cells: require(({ENDS}) == (c in shades(colour="green")))',
        f'green = set(shades("green")); require((c not in green) != ({ENDS}) for c in cells)',
        'require((digit(c) > 3) == (c in shades("green")) for c in cells)',
        'require(digit(c) > 3 for c in cells if c in shades("green"))',
        'for s in shades("green"): require(digit(cell_at(s.row, s.column)) > 3)',
    ],
)
def test_a_test_for_a_figure_explains_it(rules):
    puzzle = fpb.load(SHADED, script=f'explain("s2")\n{rules}')
    assert [text for _, text in unread(puzzle)] == ["1 pink cell"]


@pytest.mark.parametrize(
    "rules",
    [
        "require(digit(c) > 0 for c in cells if c not in shades())",
        "for c in cells:\n  if c not in shades(): require(digit(c) > 0)",
        "x = [c in shades() for c in cells]; require(digit(r1c1) > 2)",
        "x = len([(digit(r6c6) > 2) == (r2c2 in shades())]); require(digit(r1c1) > x)",
        "require((sum(digit(c) for c in rows[1] if c not in shades()) > 9) == True)",
    ],
)
def test_a_figure_with_no_rule_stays_unread(rules):
    puzzle = fpb.load(SHADED, script=f'explain("s2")\n{rules}')
    assert sorted(text for _, text in unread(puzzle)) == ["1 pink cell", "2 green cells"]


def test_a_circle_finds_its_line():
    source = pad(lines=[line("r1c1 r1c2 r1c3")], underlays=[circle("r1c2", RED)])
    script = """explain("s2")
for ring in circles():
    require(digit(ring) * 2 == total(line) for line in lines() if ring in line)"""
    assert fpb.load(source, script=script).complete
