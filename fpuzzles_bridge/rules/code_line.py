"""The "Solution code:" line of a rule text, which may hold an instruction and nothing else."""

import re
from collections.abc import Mapping

from msgspec.structs import replace

from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.geometry import Grid
from fpuzzles_bridge.rules.meaning import COLOURS, MARK_FORMS, Said

_NAME = "solution-code"
_MAY_BE_A_RULE = "it is no instruction for a code that we know, and may state a rule"
# These are seldom needed, so they are left for `re` to compile on first use.
_PICKING = r"(?<=\w) (?:that|which|where) (?:is|are)\b"
_STATING = (
    r";|[,(] ?(?:which|that|they|it)\b|\b(?:is|are|ist|sind|must|cannot|may|can|never|also)\b"
    r"|[=<>≠≤≥]|\b(?:sums?|totals?)\b(?! of)|\b(?:given|no|ie|i\.e)\b"
)
_PLACE = r"r\d+c\d+|(?:rows?|col\w*|box\w*)(?:\W+(?:and |to )?\d+)+|\(\d+ digits|\dx\d"
_LAYOUT = r"\bno (?:spaces|gaps|commas)\b"
_OF_A_RULE = r"(?i)\b(?:doubl|negat(?:or|ed)|halve|liar|lying c|false|verdoppler|lügner)"
_OF_PICKING = (
    "marked highlighted circled caged givens including corner ending smallest largest lowest "
    "highest first sum total length order appearance reading ignoring skipping omitting blank "
    "empty gap border boundary boundaries dash dashes hyphen letter capital for with without "
    "between by at as within separated separate intersperse list string single create space comma "
    "star puzzle grid sudoku would be"
)


def code_spec(heard: Mapping[str, Said]) -> str:
    """The instruction of the last line that gives one. It may take several sentences."""
    lines = _lines(heard)
    return " ".join(lines[-1].values()) if lines else ""


def with_code_checked(said: Mapping[str, Said], grid: Grid) -> dict[str, Said]:
    """The sentences, with each unread that says more of the grid than a code's instruction does.

    The instruction stays among its statements, so that `code` can name the words at fault.
    """
    doubted = (
        id_
        for line in _lines(said)
        if not _is_instruction(" ".join(line.values()), grid)
        for id_, spec in line.items()
        if not (_is_instruction(spec, grid) or _only_picks_cells(spec))
    )
    unread = {id_: replace(said[id_], status="unread", reason=_MAY_BE_A_RULE) for id_ in doubted}
    return {**said, **unread}


def _lines(said: Mapping[str, Said]) -> list[dict[str, str]]:
    """Each code line, as the instruction's words in each of its sentences, by id."""
    lines: list[dict[str, str]] = []
    for id_, each in said.items():
        for statement in each.statements:
            if statement.name == _NAME:
                if not (statement.values.get("goes-on") and lines):
                    lines.append({})
                lines[-1][id_] = str(statement.values["spec"])
    return lines


def _is_instruction(spec: str, grid: Grid) -> bool:
    from fpuzzles_bridge.codes.parsing import read_instruction

    try:
        read_instruction(spec, grid)
    except InputError:
        return False
    # "r1c1 is a doubler" has the words of an instruction.
    rest = re.sub(_PICKING, "", spec.lower())
    return not (re.search(_OF_A_RULE, spec) and re.search(r"\b(?:is|are|must|ist)\b", rest))


def _only_picks_cells(spec: str) -> bool:
    """Whether words that we cannot follow only name cells and a layout, and state nothing."""
    from fpuzzles_bridge.codes.words import unknown_words

    if re.search(_OF_A_RULE, spec):
        return False
    known = {*_OF_PICKING.split(), *COLOURS, *MARK_FORMS}
    strange = (word for word in unknown_words(spec) if word.isalpha() and word[1:])
    is_known = all(word in known or word.removesuffix("s") in known for word in strange)
    rest = re.sub(f"{_PICKING}|{_PLACE}|{_LAYOUT}", "", spec.lower())
    return is_known and not (re.search(_STATING, rest) or any(map(str.isdigit, rest)))
