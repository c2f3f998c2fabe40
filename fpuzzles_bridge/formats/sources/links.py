"""Find the puzzle links in pasted text."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from fpuzzles_bridge.formats.sources.payloads import fingerprint, unescape
from fpuzzles_bridge.model import limits

LinkForm = Literal["packed", "classic", "iss", "grid", "penpa", "studio", "short", "redirect"]


class Link(NamedTuple):
    """What a link holds. The `text` of a packed or classic one may run on past its payload.

    The `text` of a short link is its SudokuPad id, and that of a redirect its host and path.
    That of a grid is the whole address in which the grid is spelt out.
    """

    form: LinkForm
    text: str
    start: int = 0

    @property
    def is_whole(self) -> bool:
        """Whether the puzzle is in the link itself."""
        return self.form not in ("short", "redirect")

    @property
    def label(self) -> str:
        return "a whole link" if self.is_whole else self.text


SHORTENERS = ("tinyurl.com", "tinypuz.com")
PLAYERS = (
    "sudokupad.app",
    "sudokupad.svencodes.com",
    "app.crackingthecryptic.com",
    "test.crackingthecryptic.com",
    "cracking-the-cryptic.web.app",
)
_OTHER_HOSTS = ("f-puzzles.com", "sudokumaker.app", "sigh.github.io", "swaroopg92.github.io")

REFUSED = {"penpa": "Penpa+", "studio": "Sudoku Studio"}
"""The forms that are known only to be refused, with the name of each one's tool."""

_PREFIX = r"(?:fpuzzles|fpuz(?!z)|scl|ctc|pack)"
# lz-string writes the first "{" of any object as "N4" to "N7".
_OPENING = r"(?=N\s*[4-7]|\{|%(?:25)*7[Bb])"
_BARE = re.compile(
    rf"[\s<(\[`'\"|*_]*+(?:{_PREFIX}{_OPENING}|(?=N[4-7][A-Za-z0-9+/%\s-]{{8}})|(?P<scf>scf))"
)
_QUERY = r"\?(?:[^\s?]{0,200}?[&;])?"
_WHOLE = re.compile(
    rf"[/=](?:{_PREFIX}{_OPENING}|(?<=[?&;]load=)|(?<=[?&;]puzzle=){_OPENING}"
    r"|(?P<classic>scf)(?=[0-9A-Za-x]{6})"
    rf"|Interactive-Sudoku-Solver/?(?:index\.html)?{_QUERY}(?P<iss>q=)"
    rf"|(?i:SudokuStudio)/?{_QUERY}(?P<studio>b=)"
    r"|(?P<penpa>penpa-edit|(?<=[?#]m=)(?:edit|solve)&))"
)
_PLAYER = "|".join(map(re.escape, PLAYERS))
_SHORTENER = "|".join(map(re.escape, SHORTENERS))
_SHORT = (
    rf"(?i)(?:(?<![a-z0-9.-])(?:(?:www|alpha|beta)\.)?(?:{_PLAYER})(?=[/?])(?:/+(?:sudoku|api/puzzle)(?=[/?]))?"
    rf"|/sudocle(?=[/?]))/*(?:{_QUERY}puzzleid=)?"
    rf"|(?<![\w.-])(?:www\.)?(?P<host>{_SHORTENER})/+"
    rf"|(?<![\w.-])(?:www\.)?(?P<fpuzzles>f-puzzles\.com)/*{_QUERY}id="
)
_NAME = r"[^\s?#&<>|\"`()\[\]“”«»]{0,1000}"
_LABEL = r"\[[^\[\]]*+\](?=\(<?(?:https?:|www\.|[\w.-]{1,60}[/?]))"
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200c\u200e\u200f\u2060\u00ad"))


def tidy(text: str) -> str:
    """Pasted text with plain line ends and spaces, and none of the marks that editors hide."""
    if not text.isascii():
        text = text.translate(_INVISIBLE).replace("\u00a0", " ")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def is_known_host(host: str) -> bool:
    bare = re.sub(r"^(www|alpha|beta)\.", "", host.lower())
    return bare in (*SHORTENERS, *PLAYERS, *_OTHER_HOSTS)


def bare(text: str) -> Link | None:
    """The payload that is all of the text, with or without SudokuPad's prefix."""
    match = _BARE.match(text)
    if text.startswith("classic") and (link := _old_classic(text, 0)):
        return link
    if match and match["scf"]:
        return _classic(text[match.end() :]) if re.match(r"\w{14}", text[match.end() :]) else None
    return Link("packed", text[match.end() :]) if match else None


def find(text: str) -> list[Link]:
    """The links in a text, in order. The label of a Markdown link is not one of them."""
    if "](" in text:
        text = re.sub(_LABEL, lambda label: " " * len(label[0]), text)
    links = _whole(text)
    hosts = text.count(".app") + text.count(".com") + text.count("/sudocle")
    if len(links) == 1 and max(hosts, text.count("://")) < 2:
        return links
    links += _elsewhere(text, links)
    if not links:
        # A fold in the prefix, or the whole link escaped inside another, hides a payload.
        unfolded = re.sub(r"\n[\s>]*+", "", text)
        for spelling in (unfolded, unescape(unfolded)):
            if links := _whole(spelling):
                return links
        if not any(_short(text, [])):
            return [*_elsewhere(unfolded, [])] or [*_elsewhere(unescape(unfolded), [])]
    return sorted([*links, *_short(text, links)], key=lambda link: link.start)


def distinct(links: list[Link]) -> list[Link]:
    """The links without those that repeat another. A refused tool counts only where alone."""
    links = [link for link in links if link.form not in REFUSED] or links[:1]
    if len(links) == 1:
        return links
    first: dict[object, Link] = {}
    for link in links:
        content = fingerprint(link.text) if link.form == "packed" else link.text
        first.setdefault((link.form, content), link)
    return list(first.values())


def _whole(text: str) -> list[Link]:
    matches: list[re.Match[str]] = []
    for count, match in enumerate(_WHOLE.finditer(text), 1):
        limits.LINKS.check(count)
        # A payload's letters may happen to spell a prefix, but a new link brings a host's dot.
        if not matches or text.find(".", matches[-1].end(), match.start()) >= 0:
            matches.append(match)
    links = []
    for match, end in zip(matches, [*(m.start() for m in matches[1:]), None], strict=False):
        rest = text[match.end() : end]
        if match["penpa"] or match["studio"]:
            links.append(Link("penpa" if match["penpa"] else "studio", "", match.start()))
        elif match["iss"] and re.match(r"[\d.]{16}", rest):
            continue  # ISS takes a plain grid too, which is found like that of any other site.
        elif match["iss"]:
            links.append(Link("iss", _iss_text(rest), match.start()))
        elif match["classic"]:
            links.append(_classic(rest)._replace(start=match.start()))
        else:
            links.append(Link("packed", rest, match.start()))
    return links


def _elsewhere(text: str, whole: list[Link]) -> list[Link]:
    """The puzzles in addresses that hold none of the `whole` links, whatever their hosts."""
    from fpuzzles_bridge.formats.sources import addresses

    links: list[Link] = []
    for match in addresses.find(text):
        if any(match.start() <= link.start < match.end() for link in whole):
            continue
        for field in addresses.fields(match[0]):
            start = match.start() + field.start
            if addresses.is_packed(field, match[0]):
                links.append(Link("packed", text[start:], start))
            elif addresses.is_iss(field):
                links.append(Link("iss", _iss_text(text[start:]), start))
            elif addresses.grid_in(field.value):
                links.append(Link("grid", match[0], start))
            elif link := _old_classic(field.value.rstrip(".,:!*_~"), start):
                links.append(link)
            else:
                continue
            limits.LINKS.check(len(links))
            break
    return links


def _old_classic(name: str, start: int) -> Link | None:
    """`classic` was the prefix before `scf`. A short id may begin with that word as well."""
    match = re.fullmatch(r"classic(?=.*[A-Z])([0-9A-Za-z]{14,81})", name)
    if match is None:
        return None
    from fpuzzles_bridge.formats.sudokupad.classic import respelt

    payload = respelt(match[1])
    return None if payload is None else Link("classic", payload, start)


def _iss_text(rest: str) -> str:
    """A line that goes on with no space in it is the same link, folded."""
    from urllib.parse import unquote_plus

    run = re.match(
        r"[^\s&#<>|\"`\]]*+(?:[ \t]*+\n[ \t>]*+(?:[^\s&#<>|\"`\]]++(?![ \t]+\S)))*", rest
    )
    query = unquote_plus(re.sub(r"[\s>]+", "", run[0] if run else ""))
    return (unescape(query) if "%7E" in query.upper() else query).rstrip(".,;:!?)*'")


def _classic(rest: str) -> Link:
    run = re.match(r"[^\s?#&<>|\"`)\]]*+(?:\n[ \t>]*+[^\s?#&<>|\"`)\]]++(?![ \t]+\S))*", rest)
    text = re.sub(r"[\s>]+", "", run[0] if run else "")
    return Link("classic", unescape(text.rstrip(".,;:!")))


def _short(text: str, whole: list[Link]) -> Iterator[Link]:
    for count, match in enumerate(re.finditer(_SHORT, text), 1):
        limits.LINKS.check(count)
        found = re.compile(_NAME).match(text, match.end())
        end = found.end() if found else match.end()
        if any(match.start() <= link.start < end for link in whole):
            continue
        in_italics = re.search(
            r"(?<!\w)_[\w:/]*$", text[max(match.start() - 12, 0) : match.start()]
        )
        name = text[match.end() : end].rstrip(".,;:!*~'’" + "_" * bool(in_italics))
        name = unescape(name).rstrip("/")
        host = "tinyurl.com" if match["fpuzzles"] else (match["host"] or "").lower()
        if name and host:
            yield Link("redirect", f"{host}/{name}", match.start())
        elif re.fullmatch(rf"{_PREFIX}N?|fpuzz(le?)?|scf\w{{0,5}}", name):
            yield Link("packed", "", match.start())
        elif name:
            yield Link("short", name, match.start())
