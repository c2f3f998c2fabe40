"""Whisper lines, which bound the difference between neighbours."""

from collections.abc import Iterator

from fpuzzles_bridge.logic.parts import BOTH, Part, each_pair
from fpuzzles_bridge.logic.patterns import X, Y
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.model.bases import Loopable


class Whisper(Loopable, frozen=True, tag="whisper"):
    """Neighbours on the line differ by at least `difference`: 5 is German, 4 Dutch."""

    difference: int = 5

    def parts(self, scope: Scope) -> Iterator[Part]:
        apart = abs(X - Y) >= self.difference
        say = f"{BOTH} differ by less than {self.difference} on a whisper"
        yield each_pair("whisper-too-close", scope.value, self.steps(), apart, say)


class CloseWhisper(Loopable, frozen=True, tag="close-whisper"):
    """Neighbours on the line differ by at most `difference`."""

    difference: int = 2

    def parts(self, scope: Scope) -> Iterator[Part]:
        close = abs(X - Y) <= self.difference
        say = f"{BOTH} differ by more than {self.difference}"
        yield each_pair("whisper-too-far", scope.value, self.steps(), close, say)
