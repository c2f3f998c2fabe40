"""What the page needs beside a job's own result: pictures, and where on them each clue is."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from msgspec import structs

from fpuzzles_bridge.api.jobs.solve import clue_json
from fpuzzles_bridge.api.results import Json, cell_names
from fpuzzles_bridge.draw import layers
from fpuzzles_bridge.draw.looks import drawing_ids, look_of
from fpuzzles_bridge.draw.svg import picture
from fpuzzles_bridge.logic.puzzle_scope import plans_of
from fpuzzles_bridge.model.filling import Filling, is_helper, shown_layers
from fpuzzles_bridge.model.geometry import Cell
from fpuzzles_bridge.model.puzzle import Clue, Pencilling, Puzzle

Numbered = list[tuple[int, Clue]]


def error_json(code: str, message: str) -> str:
    """An error in the shape that `--json` gives it."""
    return json.dumps({"error": {"code": code, "message": message}})


def by_name(digits: Mapping[Cell, int]) -> dict[str, int]:
    return {str(cell): digit for cell, digit in digits.items()}


def place_of(clues: Numbered) -> Json:
    """The drawings and the cells by which the page points at some clues."""
    cells = {cell for _, clue in clues for cell in clue.constraint.involved}
    drawings = [name for number, clue in clues for name in drawing_ids(number, clue)]
    return {"drawings": drawings, "cells": cell_names(sorted(cells))}


def puzzle_view(puzzle: Puzzle) -> Json:
    """The puzzle as it stands before anyone solves it."""
    of_kind: dict[str, Numbered] = defaultdict(list)
    for number, clue in enumerate(puzzle.clues, 1):
        if not clue.overruled:
            of_kind[look_of(clue.constraint).name].append((number, clue))
    return {
        "picture": picture(puzzle),
        "fog": None if puzzle.scene.lit is None else fog_view(puzzle, puzzle.scene.lit),
        "givens": by_name(puzzle.given_digits),
        "kinds": [
            {"name": name, "count": len(clues), **place_of(clues)}
            for name, clues in of_kind.items()
        ],
        "layers": _layers_to_draw(puzzle),
        "colours": layers.COLOURS,
    }


def fog_view(puzzle: Puzzle, lit: Iterable[Cell]) -> Json:
    scene = structs.replace(puzzle.scene, lit=tuple(sorted(lit)))
    foggy = picture(structs.replace(puzzle, scene=scene), fog=True)
    return {"picture": foggy, "lit": cell_names(scene.lit or ())}


def answer_view(puzzle: Puzzle, filling: Filling) -> Json:
    """The page shows the key to the layers beside the picture, so that has none."""
    forms = {name: layer.form for name, layer in shown_layers(filling).items()}
    colours = layers.colours_of(forms)
    return {
        "picture": picture(puzzle, filling=filling, key=False),
        "digits": by_name(filling.digits),
        "layers": [
            {"name": name, "label": layers.label_of(name, puzzle), "colour": colours.get(name)}
            for name in sorted(forms)
        ],
    }


def candidates_view(puzzle: Puzzle, rows: list[list[list[int]]]) -> Json:
    """A digit where all solutions agree, and pencil marks elsewhere."""
    possible = dict(zip(puzzle.grid.cells, (each for row in rows for each in row), strict=True))
    marks = tuple(Pencilling(cell, centre=tuple(digits)) for cell, digits in possible.items())
    certain = {cell: digits[0] for cell, digits in possible.items() if len(digits) == 1}
    return answer_view(structs.replace(puzzle, pencillings=marks), Filling(certain))


def clue_views(puzzle: Puzzle, listed: Sequence[Json]) -> list[Json]:
    """The words and the place of each clue that a result lists."""
    if not listed:
        return []
    known = [(clue_json(each.constraint), (n, each)) for n, each in enumerate(puzzle.clues, 1)]
    views = []
    for clue in listed:
        at = f" at {clue['cells'][0]}" if clue["cells"] else ""
        if found := [numbered for fields, numbered in known if fields == clue][:1]:
            name = look_of(found[0][1].constraint).name
            views.append({"text": f"{clue['values'].get('says') or name}{at}", **place_of(found)})
        else:
            views.append({"text": f"given {clue['values']['digit']}{at}", "cells": clue["cells"]})
    return views


def _layers_to_draw(puzzle: Puzzle) -> list[Json]:
    """A shading comes with its `stamp`, which is its look in the top left cell."""
    plans = plans_of(puzzle.constraints).values()
    drawable = [plan for plan in plans if not is_helper(plan.name) and plan.form != "numbers"]
    colours = layers.colours_of({plan.name: plan.form for plan in drawable})
    return [
        {
            "name": plan.name,
            "form": plan.form,
            "moves": plan.moves,
            "colour": (colour := colours.get(plan.name)),
            "stamp": layers.shaded(plan.name, Cell(1, 1), colour) if plan.form == "shade" else "",
        }
        for plan in drawable
    ]
