"""What is worked out from a vocabulary is kept on disk, and never trusted blindly."""

import pytest

from fpuzzles_bridge.rules.text.parsing import store, vocabulary
from fpuzzles_bridge.rules.text.parsing.grammar import Grammar
from fpuzzles_bridge.rules.text.parsing.patterns import Scan
from fpuzzles_bridge.rules.text.parsing.sieve import Sieve
from fpuzzles_bridge.rules.text.parsing.words import Lexicon


@pytest.fixture
def home(tmp_path, monkeypatch):
    for name in ("FPB_INDEX_DIR", "FPB_CACHE_DIR", "LOCALAPPDATA"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    return tmp_path / "fpuzzles-bridge"


def cached(source, made):
    return store.cached("numbers", source, list[int], lambda: made)


def test_work_is_redone_only_when_its_source_changes(home):
    assert [cached(b"a", [1]), cached(b"a", [2]), cached(b"b", [3])] == [[1], [1], [3]]


@pytest.mark.parametrize(
    "damage", [lambda data: data[:-1], lambda data: data[:-1] + b"\7", lambda _: b""]
)
def test_a_damaged_file_is_made_anew(home, damage):
    cached(b"a", [1])
    (file,) = home.rglob("*.msgpack")
    file.write_bytes(damage(file.read_bytes()))
    assert [cached(b"a", [2]), cached(b"a", [3])] == [[2], [2]]


def test_no_folder_is_needed(home):
    home.touch()
    assert [cached(b"a", [1]), cached(b"a", [2])] == [[1], [2]]


def test_a_user_with_no_home_gets_no_file(home, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", "~no such user")
    monkeypatch.chdir(tmp_path)
    assert [cached(b"a", [1]), cached(b"a", [2])] == [[1], [2]]
    assert list(tmp_path.iterdir()) == []


def test_two_installs_keep_their_work_apart(home, monkeypatch):
    cached(b"a", [1])
    with monkeypatch.context() as other:
        other.setattr(store, "_PACKAGE", "elsewhere")
        assert cached(b"b", [2]) == [2]
    assert cached(b"a", [3]) == [1]


@pytest.mark.parametrize("variable", ["FPB_CACHE_DIR", "FPB_INDEX_DIR"])
def test_the_folder_can_be_chosen(home, tmp_path, monkeypatch, variable):
    monkeypatch.setenv(variable, str(tmp_path / "chosen"))
    cached(b"a", [1])
    (file,) = tmp_path.rglob("*.msgpack")
    assert file.is_relative_to(tmp_path / "chosen")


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
