"""Puzzles of our own for the tests of the page."""

import json
from pathlib import Path

from fpuzzles_bridge.formats.common import lz

TIME_LIMIT = 6
SOLUTION = "1234341223414123"
RULES = (
    "Normal sudoku rules apply. "
    "Digits along a thermometer increase from the bulb. "
    "Digits in a cage sum to the clue in its corner.\n"
    "Solution code: Row 3"
)


def fixture(name):
    return (Path(__file__).parents[2] / "fixtures" / name).read_text().strip()


def link(size=4, givens="12.. 3... ..4. ....", **fields):
    digits = iter(givens.replace(" ", "").ljust(size * size, "."))
    grid = [
        [
            {} if (digit := next(digits)) == "." else {"value": int(digit), "given": True}
            for _ in row
        ]
        for row in [range(size)] * size
    ]
    document = {"size": size, "grid": grid, **fields}
    return "https://f-puzzles.com/?load=" + lz.pack(json.dumps(document))


def small(**changes):
    """A 4x4 puzzle whose only solution is SOLUTION, which it stores."""
    fields = {
        "title": "Warm Corner",
        "author": "A. Setter",
        "ruleset": RULES,
        "thermometer": [{"lines": [["R4C2", "R4C3", "R4C4"]]}],
        "killercage": [{"cells": ["R1C3", "R2C3"], "value": "4"}],
        "solution": list(map(int, SOLUTION)),
    }
    return link(**fields | changes)


SMALL = small()
PARTIAL = small(ruleset=f"Wibble the frobs.\n{RULES}")
ENDLESS = link(16, "", antiknight=True, antiking=True, nonconsecutive=True, disjointgroups=True,
               negative=["ratio", "xv"], **{"diagonal+": True, "diagonal-": True})  # fmt: skip
"""Far more than any solver settles within the time limit."""
