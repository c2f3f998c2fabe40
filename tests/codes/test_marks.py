"""Instructions that narrow a place, leave cells out, or put a mark for them."""

import pytest

from fpuzzles_bridge.codes.comparing import tidy
from fpuzzles_bridge.codes.parsing import read_instruction
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.filling import Filling, Layer
from fpuzzles_bridge.model.geometry import Grid
from tests.examples import at

FOUR = Grid.standard(4)
DIGITS = Filling.of_rows(((1, 2, 3, 4), (3, 4, 1, 2), (2, None, 4, None), (4, 3, 2, 1))).digits
FILLING = Filling(DIGITS, {"path": Layer("path", at("r1c1 r2c1 r2c2 r2c3 r1c3"))})

CODES = {
    "Row 2, immediately followed by column 1": "34121324",
    "Row 2 directly followed by Column 1; 8 digits no spaces.": "34121324",
    "Row 4 (of the 4x4 Sudoku grid)": "4321",
    "Row 4 of the completed sudoku, west to east. Have fun!": "4321",
    "Row 4 only, digits only, for a total of 4 digits": "4321",
    "Please enter the digits in row 4 with no spaces in between (e.g. 1234)": "4321",
    "Column 1, only the digits not on the path": "24",
    "Column 1 (only digits that lie on the path)": "13",
    "Column 1, path cells only": "13",
    "Column 1, but only the unshaded cells": "24",
    "Column 1, ignoring any cells that are part of the path": "24",
    "Column 1 without the shaded digits, then row 4": "244321",
    "Column 1 (non-path cells are skipped)": "13",
    "Only the digits on the path in row 1": "13",
    "Only the digits along the path": "13413",
    "Rows 1 and 2, only the cells off the path": "242",
    "Spalte 1, nur die Ziffern auf dem Pfad": "13",
    "The first three digits along the path": "134",
    "The last 2 digits of the path": "13",
    "Row 3, leaving out its empty cells": "24",
    "Row 4, leaving out its empty cells": "4321",
    "Row 3 with the empty cells left out": "24",
    "All but the shaded cells of row 1": "24",
    "Row 3 (ignoring blank cells)": "24",
    "Row 3 and column 2, empty cells are omitted": "24243",
    "Zeile 3 ohne Leerfelder": "24",
    "Row 3, 0 for empty cells": "2040",
    "Row 3, using '-' for blanks": "2-4-",
    "Row 1, with S for shaded cells": "S2S4",
    "Row 1 with an X for each cell not on the path (e.g. 1X2X3)": "1X3X",
    'Row 1 ("S" for shaded and "U" for unshaded cells)': "SUSU",
    "Row 1 and column 1, replacing shaded cells with an A": "A2A4AA24",
    "Row 1, path cells replaced by P": "P2P4",
    "Row 1, with an S after each shaded digit": "1S23S4",
}


@pytest.mark.parametrize(("text", "code"), CODES.items())
def test_the_code_is_worked_out_and_accepted_in_either_case(text, code):
    instruction = read_instruction(text, FOUR)
    assert instruction.code(FILLING) == code
    assert tidy(" ".join(code.lower()), instruction.signs) == code


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("Row 1 and row 2, only the digits on the path", "last place or in all"),
        ("Rows 1 and 2, ignoring the shaded cells in row 2", "not understood"),
        ("Column 1, the digits not on the path", '"then" or "only"'),
        ("Row 1 with S for shaded cells, then row 2", "one place or for all"),
        ("Row 1 with S for shaded cells and P for path cells", "two marks"),
        ("Row 1 with S for odd digits", '"odd"'),
        ("Row 1 except r1c1", '"except"'),
        ("Row 1, only the empty cells", "not understood"),
        ("Row 1 of the 6x6 grid", "not 6x6"),
        ("Row 1 with dashes for cage borders", '"cage"'),
        ("The first 6 digits along the path", "too few"),
        ("The first 2 digits of the path backwards", "not understood"),
        ("Row 3", "empty"),
        ("The number of shaded cells in row 1", '"number of"'),
        ("Every second row", '"every"'),
        ("Row 1, only r1c1 to r1c3", "not understood"),
        ("Row 1 with the shaded cells", '"with"'),
    ],
)
def test_what_is_unclear_is_refused(text, named):
    with pytest.raises(InputError, match=named):
        read_instruction(text, FOUR).code(FILLING)


def test_empty_is_unclear_in_a_dungeon():
    dungeon = Filling(DIGITS, {"ground": Layer("shade", at("r4c1"))})
    with pytest.raises(InputError, match="terrain"):
        read_instruction("Row 4, leaving out its empty cells", FOUR).code(dungeon)


def test_the_reading_names_its_marks():
    read_as = str(read_instruction("Row 1, S for shaded, skipping blanks", FOUR))
    assert read_as.endswith("with S for the cells shaded, leaving out the cells that are empty")
