"""Load the vocabulary: the wordings that each variant has entered, then the files in `phrases/`.

docs/contributing/wordings.md has their format. Loading only files each entry under its head.
A pattern is compiled when a sentence first needs it.
"""

import os
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from importlib.util import source_hash
from typing import NamedTuple, TypeVar

from msgspec import msgpack

from fpuzzles_bridge.rules.text.parsing import store

T = TypeVar("T")

FOLDER = os.path.join(os.path.dirname(__file__), "phrases")

# These are seldom needed, so they are left for `re` to compile on first use.
_COMMENT = r"(?m)^ *#.*\n"
_ENTRY = r"(?m)^(\w+) ?([^:\n]*(?::\w[^:\n]*)*):?(.*(?:\n+ .*)*)"
_MARKUP = r" => .*|<[^>]*>|\{[^}]*\}|%\S+|(?<=\w)[=~][\w/]+"
_WORD_LISTS = [("list", name) for name in ("topical", "hedge", "conditional", "real")]
_TURNS = {"tried first": -1, "tried last": 1}
_SPACES = str.maketrans("()[]|*+/,!\\", " " * 11)
_WORDINGS: dict[str, str] = {}


class Entry(NamedTuple):
    """`keyword head: line`, and the indented lines below it."""

    head: str
    lines: tuple[str, ...]

    def fields(self, name: str) -> list[str]:
        """The rest of each line that starts with the word `name`."""
        start = f"{name} "
        return [line[len(start) :].strip() for line in self.lines if line.startswith(start)]

    def wordings(self) -> list[str]:
        """The items of a list that is set out with commas."""
        return list(filter(None, map(str.strip, ",".join(self.lines).split(","))))


Contents = tuple[dict[str, bytes], set[str]]


class Entries(Mapping[str, list[Entry]]):
    """The entries under each keyword. Those of a keyword are unpacked when first asked for."""

    def __init__(self, packed: dict[str, bytes]) -> None:
        self._packed = packed
        self._unpacked: dict[str, list[Entry]] = {}

    def __getitem__(self, keyword: str) -> list[Entry]:
        if keyword not in self._unpacked:
            data = self._packed.get(keyword)
            self._unpacked[keyword] = msgpack.decode(data, type=list[Entry]) if data else []
        return self._unpacked[keyword]

    def __iter__(self) -> Iterator[str]:
        return iter(self._packed)

    def __len__(self) -> int:
        return len(self._packed)


class Vocabulary:
    """The entries of some vocabulary files, by keyword, and all the `words` that they use.

    One with a `name` keeps on disk what is worked out from it.
    """

    def __init__(self, files: dict[str, str], name: str = "") -> None:
        texts = list(files.values())
        self._name, self._hash = name, source_hash("\0".join(texts).encode())
        entries, self.words = self.cached("entries", Contents, lambda: _contents(texts))
        self.entries = Entries(entries)

    def cached(self, what: str, shape: object, make: Callable[[], T]) -> T:
        """What `make` works out from this vocabulary alone."""
        return (
            store.cached(f"{self._name}-{what}", self._hash, shape, make) if self._name else make()
        )

    def listed(self, name: str) -> frozenset[str]:
        """The words of every `list` with that name."""
        lists = (entry for entry in self.entries["list"] if entry.head == name)
        return frozenset(" ".join(line for entry in lists for line in entry.lines).split())


def _contents(texts: list[str]) -> Contents:
    entries: dict[str, list[Entry]] = defaultdict(list)
    wording: list[str] = []
    for text in texts:
        for keyword, head, body in re.findall(_ENTRY, re.sub(_COMMENT, "", text)):
            entry = Entry(head, tuple(filter(None, map(str.strip, body.split("\n")))))
            entries[keyword].append(entry)
            if keyword == "name":
                wording += entry.fields("called")
            elif keyword in ("same", "drop"):
                wording += head, *(word for word in entry.wordings() if " " not in word)
            elif keyword in ("part", "group", "phrase", "make") or (keyword, head) in _WORD_LISTS:
                wording += (line for line in entry.lines if line not in _TURNS)
    packed = {keyword: msgpack.encode(_in_turn(listed)) for keyword, listed in entries.items()}
    return packed, words_in("\n".join(wording))


def _in_turn(entries: list[Entry]) -> list[Entry]:
    """The entries in the order in which they are tried, without the lines that ask for a turn.

    >>> _in_turn([Entry("a", ("x", "tried last")), Entry("b", ("y",))])
    [Entry(head='b', lines=('y',)), Entry(head='a', lines=('x',))]
    """
    ordered = sorted(entries, key=lambda entry: sum(_TURNS.get(line, 0) for line in entry.lines))
    return [Entry(head, tuple(x for x in lines if x not in _TURNS)) for head, lines in ordered]


def plain_words(notation: str) -> list[str]:
    """The words of some patterns, without their parts and facts.

    >>> plain_words("sum [to] <number:total> {summed}")
    ['sum', 'to']
    """
    return re.sub(_MARKUP, " ", notation).translate(_SPACES).split()


def words_in(notation: str) -> set[str]:
    return set(plain_words(notation))


def add_wordings(module: str, entries: str) -> None:
    """Enter a variant's part of the vocabulary, under the name of its module."""
    _WORDINGS[module] = entries


def variant_name(module: str) -> str:
    """Variants take their turns by this, so that a module's folder changes no reading."""
    return module.rpartition(".")[2]


def files() -> dict[str, str]:
    """Each text of the vocabulary by its name, in an order that no import changes."""
    if not _WORDINGS:
        raise RuntimeError("import fpuzzles_bridge.variants before reading or writing rule text")
    contents = store.read_files(FOLDER, ".txt")
    shared = {name: data.replace(b"\r", b"").decode() for name, data in contents.items()}
    return {name: _WORDINGS[name] for name in sorted(_WORDINGS, key=variant_name)} | shared


@cache
def load() -> Vocabulary:
    return Vocabulary(files(), "rules")
