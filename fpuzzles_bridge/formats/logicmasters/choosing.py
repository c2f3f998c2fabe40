"""Which of a page's links is the puzzle."""

import re

from fpuzzles_bridge.formats.logicmasters import prose
from fpuzzles_bridge.formats.logicmasters.layout import PageParts
from fpuzzles_bridge.formats.logicmasters.markup import ADDRESS
from fpuzzles_bridge.formats.sources import links
from fpuzzles_bridge.formats.sources.links import Link
from fpuzzles_bridge.model.errors import InputError

_ANOTHER_PUZZLE = re.compile(
    r"(?i)\b(?:examples?|beispiel\w*|previous|earlier|prequel|sequel|my (?:last|other)|warm-?up"
    r"|(?:hint|practice|mini) puzzle|(?:easier|harder) version)\b"
)
_PLAYER = re.compile(r"(?i)f-?puzzles|sudoku ?pad|ctc|cracking|sudoku ?maker")
_HOST = re.compile(r"(?i)https?://(?:www\.)?([a-z0-9.-]{3,60})/\S")
_NO_PLAYER = re.compile(r"logic-masters|youtu|twitch|discord|patreon|imgur|wikipedia")


def puzzle_links(page: PageParts) -> list[Link]:
    """The links that may be this puzzle. One link for each of several players is one puzzle.

    A link that a user put above or below the page comes before a short one in it.
    """
    text = _down_to_the_comments(page)
    own, others = _sorted_out(text)
    if below := _below(page, own):
        return below
    if not (found := own or others):
        raise _no_link(text)
    above = [link for link in found if link.start < len("\n".join(page.above))]
    if above and not any(link.is_whole for link in found if link not in above):
        return above
    players = [_player(text, link) for link in found]
    if len(set(players)) < len(players):
        return found
    return [min(found, key=lambda link: not link.is_whole)]


def is_link_below(page: PageParts) -> bool:
    own, _ = _sorted_out(_down_to_the_comments(page))
    return bool(_below(page, own))


def _down_to_the_comments(page: PageParts) -> str:
    return "\n".join([*page.above, "", *page.body])


def _sorted_out(text: str) -> tuple[list[Link], list[Link]]:
    """The links, and apart from them those that are labelled as another puzzle."""
    found = links.distinct(links.find(text))
    others = [link for link in found if _ANOTHER_PUZZLE.search(_label(text, link))]
    return [link for link in found if link not in others], others


def _below(page: PageParts, own: list[Link]) -> list[Link]:
    """A link that stands by itself after the last line, unless the page holds a whole puzzle."""
    if any(link.is_whole and link.form not in links.REFUSED for link in own):
        return []
    start = max((n for n, line in enumerate(page.below) if ADDRESS.search(line)), default=None)
    if start is None or prose.without_links(page.below[start:], "") != [prose.LINK]:
        return []
    return links.find("\n".join(page.below[start:]))


def _no_link(text: str) -> InputError:
    hosts = (host.lower() for host in _HOST.findall(text))
    if host := next((host for host in hosts if not _NO_PLAYER.search(host)), None):
        complaint = (
            f"the page links to {host}, which is not supported: open that link in a browser, "
            "and put the address that it leads to above the page"
        )
        return InputError("no-link", complaint)
    complaint = (
        "the page has no puzzle link: put the link on a line of its own above or below the page, "
        "as copied text loses its links"
    )
    return InputError("no-link", complaint)


def _label(text: str, link: Link) -> str:
    """The words that lead up to a link: its sentence, or the line above where it stands alone."""
    before = text[max(link.start - 200, 0) : link.start]
    *_, above, line = f"\n{before}".split("\n")
    if " " not in line and not ADDRESS.search(above) and len(above) < 40:
        return f"{above} {line}"
    return re.split(r"[.!?)] ", line)[-1]


def _player(text: str, link: Link) -> str:
    named = _PLAYER.findall(_label(text, link))
    name = re.sub(r"\W", "", named[-1].lower()) if named else link.form
    return "sudokupad" if name in ("ctc", "cracking", "short") else name
