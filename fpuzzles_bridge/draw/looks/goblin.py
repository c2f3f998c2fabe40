"""How a goblin looks."""

from fpuzzles_bridge.draw.looks.outside import number
from fpuzzles_bridge.draw.looks.table import add_look
from fpuzzles_bridge.variants.goblin import Goblin

add_look(
    Goblin, "goblin", "a green number outside", number, form="clue", colour=("green", "#1E8A32")
)
