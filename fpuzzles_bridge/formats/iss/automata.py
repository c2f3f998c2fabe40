"""ISS's `NFA`, which reads the digits of a list of cells and accepts them or not."""

import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from functools import lru_cache
from itertools import accumulate

from fpuzzles_bridge.formats.iss.syntax import refusal
from fpuzzles_bridge.logic.patterns import ListedMachine
from fpuzzles_bridge.logic.rewriting.diagrams import Diagram

MOST_STATES = 4096
"""ISS builds no larger one itself."""

_PLAIN, _PACKED = 0, 1
_START, _END = 0, 1


def size_of(diagram: Diagram) -> int:
    return 1 + sum(map(len, diagram))


@lru_cache(maxsize=32)
def key_of(diagram: Diagram, digits: tuple[int, ...], seen: tuple[int, ...]) -> str:
    """A diagram on `digits` as ISS spells it, where its range of digits is `seen`.

    After a header, each state has a bit for each digit that leads on, and then those states.
    The one that starts comes first, and the one that accepts second.

    >>> key_of((((0, None),),), (1, 2), (1, 2))
    'QHMA'
    """
    width = (size_of(diagram) - 1).bit_length()
    firsts = [*accumulate(map(len, diagram[1:]), initial=_END + 1)]
    firsts[-1] = _END
    fields = [(_PACKED, 2), (width - 1, 4), (len(seen) - 1, 4), (1, width), (1, width), (0, 1)]
    for place, (layer, first) in enumerate(zip(diagram, firsts, strict=True)):
        for row in layer:
            leading = {d: first + to for d, to in zip(digits, row, strict=True) if to is not None}
            fields.append((sum(1 << digit - seen[0] for digit in leading), len(seen)))
            fields += ((state, width) for state in leading.values())
        if place == _START:
            fields.append((0, len(seen)))
    bits = "".join(f"{number:0{length}b}" for number, length in fields)
    packed = bytes(int(bits[at : at + 8].ljust(8, "0"), 2) for at in range(0, len(bits), 8))
    return urlsafe_b64encode(packed).decode().rstrip("=")


def decoded(text: str) -> bytes:
    text = text.rstrip("=")
    if not re.fullmatch(r"[\w-]*", text, re.ASCII) or len(text) % 4 == 1:
        raise refusal(f"{text[:20]!r} is not in base 64")
    return urlsafe_b64decode(text + "=" * (-len(text) % 4))


class _Bits:
    def __init__(self, data: bytes) -> None:
        self._bits, self._at = "".join(f"{byte:08b}" for byte in data), 0

    @property
    def left(self) -> int:
        return len(self._bits) - self._at

    def take(self, count: int) -> int:
        if count > self.left:
            raise refusal("an NFA is cut short")
        self._at += count
        return int(self._bits[self._at - count : self._at] or "0", 2)


@lru_cache(maxsize=32)
def machine_of(key: str, least: int) -> ListedMachine:
    """The automaton that a key spells, whose first symbol is the number `least`.

    In the plain format, each state has a count, and then so many symbols, each with a state.

    >>> machine_of("QHMA", 1).moves
    ((0, 1, 1),)
    """
    if not key:
        return ListedMachine((), frozenset(), ())
    bits = _Bits(decoded(key))
    layout, width, symbols = bits.take(2), bits.take(4) + 1, bits.take(4) + 1
    if layout not in (_PLAIN, _PACKED):
        raise refusal("an NFA has a format that we do not know")
    starting, accepting = bits.take(width), bits.take(width)
    at_once = bits.take(starting)
    last = {state for state in range(starting) if at_once >> state & 1}
    last.update(range(starting, starting + accepting))
    head = bits.take(4) if layout == _PLAIN else symbols
    moves, state = [], 0
    while 0 < head <= bits.left:
        row = bits.take(head)
        for place in range(row if layout == _PLAIN else symbols):
            if layout == _PLAIN:
                symbol = bits.take((symbols - 1).bit_length())
                moves.append((state, least + symbol, bits.take(width)))
            elif row >> place & 1:
                moves.append((state, least + place, bits.take(width)))
        state += 1
    return ListedMachine(tuple(range(starting)), frozenset(last), tuple(moves))
