"""Constraints to a few primitives, and primitives to SAT.

A family file (`lines`, `cages`…) lowers each kind of constraint by stating primitives on a
`Problem`. `encoding` makes a formula of them, and a `Session` puts questions to an engine.
"""

from fpuzzles_bridge.solver.setters import Candidates, Clash, candidates, clash
from fpuzzles_bridge.solver.solutions import Outcome, every_solution, search

__all__ = ["Candidates", "Clash", "Outcome", "candidates", "clash", "every_solution", "search"]
