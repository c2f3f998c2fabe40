"""Greater-than signs."""

from collections.abc import Iterator

from fpuzzles_bridge.logic.parts import Part, each_pair
from fpuzzles_bridge.logic.patterns import X, Y
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.model.bases import Dot


class GreaterThan(Dot, frozen=True, tag="greater-than"):
    """The first digit is greater than the second."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        say = "{x} at {a} is not greater than {y} at {b}"
        yield each_pair("not-greater", scope.value, [self.cells], X > Y, say)
