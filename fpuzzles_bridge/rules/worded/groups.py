"""The groups of cells that a tree names, each cell with the truth that it is a member."""

from collections.abc import Callable, Iterator
from itertools import combinations, groupby
from typing import NamedTuple

from fpuzzles_bridge.logic.layers import Route, Shading
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.shapes import so_far
from fpuzzles_bridge.logic.terms import Cond, Expr, all_of, any_of, compare, equal, negation
from fpuzzles_bridge.model.geometry import DIAGONAL, KING, KNIGHT, ORTHOGONAL, Cell, Cells
from fpuzzles_bridge.rules.binding.ledger import Doubt
from fpuzzles_bridge.rules.binding.registry import require
from fpuzzles_bridge.rules.meaning import Mark
from fpuzzles_bridge.rules.trees import Tree, head, within
from fpuzzles_bridge.rules.worded.instances import Instance

Group = list[tuple[Cell, Cond]]
Family = Iterator[tuple[Cond, Group]]
"""Groups, each after the truth that the rule speaks of it."""

SHADED = Shading("shaded")
MOVES = {"orthogonal": ORTHOGONAL, "diagonal": DIAGONAL, "king": KING, "knight": KNIGHT}
_NEAR = MOVES | {"adjacent": ORTHOGONAL, "four": ORTHOGONAL}
_IN_ORDER = ("line", "thermometer", "arrow", "diagonal", "clue", "pointer")
_BETWEEN_CELLS = ("corner", "dot", "letter")


class World(NamedTuple):
    """What a tree may ask of the puzzle. `test` and `amount` work out those kinds of tree."""

    scope: Scope
    value: Callable[[Cell], Expr]
    marked: Callable[[Mark | str], Cells]
    route: Callable[[], Route]
    test: Callable[[Tree, Cell, "View"], Cond]
    amount: Callable[[Tree, "View"], Expr]


class View(NamedTuple):
    """Where in a rule a tree stands: on which mark, at which group of a family, at which cell."""

    world: World
    it: Instance
    this: Group | None = None
    cell: Cell | None = None
    other: Cell | None = None


def whole(cells: Cells) -> Group:
    return [(cell, True) for cell in cells]


def fixed(group: Group) -> Cells:
    """The cells of a group that is known from the start."""
    require(all(inside is True for _, inside in group), "its cells depend on the answer")
    return tuple(cell for cell, _ in group)


def single(tree: Tree, view: View) -> Cell:
    cells = fixed(group_of(tree, view))
    require(len(cells) == 1, "it speaks of one digit, where there are several")
    return cells[0]


def group_of(tree: Tree, view: View) -> Group:
    if (build := _GROUPS.get(head(tree))) is None:
        raise Doubt("its words do not fit these marks")
    found = build(view, *tree[1:]) if type(tree) is tuple else build(view)
    return [(cell, inside) for cell, inside in found if inside is not False]


def _cell(view: View) -> Group:
    return whole((view.cell,)) if view.cell else view.this or whole(view.it.cells)


def _rings(view: View) -> Group:
    require(view.it.rings, "it has no circle or bulb")
    return whole(view.it.rings)


def _ends(view: View) -> Group:
    require(view.it.form == "line" and not view.it.closed, "it has no two ends")
    return whole((view.it.cells[0], view.it.cells[-1]))


def _centre(view: View) -> Group:
    cells = view.it.cells
    require(view.it.form == "line" and len(cells) % 2 and not view.it.closed, "it has no middle")
    return whole((cells[len(cells) // 2],))


def _tip(view: View) -> Group:
    require(view.it.form in ("arrow", "thermometer"), "it has no tip")
    return whole(view.it.cells[-1:])


def _rays(view: View, *, several: bool) -> Group:
    ways = view.it.ways
    require(ways and (several or not ways[1:]), "it is not clear which of a cell's arrows count")
    grid = view.world.scope.grid
    return whole(tuple(cell for way in ways for cell in grid.ray(view.it.cells[0], way)))


def _near(view: View, move: str, anchor: Tree) -> Group:
    if view.it.form in _BETWEEN_CELLS and not view.cell:
        require(move in ("around", "adjacent", "four"), "it lies between cells")
        return whole(view.it.cells)
    require(move in _NEAR, "it does not say whether cells that touch at a corner count")
    is_on_line = move == "adjacent" and view.it.form in _IN_ORDER
    require(not is_on_line, "it does not say whether the neighbours are those along the line")
    return whole(view.world.scope.grid.neighbours(single(anchor, view), _NEAR[move]))


def _house(view: View, kind: str, anchor: Tree) -> Group:
    scope, cells = view.world.scope, fixed(group_of(anchor, view))
    if kind == "box":
        require(scope.regions or cells[0] in scope.grid.box_of, "its cell is in no box")
        require(not cells[1:] or all(scope.together(cells[0], c) is True for c in cells), _SPANS)
        return [(cell, scope.together(cells[0], cell)) for cell in scope.grid.cells]
    [number, *others] = {getattr(cell, kind) for cell in cells}
    require(not others, _SPANS)
    return whole(getattr(scope.grid, kind)(number))


_SPANS = "it lies in more than one row, column or box"


def _union(view: View, *trees: Tree) -> Group:
    found: dict[Cell, Cond] = {}
    for cell, inside in (member for tree in trees for member in group_of(tree, view)):
        found[cell] = any_of((found.get(cell, False), inside))
    return list(found.items())


def _minus(view: View, first: Tree, second: Tree) -> Group:
    require(first != second, "it is not clear from which cells its marks are left out")
    gone = dict(group_of(second, view))
    return [(c, all_of((x, negation(gone.get(c, False))))) for c, x in group_of(first, view)]


def _inside(view: View, first: Tree, *others: Tree) -> Group:
    bounds = [dict(group_of(tree, view)) for tree in others]
    return [(c, all_of((x, *(b.get(c, False) for b in bounds)))) for c, x in group_of(first, view)]


def _where(view: View, group: Tree, test: Tree) -> Group:
    return [(c, all_of((x, view.world.test(test, c, view)))) for c, x in group_of(group, view)]


def _first(view: View, count: Tree, group: Tree) -> Group:
    require(view.it.form in ("clue", "pointer"), "it is not clear from which end it counts")
    cells, wanted = fixed(group_of(group, view)), view.world.amount(count, view)
    return [(cell, compare("<", place, wanted)) for place, cell in enumerate(cells)]


def _between(view: View, crusts: Tree, group: Tree) -> Group:
    require(head(crusts) == "crusts" and view.it.form == "clue", "it has no row or column")
    cells, scope = view.it.cells, view.world.scope
    is_crust = [any_of(scope.holds(cell, digit) for digit in crusts[1:]) for cell in cells]
    among = {
        cell: all_of((any_of(is_crust[:place]), any_of(is_crust[place + 1 :])))
        for place, cell in enumerate(cells)
    }
    return [(cell, all_of((x, among.get(cell, False)))) for cell, x in group_of(group, view)]


def _seen(view: View, group: Tree) -> Group:
    """The members that a cell sees in straight lines, up to the first cell that is no member."""
    start, members = single("cell", view), dict(group_of(group, view))
    found: Group = []
    for way in view.it.ways or ORTHOGONAL:
        ray = view.world.scope.grid.ray(start, way)
        found += zip(ray, so_far(members.get(cell, False) for cell in ray), strict=True)
    return found


def _stretch(view: View, test: Tree) -> Group:
    """From an outside clue, the first unbroken run of cells that pass the test."""
    require(view.it.form == "clue", "it is not clear from which end it counts")
    view, found = view._replace(cell=view.it.cells[0]), Group()
    is_over: Cond = False
    before: Cond = False
    for cell in view.it.cells:
        passes = view.world.test(test, cell, view)
        is_over, before = any_of((is_over, all_of((before, negation(passes))))), passes
        found.append((cell, all_of((passes, negation(is_over)))))
    return found


def _sized(view: View, size: int, tree: Tree) -> Group:
    group = group_of(tree, view)
    require(len(fixed(group)) == size, f"it speaks of {size} cells, and there are {len(group)}")
    return group


_GROUPS: dict[str, Callable[..., Group]] = {
    "it": lambda view: whole(view.it.cells),
    "pointed": lambda view: whole(view.it.cells),
    "this": lambda view: view.this or [],
    "grid": lambda view: whole(view.world.scope.grid.cells),
    "every": lambda view, mark: whole(view.world.marked(mark)),
    "ray": lambda view: _rays(view, several=False),
    "rays": lambda view: _rays(view, several=True),
    "pill": _rings,
    **{
        build.__name__[1:]: build
        for build in (_cell, _rings, _ends, _centre, _tip, _near, _house, _union, _minus, _inside)
    },
    **{build.__name__[1:]: build for build in (_where, _first, _between, _seen, _stretch, _sized)},
}


def family_of(tree: Tree, view: View) -> Family:
    """A family may lie within each group of another, as three in a row do within each row."""
    name, *branches = tree
    if name == "houses":
        yield from _houses(view, *branches)
    elif head(branches[-1]) == "any":
        is_in_order = branches[-1][1][0] != "houses" or {"row", "column"} >= {*branches[-1][1][1:]}
        for when, group in family_of(branches[-1][1], view):
            inner = _within(view, name, branches[:-1], group, in_order=is_in_order)
            yield from ((all_of((when, more)), found) for more, found in inner)
    elif name == "steps" and branches[-1] in (
        ("where", "it", _ON_PATH),
        ("where", "grid", _ON_PATH),
    ):
        route = view.world.route()
        yield from ((route.joins(a, b), whole((a, b))) for a, b in view.world.scope.pairs())
    else:
        is_walked = name == "steps" and _ON_PATH in within(branches[-1])
        require(not is_walked, "it is not clear whether the neighbours are those along the path")
        group = group_of(branches[-1], view)
        in_order = view.it.form in _IN_ORDER and _lies_along(branches[-1])
        yield from _within(view, name, branches[:-1], group, in_order=in_order)


_ON_PATH = ("layer", "path")


def _lies_along(tree: Tree) -> bool:
    return tree == "it" or (head(tree) == "where" and _lies_along(tree[1]))


def _houses(view: View, *kinds: str) -> Family:
    scope, grid = view.world.scope, view.world.scope.grid
    for kind in kinds:
        if kind == "box":
            require(scope.regions or grid.regions, "the grid has no boxes")
            yield from (
                (True, [x for x in box.items() if x[1] is not False]) for _, box in scope.boxes()
            )
        elif kind == "square":
            yield from ((True, whole(square)) for square in grid.squares())
        else:
            count, house = (grid.rows, grid.row) if kind == "row" else (grid.columns, grid.column)
            yield from ((True, whole(house(number))) for number in range(1, count + 1))


def _within(view: View, name: str, how: list[Tree], group: Group, *, in_order: bool) -> Family:
    members = dict(group)
    if name == "two":
        chosen: list[Cells] = list(combinations(members, 2))
    elif name == "pairs" or (name == "steps" and not in_order):
        move = how[0] if how else "orthogonal"
        require(move in MOVES, "it is not clear which cells are paired")
        chosen = list(view.world.scope.pairs(MOVES[move]))
    else:
        require(in_order, "its cells lie in no order")
        is_own = view.it.form in _IN_ORDER and set(members) <= set(view.it.cells)
        cells = view.it.cells if is_own else tuple(members)
        if name == "segments":
            yield from _segments(view, how[0], fixed(group))
            return
        chosen = _along(view, name, how, cells)
    for cells in chosen:
        if (when := all_of(members.get(cell, False) for cell in cells)) is not False:
            yield when, whole(cells)


def _along(view: View, name: str, how: list[Tree], cells: Cells) -> list[Cells]:
    closed = view.it.closed
    if name == "mirrors":
        require(not closed, "it is a loop, so it has no middle")
        return [(cells[n], cells[-1 - n]) for n in range(len(cells) // 2)]
    if name == "pieces":
        box_of = view.world.scope.grid.box_of
        require(all(cell in box_of for cell in cells), "some of its cells are in no box")
        pieces = [tuple(piece) for _, piece in groupby(cells, box_of.get)]
        require(len(pieces) == len({box_of[cell] for cell in cells}), "it comes back to a box")
        return pieces
    size = how[0] if name == "runs" else 2
    require(name != "links" or len(cells) == 2, "it joins more than two cells")
    require(len(cells) >= size, f"it has fewer than {size} cells")
    ring = cells + cells[: size - 1] * closed
    return [ring[start : start + size] for start in range(len(ring) - size + 1)]


def _segments(view: View, borders: str, cells: Cells) -> Family:
    """Each stretch of a line, where the borders cut out just that one."""
    require(borders in ("box", "colour") and not view.it.closed, "its segments are not clear")

    def joins(a: Cell, b: Cell) -> Cond:
        return view.world.scope.together(a, b) if borders == "box" else equal(SHADED(a), SHADED(b))

    links = [False, *map(joins, cells, cells[1:]), False]
    for start, stop in combinations(range(len(cells) + 1), 2):
        when = all_of((negation(links[start]), negation(links[stop]), *links[start + 1 : stop]))
        if when is not False:
            yield when, whole(cells[start:stop])
