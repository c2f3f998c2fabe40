"""Which lines of the vocabulary could match at each place of a sentence.

A line is tried, and so compiled, only where its first token stands and the words that it cannot
do without are still to come. All lines are sifted at once, each as one bit of an integer.
"""

import zlib
from collections import defaultdict
from collections.abc import Iterable, Sequence

EMPTY = ""  # a key of every place, and an opener of each pattern that can match no token at all
MOST_NEEDS = 3

Keys = frozenset[str]


def packed(lines: Sequence[tuple[Keys, Sequence[Keys]]]) -> dict[str, bytes]:
    """For each key, the bits of the lines that it opens, and then of those whose first, second
    and third need it meets. Each line is given as its openers and its needs.
    """
    by_keys: dict[Keys, int] = defaultdict(int)
    for number, (openers, needs) in enumerate(lines):
        met = [frozenset([EMPTY])] * (MOST_NEEDS - len(needs))
        for layer, keys in enumerate([openers, *needs, *met]):
            by_keys[keys] |= 1 << (layer * len(lines) + number)
    by_key: dict[str, int] = defaultdict(int)
    for keys, bits in by_keys.items():
        for key in keys:
            by_key[key] |= bits
    return {
        key: zlib.compress(bits.to_bytes(bits.bit_length() // 8 + 1), 1)
        for key, bits in by_key.items()
    }


class Sieve:
    """
    >>> red, line = frozenset(["red"]), frozenset(["line"])
    >>> sieve = Sieve(packed([(red, [line]), (line, [red])]), 2)
    >>> sieve.possible([("red", "", ""), ("line", "", "")])
    [1, 0]
    """

    def __init__(self, table: dict[str, bytes], count: int) -> None:
        self._bits = _Bits(table, count)

    def possible(self, places: Iterable[tuple[str, str, str]]) -> list[int]:
        """For each place, given by its keys, the bits of the lines that are worth trying there."""
        bits = self._bits
        always, first, second, third = bits[EMPTY]
        found = []
        for word, kind, _ in reversed(list(places)):
            opened = always
            for key in (word, kind) if kind else (word,):
                opens, in_first, in_second, in_third = bits[key]
                opened |= opens
                first, second, third = first | in_first, second | in_second, third | in_third
            found.append(opened & first & second & third)
        return found[::-1]


class _Bits(dict[str, list[int]]):
    """The bits of each key, layer by layer, unpacked when it is first met."""

    def __init__(self, table: dict[str, bytes], count: int) -> None:
        self.table, self.count = table, count

    def __missing__(self, key: str) -> list[int]:
        if key not in self.table:
            return [0] * (1 + MOST_NEEDS)
        bits, mask = int.from_bytes(zlib.decompress(self.table[key])), (1 << self.count) - 1
        self[key] = [bits >> layer * self.count & mask for layer in range(1 + MOST_NEEDS)]
        return self[key]
