"""The amounts that a tree names, and the tests that they and single cells must pass."""

from collections.abc import Callable
from typing import NamedTuple

from fpuzzles_bridge.logic import terms as t
from fpuzzles_bridge.logic.layers import Shading
from fpuzzles_bridge.logic.terms import Cond, Expr
from fpuzzles_bridge.model.geometry import ORTHOGONAL, Cell
from fpuzzles_bridge.rules.binding.ledger import Doubt
from fpuzzles_bridge.rules.binding.registry import require
from fpuzzles_bridge.rules.trees import Tree, head, passing
from fpuzzles_bridge.rules.worded.groups import SHADED, Group, View, fixed, group_of, single

_COMPARISONS: dict[str, t.Comparison] = {"=": "==", "<": "<", "<=": "<=", ">": ">", ">=": ">="}
_IN_ONE_CELL = ("circle", "square", "diamond", "cell", "cell-arrow")


class Amount(NamedTuple):
    """A mean or a half is a fraction, of which `parts` is the denominator."""

    top: Expr
    parts: int = 1


def whole_amount(tree: Tree, view: View) -> Expr:
    return _whole(amount_of(tree, view))


def _whole(amount: Amount) -> Expr:
    require(amount.parts == 1, "it may come to a fraction")
    return amount.top


def amount_of(tree: Tree, view: View) -> Amount:
    if type(tree) is int:
        return Amount(tree)
    name, branches = head(tree), tree[1:] if type(tree) is tuple else ()
    if name == "count" and (copies := _copies(branches[0], view)) is not None:
        return Amount(copies)
    if name in _MEASURES:
        return Amount(_MEASURES[name](several(branches[0], view), view))
    if name in ("times", "part-of"):
        top, parts = amount_of(branches[1], view)
        return (
            Amount(top * branches[0], parts)
            if name == "times"
            else Amount(top, parts * branches[0])
        )
    if name in ("plus", "less"):
        a, b = (whole_amount(branch, view) for branch in branches)
        return Amount(a + b if name == "plus" else a - b)
    if name == "mean":
        cells = fixed(several(branches[0], view))
        return Amount(t.total(map(view.world.value, cells)), len(cells))
    if name not in _PLAIN:
        raise Doubt("its words do not fit these marks")
    return Amount(_PLAIN[name](view, *branches))


def times_held(digit: int, group: Group, view: View) -> Expr:
    holds = view.world.scope.holds
    return t.total(t.all_of((inside, holds(cell, digit))) for cell, inside in group)


def _copies(group: Tree, view: View) -> Expr | None:
    """How often a cell's digit is in a layer. One count for each digit serves all the cells."""
    scope, cell = view.world.scope, view.cell
    is_so = head(group) == "where" and group[2] == ("=", ("number", "cell"))
    if not (is_so and cell and head(group[1]) == "where"):
        return None
    if view.world.value(cell) != scope.digit(cell):
        return None
    members, digits = group_of(group[1], view), scope.grid.digits
    counts = (
        times_held(digit, members, view) if digit in digits else 0
        for digit in range(digits[0], digits[-1] + 1)
    )
    return t.element(scope.digit(cell) - digits[0], counts)


def several(tree: Tree, view: View) -> Group:
    """A group that is taken together. Marks in single cells may or may not be meant so."""
    base = tree
    while head(base) in ("where", "union", "minus"):
        base = base[1]
    is_lone = base == "it" and view.it.form in _IN_ONE_CELL
    is_lone |= tree == "rings" and not view.it.rings[1:]
    require(not is_lone, "it is not clear which of its cells count together")
    return group_of(tree, view)


def _each_or(group: Group, view: View, absent: int) -> list[Expr]:
    return [t.choice(inside, view.world.value(cell), absent) for cell, inside in group]


def _variety(group: Group, view: View) -> Expr:
    scope = view.world.scope
    present = (
        t.any_of(t.all_of((inside, scope.holds(cell, digit))) for cell, inside in group)
        for digit in scope.grid.digits
    )
    return t.total(present)


def _regions(group: Group, view: View) -> Expr:
    """Each region is counted at the first of its cells."""
    cells, together = fixed(group), view.world.scope.together
    firsts = (t.negation(t.any_of(together(a, b) for a in cells[:n])) for n, b in enumerate(cells))
    return t.total(firsts)


def _difference(group: Group, view: View) -> Expr:
    cells = fixed(group)
    require(len(cells) == 2, "it speaks of the difference of more than two digits")
    return t.apply("spread", map(view.world.value, cells))


_MEASURES: dict[str, Callable[[Group, View], Expr]] = {
    "sum": lambda group, view: t.total(_each_or(group, view, 0)),
    "product": lambda group, view: t.product(_each_or(group, view, 1)),
    "count": lambda group, view: t.total(inside for _, inside in group),
    "variety": _variety,
    "regions": _regions,
    "difference": _difference,
    "greatest": lambda group, view: t.apply("max", map(view.world.value, fixed(group))),
    "least": lambda group, view: t.apply("min", map(view.world.value, fixed(group))),
}


def _number(view: View, group: Tree) -> Expr:
    """One cell's value, or the number that a pill's digits spell."""
    if group not in ("pill", "rings") or view.it.form != "arrow":
        return view.world.value(single(group, view))
    cells = sorted(view.it.rings, reverse=True)
    return t.linear((10**place, view.world.value(cell)) for place, cell in enumerate(cells))


def _clue(view: View) -> Expr:
    text = view.it.figures[0].text.replace("−", "-")
    require(text.removeprefix("-").isdecimal() and len(text) < 10, "its text is not a number")
    return int(text)


def _place(view: View, kind: str) -> Expr:
    cell = single("cell", view)
    return view.world.scope.box_number(cell) if kind == "box" else int(getattr(cell, kind))


def _other(view: View) -> Expr:
    if view.other is None:
        raise Doubt("it is not clear which digit is the other one")
    return view.world.value(view.other)


_PLAIN: dict[str, Callable[..., Expr]] = {
    "number": _number,
    "digit": lambda view: view.world.scope.digit(single("cell", view)),
    "clue": _clue,
    "place": _place,
    "other": _other,
}


def cell_passes(test: Tree, cell: Cell, view: View) -> Cond:
    name = head(test)
    if name in ("not", "and", "or"):
        return _joined(name, [cell_passes(branch, cell, view) for branch in test[1:]])
    if name in ("shaded", "unshaded"):
        return SHADED(cell) if name == "shaded" else ~SHADED(cell)
    if name == "alike":
        return t.equal(SHADED(single("cell", view)), SHADED(cell))
    if name == "mate":
        return view.world.scope.together(single("cell", view), cell)
    if name == "layer":
        return _in_layer(test[1], cell, view)
    if name == "marked":
        return cell in view.world.marked(test[1])
    if name == "beside":
        near = fixed(group_of(("near", test[1], "cell"), view._replace(cell=cell)))
        return t.any_of(cell_passes(test[2], other, view._replace(cell=cell)) for other in near)
    if name == "occurs":
        digit = view.world.scope.digit
        copies = (t.equal(digit(cell), digit(other)) for other in fixed(several("it", view)))
        return t.equal(t.total(copies), test[1])
    return passes(test, Amount(view.world.value(cell)), view)


def _in_layer(name: str, cell: Cell, view: View) -> Cond:
    """The cells in which the path turns count as a layer too."""
    if name not in ("path", "turn"):
        return Shading(name)(cell)
    route, grid = view.world.route(), view.world.scope.grid
    if name == "path":
        return Shading(route.name)(cell)
    beside = grid.neighbours(cell, ORTHOGONAL)
    sides = [c for c in beside if c.row == cell.row], [c for c in beside if c.row != cell.row]
    return t.all_of(t.any_of(route.joins(cell, other) for other in side) for side in sides)


def _joined(name: str, truths: list[Cond]) -> Cond:
    return (
        t.negation(truths[0])
        if name == "not"
        else (t.all_of if name == "and" else t.any_of)(truths)
    )


def passes(test: Tree, amount: Amount, view: View) -> Cond:
    name = head(test)
    if name in ("not", "and", "or"):
        return _joined(name, [passes(branch, amount, view) for branch in test[1:]])
    if name == "between":
        cells = fixed(group_of(test[1], view))
        require(len(cells) == 2, "it does not lie between two digits")
        ends = list(map(view.world.value, cells))
        low, high = (t.apply(extreme, ends) for extreme in ("min", "max"))
        return t.all_of((t.compare("<", low, _whole(amount)), t.compare("<", _whole(amount), high)))
    if name in _RELATIONS or name in _COMPARISONS:
        return _against(name, amount, test[1], view)
    return _among(test, _whole(amount))


def _against(name: str, amount: Amount, bound: Tree, view: View) -> Cond:
    if head(bound) not in ("all-of", "any-of"):
        return _related(name, amount, amount_of(bound, view))
    each = [
        (inside, _related(name, amount, Amount(view.world.value(cell))))
        for cell, inside in group_of(bound[1], view)
    ]
    if bound[0] == "all-of":
        return t.all_of(t.implies(*pair) for pair in each)
    return t.any_of(map(t.all_of, each))


def _related(name: str, a: Amount, b: Amount) -> Cond:
    if name in _COMPARISONS:
        return t.compare(_COMPARISONS[name], a.top * b.parts, b.top * a.parts)
    return _RELATIONS[name](_whole(a), _whole(b))


_RELATIONS: dict[str, Callable[[Expr, Expr], Cond]] = {
    "multiple": lambda a, b: t.equal(t.apply("remainder", (a, b)), 0),
    "factor": lambda a, b: t.equal(t.apply("remainder", (b, a)), 0),
    "next-to": lambda a, b: t.equal(t.apply("spread", (a, b)), 1),
}


def _among(test: Tree, number: Expr) -> Cond:
    name = head(test)
    if name in ("odd", "even"):
        return t.equal(t.apply("remainder", (number, 2)), int(name == "odd"))
    if test == ("ending", 0):  # `passing` lists no totals for a test with a 0 in it
        return t.equal(t.apply("remainder", (number, 10)), 0)
    if name == "among":
        return t.among(number, test[1:])
    require(name in ("prime", "square", "ending"), "its words do not fit these marks")
    is_small = not any(
        isinstance(x, t.Apply) and x.operation == "product" for x in t.subterms(number)
    )
    require(is_small or name == "prime", "its numbers may be too large")
    return t.among(number, passing(test))
