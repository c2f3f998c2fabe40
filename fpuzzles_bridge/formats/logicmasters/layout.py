"""The parts of a page's text: the portal's heading, the setter's text, and all that follows it.

A setter may write "Solved by two testers" or "Comments are welcome", so no such line ends their
text while the portal's solution-code line or its dated comments are still to come.
"""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from fpuzzles_bridge.formats.logicmasters.markup import AFTERWORD, CLOSES, OPENS

_WHEN = r"(?:(?:on|am) \d\d?\. \w+ \d{4}|today|yesterday|heute|gestern), \d\d:\d\d(?: Uhr)?"
_BYLINE = re.compile(r"\(?(?:Published|Eingestellt)\b.{0,60}? (?:by|von) (.{1,80}?)\)?$")
_SITE = re.compile(r"Logic Masters(?: Deutschland(?: e\. ?V\.?)?)?$")
_COMMENTS = re.compile(r"(?:Comments|Kommentare)(?: ?\(\d+\))?:?$")
_DATED = re.compile(rf"(?i){_WHEN} (?:by|von) ")
_AFTERWORD = re.compile(
    r"(?:Solved by|Gelöst von) .*[^.!?]$|(?:Last changed|Zuletzt geändert)\b"
    r"|Please note: The German version|(?:Full list|Komplette Liste)$"
)
_SIDE_COLUMN = re.compile(
    r"(?:Difficulty|Rating|Schwierigkeit|Bewertung):|(?:Enter solution|Login)$"
)
_LEAST_SENTENCE = 4
CODE = re.compile(r"(?i)(?:\b|(?<=\W))(?:solution code|l(?:ö|oe)sungscode)\W{0,2}(?::|$)\W{0,3}")


class PageParts(NamedTuple):
    """`above` are the lines before the title, `body` the setter's, and `below` all the rest."""

    title: str
    author: str
    above: list[str]
    body: list[str]
    below: list[str]

    @property
    def comments(self) -> bool:
        return any(map(_DATED.match, self.below))

    @property
    def sentences_above(self) -> list[str]:
        """What a user wrote above the page. The portal's menus hold no sentence."""
        return [
            line
            for line in self.above
            if line[-1] in ".!" and len(line.split()) >= _LEAST_SENTENCE and not _SITE.match(line)
        ]


def is_page(text: str) -> bool:
    """Whether a text has the portal's name, a byline or dated comments on a line of their own."""
    lines = _lines(text)
    has_heading = any(_SITE.match(line) or _BYLINE.match(line) for line in lines)
    code = _first(lines, CODE.match)
    is_commented = code is not None and _first(lines, _DATED.match, code) is not None
    return has_heading or OPENS in lines or is_commented or _comments_start(lines) is not None


def parts_of(text: str) -> PageParts:
    lines = _lines(text)
    heading, title, author = _heading(lines)
    rest = lines[heading.stop :]
    end = _end(rest)
    body = [line for line in rest[:end] if line not in (OPENS, CLOSES) and not _DATED.match(line)]
    return PageParts(title, author, lines[: heading.start], body, rest[end:])


def _lines(text: str) -> list[str]:
    """A link that was pasted hard against the page's last word gets a line of its own."""
    text = re.sub(r"(?<=[\w.!?])(?=https?://\S++\s*+\Z)", "\n", text, count=1)
    return list(filter(None, (line.strip(" \t") for line in text.split("\n"))))


def _first(lines: Sequence[str], test: Callable[[str], object], start: int = 0) -> int | None:
    return next((n for n in range(start, len(lines)) if test(lines[n])), None)


def _heading(lines: list[str]) -> tuple[range, str, str]:
    """The places of the portal's own heading, with the title and the author."""
    for n, line in enumerate(lines[: _comments_start(lines)]):
        if byline := _BYLINE.match(line):
            is_titled = (
                n > 0 and "Logic Masters" not in lines[n - 1] and "/" not in lines[n - 1][:8]
            )
            return range(n - is_titled, n + 1), lines[n - 1] if is_titled else "", byline[1]
    for test in (OPENS.__eq__, _SITE.match):
        if (place := _first(lines, test)) is not None:
            return range(place, place + 1), "", ""
    return range(0), "", ""


def _comments_start(lines: list[str]) -> int | None:
    """The place of the heading above the dated comments."""
    headed = (n for n, line in enumerate(lines) if _COMMENTS.match(line))
    return next((n for n in headed if any(map(_DATED.match, lines[n + 1 : n + 3]))), None)


def _end(lines: list[str]) -> int:
    """Where the setter's text, with its solution-code line, ends."""

    def is_the_portals(line: str) -> bool:
        return any(each.match(line) for each in (_AFTERWORD, _COMMENTS, _DATED))

    closed = _first(lines, CLOSES.__eq__) or 0
    limit = _first(lines, AFTERWORD.__eq__, closed)
    lines = lines[:limit]
    if (comments := _comments_start(lines[closed:])) is not None:
        lines = lines[: closed + comments]
    code = _first(lines, CODE.match, closed)
    if code is not None and comments is None and any(map(_COMMENTS.match, lines[closed:code])):
        code = None
    if code is not None:
        lines = lines[: _first(lines, _SIDE_COLUMN.match, code)]
    end = _first(lines, is_the_portals, closed if code is None else code)
    return len(lines) if end is None else end
