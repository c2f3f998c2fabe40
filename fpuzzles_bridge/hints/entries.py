"""What a user has written so far, as single claims that can each be wrong."""

from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from fpuzzles_bridge.hints import words
from fpuzzles_bridge.hints.board import SlotBoard
from fpuzzles_bridge.hints.slots import NO, YES, Options, Slot
from fpuzzles_bridge.logic.evaluation.walks import Walk
from fpuzzles_bridge.model.filling import Filling, Layer
from fpuzzles_bridge.model.geometry import Cell, pair
from fpuzzles_bridge.solver.literals import Mask


class Work(NamedTuple):
    """A user's digits and layers, and the pencil `marks` of some empty cells.

    The layers that are `listed` name only cells that are in them, a walk's perhaps in order.
    """

    filling: Filling
    marks: Mapping[Cell, Collection[int]] = {}
    listed: Collection[str] = ()


class Entry(NamedTuple):
    """The claim that a slot has a value of `mask`. A `digit` is one that is written in."""

    slot: int
    mask: Mask
    says: str
    digit: int | None = None


def entries_of(work: Work, board: SlotBoard) -> Iterator[Entry]:
    for number, slot in enumerate(board.slots):
        if slot.form != "digit":
            layer = work.filling.layers.get(slot.layer)
            if layer and (mask := _claimed(slot, layer, slot.layer in work.listed)):
                yield Entry(number, mask, f"the mark that {words.fact(slot, mask)}")
        elif (digit := work.filling.digits.get(cell := slot.cells[0])) is not None:
            yield Entry(number, slot.mask([digit]), f"the {digit} in {cell}", digit)
        elif cell in work.marks:
            says = f"each pencil mark in {cell}"
            yield Entry(number, slot.mask(list(work.marks[cell])), says)


def _claimed(slot: Slot, layer: Layer, is_listed: bool) -> Mask:
    """Nothing, where the layer leaves the slot open."""
    if slot.form == "cell":
        return YES if slot.cells[0] in layer.cells else 0 if slot.cells[0] in layer.open else NO
    if slot.form == "number":
        place = layer.cells.index(slot.cells[0]) if slot.cells else slot.term.place
        number = layer.numbers[place] if isinstance(place, int) else None
        return 0 if number is None else slot.mask([number])
    if layer.form == "regions":
        a, b = (layer.numbers[layer.cells.index(cell)] for cell in slot.cells)
        return 0 if a is None or b is None else YES if a == b else NO
    if not is_listed or slot.plan is None or not set(slot.cells) <= set(layer.cells):
        return 0
    is_closed = len(layer.cells) > 2 and layer.cells[0] == layer.cells[-1]
    walk = Walk.typed(layer.cells, closed=is_closed, moves=slot.plan.moves)
    return YES if walk.is_in_order and slot.cells in {pair(a, b) for a, b in walk.steps} else 0


def recordable(work: Work, board: SlotBoard) -> Options:
    """The values of layers that the user has a way to write down."""
    return {
        number: YES if slot.layer in work.listed else slot.full
        for number, slot in enumerate(board.slots)
        if slot.form in ("cell", "number") and slot.layer in work.filling.layers
    }
