"""Ordinary rules that are said of the solver's path, which the grammar takes for a drawn line."""

import re

from msgspec.structs import replace

from fpuzzles_bridge.rules.meaning import Mark, Said, Statement
from fpuzzles_bridge.rules.trees import Tree, head, heads, parse_tree, rebuilt, within
from fpuzzles_bridge.rules.worded import OF_A_MARK, WORDED
from fpuzzles_bridge.variants.paths import ALONG, LINE_RULES, PATH

_ON_PATH = ("layer", PATH)
_CELLS = ("where", "grid", _ON_PATH)
_LOOP = Mark("line", qualities=("closed",))
_NAMES = r"(?i)\b(?:path|loop|snake|route|trail|track|circuit)\b"
_LINES = r"(?i)\b(?:lines|(?:the|each|every|any) line)\b"
_IN_ORDER = ("runs", "mirrors", "segments", "pieces", "rises", "first", "between")
_AS_TREES = {"distinct": "(distinct it)", "odd": "(each it odd)", "even": "(each it even)"}


def of_the_path(said: Said) -> Said | None:
    """The sentence with its rules laid on the path, or None if it does not speak of that."""
    marks = (mark for statement in said.statements for mark in _marks(statement))
    meant = {mark for mark in marks if "closed" in mark.qualities and not mark.colours}
    if not meant and _names_no_line(said):
        return Said(said.text, "unread", reason="it may speak of the path, or of a drawn line")
    if not meant:
        has_layer = any(_ON_PATH in within(s.values.get("tree")) for s in said.statements)
        return said if has_layer else None
    laid = [_laid(statement, meant) for statement in said.statements]
    if None in laid or any(replace(mark, called=()) != _LOOP for mark in meant):
        return Said(said.text, "unread", reason="this rule is not modelled on a path to be drawn")
    return replace(said, statements=tuple(filter(None, laid)))


def _names_no_line(said: Said) -> bool:
    """Whether a rule is on a drawn line that only the word for the path can have named."""
    marks = (mark for statement in said.statements for mark in statement.marks)
    is_line = any(mark.form == "line" and not mark.colours for mark in marks)
    return is_line and bool(re.search(_NAMES, said.text)) and not re.search(_LINES, said.text)


def _marks(statement: Statement) -> list[Mark]:
    inner = (x for x in within(statement.values.get("tree")) if isinstance(x, Mark))
    return [*statement.marks, *inner]


def _laid(statement: Statement, meant: set[Mark]) -> Statement | None:
    name, values = statement.name, statement.values
    if meant.isdisjoint(_marks(statement)):
        return statement
    is_own = not meant.isdisjoint(statement.marks)
    if is_own and not meant.issuperset(statement.marks):
        return None
    if name in LINE_RULES:
        return Statement(ALONG, (), {**values, "rule": name}, statement.named)
    if name in ("repeats", "on-every"):
        return Statement(ALONG)
    if name == "worth-for":
        return replace(statement, marks=(Mark(called=(ALONG,)),))
    if name not in (WORDED, "drawn", *_AS_TREES):
        return None
    tree = parse_tree(_AS_TREES[name]) if name in _AS_TREES else values["tree"]
    if is_own and not heads(tree).isdisjoint((*OF_A_MARK, *_IN_ORDER, "marks")):
        return None

    def change(branch: Tree) -> Tree:
        if head(branch) in ("marked", "every") and branch[1] in (*meant, *[_CELLS] * is_own):
            return _ON_PATH if branch[0] == "marked" else _CELLS
        if branch == ("links", _CELLS):
            return "steps", _CELLS
        if branch == ("minus", _CELLS, _CELLS):
            return "where", "grid", ("not", _ON_PATH)
        return _CELLS if is_own and branch == "it" else branch

    return Statement(WORDED, () if is_own else statement.marks, {"tree": rebuilt(tree, change)})
