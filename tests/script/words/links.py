"""Small SudokuPad puzzles of our own, for scripts to answer."""

import json
from pathlib import Path

from fpuzzles_bridge.model.geometry import Cell, Grid

SEESAW = Path(__file__).parents[3] / "fixtures" / "seesaw.fpb"
PLAIN = "Normal sudoku rules apply."
WOBBLY = f"{PLAIN} Green lines wobble."
GREEN, RED = "#67f067", "#ff6666"
SOLVED = "123456456123231564564231312645645312"


def centre(name):
    return list(Cell.parse(name).centre)


def line(names, colour=GREEN):
    return {"wayPoints": [centre(name) for name in names.split()], "color": colour, "thickness": 10}


def circle(name, fill="#cfcfcf", **more):
    size = {"width": 0.7, "height": 0.7, "rounded": True}
    return {"center": centre(name), "backgroundColor": fill, **size, **more}


def cage(names, value=""):
    cells = [[cell.row - 1, cell.column - 1] for cell in map(Cell.parse, names.split())]
    return {"cells": cells, "value": str(value)}


def pad(rules=WOBBLY, solution=None, **keys):
    regions = [[[r - 1, c - 1] for r, c in box] for box in Grid.standard(6).regions]
    about = {"rules": rules} | ({"solution": solution} if solution else {})
    return json.dumps({"cells": [[{}] * 6] * 6, "regions": regions, "metadata": about, **keys})


def fpuzzles(rules=PLAIN, **keys):
    return json.dumps({"size": 6, "grid": [[{}] * 6] * 6, "ruleset": rules, **keys})


def cells_of_rules(puzzle):
    """The cells of each rule that a script added, as sorted texts."""
    rules = (clue.constraint for clue in puzzle.clues if clue.line)
    return sorted(" ".join(map(str, sorted(rule.involved))) for rule in rules)


def unread(puzzle):
    return [(item.id, item.text) for item in puzzle.reading.unread]
