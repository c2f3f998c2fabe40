"""What is worked out from a vocabulary is kept on disk, and never trusted blindly."""

import pytest

from fpuzzles_bridge.rules.text import store, vocabulary
from fpuzzles_bridge.rules.text.grammar import Grammar
from fpuzzles_bridge.rules.text.patterns import Scan
from fpuzzles_bridge.rules.text.sieve import Sieve
from fpuzzles_bridge.rules.text.words import Lexicon


@pytest.fixture
def folders(tmp_path, monkeypatch):
    paths = [tmp_path / "first", tmp_path / "second"]
    monkeypatch.setattr(store, "folders", lambda: list(map(str, paths)))
    return paths


def kept(source, made):
    return store.kept("numbers", source, list[int], lambda: made)


def test_work_is_redone_only_when_its_source_changes(folders):
    assert [kept(b"a", [1]), kept(b"a", [2]), kept(b"b", [3])] == [[1], [1], [3]]


@pytest.mark.parametrize(
    "damage", [lambda data: data[:-1], lambda data: data[:-1] + b"\7", lambda _: b""]
)
def test_a_damaged_file_is_made_anew(folders, damage):
    kept(b"a", [1])
    (file,) = folders[0].iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert [kept(b"a", [2]), kept(b"a", [3])] == [[2], [2]]


def test_the_next_folder_serves_where_one_cannot_be_written(folders):
    folders[0].touch()
    assert [kept(b"a", [1]), kept(b"a", [2])] == [[1], [1]]


def test_no_folder_is_needed(folders):
    for folder in folders:
        folder.touch()
    assert [kept(b"a", [1]), kept(b"a", [2])] == [[1], [2]]


def test_the_sieve_holds_back_no_line_that_could_match(monkeypatch):
    words = vocabulary.load()
    tokens = Lexicon(words).tokens(
        "Digits on a thick green line (e.g. r1c1) differ by 5 or more; not all white dots are given"
    )
    grammar = Grammar(words)

    def matches():
        scan = Scan(tokens, most_steps=10**7)
        return [grammar.part("clause").match(scan, at) for at in range(len(tokens.words))]

    sifted = matches()
    monkeypatch.setattr(Sieve, "possible", lambda self, places: [-1] * len(places))
    assert any(sifted) and sifted == matches()
