"""Each mark of a worded rule as the cells of which its tree may speak."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fpuzzles_bridge.model.geometry import Cells, Vector
from fpuzzles_bridge.rules.binding.binders.tracing import paths_of, sets_of, step_paths
from fpuzzles_bridge.rules.binding.registry import Rule, require
from fpuzzles_bridge.rules.shapes.cell_arrows import step_of
from fpuzzles_bridge.rules.shapes.figure import Figure
from fpuzzles_bridge.rules.shapes.places import grouped
from fpuzzles_bridge.rules.trees import Tree, head, heads

_ORDERED = frozenset(
    [
        "steps", "links", "runs", "mirrors", "segments", "pieces", "rises", "palindrome", "ends",
        "centre", "rings", "first", "between",
    ]
)  # fmt: skip


class Instance(NamedTuple):
    """One clue. `cells` leave out its `rings`, the circles or bulb, where the rule names those.

    A `closed` line does not repeat its first cell. `ways` are those of the arrows in its cell.
    """

    cells: Cells
    figures: tuple[Figure, ...] = ()
    rings: Cells = ()
    closed: bool = False
    ways: tuple[Vector, ...] = ()

    @property
    def form(self) -> str:
        return self.figures[0].form if self.figures else ""


def instances(figures: Sequence[Figure], tree: Tree, rule: Rule) -> Iterator[Instance]:
    arrows = [figure for figure in figures if figure.form == "cell-arrow"]
    for cells, same in grouped(arrows, lambda figure: figure.cells).items():
        yield Instance(cells, tuple(same), ways=tuple(dict.fromkeys(map(step_of, same))))
    for figure in (figure for figure in figures if figure not in arrows):
        if figure.form == "line":
            yield from _lines(figure, tree, rule)
        elif figure.form in ("arrow", "thermometer"):
            yield from _bulbed(figure, tree)
        else:
            yield Instance(figure.cells, (figure,))


def _lines(figure: Figure, tree: Tree, rule: Rule) -> Iterator[Instance]:
    said = heads(tree)
    if "rings" in said:
        yield from _between_rings(figure, rule)
        return
    require(not (figure.parts and {"ends", "it"} <= said and _is_summed(tree)), _WITH_ENDS)
    if said.isdisjoint(_ORDERED):
        paths = sets_of(figure, rule, distinct=False)
    elif head(tree) == "all" and tree[1] == ("steps", "it") and "it" not in heads(tree[2]):
        paths = step_paths(figure)
    else:
        paths = paths_of(figure, rule)
    for path in paths:
        closed = len(path) > 3 and path[0] == path[-1]
        yield Instance(path[:-1] if closed else path, (figure,), closed=closed)


_WITH_ENDS = "it is not clear whether the rule takes in the line's ends"


def _is_summed(tree: Tree) -> bool:
    return "sum" in heads(tree) or "product" in heads(tree)


def _between_rings(figure: Figure, rule: Rule) -> Iterator[Instance]:
    """A line is cut at each circle or square on it, and each piece must end in one or two."""
    parts = [part for part in figure.parts if not part.text]
    stops = frozenset(part.cells[0] for part in parts)
    require(len({part.form for part in parts}) == 1, "its lines end in no one kind of mark")
    for path in paths_of(figure, rule, stops):
        rings = tuple(cell for cell in (path[0], path[-1]) if cell in stops)
        require(
            rings and len(set(rings)) == len(rings), "it does not end in the marks that it names"
        )
        own = tuple(part for part in parts if part.cells[0] in rings)
        yield Instance(tuple(cell for cell in path if cell not in stops), (figure, *own), rings)


def _bulbed(figure: Figure, tree: Tree) -> Iterator[Instance]:
    """The digits on a thermometer take in its bulb. Those on an arrow may or may not."""
    names_bulb = not heads(tree).isdisjoint(("rings", "pill"))
    require(len(figure.pieces) == len(figure.parts) == 1, "it is not clear which branches count")
    require(figure.form == "thermometer" or names_bulb, "it is not clear whether its bulb counts")
    yield Instance(figure.pieces[0], (figure, *figure.parts), figure.parts[0].cells)
