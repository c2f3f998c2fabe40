from itertools import product

import pytest

from fpuzzles_bridge.solver.clock import Clock
from fpuzzles_bridge.solver.engine.sat import Engine
from fpuzzles_bridge.solver.formula import Formula
from fpuzzles_bridge.solver.literals import TRUE


@pytest.mark.parametrize(
    ("size", "most"), [(size, most) for size in range(5) for most in range(size + 2)]
)
def test_a_limit_means_the_same_when_spelt_out_and_with_room_made(size, most):
    formula = Formula((1,), [], TRUE, Clock(None), thorough=True)
    lits = [variable * (-1) ** variable for variable in formula.booleans(size)]
    formula.limits.append((lits, most))
    formula.spell_out_limits()
    engine = Engine(formula)
    engine.make_room(2)
    engine.prefer(map(abs, lits))
    for signs in product((1, -1), repeat=size):
        assumed = [sign * lit for sign, lit in zip(signs, lits, strict=True)]
        assert engine.solve(assumed) == (signs.count(1) <= most)
