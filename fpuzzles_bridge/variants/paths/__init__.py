"""A path that the solver draws, and the rules that can be laid on it.

`Path` gives a layer its shape. The other rules speak of the layer `PATH`, which without it is any
set of cells.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import ClassVar, Literal

from fpuzzles_bridge.draw.looks import add_look
from fpuzzles_bridge.draw.looks.painters import circled
from fpuzzles_bridge.draw.looks.pieces import BLACK
from fpuzzles_bridge.logic.evaluation.evaluator import Board
from fpuzzles_bridge.logic.evaluation.walks import Walk, pieces
from fpuzzles_bridge.logic.layers import Along, Route, Shading, Walkable, connected
from fpuzzles_bridge.logic.parts import Faults, Part, written
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import Cond, all_of, any_of, equal, negation, total
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.example import Example, at
from fpuzzles_bridge.model.filling import LayerPlan
from fpuzzles_bridge.model.geometry import (
    DIAGONAL,
    KING,
    ORTHOGONAL,
    Cell,
    Cells,
    Grid,
    Moves,
    names,
)
from fpuzzles_bridge.rules.binding.binders.cell_marks import plain_circles
from fpuzzles_bridge.rules.binding.binders.defaults import settled
from fpuzzles_bridge.rules.binding.claims import Claim, adjusts
from fpuzzles_bridge.rules.binding.ledger import Ledger
from fpuzzles_bridge.rules.binding.matching.selection import listed_cells
from fpuzzles_bridge.rules.binding.registry import Rule, binds, require
from fpuzzles_bridge.rules.options import add_option
from fpuzzles_bridge.rules.shapes.figure import Figure, cells_of
from fpuzzles_bridge.rules.text.parsing.vocabulary import add_wordings
from fpuzzles_bridge.rules.text.stories import add_story
from fpuzzles_bridge.rules.traits import tag_of
from fpuzzles_bridge.variants.lines.arrows import Arrow
from fpuzzles_bridge.variants.lines.entropy import EntropicLine
from fpuzzles_bridge.variants.lines.modular import ModularLine
from fpuzzles_bridge.variants.lines.region_sums import RegionSumLine
from fpuzzles_bridge.variants.lines.renbans import Nabner, Renban
from fpuzzles_bridge.variants.lines.step_lines import NonConsecutiveLine
from fpuzzles_bridge.variants.lines.whispers import CloseWhisper, Whisper
from fpuzzles_bridge.variants.marks.parity import ParityLine
from fpuzzles_bridge.variants.script_rules import ScriptRule

PATH = "path"
ON_PATH = Shading(PATH)
ALONG = "along-path"
LINE_RULES: dict[str, type[Constraint]] = {
    tag_of(kind): kind
    for kinds in (
        (Whisper, CloseWhisper, EntropicLine, ModularLine, ParityLine, NonConsecutiveLine),
        (RegionSumLine, Renban, Nabner),
    )
    for kind in kinds
}
"""The rules of lines that a text can lay along the path."""


class PathRule(Constraint, frozen=True):
    @property
    def plans(self) -> tuple[LayerPlan, ...]:
        return (LayerPlan(PATH),)


class Path(PathRule, frozen=True, tag="path"):
    """One path of orthogonal steps enters no cell twice. Each of `cells` is one of its two ends.

    A `closed` path is a loop, and has no ends. `touching` says where the path may come back
    beside itself: anywhere, only corner to corner, or nowhere. The two cells on either side of
    a turn do not count as touching. Other `moves` allow diagonal steps, of which no two cross.
    The path is the layer `name`, and runs from the first of `cells`.
    """

    closed: bool = False
    touching: Literal["allowed", "diagonal", "never"] = "allowed"
    name: str = PATH
    moves: Moves = "orthogonal"

    fewest_cells: ClassVar[int] = 0
    most_cells: ClassVar[int | None] = 2

    def __post_init__(self) -> None:
        super().__post_init__()
        self.require(not (self.closed and self.cells), "is a loop, so it has no ends")
        self.require(len(set(self.cells)) == len(self.cells), "needs two different ends")
        LayerPlan(self.name)

    @property
    def route(self) -> Route:
        return Route(self.name, self.closed, self.cells, self.touching == "allowed", self.moves)

    @property
    def plans(self) -> tuple[LayerPlan, ...]:
        return (self.route.plan,)

    def parts(self, scope: Scope) -> Iterator[Part]:
        route, what = self.route, "the loop" if self.closed else "the path"
        what += f" {self.name}" * (self.name not in ("path", "loop"))

        def breaks(board: Board) -> Faults:
            layer = board.filling.layers[self.name]
            is_closed = self.closed and layer.is_whole
            return Walk.typed(layer.cells, closed=is_closed, moves=self.moves).breaks(what)

        def runs(end: Cell, board: Board) -> str:
            if (walk := board.walk(route)) is None:
                return f"{what} must end at {end}"
            return f"{what} must end at {end}, but runs from {walk.cells[0]} to {walk.cells[-1]}"

        yield Part(Walkable(route), "path-broken", (), breaks)
        for end in self.cells:
            yield Part(route.ends_at(end), "path-wrong-end", (end,), partial(runs, end))
        if not self.closed:
            others = [route.ends_at(cell) for cell in scope.grid.cells if cell not in self.cells]
            left = 2 - len(self.cells)
            yield Part(equal(total(others), left) if left else negation(any_of(others)))
        if self.touching != "allowed":
            yield from self._touches(scope, route, what)

    def _touches(self, scope: Scope, route: Route, what: str) -> Iterator[Part]:
        off = {cell: ~route.visits(cell) for cell in scope.grid.cells}
        for a, b in scope.pairs():
            apart = any_of((off[a], off[b], route.joins(a, b)))
            yield Part(apart, "path-touches", (a, b), f"{what} touches itself at {a} and {b}")
        for a, b in scope.pairs(DIAGONAL) if self.touching == "never" else ():
            turn = [*map(route.visits, (Cell(a.row, b.column), Cell(b.row, a.column)))]
            turn += [route.joins(a, b)] * (self.moves != "orthogonal")
            say = f"{what} touches itself diagonally at {a} and {b}"
            yield Part(any_of((off[a], off[b], *turn)), "path-touches", (a, b), say)


class OnPath(PathRule, frozen=True, tag="on-path"):
    """Each of the cells is on the path."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        for cell in self.cells:
            yield Part(ON_PATH(cell), "not-on-path", (cell,), f"{cell} must be on the path")


class OffPath(PathRule, frozen=True, tag="off-path"):
    """None of the cells is on the path."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        for cell in self.cells:
            yield Part(~ON_PATH(cell), "not-off-path", (cell,), f"{cell} must not be on the path")


class PathCount(PathRule, frozen=True, tag="path-count"):
    """The digit counts the path cells around it: the eight, or without `diagonals` the four.

    With `itself`, its own cell counts too.
    """

    diagonals: bool = True
    itself: bool = False

    most_cells: ClassVar[int | None] = 1

    def counted(self, grid: Grid) -> Cells:
        around = grid.neighbours(self.cells[0], KING if self.diagonals else ORTHOGONAL)
        return self.cells + around if self.itself else around

    def parts(self, scope: Scope) -> Iterator[Part]:
        cell, counted = self.cells[0], self.counted(scope.grid)
        value = scope.value(cell)

        def faults(board: Board) -> Faults:
            number, count = board.known(value), total(map(ON_PATH, counted))
            who = cell if number is None else f"{number} at {cell}"
            what = f"{who} counts the path cells around it"
            if PATH not in board.filling.layers:
                yield (cell,), f"{what}, but there is room for only {len(counted)}"
            else:
                found = sorted(other for other in counted if board.truth(ON_PATH(other)))
                yield (cell, *found), f"{what}, but there are {written(board, count, number or 0)}"

        yield Part(equal(total(map(ON_PATH, counted)), value), "path-count-wrong", (cell,), faults)


class WholePathRule(PathRule, frozen=True):
    fewest_cells: ClassVar[int] = 0
    most_cells: ClassVar[int | None] = 0


class PathInEverySquare(WholePathRule, frozen=True, tag="path-in-every-square"):
    """Every 2x2 square has a path cell."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        for square in scope.grid.squares():
            say = f"the path misses the 2x2 square {names(square)}"
            yield Part(any_of(map(ON_PATH, square)), "square-without-path", square, say)


class PathInEveryBox(WholePathRule, frozen=True, tag="path-in-every-box"):
    """Every box has a path cell."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        def faults(name: str, box: Mapping[Cell, Cond], board: Board) -> Faults:
            yield [cell for cell in box if board.truth(box[cell])], f"the path misses {name}"

        for name, box in scope.boxes():
            is_met = any_of(_on_path(box).values())
            yield Part(is_met, "box-without-path", (), partial(faults, name, box))


class OnePiecePerBox(WholePathRule, frozen=True, tag="path-one-piece"):
    """The path cells of a box, if it has any, are orthogonally connected within it."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        def faults(name: str, members: Mapping[Cell, Cond], board: Board) -> Faults:
            inside = sorted(cell for cell in members if board.truth(members[cell]))
            found = pieces(inside)
            listed = "; ".join(map(names, found))
            yield inside, f"the path cells of {name} form {len(found)} pieces: {listed}"

        for name, box in scope.boxes():
            members = _on_path(box)
            yield Part(connected(members), "path-split-in-box", (), partial(faults, name, members))


def _on_path(box: Mapping[Cell, Cond]) -> dict[Cell, Cond]:
    return {cell: all_of((is_in, ON_PATH(cell))) for cell, is_in in box.items()}


add_look(Path, "path", values={"closed": False})
add_look(Path, "loop", values={"closed": True})
add_look(OnPath, "cells on the path")
add_look(OffPath, "cells off the path")
add_look(PathCount, "path count", "an open circle", circled, form="circle", colour=BLACK)
add_look(PathInEverySquare, "path in every 2x2 square")
add_look(PathInEveryBox, "path in every box")
add_look(OnePiecePerBox, "one piece of path in a box")


add_wordings(
    __name__,
    r"""
say path closed=yes moves=king: Draw a loop that moves orthogonally or diagonally and never branches or crosses itself.
say path closed=yes moves=diagonal: Draw a loop that moves diagonally and never branches or crosses itself.
say path moves=king: Draw a path that moves orthogonally or diagonally and never branches or crosses itself.
say path moves=diagonal: Draw a path that moves diagonally and never branches or crosses itself.
say path closed=yes: Draw a loop that moves orthogonally and never branches.
say path cell_count=2: Draw a path between {cells} that moves orthogonally and never branches.
say path cell_count=1: Draw a path that starts in {cells}, moves orthogonally and never branches.
say path: Draw a path that moves orthogonally and never branches.
add path moves=king cells=yes: It has an end in {cells}.
add path moves=diagonal cells=yes: It has an end in {cells}.
add path: It never visits a cell twice.
add path touching=allowed: It may touch itself.
add path touching=never: It does not touch itself, even diagonally. The two cells on either side of a
    turn do not count as touching.
add path touching=diagonal: It does not touch itself orthogonally.
say on-path: The path visits {cells}.
say off-path: The path does not visit {cells}.
say path-count diagonals=yes itself=no: A circled digit counts the path cells among the eight around it.
say path-count diagonals=yes: A circled digit counts the path cells around it, including itself.
say path-count itself=no: A circled digit counts the orthogonally adjacent path cells.
say path-count: A circled digit counts the orthogonally adjacent path cells, including itself.
say path-in-every-square: The path visits every 2x2 square.
say path-in-every-box: The path visits every box.
say path-one-piece: In each box, the path cells are orthogonally connected.
""",  # noqa: E501
)
add_story(f"{__name__}.story", r"\b(?:path|loop|snake|route|trail|track|circuit)", rank=3)


BULBS = add_option(
    "path-bulbs",
    {
        "yes": "for the path, an arrow's bulb is both an arrow cell and a circle",
        "no": "for the path, an arrow's bulb is neither an arrow cell nor a circle",
    },
)
EMPTY_BOX = add_option(
    "path-misses-box",
    {"yes": "the path may miss a box altogether", "no": "the path has a piece in every box"},
)


def _bulbs(rule: Rule) -> list[Cell]:
    arrows = (each for each in rule.ledger.constraints if isinstance(each, Arrow))
    return [arrow.bulb[0] for arrow in arrows if len(arrow.bulb) == 1]


def _takes_bulbs(rule: Rule) -> bool:
    return bool(_bulbs(rule) and (dict(rule.values) | settled({"bulbs": BULBS}, rule))["bulbs"])


def _circled(rule: Rule) -> dict[Cell, list[Figure]]:
    """The circled cells with their circles. A circle drawn over a bulb is that bulb."""
    bulbs = _bulbs(rule)
    found: dict[Cell, list[Figure]] = {cell: [] for cell in bulbs}
    for circle in plain_circles(rule):
        found.setdefault(circle.cells[0], []).append(circle)
        rule.ledger.explained.add(circle)
    left_out = () if _takes_bulbs(rule) else bulbs
    return {cell: found[cell] for cell in sorted(found) if cell not in left_out}


def _end(name: str, grid: Grid) -> Cell:
    """A cell by its name, or a corner by one such as "top-left"."""
    if "-" not in name:
        return Cell.parse(name)
    return Cell(1 if "top" in name else grid.rows, 1 if "left" in name else grid.columns)


@adjusts
def _doubt_second_walk(claims: Sequence[Claim], ledger: Ledger) -> None:
    if any(claim.name == "dungeon" for claim in claims):
        paths = (claim.sentence for claim in claims if claim.name == "path")
        ledger.doubt(paths, "a path besides the hero's tour is not modelled")


@binds(Path, values=["ends", "silent"])
def _bind_path(rule: Rule) -> None:
    ends = tuple(dict.fromkeys(_end(name, rule.grid) for name in rule.values.get("ends", ())))
    require(all(end in rule.grid for end in ends), "an end of the path is outside the grid")
    if rule.values.get("silent"):
        rule.ledger.assume("the path may touch itself, as the text does not forbid it")
    rule.add(Path(ends, **rule.fields(Path)))


@adjusts
def _merge_line_rules(claims: Sequence[Claim], ledger: Ledger) -> None:
    """ "The loop is a whisper" takes its values from the sentence that spells the rule out."""
    laid = [claim for claim in claims if claim.name == ALONG]
    spelled = {claim.values.get("rule"): claim.values for claim in laid if not claim.named}
    for claim in (claim for claim in laid if claim.named):
        claim.values = {**spelled.get(claim.values["rule"], {}), **claim.values}


_LINE_FIELDS = {name for kind in LINE_RULES.values() for name in kind.__struct_fields__}


@binds(ALONG, values=["rule", *_LINE_FIELDS], late=True)
def _bind_along(rule: Rule) -> None:
    """With no `rule`, the sentence only allows what nothing forbids."""
    paths = [each for each in rule.ledger.constraints if isinstance(each, Path)]
    require(len(paths) == 1, "it has no one path")
    if "rule" not in rule.values:
        rule.ledger.heeded.update(rule.sources)
        return
    kind = LINE_RULES[rule.values["rule"]]
    fields = rule.fields(kind)
    require(fields.keys() | {"rule"} == rule.values.keys(), "it is not modelled on a path")
    is_sized = "difference" in fields or kind not in (Whisper, CloseWhisper)
    require(is_sized, "the text does not say by how much its digits differ")
    line = kind(rule.grid.cells[: max(kind.fewest_cells, 2)], **fields)
    rule.add(ScriptRule.of(Along(paths[0].route, line), rule.ledger.quoted(rule.sentences[0])))


def _cells_meant(rule: Rule) -> tuple[Cells, list[Figure]]:
    """The cells of the marks, or of the constraints that the value `of` names."""
    if kind := rule.values.get("of"):
        cells = [c for each in rule.ledger.constraints if each.kind == kind for c in each.cells]
        if kind == "bulb" or (kind == "arrow" and _takes_bulbs(rule)):
            cells += _bulbs(rule)
        if kind == "arrow" and not cells:
            return cells_of(f for f in rule.ledger.figures if f.form == "cell-arrow"), []
        return tuple(cells), []
    [mark] = rule.marks
    if mark.form == "circle":
        circled = _circled(rule)
        return tuple(circled), [figure for figures in circled.values() for figure in figures]
    if mark.form == "cage":
        cages = [figure for figure in rule.ledger.figures if figure.form == "cage"]
        rule.ledger.explained.update(cage for cage in cages if not cage.text)
        return cells_of(cages), [cage for cage in cages if not (cage.text or cage.native)]
    return listed_cells(mark, rule.grid) or (), []


def _bind_placing(kind: type[Constraint]) -> None:
    @binds(kind, values=["of", "bulbs"], marked=True, late=True)
    def bind(rule: Rule) -> None:
        cells, figures = _cells_meant(rule)
        require(cells, "the cells of which it speaks were not found")
        rule.add(kind(tuple(sorted(set(cells)))), *figures)


_bind_placing(OnPath)
_bind_placing(OffPath)


@binds(PathCount, values=["bulbs"], marked=True, late=True)
def _bind_count(rule: Rule) -> None:
    circled = _circled(rule)
    require(circled, "no circle was found for it")
    for cell, figures in circled.items():
        rule.add(PathCount((cell,), **rule.fields(PathCount)), *figures)


@binds(PathInEverySquare)
def _bind_every_square(rule: Rule) -> None:
    rule.add(PathInEverySquare())


@binds(PathInEveryBox)
def _bind_every_box(rule: Rule) -> None:
    require(rule.grid.regions, "the grid has no boxes")
    rule.add(PathInEveryBox())


@binds(OnePiecePerBox, late=True)
def _bind_one_piece(rule: Rule) -> None:
    require(rule.grid.regions, "the grid has no boxes")
    rule.add(OnePiecePerBox())
    stated = set(rule.ledger.constraints)
    squares = [set(square) for square in rule.grid.squares()]
    is_implied = PathInEveryBox() in stated or (
        PathInEverySquare() in stated
        and all(any(square <= set(box) for square in squares) for box in rule.grid.regions)
    )
    if not is_implied and rule.ledger.choose(EMPTY_BOX) == "no":
        rule.add(PathInEveryBox())


def examples() -> list[Example]:
    return [
        Example(
            Path(at("r1c1 r2c2"), touching="never"),
            "12",
            {
                "path-broken": "..; path=r1c1 r2c2",
                "path-wrong-end": "..; path=r1c1 r1c2",
                "path-touches": "..; path=r1c1 r1c2 r1c3 r2c3 r2c2",
            },
        ),
        Example(Path(closed=True), "", {"path-broken": "; path=r1c1 r1c2 r1c3 r2c3"}),
        Example(OnPath(at("r1c2 r1c3")), "12", {"not-on-path": "..; path=r1c1 r1c2"}),
        Example(OffPath(at("r1c2 r1c3")), "12", {"not-off-path": "..; path=r1c1 r1c2"}),
        Example(PathCount(at("r1c1")), "3", {"path-count-wrong": "2; path=r2c2 r2c3"}),
        Example(PathInEverySquare(), "", {"square-without-path": "; path=r2c2 r2c3"}),
        Example(PathInEveryBox(), "", {"box-without-path": "; path=r2c2 r2c3 r3c3"}),
        Example(OnePiecePerBox(), "", {"path-split-in-box": "; path=r1c1 r2c2"}),
    ]
