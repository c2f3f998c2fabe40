"""Every kind of constraint, by the name of its class: `KillerCage`, `Thermometer` and so on.

A class's docstring is its meaning. Type checkers read kinds.pyi, which tools/kinds_stub.py writes.

>>> from fpuzzles_bridge import Cell, kinds
>>> kinds.KillerCage((Cell(1, 1), Cell(1, 2)), total=3).kind
'killer-cage'
"""

from fpuzzles_bridge import variants as _variants

__all__ = sorted(kind.__name__ for kind in _variants.KINDS.values())
globals().update({kind.__name__: kind for kind in _variants.KINDS.values()})


def __dir__() -> list[str]:
    return __all__
