"""Whether a field that we do not know may be a rule, and so must be listed as unread."""

import re
from collections.abc import Collection

from msgspec import structs

from fpuzzles_bridge.formats.common import values
from fpuzzles_bridge.formats.common.documents import Document
from fpuzzles_bridge.model import limits
from fpuzzles_bridge.model.puzzle import Foreign, Puzzle

_VARIANT = (
    r"(?i)anti|non.?con|knight|\bking|diagonal|killer|jigsaw|irregular|windoku|hyper|disjoint"
    r"|thermo|kropki|sandwich|arrow|whisper|renban|palindrom|squiggl|asterisk|girandola|argyle"
    r"|sudoku.?x(?![a-z])|(?<![a-z])x.?sudoku|xsudoku|[4r]square|odd.?even|even.?odd|colou?rsudoku"
)
_RULE_NAME = (
    r"(?i)^(anti|non)|negative|constraint|rule|regel|line|cage|sum|region|cell|digit|variant|clue"
    r"|instruction|given|value|image|fog"
)
_RULE_SETTING = r"(?i)^(anti|non.?con|rules?$)|constraint|disjoint|diagonal|norowcol"
_CELL_NAME = r"(?i)\br\d+c\d+"
_BOOKKEEPING = (
    r"(?i)(?:.*[_ -])?(?:id|source|date|created|updated|published|difficulty|rating|version|url"
    r"|link|video|copyright|licen[cs]e|credits?|thanks|editor|generator|setter|creator|title"
    r"|author|solution|exported|made|tool|app|software|msg\w*)(?:[_ -]?(?:at|on|by))?"
)
# What SVG and the userscripts put on a drawing: none of it adds a clue or moves one.
_STYLING = (
    r"(?:stroke|fill|font|text)-[a-z-]+|[a-z]+-baseline|stroke|fill|opacity|display|visibility|rx|ry"
    r"|target|role|feature|pathLength|textStroke|textAnchor|roundedRadius|maxWidth|class(?:Name)?"
    r"|(?:is|from)[A-Z]\w+|paint-order|vector-effect|shape-rendering|layer"
)
_REPAINTING = ("style", "clip-path", "mask", "filter", "marker-start", "marker-mid", "marker-end")
_WORD = r"[^\W\d_]{2,}"


def may_be_rule(name: str, value: object) -> bool:
    """Whether a field has the looks of a rule: a switch, cells, words, or a telling name.

    >>> may_be_rule("queens", True), may_be_rule("snake", ["R1C1"]), may_be_rule("version", 3)
    (True, True, False)
    >>> may_be_rule("note", "One clue lies."), may_be_rule("more", {"deep": {"antiking": 1}})
    (True, True)
    """
    if not value or value == "false":
        return False
    if value is True or value == "true" or re.search(_RULE_NAME, name):
        return True
    if isinstance(value, dict):
        if any(may_be_rule(inner, item) for inner, item in value.items()):
            return True
    elif isinstance(value, list):
        if any(
            item and (isinstance(item, dict | list) or may_be_rule(name, item)) for item in value
        ):
            return True
    elif (has_words(value) or names_a_variant(f"{name} {value}")) and not is_bookkeeping(name):
        return True
    return re.search(_CELL_NAME, values.dump(value)) is not None


def hides_a_rule(settings: object) -> bool:
    """Whether a tool's settings, which are mostly switches of its own, may hold a rule."""
    if isinstance(settings, dict):
        named = (name for name, value in settings.items() if value)
        is_named = any(re.search(_RULE_SETTING, name) for name in named)
        return is_named or any(map(hides_a_rule, settings.values()))
    return any(map(hides_a_rule, settings)) if isinstance(settings, list) else has_words(settings)


def telling_fields(drawing: Document, read: Collection[str]) -> list[str]:
    """The fields of a drawing, besides those `read`, that may be rules or change what is seen."""
    return [
        name
        for name, value in drawing.items()
        if name not in read and value and not re.fullmatch(_STYLING, name)
        if name in _REPAINTING or (has_words(value) if name == "type" else may_be_rule(name, value))
    ]


def with_fields_of(puzzle: Puzzle, *wrappers: Document) -> Puzzle:
    """The puzzle of a pack, with the pack's own fields unread where they may be rules."""
    count = sum(bool(field.id) for field in puzzle.foreign)
    doubts = [
        (name, values.dump(value), f"the field {name[:40]!r} of the pack")
        for wrapper in wrappers
        for name, value in wrapper.items()
        if name not in ("puzzle", "puzzles") and value != puzzle.rules and may_be_rule(name, value)
    ]
    if not doubts:
        return puzzle
    limits.DRAWINGS.check(len(doubts))
    added = (
        Foreign(key, data, f"k{n}", why) for n, (key, data, why) in enumerate(doubts, count + 1)
    )
    clues = tuple(clue for clue in puzzle.clues if clue.key)
    return structs.replace(puzzle, clues=clues, foreign=(*puzzle.foreign, *added), reading=None)


def names_a_variant(text: str) -> bool:
    return re.search(_VARIANT, text) is not None


def has_words(value: object) -> bool:
    """Whether a value is text that may say something: words, and not just a name or a number."""
    if not isinstance(value, str) or not re.search(_WORD, value):
        return False
    if len(value.split()) > 1:
        return True
    # Some scripts set no spaces between their words.
    return not value.isascii() and len(value) > 8


def is_bookkeeping(name: str) -> bool:
    """Whether a name, perhaps mistyped, is that of a fact about the puzzle and not in it."""
    if re.fullmatch(_BOOKKEEPING, re.sub("(?<=[a-z])(?=[A-Z])", "_", name[:60].strip())):
        return True
    from difflib import get_close_matches

    return bool(get_close_matches(name[:60].lower(), ("title", "author", "solution"), cutoff=0.8))
