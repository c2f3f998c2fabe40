"""Why a rule rules a value out, told by what the rule alone would then ask of other slots."""

from fpuzzles_bridge.hints import words
from fpuzzles_bridge.hints.rules.rule import Rule
from fpuzzles_bridge.hints.slots import Masks, Options, bits, is_single
from fpuzzles_bridge.logic.checking import broken_parts
from fpuzzles_bridge.logic.evaluation.evaluator import Board
from fpuzzles_bridge.model.filling import Filling
from fpuzzles_bridge.solver.literals import Mask

MOST_OPTIONS = 4
MOST_CASES = 3
MOST_FORCED = 2


def by_needs(rule: Rule, masks: Masks, wanted: Options) -> str:
    """For each wanted value, a slot that would need what it has lost; nothing if one has none."""
    board, said = rule.board, []
    options = [(slot, bit) for slot, mask in sorted(wanted.items()) for bit in bits(mask)]
    for slot, bit in options if len(options) <= MOST_OPTIONS else ():
        needs = _left_by(rule, masks, slot, bit)
        if (other := next((s for s, left in needs.items() if not left & masks[s]), None)) is None:
            return ""
        would = words.fact(board.slots[other], needs[other])
        said.append(f"If {words.fact(board.slots[slot], bit)}, then {would}, which is ruled out.")
    return f"{' '.join(said)} So {words.outcome(board, wanted, masks)}." if said else ""


def by_cases(rule: Rule, masks: Masks, wanted: Options) -> str:
    """What each value of one slot forces, where that alone rules out all that is wanted."""
    board = rule.board
    for slot in sorted(rule.open_slots(masks), key=lambda slot: masks[slot].bit_count()):
        if masks[slot].bit_count() > MOST_CASES:
            break
        said = []
        for bit in bits(masks[slot]):
            forced = {s: m for s, m in _left_by(rule, masks, slot, bit).items() if is_single(m)}
            forced = {s: m for s, m in forced.items() if m != masks[s]}
            if not 0 < len(forced) <= MOST_FORCED or not _settles(
                rule, forced | {slot: bit}, wanted
            ):
                break
            then = words.listed(words.fact(board.slots[s], m) for s, m in forced.items())
            said.append(f"If {words.fact(board.slots[slot], bit)}, then {then}.")
        else:
            return f"{' '.join(said)} In each case, {words.outcome(board, wanted, masks)}."
    return ""


def by_violations(rule: Rule, masks: Masks, wanted: Options) -> str:
    """What the check would say of each wanted digit, if they are few and it sees them all."""
    board, constraint, said = rule.board, rule.label.constraint, []
    options = [(slot, bit) for slot, mask in sorted(wanted.items()) for bit in bits(mask)]
    if not constraint or len(options) > MOST_CASES or max(wanted) not in board.digit_slots:
        return ""
    for slot, bit in options:
        tried = {n: masks[n] for n in board.digit_slots if is_single(masks[n])} | {slot: bit}
        digits = {board.grid.cells[n]: board.slots[n].values(m)[0] for n, m in tried.items()}
        broken = next(broken_parts(constraint, Board(board.scope, Filling(digits))), None)
        if broken is None or broken.message.startswith("no digits"):
            return ""
        said.append(f"If {words.fact(board.slots[slot], bit)}, {broken.message}.")
    return f"{' '.join(said)} So {words.outcome(board, wanted, masks)}."


def _left_by(rule: Rule, masks: Masks, slot: int, bit: Mask) -> Options:
    """What the rule leaves of other slots, given that value and the slots that are settled."""
    slots = rule.board.slots
    bare = [mask if is_single(mask) else slots[n].full for n, mask in enumerate(masks)]
    bare[slot] = bit
    gone = rule.ruled_out(bare) or {}
    return {other: bare[other] & ~mask for other, mask in gone.items() if other != slot}


def _settles(rule: Rule, placed: Options, wanted: Options) -> bool:
    """Whether each wanted value is in a placed slot or seen by one."""
    board, left = rule.board, dict(wanted)
    for slot, bit in placed.items():
        left[slot] = left.get(slot, 0) & bit
        for peer in board.peers[slot][bit.bit_length() - 1] if slot in board.digit_slots else ():
            left[peer] = left.get(peer, 0) & ~bit
    return not any(left.values())
