"""The text from which the script that a puzzle lacks can be written."""

from typing import Unpack

from fpuzzles_bridge.api.inputs.loading import HowToRead, Source, load
from fpuzzles_bridge.api.results import Result, common
from fpuzzles_bridge.briefs import brief_of


class Briefed(Result, frozen=True, kw_only=True):
    """What `brief` returns. As a string, it is the `brief`."""

    brief: str

    def __str__(self) -> str:
        return self.brief


def brief(source: Source, **how: Unpack[HowToRead]) -> Briefed:
    """The rule language, the rule text, each figure and what is unread, and never the solution.

    >>> text = brief("12.. 34.. ..1. ...3", rules="Wibble the frobs.").brief
    >>> 's1 [UNREAD] "Wibble the frobs."' in text
    True
    """
    puzzle = load(source, **how)
    ignore = how.get("ignore") or ()
    ignore = [ignore] if isinstance(ignore, str) else ignore
    text = brief_of(puzzle, ignore=ignore, options=how.get("options") or {})
    return Briefed(**common(puzzle, "yes"), brief=text)
