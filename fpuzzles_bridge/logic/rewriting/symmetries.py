"""Proofs that a machine judges a list of digits alike when it is reversed or rotated.

A set of states is an integer, with one bit for each.
"""

from collections.abc import Hashable, Iterator
from functools import cache, lru_cache

from fpuzzles_bridge.logic.patterns import Machine

_MOST_STATES = 4_000
_MOST_WORK = 20_000_000

Transitions = list[list[int]]
"""For each digit, the set of states that follows each state."""


@lru_cache(maxsize=64)
def is_reversible(machine: Machine, count: int, digits: tuple[int, ...]) -> bool:
    """Whether that is shown for lists of `count` digits. False is no proof of the opposite."""
    if (graph := _graph(machine, count, digits)) is None:
        return False
    starts, moves, ends = graph
    backward = [[0] * len(row) for row in moves]
    for row, back in zip(moves, backward, strict=True):
        for state, onward in enumerate(row):
            for each in _members(onward):
                back[each] |= 1 << state
    return _Inclusion(moves, backward).holds((starts, ends), (ends, starts), count)


@lru_cache(maxsize=64)
def is_cyclic(machine: Machine, count: int, digits: tuple[int, ...]) -> bool:
    """As `is_reversible`, of putting the last digit first."""
    if (graph := _graph(machine, count, digits)) is None:
        return False
    starts, moves, ends = graph
    inclusion = _Inclusion(moves, moves)
    for row in moves:
        last = sum(1 << state for state, onward in enumerate(row) if onward & ends)
        if not inclusion.holds((starts, last), (_after(row, starts), ends), count - 1):
            return False
    return True


def _graph(
    machine: Machine, count: int, digits: tuple[int, ...]
) -> tuple[int, Transitions, int] | None:
    """The starts, the moves and the ends among the states within `count` steps."""
    numbers: dict[Hashable, int] = {s: n for n, s in enumerate(dict.fromkeys(machine.starts()))}
    starts, moves = (1 << len(numbers)) - 1, [list[int]() for _ in digits]
    for _ in range(count):
        for state in list(numbers)[len(moves[0]) :]:
            for row, digit in zip(moves, digits, strict=True):
                to = machine.step(state, digit)
                row.append(0 if to is None else 1 << numbers.setdefault(to, len(numbers)))
        if len(numbers) > _MOST_STATES:
            return None
    ends = sum(1 << number for state, number in numbers.items() if machine.accepts(state))
    return starts, [row + [0] * (len(numbers) - len(row)) for row in moves], ends


def _members(states: int) -> Iterator[int]:
    while states:
        yield (state := states.bit_length() - 1)
        states ^= 1 << state


def _after(row: list[int], states: int) -> int:
    onward = 0
    for state in _members(states):
        onward |= row[state]
    return onward


class _Inclusion:
    """Whether all that one automaton accepts, another does too, by the method of antichains."""

    def __init__(self, inner: Transitions, outer: Transitions) -> None:
        self._inner, self._work = inner, 0
        self._onward = cache(lambda states: [_after(row, states) for row in outer])

    def holds(self, inner: tuple[int, int], outer: tuple[int, int], length: int) -> bool:
        """Each is given by its starts and its ends. Only lists up to `length` count."""
        # For each inner state, the least sets of states in which the outer one may then be.
        least = {state: {outer[0]} for state in _members(inner[0])}
        fresh = [(state, outer[0]) for state in least]
        for left in range(length, -1, -1):
            if any(inner[1] >> state & 1 and not states & outer[1] for state, states in fresh):
                return False
            reached = {
                (to, onward)
                for state, states in (fresh if left else ())
                for row, onward in zip(self._inner, self._onward(states), strict=True)
                for to in _members(row[state])
            }
            fresh = []
            for state, states in sorted(reached, key=lambda both: both[1].bit_count()):
                known = least.setdefault(state, set())
                self._work += 50 + len(known)
                if self._work > _MOST_WORK:
                    return False
                if all(each & states != each for each in known):
                    known -= {each for each in known if each & states == states}
                    known.add(states)
                    fresh.append((state, states))
        return True
