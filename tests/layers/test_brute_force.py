"""Each layer, and each pair of them, has exactly the answers that plain Python finds."""

from itertools import combinations, product

import pytest

from fpuzzles_bridge import load
from fpuzzles_bridge.logic.checking import violations
from fpuzzles_bridge.model.filling import is_helper
from fpuzzles_bridge.solver.clock import Clock
from fpuzzles_bridge.solver.engine.session import Session
from fpuzzles_bridge.solver.lowering import lower
from tests.layers.features import CELLS, FEATURES, GRIDS, World, grids, steps

WALKS = {"loop": True, "ring": True, "climb": False, "path": False}
CASES = [
    *((grid, name) for grid in GRIDS for name in FEATURES),
    *(("latin", *two) for two in combinations(FEATURES, 2)),
]


def key(name, layer):
    return name, steps(layer, WALKS[name]) if name in WALKS else layer


def by_brute_force(grid, features):
    shared = [each for each in features if each.is_shared]
    found = set()
    for digits, *chosen in product(grids(grid), *(each.options() for each in shared)):
        world = World(digits, {each.layer: x for each, x in zip(shared, chosen, strict=True)})
        fitting = []
        for each in features:
            options = [world.layers[each.layer]] if each.is_shared else each.options()
            fitting.append({key(each.layer, x) for x in options if each.fits(world, x)})
            if not fitting[-1]:
                break
        found.update((tuple(digits.values()), frozenset(layers)) for layers in product(*fitting))
    return found


def as_plain(layer):
    if layer.form == "regions":
        labels = dict(zip(CELLS, layer.numbers, strict=True))
        return frozenset(frozenset(c for c in CELLS if labels[c] == n) for n in layer.numbers)
    return frozenset(layer.cells) if layer.form == "shade" else layer.numbers or layer.cells


def by_solver(puzzle):
    problem = lower(puzzle, Clock(None))
    session = Session(problem)
    variables = [lit for coding in problem.layers.values() for lit in coding.variables]
    while model := session.solve():
        filling = session.filling(model)
        assert violations(puzzle, filling) == []
        layers = (key(n, as_plain(x)) for n, x in filling.layers.items() if not is_helper(n))
        yield tuple(filling.digits.values()), frozenset(layers)
        session.add([-x if x in model else x for x in session.digit_lits(model) + variables])


def puzzle_with(grid, features):
    lines = [GRIDS[grid][0], *(each.declares for each in features), *(x.rules for x in features)]
    return load("\n".join(lines))


@pytest.mark.parametrize("case", CASES, ids=", ".join)
def test_the_solver_finds_each_answer_once(case):
    grid, *names = case
    features = list(map(FEATURES.get, names))
    found = list(by_solver(puzzle_with(grid, features)))
    assert len(found) == len(set(found))
    assert set(found) == by_brute_force(grid, features)


def test_nearly_every_case_has_answers_to_compare():
    empty = [case for case in CASES if not by_brute_force(case[0], [*map(FEATURES.get, case[1:])])]
    assert len(empty) < len(CASES) / 10
    assert not [case for case in empty if case[0] == "latin" and len(case) == 2]
