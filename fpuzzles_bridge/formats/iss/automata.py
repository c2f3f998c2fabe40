"""ISS's `NFA`, which reads the digits of a list of cells and accepts them or not."""

from base64 import urlsafe_b64encode
from functools import lru_cache
from itertools import accumulate

from fpuzzles_bridge.logic.diagrams import Diagram

MOST_STATES = 4096
"""ISS builds no larger one itself."""

_PACKED = 1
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
