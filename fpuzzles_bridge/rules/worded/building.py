"""From a worded rule and its figures to terms, and from a remark to its check."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise

from fpuzzles_bridge.logic.layers import Route
from fpuzzles_bridge.logic.puzzle_scope import scope_of
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.storage.saving import VALUE, Worth
from fpuzzles_bridge.logic.terms import Cond, Expr, Field, Var, all_of, choice
from fpuzzles_bridge.model.filling import REGIONS, WALK_FORMS
from fpuzzles_bridge.model.geometry import Cell, Cells
from fpuzzles_bridge.rules.binding.ledger import Doubt
from fpuzzles_bridge.rules.binding.matching.palette import LEAST_FIT, score
from fpuzzles_bridge.rules.binding.matching.selection import Selector, is_specific
from fpuzzles_bridge.rules.binding.registry import Rule, is_blank, require
from fpuzzles_bridge.rules.meaning import Mark
from fpuzzles_bridge.rules.shapes.figure import Figure, cells_of
from fpuzzles_bridge.rules.trees import Tree, head, heads
from fpuzzles_bridge.rules.worded import forms_for
from fpuzzles_bridge.rules.worded.amounts import cell_passes, whole_amount
from fpuzzles_bridge.rules.worded.groups import View, World, group_of
from fpuzzles_bridge.rules.worded.instances import Instance, instances
from fpuzzles_bridge.rules.worded.truths import compared, truth_of

Stated = Iterator[tuple[Cond, Sequence[Figure]]]
"""Truths, each with the figures that it rests on."""

_UNCLEAR = "it is not clear which cells its other marks take in"


def truths(tree: Tree, rule: Rule) -> Stated:
    """One truth for each of the rule's marks, or one for them all where it compares them."""
    others: dict[Figure, None] = {}
    world = _world(rule, others)
    found = _instances(tree, rule)
    if head(tree) == "across" and tree[3] == "marks":
        require(found[1:], "it compares marks, and there is only one")
        amounts = [whole_amount(tree[2], View(world, each)) for each in found]
        yield compared(tree[1], amounts), [*(f for x in found for f in x.figures), *others]
        return
    for each in found:
        yield truth_of(tree, View(world, each)), [*each.figures, *others]


def truth_on(tree: Tree, figure: Figure, rule: Rule) -> Cond:
    """A truth about one figure of another kind's rule."""
    truth = truth_of(tree, View(_world(rule, {}), Instance(figure.cells, (figure,))))
    require(truth is not False, "no digits can keep it")
    return truth


def _instances(tree: Tree, rule: Rule) -> list[Instance]:
    """A cage with no number has no rule on its number."""
    if not rule.figures:
        return [Instance(rule.grid.cells)]
    figures = list(rule.figures)
    if "clue" in heads(tree):
        figures = [f for f in figures if not (f.form == "cage" and is_blank(f))]
        require(figures, "none of its cages has a number")
    return list(instances(figures, tree, rule))


def _world(rule: Rule, others: dict[Figure, None]) -> World:
    """`others` gains the marks that the tree looks at besides the rule's own."""
    constraints = rule.ledger.constraints
    scope = scope_of(rule.grid, (c for c in constraints if REGIONS in c.layer_names and c.declares))

    def value(cell: Cell) -> Expr:
        is_changed = "worth" in rule.ledger.remarked
        return Var(Field(VALUE, scope.grid.digits), cell) if is_changed else scope.digit(cell)

    @cache
    def marked(mark: Mark | str) -> Cells:
        if not isinstance(mark, Mark):
            return cells_of(rule.figures)
        selector = Selector(rule.ledger)
        found = selector.select(mark, forms_for(mark, "it"))
        require(found, f"no {mark.form} was found for it")
        require(not any(f.flaw or f.form in ("arrow", "corner") for f in found), _UNCLEAR)
        is_mixed = mark.form == "circle" and selector.bulbs and selector.bulbs.isdisjoint(found)
        require(is_specific(mark) or not (is_mixed or mark.called), _UNCLEAR)
        others.update(dict.fromkeys(found))
        return cells_of(found)

    def route() -> Route:
        plans = [plan for c in constraints for plan in c.plans if plan.form in WALK_FORMS]
        require(len(set(plans)) == 1 and plans[0].moves == "orthogonal", "it has no one path")
        return Route.of(plans[0])

    return World(scope, value, marked, route, cell_passes, whole_amount)


def worth(trees: Sequence[Tree], rule: Rule) -> Cond:
    """The value of each cell that any of the trees speaks of. No cell may be given two."""
    world = _world(rule, {})
    world = world._replace(value=world.scope.digit)
    values: dict[Cell, Expr] = {}
    for _, group, amount in trees:
        view = View(world, Instance(rule.grid.cells))
        for cell, inside in group_of(group, view):
            before = values.get(cell, world.scope.digit(cell))
            values[cell] = choice(inside, whole_amount(amount, view._replace(cell=cell)), before)
    return all_of(Worth(cell, value) for cell, value in values.items())


def check_drawn(tree: Tree, figure: Figure, rule: Rule) -> None:
    """Raise a `Doubt` unless the figure bears out a remark on how it is drawn."""
    name = head(tree)
    if name == "ringed":
        colours = (colour for part in figure.parts for colour in part.colours)
        is_so = not figure.parts or any(score(c, tree[1]) >= LEAST_FIT for c in colours)
    elif name == "orthogonal":
        steps = (a.to(b) for piece in figure.pieces for a, b in pairwise(piece))
        is_so = not any(map(all, steps))
    else:
        is_so = all(_has_size(tree, size, rule) for size in _sizes(figure, rule))
    require(is_so, "the drawing does not bear it out")


def _sizes(figure: Figure, rule: Rule) -> list[int]:
    """A line that cannot be followed is for its own rule to doubt."""
    if figure.form != "line":
        return [len(figure.cells)]
    try:
        return [len(each.cells) for each in instances([figure], ("count", "it"), rule)]
    except Doubt:
        return []


def _has_size(tree: Tree, size: int, rule: Rule) -> bool:
    world = World(Scope(rule.grid), None, None, None, cell_passes, whole_amount)  # type: ignore[arg-type]
    return truth_of(("is", size, tree[2]), View(world, Instance(()))) is True
