"""How each kind of constraint looks: one table, to draw a constraint and to recognise one.

Each variant's module enters its looks with `add_look` as it is imported.
"""

from fpuzzles_bridge.draw.looks.table import (
    LOOKS,
    Look,
    Painter,
    add_look,
    add_terrain,
    draw,
    look_of,
)
from fpuzzles_bridge.draw.looks.whole import drawing_ids, whole_scene

__all__ = [
    "LOOKS",
    "Look",
    "Painter",
    "add_look",
    "add_terrain",
    "draw",
    "drawing_ids",
    "look_of",
    "whole_scene",
]
