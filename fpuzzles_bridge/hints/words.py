"""Cells, candidates and findings, as a solver writes them."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from fpuzzles_bridge.hints.board import SlotBoard
from fpuzzles_bridge.hints.slots import YES, Masks, Options, Slot, is_single
from fpuzzles_bridge.solver.literals import Mask


def listed(items: Iterable[object], last: str = "and") -> str:
    """
    >>> listed("abc"), listed([1, 2], "or")
    ('a, b and c', '1 or 2')
    """
    words = list(map(str, items))
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if words[1:] else "".join(words)


def capital(text: str) -> str:
    """As a sentence begins. A cell's name stays as it is."""
    return text if text[1:2].isdigit() else text[:1].upper() + text[1:]


def choices(values: Sequence[int]) -> str:
    """
    >>> choices([1, 2, 3, 4, 7, 8])
    '1-4/7/8'
    """
    runs = ([v for _, v in run] for _, run in groupby(enumerate(values), lambda x: x[1] - x[0]))
    return "/".join(
        f"{run[0]}-{run[-1]}" if run[3:] and run[0] >= 0 else "/".join(map(str, run))
        for run in runs
    )


def digits(board: SlotBoard, mask: Mask, last: str = "and") -> str:
    return listed(board.slots[0].values(mask), last)


def combination(values: Iterable[int]) -> str:
    return "{" + ",".join(map(str, values)) + "}"


def name(slot: Slot) -> str:
    if slot.form != "number":
        return "-".join(map(str, slot.cells))
    if slot.cells:
        return f"the {slot.layer} of {slot.cells[0]}"
    is_alone = slot.plan is not None and slot.plan.count == 1
    return slot.layer if is_alone else f"{slot.layer}[{slot.term.place}]"


def names(board: SlotBoard, slots: Iterable[int], last: str = "and") -> str:
    return listed((name(board.slots[slot]) for slot in slots), last)


def shown(board: SlotBoard, slot: int, mask: Mask) -> str:
    """A digit or a number with what is left for it: "r1c1 (1/2)", or "r1c1=2"."""
    own = board.slots[slot]
    left = choices(own.values(mask))
    return f"{name(own)}={left}" if is_single(mask) else f"{name(own)} ({left})"


def known(board: SlotBoard, slots: Iterable[int], masks: Masks) -> str:
    """What is known of the slots, leaving out those of which nothing is."""
    narrowed = [slot for slot in slots if masks[slot] != board.slots[slot].full]
    numbers = [slot for slot in narrowed if board.slots[slot].form in ("digit", "number")]
    truths = {slot: masks[slot] for slot in narrowed if slot not in numbers}
    said = [shown(board, slot, masks[slot]) for slot in numbers]
    return "; ".join(filter(None, [listed(said), *_truths(board, truths, as_noun=True)]))


def fact(slot: Slot, mask: Mask) -> str:
    """That the slot has one of these values."""
    if slot.form in ("digit", "number"):
        return f"{name(slot)} is {choices(slot.values(mask))}"
    return _truth([slot], mask == YES)


def outcome(board: SlotBoard, removed: Options, masks: Masks) -> str:
    """What follows for each slot: what it loses or what it keeps, whichever is shorter."""
    alike: dict[tuple[bool, str], list[int]] = {}
    truths: Options = {}
    for slot, gone in sorted(removed.items()):
        own, left = board.slots[slot], masks[slot] & ~gone
        if own.form in ("cell", "link"):
            truths[slot] = own.full & ~gone
        elif 0 < left.bit_count() <= gone.bit_count():
            alike.setdefault((True, choices(own.values(left))), []).append(slot)
        else:
            alike.setdefault((False, choices(own.values(gone))), []).append(slot)
    said = [
        f"{names(board, slots)} {'must' if keeps else 'cannot'} be {values}"
        for (keeps, values), slots in alike.items()
    ]
    return "; ".join([*said, *_truths(board, truths)])


def _truths(board: SlotBoard, masks: Options, *, as_noun: bool = False) -> list[str]:
    alike: dict[tuple[str, str, Mask], list[Slot]] = {}
    for slot, mask in masks.items():
        own = board.slots[slot]
        alike.setdefault((own.layer, own.form, mask), []).append(own)
    return [_truth(slots, mask == YES, as_noun) for (_, _, mask), slots in alike.items()]


def _truth(slots: Sequence[Slot], holds: bool, as_noun: bool = False) -> str:
    """A clause such as "r1c1 is shaded", or to follow "with", "r1c1 shaded"."""
    first, places = slots[0], listed(map(name, slots))
    layer, form = first.layer, first.plan.form if first.plan else ""
    if form == "regions":
        return f"{'there is ' * (not as_noun)}{'no' if holds else 'a'} region border at {places}"
    if first.form == "link" and as_noun:
        return f"{'a' if holds else 'no'} step of the {layer} at {places}"
    if first.form == "link":
        return f"the {layer} {'joins' if holds else 'does not join'} {places}"
    subject = places if as_noun else f"{places} {'are' if slots[1:] else 'is'}"
    if form != "shade":
        return f"{subject} {'on' if holds else 'off'} the {layer}"
    what = layer if layer.endswith("ed") else f"{layer} cells" if slots[1:] else f"a {layer} cell"
    return f"{subject} {'' if holds else 'not '}{what}"
