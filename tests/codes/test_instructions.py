import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fpuzzles_bridge.codes.comparing import hints, tidy
from fpuzzles_bridge.codes.parsing import read_instruction
from fpuzzles_bridge.codes.words import PHRASES
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.filling import Filling, Layer
from fpuzzles_bridge.model.geometry import Grid
from tests.examples import at

NINE = Grid.standard(9)
PATH = at("r1c1 r2c1 r2c2 r2c3 r1c3")
FILLING = Filling(
    {c: (c.row * 3 + (c.row - 1) // 3 + c.column) % 9 + 1 for c in NINE.cells},
    {"path": Layer("path", PATH)},
)
R, C = NINE.row, NINE.column
RISING, FALLING = NINE.diagonal(rising=True), NINE.diagonal(rising=False)

READINGS = {
    "Columns 3 and 4": C(3) + C(4),
    "Row 5 from left to right (9 digits in total)": R(5),
    "the last row, followed by the first column": R(9) + C(1),
    "Solution code: Enter rows 1, 5, and 9 with no spaces or commas.": R(1) + R(5) + R(9),
    "Rows 2-4": R(2) + R(3) + R(4),
    "Row 2 + Column 7 (18 digits, no spaces)": R(2) + C(7),
    "Row 2 (9 digits) followed by column 7 (9 digits)": R(2) + C(7),
    "Rows 2 and 3, 9 digits each": R(2) + R(3),
    "R4 and C6": R(4) + C(6),
    "Row 4 Column 6": R(4) + C(6),
    "Row 4\nColumn 6": R(4) + C(6),
    "All digits of row 1 (from left to right) followed by column 9 (from top to bottom)": R(1)
    + C(9),
    "Row 1 and column 2 (left-to-right, top-to-bottom)": R(1) + C(2),
    "Rows 1 and 2, left to right, top to bottom": R(1) + R(2),
    "Row 9 from right to left": R(9)[::-1],
    "Row 9 from the right": R(9)[::-1],
    "From right to left, row 9": R(9)[::-1],
    "The reverse of row 3, then all nine digits of row 4": R(3)[::-1] + R(4),
    "Column 9 read from the bottom up": C(9)[::-1],
    "Row no. 5 (R-L)": R(5)[::-1],
    "Rows 1 and 2 read as a single 18-digit number": R(1) + R(2),
    "The positive diagonal, starting at r1c9": RISING[::-1],
    "The diagonal from the top left": FALLING,
    "Row 3 backwards": R(3)[::-1],
    "Columns 3 and 4 from bottom to top": C(3)[::-1] + C(4)[::-1],
    "Row 1 and column 2 upwards": R(1) + C(2)[::-1],
    "Row 1 then row 2 right to left": R(1) + R(2)[::-1],
    "Row 1 and row 2, both from right to left": R(1)[::-1] + R(2)[::-1],
    "Row 1 left to right and row 2 right to left": R(1) + R(2)[::-1],
    "Columns 1 and 2, row by row": tuple(sorted(C(1) + C(2))),
    "The top and bottom rows": R(1) + R(9),
    "the 2nd and 8th columns": C(2) + C(8),
    "The middle row (row 5)": R(5),
    "Row 5 (r5c9 to r5c1)": R(5)[::-1],
    "The third row from the bottom": R(7),
    "second to last column": C(8),
    "The first two rows": R(1) + R(2),
    "the last three digits of row 2": R(2)[-3:],
    "The rightmost column, e.g. 123456789": C(9),
    "The positive diagonal": RISING,
    "The anti-diagonal from top to bottom": RISING[::-1],
    "Main diagonal (top left to bottom right)": FALLING,
    "the diagonal from the bottom right to the top left": FALLING[::-1],
    "The diagonal from r9c1 to r1c9, then row 1": RISING + R(1),
    "Box 5 in reading order": NINE.regions[4],
    "the top right box, left to right, top to bottom": NINE.regions[2],
    "The central box": NINE.regions[4],
    "Box 1, column by column": at("r1c1 r2c1 r3c1 r1c2 r2c2 r3c2 r1c3 r2c3 r3c3"),
    "R1C1, R5C5 and r9c2": at("r1c1 r5c5 r9c2"),
    "cells r2c3-r2c5": at("r2c3 r2c4 r2c5"),
    "Zeile 3 und Spalte 5": R(3) + C(5),
    "Die 3. Zeile, gefolgt von der 7. Spalte (von unten nach oben)": R(3) + C(7)[::-1],
    "Die Ziffern der letzten Zeile von links nach rechts, ohne Leerzeichen": R(9),
    "Zeilen 1 bis 2": R(1) + R(2),
    "Die 1. und 9. Spalte": C(1) + C(9),
    "Die Hauptdiagonale von links oben nach rechts unten": FALLING,
    "the digits along the path": PATH,
    "The digits on the path from r1c3 to r1c1": PATH[::-1],
    "the digits on the path, in reading order": tuple(sorted(PATH)),
    "the shaded cells of row 1": at("r1c1 r1c3"),
    "the digits in column 2 that are on the path": at("r2c2"),
    "The unshaded cells in row 2": R(2)[3:],
}


@pytest.mark.parametrize(("text", "cells"), READINGS.items())
def test_instructions_as_setters_write_them(text, cells):
    parts = read_instruction(text, NINE).parts
    assert tuple(cell for part in parts for cell in part.cells_in(FILLING)) == cells


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("The sum of row 5", '"sum"'),
        ("Row 5, but only the odd digits", '"odd"'),
        ("Row 5 without the givens", '"without"'),
        ("Row 4 in box 5", '"box 5"'),
        ("Row 1 (row 2)", '"row 2"'),
        ("Row 5 (18 digits)", "promises 18"),
        ("Row 1 and row 2 (9 digits in total)", "promises 9"),
        ("Row 1 and from right to left row 2", '"row 2"'),
        ("Row 10", "no row 10"),
        ("r1c1 to r2c5", "not in one row"),
        ("The diagonal", "which diagonal"),
        ("Both diagonals", "which diagonal"),
        ("Row 1 and row 2 from right to left", "last place or for all"),
        ("Rows 1 and 2 reversed", "each reversed"),
        ("Columns 3 and 4 from left to right", "left to right"),
        ("Row 1 from top to bottom", "top to bottom"),
        ("Row 9, the bottom row", "named twice"),
        ("Row 1 followed by", "ends before"),
        ("not row 1", '"not"'),
        ("", "ends before"),
    ],
)
def test_an_instruction_partly_understood_is_refused_with_the_part_named(text, named):
    with pytest.raises(InputError, match=named):
        read_instruction(text, NINE)


def test_a_wide_grid_tells_rows_from_columns():
    wide = Grid(4, 7, tuple(range(1, 8)))
    assert str(read_instruction("last row, last column", wide)) == (
        "row 4 from r4c1 to r4c7, then column 7 from r1c7 to r4c7"
    )
    with pytest.raises(InputError, match="no one row"):
        read_instruction("the middle row", wide)


WORDS = [spelt.split("|")[0].rstrip("~*") for spelt in PHRASES.values()]


@settings(max_examples=600)
@given(
    st.lists(st.sampled_from([*WORDS, "row 2", "1", "0", "12", "3rd", "r1c1", "r3c3"]))
    | st.lists(st.text(max_size=4))
)
def test_any_words_give_a_code_or_a_clear_error(words):
    try:
        code = read_instruction(" ".join(words), NINE).code(FILLING)
    except InputError as error:
        assert error.code in ("bad-spec", "ambiguous-spec", "empty-cells")
    else:
        assert set(code) <= set("123456789")


def test_hints_spoil_only_with_reveal():
    row, column = (read_instruction(text, NINE) for text in ("Row 2", "Column 2"))
    right = row.code(FILLING)
    for typed, hint in ((right[::-1], "is reversed"), (column.code(FILLING), "swaps rows")):
        assert hints(typed, row, FILLING, reveal=False) == []
        assert hint in hints(typed, row, FILLING, reveal=True)[0]
    assert "wrong length" in hints("12", row, FILLING, reveal=False)[0]


def test_a_code_may_hold_spaces_commas_and_letters_of_either_case():
    assert tidy("１2, 3 a\tG\n") == "1231016"
    with pytest.raises(InputError):
        tidy(" , ")
