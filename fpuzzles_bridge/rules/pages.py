"""Take a puzzle's rules from the page on which it was published, and leave the setter's talk."""

import re
from collections.abc import Sequence
from typing import cast

from msgspec.structs import replace

from fpuzzles_bridge.model.puzzle import Page, Puzzle
from fpuzzles_bridge.rules.meaning import Said, Statement
from fpuzzles_bridge.rules.text import is_preface, read_text
from fpuzzles_bridge.rules.text.prose import AS_STORY, AS_TALK

_CODE_LINE = r"(?m)^Solution code:.*\Z"
_LONGEST_QUOTE = 100


def with_page_read(puzzle: Puzzle) -> Puzzle:
    """The puzzle with its page's rules and solution-code line in its own rule text."""
    if puzzle.page is None or not puzzle.page.text:
        return puzzle
    text, talk = _without_talk(puzzle.page.text)
    notes = [f"this on the page states no rule: {_quoted(sentence)}" for sentence in talk]
    rules = _merged(puzzle.rules, text)
    unchecked = (s for s in read_text(text) if s.status == "harmless" and s.reason)
    kept = _gist(rules)
    notes += [
        f"this on the page is not checked: {_quoted(each.text)}"
        for each in unchecked
        if _gist(each.text) not in kept
    ]
    return replace(puzzle, rules=rules, page=Page(notes=(*notes, *puzzle.page.notes)))


def _without_talk(page: str) -> tuple[str, list[str]]:
    """The page's text less its talk, and that talk.

    Before the first rule, and past a link after the last, prose need only keep off the grid.
    """
    text = page.replace(Page.LINK, "")
    said = read_text(text)
    spans = _spans(said, page)
    ruled = [span for each, span in zip(said, spans, strict=True) if span and _is_rule(each)]
    start = ruled[0].start if ruled else 0
    end = page.find(Page.LINK, ruled[-1].stop) if ruled else -1
    kept, talk, at = [], [], 0
    for each, span in zip(said, spans, strict=True):
        is_aside = span and (span.stop <= start or 0 <= end < span.start)
        if span and (
            each.reason in (AS_STORY, AS_TALK)
            or (is_aside and each.status == "unread" and is_preface(each.text, said))
        ):
            kept.append(page[at : span.start])
            talk.append(each.text)
            at = span.stop
    lines = "".join([*kept, page[at:]]).split("\n")
    return "\n".join(line.strip() for line in lines if any(map(str.isalnum, line))), talk


def _spans(said: Sequence[Said], text: str) -> list[range | None]:
    """Where each sentence stands in the text, however its lines were wrapped."""
    spans: list[range | None] = []
    at = 0
    for each in said:
        found = re.compile(r"\s+".join(map(re.escape, each.text.split()))).search(text, at)
        spans.append(range(*found.span()) if found else None)
        at = found.end() if found else at
    return spans


def _is_rule(said: Said) -> bool:
    return any(statement.name != "solution-code" for statement in said.statements)


def _merged(own: str, page: str) -> str:
    """The link's text where the page adds nothing, the page's where the link does not, or both.

    A text is kept or left out whole, as a sentence may mean something else away from its own.
    """
    code = found[0] if (found := re.search(_CODE_LINE, page)) else ""
    page = page.removesuffix(code).strip()
    in_link, on_page = read_text(own), read_text(page)
    if _covers(in_link, on_page):
        texts = [own]
    else:
        texts = [page] if _covers(on_page, in_link) else [own, page]
    if code and not _covers(read_text("\n".join(texts)), read_text(code)):
        texts.append(code)
    return "\n".join(filter(None, texts))


def _covers(text: Sequence[Said], other: Sequence[Said]) -> bool:
    """Whether a text states all that the other does, and holds each of its unread sentences."""
    stated = [_plain(statement) for each in text for statement in each.statements]
    unread = {_gist(each.text) for each in text if each.status == "unread"}
    return all(
        _gist(each.text) in unread
        if each.status == "unread"
        else all(_plain(statement) in stated for statement in each.statements)
        for each in other
    )


def _plain(statement: Statement) -> Statement:
    """The statement, whether or not its marks are called after the rule that it speaks of."""
    own = {statement.name, *cast(tuple[str, ...], statement.values.get("about", ()))}
    marks = tuple(replace(m, called=()) if own.issuperset(m.called) else m for m in statement.marks)
    is_described = statement.marks and all(mark.colours for mark in marks)
    values = {k: v for k, v in statement.values.items() if k != "about" or not is_described}
    return replace(statement, marks=marks, values=values)


def _gist(text: str) -> str:
    return re.sub(r"[^\w<>=+]+", "", text.casefold())


def _quoted(sentence: str) -> str:
    return sentence if len(sentence) <= _LONGEST_QUOTE else f"{sentence[:_LONGEST_QUOTE]}…"
