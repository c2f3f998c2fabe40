"""From a puzzle's parts to small rules."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import combinations, islice
from math import comb
from typing import NamedTuple

from fpuzzles_bridge.hints.board import SlotBoard
from fpuzzles_bridge.hints.deduction import Rank
from fpuzzles_bridge.hints.rules.innies import InniesRule, innies_and_outies
from fpuzzles_bridge.hints.rules.labels import Label, label_of
from fpuzzles_bridge.hints.rules.pairs import pair_rules
from fpuzzles_bridge.hints.rules.rising import RisingRule, rises
from fpuzzles_bridge.hints.rules.rule import Rule
from fpuzzles_bridge.hints.rules.sums import BoundsRule, Equation, SetsRule
from fpuzzles_bridge.hints.rules.ways import WaysRule
from fpuzzles_bridge.hints.rules.wide import WideRule
from fpuzzles_bridge.logic import layers as y
from fpuzzles_bridge.logic import patterns as p
from fpuzzles_bridge.logic import terms as t
from fpuzzles_bridge.logic.parts import houses
from fpuzzles_bridge.logic.puzzle_scope import scope_of
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.filling import REGIONS
from fpuzzles_bridge.model.puzzle import Puzzle
from fpuzzles_bridge.solver.clock import Clock
from fpuzzles_bridge.solver.compiler.tables import partners_by
from fpuzzles_bridge.solver.primitives.digit_set import sets_summing
from fpuzzles_bridge.variants.script_rules import ScriptRule

MOST_SLOTS = 40
"""A rule on more is a wide one."""
MOST_SETS_TRIED = 300
MOST_SUMS_PAIRED = 28
"""Of many equal sums, only the shortest are compared with each other one."""


class LabelledTruth(NamedTuple):
    """A house, a clue, or one part of a rule on the whole grid."""

    label: Label
    truth: t.Cond
    slots: Sequence[int]


class Rulebook:
    """`statements` say the puzzle but for its givens. Each other rule follows from one."""

    def __init__(self, puzzle: Puzzle, clock: Clock) -> None:
        self.board = SlotBoard(scope_of(puzzle.grid, puzzle.constraints), clock)
        self.statements: list[LabelledTruth] = []
        self.rules: list[Rule] = []
        self.wide: list[WideRule] = []
        for name, part in zip(puzzle.grid.units, houses(puzzle.grid), strict=True):
            self._state(Label(name, name), part.term)
        for clue in puzzle.clues:
            if not clue.overruled:
                label = label_of(clue, puzzle)
                for truth in self._pieces(clue.constraint):
                    self._state(label, truth)
        # Only now is it known which cells see each other.
        rest = [(each, self._beyond_repeats(each)) for each in self.statements]
        for statement, truths in rest:
            clock.check()
            self._add_rules(statement, truths)

    @cached_property
    def innies(self) -> list[InniesRule]:
        sums = (rule.equation for rule in self.rules if isinstance(rule, BoundsRule))
        return list(innies_and_outies(self.board, [each for each in sums if each.is_plain]))

    def _pieces(self, rule: Constraint) -> Iterator[t.Cond]:
        """A clue stays whole. A rule on the grid or on a layer, or of a script, comes in parts.

        Its wide parts stay together, since each would need a solver of its own.
        """
        parts = list(rule.parts(self.board.scope))
        whole = t.all_of(part.term for part in parts)
        slots, is_wide = self._reach(whole)
        has_groups = any(isinstance(each, p.Distinct) for each in t.conjuncts(whole))
        is_large = len(slots) > len(self.board.grid.digits)
        is_listed = isinstance(rule, ScriptRule) and (is_large or not has_groups)
        if rule.involved and not (is_wide or is_listed):
            yield whole
            return
        wide = []
        for part in parts:
            for truth in t.conjuncts(part.term):
                if self._reach(truth)[1] and not isinstance(truth, p.Related | p.EachTwo):
                    wide.append(truth)
                elif part.code:
                    yield truth
        yield t.all_of(wide)

    def _state(self, label: Label, truth: t.Cond) -> None:
        self.board.clock.check()
        if truth is not True:
            self.statements.append(LabelledTruth(label, truth, self._reach(truth)[0]))

    def _reach(self, truth: t.Cond) -> tuple[list[int], bool]:
        """The slots of which a truth speaks, and whether it is a wide rule."""
        board, slots, layers = self.board, dict[int, None](), set[str]()
        for term in t.subterms(truth):
            if isinstance(term, t.Holds):
                inner = t.all_of(part.term for part in term.constraint.parts(board.scope))
                more, is_wide = self._reach(inner)
                slots |= dict.fromkeys(more)
                layers |= {board.slots[slot].layer for slot in more if is_wide}
            elif isinstance(term, t.Var) and term in board.index and term.field.name != REGIONS:
                slots[board.index[term]] = None
            else:
                layers |= self._spanned(term)
        slots |= (
            {n: None for n, slot in enumerate(board.slots) if slot.layer in layers}
            if layers
            else {}
        )
        return list(slots), bool(layers) or len(slots) > MOST_SLOTS

    def _spanned(self, term: t.Term) -> set[str]:
        """The layers of which a term speaks as a whole. The digits go by an empty name."""
        if isinstance(term, y.Custom):
            return {"", *self.board.scope.plans}
        if isinstance(term, y.Walkable | y.Along):
            return (
                {term.route.name} if isinstance(term, y.Walkable) else {"", *self.board.scope.plans}
            )
        if isinstance(term, y.Divided | y.Unrepeated):
            return {REGIONS} if isinstance(term, y.Divided) else {"", REGIONS}
        if isinstance(term, t.Var) and isinstance(term.field, y.RouteField):
            return {term.field.route.name}
        return {REGIONS} if isinstance(term, t.Var) and term.field.name == REGIONS else set()

    def _digits(self, terms: Sequence[t.Expr]) -> list[int] | None:
        """The slots of terms that are all plain digits."""
        index, found = self.board.index, []
        for term in terms:
            if not isinstance(term, t.Var) or index.get(term) not in self.board.digit_slots:
                return None
            found.append(index[term])
        return found

    def _beyond_repeats(self, statement: LabelledTruth) -> list[t.Cond]:
        """Tell the board which cells the statement keeps apart, and return what else it says."""
        board, name, rest = self.board, statement.label.where, []
        for truth in t.conjuncts(statement.truth):
            is_shaped = isinstance(truth, p.Distinct | p.Related | p.EachTwo)
            slots = (
                self._digits(truth.operands) if is_shaped and isinstance(truth, t.Term) else None
            )
            if slots and isinstance(truth, p.Distinct):
                board.add_group(name, tuple(slots))
                continue
            if slots and isinstance(truth, p.Related | p.EachTwo):
                table = partners_by(truth.relation, board.grid.digits)[0]
                if table.bars_only_repeats:
                    barred = sum(1 << n & ~mask for n, mask in enumerate(table.by_rank))
                    paired = zip(slots[::2], slots[1::2], strict=False)
                    for a, b in paired if isinstance(truth, p.Related) else combinations(slots, 2):
                        board.keep_apart(a, b, barred, name)
                    continue
            rest.append(truth)
        return rest

    def _add_rules(self, statement: LabelledTruth, truths: Sequence[t.Cond]) -> None:
        label, only = statement.label, truths[0] if len(truths) == 1 else None
        if isinstance(only, p.Related):
            self._add_pairs(label, only)
        elif isinstance(only, p.Same) and only.terms[1:]:
            sums = sorted(only.terms, key=lambda each: len(t.subterms(each)))
            for a, b in islice(combinations(sums, 2), max(MOST_SUMS_PAIRED, len(sums) - 1)):
                self._add_ways(label, t.equal(a, b), t.equal(a, b))
            if only.terms[2:]:
                self._add_ways(label, only, None, Rank.FISH)
        elif truths:
            self._add_ways(label, statement.truth, only)

    def _add_pairs(self, label: Label, related: p.Related) -> None:
        plain = []
        for two in related.pairs:
            if (slots := self._digits(two)) and slots[0] != slots[1]:
                plain.append((slots[0], slots[1]))
            else:
                self._add_ways(label, p.Related(related.relation, (two,)), None)
        if plain:
            tables = partners_by(related.relation, self.board.grid.digits)
            self.rules += pair_rules(self.board, label, plain, tables)

    def _add_ways(
        self, label: Label, truth: t.Cond, main: t.Cond | None, rank: Rank = Rank.CLUE
    ) -> None:
        """`main` is what the truth says besides that some digits differ, if that is one thing."""
        board, (slots, is_wide) = self.board, self._reach(truth)
        if is_wide and slots:
            self.wide.append(WideRule(board, label, slots, truth))
        elif slots:
            equation = None if main is None else Equation.of(main, board)
            sort = RisingRule if self._is_rising(truth) else WaysRule
            rule = sort(board, label, slots, truth, equation, rank)
            if (sets := self._sets(rule)) is not None:
                is_cage = equation is not None and "cage" in label.technique
                named = label._replace(technique="cage combination") if is_cage else label
                self.rules.append(SetsRule(board, named, slots, sets, rule.statement))
            if equation:
                self.rules.append(BoundsRule(board, label, equation))
            self.rules.append(rule)

    def _is_rising(self, truth: t.Cond) -> bool:
        if not isinstance(truth, p.EachTwo) or not self._digits(truth.terms):
            return False
        return rises(partners_by(truth.relation, self.board.grid.digits)[0].by_rank)

    def _sets(self, rule: WaysRule) -> Sequence[int] | None:
        """The sets of digits that a sum can have, or a rule that itself bars repeats."""
        board, size, digits = self.board, len(rule.slots), self.board.grid.digits
        if size < 2 or max(rule.slots) not in board.digit_slots or not board.all_differ(rule.slots):
            return None
        if rule.equation:
            is_whole = rule.equation.is_plain and len(rule.equation.weights) == size
            return sets_summing(digits, size, rule.equation.total) if is_whole else None
        bars_repeats = any(
            isinstance(each, p.Distinct) and self._digits(each.terms)
            for each in t.conjuncts(rule.truth)
        )
        if not bars_repeats or comb(len(digits), size) > MOST_SETS_TRIED:
            return None
        sets = (sum(1 << rank for rank in some) for some in combinations(range(len(digits)), size))
        return [mask for mask in sets if rule.allows([mask] * size)]
