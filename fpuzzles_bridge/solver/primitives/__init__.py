"""The few constraints to which every rule is lowered, and which alone know about SAT."""

from fpuzzles_bridge.solver.formula import Formula
from fpuzzles_bridge.solver.literals import Mask


class Primitive:
    """A constraint on cells, which are numbers here, or on literals."""

    def prune(self, masks: list[Mask]) -> None:
        """Strike out candidates that cannot be; on a contradiction, all of some cell's.

        This only saves work: `encode` must be right whatever was or was not struck out.
        """

    def encode(self, formula: Formula) -> None:
        """Write the constraint as clauses over the candidates that are left."""
        raise NotImplementedError
