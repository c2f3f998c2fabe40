"""Thermometers, along which digits rise from the bulb."""

from collections.abc import Iterator

from fpuzzles_bridge.logic.parts import Part, each_two
from fpuzzles_bridge.logic.patterns import X, Y
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.model.bases import Line


class Thermometer(Line, frozen=True, tag="thermometer"):
    """Digits rise strictly from the bulb, which is the first cell."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        say = f"the thermometer from {self.cells[0]} does not rise at {{b}}: {{x}} then {{y}}"
        yield each_two("thermometer-not-rising", scope.value, self.cells, X < Y, say, in_turn=True)


class SlowThermometer(Line, frozen=True, tag="slow-thermometer"):
    """Digits rise or stay the same from the bulb, which is the first cell."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        code = "slow-thermometer-falling"
        say = f"the slow thermometer from {self.cells[0]} falls at {{b}}: {{x}} then {{y}}"
        yield each_two(code, scope.value, self.cells, X <= Y, say, in_turn=True)
