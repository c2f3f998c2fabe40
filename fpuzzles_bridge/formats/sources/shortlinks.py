"""A SudokuPad short id or a shortened link to what it stands for."""

from collections.abc import Iterator
from typing import TYPE_CHECKING
from urllib.parse import quote, urljoin, urlsplit

from fpuzzles_bridge.formats.common import documents
from fpuzzles_bridge.formats.sources import cache, links, payloads
from fpuzzles_bridge.formats.sources.files import decode_text
from fpuzzles_bridge.formats.sources.links import Link
from fpuzzles_bridge.model import limits
from fpuzzles_bridge.model.errors import InputError, LimitError

if TYPE_CHECKING:
    from fpuzzles_bridge.formats.sources.network import Reply

_LONGEST_NAME = 200
# Firebase says 403 of an object that does not exist.
_ABSENT = (400, 403, 404, 410)


def resolve(link: Link, *, offline: bool) -> str:
    """The payload, JSON or next link. An old cache entry serves when the network does not."""
    _check_name(link.text)
    key = f"{link.form}:{link.text}"
    cached = cache.load(key)
    if cached and (cached.is_fresh or offline):
        return cached.text
    if offline:
        complaint = f"the short link {link.text!r} is not in the cache, and --offline is set"
        raise InputError("offline", complaint)
    try:
        text = _expand(link.text) if link.form == "redirect" else _fetch(link.text)
    except InputError as error:
        if cached and error.code == "network":
            return cached.text
        raise
    cache.store(key, text)
    return text


def _check_name(name: str) -> None:
    strange = {"", ".", ".."} & set(name.split("/")) or "\\" in name or not name.isprintable()
    if strange or len(name) > _LONGEST_NAME:
        raise InputError("bad-id", f"{name[:40]!r} cannot be the id of a puzzle")


def _get(address: str) -> "Reply":
    from fpuzzles_bridge.formats.sources import network

    reply = network.get(address)
    if not reply.location and reply.status not in (200, *_ABSENT):
        host = address.partition("/")[0]
        raise InputError("network", f"{host} answered with status {reply.status}")
    return reply


def _target(address: str, location: str, *, last: bool = False) -> str:
    """Where a redirect leads, without its scheme, if that is a host we know.

    The `last` address may be on any host if it holds the puzzle, as nothing is asked of it.
    """
    try:
        url = urlsplit(urljoin(f"https://{address}", location))
    except ValueError:
        raise InputError("bad-redirect", "the short link leads to a malformed address") from None
    is_end = last and any(link.is_whole for link in links.find(url.geturl()))
    if url.scheme not in ("http", "https") or not (is_end or links.is_known_host(url.netloc)):
        complaint = f"the short link leads to {url.netloc[:60]!r}, which is no known puzzle host"
        raise InputError("bad-redirect", complaint)
    return url.geturl().partition("://")[2]


def _expand(address: str) -> str:
    reply = _get(quote(address))
    if not reply.location:
        raise InputError("not-found", f"the short link {address!r} leads nowhere")
    target = f"https://{_target(address, reply.location, last=True)}"
    if not links.find(target):
        raise InputError("bad-redirect", f"the short link leads to {target[:60]!r}, not a puzzle")
    return target


def _addresses(name: str) -> Iterator[str]:
    """Where SudokuPad looks for a short id, in its order."""
    yield f"sudokupad.app/api/puzzle/{quote(name)}"
    flat = quote(name, safe="")
    yield f"sudokupad.svencodes.com/ctclegacy/{flat}"
    yield f"firebasestorage.googleapis.com/v0/b/sudoku-sandbox.appspot.com/o/{flat}?alt=media"


def _fetch(name: str) -> str:
    """The first puzzle that a host gives. It is "not found" only where every host says so."""
    faults = []
    for address in _addresses(name):
        try:
            if text := _puzzle_at(address):
                return text
        except LimitError:
            raise
        except InputError as error:
            faults.append(error)
    if faults:
        reasons = "; ".join(fault.message for fault in faults)
        raise InputError(faults[0].code, f"cannot fetch the puzzle {name!r}: {reasons}")
    raise InputError("not-found", f"SudokuPad has no puzzle {name!r}; the link may be cut short")


def _puzzle_at(address: str) -> str | None:
    """The reply, once it is known to be whole. A web page in its place means "not here"."""
    redirects = 0
    while (reply := _get(address)).location:
        limits.REDIRECTS.check(redirects := redirects + 1)
        address = _target(address, reply.location)
    text = decode_text(reply.body).strip()
    if link := links.bare(text):
        if link.form == "packed":
            payloads.decode(link.text)
        return text
    is_puzzle = text.startswith("{") and documents.parse(text).keys() & {"cells", "grid", "puzzles"}
    return text if is_puzzle else None
