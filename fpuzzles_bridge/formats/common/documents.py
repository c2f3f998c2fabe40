"""JSON text to plain data, within the limits."""

import json
import re
from typing import Any

from fpuzzles_bridge.model import limits
from fpuzzles_bridge.model.errors import InputError

Document = dict[str, Any]

_ESCAPED_SURROGATE = r"\\u[dD][89a-fA-F]"
_NESTS = frozenset((list, dict))


def parse(text: str) -> Document:
    """Read an object written as JSON or in SudokuPad's compact notation.

    NaN becomes None and a lone surrogate U+FFFD, so that any text in the result can be printed.

    >>> parse('{"title": "a"}') == parse("{t:'a'}") == {"title": "a"}
    True
    """
    limits.VALUES.check(sum(map(text.count, ",[{")))
    text = mend(text).strip()
    if not text.startswith("{"):
        raise InputError("bad-json", "the puzzle's data is not a JSON object")
    document = _load(text if text[1:].lstrip().startswith('"') else _expand(text))
    _check_nesting(document)
    if "\\u" in text and re.search(_ESCAPED_SURROGATE, text):
        document = _load(mend(json.dumps(document, ensure_ascii=False)))
    return document


def mend(text: str) -> str:
    """Join the halves of each surrogate pair, and put U+FFFD for a half that stands alone."""
    if text.isascii():
        return text
    return text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")


def _expand(text: str) -> str:
    from fpuzzles_bridge.formats.common import compact

    return compact.to_json(text)


def _load(text: str) -> Document:
    try:
        document: Document = json.loads(text, parse_constant=lambda _: None, strict=False)
    except RecursionError:
        raise limits.NESTING.error() from None
    except json.JSONDecodeError as error:
        if error.pos >= len(text) or error.msg.startswith("Unterminated") or text[-1] != "}":
            raise InputError("cut-short", "the puzzle's data is cut short or damaged") from None
        place = f"line {error.lineno}, column {error.colno}"
        raise InputError("bad-json", f"the JSON is broken at {place}: {error.msg}") from None
    except ValueError:
        raise InputError("bad-json", "the JSON holds a number of thousands of digits") from None
    return document


def _check_nesting(document: Document) -> None:
    level: list[Any] = [document]
    for _ in range(limits.NESTING.most):
        level = [
            child
            for parent in level
            if parent
            for child in (parent.values() if type(parent) is dict else parent)
            if type(child) in _NESTS
        ]
        if not level:
            return
    raise limits.NESTING.error()
