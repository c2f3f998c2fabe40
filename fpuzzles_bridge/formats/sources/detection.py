"""Whether a text may be a script or a web page, told without importing the reader of either."""

import re

_HTML = r"(?i)<(?:html|body|div|p|a)[\s>]"
_PORTAL = (
    r"(?im)logic masters|rp_html|\((?:published|eingestellt) |^(?:comments|kommentare)\s*$"
    r"|\d:\d\d (?:by|uhr)"
)
_SCRIPT = (
    r"(?m)^[ \t]*+(?:(?:sudoku|grid)\((?:\d|\w++=)|require\(|given\([rR]\d"
    r"|(?:givens|rule|explain)\(\s*+[\"'])"
)
_LIKE_A_SCRIPT = r"(?m)^(?:[a-z_]\w*+\(|sudoku \(\d|for \w.* in |def \w|import \w)"


def is_script(text: str) -> bool:
    """A page's own code may hold calls like a script's, so a text that opens with a tag is none."""
    return "(" in text and not text.startswith("<") and re.search(_SCRIPT, text) is not None


def could_be_script(text: str) -> bool:
    return re.search(_LIKE_A_SCRIPT, text) is not None


def could_be_page(text: str) -> bool:
    """Whether a text has any mark of a page of the Logic Masters portal."""
    return " " in text and re.search(_PORTAL, text) is not None


def has_html(text: str) -> bool:
    return " " in text and re.search(_HTML, text) is not None
