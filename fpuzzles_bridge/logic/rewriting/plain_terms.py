"""Patterns spelt out in plainer terms, for what cannot take them whole."""

from collections import Counter
from itertools import combinations
from typing import Any

from msgspec import structs

from fpuzzles_bridge.logic import patterns as p
from fpuzzles_bridge.logic import terms as t

OPPOSITES: dict[t.Comparison, t.Comparison] = {
    "==": "!=",
    "!=": "==",
    "<": ">=",
    ">=": "<",
    ">": "<=",
    "<=": ">",
}


def spelt_out(pattern: p.Distinct | p.Same | p.Related | p.EachTwo | p.Covers) -> t.Cond:
    # A number equals itself exactly when it is defined.
    truths = [t.equal(n, n) for n in pattern.operands if not isinstance(n, t.Var | t.Truth)]
    if isinstance(pattern, p.Distinct):
        truths += (t.unequal(a, b) for a, b in combinations(pattern.terms, 2))
    elif isinstance(pattern, p.Same):
        shortest, *others = sorted(pattern.terms, key=_length)
        truths = [t.equal(other, shortest) for other in others] or truths
    elif isinstance(pattern, p.Covers):
        for group, times in Counter(pattern.groups).items():
            count = t.total(t.among(term, group) for term in pattern.terms)
            truths.append(t.compare(">=", count, times))
    else:
        pairs = pattern.pairs if isinstance(pattern, p.Related) else combinations(pattern.terms, 2)
        truths += (_filled(pattern.relation, {p.X: x, p.Y: y}) for x, y in pairs)
    return t.all_of(truths)


def plain(truth: t.Cond) -> t.Cond | None:
    """The truth in the terms that can be saved; None where it needs others."""
    if isinstance(truth, p.Related | p.EachTwo | p.Covers):
        return plain(spelt_out(truth))
    if isinstance(truth, t.And | t.Or | t.Not):
        found = [plain(t.as_truth(each)) for each in truth.operands]
        inner = [each for each in found if each is not None]
        join = t.any_of if isinstance(truth, t.Or) else t.all_of
        if len(inner) < len(found):
            return None
        return t.negation(inner[0]) if isinstance(truth, t.Not) else join(inner)
    return None if any(isinstance(each, _PATTERNS) for each in t.subterms(truth)) else truth


_PATTERNS = (p.Related, p.EachTwo, p.Covers, p.Makes, p.Enclosed, p.Accepts)


def _length(term: t.Expr) -> int:
    return 0 if isinstance(term, int) else sum(term.weights) if isinstance(term, t.Sum) else 1


def _filled(value: Any, slots: dict[t.Var, t.Expr]) -> Any:
    """A relation with terms in its slots."""
    if isinstance(value, t.Var):
        return slots[value]
    if isinstance(value, t.Sum):
        return t.linear(
            zip(value.weights, _filled(value.terms, slots), strict=True), value.constant
        )
    if isinstance(value, t.In):
        return t.among(_filled(value.term, slots), value.values)
    if isinstance(value, t.Term):
        return type(value)(*_filled(structs.astuple(value), slots))
    return tuple(_filled(item, slots) for item in value) if type(value) is tuple else value
