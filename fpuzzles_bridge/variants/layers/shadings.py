"""Yin-yang, cave and nurikabe: cells that the solver shades."""

import re
from collections.abc import Iterator, Sequence
from typing import ClassVar

from fpuzzles_bridge.draw.looks import add_look
from fpuzzles_bridge.draw.looks.painters import circled
from fpuzzles_bridge.draw.looks.pieces import BLACK
from fpuzzles_bridge.logic.evaluation.evaluator import Board
from fpuzzles_bridge.logic.layers import Flooded, Shading, connected, flood
from fpuzzles_bridge.logic.parts import Faults, Part, written
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.shapes import Members, reach_the_edge, seen
from fpuzzles_bridge.logic.terms import Expr, all_of, any_of, equal, implies, negation
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.example import Example, at
from fpuzzles_bridge.model.filling import LayerPlan
from fpuzzles_bridge.model.geometry import ORTHOGONAL, Cell, names
from fpuzzles_bridge.rules.binding.claims import Claim, adjusts
from fpuzzles_bridge.rules.binding.ledger import Ledger
from fpuzzles_bridge.rules.binding.registry import BINDERS, Rule, binds
from fpuzzles_bridge.rules.meaning import Mark
from fpuzzles_bridge.rules.text.parsing.vocabulary import add_wordings
from fpuzzles_bridge.rules.trees import parse_tree, within


class ShadingRule(Constraint, frozen=True):
    """The shaded cells are the layer `name`."""

    name: str = "shaded"

    fewest_cells: ClassVar[int] = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        LayerPlan(self.name)

    @property
    def plans(self) -> tuple[LayerPlan, ...]:
        return (LayerPlan(self.name),)

    def colours(self, scope: Scope) -> tuple[Members, Members]:
        """The shaded cells, and the others."""
        shaded = {cell: Shading(self.name)(cell) for cell in scope.grid.cells}
        return shaded, {cell: ~flag for cell, flag in shaded.items()}


def _one_piece(members: Members, what: str) -> Part:
    truth = connected(members)

    def faults(board: Board) -> Faults:
        from fpuzzles_bridge.logic.evaluation.blame import stranded

        cells = stranded(truth, board)
        yield cells, f"{what} cells are cut off from the others: {names(cells)}"

    return Part(truth, "shading-split", (), faults)


def _no_full_square(scope: Scope, members: Members, what: str) -> Iterator[Part]:
    for square in scope.grid.squares():
        say = f"the 2x2 square {names(square)} is all {what}"
        yield Part(
            negation(all_of(members[c] for c in square)), "square-of-one-colour", square, say
        )


def _counts(scope: Scope, cell: Cell, count: Expr, code: str, what: str) -> Part:
    value = scope.value(cell)

    def say(board: Board) -> str:
        wanted = board.known(value)
        who = cell if wanted is None else f"{wanted} at {cell}"
        return f"{who} counts {what}, but there are {written(board, count, wanted or 0)}"

    return Part(equal(count, value), code, (cell,), say)


def _unshaded_clue(unshaded: Members, cell: Cell) -> Part:
    return Part(unshaded[cell], "clue-shaded", (cell,), f"the clue at {cell} must not be shaded")


class YinYang(ShadingRule, frozen=True, tag="yin-yang"):
    """The shaded cells are orthogonally connected, and so are the others. Each 2x2 has both."""

    most_cells: ClassVar[int | None] = 0

    def parts(self, scope: Scope) -> Iterator[Part]:
        for members, what in zip(self.colours(scope), ("shaded", "unshaded"), strict=True):
            yield _one_piece(members, what)
            yield from _no_full_square(scope, members, what)


class Cave(ShadingRule, frozen=True, tag="cave"):
    """The unshaded cells are orthogonally connected, and each shaded wall reaches the grid's edge.

    Each of `cells` is unshaded. Its digit counts the unshaded cells that it sees in its row and
    column, itself included.
    """

    def parts(self, scope: Scope) -> Iterator[Part]:
        walls, cave = self.colours(scope)
        joined = reach_the_edge(walls, scope.grid)

        def enclosed(board: Board) -> Faults:
            cells = [cell for cell, truth in joined.items() if board.truth(truth) is False]
            yield cells, f"shaded cells do not reach the edge: {names(cells)}"

        yield _one_piece(cave, "unshaded")
        yield Part(all_of(joined.values()), "wall-enclosed", (), enclosed)
        for a, b, c, d in (map(walls.__getitem__, square) for square in scope.grid.squares()):
            for same, other in (((a, d), (b, c)), ((b, c), (a, d))):
                yield Part(implies(all_of(same), any_of(other)))
        for cell in self.cells:
            yield _unshaded_clue(cave, cell)
            count = seen(cave, scope.grid, cell, ORTHOGONAL) + 1
            yield _counts(scope, cell, count, "cave-count-wrong", "the unshaded cells that it sees")


class Nurikabe(ShadingRule, frozen=True, tag="nurikabe"):
    """The shaded cells are orthogonally connected, and fill no 2x2. The others form islands.

    Each island has exactly one of `cells`, whose digit is its size.
    """

    def parts(self, scope: Scope) -> Iterator[Part]:
        sea, land = self.colours(scope)
        yield _one_piece(sea, "shaded")
        yield from _no_full_square(scope, sea, "shaded")
        islands = {}
        for clue in dict.fromkeys(self.cells):
            # Any island that is too large has too many cells this near to its clue.
            near = [c for c in land if sum(map(abs, clue.to(c))) <= scope.values[-1]]
            islands[clue] = flood({cell: land[cell] for cell in near or [clue]}, {clue: True})
            yield _unshaded_clue(land, clue)._replace(code="island-size")
            yield _counts(scope, clue, islands[clue], "island-size", "the cells of its island")
        for clue, island in islands.items():
            for other in (other for other in islands if other > clue):
                say = f"{clue} and {other} are in one island"
                yield Part(~Flooded(island, other), "island-clues", (clue, other), say)
        for cell, is_land in land.items():
            claimed = any_of(Flooded(island, cell) for island in islands.values())
            say = f"{cell} is unshaded, but no clue's island can reach it"
            yield Part(implies(is_land, claimed), "island-clues", (cell,), say)


add_look(YinYang, "yin-yang")
add_look(Cave, "cave", "an open circle", circled, form="circle", colour=BLACK)
add_look(Nurikabe, "nurikabe", "an open circle", circled, form="circle", colour=BLACK)


add_wordings(
    __name__,
    r"""
say yin-yang: Shade some cells so that all shaded cells are orthogonally connected, all unshaded
    cells are orthogonally connected, and no 2x2 square is entirely shaded or unshaded.
say cave: Shade some cells so that all unshaded cells are orthogonally connected, and each group of
    shaded cells reaches the edge of the grid.
add cave cells=yes: A circled cell is unshaded, and its digit counts the unshaded cells that it sees
    in its row and column, including itself. Shaded cells block the view.
say nurikabe: Shade some cells so that all shaded cells are orthogonally connected, and no 2x2 square
    is entirely shaded. Each group of unshaded cells has exactly one circle, whose digit is its size.

name yin-yang
    called yin [and/or] yang [shade/colour]
    means yin-yang
""",  # noqa: E501
)


_YIN_YANG = [
    parse_tree(notation.format(colour))
    for colour in ("shaded", "unshaded")
    for notation in (
        "(connected (where grid {}) orthogonal)",
        "(all (houses square) (not (all-pass this {})))",
    )
]


@adjusts
def _find_yin_yang(claims: Sequence[Claim], ledger: Ledger) -> None:
    """Four rules on a shading are a yin-yang. Fewer are not, whatever the text calls them."""
    own = [claim for claim in claims if claim.values.get("tree") in _YIN_YANG]
    if len({claim.values["tree"] for claim in own}) == len(_YIN_YANG):
        for claim in own:
            claim.binder, claim.values = BINDERS["yin-yang"], {}
    elif own:
        named = (claim.sentence for claim in claims if claim.name == "yin-yang")
        ledger.doubt(named, "it names a yin-yang, and only a part of that rule was read")


@adjusts
def _doubt_namesakes(claims: Sequence[Claim], ledger: Ledger) -> None:
    """Where a shading's parts are called by colours, or "regions", those words mean no marks."""
    told = {claim.sentence for claim in claims if claim.name in ("shading", "yin-yang")}
    words = {word for id_ in told for word in re.findall("[a-z]+", ledger.texts[id_].lower())}
    has_regions = "regions" in words and not any(w.startswith(("shad", "colo")) for w in words)
    for claim in (claim for claim in claims if words and claim.sentence not in told):
        marks = [claim.mark, *(x for x in within(claim.values.get("tree")) if isinstance(x, Mark))]
        named = {
            name for m in marks if m.form in ("cell", "region") for name in m.colours + m.qualities
        }
        if named & words - {"shaded"} or (
            has_regions and "region" in ledger.texts[claim.sentence].lower()
        ):
            ledger.doubt([claim.sentence], "it may speak of the shading that is to be found")


@binds(YinYang)
def _bind_yin_yang(rule: Rule) -> None:
    rule.add(YinYang())


@binds("shading")
def _bind_shading(rule: Rule) -> None:
    """The rules on a shading bring its layer."""
    rule.ledger.heeded.update(rule.sources)


def examples() -> list[Example]:
    stripes = "; shaded=r1c1 r2c1 r3c1 r4c1 r1c3 r2c3 r3c3 r4c3"
    sea = "shaded=r2c1 r2c2 r2c3 r2c4 r3c2 r4c2"
    return [
        Example(YinYang(), "", {"shading-split": stripes, "square-of-one-colour": "; shaded=r1c1"}),
        Example(
            Cave(at("r1c1")),
            "2",
            {
                "shading-split": ".; shaded=r1c2 r2c1",
                "wall-enclosed": ".; shaded=r1c2 r3c3",
                "clue-shaded": ".; shaded=r1c1 r1c2",
                "cave-count-wrong": "4; shaded=r1c2 r3c1",
            },
        ),
        Example(
            Nurikabe(at("r1c1 r4c1 r3c3")),
            "424",
            {
                "shading-split": f"...; {sea} r4c4",
                "square-of-one-colour": f"...; {sea} r1c3 r1c4",
                "island-size": f"2..; {sea}",
                "island-clues": f"...; {sea} r1c2",
            },
        ),
    ]
