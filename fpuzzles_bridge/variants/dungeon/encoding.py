"""A dungeon as clauses."""

from fpuzzles_bridge.logic.layers import Route
from fpuzzles_bridge.model.geometry import DOWN, UP, Cell
from fpuzzles_bridge.solver.layers.routes import Trail
from fpuzzles_bridge.solver.layers.shadings import cells_of_layer, shading
from fpuzzles_bridge.solver.literals import FALSE, TRUE, Lit
from fpuzzles_bridge.solver.problem import Problem
from fpuzzles_bridge.variants.dungeon import CHEST, GROUND, LADDER, Dungeon
from fpuzzles_bridge.variants.paths import PATH


class Terrain:
    """For each cell, the literals that say what it is, and what its digit lets it be."""

    def __init__(self, dungeon: Dungeon, problem: Problem) -> None:
        cells = problem.grid.cells
        taken = {*dungeon.cells, *dungeon.bare}

        def suited(digits: tuple[int, ...]) -> dict[Cell, Lit]:
            free = set(digits).difference(dungeon.chest_digits)
            return {
                cell: FALSE if cell in taken else problem.holds_any(cell, free) for cell in cells
            }

        self.suits_ladder = suited(dungeon.ladder_digits)
        self.suits_ground = suited(dungeon.ground_digits)
        self.ladder = cells_of_layer(problem, LADDER)
        self.ground = cells_of_layer(problem, GROUND)
        self.chest = {
            cell: TRUE if cell in dungeon.cells else problem.holds_any(cell, dungeon.chest_digits)
            for cell in cells
        }

    def ground_under(self, cell: Cell) -> Lit:
        return self.ground.get(cell.moved(DOWN), TRUE)

    def footing(self, cell: Cell) -> tuple[Lit, Lit]:
        return self.ground_under(cell), self.ladder.get(cell.moved(DOWN), FALSE)


def state(rule: Dungeon, problem: Problem) -> None:
    terrain = Terrain(rule, problem)
    route = Trail.of(problem, Route(PATH, closed=True))
    _build(rule, terrain, problem)
    _tour(rule, terrain, route, problem)
    if problem.fixed_layers.isdisjoint((LADDER, GROUND)):
        _keep_only_what_is_needed(rule, terrain, route, problem)
    problem.layer(CHEST, shading(terrain.chest))


def _build(rule: Dungeon, terrain: Terrain, problem: Problem) -> None:
    for cell in problem.grid.cells:
        ladder, ground = terrain.ladder[cell], terrain.ground[cell]
        problem.clause(-ladder, -ground)
        problem.clause(-ladder, terrain.suits_ladder[cell])
        problem.clause(-ground, terrain.suits_ground[cell])
        problem.clause(-ladder, *terrain.footing(cell))
        if not rule.floating_ground:
            problem.clause(-ground, terrain.ground_under(cell))
        if rule.terrain_required:
            problem.clause(-terrain.suits_ladder[cell], ladder, ground)
            problem.clause(-terrain.suits_ground[cell], ladder, ground)


def _tour(rule: Dungeon, terrain: Terrain, route: Trail, problem: Problem) -> None:
    for cell, on in route.on.items():
        problem.clause(-terrain.chest[cell], on)
        problem.clause(-on, -terrain.ground[cell])
        problem.clause(-on, *terrain.footing(cell))
    for (a, b), step in route.steps.items():
        if a.column == b.column:
            problem.clause(-step, terrain.ladder[b])
        elif not rule.sideways_steps:
            problem.clause(-step, -terrain.ladder[a], -terrain.ladder[b])


def _keep_only_what_is_needed(
    rule: Dungeon, terrain: Terrain, route: Trail, problem: Problem
) -> None:
    """Leave one terrain for each tour, so that idle terrain makes no second answer.

    Unless it is required, terrain stands only where something rests on it; and off the tour, a
    cell that may be ground is no ladder. No tour is lost, since ground bears whatever a ladder
    does.
    """
    for cell, on in route.on.items():
        ladder, above = terrain.ladder[cell], cell.moved(UP)
        rests = TRUE if rule.floating_ground else terrain.ground_under(cell)
        problem.clause(-ladder, on, -terrain.suits_ground[cell], -rests)
        if not rule.terrain_required:
            loads = [route.on, terrain.ladder] + ([] if rule.floating_ground else [terrain.ground])
            for lit in (ladder, terrain.ground[cell]):
                problem.clause(-lit, *(load.get(above, FALSE) for load in loads))
