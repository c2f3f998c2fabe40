"""Terms to a few primitives, and primitives to SAT.

The `compiler` states each term as `primitives` on a `Problem`. In `engine`, a `Session` makes a
formula of them and puts questions to it.
"""

from fpuzzles_bridge.solver.setters import Candidates, Clash, candidates, clash
from fpuzzles_bridge.solver.solutions import Outcome, every_solution, search

__all__ = ["Candidates", "Clash", "Outcome", "candidates", "clash", "every_solution", "search"]
