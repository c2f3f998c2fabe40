"""How the rules on how alike or how varied some digits are look."""

from fpuzzles_bridge.draw.looks.parts import shaded
from fpuzzles_bridge.draw.looks.table import add_look
from fpuzzles_bridge.variants.digit_counts import DigitCount
from fpuzzles_bridge.variants.friendly_cells import Friendly
from fpuzzles_bridge.variants.parity import MixedParity

add_look(
    DigitCount,
    "count of different digits",
    "purple cells",
    shaded,
    form="cell",
    colour=("purple", "#B080E0"),
)
add_look(MixedParity, "mixed parity")
add_look(
    Friendly,
    "friendly cell",
    "a turquoise cell",
    shaded,
    form="cell",
    colour=("turquoise", "#40E0D0"),
)
