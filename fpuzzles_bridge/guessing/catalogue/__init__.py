"""The rules that can be guessed, and the words that speak for each."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import NamedTuple

_FILES = ("words.txt", "slots.txt", "rules.txt")
_NAMING = 3


class Cue(NamedTuple):
    """Words that a text must have, may have or, where they `bar` the entry, must lack.

    One that `is_vital` tells a rule from its opposite, so no guess goes without it.
    """

    pattern: re.Pattern[str]
    weight: int = 1
    is_optional: bool = False
    bars: bool = False
    is_vital: bool = True


class Template(NamedTuple):
    cues: tuple[Cue, ...]
    code: str
    is_fallback: bool = False


class Catalogue(NamedTuple):
    """`rules` are listed under the sorts of subject that they take."""

    slots: Mapping[str, Sequence[Template]]
    rules: Mapping[str, Sequence[Template]]


@cache
def catalogue() -> Catalogue:
    words: dict[str, str] = {}
    slots: dict[str, list[Template]] = defaultdict(list)
    rules: dict[str, list[Template]] = defaultdict(list)
    tables: list[list[Template]] = []
    text = "\n".join(files(__name__).joinpath(name).read_text("utf-8") for name in _FILES)
    for line in text.splitlines():
        head, _, rest = line.partition(" ")
        if head == "word":
            name, _, words[name] = rest.partition(" = ")
        elif head == "slot":
            tables = [slots[rest]]
        elif head == "rules":
            tables = [rules[sort] for sort in rest.split()]
        elif line.startswith(" "):
            cues, arrow, code = re.split("(?<= )(=>|~>) ", line, maxsplit=1)
            entry = Template(tuple(_cue(each, words) for each in cues.split()), code, arrow == "~>")
            for table in tables:
                table.append(entry)
    return Catalogue(dict(slots), dict(rules))


def _cue(written: str, words: Mapping[str, str]) -> Cue:
    pattern = written.lstrip("?!+")
    signs = written.removesuffix(pattern)
    spelled = re.sub("[A-Z]+(?:_[A-Z]+)*", lambda name: f"(?:{words[name[0]]})", pattern)
    return cue(spelled.replace("_", " "))._replace(
        weight=_NAMING if "+" in signs else 1,
        is_optional="?" in signs,
        bars="!" in signs,
        is_vital="+" in signs or bool(re.search(rf"\b(?:{words['VITAL']})\b", pattern)),
    )


def cue(pattern: str) -> Cue:
    """The pattern, as whole words."""
    return Cue(re.compile(rf"(?<!\S)(?:{pattern})(?!\S)"))
