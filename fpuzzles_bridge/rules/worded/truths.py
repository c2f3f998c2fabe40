"""The truth that a tree states, as a term."""

from collections.abc import Callable, Sequence
from itertools import combinations, pairwise

from fpuzzles_bridge.logic import terms as t
from fpuzzles_bridge.logic.layers import connected
from fpuzzles_bridge.logic.patterns import distinct, same
from fpuzzles_bridge.logic.terms import Cond, Expr
from fpuzzles_bridge.rules.binding.ledger import Doubt
from fpuzzles_bridge.rules.binding.registry import require
from fpuzzles_bridge.rules.trees import Tree, head, heads
from fpuzzles_bridge.rules.worded.amounts import (
    amount_of,
    cell_passes,
    passes,
    several,
    times_held,
    whole_amount,
)
from fpuzzles_bridge.rules.worded.groups import View, family_of, fixed, group_of, single

_REMAINDERS = 3


def truth_of(tree: Tree, view: View) -> Cond:
    if (build := _TRUTHS.get(head(tree))) is None:
        raise Doubt("its words do not fit these marks")
    return build(view, *tree[1:])


def compared(how: str, amounts: Sequence[Expr]) -> Cond:
    """That the amounts are the "same", "distinct", or a "run"."""
    if how == "run":
        is_close = t.equal(t.apply("spread", amounts), len(amounts) - 1)
        return t.all_of((distinct(amounts), is_close))
    return same(amounts) if how == "same" else distinct(amounts)


def _all(view: View, family: Tree, truth: Tree) -> Cond:
    groups = family_of(family, view)
    return t.all_of(t.implies(when, truth_of(truth, view._replace(this=g))) for when, g in groups)


def _across(view: View, how: str, amount: Tree, family: Tree) -> Cond:
    each = [
        (when, g, whole_amount(amount, view._replace(this=g)))
        for when, g in family_of(family, view)
    ]
    if all(when is True for when, _, _ in each):
        return compared(how, [number for _, _, number in each])
    require(how == "same" and head(family) == "segments", "its groups depend on the answer")
    first = t.total(t.choice(when, x, 0) for when, group, x in each if group[0] == each[0][1][0])
    return t.all_of(t.implies(when, t.equal(number, first)) for when, _, number in each)


def _is_printed(view: View, group: Tree, said: Tree) -> bool:
    """The digit in a circle on a corner is printed there, where the rule looks around it."""
    return group == "it" and view.it.form in ("corner", "dot") and "near" in heads(said)


def _each(view: View, group: Tree, test: Tree) -> Cond:
    if _is_printed(view, group, test):
        return passes(test, amount_of("clue", view), view)
    return t.all_of(
        t.implies(inside, cell_passes(test, cell, view._replace(cell=cell)))
        for cell, inside in group_of(group, view)
    )


def _some(view: View, group: Tree, test: Tree) -> Cond:
    members = group_of(group, view)
    return t.any_of(t.all_of((inside, cell_passes(test, cell, view))) for cell, inside in members)


def _shows(view: View, group: Tree, amount: Tree) -> Cond:
    if head(group) != "where":
        single(group, view)
    return _each(view, group, ("=", amount))


def _distinct(view: View, tree: Tree) -> Cond:
    group, scope = several(tree, view), view.world.scope
    if all(inside is True for _, inside in group):
        return distinct(scope.digits_in(fixed(group)))
    counts = (times_held(digit, group, view) for digit in scope.grid.digits)
    return t.all_of(t.compare("<=", count, 1) for count in counts)


def _filled(view: View, tree: Tree, digits: Tree) -> Cond:
    own = view.world.scope.grid.digits
    require(digits == "unsaid" or digits[1:] == own, "these are not the grid's digits")
    group = several(tree, view)
    return t.all_of(t.equal(times_held(digit, group, view), 1) for digit in own)


def _values(view: View, tree: Tree) -> list[Expr]:
    return list(map(view.world.value, fixed(several(tree, view))))


def _pair(view: View, tree: Tree) -> list[Expr]:
    values = _values(view, tree)
    require(len(values) == 2, "it speaks of two digits, where there are more")
    return values


def _ratio(view: View, tree: Tree, factor: Tree) -> Cond:
    (a, b), times = _pair(view, tree), whole_amount(factor, view)
    return t.any_of((t.equal(a, times * b), t.equal(b, times * a)))


def _either(view: View, tree: Tree, test: Tree) -> Cond:
    cells = fixed(several(tree, view))
    require(len(cells) == 2, "it speaks of two digits, where there are more")
    return t.any_of(cell_passes(test, a, view._replace(other=b)) for a, b in (cells, cells[::-1]))


def _rises(view: View, tree: Tree, pace: str, start: str) -> Cond:
    is_clear = view.it.form == ("line" if start == "either" else "thermometer")
    require(tree == "it" and is_clear and not view.it.closed, "it is not clear which way it rises")
    values, sign = _values(view, tree), "<" if pace == "strictly" else "<="
    ways = (values, values[::-1]) if start == "either" else (values,)
    return t.any_of(t.all_of(t.compare(sign, a, b) for a, b in pairwise(way)) for way in ways)  # type: ignore[arg-type]


def _classes(view: View, classes: Tree) -> list[Tree]:
    grid = view.world.scope.grid
    if classes == "thirds":
        require(len(grid.digits) % 3 == 0, "the digits do not split into three equal groups")
        return [("among", *third) for third in grid.digit_thirds()]
    if classes == "remainders":
        return [("among", *grid.digits[start::_REMAINDERS]) for start in range(_REMAINDERS)]
    return {"parities": ["odd", "even"], "colours": ["shaded", "unshaded"]}.get(
        classes, classes[1:]
    )


def _covers(view: View, tree: Tree, classes: Tree) -> Cond:
    several(tree, view)
    return t.all_of(_some(view, tree, test) for test in _classes(view, classes))


def _matches(view: View, tree: Tree, classes: Tree) -> Cond:
    return _covers(view, ("sized", len(_classes(view, classes)), tree), classes)


def _same_parity(view: View, tree: Tree) -> Cond:
    several(tree, view)
    return t.any_of(_each(view, tree, parity) for parity in ("odd", "even"))


def _same_colour(view: View, tree: Tree) -> Cond:
    several(tree, view)
    return t.any_of(_each(view, tree, colour) for colour in ("shaded", "unshaded"))


def _connected(view: View, tree: Tree, move: str) -> Cond:
    require(move in ("adjacent", "orthogonal", "king"), "it is not clear how its cells join")
    return connected(dict(several(tree, view)), "king" if move == "king" else "orthogonal")


def _together(view: View, tree: Tree) -> Cond:
    cells = fixed(several(tree, view))
    return t.all_of(view.world.scope.together(a, b) for a, b in pairwise(cells))


def _apart(view: View, tree: Tree) -> Cond:
    pairs = combinations(fixed(several(tree, view)), 2)
    return t.all_of(t.negation(view.world.scope.together(a, b)) for a, b in pairs)


_TRUTHS: dict[str, Callable[..., Cond]] = {
    "all": _all,
    "across": _across,
    "anywhere": lambda view, truth: truth_of(truth, view),
    "not": lambda view, truth: t.negation(truth_of(truth, view)),
    "and": lambda view, *truths: t.all_of(truth_of(truth, view) for truth in truths),
    "both": lambda view, *truths: t.all_of(truth_of(truth, view) for truth in truths),
    "or": lambda view, *truths: t.any_of(truth_of(truth, view) for truth in truths),
    "if": lambda view, a, b: t.implies(truth_of(a, view), truth_of(b, view)),
    "is": lambda view, amount, test: passes(test, amount_of(amount, view), view),
    "each": _each,
    "all-pass": _each,
    "some": _some,
    "shows": _shows,
    "distinct": _distinct,
    "filled": _filled,
    "same": lambda view, tree: same(_pair(view, tree)),
    "all-same": lambda view, tree: same(_values(view, tree)),
    "run": lambda view, tree: compared("run", _values(view, tree)),
    "consecutive": lambda view, tree: compared("run", _pair(view, tree)),
    "ratio": _ratio,
    "either": _either,
    "rises": _rises,
    "covers": _covers,
    "matches": _matches,
    "same-parity": _same_parity,
    "same-colour": _same_colour,
    "connected": _connected,
    "same-box": _together,
    "different-boxes": _apart,
}
