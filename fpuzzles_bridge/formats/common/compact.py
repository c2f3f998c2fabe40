"""SudokuPad's compact notation, which is JSON with short keys and less syntax."""

import re
from functools import cache

from fpuzzles_bridge.model import limits

LONG_KEYS = {
    "c": "color",
    "c1": "borderColor",
    "c2": "backgroundColor",
    "ca": "cages",
    "ce": "cells",
    "cs": "cellSize",
    "ct": "center",
    "a": "arrows",
    "o": "overlays",
    "u": "underlays",
    "w": "width",
    "h": "height",
    "v": "value",
    "vd": "videos",
    "l": "lines",
    "r": "rounded",
    "re": "regions",
    "fs": "fontSize",
    "th": "thickness",
    "hl": "headLength",
    "wp": "wayPoints",
    "t": "title",
    "te": "text",
    "d": "duration",
    "d2": "d",
}
_WORDS = {"t": "true", "f": "false", "#0": '"#000000"', "#F": '"#FFFFFF"'}

# A string that never ends takes all the rest, so no quote is looked at twice.
_STRING = re.compile(r"""('(?:[^'\\]++|\\.)*+'?|"(?:[^"\\]++|\\.)*+"?)""", re.DOTALL)
_FIELD = re.compile(r"(?<=[{,])(\w++):(?:(t|f|#0|#F|[0-9a-fA-F]{6})(?=[,}]))?")
_LEFT_OUT = re.compile(r"(?<=[\[,])(?=,)|(?<=,)(?=\])")
_COLOUR_KEY = re.compile(r"(?:olor|C|fill|[sS]troke)$")
_HOLE = "\0"


def to_json(text: str) -> str:
    """Spell out compact notation. What is malformed stays so, for the JSON parser to name.

    >>> to_json("{ce:[[,{v:4},]],r:t,c:#0}")
    '{"cells":[[{},{"value":4},{}]],"rounded":true,"color":"#000000"}'
    """
    parts = _STRING.split(text.replace(_HOLE, "\\u0000"), limits.VALUES.most)
    limits.VALUES.check(len(parts) // 2 + 1)
    syntax = "".join(_HOLE.join(parts[::2]).split())
    syntax = _LEFT_OUT.sub("{}", _with_fields_spelt(syntax))
    parts[::2] = syntax.split(_HOLE)
    parts[1::2] = map(_string, parts[1::2])
    return "".join(parts)


def _with_fields_spelt(syntax: str) -> str:
    """Each different field is spelt out once."""
    parts = _FIELD.split(syntax)
    parts[1::3] = map(cache(_field), parts[1::3], parts[2::3])
    del parts[2::3]
    return "".join(parts)


def _field(short: str, word: str | None) -> str:
    """Six decimal digits are a colour under a colour's key, and a number under any other."""
    key, word = LONG_KEYS.get(short, short), word or ""
    if word in _WORDS:
        word = _WORDS[word]
    elif word and (not word.isdigit() or word[0] == "0" or _COLOUR_KEY.search(key)):
        word = f'"#{word}"'
    return f'"{key}":{word}'


def _string(quoted: str) -> str:
    if quoted[0] == '"':
        return quoted
    body = quoted[1:].removesuffix("'")
    if "\\" in body or '"' in body:
        pieces = body.split("\\\\")
        body = "\\\\".join(
            piece.replace("\\'", "'").replace('\\"', '"').replace('"', '\\"') for piece in pieces
        )
    return f'"{body}"'
