"""A puzzle's page on the Logic Masters portal, as saved HTML or as pasted text.

`markup` turns HTML into text, `layout` tells the setter's part from the portal's, and `choosing`
finds the puzzle's link. Which of the setter's sentences are rules is for `rules.pages` to say.
"""

from typing import NamedTuple

from msgspec.structs import replace

from fpuzzles_bridge.formats.common import documents
from fpuzzles_bridge.formats.logicmasters import choosing, layout, markup, prose
from fpuzzles_bridge.formats.sources import links
from fpuzzles_bridge.formats.sources.links import Link
from fpuzzles_bridge.model import limits
from fpuzzles_bridge.model.puzzle import Page, Puzzle

_COMMENTS = "the page's comments are not read as rules"
_BELOW = "the link below the page's comments is taken for the puzzle's"


class PortalPage(NamedTuple):
    parts: layout.PageParts

    def links(self) -> list[Link]:
        """The links that may be this puzzle. Raises `InputError` where there is none."""
        return choosing.puzzle_links(self.parts)

    def put_on(self, puzzle: Puzzle, *, is_source: bool) -> Puzzle:
        """The puzzle with what the setter wrote, and the page's title and author if it has none."""
        parts = self.parts
        text = prose.setters_text(parts)
        limits.RULES.check(len(text))
        is_below = is_source and choosing.is_link_below(parts)
        notes = (_COMMENTS,) * bool(parts.comments) + (_BELOW,) * is_below
        return replace(
            puzzle,
            title=puzzle.title or parts.title,
            author=puzzle.author or parts.author,
            page=Page(text, notes) if notes or text.strip(f"{Page.LINK}\n") else None,
        )


def read_page(text: str) -> PortalPage:
    return PortalPage(layout.parts_of(_plain(text)))


def page_in(text: str) -> PortalPage | None:
    """The page, unless the text has none of the portal's own lines and so is no page."""
    limits.TEXT.check(len(text))
    plain = _plain(text)
    return PortalPage(layout.parts_of(plain)) if layout.is_page(plain) else None


def _plain(text: str) -> str:
    return markup.plain_text(documents.mend(links.tidy(text)))
