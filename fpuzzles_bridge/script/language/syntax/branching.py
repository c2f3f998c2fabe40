"""Control flow that unknowns steer. Every way is run, and their variables are then merged.

A statement gives None if it goes on to the next on every grid, and otherwise its `Ways`.
"""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from fpuzzles_bridge.logic import terms as t
from fpuzzles_bridge.script.language.operations.choosing import choose
from fpuzzles_bridge.script.language.operations.comparing import some
from fpuzzles_bridge.script.language.state import State
from fpuzzles_bridge.script.language.syntax.namespaces import UNSETTLED
from fpuzzles_bridge.script.language.values import Frame, Value

End = Literal["next", "continue", "break", "return"]


class Way(NamedTuple):
    """How a statement ends where the `condition` holds.

    `variables` is None only for a way that every grid takes, and then they are the frame's own.
    """

    end: End
    condition: t.Cond = True
    variables: Frame | None = None
    value: Value = None


Ways = list[Way]
"""On each grid, just one of them is taken."""
Action = Callable[[Frame], Ways | None]

NEXT = [Way("next")]


def fork(state: State, frame: Frame, holds: t.Cond, then: Action, otherwise: Action) -> Ways | None:
    """Run both branches of a condition on unknowns."""
    state.charge(20 + len(frame))
    before, ways = dict(frame), []
    for condition, action in ((holds, then), (t.negation(holds), otherwise)):
        ended = state.under(condition, action, frame)
        ways += within(state, frame, condition, ended or NEXT)
        frame.clear()
        frame.update(before)
    if all(way.end == "next" for way in ways):
        resume(state, frame, ways)
        return None
    return ways


def within(state: State, frame: Frame, condition: t.Cond, ways: Ways) -> Ways:
    """The ways of a statement that was run under a condition, with the variables as they are."""
    state.charge((6 + len(frame) // 2) * len(ways))
    return [
        Way(end, state.both(condition, own), dict(frame) if kept is None else kept, value)
        for end, own, kept, value in ways
    ]


def resume(state: State, frame: Frame, ways: Ways) -> None:
    """Give the frame the variables of whichever of the ways is taken."""
    frames = [frame if way.variables is None else way.variables for way in ways]
    state.charge(sum(map(len, frames)))
    merged = {}
    for name in {name: None for each in frames for name in each}:
        values = [each.get(name, UNSETTLED) for each in frames]
        is_unset = any(value is UNSETTLED for value in values)
        merged[name] = UNSETTLED if is_unset else taken(state, ways, values)
    frame.update(merged)


def taken(state: State, ways: Ways, values: Sequence[Value]) -> Value:
    """The value that goes with whichever of the ways is taken."""
    found = values[-1]
    for way, value in zip(ways[-2::-1], values[-2::-1], strict=True):
        found = choose(state, way.condition, value, found)
    return found


class Course:
    """Statements or turns of a loop in a row, of which some grids have left by other ways."""

    def __init__(self, state: State, frame: Frame) -> None:
        self.state, self.frame, self.guard = state, frame, state.guard
        self.alive: t.Cond = True
        self.left: Ways = []

    def follow(self, ways: Ways, going_on: Sequence[End]) -> bool:
        """Take in how the last step ended, and say whether any grid goes on."""
        state, frame = self.state, self.frame
        staying = [way for way in ways if way.end in going_on]
        leaving = [way for way in ways if way.end not in going_on]
        if leaving:
            self.left += within(state, frame, self.alive, leaving)
            goes_on = some(state, (way.condition for way in staying))
            self.alive = state.both(self.alive, goes_on)
            state.guard = state.both(self.guard, self.alive)
        if staying:
            resume(state, frame, staying)
        return self.alive is not False

    def close(self) -> Ways:
        """All the ways out. The guard is again what it was at the start."""
        self.state.guard = self.guard
        if self.alive is False:
            return self.left
        return self.left + within(self.state, self.frame, self.alive, NEXT)
