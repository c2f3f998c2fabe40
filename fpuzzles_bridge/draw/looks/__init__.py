"""How each kind of constraint looks: one table, to draw a constraint and to recognise one.

Each family's module enters its looks with `add_look` as it is imported.
"""

from fpuzzles_bridge.draw.looks.table import LOOKS, Look, draw, look_of
from fpuzzles_bridge.draw.looks.whole import drawing_ids, whole_scene
from fpuzzles_bridge.model.families import import_families

import_families(__name__)

__all__ = ["LOOKS", "Look", "draw", "drawing_ids", "look_of", "whole_scene"]
