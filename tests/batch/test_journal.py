import csv
import sys

import pytest

from fpuzzles_bridge.api.batching import journal
from fpuzzles_bridge.api.results import failure
from fpuzzles_bridge.formats.sources.lists import Entry
from fpuzzles_bridge.model.errors import InputError

ENTRIES = [Entry(2, "same", {}), Entry(3, "same", {}), Entry(5, '=é"\n\ud800', {})]
FORMS = pytest.mark.parametrize("form", [journal.JSON_LINES, journal.CSV], ids=["json", "csv"])


def lines(form, entries):
    answers = ({"line": e.line, "source": e.source} | failure("x", "y") for e in entries)
    return b"".join(map(form.line, answers))


def resume(path, form, entries):
    with journal.opened(str(path), resume=True) as file:
        kept, rest = journal.catch_up(file, form, iter(entries))
        rest = list(rest)
        assert kept + len(rest) == len(entries)
        file.write((b"" if file.tell() else form.header) + lines(form, rest))


@FORMS
def test_a_run_cut_at_any_byte_loses_and_doubles_nothing(tmp_path, form):
    path, whole = tmp_path / "out", form.header + lines(form, ENTRIES)
    for cut in range(len(whole) + 1):
        path.write_bytes(whole[:cut] + b"\0" * (cut % 2 * (cut < len(whole))))
        resume(path, form, ENTRIES)
        assert path.read_bytes() == whole


@FORMS
@pytest.mark.parametrize(
    "listed", [ENTRIES[:2], ENTRIES[1:], [Entry(2, "sam", {}), *ENTRIES[1:]], []]
)
def test_the_output_of_another_list_is_refused_and_kept(tmp_path, form, listed):
    path, whole = tmp_path / "out", form.header + lines(form, ENTRIES)
    path.write_bytes(whole)
    with pytest.raises(InputError, match="does not belong"):
        resume(path, form, listed)
    assert path.read_bytes() == whole


@FORMS
def test_another_file_is_not_taken_for_a_half_line(tmp_path, form):
    path = tmp_path / "notes"
    path.write_text("my notes")
    with pytest.raises(InputError, match="does not belong"):
        resume(path, form, ENTRIES)
    assert path.read_text() == "my notes"


@pytest.mark.skipif(sys.platform == "win32", reason="no file locks")
def test_two_runs_cannot_share_an_output(tmp_path):
    path = tmp_path / "out"
    path.write_text("kept")
    with (
        journal.opened(str(path), resume=True),
        pytest.raises(InputError, match="another run"),
        journal.opened(str(path), resume=False),
    ):
        pass
    assert path.read_text() == "kept"


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "\r=1", "  =1", "＝1"])
def test_no_csv_field_is_a_formula(text):
    answer = {"source": text, "id": text, "title": text} | failure("x", text)
    answer["unread"] = [{"text": text}]
    (row,) = csv.reader(journal.CSV.line(answer).decode().splitlines())
    assert sum(field.startswith("'") and text.strip() in field for field in row) == 5
