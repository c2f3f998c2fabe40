"""ISS's `Regex` as an automaton. Each state is the place of the symbol that was read last."""

import re
from functools import lru_cache
from typing import Any, NamedTuple

from fpuzzles_bridge.formats.iss.syntax import refusal
from fpuzzles_bridge.logic.patterns import ListedMachine
from fpuzzles_bridge.model.limits import Limit

_TOKEN = re.compile(r"\[\^?[^\]]+\]|\{\d{1,3}(?:,\d{0,3})?\}|.", re.DOTALL | re.ASCII)
_REPEATS = {"*": "{0,}", "+": "{1,}", "?": "{0,1}"}
_WORK = Limit(100_000, "steps in a regular expression")
_DEPTH = Limit(40, "levels of nesting in a regular expression")

Tree = tuple[object, ...]
"""("one", digits), ("all", parts), ("any", parts), or ("repeat", part, least, most)."""


class _Piece(NamedTuple):
    """The places at which a part of the pattern can start and end, and whether it can be empty."""

    first: frozenset[int] = frozenset()
    last: frozenset[int] = frozenset()
    may_be_empty: bool = True


@lru_cache(maxsize=32)
def machine_of(pattern: str, digits: tuple[int, ...]) -> ListedMachine:
    """Raises `InputError` for a pattern that is malformed or too large.

    >>> machine_of("1[23]?", (1, 2, 3)).moves
    ((0, 1, 1), (1, 2, 2), (1, 3, 2))
    """
    _WORK.check(len(pattern))
    found = _TOKEN.findall("".join(pattern.split()))
    tokens = [_REPEATS.get(token, token) for token in reversed(found)]
    tree = _alternatives(tokens, digits, 0)
    if tokens:
        raise refusal(f"the pattern {pattern[:30]!r} closes a bracket that is not open")
    builder = _Builder()
    whole = builder.then(_Piece(frozenset({0}), frozenset({0}), False), builder.piece(tree, 0))
    moves = ((a, digit, b) for a, b in sorted(builder.steps) for digit in builder.symbols[b])
    return ListedMachine((0,), whole.last, tuple(moves))


def _alternatives(tokens: list[str], digits: tuple[int, ...], depth: int) -> Tree:
    _DEPTH.check(depth)
    branches: list[list[Tree]] = [[]]
    while tokens and tokens[-1] != ")":
        token, parts = tokens.pop(), branches[-1]
        if token == "|":
            branches.append([])
        elif token == "(":
            parts.append(_alternatives(tokens, digits, depth + 1))
            if not tokens:
                raise refusal("a pattern leaves a bracket open")
            tokens.pop()
        elif token[0] == "{" and token[1:] and parts:
            low, comma, high = token[1:-1].partition(",")
            least, most = int(low), int(high or -1) if comma else int(low)
            parts[-1] = "repeat", parts[-1], least, most
            if 0 <= most < least:
                raise refusal(f"a pattern cannot repeat {token} times")
        else:
            parts.append(("one", _symbols(token, digits)))
    return "any", [("all", parts) for parts in branches]


def _symbols(token: str, digits: tuple[int, ...]) -> list[int]:
    if token == ".":
        return list(digits)
    is_class, is_negated = len(token) > 1 and token[0] == "[", token.startswith("[^")
    listed: set[int] = set()
    for low, high in re.findall(r"(.)(?:-(.))?", token[1 + is_negated : -1] if is_class else token):
        letters = "".join(map(chr, range(ord(low), min(ord(high or low), 127) + 1)))
        values = [int(x, 36) if x.isascii() and x.isalnum() else -1 for x in letters or "?"]
        if not set(values) <= set(digits):
            raise refusal(f"{token[:20]!r} in a pattern is no digit of the grid")
        listed.update(values)
    return [digit for digit in digits if (digit in listed) != is_negated]


class _Builder:
    def __init__(self) -> None:
        self.symbols: list[list[int]] = [[]]
        self.steps: set[tuple[int, int]] = set()
        self._work = 0

    def then(self, a: _Piece, b: _Piece) -> _Piece:
        self._work += 1 + len(a.last) * len(b.first) + len(a.first) + len(a.last)
        _WORK.check(self._work)
        self.steps.update((end, start) for end in a.last for start in b.first)
        first = a.first | b.first if a.may_be_empty else a.first
        last = a.last | b.last if b.may_be_empty else b.last
        return _Piece(first, last, a.may_be_empty and b.may_be_empty)

    def piece(self, tree: Any, depth: int) -> _Piece:
        _DEPTH.check(depth // 4)
        sort, parts, *counts = tree
        if sort == "one":
            self.symbols.append(parts)
            place = frozenset({len(self.symbols) - 1})
            return _Piece(place, place, False)
        if sort == "any":
            first, last, empty = zip(*(self.piece(part, depth + 1) for part in parts), strict=True)
            return _Piece(frozenset().union(*first), frozenset().union(*last), any(empty))
        found = _Piece()
        least, most = counts or (len(parts), len(parts))
        for turn in range(least + 1 if most < 0 else most):
            more = self.piece(parts if counts else parts[turn], depth + 1)
            if most < 0 and turn == least:
                self.then(more, more)
            found = self.then(found, more._replace(may_be_empty=True) if turn >= least else more)
        return found
