"""Unknown regions against brute force, with connectivity stated by walks and lazily."""

from functools import cache
from itertools import combinations, product

import pytest

from fpuzzles_bridge.model.filling import REGIONS, Layer
from fpuzzles_bridge.model.geometry import Grid
from fpuzzles_bridge.solver.clock import Clock
from fpuzzles_bridge.solver.engine.session import Session
from fpuzzles_bridge.solver.layers import regions
from fpuzzles_bridge.solver.problem import Problem


@pytest.fixture(autouse=True, params=["walks", "lazy"])
def connectivity(request, monkeypatch):
    if request.param == "lazy":
        monkeypatch.setattr(regions, "LARGEST_WALKED", 0)


def board(rows, columns):
    return Grid(rows, columns, (1,), latin=False)


@cache
def divisions(grid, size):
    """Each division, as the number of each cell's region in the order of their first cells."""

    def fill(labels):
        free = [cell for cell in grid.cells if cell not in labels]
        if not free:
            yield tuple(labels[cell] for cell in grid.cells)
            return
        shapes = {frozenset(free[:1])}
        for _ in range(size - 1):
            shapes = {
                shape | {near}
                for shape in shapes
                for cell in shape
                for near in grid.neighbours(cell)
                if near not in labels and near not in shape
            }
        for shape in shapes:
            yield from fill(labels | dict.fromkeys(shape, len(labels) // size + 1))

    return sorted(fill({}))


def divided(grid, size):
    problem = Problem(grid, Clock(None))
    return problem, regions.Division(problem, size)


def models(problem, assumptions=()):
    """Each model that differs in its digits or the layer's variables, after its division."""
    session, coding = Session(problem), problem.layers[REGIONS]
    while (model := session.solve(assumptions)) is not None:
        yield coding.decode(model).numbers, model
        changes = [-lit if lit in model else lit for lit in coding.variables]
        session.add([*changes, *(-lit for lit in session.digit_lits(model))])


def test_a_square_of_sixteen_has_117_divisions_into_tetrominoes():
    problem, _ = divided(board(4, 4), 4)
    assert len(list(models(problem))) == 117


@pytest.mark.parametrize(
    ("rows", "columns", "size"),
    [
        *((2, 2, 1), (1, 6, 3), (1, 7, 7), (3, 3, 2), (3, 3, 3), (3, 3, 9), (3, 4, 2)),
        *((3, 4, 6), (2, 7, 7), (3, 5, 5), (4, 4, 4), (4, 4, 8), (3, 6, 9), (4, 5, 10)),
    ],
)
def test_divisions_mates_and_numbers_are_those_of_brute_force(rows, columns, size):
    grid = board(rows, columns)
    problem, division = divided(grid, size)
    found = list(models(problem))
    assert sorted(labels for labels, _ in found) == divisions(grid, size)
    for labels, model in found:
        label = dict(zip(grid.cells, labels, strict=True))
        for a, b in product(grid.cells, repeat=2):
            assert (division.together(a, b) in model) == (label[a] == label[b])

    numbers = division.numbers
    numbered = [
        tuple(n for cell in grid.cells for n, lit in numbers[cell].items() if lit in model)
        for _, model in models(problem)
    ]
    assert sorted(numbered) == divisions(grid, size)


@pytest.mark.usefixtures("always_hard")
def test_the_thorough_formula_has_the_same_divisions():
    problem, _ = divided(board(4, 4), 8)
    assert sorted(labels for labels, _ in models(problem)) == divisions(board(4, 4), 8)


def brute_force(grid, size, *, repeats):
    def differ(digits, groups):
        pairs = (two for group in groups for two in combinations(group, 2))
        return all(digits[a] != digits[b] or (grid.blanks and not digits[a]) for a, b in pairs)

    for labels, values in product(
        divisions(grid, size), product(grid.digits, repeat=len(grid.cells))
    ):
        digits = dict(zip(grid.cells, values, strict=True))
        label = dict(zip(grid.cells, labels, strict=True))
        groups = [[cell for cell in label if label[cell] == n] for n in set(labels)]
        if differ(digits, grid.houses.values()) and (repeats or differ(digits, groups)):
            yield labels, values


@pytest.mark.parametrize("barred", ["always", "switched on", "switched off"])
@pytest.mark.parametrize(
    ("grid", "size"),
    [
        (Grid(3, 3, (1, 2, 3)), 3),
        (Grid(2, 3, (1, 2, 3, 4)), 3),
        (Grid(2, 3, (1, 2), latin=False), 3),
        (Grid(2, 3, (1, 2, 3), latin=False), 2),
        (Grid(2, 3, (0, 1, 2), latin=False, blanks=True), 3),
    ],
)
def test_digits_are_those_of_brute_force(grid, size, barred):
    problem, division = divided(grid, size)
    switch = problem.boolean()
    with problem.only_if(*[] if barred == "always" else [switch]):
        division.bar_repeats()
    found = models(problem, [switch if barred == "switched on" else -switch])
    expected = brute_force(grid, size, repeats=barred == "switched off")
    assert sorted((labels, tuple(m.digits.values())) for labels, m in found) == sorted(expected)


@pytest.mark.parametrize("known", [{0: 7, 6: 7, 1: 3}, {0: 1, 15: 1}, {5: 2, 10: 2, 6: 1, 9: 1}])
def test_a_pinned_layer_leaves_the_divisions_that_agree_with_it(known):
    grid = board(4, 4)
    problem, _ = divided(grid, 4)
    layer = Layer("regions", grid.cells, numbers=tuple(map(known.get, range(16))))
    for lit in problem.layers[REGIONS].pin(layer):
        problem.clause(lit)
    assert sorted(labels for labels, _ in models(problem)) == [
        labels
        for labels in divisions(grid, 4)
        if all((labels[a] == labels[b]) == (known[a] == known[b]) for a in known for b in known)
    ]


@pytest.mark.parametrize("connectivity", ["walks"], indirect=True)
def test_an_empty_grid_of_nine_is_divided_and_filled_quickly():
    problem = Problem(Grid(9, 9, tuple(range(1, 10))), Clock(20))
    regions.Division(problem, 9).bar_repeats()
    labels, model = next(models(problem))
    assert len(set(zip(labels, model.digits.values(), strict=True))) == 81
