"""ISS text has no end mark, so a cut shows only where it leaves the last item unfinished."""

import re
from collections.abc import Sequence

from fpuzzles_bridge.formats.iss import layout, syntax
from fpuzzles_bridge.formats.iss.meanings import MEANINGS
from fpuzzles_bridge.formats.iss.syntax import GIVEN, TWO_ENDED, Item
from fpuzzles_bridge.model.errors import InputError

# The names of items, by the fewest arguments that say something.
_FEWEST = {
    0: "And Or End NoBoxes StrictKropki StrictXV ChaosConstruction RegionSameValues Doppelganger",
    1: "Shape RegionSize Jigsaw Diagonal CountingCircles FullRankTies Replicate Var ChaosArrow "
    "ChaosCount",
    2: "Thermo Palindrome Between Zipper RegionSumLine Arrow Renban AllDifferent Entropic WhiteDot "
    "BlackDot X V GreaterThan Cage RellikCage EqualityCage ContainAtLeast ContainExact LookAndSay "
    "Sum SumLine Quad Indexing LittleKiller Sandwich XSum Skyscraper HiddenSkyscraper NumberedRoom "
    "FullRank Regex ConnectedValues CountDistinct SearchPriority",
    3: "Whisper Modular Lockout DoubleArrow ValueIndexing Lunchbox EqualSum SameValues NFA",
    4: "PillArrow Pair PairX Binary BinaryX",
}
_ARGUMENTS = {name: count for count, names in _FEWEST.items() for name in names.split()}
_PART_OF_A_CELL = r"[Rr]([1-9a-g][Cc]?)?"


def cut_short(complaint: str) -> InputError:
    return InputError("cut-short", f"the ISS text is cut short: {complaint}")


def check_link(text: str, items: Sequence[Item]) -> None:
    """Refuse the text of a link if it ends within an escape, or within its last item.

    ISS wrote it, and ISS writes no item that says nothing, nor a total that is out of reach.
    """
    if re.search(r"%[0-9A-Fa-f]?$", text) and not syntax.comments(text):
        raise cut_short("it ends within a percent escape")
    if syntax.comments(text.rpartition("\n")[2]):
        return
    last = items[-1]
    if _is_unfinished(last) or _is_out_of_reach(last, items):
        raise cut_short(f"its last item, {str(last)[:60]}, is not whole")


def _is_unfinished(last: Item) -> bool:
    name, arguments = last.name, last.arguments
    if name == GIVEN:
        return not arguments or not re.search(r"_\d+$", arguments[-1])
    if name not in _ARGUMENTS and name not in MEANINGS:
        return not arguments and any(n.startswith(name) for n in (*_ARGUMENTS, *MEANINGS))
    if name == "Whisper" and arguments and syntax.find_cell(arguments[0]):
        arguments = ("5", *arguments)
    if len(arguments) < _ARGUMENTS.get(name, 0):
        return True
    if not arguments or name in ("Sandwich", "Replicate", "Var", *layout.NAMES):
        return False
    if name in TWO_ENDED:
        return not any(arguments[1:])
    if name == "PillArrow" and arguments[0].isdecimal():
        return len(arguments) < int(arguments[0][:3]) + 2
    return arguments[-1] in ("", "-") or bool(re.fullmatch(_PART_OF_A_CELL, arguments[-1]))


def _is_out_of_reach(last: Item, items: Sequence[Item]) -> bool:
    """Whether the last item asks for more than its cells can hold, and more cells would do."""
    if last.name not in ("Cage", "Sum", "ContainAtLeast", "ContainExact"):
        return False
    value, *cells = last.arguments
    if last.name.startswith("Contain"):
        return value.count("_") >= len(cells)
    if not re.fullmatch("[0-9]{1,4}", value):
        return False
    grid = layout.read_layout(items).grid
    if last.name == "Cage":
        return sum(grid.digits[-len(cells) :]) < int(value) <= sum(grid.digits)
    return grid.digits[-1] * len(cells) < int(value)
