"""How a dungeon looks: only the chests that are known from the start are marked."""

from fpuzzles_bridge.draw.looks.parts import BLACK
from fpuzzles_bridge.draw.looks.paths import circled
from fpuzzles_bridge.draw.looks.table import add_look
from fpuzzles_bridge.variants.dungeon import Dungeon

add_look(Dungeon, "dungeon", "a circle around a given chest", circled, form="circle", colour=BLACK)
