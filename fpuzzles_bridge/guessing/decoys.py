"""Grids that look like the stored solution, to show how often a rule holds by chance."""

import random
from collections.abc import Mapping

from fpuzzles_bridge.model.filling import Filling
from fpuzzles_bridge.model.geometry import Cell, Grid


def shuffled(digits: Mapping[Cell, int], grid: Grid, chance: random.Random) -> Filling:
    """Other digits, rows and columns. Usual boxes stay boxes, and an unused digit gets a cell."""
    box = grid.regions[0] if grid.regions else grid.cells
    height, width = len({c.row for c in box}), len({c.column for c in box})
    rows, columns = _reordered(grid.rows, height, chance), _reordered(grid.columns, width, chance)
    used = sorted(set(digits.values()))
    renamed = dict(zip(used, chance.sample(used, len(used)), strict=True))
    unused = [digit for digit in grid.digits if digit not in used]
    spare = {chance.choice(sorted(digits)): chance.choice(unused)} if unused else {}
    return Filling(
        {
            Cell(rows[cell.row - 1], columns[cell.column - 1]): spare.get(cell, renamed[digit])
            for cell, digit in digits.items()
        }
    )


def _reordered(count: int, band: int, chance: random.Random) -> list[int]:
    band = count if count % band else band
    starts = chance.sample(range(1, count + 1, band), count // band)
    return [start + step for start in starts for step in chance.sample(range(band), band)]
