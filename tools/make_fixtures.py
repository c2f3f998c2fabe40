"""Make the puzzles in fixtures/: python tools/make_fixtures.py [NAME ...]

Each starts from a full grid that a seeded search finds. Clues are read off that grid, and givens
are then taken away, down to a floor, for as long as the solution stays the only one.
"""

import json
import pathlib
import random
import sys
from collections.abc import Callable, Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

from msgspec.structs import replace

import fpuzzles_bridge as fpb
from fpuzzles_bridge.draw.looks import whole_scene
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.filling import Filling
from fpuzzles_bridge.model.geometry import ORTHOGONAL, Cell, Cells, Grid
from fpuzzles_bridge.model.puzzle import Clue, Given, Puzzle
from fpuzzles_bridge.model.scene import Scene
from fpuzzles_bridge.rules import understand
from fpuzzles_bridge.solver import search
from fpuzzles_bridge.variants.areas.killer_cages import KillerCage
from fpuzzles_bridge.variants.areas.rellik import RellikCage, RellikRun
from fpuzzles_bridge.variants.dungeon import GROUND, LADDER, Dungeon
from fpuzzles_bridge.variants.goblin import Goblin
from fpuzzles_bridge.variants.goblin.walking import walk
from fpuzzles_bridge.variants.lines.thermometers import Thermometer
from fpuzzles_bridge.variants.lines.whispers import Whisper
from fpuzzles_bridge.variants.marks.dots import Difference, Ratio
from fpuzzles_bridge.variants.paths import (
    PATH,
    OffPath,
    OnePiecePerBox,
    Path,
    PathCount,
    PathInEverySquare,
)

FOLDER = pathlib.Path(__file__).resolve().parents[1] / "fixtures"
SIX, NINE = Grid.standard(6), Grid.standard(9)

GOBLIN_RULES = """Normal sudoku rules apply.
Each number outside the grid is a goblin, and counts the squares that it walks, the first included.
A goblin starts next to its number, heading into the grid. The digit there is how many more \
squares it walks before turning 90 degrees. The digit where it turns is the length of its next leg.
It turns right, unless the whole leg fits only to the left.
It stops when its next step would leave the grid or revisit a square."""
DUNGEON_RULES = """Normal sudoku rules apply.
The grid is a dungeon, seen from the side. Circled givens are chests, and so is every 1.
A 4, 5 or 6 may be ground, and below the bottom row is ground. A 2, 3 or 4 may be a ladder, which \
must stand on ground or on another ladder. No given is a ladder or ground.
The hero can stand on a ladder, or directly above a ladder or ground. The hero must make a round \
trip through every chest, without entering any cell twice.
Solution code: Columns 3 and 4"""
PATH_RULES = """Normal sudoku rules apply.
Draw a path from r1c1 to r9c9. It moves orthogonally, never branches and never touches itself, \
even diagonally. It visits every 2x2 square.
Circles are off the path. A circled digit counts the path cells among the eight around it.
In each box, the path cells are one connected piece. In box N they are a Rellik cage with value N: \
no choice of one or more of their digits sums to N."""
CAGE_RULES = """Normal sudoku rules apply.
Rellik cages: digits do not repeat in a cage, and no choice of one or more digits in a cage sums \
to the number in its corner."""
LANTERN_RULES = """Normal sudoku rules apply.
Digits increase along a thermometer from the bulb.
Digits in a cage do not repeat, and sum to its clue.
Adjacent digits on the green line differ by at least 5.
A white dot joins consecutive digits, and a black dot joins digits in a 1:2 ratio."""


class Plan(NamedTuple):
    """A solution, the constraints read off it, and the cells that may and must be given."""

    solution: Filling
    constraints: Sequence[Constraint]
    givable: Cells
    needed: Cells = ()


def at(names: str) -> Cells:
    return tuple(map(Cell.parse, names.split()))


def assemble(grid: Grid, constraints: Iterable[Constraint], givens: dict[Cell, int]) -> Puzzle:
    """A dungeon's givens are no terrain, so its constraint changes with them."""
    cells = tuple(sorted(givens))
    rules = (replace(c, bare=cells) if isinstance(c, Dungeon) else c for c in constraints)
    return Puzzle(grid, tuple(Given(c, givens[c]) for c in cells), clues=tuple(map(Clue, rules)))


def some_solution(grid: Grid, constraints: Sequence[Constraint], dice: random.Random) -> Filling:
    """A solution with a few digits at random. They are no givens, so they may be terrain."""
    while True:
        seeds = dict(zip(dice.sample(grid.cells, 4), grid.digits[-4:], strict=True))
        found = search(
            assemble(grid, constraints, {}), limit=1, fixed=Filling(seeds), parallel=False
        )
        if found.solutions:
            return found.solutions[0]


def goblins(grid: Grid, dice: random.Random) -> Plan:
    solution = some_solution(grid, [], dice)
    beside = ((cell.moved(step, -1), step) for cell in grid.cells for step in ORTHOGONAL)
    found = []
    for clue, heading in sorted(pose for pose in beside if pose[0] not in grid):
        goblin = Goblin(grid.ray(clue, heading), clue)
        trail = walk(goblin, grid, solution.digits).cells
        if grid.rows + 2 <= len(trail) <= 2 * grid.rows + 4:
            found.append(replace(goblin, value=len(trail)))
    return Plan(solution, dice.sample(found, min(len(found), grid.rows)), grid.cells)


def dungeon(grid: Grid, dice: random.Random) -> Plan:
    solution = some_solution(grid, [Dungeon()], dice)
    terrain = solution.layers[LADDER].cells + solution.layers[GROUND].cells
    free = tuple(cell for cell in grid.cells if cell not in terrain)
    passed = [c for c in solution.layers[PATH].cells if c in free and solution.digits[c] > 1]
    chests = tuple(sorted(dice.sample(passed, 3)))
    return Plan(solution, [Dungeon(chests)], free, chests)


def rellik_path(grid: Grid, dice: random.Random) -> Plan:
    """Circles are tried at random, and kept where some grid and path still fit."""
    rules = [
        Path((grid.cells[0], grid.cells[-1]), touching="never"),
        PathInEverySquare(),
        OnePiecePerBox(),
        *(RellikRun(box, number) for number, box in enumerate(grid.regions, 1)),
    ]
    solution, circles = some_solution(grid, rules, dice), []
    for cell in dice.sample(grid.cells, 20):
        more = [*rules, OffPath((cell,)), PathCount((cell,))]
        if found := search(assemble(grid, more, {}), limit=1, parallel=False).solutions:
            rules, solution = more, found[0]
            circles.append(cell)
    return Plan(solution, rules, tuple(cell for cell in grid.cells if cell not in circles))


def rellik_cages(grid: Grid, dice: random.Random) -> Plan:
    solution = some_solution(grid, [], dice)
    digits, free, cages = solution.digits, set(grid.cells), []
    for first in dice.sample(grid.cells, len(grid.cells)):
        cells = [first] if first in free else []
        for cell in cells:
            for other in grid.neighbours(cell):
                is_new = digits[other] not in map(digits.get, cells)
                cells += [other] if other in free and is_new and len(cells) < 4 else []
        held = [digits[cell] for cell in cells]
        sums = {sum(some) for size in range(5) for some in combinations(held, size)}
        barred = [value for value in range(5, 9) if value not in sums]
        if len(cells) > 2 and barred:
            cages.append(RellikCage(tuple(sorted(cells)), dice.choice(barred)))
            free.difference_update(cells)
    return Plan(solution, cages, grid.cells)


def lantern(grid: Grid, dice: random.Random) -> Plan:
    """Four thermometers wheel around a green S, with a cage in each corner."""

    def turns(names: str) -> list[Cells]:
        shapes = [at(names)]
        for _ in range(3):
            shapes.append(tuple(Cell(c.column, grid.rows + 1 - c.row) for c in shapes[-1]))
        return shapes

    lines = [
        *map(Thermometer, turns("r2c3 r1c4 r1c5 r2c6")),
        Whisper(at("r4c6 r3c5 r4c4 r5c5 r6c6 r7c5 r6c4"), difference=5),
        *(
            kind(pair)
            for kind, pair in zip((Difference, Ratio) * 2, turns("r3c3 r3c4"), strict=True)
        ),
    ]
    solution = some_solution(grid, lines, dice)
    corners = (tuple(sorted(cells)) for cells in turns("r1c1 r1c2 r2c1"))
    cages = [KillerCage(cells, sum(solution.digits[c] for c in cells)) for cells in corners]
    drawn = {cell for constraint in (*lines, *cages) for cell in constraint.cells}
    return Plan(solution, [*lines, *cages], tuple(c for c in grid.cells if c not in drawn))


class Fixture(NamedTuple):
    title: str
    grid: Grid
    plan: Callable[[Grid, random.Random], Plan]
    rules: str
    fewest_givens: int
    spec: str = ""


FIXTURES = {
    "goblin-6x6": Fixture("Goblin Stroll", SIX, goblins, GOBLIN_RULES, 3),
    "goblin-9x9": Fixture("Goblin March", NINE, goblins, GOBLIN_RULES, 21),
    "dungeon": Fixture("Down the Ladders", NINE, dungeon, DUNGEON_RULES, 0, "Columns 3 and 4"),
    "rellik-path": Fixture("The Long Way Round", NINE, rellik_path, PATH_RULES, 0),
    "rellik-cages": Fixture("Anything But", SIX, rellik_cages, CAGE_RULES, 0),
    "lantern": Fixture("Lantern", NINE, lantern, LANTERN_RULES, 0),
}


def is_unique(puzzle: Puzzle) -> bool:
    found = search(puzzle, parallel=False)
    return found.count == 1 and found.layers_unique is not False


def make(name: str, fixture: Fixture) -> tuple[Puzzle, Filling]:
    """The first puzzle of a seeded series that is unique, and needs its rule to be so."""
    dice, grid = random.Random(name), fixture.grid
    while True:
        solution, constraints, givable, needed = fixture.plan(grid, dice)
        givens = {cell: solution.digits[cell] for cell in givable}
        if not is_unique(assemble(grid, constraints, givens)):
            continue
        for cell in dice.sample(givable, len(givable)):
            fewer = {other: digit for other, digit in givens.items() if other != cell}
            may_go = cell not in needed and len(fewer) >= fixture.fewest_givens
            if may_go and is_unique(assemble(grid, constraints, fewer)):
                givens = fewer
        puzzle = assemble(grid, constraints, givens)
        if not is_unique(Puzzle(grid, puzzle.givens)):
            return puzzle, solution


def as_published(puzzle: Puzzle, fixture: Fixture) -> Puzzle:
    """The puzzle as a setter would give it: drawings and rule text, read like any other."""
    drawings = enumerate(whole_scene(puzzle).drawings, 1)
    scene = Scene(tuple(replace(drawing, id=f"d{n}") for n, drawing in drawings))
    return understand(
        replace(puzzle, clues=(), scene=scene, rules=fixture.rules, title=fixture.title)
    )


def records(name: str) -> list[dict[str, object]]:
    """Write the two links of a fixture, and return their lines for puzzles.jsonl."""
    fixture = FIXTURES[name]
    puzzle, solution = make(name, fixture)
    found: list[dict[str, object]] = []
    for to in ("fpuzzles", "sudokupad"):
        link = str(fpb.convert(as_published(puzzle, fixture), to).output)
        (FOLDER / f"{name}.{to}.txt").write_text(f"{link}\n", encoding="utf-8")
        rows = solution.rows(puzzle.grid)
        record: dict[str, object] = {"title": fixture.title, "link": link, "solution": rows}
        if fixture.spec:
            record |= {"spec": fixture.spec, "code": fpb.code(link, spec=fixture.spec).code}
        found.append(record)
    return found


def main(names: Sequence[str]) -> None:
    index = FOLDER / "puzzles.jsonl"
    lines = index.read_text(encoding="utf-8").splitlines() if index.exists() else []
    known = list(map(json.loads, lines))
    for name in names or FIXTURES:
        print(f"making {name}", file=sys.stderr)
        known = [r for r in known if r["title"] != FIXTURES[name].title] + records(name)
        index.write_text("".join(f"{json.dumps(record)}\n" for record in known), encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1:])
