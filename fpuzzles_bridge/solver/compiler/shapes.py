"""The statements that have a primitive of their own. Each function says whether it knew one."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import combinations, pairwise
from typing import TYPE_CHECKING, Any

from fpuzzles_bridge.logic import patterns as p
from fpuzzles_bridge.logic import terms as t
from fpuzzles_bridge.model.geometry import Cell
from fpuzzles_bridge.solver.compiler.tables import cells_of, partners_by
from fpuzzles_bridge.solver.literals import Mask
from fpuzzles_bridge.solver.primitives.table import partners

if TYPE_CHECKING:
    from fpuzzles_bridge.solver.compiler import Compiler

MOST_SUM_PAIRS = 300_000
"""A weighted sum whose halves can meet in more ways is added up in binary."""

MOST_WEIGHT = 2_000
"""So is a count whose weights come to more."""


def state_on_one_cell(compiler: Compiler, truth: t.Truth, holds: bool) -> bool:
    problem = compiler.problem
    if (cell := compiler.tables.only_cell(truth)) is None:
        return False
    digits = compiler.tables.digits_for(truth)
    problem.restrict(cell, digits if holds else set(problem.grid.digits).difference(digits))
    return True


def state_on_two_cells(compiler: Compiler, truth: t.Truth, holds: bool) -> bool:
    cells = compiler.tables.cells(truth)
    if len(cells) == 2:
        fits = [bool(each) == holds for each in compiler.tables.column(truth)]
        size = len(compiler.problem.grid.digits)
        compiler.problem.relate([(cells[0], cells[1])], partners(fits, size))
    return len(cells) == 2


def state(compiler: Compiler, truth: t.Truth) -> bool:
    shape = _SHAPES.get(type(truth))
    return shape is not None and shape(compiler, truth)


def state_together(compiler: Compiler, truths: Sequence[t.Cond]) -> list[t.Cond]:
    """State what is easier on digits that are known to differ, and return the other truths."""
    groups = {
        frozenset(each.terms): each
        for each in truths
        if type(each) is p.Distinct and len(set(each.terms)) == len(each.terms)
    }
    done: list[t.Cond] = []
    for truth in truths if groups else ():
        inner = truth.truth if type(truth) is t.Not else getattr(truth, "left", None)
        terms = getattr(inner, "terms", ())
        group = groups.get(frozenset(terms))
        cells = cells_of(terms) if group is not None and len(terms) == len(group.terms) else None
        if group is None or not cells:
            continue
        if type(truth) is t.Compare and _state_digit_set(compiler, truth, cells):
            done += truth, group
        elif type(truth) is t.Not and type(inner) is p.Makes:
            from fpuzzles_bridge.solver.compiler import subsets

            subsets.avoid(compiler, inner, are_distinct=True)
            done.append(truth)
    return [truth for truth in truths if truth not in done]


def _state_digit_set(compiler: Compiler, truth: t.Compare, cells: list[Cell]) -> bool:
    """A killer cage, or a renban."""
    left, right, problem = truth.left, truth.right, compiler.problem
    if not isinstance(right, int):
        return False
    if type(left) is t.Sum and truth.comparison == "==" and set(left.weights) == {1}:
        problem.cage(cells, right - left.constant)
        return True
    is_spread = type(left) is t.Apply and left.operation == "spread"
    if is_spread and truth.comparison == "<" and right == len(cells):
        problem.digit_set(cells, (range(low, low + right) for low in problem.grid.digits))
        return True
    return False


def _distinct(compiler: Compiler, truth: p.Distinct) -> bool:
    if (cells := cells_of(truth.terms)) is None:
        return False
    if len(set(cells)) < len(cells):
        compiler.problem.clause()
    else:
        compiler.problem.distinct(cells)
    return True


def _related(compiler: Compiler, truth: p.Related) -> bool:
    if (cells := cells_of(truth.operands)) is None:
        return False
    tables = partners_by(truth.relation, compiler.problem.grid.digits)
    compiler.problem.relate(zip(cells[::2], cells[1::2], strict=True), tables)
    return True


def _each_two(compiler: Compiler, truth: p.EachTwo) -> bool:
    if (cells := cells_of(truth.terms)) is None:
        return False
    tables = partners_by(truth.relation, compiler.problem.grid.digits)
    pairs = pairwise(cells) if _is_transitive(tables[0].by_rank) else combinations(cells, 2)
    compiler.problem.relate(pairs, tables)
    return True


@lru_cache(maxsize=64)
def _is_transitive(onward: tuple[Mask, ...]) -> bool:
    steps = ((mask, then) for mask in onward for n, then in enumerate(onward) if mask >> n & 1)
    return not any(then & ~mask for mask, then in steps)


def _covers(compiler: Compiler, truth: p.Covers) -> bool:
    problem = compiler.problem
    if (cells := cells_of(truth.terms)) is None:
        return False
    for cell in cells if len(truth.groups) >= len(cells) else ():
        problem.restrict(cell, frozenset[int]().union(*truth.groups))
    for group, times in Counter(truth.groups).items():
        places = [problem.holds_any(cell, group) for cell in cells]
        if times == 1:
            problem.clause(*places)
        else:
            problem.count(places, times, len(places))
    return True


def _accepts(compiler: Compiler, truth: p.Accepts) -> bool:
    if truth.machine.is_branching:
        return False
    if (cells := cells_of(truth.terms)) is not None:
        machine = truth.machine
        compiler.problem.automaton(cells, machine.starts(), machine.step, machine.accepts)
    return cells is not None


def _in(compiler: Compiler, truth: t.In) -> bool:
    term = truth.term
    if type(term) is not t.Sum or set(term.weights) != {1} or len(term.terms) < 3:
        return False
    if (cells := cells_of(term.terms)) is not None:
        compiler.problem.automaton(cells, [term.constant], int.__add__, truth.values.__contains__)
    return cells is not None


def _compare(compiler: Compiler, truth: t.Compare) -> bool:
    for left, right in ((truth.left, truth.right), (truth.right, truth.left)):
        if truth.comparison == "==" and isinstance(right, int) and _equals(compiler, left, right):
            return True
    difference = t.linear(((1, truth.left), (-1, truth.right)))
    if type(difference) is not t.Sum or truth.comparison == "!=":
        return False
    if all(isinstance(term, t.Truth) for term in difference.terms):
        return _count(compiler, difference, truth.comparison)
    return truth.comparison == "==" and _digit_sum(compiler, difference)


def _equals(compiler: Compiler, term: t.Expr, number: int) -> bool:
    if type(term) is t.Element:
        return _pointer(compiler, term, number)
    if type(term) is t.Apply and term.operation == "product":
        return _product(compiler, term, number)
    if type(term) is p.Enclosed:
        from fpuzzles_bridge.solver.compiler.sandwiches import state_sandwich

        return state_sandwich(compiler.problem, term, number)
    return False


def _pointer(compiler: Compiler, term: t.Element, digit: int) -> bool:
    """One cell's digit says which of some cells holds `digit`."""
    problem, targets = compiler.problem, cells_of(term.items)
    if isinstance(term.index, int) or targets is None:
        return False
    if (pointer := compiler.tables.only_cell(term.index)) is None:
        return False
    places = zip(problem.grid.digits, compiler.tables.column(term.index), strict=True)
    meant = {d: targets[at] for d, at in places if at is not None and 0 <= at < len(targets)}
    problem.restrict(pointer, meant)
    for held, target in meant.items():
        problem.clause(-problem.holds(pointer, held), problem.holds(target, digit))
    return True


def _product(compiler: Compiler, term: t.Apply, product: int) -> bool:
    def divide(left: int, digit: int) -> int | None:
        return left // digit if digit and left % digit == 0 else None

    problem, cells = compiler.problem, cells_of(term.terms)
    if cells and product:
        problem.automaton(cells, [product], divide, lambda left: left == 1)
    elif cells:
        problem.clause(*(problem.holds(cell, 0) for cell in cells))
    return bool(cells)


def _count(compiler: Compiler, difference: t.Sum, comparison: t.Comparison) -> bool:
    reach, target = sum(map(abs, difference.weights)), -difference.constant
    if reach > MOST_WEIGHT:
        return False
    least = {"==": target, ">=": target, ">": target + 1}.get(comparison, -reach)
    most = {"==": target, "<=": target, "<": target - 1}.get(comparison, reach)
    lits = [compiler.literal(t.as_truth(term)) for term in difference.terms]
    compiler.problem.weigh(zip(difference.weights, lits, strict=True), least, most)
    return True


def _digit_sum(compiler: Compiler, difference: t.Sum) -> bool:
    problem, weights = compiler.problem, difference.weights
    if (cells := cells_of(difference.terms)) is None:
        return False
    if set(weights) == {1}:
        problem.total(cells, -difference.constant)
    elif _is_small(weights, problem.grid.digits):
        problem.linear(zip(weights, cells, strict=True), -difference.constant)
    else:
        return False
    return True


def _is_small(weights: Sequence[int], digits: Sequence[int]) -> bool:
    """Whether `Linear` writes few clauses. It adds up the cells of one weight first."""
    if max(map(abs, weights)) == 1:
        return True
    reach = digits[-1] - digits[0]
    groups = list(Counter(weights).items())
    sizes = [
        min(math.prod(n * reach + 1 for _, n in half), sum(abs(w) * n * reach for w, n in half) + 1)
        for half in (groups[: len(groups) // 2], groups[len(groups) // 2 :])
    ]
    return max(math.prod(sizes), max(sizes) ** 2 // 4) <= MOST_SUM_PAIRS


_SHAPES: dict[type[t.Truth], Callable[[Compiler, Any], bool]] = {
    p.Distinct: _distinct,
    p.Related: _related,
    p.EachTwo: _each_two,
    p.Covers: _covers,
    p.Accepts: _accepts,
    t.In: _in,
    t.Compare: _compare,
}
