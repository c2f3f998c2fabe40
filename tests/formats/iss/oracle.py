"""A judge of ISS's generic constraints on a full grid, written from ISS's own source."""

from base64 import urlsafe_b64decode
from itertools import groupby, pairwise

from fpuzzles_bridge.formats.iss.syntax import GIVEN, find_cell, unpack_bits


def holds(found, digits, seen):
    """Whether the `digits` of the cells keep an item, where ISS's range of digits is `seen`."""
    name, arguments = found.name, found.arguments
    if name in ("And", "Or"):
        return (all if name == "And" else any)(holds(x, digits, seen) for x in found.children)
    if name == GIVEN:
        listed = (argument.split("_") for argument in arguments)
        return all(str(digits[find_cell(cell)]) in allowed for cell, *allowed in listed)
    runs = groupby(map(find_cell, arguments), bool)
    groups = [[digits[cell] for cell in run] for are_cells, run in runs if are_cells]
    if name == "AllDifferent":
        return len(set(groups[0])) == len(groups[0])
    if name == "Sum":
        total, _, factors = arguments[0].partition("_=_")
        weights = map(int, factors.split("_")) if factors else [1] * len(groups[0])
        return sum(w * d for w, d in zip(weights, groups[0], strict=True)) == int(total)
    symbols = [[seen.index(digit) for digit in group] for group in groups]
    if name == "Pair":
        bits = unpack_bits(arguments[0])
        return all(bits >> x * len(seen) + y & 1 for row in symbols for x, y in pairwise(row))
    assert name == "NFA", name
    return all(_accepts(arguments[0], row) for row in symbols)


def _accepts(key, symbols):
    bits = "".join(f"{byte:08b}" for byte in urlsafe_b64decode(key + "=="))
    at = 0

    def take(count):
        nonlocal at
        at += count
        return int(bits[at - count : at], 2)

    assert take(2) == 1
    width, count = take(4) + 1, take(4) + 1
    assert (take(width), take(width), take(1)) == (1, 1, 0)
    states = []
    while at + count <= len(bits):
        mask = take(count)
        states.append({symbol: take(width) for symbol in range(count) if mask >> symbol & 1})
    state = 0
    for symbol in symbols:
        if (state := states[state].get(symbol)) is None:
            return False
    return state == 1
