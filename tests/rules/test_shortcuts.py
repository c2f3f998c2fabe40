"""Each quick way through reading agrees with the long way that it spares."""

import random
import re

from fpuzzles_bridge.model.geometry import ORTHOGONAL, Cell, Grid, Point
from fpuzzles_bridge.rules.shapes import places
from fpuzzles_bridge.rules.shapes.painted_areas import Band, Slab, held
from fpuzzles_bridge.rules.text.surface import formulas


def some_area(rng):
    def point():
        return Point(rng.choice((0.5, 0.6, 1)), rng.choice((0.5, 0.55, 1.5)))

    if rng.random() < 0.5:
        return Band(point(), point(), rng.choice((0, 0.02, 0.1, 0.4)))
    width, height = (rng.choice((0.01, 0.3, 0.8, 1, 3)) for _ in "wh")
    radius = rng.choice((0, min(width, height) / 2))
    return Slab(point(), width, height, radius, rng.choice((0, 0, 45)), rng.choice((0, 0, 0.05)))


def test_an_area_that_is_held_has_no_spot_beyond_the_margin():
    rng, count = random.Random(1), 0
    for _ in range(1500):
        area, upper, margin = some_area(rng), some_area(rng), rng.choice((0.01, 0.17))
        if held(area, [upper], margin):
            count += 1
            assert all(upper.gap(spot) < margin for spot in area.spots())
    assert count > 100


def test_a_stroke_from_centre_to_centre_visits_the_same_cells_either_way(monkeypatch):
    rng = random.Random(2)
    strokes = [
        [Cell(rng.randint(1, 3), rng.randint(1, 3)).centre for _ in range(rng.randint(1, 5))]
        for _ in range(500)
    ]
    quick = list(map(places.visits, strokes))
    monkeypatch.setattr(places, "_centred", lambda points: None)
    assert quick == list(map(places.visits, strokes))


def test_no_formula_is_missed_for_want_of_a_sign():
    pieces = [*"nkx12-/+*^−–·÷±.(", *"    ", "the ", "its ", "box number", "total", "plus", "two"]
    rng = random.Random(3)
    for _ in range(20_000):
        text = "".join(rng.choices(pieces, k=rng.randint(2, 6)))
        assert formulas.parted(text) == re.split(formulas._FORMULA, text)


def test_inward_is_the_one_step_that_enters_the_grid():
    grid = Grid(3, 4, (1, 2, 3, 4))
    for cell in (Cell(row, column) for row in range(-1, 6) for column in range(-1, 7)):
        steps = [step for step in ORTHOGONAL if cell.moved(step) in grid and cell not in grid]
        assert [grid.inward(cell)] == (steps or [None])
