"""A saved term as a term again, in a puzzle's scope."""

from collections.abc import Callable, Sequence
from itertools import combinations
from typing import Any, cast

from fpuzzles_bridge.logic import layers as y
from fpuzzles_bridge.logic import terms as t
from fpuzzles_bridge.logic.evaluation.evaluator import Board
from fpuzzles_bridge.logic.patterns import Accepts, Distinct, ListedMachine, Same
from fpuzzles_bridge.logic.scope import DIGIT, Scope
from fpuzzles_bridge.logic.storage.saving import MOVES, VALUE, Saved, listed_in, malformed, steps_of
from fpuzzles_bridge.logic.storage.term_limits import check_term
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.filling import WALK_FORMS, Filling, LayerPlan
from fpuzzles_bridge.model.geometry import Cell
from fpuzzles_bridge.model.validation import require_inside

_FORMS = {"shaded": ("shade",), "number": ("numbers",), "entry": ("numbers",), "box": ("regions",)}
_UNKNOWNS = (*_FORMS, "step", "goes", "end")


def restore(saved: Saved, scope: Scope) -> t.Cond:
    """The truth again. Raises `InputError` for one that the solver could not take.

    The truths that are restored in one scope have their equal parts in common.
    """
    return cast(t.Cond, _made(saved, scope)[-1])


def values_in(saved: Saved, scope: Scope) -> list[tuple[Cell, t.Expr]]:
    """The cells to which a rule gives a value, each with that."""
    steps = steps_of(saved)
    if any(step.name in (VALUE, "holds") for step in steps):
        raise InputError("bad-constraint", "a cell's value can depend on digits, but on no value")
    made = _made(saved, scope)
    given = (step for step in steps if step.name == "worth")
    return [(*listed_in(step, saved), _operands(step.arguments, made)[1]) for step in given]


def _operands(arguments: Sequence[Any], made: Sequence[Any]) -> list[Any]:
    return [each if isinstance(each, int) else made[each.step] for each in arguments]


def _made(saved: Saved, scope: Scope) -> list[Any]:
    made: list[Any] = []
    empty = Board(scope, Filling({}))
    rigid: set[object] = set()
    for step in steps_of(saved):
        name, listed = step.name, listed_in(step, saved)
        operands = listed + _operands(step.arguments[len(listed) :], made)
        if name in (DIGIT, VALUE):
            made.append((scope.digit if name == DIGIT else scope.value)(*listed))
        elif name in _UNKNOWNS:
            made.append(_unknown(name, scope, *operands))
        elif name == "machine":
            made.append(_machine(operands))
        else:
            if (key := (name, *operands)) not in scope.shared:
                check_term(term := _term(name, operands), empty)
                scope.shared[key] = _on_regions(term, scope)
            made.append(scope.shared[key])
        if name == "along" or (rigid and not rigid.isdisjoint(operands)):
            if name not in ("along", "and", "or"):
                raise InputError(
                    "bad-constraint", "a rule along a route cannot be negated or counted"
                )
            rigid.add(made[-1])
    return made


def _unknown(name: str, scope: Scope, plan: LayerPlan, *places: Any) -> t.Term:
    is_apart = name == "entry"
    if plan.form not in _FORMS.get(name, WALK_FORMS) or bool(plan.count) != is_apart:
        raise malformed(f"{name} of {plan.name}")
    if is_apart and places[0] not in range(plan.count):
        raise malformed(f"{name} {places[0]} of {plan.name}")
    if name == "box":
        if scope.regions is None:
            raise InputError("bad-constraint", "a rule speaks of regions that nothing asks for")
        return scope.regions.number(*places)
    if name in _FORMS:
        return (y.Shading(plan.name) if name == "shaded" else y.Numbering.of(plan))(*places)
    require_inside(plan.ends, scope.grid, "a path")
    route = y.Route.of(plan)
    flags: dict[str, Callable[..., t.Flag]] = {"step": route.joins, "goes": route.goes}
    return flags.get(name, route.ends_at)(*places)


def _machine(numbers: list[int]) -> ListedMachine:
    starting, accepting, *rest = numbers
    ends = starting + accepting
    if min(starting, accepting) < 0 or ends > len(rest) or (len(rest) - ends) % 3:
        raise malformed("machine")
    moves = zip(rest[ends::3], rest[ends + 1 :: 3], rest[ends + 2 :: 3], strict=True)
    return ListedMachine(tuple(rest[:starting]), frozenset(rest[starting:ends]), tuple(moves))


def _term(name: Any, operands: Sequence[Any]) -> t.Term:
    first, rest = operands[0], tuple(operands[1:])
    if name in t.OPERATIONS:
        return t.Apply(name, (first, *rest))
    if name in t.COMPARISONS:
        return t.Compare(name, first, *rest)
    makers: dict[str, Callable[[], t.Term]] = {
        "holds": lambda: t.Holds(first),
        "sum": lambda: t.Sum(rest[1::2], rest[::2], first),
        "if": lambda: t.If(first, *rest),
        "element": lambda: t.Element(first, rest),
        "in": lambda: t.In(first, frozenset(rest)),
        "not": lambda: t.Not(first),
        "and": lambda: t.And((first, *rest)),
        "or": lambda: t.Or((first, *rest)),
        "distinct": lambda: Distinct((first, *rest)),
        "same": lambda: Same((first, *rest)),
        "worth": lambda: t.Compare("==", rest[0], rest[0]),
        "accepts": lambda: Accepts(first, rest),
        "along": lambda: _along(first, *rest),
        "connected": lambda: y.Connected(*_table(rest, 3), _moves(first)),  # type: ignore[call-arg]
        "flood": lambda: y.Flood(*_table(rest, 4), _moves(first)),  # type: ignore[call-arg]
        "flooded": lambda: y.Flooded(first, Cell(*rest)),
    }
    return makers[name]()


def _along(plan: LayerPlan, line: Any) -> y.Along:
    if plan.form not in WALK_FORMS or line.plans or line.declares:
        raise malformed(f"along {plan.name}")
    return y.Along(y.Route.of(plan), line)


def _moves(place: int) -> Any:
    if place not in range(len(MOVES)):
        raise malformed(f"moves {place}")
    return MOVES[place]


def _table(words: Sequence[Any], width: int) -> list[Any]:
    """The cells, and then each column of truths."""
    cells = tuple(map(Cell, words[::width], words[1::width]))
    if len(set(cells)) < len(cells):
        raise malformed("a cell that is listed twice")
    columns = (words[place::width] for place in range(2, width))
    return [cells, *(tuple(map(t.as_truth, column)) for column in columns)]


def _on_regions(term: t.Term, scope: Scope) -> t.Term:
    """A term that only asks which cells share a region, without the regions' numbers.

    Those are known only once all the earlier regions are.
    """
    if scope.regions is None:
        return term
    cells: list[Any] = [
        x.place for x in term.operands if isinstance(x, t.Var) and x.field == scope.regions
    ]
    if len(cells) < max(len(term.operands), 2) or len(set(cells)) < len(cells):
        return term
    together, found = scope.together, cast(t.Expr, term)
    if isinstance(term, Same) or getattr(term, "comparison", "") == "==":
        found = t.all_of(together(*two) for two in combinations(cells, 2))
    elif isinstance(term, Distinct) or getattr(term, "comparison", "") == "!=":
        found = t.all_of(t.negation(together(*two)) for two in combinations(cells, 2))
    elif getattr(term, "operation", "") == "variety":
        repeats = (t.any_of(together(a, b) for a in cells[:n]) for n, b in enumerate(cells))
        found = t.total(map(t.negation, repeats))
    return cast(t.Term, found)
