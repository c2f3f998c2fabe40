"""Zipper lines."""

from collections.abc import Iterator

from fpuzzles_bridge.logic.parts import Part, equal_sums
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.model.bases import Line


class ZipperLine(Line, frozen=True, tag="zipper-line"):
    """Digits equally far from the middle share one sum: the middle digit, if there is one."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        half, is_odd = divmod(len(self.cells), 2)
        groups = [*[(self.cells[half],)] * is_odd, *self.mirrored()]
        yield equal_sums("zipper-sum", scope, groups, f"the zipper from {self.cells[0]}")
