"""The rules on which digits may stand near each other: only the text tells of them."""

from fpuzzles_bridge.draw.looks.table import add_look
from fpuzzles_bridge.variants.chess import AntiLeaper, AntiQueen, KnightTwins
from fpuzzles_bridge.variants.flatmates import Flatmates
from fpuzzles_bridge.variants.neighbours import CloseNeighbours, NotNeighbours
from fpuzzles_bridge.variants.taxicab import AntiTaxicab

add_look(AntiQueen, "anti-queen")
add_look(AntiLeaper, "anti-leaper")
add_look(AntiTaxicab, "anti-taxicab")
add_look(KnightTwins, "knight twins")
add_look(NotNeighbours, "barred neighbours")
add_look(CloseNeighbours, "close neighbours")
add_look(Flatmates, "Dutch flatmates")
