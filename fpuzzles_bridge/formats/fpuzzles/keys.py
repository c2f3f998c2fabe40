"""The keys of f-puzzles and its userscripts, and the kind of constraint that each one holds."""

from typing import NamedTuple

from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.geometry import Vector
from fpuzzles_bridge.variants.areas.clones import Clone
from fpuzzles_bridge.variants.areas.extra_regions import DisjointGroups, ExtraRegion
from fpuzzles_bridge.variants.areas.killer_cages import KillerCage
from fpuzzles_bridge.variants.lines.arrows import Arrow, DoubleArrow
from fpuzzles_bridge.variants.lines.between_lines import BetweenLine, LockoutLine
from fpuzzles_bridge.variants.lines.entropy import EntropicLine
from fpuzzles_bridge.variants.lines.modular import ModularLine
from fpuzzles_bridge.variants.lines.palindromes import Palindrome
from fpuzzles_bridge.variants.lines.region_sums import RegionSumLine
from fpuzzles_bridge.variants.lines.renbans import Nabner, Renban
from fpuzzles_bridge.variants.lines.thermometers import SlowThermometer, Thermometer
from fpuzzles_bridge.variants.lines.whispers import Whisper
from fpuzzles_bridge.variants.lines.zippers import ZipperLine
from fpuzzles_bridge.variants.marks.dots import Difference, PairSum, Ratio
from fpuzzles_bridge.variants.marks.extremes import Maximum, Minimum
from fpuzzles_bridge.variants.marks.indexing import Indexer
from fpuzzles_bridge.variants.marks.parity import Even, Odd
from fpuzzles_bridge.variants.marks.quadruples import Quadruple
from fpuzzles_bridge.variants.outside.little_killers import LittleKiller
from fpuzzles_bridge.variants.outside.numbered_rooms import NumberedRoom
from fpuzzles_bridge.variants.outside.sandwiches import Sandwich
from fpuzzles_bridge.variants.outside.skyscrapers import Skyscraper
from fpuzzles_bridge.variants.outside.x_sums import XSum
from fpuzzles_bridge.variants.wholegrid.chess import AntiKing, AntiKnight


class Key(NamedTuple):
    """A key whose value is a list of entries.

    `layout` names the fields of an entry. `parameter` is the field of `kind` that the entry's
    `value` fills. A userscript's key has `doubles`: the names, the current one first, in the
    `fromConstraint` of the cosmetics that show it to players who lack the script.
    """

    kind: type[Constraint]
    layout: str
    parameter: str = ""
    doubles: tuple[str, ...] = ()


KEYS = {
    "killercage": Key(KillerCage, "cage", "total"),
    "extraregion": Key(ExtraRegion, "cage"),
    "clone": Key(Clone, "clone"),
    "thermometer": Key(Thermometer, "lines"),
    "palindrome": Key(Palindrome, "lines"),
    "betweenline": Key(BetweenLine, "lines"),
    "arrow": Key(Arrow, "arrow"),
    "difference": Key(Difference, "dot", "value"),
    "ratio": Key(Ratio, "dot", "value"),
    "xv": Key(PairSum, "xv", "value"),
    "quadruple": Key(Quadruple, "quadruple"),
    "odd": Key(Odd, "cell"),
    "even": Key(Even, "cell"),
    "minimum": Key(Minimum, "cell"),
    "maximum": Key(Maximum, "cell"),
    "littlekillersum": Key(LittleKiller, "diagonal", "value"),
    "sandwichsum": Key(Sandwich, "outside", "value"),
    "renban": Key(Renban, "lines", "", ("Renban",)),
    "whispers": Key(
        Whisper, "lines", "difference", ("German Whispers", "Dutch Whispers", "Whispers")
    ),
    "regionsumline": Key(RegionSumLine, "lines", "", ("Region Sum Line",)),
    "entropicline": Key(EntropicLine, "lines", "", ("Entropic Line", "Entropic")),
    "modularline": Key(ModularLine, "lines", "", ("Modular Line",)),
    "nabner": Key(Nabner, "lines", "", ("Nabner",)),
    "doublearrow": Key(DoubleArrow, "lines", "", ("Double Arrow",)),
    "zipperline": Key(ZipperLine, "lines", "", ("Zipper Line",)),
    "slowthermometer": Key(SlowThermometer, "lines", "", ("Slow Thermometer",)),
    "lockout": Key(LockoutLine, "lines", "difference", ("Lockout",)),
    "rowindexer": Key(Indexer, "indexer", "", ("Row Indexer",)),
    "columnindexer": Key(Indexer, "indexer", "", ("Column Indexer",)),
    "boxindexer": Key(Indexer, "indexer", "", ("Box Indexer",)),
    "xsum": Key(XSum, "outside", "value", ("X Sum",)),
    "skyscraper": Key(Skyscraper, "outside", "value", ("Skyscraper",)),
    "numberedroom": Key(NumberedRoom, "outside", "value", ("Numbered Room",)),
}

# Keys whose value is `true`, besides the diagonals and `nonconsecutive`.
SWITCHES: dict[str, type[Constraint]] = {
    "antiknight": AntiKnight,
    "antiking": AntiKing,
    "disjointgroups": DisjointGroups,
}
# Whether each diagonal rises from the bottom left.
DIAGONALS = {"diagonal+": True, "diagonal-": False}
DIRECTIONS = {"UL": Vector(-1, -1), "UR": Vector(-1, 1), "DL": Vector(1, -1), "DR": Vector(1, 1)}
XV = {"X": 10, "V": 5}

# A cosmetic's `width` and `size` are in half cells.
PIXELS_PER_UNIT = 32


def default_value(key: str, size: int) -> int | None:
    """What an entry with no `value` means on a grid of this size."""
    return {"difference": 1, "ratio": 2, "whispers": (size + 1) // 2, "lockout": size // 2}.get(key)
