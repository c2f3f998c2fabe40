"""Rule text and drawings to constraints, each with its evidence; and constraints to rule text.

This package is an engine that imports no variant. Import `variants` before using it.
"""

from fpuzzles_bridge.rules.describing import describe
from fpuzzles_bridge.rules.understanding import understand

__all__ = ["describe", "understand"]
