"""The compiler: terms to primitives. It shares the types of terms with the evaluator, and no logic.

A truth is either stated, which may be under a condition, or given a literal, which is true exactly
when it holds. `shapes` knows the statements that have a primitive of their own. All else goes
through `numbers`, which an ordinary puzzle never loads.
"""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any
from weakref import proxy

from fpuzzles_bridge.logic import patterns as p
from fpuzzles_bridge.logic import terms as t
from fpuzzles_bridge.logic.layers import Connected, Custom, Flooded, is_rigid
from fpuzzles_bridge.logic.parts import houses
from fpuzzles_bridge.logic.rewriting.plain_terms import OPPOSITES, spelt_out
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.errors import InternalError
from fpuzzles_bridge.solver.compiler import shapes
from fpuzzles_bridge.solver.compiler.tables import Tabulator
from fpuzzles_bridge.solver.literals import FALSE, TRUE, Lit
from fpuzzles_bridge.solver.problem import Problem

if TYPE_CHECKING:
    from fpuzzles_bridge.solver.compiler.layers import Layers
    from fpuzzles_bridge.solver.compiler.numbers import Numbers

_SPELT = (p.Distinct, p.Same, p.Related, p.EachTwo, p.Covers)


class Compiler:
    """States terms on a problem. A term that is shared is written out at most twice each way."""

    def __init__(self, problem: Problem, scope: Scope | None = None) -> None:
        self.problem = problem
        self.scope = scope or Scope(problem.grid)
        self.tables = Tabulator(problem)
        self._literals: dict[t.Truth, Lit] = {}
        self._switches: dict[tuple[t.Truth, bool], Lit | None] = {}
        self._simple: dict[t.Truth, bool] = {}
        for plan in self.scope.plans.values():
            self.layers.declare(plan)
        for part in houses(problem.grid) if problem.grid.blanks else ():
            self.state(part.term)

    @cached_property
    def layers(self) -> "Layers":
        from fpuzzles_bridge.solver.compiler.layers import Layers

        return Layers(proxy(self))

    @cached_property
    def numbers(self) -> "Numbers":
        from fpuzzles_bridge.solver.compiler.numbers import Numbers

        return Numbers(proxy(self))  # With a cycle, each formula would wait for the collector.

    def state_rule(self, constraint: Constraint) -> None:
        self._state_all([part.term for part in constraint.parts(self.scope)])

    def state(self, truth: t.Cond, holds: bool = True) -> None:
        """The truth holds, or does not, wherever the problem's present conditions do."""
        if isinstance(truth, bool):
            if truth != holds:
                self.problem.clause()
        elif isinstance(truth, t.Not):
            self.state(truth.truth, not holds)
        elif shapes.state_on_one_cell(self, truth, holds):
            pass
        elif (truth, holds) in self._switches:
            self.problem.clause(self._switch(truth, holds))
        else:
            self._switches[truth, holds] = None
            self._write(truth, holds)

    def _switch(self, truth: t.Truth, holds: bool) -> Lit:
        """A literal under which the statement is made."""
        if (switch := self._switches[truth, holds]) is None:
            switch = self._switches[truth, holds] = self.problem.boolean()
            with self.problem.always(), self.problem.only_if(switch):
                self._write(truth, holds)
        return switch

    def _write(self, truth: t.Truth, holds: bool) -> None:
        if holds and shapes.state(self, truth):
            return
        if isinstance(truth, t.And | t.Or):
            self._write_joined(truth, holds)
        elif isinstance(truth, t.Holds) and holds:
            self.state_rule(truth.constraint)
        elif isinstance(truth, t.Holds):
            self.state(self._meaning(truth), False)
        elif isinstance(truth, Custom | p.Makes) or is_rigid(truth):
            self._write_special(truth, holds)
        elif holds and isinstance(truth, Connected):
            self.layers.state(truth)
        elif self._state_table(truth, holds):
            pass
        elif isinstance(truth, t.Compare) and not holds and self.numbers.is_sure(truth.operands):
            self.state(t.Compare(OPPOSITES[truth.comparison], truth.left, truth.right))
        elif holds and isinstance(truth, t.Compare | p.Distinct | p.Covers):
            self.numbers.state(truth)
        elif holds and isinstance(truth, p.Related | p.EachTwo | p.Accepts):
            self.numbers.state_by_options(truth)
        elif isinstance(truth, _SPELT):
            self.state(spelt_out(truth), holds)
        else:
            self.problem.clause(self.literal(truth) if holds else -self.literal(truth))

    def _state_table(self, truth: t.Truth, holds: bool) -> bool:
        """State a truth on two unknowns, and say whether it is one."""
        if shapes.state_on_two_cells(self, truth, holds):
            return True
        if unknowns := self.tables.few(truth):
            fits = [bool(each) == holds for each in self.tables.column(truth)]
            self.numbers.state_table(unknowns, [var.field.values for var in unknowns], fits)
        return bool(unknowns)

    def _write_joined(self, joined: t.And | t.Or, holds: bool) -> None:
        if isinstance(joined, t.And) == holds:
            self._state_all([each if holds else t.negation(each) for each in joined.truths])
            return
        problem, sign = self.problem, 1 if holds else -1
        lits, rest = [], []
        for truth in joined.truths:
            if not self._is_simple(truth):
                rest.append(truth)
            elif (lit := sign * self.literal(truth)) == TRUE:
                return
            else:
                lits.append(lit)
        if not rest:
            problem.clause(*lits)
        else:
            with problem.only_if(-problem.either(lits)):
                cases = problem.any_of(len(rest)) if rest[1:] else [TRUE]
                for case, truth in zip(cases, rest, strict=True):
                    with problem.only_if(case):
                        self.state(truth, holds)

    def _state_all(self, truths: Sequence[t.Cond]) -> None:
        for truth in shapes.state_together(self, truths) if truths[1:] else truths:
            self.state(truth)

    def _write_special(self, truth: t.Truth, holds: bool) -> None:
        if not holds and is_rigid(truth):
            raise InternalError("the shape of a layer cannot be negated")
        if isinstance(truth, Custom):
            truth.encode(self.problem, holds)
        elif isinstance(truth, p.Makes):
            from fpuzzles_bridge.solver.compiler import subsets

            (subsets.make if holds else subsets.avoid)(self, truth)
        else:
            self.layers.state(truth)

    def _meaning(self, truth: t.Holds) -> t.Cond:
        return t.all_of(part.term for part in truth.constraint.parts(self.scope) if part.code)

    def _is_simple(self, truth: t.Truth) -> bool:
        """Whether it only joins truths on single unknowns, so that its literal costs little."""
        if (found := self._simple.get(truth)) is None:
            if isinstance(truth, t.Not | t.And | t.Or):
                found = all(map(self._is_simple, _joined(truth)))
            else:
                is_flag = isinstance(truth, t.Flag | Flooded)
                found = is_flag or self.tables.is_on_one_unknown(truth)
            self._simple[truth] = found
        return found

    def literal(self, truth: t.Cond) -> Lit:
        if isinstance(truth, bool):
            return TRUE if truth else FALSE
        if (lit := self._literals.get(truth)) is None:
            lit = self._literals[truth] = self._define(truth)
        return lit

    def _define(self, truth: t.Truth) -> Lit:
        problem = self.problem
        if isinstance(truth, t.Not):
            return -self.literal(truth.truth)
        if (cell := self.tables.only_cell(truth)) is not None:
            return problem.holds_any(cell, self.tables.digits_for(truth))
        if isinstance(truth, t.And | t.Or):
            join: Callable[[Any], Lit] = problem.both if type(truth) is t.And else problem.either
            return join([self.literal(each) for each in truth.truths])
        if isinstance(truth, t.Flag | Flooded | Connected):
            with problem.always():
                return self.layers.literal(truth)
        if isinstance(truth, t.Holds):
            return self.literal(self._meaning(truth))
        if isinstance(truth, _SPELT):
            return self.literal(spelt_out(truth))
        with problem.always():
            if len(unknowns := self.tables.few(truth)) == 1:
                both = zip(unknowns[0].field.values, self.tables.column(truth), strict=True)
                return self.numbers.among(unknowns[0], [value for value, fits in both if fits])
            if isinstance(truth, t.Compare | t.In | p.Accepts) and not unknowns:
                return self.numbers.literal(truth)
            lit = problem.boolean()
            for holds, case in ((True, lit), (False, -lit)):
                with problem.only_if(case):
                    if not self._state_table(truth, holds):
                        self._write(truth, holds)
            return lit


def _joined(truth: t.Not | t.And | t.Or) -> Sequence[t.Truth]:
    return (truth.truth,) if isinstance(truth, t.Not) else truth.truths
