"""The words for the unknowns besides the digits, and for the shapes that they make."""

from typing import Any

from fpuzzles_bridge.logic import layers as y
from fpuzzles_bridge.logic import shapes
from fpuzzles_bridge.logic import terms as t
from fpuzzles_bridge.logic.patterns import Accepts, ListedMachine
from fpuzzles_bridge.model.filling import WALK_FORMS, LayerPlan
from fpuzzles_bridge.model.geometry import STEPS, Cell, Moves
from fpuzzles_bridge.script import kinds
from fpuzzles_bridge.script.draft import Draft
from fpuzzles_bridge.script.host.arguments import as_cell, as_field, as_text, inside
from fpuzzles_bridge.script.host.place_words import as_moves
from fpuzzles_bridge.script.language import Call, Function, describe, mistake, suggestion
from fpuzzles_bridge.script.language.values import is_cell
from fpuzzles_bridge.script.scene.records import FigureRecord


class LayerWords:
    """Each method is a word. A set of cells is a dict of truths, or cells that unknowns filter."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft

    def shading(self, call: Call, name: Any = "shaded") -> Any:
        return self._unknowns(call, LayerPlan(as_text(name, "a layer's name")))

    def numbering(
        self, call: Call, name: Any, values: Any, *, count: Any = 0, columns: Any = 0
    ) -> Any:
        listed = tuple(sorted(set(as_field(call, values, tuple[int, ...], "the values"))))
        sizes = call.whole(count), call.whole(columns)
        return self._unknowns(call, LayerPlan(as_text(name, "a name"), "numbers", listed, *sizes))

    def unknown(self, call: Call, name: Any, values: Any) -> Any:
        return self.numbering(call, name, values, count=1)[0]

    def layer(self, call: Call, name: Any) -> Any:
        plans = self._draft.plans
        if (word := as_text(name, "a layer's name")) not in plans:
            hint = suggestion(word, plans) or f"; there are {', '.join(plans) or 'none so far'}"
            raise mistake(f"no rule above asks for a layer {word[:40]!r}{hint}")
        if plans[word].form == "regions":
            raise mistake("for the regions, write box_of(cell), box_number(cell) or boxes")
        return self._unknowns(call, plans[word])

    def _unknowns(self, call: Call, plan: LayerPlan) -> Any:
        cells = self._draft.grid.cells
        call.charge(100 + 6 * (plan.count or len(cells)) + len(plan.values))
        self._draft.plan(plan)
        field = y.Numbering.of(plan) if plan.form == "numbers" else y.Shading(plan.name)
        if isinstance(field, y.Numbering) and plan.count:
            return call.state.new(list(map(field, range(plan.count))))
        return call.state.new({cell: field(cell) for cell in cells})

    # Sets of cells

    def connected(self, call: Call, cells: Any, move: Any = "orthogonal") -> t.Cond:
        return y.connected(_members(call, cells), _steps(move))

    def island(self, call: Call, cells: Any, start: Any, move: Any = "orthogonal") -> Any:
        members = _members(call, cells)
        sources = {as_cell(start): True} if is_cell(start) else _members(call, start)
        water = y.flood(members, sources, _steps(move))
        call.charge(20 * len(members))
        found = dict.fromkeys(self._draft.grid.cells, False)
        return call.state.new(found | {cell: y.Flooded(water, cell) for cell in members})

    def joined_to_edge(self, call: Call, cells: Any, move: Any = "orthogonal") -> t.Cond:
        members = _members(call, cells)
        call.charge(60 * len(members))
        return t.all_of(shapes.reach_the_edge(members, self._draft.grid, _steps(move)).values())

    def no_full_square(self, call: Call, cells: Any) -> t.Cond:
        members, grid = _members(call, cells), self._draft.grid
        call.charge(60 * len(grid.cells))
        full = (t.all_of(members.get(cell, False) for cell in each) for each in grid.squares())
        return t.all_of(map(t.negation, full))

    def seen(self, call: Call, cells: Any, start: Any, move: Any = "orthogonal") -> t.Expr:
        grid, steps = self._draft.grid, as_moves(move)
        call.charge(30 * len(steps) * max(grid.rows, grid.columns))
        return shapes.seen(_members(call, cells), grid, as_cell(start), steps)

    # Routes

    def _route(self, value: Any) -> y.Route:
        """The route whose cells these are."""
        first = next(iter(value.values()), None) if type(value) is dict else None
        name = value if isinstance(value, str) else getattr(getattr(first, "field", 0), "name", "")
        plan = self._draft.plans.get(name)
        if plan is None or plan.form not in WALK_FORMS:
            what = f"the layer {name[:40]!r} is" if name else f"{describe(value)} is"
            raise mistake(f'{what} no path or loop; state path(...), and take layer("path")')
        return y.Route.of(plan)

    def _step(self, call: Call, route: y.Route, a: Any, b: Any) -> tuple[Cell, Cell] | None:
        call.charge(40)
        first, second = (inside(as_cell(each), self._draft.grid) for each in (a, b))
        return (first, second) if first.to(second) in STEPS[route.moves] else None

    def step(self, call: Call, path: Any, a: Any, b: Any) -> t.Cond:
        two = self._step(call, route := self._route(path), a, b)
        return route.joins(*two) if two else False

    def goes(self, call: Call, path: Any, a: Any, b: Any) -> t.Cond:
        two = self._step(call, route := self._route(path), a, b)
        return route.goes(*two) if two else False

    def ends_at(self, call: Call, path: Any, cell: Any) -> t.Cond:
        call.charge(40)
        return self._route(path).ends_at(inside(as_cell(cell), self._draft.grid))

    def turns(self, call: Call, path: Any, cell: Any) -> t.Cond:
        route, grid = self._route(path), self._draft.grid
        here = inside(as_cell(cell), grid)
        call.charge(200)
        lines = [grid.neighbours(here, (s, s.reversed())) for s in STEPS[route.moves] if s > (0, 0)]
        straight = (t.all_of(route.joins(here, x) for x in two) for two in lines if two[1:])
        others = [*straight, *[route.ends_at(here)] * (not route.closed)]
        return t.all_of((y.Shading(route.name)(here), *map(t.negation, others)))

    def along(self, call: Call, path: Any, kind: Any, **fields: Any) -> t.Cond:
        route, word = self._route(path), kind.name if isinstance(kind, Function) else ""
        if word not in kinds.KIND_WORDS:
            raise mistake(f"along takes a kind of line such as whisper, not {describe(kind)}")
        known = kinds.fields_of(kinds.KIND_WORDS[word])
        if strange := next((name for name in fields if name not in known or name == "closed"), ""):
            raise mistake(f"{word} has no keyword {strange[:40]} here{suggestion(strange, known)}")
        values = {name: as_field(call, v, known[name].type, name) for name, v in fields.items()}
        call.charge(2_000)
        return y.Along(route, kinds.for_a_route(word, values, route, self._draft.grid))

    def accepts(self, call: Call, numbers: Any, moves: Any, *, start: Any, end: Any) -> t.Cond:
        triples = as_field(call, moves, tuple[tuple[int, int, int], ...], "moves")
        first, last = (as_field(call, x, tuple[int, ...], "start or end") for x in (start, end))
        terms = tuple(map(call.number, call.items(numbers)))
        call.charge(30 * len(triples))
        return Accepts(ListedMachine(first, frozenset(last), triples), terms)


def _steps(move: Any) -> Moves:
    if not isinstance(move, str) or move not in STEPS:
        raise mistake('cells are joined by the move "orthogonal", "diagonal" or "king"')
    return move


def _members(call: Call, value: Any) -> dict[Cell, t.Cond]:
    """For each cell of a set, the truth that it is in it."""
    entries = call.entries(value)
    call.charge(12 * len(entries))
    members: dict[Cell, t.Cond] = {}
    for there, key in entries:
        truth = value[key] if type(value) is dict else there
        if not isinstance(truth, bool | t.Truth):
            raise mistake(f"a set of cells has a truth for each, not {describe(truth)}")
        for cell in call.items(key) if isinstance(key, FigureRecord) else [as_cell(key)]:
            members[cell] = t.any_of((members.get(cell, False), truth))
    return members
