"""Decision diagrams: the least automaton for a rule on a fixed number of digits."""

from collections.abc import Callable, Hashable, Sequence
from functools import cache, lru_cache
from typing import Any

from fpuzzles_bridge.logic.patterns import Machine

Row = tuple[int | None, ...]
"""For each digit, the state of the next layer that it leads to, or None if it breaks the rule."""

Diagram = tuple[tuple[Row, ...], ...]
"""For each place, a row for each state. One state leads in, and one out, unless there is no layer.

Two rules allow the same digits exactly where their diagrams are equal.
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
    # Each layer lists its states as they are first reached, and merging keeps them so.
    merged = [0 if accepts(state) else None for state in states]
    least: list[tuple[Row, ...]] = []
    for layer in reversed(layers):
        rows = [tuple(None if to is None else merged[to] for to in row) for row in layer]
        live = dict.fromkeys(row for row in rows if row.count(None) < len(row))
        numbers = {row: number for number, row in enumerate(live)}
        merged = [numbers.get(row) for row in rows]
        least.insert(0, tuple(live))
    return () if merged[0] is None else tuple(least)


@lru_cache(maxsize=64)
def symmetries(machine: Machine, count: int, digits: tuple[int, ...]) -> tuple[bool, bool]:
    """Whether a machine is shown to judge `count` digits alike when reversed, and when rotated."""

    @cache
    def after(states: frozenset[Hashable], digit: int) -> frozenset[Hashable] | None:
        return frozenset(machine.step(state, digit) for state in states) - {None} or None

    try:
        forward = diagram(
            frozenset(machine.starts()),
            lambda states, _, digit: after(states, digit),
            lambda states: any(map(machine.accepts, states)),
            count,
            digits,
        )
        if not forward:
            return True, True
        columns = range(len(digits))
        return _reversed(forward, columns) == forward, _rotated(forward, columns) == forward
    except TooLargeError:
        return False, False


def _reversed(forward: Diagram, columns: range) -> Diagram:
    def step(states: frozenset[int], place: int, column: int) -> frozenset[int] | None:
        rows = enumerate(forward[-1 - place])
        return frozenset(state for state, row in rows if row[column] in states) or None

    return diagram(frozenset((0,)), step, bool, len(forward), columns)


def _rotated(forward: Diagram, columns: range) -> Diagram:
    """The rule with its last digit read first."""

    def step(state: tuple[int, int], place: int, column: int) -> tuple[int, int] | None:
        last, at = state
        if place == 0:
            return column, at
        to = forward[place - 1][at][column]
        return None if to is None else (last, to)

    def accepts(state: tuple[int, int]) -> bool:
        return forward[-1][state[1]][state[0]] is not None

    return diagram((0, 0), step, accepts, len(forward), columns)
