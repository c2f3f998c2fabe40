"""Any rule at all, by asking a small solver of its own for the ways to keep it."""

from collections.abc import Iterator, Sequence
from copy import copy
from functools import cached_property
from itertools import combinations, islice

from fpuzzles_bridge.hints import words
from fpuzzles_bridge.hints.board import SlotBoard
from fpuzzles_bridge.hints.deduction import Rank
from fpuzzles_bridge.hints.rules import cases
from fpuzzles_bridge.hints.rules.labels import Label
from fpuzzles_bridge.hints.rules.rule import Own, Rule
from fpuzzles_bridge.hints.rules.sums import Equation
from fpuzzles_bridge.hints.slots import Masks, Options, bits, merge, still_open
from fpuzzles_bridge.logic.terms import Cond
from fpuzzles_bridge.solver.compiler import Compiler
from fpuzzles_bridge.solver.engine.trials import Trials
from fpuzzles_bridge.solver.literals import Lit, Mask, ranks
from fpuzzles_bridge.solver.problem import Problem

MOST_WAYS_LISTED = 8
FEW_CELLS = 3
LONGEST_SUM = 10
"""Nobody tries out the ways of a sum with more open cells."""


class WaysRule(Rule):
    """It knows which of its own cells see each other, and nothing else of the puzzle.

    Each way that it finds is kept, as one bit in the `_support` of each of its values.
    """

    conflicts = 500
    """A value that takes more to refute is left standing."""

    def __init__(
        self,
        board: SlotBoard,
        label: Label,
        slots: Sequence[int],
        truth: Cond,
        equation: Equation | None = None,
        least_rank: Rank = Rank.CLUE,
    ) -> None:
        super().__init__(board, label, slots)
        self.truth, self.equation, self._least_rank = truth, equation, least_rank
        self._full = [board.slots[slot].full for slot in slots]
        self._support = [[0] * mask.bit_length() for mask in self._full]
        self._ways = 0
        self._lits: list[list[Lit]] = []

    @cached_property
    def _trials(self) -> Trials:
        board, scope = self.board, copy(self.board.scope)
        problem, scope.plans = Problem(board.grid, board.clock), {}
        problem.primitives.clear()
        problem.fixed_layers.update(board.scope.plans)
        for slot in set(board.digit_slots).difference(self.slots):
            problem.masks[slot] = 1
        compiler = Compiler(problem, scope)
        compiler.state(self.truth)
        self._lits = [board.slots[slot].literals(compiler) for slot in self.slots]
        self._bar_repeats(problem)
        return Trials(problem)

    def _bar_repeats(self, problem: Problem) -> None:
        board, lits = self.board, dict(zip(self.slots, self._lits, strict=True))
        for group in board.groups:
            if len(shared := [slot for slot in group.slots if slot in lits]) > 1:
                problem.distinct(board.cells(shared))
        for a, b in combinations(self.slots if board.apart else (), 2):
            for rank in ranks(board.apart.get((a, b), (0, ""))[0]):
                problem.clause(-lits[a][rank], -lits[b][rank])

    def _assumed(self, own: Sequence[Mask]) -> list[Lit]:
        _ = self._trials
        slots = zip(self._lits, self._full, own, strict=True)
        return [-lits[rank] for lits, full, mask in slots for rank in ranks(full & ~mask)]

    def _fitting(self, own: Sequence[Mask]) -> int:
        """Those of the ways found so far that keep within the masks."""
        ways = (1 << self._ways) - 1
        for support, full, mask in zip(self._support, self._full, own, strict=True):
            for rank in ranks(full & ~mask):
                ways &= ~support[rank]
        return ways

    def _ask(self, assumed: list[Lit]) -> bool | None:
        if answer := self._trials.ask(assumed, self.conflicts):
            model, way = self._trials.engine.model(), 1 << self._ways
            self._ways += 1
            for support, lits in zip(self._support, self._lits, strict=True):
                for rank, lit in enumerate(lits):
                    if model[abs(lit) - 1] == lit:
                        support[rank] |= way
                        break
        return answer

    def allows(self, own: Sequence[Mask]) -> bool:
        """False only where it is proved that no way keeps within the masks."""
        return all(own) and (bool(self._fitting(own)) or self._ask(self._assumed(own)) is not False)

    def narrow(self, own: Own) -> Sequence[Mask]:
        return self._tried(own, own) if self.allows(own) else [0] * len(own)

    def _tried(self, own: Own, suspects: Own) -> list[Mask]:
        """The masks without those of the suspects that are in no way."""
        left, ways, assumed = list(own), self._fitting(own), None
        for place, support in enumerate(self._support):
            for rank in ranks(suspects[place]):
                if not support[rank] & ways:
                    assumed = self._assumed(own) if assumed is None else assumed
                    answer = self._ask([*assumed, self._lits[place][rank]])
                    if answer:
                        ways |= 1 << self._ways - 1
                    elif answer is not None:
                        left[place] &= ~(1 << rank)
        return left

    def rules_out(self, masks: Masks, wanted: Options | None) -> bool:
        own = self.own(masks)
        if wanted is None:
            return not self.allows(own)
        places = ((self.slots.index(slot), mask) for slot, mask in wanted.items())
        return not any(self.allows((*own[:n], own[n] & m, *own[n + 1 :])) for n, m in places)

    def rank(self, masks: Masks) -> Rank | None:
        count = len(self.open_slots(masks)) if self.equation else 0
        if count > LONGEST_SUM:
            return None
        return max(self._least_rank, Rank.SUM if count > FEW_CELLS else Rank.CLUE)

    @property
    def statement(self) -> str:
        return self.equation.written(self.board) if self.equation else self.label.says

    def _each_way(self, masks: list[Mask]) -> Iterator[list[Mask]]:
        if not (rest := self.open_slots(masks)):
            yield masks
        for bit in bits(masks[rest[0]]) if rest else ():
            tried = [*masks[: rest[0]], bit, *masks[rest[0] + 1 :]]
            if self.allows(self.own(tried)):
                yield from self._each_way(tried)

    def ways(self, masks: Masks) -> str:
        """The few ways to fill the open cells, in words; nothing where there are many."""
        board, rest = self.board, sorted(self.open_slots(masks))
        if len(rest) < 2 or rest[-1] not in board.digit_slots:
            return ""
        ways = list(islice(self._each_way(list(masks)), MOST_WAYS_LISTED + 1))
        if not 0 < len(ways) <= MOST_WAYS_LISTED:
            return ""
        rest, values = self.open_slots(masks), board.slots[0].values
        each = (f"({','.join(str(values(way[slot])[0]) for slot in rest)})" for way in ways)
        cells = ",".join(map(str, board.cells(rest)))
        return f"({cells}) can only be {words.listed(each, 'or')}"

    def premises(self, masks: Masks, wanted: Options | None) -> list[int]:
        """The slots whose candidates the argument rests on."""
        loose = list(masks)
        for slot in self.slots:
            loose[slot] = self.board.slots[slot].full
            if loose[slot] != masks[slot] and not self.rules_out(loose, wanted):
                loose[slot] = masks[slot]
        return [slot for slot in self.slots if loose[slot] != self.board.slots[slot].full]

    def facts(self, masks: Masks, wanted: Options | None) -> str:
        if self.equation:
            return super().facts(masks, wanted)
        return words.known(self.board, self.premises(masks, wanted), masks)

    def argue(self, masks: Masks, wanted: Options) -> tuple[str, Options]:
        board, gone = self.board, self.ruled_out(masks) or wanted
        given = words.known(board, self.slots, masks)
        premises = self.premises(masks, wanted)
        if premises and not self.equation:
            for plainer in (cases.by_needs, cases.by_cases):
                if told := plainer(self, masks, wanted):
                    return told, wanted
        if (self.equation or premises) and (ways := self.ways(masks)):
            result = words.outcome(board, gone, masks)
            return f"{f'With {given}, ' * bool(given)}{ways}. So {result}.", gone
        if self.equation:
            return self._by_trial(masks, wanted), wanted
        if premises and (otherwise := cases.by_violations(self, masks, wanted)):
            return otherwise, wanted
        if not premises:
            always = still_open(self.ruled_out([own.full for own in board.slots]) or {}, masks)
            merge(always, wanted)
            return f"So {words.outcome(board, always, masks)}.", always
        alike: dict[tuple[int, ...], Options] = {}
        for slot, mask in wanted.items():
            for bit in bits(mask):
                merge(alike.setdefault(tuple(self.premises(masks, {slot: bit})), {}), {slot: bit})
        left, said = list(masks), []
        for slots, options in sorted(alike.items(), key=lambda item: len(item[0])):
            given, result = words.known(board, slots, masks), words.outcome(board, options, left)
            said.append(f"With {given}, it follows that {result}." if given else f"So {result}.")
            for slot, mask in options.items():
                left[slot] &= ~mask
        return " ".join(said), wanted

    def _by_trial(self, masks: Masks, wanted: Options) -> str:
        """For a sum with many ways: what the other open cells would have to make."""
        assert self.equation
        board, (weights, total), said = self.board, self.equation, []
        values, rest = board.slots[0].values, self.open_slots(masks)
        total -= sum(w * values(masks[s])[0] for s, w in weights.items() if s not in rest)
        for slot, mask in sorted(wanted.items()):
            others = {s: w for s, w in weights.items() if s in rest and s != slot}
            sign = 1 if max(others.values(), default=1) > 0 else -1
            for digit in values(mask) if others else ():
                needed = sign * (total - weights.get(slot, 0) * digit)
                left = Equation({s: sign * w for s, w in others.items()}, needed)
                said.append(
                    f"{words.names(board, [slot])}={digit} would need {left.written(board)}"
                )
        given, result = words.known(board, self.slots, masks), words.outcome(board, wanted, masks)
        if not said:
            return f"With {given}, it follows that {result}."
        return (
            f"{f'With {given}, ' * bool(given)}{'; '.join(said)}. No candidates make "
            f"that without a repeat in cells that see each other. So {result}."
        )
