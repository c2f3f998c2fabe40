"""Circles on corners that list digits."""

from fpuzzles_bridge.model.constraint import Constraint


class Quadruple(Constraint, frozen=True, tag="quadruple"):
    """Each of `values` is among the cells, at least as often as it is listed."""

    values: tuple[int, ...] = ()


class AntiQuadruple(Constraint, frozen=True, tag="anti-quadruple"):
    """None of `values` is among the cells."""

    values: tuple[int, ...] = ()
