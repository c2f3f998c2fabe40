"""Tell what a source is, and hand it to the reader of its format.

Each reader is imported when it is first needed, which shortens start-up.
"""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from fpuzzles_bridge.formats.common import documents, values
from fpuzzles_bridge.formats.common.documents import Document
from fpuzzles_bridge.formats.common.draft import Understand
from fpuzzles_bridge.formats.common.unknown_fields import with_fields_of
from fpuzzles_bridge.formats.sources import links, payloads
from fpuzzles_bridge.formats.sources.detection import (
    could_be_page,
    could_be_script,
    has_html,
    is_script,
)
from fpuzzles_bridge.formats.sources.links import Link
from fpuzzles_bridge.model import limits
from fpuzzles_bridge.model.errors import AmbiguousInputError, InputError
from fpuzzles_bridge.model.puzzle import Puzzle

T = TypeVar("T")

_FENCE = r"(?s)```[\w-]*+\n(.*)\n\s*```"
_JSON_KEY = r'"(?:grid|cells)"\s?:'
_CODE_LINE = r"(?i)solution code|l(?:ö|oe)sungscode"


def _refusal(form: str) -> InputError:
    tool = links.REFUSED[form]
    complaint = f"this is a {tool} link, which cannot be read: ask for a SudokuPad link"
    return InputError("unsupported-format", complaint)


def _is_iss(text: str) -> bool:
    if text[0] not in "#.":
        return False
    from fpuzzles_bridge.formats.iss.syntax import is_iss

    return is_iss(text)


def _read_iss(text: str) -> Puzzle:
    from fpuzzles_bridge.formats.iss.reader import read_iss

    return read_iss(text)


def _read_spelt_out(link: Link) -> Puzzle:
    """Read a whole link that is not packed."""
    read: Callable[[str], Puzzle]
    if link.form == "classic":
        from fpuzzles_bridge.formats.sudokupad.classic import read
    elif link.form == "iss":
        from fpuzzles_bridge.formats.iss.reader import read_iss_link as read
    else:
        from fpuzzles_bridge.formats.sources.gridlinks import read
    return read(documents.mend(link.text))


def _read_tool_json(data: Document) -> Puzzle:
    read: Callable[[Document], Puzzle]
    keys = {key for key, value in data.items() if value is not None}
    if "formatVersion" in keys:
        from fpuzzles_bridge.formats.sudokumaker.reader import read_sudokumaker as read
    elif "cells" in keys and "grid" not in keys:
        from fpuzzles_bridge.formats.sudokupad.reader import read
    elif keys & {"grid", "size"}:
        from fpuzzles_bridge.formats.fpuzzles.reader import read
    else:
        complaint = "the JSON is no puzzle: it has no 'grid', 'cells' or 'formatVersion'"
        raise InputError("unknown-format", complaint)
    return read(data)


class Opener(NamedTuple):
    """The user's choices, on the way from text through links and packs to one puzzle."""

    offline: bool = False
    choice: int | None = None
    depth: int = 0
    understand: Understand | None = None
    read_script: Callable[[str], Puzzle] | None = None

    def script(self, text: str) -> Puzzle:
        if self.read_script is None:
            raise InputError("unsupported-format", "a script cannot be read here")
        return self._only(self.read_script(links.tidy(text)))

    def text(self, text: str) -> Puzzle:
        limits.SOURCE.check(len(text))
        text = links.tidy(text)
        if "```" in text[:10] and (fenced := re.fullmatch(_FENCE, text.strip())):
            text = fenced[1]
        trimmed = text.strip()
        if not trimmed:
            raise InputError("empty", "the source is empty")
        if trimmed.startswith("{"):
            return self.document(documents.parse(trimmed))
        if trimmed.startswith("[") and re.match(r'\[\s*+\{\s*+"', trimmed):
            return self.document(documents.parse(f'{{"puzzles":{trimmed}}}'))
        limits.TEXT.check(len(text))
        if is_script(trimmed):
            return self.script(text)
        if link := links.bare(trimmed):
            return self._page(trimmed, link) if could_be_page(trimmed) else self.link(link)
        if _is_iss(trimmed):
            return self._only(_read_iss(documents.mend(trimmed)))
        if could_be_page(trimmed) or has_html(trimmed):
            return self._page(trimmed)
        found = links.find(trimmed)
        if not any(link.is_whole for link in found) and re.search(_JSON_KEY, trimmed):
            raise InputError("bad-json", "the JSON must begin with '{': remove what is before it")
        if not found:
            return self._typed(text)
        if ("\n" in trimmed or " " in trimmed) and re.search(_CODE_LINE, trimmed):
            return self._page(trimmed)
        return self._one_of(found)

    def link(self, link: Link) -> Puzzle:
        if link.form == "packed":
            data = payloads.decode(link.text)
            return (self._with_fragment(link.text) if "puzzles" in data else self).document(data)
        if link.form in links.REFUSED:
            raise _refusal(link.form)
        if link.is_whole:
            return self._only(_read_spelt_out(link))
        from fpuzzles_bridge.formats.sources import shortlinks

        return self._deeper().text(shortlinks.resolve(link, offline=self.offline))

    def document(self, data: Document) -> Puzzle:
        if isinstance(data.get("puzzles"), list):
            return self._pack(data)
        if data.get("format") == "fpuzzles-bridge":
            from fpuzzles_bridge.formats.saved.codec import read_saved

            return self._only(read_saved(data, self.understand))
        if "elements" in data and isinstance(data.get("grid"), dict):
            raise _refusal("studio")
        return self._only(_read_tool_json(data))

    def _typed(self, text: str) -> Puzzle:
        """A typed grid, one of ISS's strings, or a script too broken to be known by its words."""
        from fpuzzles_bridge.formats.typed.grids import read_puzzle

        try:
            puzzle = read_puzzle(documents.mend(text))
        except InputError as error:
            if could_be_script(text):
                return self.script(text)
            from fpuzzles_bridge.formats.iss.strings import constraint_text

            is_grid = isinstance(error, AmbiguousInputError)
            if is_grid or (iss := constraint_text(documents.mend(text.strip()))) is None:
                raise
            puzzle = _read_iss(iss)
        return self._only(puzzle)

    def _pack(self, pack: Document) -> Puzzle:
        members = pack["puzzles"]
        entries = [item if isinstance(item, dict) else {"puzzle": item} for item in members]
        entry = self._choose(entries, [values.text(entry.get("title")) for entry in entries])
        opener = self._replace(choice=None)._deeper()
        member = entry.get("puzzle")
        if not isinstance(member, str):
            return with_fields_of(opener.document(entry), pack)
        limits.TEXT.check(len(member))
        link = links.bare(member) or next(iter(links.find(member)), Link("short", member))
        return with_fields_of(opener.link(link), pack, entry)

    def _one_of(self, found: list[Link]) -> Puzzle:
        distinct = links.distinct(found)
        if len(distinct) == 1:
            return self.link(distinct[0])
        link = self._choose(distinct, [link.label for link in distinct])
        return self._replace(choice=None).link(link)

    def _page(self, text: str, payload: Link | None = None) -> Puzzle:
        """A page, which may follow a bare payload."""
        from fpuzzles_bridge.formats import logicmasters

        page = logicmasters.read_page(text)
        return page.put_on(self._one_of([payload] if payload else page.links()), is_source=True)

    def _choose(self, options: Sequence[T], labels: Sequence[str]) -> T:
        count = len(options)
        if not count:
            raise InputError("no-puzzle", "the source holds no puzzle")
        if self.choice is None and count > 1:
            listing = ", ".join(f"{n} {label[:40]!r}" for n, label in enumerate(labels[:12], 1))
            complaint = f"the source holds {count} puzzles; choose one with --index: {listing}"
            raise AmbiguousInputError("several-puzzles", complaint)
        if self.choice is not None and not 1 <= self.choice <= count:
            complaint = (
                f"there is no puzzle {self.choice}: the source holds {count}, counted from 1"
            )
            raise InputError("bad-index", complaint)
        return options[(self.choice or 1) - 1]

    def _only(self, puzzle: Puzzle) -> Puzzle:
        return self._choose([puzzle], [puzzle.title])

    def _with_fragment(self, text: str) -> "Opener":
        """SudokuPad's address names the open puzzle of a pack, counted from 0."""
        match = re.search(r"#puzzle(\d{1,4})", text)
        return self._replace(choice=int(match[1]) + 1) if match and self.choice is None else self

    def _deeper(self) -> "Opener":
        limits.REDIRECTS.check(self.depth + 1)
        return self._replace(depth=self.depth + 1)
