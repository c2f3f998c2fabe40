"""Two plain ways to use a sum: its least and greatest, and its sets of digits."""

from collections.abc import Sequence
from functools import reduce
from operator import and_, or_
from typing import NamedTuple

from fpuzzles_bridge.hints import words
from fpuzzles_bridge.hints.board import SlotBoard
from fpuzzles_bridge.hints.deduction import Rank
from fpuzzles_bridge.hints.rules.labels import Label
from fpuzzles_bridge.hints.rules.rule import Own, Rule
from fpuzzles_bridge.hints.slots import Masks, Options, is_single
from fpuzzles_bridge.logic import terms as t
from fpuzzles_bridge.solver.literals import Mask

MOST_SETS_LISTED = 10


class Equation(NamedTuple):
    """The digits of some slots, each times its weight, sum to `total`."""

    weights: dict[int, int]
    total: int

    @classmethod
    def of(cls, truth: t.Cond, board: SlotBoard) -> "Equation | None":
        if not isinstance(truth, t.Compare) or truth.comparison != "==":
            return None
        rest = t.linear(((1, truth.left), (-1, truth.right)))
        if not isinstance(rest, t.Sum):
            return None
        slots = [board.index.get(x, -1) if isinstance(x, t.Var) else -1 for x in rest.terms]
        if not all(slot in board.digit_slots for slot in slots):
            return None
        weights = {slot: w for slot, w in zip(slots, rest.weights, strict=True) if w}
        return cls(weights, -rest.constant) if weights else None

    @property
    def is_plain(self) -> bool:
        return set(self.weights.values()) == {1}

    def written(self, board: SlotBoard) -> str:
        left, right = (self.side(board, list(self.weights), sign) for sign in (1, -1))
        total = f" {'+-'[self.total < 0]} {abs(self.total)}" * bool(self.total)
        return f"{left or 0} = {right + total if right else self.total}"

    def side(self, board: SlotBoard, slots: Sequence[int], sign: int) -> str:
        weighed = ((sign * self.weights[slot], words.names(board, [slot])) for slot in slots)
        return "+".join(cell if w == 1 else f"{w}×{cell}" for w, cell in weighed if w > 0)


class BoundsRule(Rule):
    """A digit must make up what the least and the greatest of the others leave."""

    def __init__(self, board: SlotBoard, label: Label, equation: Equation) -> None:
        super().__init__(board, label, list(equation.weights))
        self.equation = equation
        self._others = {
            slot: self._unlike([s for s in self.slots if s != slot]) for slot in self.slots
        }

    def _unlike(self, slots: list[int]) -> list[list[int]]:
        """The slots in sets of one weight, whose digits differ."""
        sets: list[list[int]] = []
        weights = self.equation.weights
        for slot in slots:
            for each in sets:
                if weights[each[0]] == weights[slot] and self.board.all_differ([*each, slot]):
                    each.append(slot)
                    break
            else:
                sets.append([slot])
        return sets

    def _extreme(self, slots: list[int], masks: dict[int, Mask], *, high: bool) -> list[int]:
        """Digits that differ, and whose sum those of the slots cannot pass."""
        values, sign = self.board.slots[0].values, -1 if high else 1
        pool = sorted(sign * d for d in values(reduce(or_, map(masks.__getitem__, slots))))
        fixed = {sign * values(masks[slot])[0] for slot in slots if is_single(masks[slot])}
        found = list(fixed)
        ends = (min(sign * d for d in values(masks[s])) for s in slots if not is_single(masks[s]))
        for least in sorted(ends):
            found.append(next((d for d in pool if d >= least and d not in found), pool[-1]))
        return [sign * digit for digit in found] + [sign * pool[-1]] * (len(slots) - len(found))

    def _rest(self, slot: int, masks: dict[int, Mask], *, high: bool) -> int:
        """The least or the greatest that the other terms can make."""
        weights = self.equation.weights
        return sum(
            weights[each[0]] * sum(self._extreme(each, masks, high=high == (weights[each[0]] > 0)))
            for each in self._others[slot]
        )

    def _left(self, slot: int, masks: dict[int, Mask], *, high: bool) -> Mask:
        own, weight = self.board.slots[slot], self.equation.weights[slot]
        room, sign = self.equation.total - self._rest(slot, masks, high=high), -1 if high else 1
        return own.mask([d for d in own.values(masks[slot]) if sign * (room - weight * d) >= 0])

    def narrow(self, own: Own) -> Sequence[Mask]:
        if not all(own):
            return own
        masks = dict(zip(self.slots, own, strict=True))
        return [
            mask
            if is_single(mask)
            else self._left(s, masks, high=False) & self._left(s, masks, high=True)
            for s, mask in masks.items()
        ]

    @property
    def statement(self) -> str:
        return self.equation.written(self.board)

    def argue(self, masks: Masks, wanted: Options) -> tuple[str, Options]:
        own, said = {slot: masks[slot] for slot in self.slots}, []
        removes = dict.fromkeys(wanted, 0)
        for slot, mask in sorted(wanted.items()):
            for high in (False, True):
                if (gone := masks[slot] & ~self._left(slot, own, high=high)) & mask:
                    removes[slot] |= gone
                    result = words.outcome(self.board, {slot: removes[slot]}, masks)
                    said.append(f"{self._limits(slot, own, high=high)}, so {result}.")
        given = words.known(self.board, self.slots, masks)
        return " ".join([f"We have {given}."] * bool(given) + said), removes

    def _limits(self, slot: int, masks: dict[int, Mask], *, high: bool) -> str:
        weights, said = self.equation.weights, []
        for sign in (1, -1):
            sets = [each for each in self._others[slot] if sign * weights[each[0]] > 0]
            is_high = high == (sign > 0)
            terms = [
                sign * weights[each[0]] * digit
                for each in sets
                for digit in self._extreme(each, masks, high=is_high)
            ]
            if terms:
                side = self.equation.side(self.board, [s for each in sets for s in each], sign)
                made = f"{'+'.join(map(str, terms))} = " * (len(terms) > 1) + str(sum(terms))
                is_fixed = all(is_single(masks[slot]) for each in sets for slot in each)
                bound = "" if is_fixed else "at most " if is_high else "at least "
                said.append(f"{side} is {bound}{made}")
        return " and ".join(said) or "No other cell counts"


class SetsRule(Rule):
    """Cells whose digits differ hold one of a few sets, as those of a cage or a renban do."""

    def __init__(
        self, board: SlotBoard, label: Label, slots: Sequence[int], sets: Sequence[Mask], says: str
    ) -> None:
        super().__init__(board, label._replace(says=says), slots)
        self._sets = sets

    def fitting(self, own: Own) -> list[Mask]:
        """The sets that have a digit for each cell, and a cell for each digit."""
        anywhere = reduce(or_, own)
        return [s for s in self._sets if not s & ~anywhere and all(s & mask for mask in own)]

    def always(self, masks: Masks) -> Mask:
        return reduce(and_, self.fitting(self.own(masks)), self.board.every_digit)

    def narrow(self, own: Own) -> Sequence[Mask]:
        allowed = reduce(or_, self.fitting(own), 0)
        return [mask & allowed for mask in own]

    def rank(self, masks: Masks) -> Rank | None:
        return Rank.CLUE if len(self.fitting(self.own(masks))) <= MOST_SETS_LISTED else None

    def combinations(self, masks: Masks) -> str:
        """A sentence that lists the sets, with no full stop."""
        sets = self.fitting(self.own(masks))
        found = sorted(map(self.board.slots[0].values, sets))
        listed = words.listed(map(words.combination, found), "or")
        if len(sets) == len(self._sets):
            return f"Its digits can only be {listed}"
        return f"With {words.known(self.board, self.slots, masks)}, its digits can only be {listed}"

    def argue(self, masks: Masks, wanted: Options) -> tuple[str, Options]:
        gone = self.ruled_out(masks) or wanted
        return f"{self.combinations(masks)}. So {words.outcome(self.board, gone, masks)}.", gone
