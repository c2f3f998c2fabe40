"""The evaluator's rules for the terms on layers: given whole, in part or not at all."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any, NamedTuple

from msgspec import structs

from fpuzzles_bridge.logic import layers as y
from fpuzzles_bridge.logic import terms as t
from fpuzzles_bridge.logic.evaluation.evaluator import Board, Known
from fpuzzles_bridge.logic.evaluation.spans import Amount, Span, settled
from fpuzzles_bridge.logic.evaluation.walks import Walk, pieces
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.filling import REGIONS
from fpuzzles_bridge.model.geometry import Cell, Cells, Pair, names, pair


class KnownWalk(NamedTuple):
    """What is known of a route: its `walk`, or unless it `is_whole`, one stretch of it."""

    walk: Walk
    is_whole: bool
    is_directed: bool
    onward: set[Pair]
    steps: set[Pair]


class Survey:
    """The layers of a board."""

    def __init__(self, board: Board) -> None:
        self.board, self.layers = board, board.filling.layers
        self._cells = {
            name: (set(each.cells), set(each.open)) for name, each in self.layers.items()
        }
        self._courses: dict[y.Route, KnownWalk | None] = {}
        self._floods: dict[y.Flood, tuple[set[Cell], set[Cell]]] = {}

    def judged(self, term: t.Term) -> Amount:
        return _RULES[type(term)](self, term)

    def number(self, var: t.Var) -> int | None:
        place: Any = var.place
        if isinstance(var.field, y.Regions):
            return self._box_numbers.get(place)
        if not isinstance(var.field, y.Numbering) or var.field.name not in self.layers:
            return None
        if not var.field.count:
            place = (place.row - 1) * self.board.grid.columns + place.column - 1
        return self.layers[var.field.name].numbers[int(place)]

    def _flag(self, flag: t.Flag) -> Known:
        place: Any = flag.place
        if isinstance(flag.field, y.RouteField):
            return self._on_route(flag.field, place)
        if isinstance(flag.field, y.Mates):
            a, b = map(self.labels.get, place)
            return None if a is None or b is None else a == b
        return self._is_in(flag.field.name, place)

    def _is_in(self, name: str, cell: Cell) -> Known:
        if name not in self._cells:
            return None
        inside, still_open = self._cells[name]
        return cell in inside or (None if cell in still_open else False)

    # Routes

    def course(self, route: y.Route) -> KnownWalk | None:
        if route not in self._courses:
            self._courses[route] = self._course(route)
        return self._courses[route]

    def _course(self, route: y.Route) -> KnownWalk | None:
        if (layer := self.layers.get(route.name)) is None:
            return None
        typed = Walk.typed(layer.cells, closed=route.closed and layer.is_whole, moves=route.moves)
        walk = self.board.walk(route) if layer.is_whole else typed if typed.is_in_order else None
        if walk is None or not walk.cells:
            return None
        is_directed = layer.is_whole and typed.is_in_order
        if route.ends and route.ends[0] in (walk.cells[0], walk.cells[-1]):
            is_directed = True
            walk = walk._replace(cells=walk.cells[:: 1 if walk.cells[0] == route.ends[0] else -1])
        steps = walk.steps
        return KnownWalk(
            walk, layer.is_whole, is_directed, set(steps), {pair(*two) for two in steps}
        )

    def _on_route(self, field: y.RouteField, place: Any) -> Known:
        name, course = field.route.name, self.course(field.route)
        if name not in self.layers or (course is None and name in self.board.layers):
            return None
        if field.name == "visit":
            return self._is_in(name, place)
        cells = [place] if field.name == "end" else place
        if any(self._is_in(name, cell) is False for cell in cells):
            return False
        if course is None:
            return None
        walk = course.walk
        is_settled = course.is_whole or any(cell in walk.cells[1:-1] for cell in cells)
        if field.name == "end":
            is_end = not walk.closed and place in (walk.cells[0], walk.cells[-1])
            return is_end if is_settled else None
        if pair(*place) not in course.steps:
            return False if is_settled else None
        return field.name == "step" or (place in course.onward if course.is_directed else None)

    def _walkable(self, term: y.Walkable) -> Known:
        route = term.route
        if route.name in self.board.layers:
            return self.course(route) is not None
        if route.name not in self.layers:
            return None
        typed = Walk(self.layers[route.name].cells, False, route.moves)
        return False if typed.repeated or (typed.is_in_order and typed.crossing) else None

    def _along(self, term: y.Along) -> Known:
        if (course := self.course(term.route)) is None:
            return None
        line = term.line
        if (line.is_directed and not course.is_directed) or not (course.is_whole or line.reach):
            return None
        laid = self.laid(term)
        found = self.board.truth(t.all_of(map(t.Holds, laid)))
        return found if course.is_whole or found is False else None

    def laid(self, term: y.Along) -> list[Constraint]:
        """The line on the known cells of the route; none where they are too few for it."""
        if (course := self.course(term.route)) is None:
            return []
        return laid_on(term.line, course.walk.cells, closed=course.walk.closed)

    # Pieces

    def _connected(self, term: y.Connected) -> Known:
        members = dict(zip(term.cells, map(self.board.truth, term.members), strict=True))
        possible = (cell for cell, member in members.items() if member is not False)
        room = pieces(possible, moves=term.moves)
        if sum(any(members[cell] for cell in piece) for piece in room) > 1:
            return False
        return None not in members.values() or None

    def flooded(self, flood: y.Flood) -> tuple[set[Cell], set[Cell]]:
        """The cells that it surely reaches, and those that it may."""
        if flood not in self._floods:
            sure, possible = (self._spread(flood, each) for each in ((True,), (True, None)))
            self._floods[flood] = sure, possible
        return self._floods[flood]

    def _spread(self, flood: y.Flood, counted: tuple[Known, ...]) -> set[Cell]:
        members, sources = (
            {c for c, x in zip(flood.cells, truths, strict=True) if self.board.truth(x) in counted}
            for truths in (flood.members, flood.sources)
        )
        wet = (each for each in pieces(members, moves=flood.moves) if not sources.isdisjoint(each))
        return {cell for piece in wet for cell in piece}

    def _flood(self, flood: y.Flood) -> Amount:
        sure, possible = self.flooded(flood)
        return settled(Span(len(sure), len(possible)))

    def _flooded(self, term: y.Flooded) -> Known:
        sure, possible = self.flooded(term.flood)
        return term.cell in sure or (None if term.cell in possible else False)

    # Regions

    @cached_property
    def labels(self) -> dict[Cell, int]:
        """What the layer calls the region of each cell where that is known."""
        numbers = self.layers[REGIONS].numbers if REGIONS in self.layers else ()
        both = zip(self.board.grid.cells, numbers, strict=False)
        return {cell: label for cell, label in both if label is not None}

    @cached_property
    def regions(self) -> list[Cells]:
        """The known cells of each region."""
        found: dict[int, list[Cell]] = defaultdict(list)
        for cell, label in self.labels.items():
            found[label].append(cell)
        return list(map(tuple, found.values()))

    @cached_property
    def _box_numbers(self) -> dict[Cell, int]:
        gap = next((cell for cell in self.board.grid.cells if cell not in self.labels), None)
        numbered = enumerate((each for each in self.regions if not gap or each[0] < gap), 1)
        return {cell: number for number, region in numbered for cell in region}

    def misshapen(self, regions: y.Regions) -> Iterator[tuple[Cells, str]]:
        """What is wrong with the shapes of the regions."""
        free = [cell for cell in self.board.grid.cells if cell not in self.labels]
        if free and len(self.regions) > len(regions.values):
            firsts = tuple(cells[0] for cells in self.regions)
            yield firsts, f"there are {len(firsts)} regions, not {len(regions.values)}"
        for cells in self.regions:
            what = f"the region of {cells[0]}"
            room = [each for each in pieces((*cells, *free)) if not set(cells).isdisjoint(each)]
            if room[1:]:
                apart = (min(set(cells).intersection(each)) for each in room)
                yield cells, f"{what} falls into {len(room)} pieces, at {names(apart)}"
            elif not len(cells) <= regions.size <= len(room[0]):
                count = max(len(cells), min(len(room[0]), regions.size))
                has = "has" if count == len(cells) else "has room for"
                yield cells, f"{what} {has} {count} cells, not {regions.size}"

    def repeats(self) -> Iterator[tuple[Cells, str]]:
        """Each digit that repeats in a region."""
        for cells in self.regions:
            holders: dict[int, list[Cell]] = defaultdict(list)
            for cell, digit in self.board.placed(cells):
                holders[digit].append(cell)
            for digit, found in holders.items():
                if found[1:] and (digit or not self.board.grid.blanks):
                    yield tuple(found), f"{digit} repeats in a region: {names(found)}"

    def _divided(self, term: y.Divided) -> Known:
        return False if any(self.misshapen(term.regions)) else REGIONS in self.board.layers or None

    def _unrepeated(self, term: y.Unrepeated) -> Known:
        is_full = len(self.board.digits) == len(self.board.grid.cells)
        return False if any(self.repeats()) else (is_full and REGIONS in self.board.layers) or None


def laid_on(line: Constraint, cells: Cells, *, closed: bool) -> list[Constraint]:
    """Lines that say the rule of `line` on other cells; none where those are too few for it."""
    fields: dict[str, Any] = {"closed": closed} if hasattr(line, "closed") else {}
    if closed and not fields:
        cells += cells[: max(line.reach - 1, 0)]
    try:
        return (
            [structs.replace(line, cells=cells, **fields)] if cells[line.fewest_cells - 1 :] else []
        )
    except InputError:
        return []


_RULES: dict[type[t.Term], Callable[[Survey, Any], Amount]] = {
    t.Flag: Survey._flag,
    y.Walkable: Survey._walkable,
    y.Along: Survey._along,
    y.Connected: Survey._connected,
    y.Flood: Survey._flood,
    y.Flooded: Survey._flooded,
    y.Divided: Survey._divided,
    y.Unrepeated: Survey._unrepeated,
}
