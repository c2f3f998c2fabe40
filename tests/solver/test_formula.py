import random
from itertools import pairwise, product

import pytest

from fpuzzles_bridge.solver.clock import Clock
from fpuzzles_bridge.solver.engine.sat import Engine
from fpuzzles_bridge.solver.formula import Formula
from fpuzzles_bridge.solver.literals import TRUE
from fpuzzles_bridge.solver.primitives.choices import allow_only
from fpuzzles_bridge.solver.primitives.linear import Count
from fpuzzles_bridge.solver.primitives.unary import Number, bound_sum


def empty_formula():
    return Formula((1,), [], TRUE, Clock(None), thorough=True)


@pytest.mark.parametrize(
    ("size", "most"), [(size, most) for size in range(5) for most in range(size + 2)]
)
def test_a_limit_means_the_same_when_spelt_out(size, most):
    formula = empty_formula()
    lits = [variable * (-1) ** variable for variable in formula.booleans(size)]
    formula.limits.append((lits, most))
    formula.spell_out_limits()
    engine = Engine(formula)
    engine.prefer(map(abs, lits))
    for signs in product((1, -1), repeat=size):
        assumed = [sign * lit for sign, lit in zip(signs, lits, strict=True)]
        assert engine.solve(assumed) == (signs.count(1) <= most)


@pytest.mark.parametrize("size", range(6))
def test_listed_ways_become_exactly_their_prime_implicates(size):
    rng = random.Random(size)
    for count in (0, 1, 2**size // 3, 2**size):
        formula = empty_formula()
        lits = dict(zip(rng.sample(range(9), size), formula.booleans(size), strict=True))
        ways = rng.sample(range(2**9), count)
        allow_only(formula, lits, ways)
        models = [{x if way >> bit & 1 else -x for bit, x in lits.items()} for way in ways]
        choices = product(*((lit, -lit, 0) for lit in lits.values()))
        clauses = (frozenset(filter(None, choice)) for choice in choices)
        implied = {clause for clause in clauses if all(clause & model for model in models)}
        prime = [c for c in implied if not any(c - {lit} in implied for lit in c)]
        assert sorted(map(sorted, formula.clauses[1:])) == sorted(map(sorted, prime))


@pytest.mark.parametrize("seed", range(10))
def test_a_weighted_count_agrees_with_arithmetic(seed):
    rng, formula = random.Random(seed), empty_formula()
    variables = formula.booleans(4)
    weighted = [
        (rng.choice((TRUE, *variables)) * rng.choice((1, -1)), rng.randint(-3, 5)) for _ in range(6)
    ]
    least = rng.randint(0, 6)
    most = least + seed % 2
    Count(weighted, least, most).encode(formula)
    engine = Engine(formula)
    for true in product(*((lit, -lit) for lit in variables)):
        made = sum(weight for lit, weight in weighted if lit in (TRUE, *true))
        assert engine.solve(true) == (least <= made <= most)


@pytest.mark.parametrize("seed", range(20))
def test_a_sum_of_numbers_with_gaps_agrees_with_arithmetic(seed):
    rng, formula = random.Random(seed), empty_formula()
    numbers = []
    for _ in range(1 + seed % 5):
        values = sorted(rng.sample(range(-1, rng.choice((2, 7))), rng.randint(1, 3)))
        numbers.append(Number(values, formula.booleans(len(values) - 1)))
        formula.add((lower, -higher) for lower, higher in pairwise(numbers[-1].steps))
    least = sum(rng.choice(number.values) for number in numbers) - rng.randint(0, 1)
    most = least + rng.randint(0, 2)
    bound_sum(formula, numbers, least, most)
    engine = Engine(formula)
    for chosen in product(*(number.values for number in numbers)):
        assumed = [
            step if value <= own else -step
            for (values, steps), own in zip(numbers, chosen, strict=True)
            for value, step in zip(values[1:], steps, strict=True)
        ]
        assert engine.solve(assumed) == (least <= sum(chosen) <= most)
