"""A puzzle's scope: its grid, with all that its constraints declare."""

from collections.abc import Collection, Iterable

from fpuzzles_bridge.logic.evaluation.evaluator import Board
from fpuzzles_bridge.logic.evaluation.spans import span_of
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import Field, Var, subterms
from fpuzzles_bridge.model import limits
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.filling import REGIONS, WALK_FORMS, Filling, LayerPlan, is_helper
from fpuzzles_bridge.model.geometry import Grid
from fpuzzles_bridge.model.puzzle import Puzzle


def scope_of(grid: Grid, constraints: Iterable[Constraint]) -> Scope:
    """Raises `InputError` where two constraints declare one thing in two ways.

    Regions come first, since a value may depend on them. Then come the values that a script
    gives, and last the kinds that multiply those.
    """
    scope, rules = Scope(grid), list(constraints)
    scope.plans = plans_of(rules)
    for name in (name for rule in rules for name in rule.derived_layer_names):
        if name in scope.plans:
            raise _twice(name)
    check_size(scope.plans.values(), grid)
    declaring = [rule for rule in rules if rule.declares]
    for rule in sorted(dict.fromkeys(declaring), key=_turn):
        rule.declare(scope)
    if scope.changed:
        amounts = Board(scope, Filling({})).numbers(scope.values_in(grid.cells))
        bounds = [span_of(amount or 0) for amount in amounts]
        low, high = min(span.low for span in bounds), max(span.high for span in bounds)
        limits.VALUE_RANGE.check(high - low + 1)
        scope.values = tuple(range(low, high + 1))
    return scope


def check_size(plans: Collection[LayerPlan], grid: Grid) -> None:
    limits.LAYERS.check(len(plans))
    limits.LAYER_BULK.check(sum(len(x.values) * (x.count or len(grid.cells)) for x in plans))


def _turn(rule: Constraint) -> tuple[int, str]:
    is_term = hasattr(rule, "term")
    return 1 if is_term else 0 if REGIONS in rule.layer_names else 2, rule.kind


def plans_of(constraints: Iterable[Constraint]) -> dict[str, LayerPlan]:
    """Each layer that is to be found, by name. The cells of a route are a shading too."""
    found: dict[str, LayerPlan] = {}
    for plan in (plan for rule in constraints for plan in rule.plans):
        found[plan.name] = merged(found.get(plan.name, plan), plan)
    return found


def shown_plans(puzzle: Puzzle) -> dict[str, LayerPlan]:
    """Each layer of an answer, by name: those that follow from the digits too, and no helper."""
    rules = puzzle.constraints
    found = {name: plan for name, plan in plans_of(rules).items() if not is_helper(name)}
    return found | {name: LayerPlan(name) for rule in rules for name in rule.derived_layer_names}


def merged(first: LayerPlan, second: LayerPlan) -> LayerPlan:
    """The plan that says more. Raises `InputError` for two that cannot be of one layer."""
    walks = [plan for plan in (first, second) if plan.form in WALK_FORMS]
    if first == second or (len(walks) == 1 and "shade" in (first.form, second.form)):
        return walks[0] if walks else first
    if len(walks) == 2 and first.moves == second.moves:
        return first
    raise _twice(first.name)


def _twice(name: str) -> InputError:
    return InputError("bad-constraint", f"two different layers have the name {name!r}")


def reworked(puzzle: Puzzle) -> set[Constraint]:
    """The constraints that values, blanks or unknown regions give another meaning than usual."""
    rules = puzzle.constraints
    if puzzle.grid.blanks or not any(rule.declares for rule in rules):
        return set(rules if puzzle.grid.blanks else ())
    scope = scope_of(puzzle.grid, rules)
    for cell in scope.changed:  # A value melts into a sum, so an unknown stands in for it.
        scope.change(cell, Var(Field("value", scope.values), cell))

    def is_reworked(rule: Constraint) -> bool:
        terms = subterms(*(part.term for part in rule.parts(scope)))
        return any(isinstance(x, Var) and x.field.name in (REGIONS, "value") for x in terms)

    return set(filter(is_reworked, rules))
