"""What a Python caller may pass in place of a text or a path."""

import io
import json
from types import MappingProxyType

import pytest

import fpuzzles_bridge as fpb
from tests.cli.puzzles import GIVENS, SOLUTION, digits, fpuzzles

ANSWER = [digits(row) for row in SOLUTION.split()]
ROWS = [[None if mark == "." else int(mark) for mark in row] for row in GIVENS.split()]
DOCUMENT = json.loads(fpuzzles(title="Łódź"))


@pytest.mark.parametrize(
    "source",
    [
        DOCUMENT,
        MappingProxyType(DOCUMENT),
        [DOCUMENT],
        json.loads(fpb.convert(GIVENS, "json").output),
        json.loads(fpb.convert(GIVENS, "sudokupad", data=True).output),
        ROWS,
        tuple(tuple(digit or 0 for digit in row) for row in ROWS),
        [[float(digit or "nan") for digit in row] for row in ROWS],
        [[str(digit or "") for digit in row] for row in ROWS],
        [digit for row in ROWS for digit in row],
        GIVENS.split(),
        GIVENS.encode("utf-16"),
        io.StringIO(GIVENS),
        io.BytesIO(fpuzzles().encode()),
    ],
    ids=lambda source: type(source).__name__,
)
def test_an_object_is_a_source(source):
    assert fpb.solve(source).solution == ANSWER


def test_rows_may_hold_digits_above_nine():
    full = [[(4 * (r % 4) + r // 4 + c) % 16 + 1 for c in range(16)] for r in range(16)]
    rows = [[0 if r == c else digit for c, digit in enumerate(row)] for r, row in enumerate(full)]
    assert fpb.solve(rows).solution == full
    assert fpb.check(rows, full).status == "solved"


@pytest.mark.parametrize(
    ("source", "code"),
    [
        (None, "unknown-format"),
        (1234, "unknown-format"),
        ({1, 2}, "unknown-format"),
        ([], "empty"),
        ({}, "unknown-format"),
        ({"size": 4, "grid": {1, 2}}, "bad-json"),
        ([ROWS[0] + ROWS[1], ROWS[2] + ROWS[3]], "bad-grid"),
        ([*ROWS[:3], [1, 2, 3]], "bad-grid"),
        *(([*ROWS[:3], [0, 0, 0, cell]], "bad-grid") for cell in (-1, 1.5, True, 5, 12, [1])),
    ],
)
def test_any_other_object_is_refused(source, code):
    with pytest.raises(fpb.InputError) as refusal:
        fpb.solve(source)
    assert refusal.value.code == code


def test_what_a_file_holds_never_names_another_file(tmp_path):
    (file := tmp_path / "puzzle").write_text(GIVENS)
    with pytest.raises(fpb.InputError):
        fpb.solve(io.StringIO(str(file)))


def test_batch_takes_objects_and_a_bad_one_costs_only_its_line():
    first, bad, last = fpb.batch([DOCUMENT, None, ROWS], jobs=1)
    assert first["solution"] == last["solution"] == ANSWER
    assert bad["error"]["code"] == "unknown-format"


def test_render_writes_to_a_buffer():
    binary, text = io.BytesIO(), io.StringIO()
    rendered = fpb.render(DOCUMENT, binary)
    fpb.render(DOCUMENT, text)
    assert binary.getvalue().decode() == text.getvalue() == rendered.svg
    assert rendered.file is None


def test_render_writes_to_an_open_file_by_its_name(tmp_path):
    with open(tmp_path / "a.png", "wb") as png, open(tmp_path / "a", "w", encoding="ascii") as svg:
        assert fpb.render(DOCUMENT, png).file == png.name
        drawn = fpb.render(DOCUMENT, svg).svg
    assert (tmp_path / "a.png").read_bytes().startswith(b"\x89PNG")
    assert (tmp_path / "a").read_text("utf-8") == drawn


def test_render_refuses_what_cannot_be_written_to():
    (closed := io.BytesIO()).close()
    for output, code in ((closed, "cannot-write"), (3, "bad-output")):
        with pytest.raises(fpb.InputError) as refusal:
            fpb.render(GIVENS, output)
        assert refusal.value.code == code
