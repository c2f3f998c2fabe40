import json

import pytest

from fpuzzles_bridge.formats.typed.grids import read_digits
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.geometry import Cell, Grid
from tests.formats.samples import GIVENS, read, refusal

SIX = Grid.standard(6)
DIGITS = {cell: int(d) for cell, d in zip(SIX.cells, "".join(GIVENS), strict=True) if d != "."}
NUMBERS = [[0 if mark == "." else int(mark) for mark in row] for row in GIVENS]


def typed(between="", blank=".", end="\n", before="", after=""):
    rows = (between.join(blank if mark == "." else mark for mark in row) for row in GIVENS)
    return end.join(before + row + after for row in rows)


def boxed(border, wall):
    rows = [f"{wall} {' '.join(row[:3])} {wall} {' '.join(row[3:])} {wall}" for row in GIVENS]
    return "\n".join([border, *rows[:2], border, *rows[2:4], border, *rows[4:], border])


FORMS = {
    "one line": typed(end=""),
    "zeros": typed(blank="0", end=""),
    "underscores": typed(blank="_"),
    "dashes": typed(blank="-"),
    "crosses": typed(" ", "x"),
    "spaces": typed(" "),
    "commas": typed(", "),
    "semicolons": typed(";"),
    "one line of commas": typed(",", "0", ","),
    "one line of empty fields": typed(",", "", ","),
    "rows by spaces": typed(end=" "),
    "rows by slashes": typed(end="/"),
    "rows by semicolons": typed(",", "", ";"),
    "CSV": typed(",", ""),
    "quoted CSV": typed('","', "", before='"', after='"'),
    "CSV with a last comma": typed(",", "", after=","),
    "CSV with a title": "Kettle,,,,,\n,,,,,\n" + typed(",", "") + "\n,,,,,\n",
    "CSV with a separator line": "sep=;\n" + typed(";", ""),
    "CSV with a header": "A,B,C,D,E,F\n" + typed(",", ""),
    "exponents": "\n".join(",".join(f"{n:.2E}" if n else "" for n in row) for row in NUMBERS),
    "CSV of floats": "\n".join(",".join(f"{n}.0" if n else "" for n in row) for row in NUMBERS),
    "tabs, moved right": typed("\t", "", before="\t"),
    "CRLF and a mark": "\ufeff" + typed(end="\r\n") + "\r\n",
    "CR": typed(end="\r"),
    "empty lines": typed(end="\n\n \n"),
    "title": "Puzzle 12\n\n" + typed(),
    "dated title": "# 2024-05-01\n" + typed(),
    "underlined title": "Kettle\n------\n" + typed(),
    "folded": typed(end="")[:20] + "\n" + typed(end="")[20:],
    "full width": typed("\u3000").translate({n: n + 0xFEE0 for n in range(0x21, 0x7F)}),
    "ASCII boxes": boxed("+-------+-------+", "|"),
    "dotted corners": boxed(".-------.-------.", "|"),
    "plain rules": boxed("-----------------", "|"),
    "drawn boxes": boxed("├───────┼───────┤", "│"),
    "ruled table": "|---|---|---|---|---|---|\n" + typed(" | ", " ", before="| ", after=" |"),
    "row labels": "   c1 c2 c3 c4 c5 c6\n"
    + "\n".join(f"r{n}: {r}" for n, r in enumerate(GIVENS, 1)),
    "JSON": json.dumps(NUMBERS),
    "JSON with nulls": json.dumps([[n or None for n in row] for row in NUMBERS], indent=1),
    "fenced": f"```\n{typed()}\n```",
}


@pytest.mark.parametrize("text", FORMS.values(), ids=FORMS)
def test_each_way_of_typing_gives_the_same_digits(text):
    assert read_digits(text, SIX) == DIGITS
    puzzle = read(text)
    assert (puzzle.grid, puzzle.rules) == (SIX, "")
    assert {given.cell: given.digit for given in puzzle.givens} == DIGITS


@pytest.mark.parametrize(
    ("between", "spell"),
    [
        (" ", str),
        (",", "{:02}".format),
        ("", lambda n: "0123456789ABCDEFG"[n]),
        ("", lambda n: "0123456789abcdefg"[n]),
        (" ", lambda n: "0123456789ABCDEFG"[n]),
        ("", lambda n: ".ABCDEFGHIJKLMNOP"[n]),
    ],
)
def test_digits_above_nine(between, spell):
    grid = Grid.standard(16)
    digits = {cell: (3 * cell.row + cell.column) % 17 for cell in grid.cells}
    text = "\n".join(between.join(spell(digits[c]) for c in grid.row(n)) for n in range(1, 17))
    filled = {cell: digit for cell, digit in digits.items() if digit}
    assert read_digits("Big one\n" + text, grid) == filled
    assert {given.cell: given.digit for given in read(text).givens} == filled


def test_a_grid_that_is_not_square():
    assert read_digits("1...5\n.....\n....2", Grid(3, 5, (1, 2, 3, 4, 5)))[Cell(3, 5)] == 2


def test_zero_is_a_digit_where_the_puzzle_has_it():
    assert read_digits("0.. ... ...", Grid(3, 3, (0, 1, 2))) == {Cell(1, 1): 0}


def test_empty_rows_of_a_spreadsheet_count():
    assert read_digits("\t\t\n\t2\t\n\t\t\n", Grid.standard(3)) == {Cell(2, 2): 2}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("12.\n.3\n1..2", "row 2 has 2 cells"),
        ("12. .3 1..2", "9 cells"),
        ("12.\n.3.", "6 cells on 2 lines"),
        ("1 2 3\n123\n231\n312", "12 cells on 4 lines"),
        ("1 2\n3\n1 2 3", "write '.'"),
        (",,\n,,\n,2,\n,,", "write '.'"),
        ("", "0 cells"),
    ],
)
def test_a_grid_of_the_wrong_shape_names_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read_digits(text, Grid.standard(3))


def test_a_letter_among_digits_is_named():
    with pytest.raises(InputError, match="r2c3 holds 'O'"):
        read_digits(typed().replace("..6...", "..o..."), SIX)


def test_words_beside_a_puzzle_are_never_dropped():
    puzzle = read(f"Kettle\nAnti-knight.\n{typed()}\nNo 5 is beside a 6.")
    assert (puzzle.title, puzzle.rules) == ("Kettle", "Anti-knight.\nNo 5 is beside a 6.")
    assert read(f"Anti-knight rules apply\n{typed()}").rules == "Anti-knight rules apply"


def test_a_classic_string_that_is_cut_is_not_a_smaller_puzzle():
    text = "1.2.....3" * 8 + "....9...."
    assert read(text).grid.rows == 9
    for end in range(37, 81):
        assert refusal(text[:end]).code == "bad-grid"
    assert refusal("\n".join([text] * 4)).code == "bad-grid"
    assert refusal("\n".join([text[:9]] * 4)).code == "bad-grid"


def test_zeros_that_may_be_digits_are_ambiguous():
    assert refusal("0.2.\n.1..\n..0.\n3...").code == "ambiguous-grid"
