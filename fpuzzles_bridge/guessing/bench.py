"""A candidate held against the stored solution, which can only reject it."""

import math
import random
from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple, Protocol

from fpuzzles_bridge.guessing.decoys import shuffled
from fpuzzles_bridge.logic import checking
from fpuzzles_bridge.logic.evaluation.evaluator import Board
from fpuzzles_bridge.logic.puzzle_scope import plans_of, scope_of
from fpuzzles_bridge.logic.storage.restoring import restore
from fpuzzles_bridge.logic.terms import Cond, Holds, Var, all_of, conjuncts, negation, subterms
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.filling import Filling, LayerPlan
from fpuzzles_bridge.model.geometry import Grid
from fpuzzles_bridge.model.puzzle import Clue, Puzzle
from fpuzzles_bridge.rules.understanding import Study
from fpuzzles_bridge.script import kinds
from fpuzzles_bridge.script.host.puzzle_host import run_to_draft
from fpuzzles_bridge.script.scene.figures import listed_figures
from fpuzzles_bridge.variants.script_rules import ScriptRule

_DECOYS = 20
_BITS_A_CELL = 0.8


class Oracle(Protocol):
    """The solver, for questions that are not worth a long wait."""

    def fits(self, puzzle: Puzzle, digits: Filling | None) -> bool:
        """Whether a solution with these digits is found; with none, whether one may exist."""

    def others(self, puzzle: Puzzle, digits: Filling | None) -> list[Filling] | None:
        """A solution besides these digits, or with none a second one; None if time runs out."""

    def how_many(self, puzzle: Puzzle, most: int) -> int:
        """How many solutions are found, up to `most`."""


class Stated(NamedTuple):
    """What some lines of a script state, and the grid and layers that they leave."""

    grid: Grid
    rules: tuple[Constraint, ...]
    plans: tuple[LayerPlan, ...]


class Bench:
    """The rules that hold so far: those `understood`, and those of the `lines` that were kept.

    With no `stored` solution, a rule is only asked to leave some solution.
    """

    def __init__(
        self,
        study: Study,
        options: Mapping[str, str],
        understood: Sequence[Constraint],
        stored: Filling | None,
        oracle: Oracle,
    ) -> None:
        self._study, self._options, self._oracle = study, options, oracle
        self.stored, self.understood = stored, list(understood)
        self.grid, self.plans = study.puzzle.grid, tuple(plans_of(understood).values())
        self.figures = listed_figures(study, options)
        self._setup: list[str] = []
        self._kept: list[Constraint] = []

    @property
    def rules(self) -> list[Constraint]:
        return [*self.understood, *self._kept]

    def run(self, code: str) -> Stated | None:
        """None where the code does not suit this puzzle."""
        try:
            text = "\n".join((*self._setup, code))
            draft = run_to_draft(
                text, self._study, self._options, is_whole=False, listed=self.figures
            )
        except InputError:
            return None
        own = [each for each in draft.statements if each.line > len(self._setup)]
        rules = [(each.constraint, each.open_field) for each in own if each.constraint]
        finish = kinds.completed([*self.rules, *(rule for rule, _ in rules)], draft.grid)
        finished = (finish(rule, name) if name else rule for rule, name in rules)
        return Stated(draft.grid, tuple(finished), tuple(draft.plans.values()))

    def keep(self, stated: Stated, *, setup: str = "") -> None:
        """`setup` is the code of the rules, where later ones are to build on it."""
        self._kept += stated.rules
        if setup:
            self._setup.append(setup)
            self.grid, self.plans = stated.grid, stated.plans

    def fits_grid(self, grid: Grid) -> bool:
        return self.stored is None or not checking.violations(Puzzle(grid), self.stored)

    def verdict(self, stated: Stated) -> bool | None:
        """Whether the stored digits keep the rules; None where it takes the solver to tell."""
        if self.stored is None:
            return None
        try:
            verdicts = set(self._verdicts(stated.grid, self.rules, stated.rules))
        except InputError:
            return False
        return False if False in verdicts or not verdicts else None if None in verdicts else True

    def holds(self, stated: Stated, *, beside: Sequence[Constraint] | None = None) -> bool:
        """Whether some layers fit the stored digits and the rules, with all others or `beside`."""
        rules = [*(self.rules if beside is None else beside), *stated.rules]
        try:
            if self.stored is not None:
                verdicts = self._verdicts(stated.grid, (), rules)
                if False in verdicts:
                    return False
                rules = [r for r, v in zip(rules, verdicts, strict=True) if not v or r.declares]
            return not rules or self._oracle.fits(self._puzzle(stated.grid, rules), self.stored)
        except InputError:
            return False

    def implies(self, stated: Stated) -> bool:
        """Whether the rules that already lie on the same cells say as much."""
        cells = {cell for rule in stated.rules for cell in rule.involved}
        is_on_the_grid = len(cells) in (0, len(stated.grid.cells))
        near = [
            rule
            for rule in self.rules
            if rule.declares
            or len(rule.involved) in (0, len(stated.grid.cells))
            or (
                not is_on_the_grid
                and 2 * len(cells.intersection(rule.involved)) > len(rule.involved)
            )
        ]
        near = [rule for rule in near if not rule.plans]
        if not near:
            return set(stated.rules) <= set(self.rules)
        try:
            scope = scope_of(stated.grid, [rule for rule in near if rule.declares])
            truths = (
                restore(rule.saved, scope) if isinstance(rule, ScriptRule) else Holds(rule)
                for rule in stated.rules
            )
            denial = ScriptRule.of(negation(all_of(truths)))
            return not self._oracle.fits(
                Puzzle(stated.grid, clues=tuple(map(Clue, (*near, denial)))), None
            )
        except InputError:
            return False

    def rivals(self) -> list[Filling] | None:
        """Another solution of the rules so far, if there is one; None where that stays open."""
        try:
            return self._oracle.others(self._so_far(), self.stored)
        except InputError:
            return None

    def has_many(self, count: int, without: Collection[Constraint]) -> bool:
        """Whether so many solutions are found for the rules, less these."""
        return self._oracle.how_many(self._so_far(without), count) >= count

    def _so_far(self, without: Collection[Constraint] = ()) -> Puzzle:
        clues = tuple(Clue(rule) for rule in self.rules if rule not in without)
        return Puzzle(self.grid, self._study.puzzle.givens, clues=clues)

    def bars(self, stated: Stated, rival: Filling) -> bool:
        board = Board(scope_of(stated.grid, [*self.rules, *stated.rules]), rival)
        return any(board.truth(Holds(rule)) is False for rule in stated.rules)

    def broken(self) -> list[Constraint]:
        """The understood rules that the stored solution breaks, or all that need a layer to."""
        if self.stored is None:
            return []
        found = self._verdicts(self.grid, self._kept, self.understood)
        verdicts = dict(zip(self.understood, found, strict=True))
        if false := [rule for rule, verdict in verdicts.items() if verdict is False]:
            return false
        open_ = [rule for rule, verdict in verdicts.items() if verdict is None]
        if open_ and not self._oracle.fits(self._puzzle(self.grid, self.rules), self.stored):
            return open_
        return []

    def _puzzle(self, grid: Grid, rules: Sequence[Constraint]) -> Puzzle:
        givens = self._study.puzzle.givens if self.stored is None else ()
        return Puzzle(grid, givens, clues=tuple(map(Clue, dict.fromkeys(rules))))

    def _verdicts(
        self, grid: Grid, others: Sequence[Constraint], rules: Sequence[Constraint]
    ) -> list[bool | None]:
        """For each of the rules, with None for one that depends on a layer."""
        scope = scope_of(grid, [*others, *rules])
        board = Board(scope, self.stored or Filling({}))
        found = []
        for rule in rules:
            truth = board.truth(Holds(rule))
            found.append(None if truth and rule.plans else truth)
        return found

    def evidence(self, stated: Stated) -> float | None:
        """How unlikely it is that the rules hold by chance, in bits; None if they need a layer.

        Each of their truths is tried on shuffled copies of the stored solution. One that holds on
        none of them is rarer than they can show, and is weighed by its cells.
        """
        if self.stored is None:
            return None
        scope = scope_of(stated.grid, [*self.rules, *stated.rules])
        boards = [Board(scope, decoy) for decoy in self._decoys]
        bits = 0.0
        parts = (part for rule in stated.rules for part in rule.parts(scope))
        for truth in dict.fromkeys(each for part in parts for each in conjuncts(part.term)):
            verdicts = [board.truth(truth) for board in boards]
            if None in verdicts:
                return None
            rarity = -math.log2((verdicts.count(True) + 1) / (len(boards) + 1))
            bits += rarity if any(verdicts) else max(rarity, _BITS_A_CELL * _size(truth))
        return bits

    @cached_property
    def _decoys(self) -> list[Filling]:
        chance = random.Random(0)
        digits = self.stored.digits if self.stored else {}
        return [shuffled(digits, self.grid, chance) for _ in range(_DECOYS)]


def _size(truth: Cond) -> int:
    terms = subterms(truth)
    inner = (cell for x in terms if isinstance(x, Holds) for cell in x.constraint.involved)
    return len({*(term.place for term in terms if isinstance(term, Var)), *inner})
