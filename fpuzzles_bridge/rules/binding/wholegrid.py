"""Binding the rules that hold all over the grid."""

from itertools import pairwise

from fpuzzles_bridge.model.bases import GridRule
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.geometry import ORTHOGONAL, Cells, Grid
from fpuzzles_bridge.rules.binding.registry import Rule, binds, require
from fpuzzles_bridge.rules.shapes.figure import Figure
from fpuzzles_bridge.rules.shapes.places import patches
from fpuzzles_bridge.variants.chess import AntiKing, AntiKnight, ChessRule
from fpuzzles_bridge.variants.diagonals import Diagonal
from fpuzzles_bridge.variants.entropy import GlobalEntropy
from fpuzzles_bridge.variants.extra_regions import DisjointGroups
from fpuzzles_bridge.variants.modular import GlobalModular


def _replacing(constraint: Constraint, rule: Rule) -> None:
    """The text's form of a rule replaces the native one: "for 4s and 8s only"."""
    ledger = rule.ledger
    rule.add(constraint)
    for native in ledger.natives:
        if native.kind == constraint.kind and native not in ledger.evidence:
            ledger.overruled.add(native)
    ledger.overruled.discard(constraint)


def _add_chess_rule(kind: type[ChessRule]) -> None:
    @binds(kind)
    def bind(rule: Rule) -> None:
        digits = rule.values.get("digits")
        stated = [c for c in rule.ledger.evidence if isinstance(c, kind) and c.digits]
        if rule.named and stated:
            rule.add(stated[0])
        else:
            _replacing(kind(digits=None if digits is None else tuple(digits)), rule)


def _add_window_rule(kind: type[GridRule]) -> None:
    @binds(kind)
    def bind(rule: Rule) -> None:
        require(len(rule.grid.digits) % 3 == 0, "the digits do not split into three equal groups")
        rule.add(kind())


_add_chess_rule(AntiKnight)
_add_chess_rule(AntiKing)
_add_window_rule(GlobalEntropy)
_add_window_rule(GlobalModular)


@binds("scattered-region")
def _scattered_region(rule: Rule) -> None:
    """The sentence only points out a region, so the grid must have that region."""
    grid = rule.grid
    scattered = [region for region in grid.regions if len(patches(region, ORTHOGONAL)) > 1]
    is_whole = all(cell in grid.box_of for cell in grid.cells)
    require(is_whole and len(scattered) == 1, "the grid does not have just one region in pieces")
    rule.add_nothing(f"{rule.sentences[0]} only points out the region that is in pieces")


@binds(DisjointGroups)
def _disjoint_groups(rule: Rule) -> None:
    require(rule.grid.regions, "the grid has no boxes")
    rule.add(DisjointGroups())


def _long_diagonals(grid: Grid) -> dict[str, Cells]:
    return {"rising": grid.diagonal(rising=True), "falling": grid.diagonal(rising=False)}


def is_diagonal(figure: Figure) -> bool:
    """A line from centre to centre is one if it runs straight and slanting, or is such a cross."""
    steps = [{a.to(b) for a, b in pairwise(p)} for p in figure.pieces]
    is_slanting = all(len(ways) == 1 and all(*ways) for ways in steps)
    return figure.form == "diagonal" or (is_slanting and min(map(len, figure.pieces)) > 3)


@binds(Diagonal, "diagonal", "line", values=["which"], suits=is_diagonal, optional=True)
def _diagonal(rule: Rule) -> None:
    grid, ledger, which = rule.grid, rule.ledger, rule.values.get("which")
    drawn: dict[Cells, list[Figure]] = {}
    for figure in rule.figures:
        for piece in figure.pieces:
            drawn.setdefault(_from_left(piece), []).append(figure)
    known = [c.cells for c in ledger.evidence if isinstance(c, Diagonal)]
    if which is None and not drawn and not known:
        ledger.assume("the diagonal rule holds on both long diagonals")
        which = "both"
    if which in (None, "marked"):
        require(drawn or known, "no diagonal is marked")
        wanted = list(drawn) or known
    else:
        require(grid.rows == grid.columns, "the grid is not square, so it has no long diagonal")
        long = _long_diagonals(grid)
        wanted = list(long.values()) if which == "both" else [long[str(which)]]
        shown = {*drawn, *known}
        require(not shown or not shown.isdisjoint(wanted), "another diagonal is marked")
        for cells in drawn.keys() - wanted:
            ledger.explained.difference_update(drawn[cells])
    for cells in wanted:
        rule.add(Diagonal(cells), *drawn.get(cells, ()))


def _from_left(cells: Cells) -> Cells:
    return tuple(sorted(cells, key=lambda cell: cell.column))
