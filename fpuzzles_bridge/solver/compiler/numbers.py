"""Any term on numbers: its value in the formula, and the literal that says that it is defined."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from itertools import combinations
from typing import TYPE_CHECKING

from fpuzzles_bridge.logic import patterns as p
from fpuzzles_bridge.logic import terms as t
from fpuzzles_bridge.logic.layers import Flood
from fpuzzles_bridge.logic.rewriting.plain_terms import spelt_out
from fpuzzles_bridge.model import limits
from fpuzzles_bridge.model.geometry import Cell
from fpuzzles_bridge.solver.compiler.arithmetic import MOST_PAIRS, Arithmetic, Quantity
from fpuzzles_bridge.solver.compiler.listed import Listed, count_up_to
from fpuzzles_bridge.solver.compiler.sandwiches import after_odd_number
from fpuzzles_bridge.solver.compiler.tables import fitting
from fpuzzles_bridge.solver.literals import TRUE, Lit
from fpuzzles_bridge.solver.primitives.branching import Branching

if TYPE_CHECKING:
    from fpuzzles_bridge.solver.compiler import Compiler

MOST_MODULUS = 60
"""Up to this, the remainder of a sum is found term by term."""

COUNTED_DISTINCT = range(10, 41)
"""So many numbers that differ are also counted by size. More would take too many clauses."""

MOST_COUNTED = 20
"""More truths are counted only as far as a comparison needs."""
MOST_EXPONENT = 4 * limits.TERM_DIGITS.most
"""A term that is within the limits has no greater one."""

Weighted = tuple[tuple[t.Term, int], ...]


class Numbers:
    def __init__(self, compiler: Compiler) -> None:
        self.compiler, self.problem = compiler, compiler.problem
        self.arithmetic = Arithmetic(compiler.problem)
        self._values: dict[t.Term, Quantity] = {}
        self._sums: dict[frozenset[tuple[t.Term, int]], Quantity] = {}
        self._defined: dict[t.Term, Lit] = {}

    # What the rest of the compiler asks for. It may have a condition in force.

    def state(self, truth: t.Compare | p.Distinct | p.Covers) -> None:
        if isinstance(truth, t.Compare):
            self.problem.clause(self.compiler.literal(truth))
            return
        with self.problem.always():
            numbers = [self._value(term) for term in truth.terms]
        few = [number.options for number in numbers if isinstance(number, Listed)]
        if isinstance(truth, p.Covers) or len(few) < len(numbers):
            self.compiler.state(spelt_out(truth))
            return
        self.problem.clause(self.defined(*truth.terms))
        values = sorted({value for options in few for value in options})
        for value in values:
            lits = [options[value] for options in few if value in options]
            self.problem.count(lits, int(len(few) >= len(values)), 1)
        is_loose = len(few) in COUNTED_DISTINCT and len(few) < len(values)
        if is_loose and not self.problem.is_conditional:
            self._count_extremes([n for n in numbers if isinstance(n, Listed)], values)

    def _count_extremes(self, numbers: Sequence[Listed], values: Sequence[int]) -> None:
        """Of numbers that differ, as many lie below a bound as values below it are taken.

        The same holds from above. No engine finds out in time that nine digits leave no room
        below 10.
        """
        problem, count = self.problem, len(numbers)
        taken = [problem.either(n.options.get(v, -TRUE) for n in numbers) for v in values]
        for place, bound in enumerate(values[1:], 1):
            high = [number.at_least(bound) for number in numbers]
            if place <= count:
                problem.count([*taken[:place], *high], count)
            elif len(values) - place <= count:
                problem.count([*taken[place:], *(-lit for lit in high)], count)

    def state_by_options(self, truth: p.Related | p.EachTwo | p.Accepts) -> None:
        """State a relation or an automaton on the literals of its numbers' values."""
        with self.problem.always():
            numbers = [self._value(term) for term in truth.operands]
        sizes = [len(each.values) if isinstance(each, Listed) else MOST_PAIRS for each in numbers]
        if max(sizes, default=0) ** 2 > MOST_PAIRS:
            self.problem.clause(self.compiler.literal(truth))
            return
        self.problem.clause(self.defined(*truth.operands))
        if isinstance(truth, p.Accepts):
            options = [self.options(term) for term in truth.terms]
            self.problem.add(Branching(truth.machine, options))
            return
        for two in truth.pairs if isinstance(truth, p.Related) else combinations(truth.terms, 2):
            first, second = (tuple(self.options(term)) for term in two)
            self.state_table(two, (first, second), fitting(truth.relation, first, second))

    def state_table(
        self, terms: Sequence[t.Expr], values: Sequence[Sequence[int]], fits: Sequence[object]
    ) -> None:
        """One or two numbers fit. `fits` says that of each choice of their `values`, in order."""
        lits = [
            [options.get(value, -TRUE) for value in listed]
            for options, listed in zip(map(self.options, terms), values, strict=True)
        ]
        first, second = lits if lits[1:] else (lits[0], [TRUE])
        rows = [fits[start : start + len(second)] for start in range(0, len(fits), len(second))]
        for own, others, table in ((first, second, rows), (second, first, zip(*rows, strict=True))):
            for lit, row in zip(own, table, strict=True):
                if not all(row):
                    self.problem.clause(
                        -lit, *(x for x, fit in zip(others, row, strict=True) if fit)
                    )

    def among(self, term: t.Expr, values: Iterable[int]) -> Lit:
        """The literal "the term is one of these"."""
        options, wanted = self.options(term), set(values)
        sides = [
            [x for v, x in options.items() if (v in wanted) == is_in] for is_in in (True, False)
        ]
        either = self.problem.either
        return either(sides[0]) if len(sides[0]) <= len(sides[1]) else -either(sides[1])

    def is_sure(self, terms: Iterable[t.Expr]) -> bool:
        return self.defined(*terms) == TRUE

    def defined(self, *terms: t.Expr) -> Lit:
        """The literal "all the terms are defined"."""
        lits = []
        for term in terms:
            if not isinstance(term, int | t.Var | t.Truth | Flood):
                if term not in self._defined:
                    with self.problem.always():
                        self._defined[term] = self._definedness(term)
                lits.append(self._defined[term])
        return self.problem.both(lits) if lits.count(TRUE) < len(lits) else TRUE

    def options(self, term: t.Expr) -> dict[int, Lit]:
        with self.problem.always():
            return dict(self.arithmetic.options(self._value(term)))

    def chosen_make(self, terms: Sequence[t.Expr], chosen: Sequence[Lit], total: t.Expr) -> Lit:
        """The literal "the terms whose literals are true sum to `total`"."""
        with self.problem.always():
            return self.arithmetic.are_equal(self._chosen(terms, chosen), self._value(total))

    # From here on no condition is in force.

    def literal(self, truth: t.Compare | t.In | p.Accepts) -> Lit:
        if isinstance(truth, t.Compare):
            lit = self._compared(truth)
        elif isinstance(truth, t.In):
            number = self._value(truth.term)
            equals = [self.arithmetic.equals(number, value) for value in sorted(truth.values)]
            lit = self.problem.either(equals)
        else:
            lit = self._accepted(truth)
        return self.problem.both((self.defined(*truth.operands), lit))

    def _compared(self, truth: t.Compare) -> Lit:
        """Each side keeps the terms of one sign, so that a sum serves all its comparisons."""
        left, right = truth.left, truth.right
        if truth.comparison in ("<", "<="):
            left, right = right, left
        weighted, constant = _terms_of(t.linear(((1, left), (-1, right))))
        arithmetic = self.arithmetic
        added = tuple([(term, weight) for term, weight in weighted if weight > 0])
        taken = tuple([(term, -weight) for term, weight in weighted if weight < 0])
        if len(added) < len(taken):
            a = self._sum(added)
            b = self._sum_up_to(taken, a.high + constant + 1)
        elif len(added) > MOST_COUNTED:
            b = self._sum(taken)
            a = self._sum_up_to(added, b.high - constant + 1)
        else:
            a, b = self._sum(added), self._sum(taken)
        if truth.comparison not in ("==", "!="):
            return arithmetic.reaches(a, b, (truth.comparison in ("<", ">")) - constant)
        if a.low == a.high:
            lit = arithmetic.equals(b, a.low + constant)
        else:
            lit = arithmetic.are_equal(a, arithmetic.scaled(b, 1, -constant))
        return lit if truth.comparison == "==" else -lit

    def _accepted(self, truth: p.Accepts) -> Lit:
        machine, problem = truth.machine, self.problem
        reached: Mapping[Hashable, Lit] = dict.fromkeys(machine.starts(), TRUE)
        for term in truth.terms:
            ways = defaultdict(list)
            for value, lit in self.options(term).items():
                for state, is_reached in reached.items():
                    for target in machine.targets(state, value):
                        ways[target].append(problem.both((is_reached, lit)))
            reached = {state: problem.either(lits) for state, lits in ways.items()}
        return problem.either([lit for state, lit in reached.items() if machine.accepts(state)])

    def _value(self, term: t.Expr) -> Quantity:
        if isinstance(term, int):
            return self.arithmetic.constant(term)
        if term not in self._values:
            self._values[term] = self._worked_out(term)
        return self._values[term]

    def _worked_out(self, term: t.Term) -> Quantity:
        arithmetic, literal = self.arithmetic, self.compiler.literal
        if isinstance(term, t.Truth):
            return arithmetic.of_literal(literal(term))
        if (cell := self.compiler.tables.only_cell(term)) is not None:
            return self._of_one_cell(term, cell)
        if isinstance(term, t.Var | Flood):
            return self.compiler.layers.number(term)
        if isinstance(term, t.Sum):
            weighted, constant = _terms_of(term)
            return arithmetic.scaled(self._sum(weighted), 1, constant)
        if isinstance(term, t.Apply):
            return self._applied(term)
        if isinstance(term, t.If):
            then, otherwise = self._value(term.then), self._value(term.otherwise)
            return arithmetic.pick(literal(term.condition), then, otherwise)
        if isinstance(term, t.Element):
            items = [self._value(item) for item in term.items]
            return arithmetic.element(self._value(term.index), items)
        assert isinstance(term, p.Enclosed)
        marks = [literal(mark) for mark in term.marks]
        opened = zip(after_odd_number(marks, self.problem), marks, strict=False)
        return self._chosen(term.terms, [self.problem.both((a, -mark)) for a, mark in opened])

    def _of_one_cell(self, term: t.Term, cell: Cell) -> Listed:
        if type(term) is t.Var:
            return Listed.of_options(self.problem, self.problem.options(cell))
        column = self.compiler.tables.column(term)
        anything = next((value for value in column if value is not None), 0)
        makers = defaultdict(list)
        for digit, value in zip(self.problem.grid.digits, column, strict=True):
            makers[int(anything if value is None else value)].append(digit)
        lits = {value: self.problem.holds_any(cell, digits) for value, digits in makers.items()}
        return Listed.of_options(self.problem, lits)

    def _sum(self, weighted: Weighted) -> Quantity:
        if (key := frozenset(weighted)) not in self._sums:
            scaled = [self.arithmetic.scaled(self._value(term), w) for term, w in weighted if w]
            self._sums[key] = self.arithmetic.total(scaled)
        return self._sums[key]

    def _sum_up_to(self, weighted: Weighted, cap: int) -> Quantity:
        """A sum for a comparison to which all numbers from `cap` on are alike."""
        truths = [term for term, weight in weighted if weight == 1 and isinstance(term, t.Truth)]
        if len(truths) < max(len(weighted), MOST_COUNTED + 1, 2 * cap):
            return self._sum(weighted)
        lits, cap = list(map(self.compiler.literal, truths)), max(cap, 1)
        return self.problem.shared(
            ("count", cap, *lits), lambda: count_up_to(self.problem, lits, cap)
        )

    def _chosen(self, terms: Sequence[t.Expr], chosen: Sequence[Lit]) -> Quantity:
        pick, zero = self.arithmetic.pick, self.arithmetic.constant(0)
        pairs = zip(terms, chosen, strict=True)
        return self.arithmetic.total([pick(lit, self._value(term), zero) for term, lit in pairs])

    def _applied(self, term: t.Apply) -> Quantity:
        arithmetic, name, first = self.arithmetic, term.operation, term.terms[0]
        modulus = term.terms[-1] if name == "remainder" else None
        if isinstance(first, t.Sum) and isinstance(modulus, int) and 0 < modulus <= MOST_MODULUS:
            return self._remainder_of_sum(first, modulus)
        numbers = [self._value(each) for each in term.terms]
        if name == "abs":
            return arithmetic.absolute(numbers[0])
        if name == "power":
            return arithmetic.power(numbers[0], numbers[1], MOST_EXPONENT)
        if name in ("quotient", "remainder"):
            return (arithmetic.quotient if name == "quotient" else arithmetic.remainder)(*numbers)
        if name == "spread":
            least = arithmetic.scaled(arithmetic.least(numbers), -1)
            return arithmetic.total([arithmetic.greatest(numbers), least])
        work = {"product": arithmetic.product, "max": arithmetic.greatest, "min": arithmetic.least}
        return work.get(name, arithmetic.variety)(numbers)

    def _remainder_of_sum(self, term: t.Sum, modulus: int) -> Quantity:
        arithmetic = self.arithmetic
        divisor = arithmetic.constant(modulus)
        found: Quantity = arithmetic.constant(term.constant % modulus)
        for inner, weight in zip(term.terms, term.weights, strict=True):
            share = arithmetic.remainder(arithmetic.scaled(self._value(inner), weight), divisor)
            found = arithmetic.added_modulo(share, found, modulus)
        return found

    def _definedness(self, term: t.Term) -> Lit:
        problem, literal = self.problem, self.compiler.literal
        if isinstance(term, t.If):
            then, otherwise = self.defined(term.then), self.defined(term.otherwise)
            return (
                then
                if then == otherwise
                else problem.pick(literal(term.condition), then, otherwise)
            )
        if isinstance(term, t.Element):
            index = self._value(term.index)
            lits = [self.defined(item) for item in term.items]
            if set(lits) == {TRUE} and index.low >= 0 and index.high < len(lits):
                return self.defined(term.index)
            cases = [
                problem.both((self.arithmetic.equals(index, place), lit))
                for place, lit in enumerate(lits)
            ]
            return problem.both((self.defined(term.index), problem.either(cases)))
        return problem.both((self.defined(*term.operands), literal(_proviso(term))))


def _proviso(term: t.Term) -> t.Cond:
    """What a term needs in order to be defined, besides operands that are."""
    if isinstance(term, p.Enclosed):
        return t.equal(t.total(term.marks), 2)
    if isinstance(term, t.Apply) and term.operation in ("quotient", "remainder"):
        return t.unequal(term.terms[1], 0)
    if isinstance(term, t.Apply) and term.operation == "power":
        return t.compare(">=", term.terms[1], 0)
    return True


def _terms_of(term: t.Expr) -> tuple[Weighted, int]:
    if isinstance(term, t.Sum):
        return tuple(zip(term.terms, term.weights, strict=True)), term.constant
    return ((), term) if isinstance(term, int) else (((term, 1),), 0)
