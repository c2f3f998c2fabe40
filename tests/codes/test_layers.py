"""Codes that speak of layers, regions, numbers and blanks, on whole puzzles."""

import pytest
from msgspec.structs import replace

import fpuzzles_bridge as fpb
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.geometry import Grid
from fpuzzles_bridge.rules.understanding import sentences_of

DIGITS = "1234 3412 2143 4321"


def given(rows):
    marks = ((r, c, x) for r, row in enumerate(rows.split(), 1) for c, x in enumerate(row, 1))
    return "".join(f"require(digit(r{r}c{c}) == {x})\n" for r, c, x in marks)


def exactly(name, cells):
    return f'for c in cells:\n    require(layer("{name}")[c] == (c in [{cells}]))\n'


FOUR = "sudoku(4)\n" + given(DIGITS)
CHAOS = "sudoku(4, boxes=None)\nchaos_construction()\n" + given(DIGITS)
WATER = 'w = shading("water")\n' + exactly("water", "r1c1, r1c2, r2c2")
DOUBLERS = "doublers()\n" + exactly("doubler", "r1c1, r2c4, r3c3, r4c2")
BLANK_DIGITS = "1200 0012 2001 0120"
SCRIPTS = {
    "plain": FOUR,
    "water": FOUR + WATER + 'aid = shading("_aid")',
    "many": FOUR + WATER + DOUBLERS + "s = shading()\n" + exactly("shaded", "r1c4"),
    "drawn": FOUR + "doublers(r1c2)\nnegators(r1c3)\nhalvers(r1c4)",
    "ring": FOUR
    + WATER
    + 'path(closed=True, name="ring")\n'
    + exactly("ring", "r1c3, r1c4, r2c3, r2c4"),
    "liars": FOUR
    + "require(liars(killer_cage(r1c1, r1c2, total=3), killer_cage(r2c1, r2c2, total=3)) == 1)",
    "numbers": FOUR
    + 'require(unknown("A", range(20)) == 12)\nrequire(unknown("B", range(-3, 3)) == -2)\n'
    + 'require(unknown("total", range(3)) > 0)\nk = numbering("colour", [1, 2, 3])\n'
    + "for c in [r2c1, r2c2, r2c3, r2c4]:\n    require(k[c] == 1 + digit(c) % 2)",
    "yin-yang": FOUR + "yin_yang()",
    "half": FOUR + "s = shading()\nrequire(s[r1c1])\nrequire(connected(s))",
    "loose": CHAOS,
    "chaos": CHAOS
    + "for c in [r1c2, r2c1, r2c2]:\n    require(box_number(c) == box_number(r1c1))\n"
    + "for c in [r1c4, r2c3, r2c4]:\n    require(box_number(c) == box_number(r1c3))",
    "bare": "sudoku(4, boxes=None, digits=range(1, 3), blanks=True)\n"
    + "for line in rows:\n    require(sum(digit(c) for c in line) == 3)",
    "blanks": "sudoku(4, boxes=None, digits=range(1, 3), blanks=True)\n" + given(BLANK_DIGITS),
}


def puzzle(name):
    return fpb.load(SCRIPTS[name])


@pytest.mark.parametrize(
    ("name", "spec", "code"),
    [
        ("water", "Row 1, W for water cells", "WW34"),
        ("water", "Row 1, S for shaded cells", "SS34"),
        ("water", "The non-water cells of row 2", "312"),
        ("water", "the shaded cells of row 1, then column 2", "122413"),
        ("water", "the shaded cells of row 1 and the shaded cells of column 2", "1224"),
        ("many", "Row 1, S for shaded cells", "123S"),
        ("many", "row 1, with D after each doubler", "1D234"),
        ("many", "the digits in the doublers in reading order", "1243"),
        ("many", "the doublers in row 1, then row 2", "13412"),
        ("drawn", "Row 1, D after doublers, N before each negator, H for halvers", "12DN3H"),
        ("drawn", "the values of row 2", "3412"),
        ("ring", "the digits on the loop in reading order", "3412"),
        ("ring", "Row 1, P for path cells", "12PP"),
        ("liars", "the digits in the liars", "34"),
        ("liars", "Column 1, L for lying cells", "1L24"),
        ("numbers", "the value of A, then row 1", "121234"),
        ("numbers", "Row 1 and A", "123412"),
        ("numbers", "the values of B and A", "-212"),
        ("numbers", "Row 1 as a single number", "1234"),
        ("numbers", "the colour of each cell in row 2", "2121"),
        ("numbers", "the colours in row 2, then the digits of row 1", "21211234"),
        ("plain", "the box containing r3c3", "4321"),
        ("plain", "Row 1 with - at region borders", "12-34"),
        ("chaos", "Row 1 with - at region borders", "12-34"),
        ("chaos", "Rows 1 and 2, with dashes for region borders (e.g. 1-23-4)", "12-3434-12"),
        ("chaos", "Row 1, with a hyphen between digits in different regions", "12-34"),
        ("chaos", 'Row 1 (region boundaries marked by "|")', "12|34"),
        ("chaos", "Row 1 from right to left, regions separated by commas", "43,21"),
        ("chaos", "the region of r1c3 in reading order", "3412"),
        ("chaos", "the region of r1c1 and the region of r2c4", "12343412"),
        ("chaos", "region 2, numbered by their first cells in reading order", "3412"),
        ("yin-yang", "Row 1", "1234"),
        ("blanks", "row 3, ignoring empty cells", "21"),
        ("blanks", "row 3, - for empty cells", "2--1"),
        ("blanks", "row 3, with a dash for each blank", "2--1"),
        ("blanks", "r1c2", "2"),
    ],
)
def test_the_code_is_worked_out_and_accepted(name, spec, code):
    assert fpb.code(puzzle(name), spec=spec).code == code
    assert fpb.code(puzzle(name), code.lower(), spec=spec).correct


@pytest.mark.parametrize(
    ("name", "spec", "named"),
    [
        ("ring", "Row 1, S for shaded cells", "any of these layers"),
        ("ring", "the digits along the ring", "no first cell"),
        ("ring", "the water cells on the loop", "not understood"),
        ("water", "Row 1, D after each doubler", "there is none"),
        ("water", "Row 1, X for aid cells", '"aid"'),
        ("many", "the values of row 1", "value may differ"),
        ("drawn", "the value of r1c2", "value may differ"),
        ("many", "the doublers in row 1 and row 2", "may hold for row 2"),
        ("water", "the shaded cells of row 1 and column 2", "may hold for column 2"),
        ("ring", "the digits on the path in row 1, column 3", "may hold for column 3"),
        ("many", "the doublers in the box of r1c1 and the box of r4c4", "may hold for box 4"),
        ("liars", "the cells of row 2 that lie", "liars"),
        ("numbers", "Row 1, then the total", "layer total"),
        ("numbers", "the colours of row 2, then row 1", "may hold for row 1"),
        ("numbers", "A + B", "arithmetic"),
        ("plain", "the value of A, then row 1", '"a"'),
        ("plain", "row 1 and A", '"a"'),
        ("numbers", "the colour", "needs cells"),
        ("chaos", "box 3", "numbered by"),
        ("chaos", "region 3", "numbered by"),
        ("chaos", "the top left region", "numbered by"),
        ("chaos", "region 5, numbered by their first cells in reading order", "no region 5"),
        ("chaos", "the regions of r1c1 and r1c3", "may hold for r1c3"),
        ("chaos", "Rows 1 and 2, regions separated by -", "between the places"),
        ("plain", "the main diagonal with - at region borders", "side by side"),
        ("blanks", "row 3", 'add "ignoring empty cells"'),
        ("blanks", "the first 2 digits of row 3, ignoring empty cells", "count the empty"),
    ],
)
def test_what_is_unclear_is_refused(name, spec, named):
    with pytest.raises(InputError, match=named):
        fpb.code(puzzle(name), spec=spec)


@pytest.mark.parametrize(
    ("name", "spec"),
    [
        ("yin-yang", "Row 1, S for shaded cells"),
        ("loose", "Row 1 with - at region borders"),
        ("loose", "the region of r1c3"),
        ("numbers", "the value of total"),
        ("numbers", "the colour of each cell in row 1"),
    ],
)
def test_layers_that_differ_leave_the_code_undecided(name, spec):
    for grid in (None, DIGITS):
        coded = fpb.code(puzzle(name), spec=spec, grid=grid)
        assert (coded.verdict, coded.code) == ("undecided", None)


@pytest.mark.parametrize(
    ("name", "layers", "spec", "code"),
    [
        ("half", {"shaded": "r1c1 r1c3"}, "Row 1, S for shaded", None),
        ("half", {"shaded": "#??? ???? ???? ????"}, "Row 1, S for shaded", None),
        ("half", {"shaded": "#.#. ???? ???? ????"}, "Row 1, S for shaded", "S2S4"),
        ("half", {"shaded": "r1c1 r1c2"}, "Row 1, S for shaded", "SS34"),
        ("loose", {"regions": "11?? ???? ???? ????"}, "Row 1, - at region borders", None),
        ("loose", {"regions": "1111 ???? ???? ????"}, "Row 1, - at region borders", "1234"),
        ("numbers", {"colour": "12?? ???? ???? ????"}, "the colours of row 1", None),
        ("numbers", {"colour": "1233 ???? ???? ????"}, "the colours of row 1", "1233"),
    ],
)
def test_a_layer_given_in_part_gives_only_a_code_that_follows(name, layers, spec, code):
    coded = fpb.code(puzzle(name), spec=spec, grid=DIGITS, layers=layers)
    assert (coded.verdict, coded.code) == ("yes" if code else "undecided", code)


@pytest.mark.parametrize("grid", [BLANK_DIGITS, "12.. ..12 2..1 .12.", ".... .... 2..1 ...."])
def test_blanks_in_a_grid_of_ones_own(grid):
    assert fpb.code(puzzle("bare"), spec="row 3, X for blanks", grid=grid).code == "2XX1"
    with pytest.raises(InputError, match="ignoring empty cells"):
        fpb.code(puzzle("bare"), spec="row 3", grid=grid)


def test_a_cell_not_yet_filled_is_no_blank():
    with pytest.raises(InputError, match="not filled"):
        fpb.code(puzzle("bare"), spec="row 3, ignoring blanks", grid="12.. .... 2... ....")


@pytest.mark.parametrize("blank", [0, None])
def test_blanks_in_a_stored_solution(blank):
    rows = tuple(tuple(int(x) or blank for x in row) for row in BLANK_DIGITS.split())
    stored = replace(puzzle("bare"), solution=rows)
    assert fpb.code(stored, "2--1", spec="row 3, - for empty cells").matches_stored


@pytest.mark.parametrize(
    ("line", "is_unread"),
    [
        ("row 1, with D after each doubler", False),
        ("row 1 with - at region borders", False),
        ("row 1, r1c1 is a doubler", True),
        ("row 1, one doubler in each box", True),
    ],
)
def test_a_code_line_hides_no_rule_on_layers(line, is_unread):
    said = sentences_of(f"Solution code: {line}", Grid.standard(4))
    assert any(each.status == "unread" for each in said.values()) == is_unread
