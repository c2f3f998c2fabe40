"""The parts of the grammar that carry a value, or that no list of words could spell."""

from collections.abc import Callable, Iterator

from msgspec import Struct

from fpuzzles_bridge.model.geometry import Cell
from fpuzzles_bridge.rules.text.parsing.words import Tokens, spelling
from fpuzzles_bridge.rules.trees import passing

Found = Iterator[tuple[int, object]]
_LONGEST_LIST = 40
_TOTALS = range(1, 257)  # up to a diagonal of the largest grid
_IN_A_ROW = frozenset(
    ["run", "runs", "sequence", "sequences", "series", "string", "strings", "chain", "chains"]
)
_PERMITS = frozenset(["may", "allow", "possible", "necessarily"])
_THROUGH = ("to", "through", "thru", "-")
_NO_NOUN = (
    "al", "ic", "ally", "ely", "tly", "sly", "dly", "ed", "wise", "less", "ward", "wards", "able",
    "est",
)  # fmt: skip


class Terminal(Struct, frozen=True):
    """`read` yields each end and value from a place. With no `opens`, it takes no token."""

    opens: str
    read: Callable[[Tokens, int], Found]


def _number(tokens: Tokens, at: int) -> Found:
    yield at + 1, int(tokens.words[at])


def _cell(tokens: Tokens, at: int) -> Found:
    yield at + 1, Cell.parse(tokens.words[at])


def _size(tokens: Tokens, at: int) -> Found:
    yield at + 1, tuple(map(int, tokens.words[at].split("x")))


def _run(tokens: Tokens, at: int) -> Found:
    """A range of numbers: "1 to 9"."""
    if tokens.classes[at + 2 : at + 3] == ("<number>",) and tokens.words[at + 1] in _THROUGH:
        run = range(int(tokens.words[at]), int(tokens.words[at + 2]) + 1)
        if 1 < len(run) <= _LONGEST_LIST:
            yield at + 3, tuple(run)


def _digits(tokens: Tokens, at: int) -> Found:
    """A set of numbers: "1 to 9", "1, 4 and 7" or "147"."""
    words, first = tokens.words, tokens.words[at]
    is_number = [kind == "<number>" for kind in tokens.classes[at : at + 3 * _LONGEST_LIST]]
    if len(first) > 2 and list(first) == sorted(set(first)):
        yield at + 1, tuple(map(int, first))
        return
    if is_number[2:3] == [True] and words[at + 1] in _THROUGH:
        yield from _run(tokens, at)
        return
    listed: tuple[int, ...] = ()
    for place, numeric in enumerate(is_number, at):
        if numeric:
            listed += (int(words[place]),)
            yield place + 1, listed
        elif words[place] not in (",", "and", "or", "plus"):
            return


def _couple(tokens: Tokens, at: int) -> Found:
    """Two numbers in their order: "3 and 1"."""
    words = tokens.words[at : at + 3]
    if words[1:2] == ("and",) and tokens.classes[at + 2 : at + 3] == ("<number>",):
        yield at + 3, tuple(map(int, words[::2]))


def _noun(tokens: Tokens, at: int) -> Found:
    """A word outside the vocabulary that can only be a setter's name for a drawing."""
    word = tokens.words[at]
    if word.isalpha() and not word.endswith(_NO_NOUN):
        yield at + 1, None


def _follows_plural(tokens: Tokens, at: int) -> bool:
    return at > 0 and spelling(tokens.words[at - 1]).endswith("s")


def _totals(test: str) -> Terminal:
    """Takes no token. Its value is every total that passes the test."""
    return Terminal("", lambda tokens, at: iter([(at, passing(test))]))


def _totals_by(keep: Callable[[int, str], bool]) -> Terminal:
    """Takes a number. Its value is every total that stands in some relation to it."""

    def read(tokens: Tokens, at: int) -> Found:
        yield at + 1, tuple(total for total in _TOTALS if keep(total, tokens.words[at]))

    return Terminal("<number>", read)


def _is_inflected(tokens: Tokens, at: int) -> bool:
    """Whether the next word is written as "visits" or "passing through", and not as "visit"."""
    return at < len(tokens.words) and spelling(tokens.words[at]).split("_")[0].endswith(
        ("s", "ing")
    )


def _where(holds: Callable[[Tokens, int], bool]) -> Terminal:
    return Terminal("", lambda tokens, at: iter([(at, None)] if holds(tokens, at) else []))


TERMINALS = {
    "number": Terminal("<number>", _number),
    "digits": Terminal("<number>", _digits),
    "run": Terminal("<number>", _run),
    "two": Terminal("<number>", _couple),
    "place": Terminal("<cell>", _cell),
    "size": Terminal("<size>", _size),
    "noun": Terminal("<unknown>", _noun),
    "odds": _totals("odd"),
    "evens": _totals("even"),
    "squares": _totals("square"),
    "primes": _totals("prime"),
    "multiples": _totals_by(lambda total, word: int(word) > 0 and total % int(word) == 0),
    "endings": _totals_by(lambda total, word: str(total).endswith(word)),
    "the": _where(lambda tokens, at: at in tokens.definite),
    "permitted": _where(lambda tokens, at: not _PERMITS.isdisjoint(tokens.words[:at])),
    "unordered": _where(lambda tokens, at: _IN_A_ROW.isdisjoint(tokens.written)),
    "plural": _where(_follows_plural),
    "no-plural": _where(lambda tokens, at: not _follows_plural(tokens, at)),
    "headed": _where(lambda tokens, at: at > 0 and tokens.words[at - 1] in ":-"),
    "after-repeats": _where(
        lambda tokens, at: (
            at > 0 and tokens.words[at - 1] == "but" and "repeat" in tokens.words[:at]
        )
    ),
    "inflected": _where(_is_inflected),
    "start": _where(lambda tokens, at: at == 0),
    "end": _where(lambda tokens, at: at == len(tokens.words)),
    "heads": _where(lambda tokens, at: tokens.words[at : at + 1] in ((":",), ("-",))),
    "pause": _where(lambda tokens, at: "".join(tokens.words[at : at + 1]) in "(),:;-"),
}
