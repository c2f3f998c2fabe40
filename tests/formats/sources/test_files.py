import json
import os

import pytest

from fpuzzles_bridge.formats.sources.files import write_whole
from fpuzzles_bridge.model.errors import InputError
from tests.formats.samples import LINK, read, refusal, sample

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_a_file_in_each_encoding(tmp_path, encoding):
    data = sample(title="Café “Kettle”")
    path = tmp_path / "my puzzle.json"
    path.write_text(json.dumps(data, ensure_ascii=False, indent=1), encoding, newline="\r\n")
    assert read(str(path), files=True) == read(f'"{path}"', files=True) == read(data)


def test_a_path_is_read_only_where_files_are_allowed(tmp_path):
    (tmp_path / "link").write_text(LINK)
    (tmp_path / "pointer").write_text(str(tmp_path / "link"))
    assert read(str(tmp_path / "link"), files=True) == read(LINK)
    assert refusal(str(tmp_path / "link")).code == "unknown-format"
    assert refusal(str(tmp_path / "pointer"), files=True).code == "unknown-format"


def test_what_is_no_text_file_is_named(tmp_path):
    (tmp_path / "shot.png").write_bytes(b"\x89PNG\r\n")
    assert "a picture" in refusal(str(tmp_path / "shot.png"), files=True).message
    assert refusal(str(tmp_path), files=True).code == "bad-file"
    assert refusal(str(tmp_path / "no such.json"), files=True).code == "no-such-file"


def test_a_failed_write_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    path = tmp_path / "out.svg"
    write_whole(path, b"old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(InputError, match="No space"):
        write_whole(path, b"new")
    assert [(file.name, file.read_bytes()) for file in tmp_path.iterdir()] == [("out.svg", b"old")]


def test_a_write_keeps_the_mode_and_goes_through_a_link(tmp_path):
    path, link = tmp_path / "real", tmp_path / "link"
    path.touch(0o600)
    link.symlink_to(path)
    write_whole(link, b"new")
    assert (path.read_bytes(), path.stat().st_mode & 0o777) == (b"new", 0o600)
