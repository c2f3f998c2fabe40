"""Time `fpb.solve` on random 9x9 grids that have nine long goblins and no givens.

    python tools/benchmark_goblins.py [--cases 10] [--seed 0] [--timeout 20] [--kind walked|free]

Each clue is from 20 to 40. A `walked` case takes its clues from a random full grid, so it has a
solution. A `free` case draws their places and numbers evenly, so it may have none. The solver
keeps to one core, and the time is that of the processor.
"""

import argparse
import random
import time
from statistics import median

from msgspec.structs import replace

import fpuzzles_bridge as fpb
from fpuzzles_bridge.model.geometry import Cell, Grid
from fpuzzles_bridge.model.puzzle import Clue, Puzzle, Reading
from fpuzzles_bridge.variants.goblin import Goblin
from fpuzzles_bridge.variants.goblin.walking import walk

GRID = Grid.standard(9)
GOBLINS = 9
LENGTHS = range(20, 41)
TARGET_SECONDS = 5
PLACES = [Cell(*at) for n in range(1, 10) for at in ((n, 0), (n, 10), (0, n), (10, n))]


def goblin_at(place: Cell, value: int) -> Goblin:
    return Goblin(GRID.ray(place, GRID.inward(place)), place, value)


def full_grid(dice: random.Random) -> dict[Cell, int]:
    """By backtracking, and not by the solver, so that a seed's cases outlast changes to that."""
    digits: dict[Cell, int] = {}

    def fill(cells: tuple[Cell, ...]) -> bool:
        if not cells:
            return True
        cell = cells[0]
        houses = [house for house in GRID.houses.values() if cell in house]
        seen = {digits.get(other) for house in houses for other in house}
        for digits[cell] in dice.sample(GRID.digits, len(GRID.digits)):
            if digits[cell] not in seen and fill(cells[1:]):
                return True
        del digits[cell]
        return False

    fill(GRID.cells)
    return digits


def walked(dice: random.Random) -> list[Goblin]:
    while True:
        digits = full_grid(dice)
        blanks = [goblin_at(place, 1) for place in PLACES]
        true = [replace(one, value=len(walk(one, GRID, digits).cells)) for one in blanks]
        if len(long := [one for one in true if one.value in LENGTHS]) >= GOBLINS:
            return dice.sample(long, GOBLINS)


def free(dice: random.Random) -> list[Goblin]:
    return [goblin_at(place, dice.choice(LENGTHS)) for place in dice.sample(PLACES, GOBLINS)]


KINDS = {"walked": walked, "free": free}


def case(kind: str, seed: int) -> Puzzle:
    goblins = KINDS[kind](random.Random(seed))
    return Puzzle(GRID, clues=tuple(Clue(one, "goblin") for one in goblins), reading=Reading())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--cases", type=int, default=10)
    parser.add_argument("--seed", type=int, default=0, help="that of the first case")
    parser.add_argument("--timeout", type=float, default=20)
    parser.add_argument("--kind", choices=KINDS)
    asked = parser.parse_args()
    for kind in [asked.kind] if asked.kind else KINDS:
        times, in_time = [], 0
        for seed in range(asked.seed, asked.seed + asked.cases):
            puzzle, start = case(kind, seed), time.process_time()
            status = fpb.solve(puzzle, timeout=asked.timeout, parallel=False).status
            times.append(time.process_time() - start)
            in_time += status != "timeout" and times[-1] < TARGET_SECONDS
            clues = " ".join(str(one.value) for one in puzzle.constraints)
            print(f"{kind} {seed:3}  {clues}  {status:8} {times[-1]:6.2f} s", flush=True)
        print(
            f"{kind}: {in_time} of {asked.cases} decided within {TARGET_SECONDS} s; "
            f"median {median(times):.2f} s, longest {max(times):.2f} s"
        )


if __name__ == "__main__":
    main()
