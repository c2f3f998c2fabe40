import contextlib
import csv
import io
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fpuzzles_bridge.formats.sources.lists import read_list
from fpuzzles_bridge.model import limits
from fpuzzles_bridge.model.errors import InputError

A, B = "https://sudokupad.app/first", "https://f-puzzles.com/?id=second"
GRID = "12..34..2.4....1"
OBJECTS = [{"id": 1, "title": "Café", "link": A}, {"id": 2, "title": 'a, "b"', "link": B}]


def entries(text, column=None, encoding="utf-8"):
    data = text if isinstance(text, bytes) else text.encode(encoding)
    return list(read_list(io.BufferedReader(io.BytesIO(data)), column))


def sources(text, column=None):
    return [entry.error.code if entry.error else entry.source for entry in entries(text, column)]


@pytest.mark.parametrize(
    "text",
    [
        f"{A}\n{B}",
        f"\n  {A} \n\n# to do\n// later\n{B}\n  \n",
        f'```\nLink\n"{A}"\n"{B}"\n```\n',
        f"{A}\n\ufeff{B}\n\x1a",
        "\n".join(map(json.dumps, OBJECTS)),
        ",\n".join(map(json.dumps, OBJECTS)),
        json.dumps(OBJECTS),
        f'{{"link": "{A}",}}\n["{B}", ]',
        json.dumps(OBJECTS, indent=2),
        json.dumps([A, B]),
        json.dumps([A, B], indent="\t"),
        "\n".join(json.dumps(item, indent=2) for item in OBJECTS),
        f'{{"URL": "{A}"}}\n{{"source": "a book", "play": "{B}"}}',
        f"id,link\n1,{A}\n2,{B}",
        f"sep=;\nMy puzzles;\n;\nTitel;Adresse;\nx,y;{A};\n;;\nz;{B};",
        f"Exported,today\n\nPuzzle,Play\nID , Link \n1, {A}\n2, {B}",
        f"Puzzle\tLink\tSudokuPad\nx\thttps://youtu.be/1\t{A}\ny\thttps://youtu.be/2\t{B}",
        f"x,{A}\ny,{B}",
        f"{A}\tx\n{B}",
        f"| Title | Link |\n|---|:--|\n| x | {A} |\n| y | {B} |",
        f"#,link\n1,{A}\n# a remark\n#,link\n2,{B}",
        f'title,link\n"two\nlines",{A}\nunquoted, comma,{B}',
        f"link,source\n{A},{B}\n{B},{A}",
    ],
)
def test_each_usual_form_gives_the_same_sources(text):
    assert sources(text) == [A, B]


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_any_encoding_and_line_end(encoding, end):
    text = io.StringIO()
    writer = csv.DictWriter(text, OBJECTS[0], lineterminator=end)
    writer.writeheader()
    writer.writerows(OBJECTS)
    assert entries(text.getvalue(), encoding=encoding) == [
        (2, A, {"id": "1", "title": "Café"}, None),
        (3, B, {"id": "2", "title": 'a, "b"'}, None),
    ]


@pytest.mark.parametrize(
    "line",
    [
        "https://sudokupad.app/?x=1&amp;puzzleid=first",
        "https://sigh.github.io/Interactive-Sudoku-Solver/?q=.Regex~1{1,2}~R1C1~R1C2",
        f"||{A}||",
        "1,2,.,.,3,4,.,.,2,.,4,.,.,.,.,1",
        "puzzles/first.json",
        '{"size": 4, "grid": [], "source": "https://sudokupad.app/other"}',
    ],
)
def test_a_plain_line_is_not_cut_at_its_punctuation(line):
    assert sources(f"{line}\n{line}") == [line, line]


def test_a_column_of_solutions_is_not_taken_for_puzzles():
    assert sources(f"quizzes,solutions\n{GRID},1234341221434321") == [GRID]


def test_two_columns_of_puzzles_need_a_choice():
    text = f"SudokuPad link,f-puzzles link\n{A},{B}"
    with pytest.raises(InputError, match="--column"):
        entries(text)
    assert sources(text, "F-Puzzles link") == sources(text, "2") == [B]
    assert sources(json.dumps({"a": A, "b": B})) == ["several-columns"]
    assert sources(json.dumps({"a": A, "b": B}), "b") == [B]


@pytest.mark.parametrize(
    ("data", "column", "code"),
    [
        (b"id,title\n1,x", None, "no-column"),
        (f"id,link\n1,{A}", "url", "no-column"),
        (A, "url", "no-column"),
        (b"PK\x03\x04", None, "not-text"),
    ],
)
def test_a_list_without_sources_is_refused(data, column, code):
    with pytest.raises(InputError) as caught:
        entries(data, column)
    assert caught.value.code == code


@pytest.mark.parametrize("bad", ['"never closed,x', "no link,", "short", "x" * 200_000])
def test_a_bad_row_costs_only_itself(bad):
    text = f'title,link\nfirst,{A}\n{bad}\nsecond,{B}\n"third",{A}'
    assert sources(text) == [A, "no-link", B, A]


@pytest.mark.parametrize(
    "bad", ['{"link": "cut', '{"link": null}', '{"link": 5}', "{", "[" * 9999 + "1"]
)
def test_a_bad_json_line_costs_only_itself(bad):
    first, second = map(json.dumps, OBJECTS)
    found = entries(f"{first}\n{bad}\n{second}")
    assert [entry.line for entry in found] == [1, 2, 3]
    assert (found[0].source, found[2].source) == (A, B)


def test_a_line_past_the_limit_costs_only_itself():
    assert sources(f"{A}\n{'x' * 3 * limits.SOURCE.most}\n{B}") == [A, "too-large", B]


def test_the_list_is_read_as_it_is_needed():
    stream = io.BytesIO(f"id,link\n{f'1,{A}{chr(10)}' * 100_000}".encode())
    found = read_list(io.BufferedReader(stream))
    assert next(found).source == A
    assert stream.tell() < 100_000


PIECES = [A, GRID, "link", "title", *',;\t|"{}[]:# \n\n\r\0é', '"link":', "null", "1e999"]


@given(st.lists(st.sampled_from(PIECES)).map("".join) | st.binary(), st.sampled_from([None, "2"]))
def test_any_text_gives_entries_in_order_or_a_clear_error(text, column):
    with contextlib.suppress(InputError):
        found = entries(text, column)
        assert [entry.line for entry in found] == sorted(entry.line for entry in found)
        assert all(entry.source or entry.error for entry in found)


@pytest.mark.parametrize(
    ("text", "expected"), [('title("Tiny")\nsudoku(4)\n', None), (f"{A}\n{B}\n", [A, B])]
)
def test_a_script_file_is_one_entry_and_a_list_of_that_name_is_a_list(tmp_path, text, expected):
    (path := tmp_path / "mine.fpb").write_text(text)
    with path.open("rb") as stream:
        assert [entry.source for entry in read_list(stream)] == (expected or [str(path)])
