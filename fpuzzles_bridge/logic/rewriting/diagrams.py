"""Decision diagrams: the least automaton for a rule on a fixed number of digits."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any

Row = tuple[int | None, ...]
"""For each digit, the state of the next layer that it leads to, or None if it breaks the rule."""

Diagram = tuple[tuple[Row, ...], ...]
"""For each place, a row for each state. One state leads in, and one out.

A rule that nothing keeps has no layer.
"""

Step = Callable[[Any, int, int], Hashable | None]
"""The state that follows a state, where a place has a digit. None breaks the rule."""

_MOST_STATES = 100_000


class TooLargeError(Exception):
    """A diagram would take too long to work out."""


def diagram(
    start: Hashable,
    step: Step,
    accepts: Callable[[Any], bool],
    count: int,
    digits: Sequence[int],
    most: int = _MOST_STATES,
) -> Diagram:
    """The diagram on `count` places. Raises `TooLargeError` on meeting more than `most` states.

    >>> diagram(0, lambda total, _, digit: total + digit, lambda total: total == 3, 2, (1, 2))
    (((0, 1),), ((None, 0), (0, None)))
    """
    layers: list[list[Row]] = []
    states: dict[Hashable, int] = {start: 0}
    for place in range(count):
        onward: dict[Hashable, int] = {}
        layers.append([])
        for state in states:
            found = (step(state, place, digit) for digit in digits)
            row = (None if to is None else onward.setdefault(to, len(onward)) for to in found)
            layers[-1].append(tuple(row))
            if len(onward) > most:
                raise TooLargeError
        states, most = onward, most - len(onward)
    merged = [0 if accepts(state) else None for state in states]
    least: list[tuple[Row, ...]] = []
    for layer in reversed(layers):
        rows = [tuple(None if to is None else merged[to] for to in row) for row in layer]
        live = dict.fromkeys(row for row in rows if row.count(None) < len(row))
        numbers = {row: number for number, row in enumerate(live)}
        merged = [numbers.get(row) for row in rows]
        least.insert(0, tuple(live))
    return () if merged[0] is None else tuple(least)
