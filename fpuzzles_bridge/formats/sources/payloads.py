"""A link's payload, as mail, chat and servers leave it, to the data inside.

The text may run on past the payload: lz-string marks its own end. A repair counts only when it
gives a whole stream that holds a whole object, so what is cut short is never read in part.
"""

import contextlib
import re
from collections.abc import Iterator

from msgspec import Struct

from fpuzzles_bridge.formats.common import documents, lz
from fpuzzles_bridge.formats.common.documents import Document
from fpuzzles_bridge.model import limits
from fpuzzles_bridge.model.errors import InputError, LimitError

_PASTED = re.compile(r"(?:[A-Za-z0-9+/=\\%$ \t-]++|\n[ \t>]*+|&(?:amp;)*#?\w{1,6};)*+")
_SPELT_OUT = re.compile(r"\{|%(25)*7[Bb]")
_BREAK = r"\n[\s>]*+"
_PADDED_BREAK = r"(?<![ \t])[ \t]*+\n[\s>]*+"

# A lost slash garbles all that follows, and the stream fails within this many letters.
_REACH = 1500
# All the trials of one repair unpack no more letters than this.
_REPAIR_BUDGET = 700_000


def unescape(text: str) -> str:
    """Undo percent-encoding, also where it was applied more than once."""
    if "%" not in text:
        return text
    from urllib.parse import unquote

    return unquote(re.sub(r"%(?:25)++(?=[0-9A-Fa-f]{2})", "%", text))


def decode(pasted: str) -> Document:
    """The object in the payload with which `pasted` begins, compressed or not."""
    if opening := _SPELT_OUT.match(pasted):
        return _spelt_out(pasted, opening[0])
    failures = []
    for letters in dict.fromkeys(_spellings(pasted)):
        outcome = _try(letters)
        if isinstance(outcome, dict):
            return outcome
        failures.append((outcome, letters))
    failure, letters = max(failures, key=lambda item: item[0].reached)
    if (repaired := _restore_slashes(letters, failure.reached)) is not None:
        return repaired
    raise failure.error


def fingerprint(pasted: str) -> int:
    """A number that is the same for one payload, however it was pasted."""
    for letters in _spellings(pasted):
        with contextlib.suppress(lz.BrokenStreamError):
            return hash(lz.unpack(letters))
    return hash(pasted)


def _spelt_out(pasted: str, opening: str) -> Document:
    from urllib.parse import unquote

    limits.PAYLOAD.check(len(pasted))
    if opening != "{":
        pasted = pasted.replace("\n", "")
        for _ in range(min(len(opening) // 2, 3)):
            pasted = unquote(pasted)
    return documents.parse(pasted[: pasted.rfind("}") + 1 or None])


def _spellings(pasted: str) -> Iterator[str]:
    """A space may be a `+` or a fold, and so may a line break that took the place of a space."""
    run = _PASTED.match(pasted)
    text = run[0] if run else ""
    if "&" in text:
        import html

        text = html.unescape(text.replace("&amp;", "&"))
    if text.split() == [text]:
        yield _letters(text)
        return
    yield _letters(re.sub(_PADDED_BREAK, "", text))
    yield _letters(re.sub(r"[\s>]+", "", text))
    yield _letters(text.replace("\n", ""))
    yield _letters(re.sub(_BREAK, "", text))
    yield _letters(re.sub(_BREAK, " ", text))


def _letters(text: str) -> str:
    return lz.letters_in(unescape(text).replace(" ", "+"))


class _Failure(Struct, frozen=True):
    """Why some letters hold no object, and how many of them made sense."""

    error: InputError
    reached: int


def _try(letters: str) -> Document | _Failure:
    try:
        text, taken = lz.unpack_counting(letters)
    except lz.BrokenStreamError as error:
        return _Failure(InputError(error.code, error.message), error.position)
    try:
        return documents.parse(text)
    except LimitError:
        raise
    except InputError as error:
        complaint = f"the link is damaged or holds no puzzle: {error.message}"
        return _Failure(InputError("damaged-link", complaint), taken)


def _restore_slashes(letters: str, reached: int) -> Document | None:
    """Find by trial each `//` that a server made `/`, following the trial that gets farthest.

    Where two repairs give different objects, neither is taken.
    """
    budget = _REPAIR_BUDGET
    waiting = [(reached, 0, letters)]
    found: list[Document] = []
    while waiting and not found:
        waiting.sort()
        reached, settled, letters = waiting.pop()
        for place, trial in _with_slashes(letters, max(settled, reached - _REACH), reached + 1):
            if (budget := budget - len(letters) - 100) < 0:
                return None
            try:
                outcome = _try(trial)
            except LimitError:
                return None
            if isinstance(outcome, dict):
                found.append(outcome)
            elif outcome.reached > reached + len(trial) - len(letters):
                waiting.append((outcome.reached, place, trial))
    return found[0] if found and all(other == found[0] for other in found) else None


def _with_slashes(letters: str, start: int, end: int) -> Iterator[tuple[int, str]]:
    """The letters with one run of slashes made longer, and the place after that run."""
    for run in re.compile("/+").finditer(letters, start, end):
        for more in ("/", "//"):
            yield run.end() + len(more), letters[: run.end()] + more + letters[run.end() :]
