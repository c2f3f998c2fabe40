"""Drawings that were folded into a clue, and set it apart from the others of its rule."""

from collections.abc import Hashable, Iterator, Sequence

from fpuzzles_bridge.draw.colours import GOOD_FIT, fit
from fpuzzles_bridge.draw.looks import look_of
from fpuzzles_bridge.model.scene import Shape
from fpuzzles_bridge.rules.binding.claims import Claim, holders_of
from fpuzzles_bridge.rules.binding.ledger import Ledger
from fpuzzles_bridge.rules.binding.matching.selection import colour_words, is_specific
from fpuzzles_bridge.rules.shapes.figure import (
    BLACK,
    Figure,
    drawings_of,
    is_neutral,
    parts_of,
    same_paint,
    seen,
)
from fpuzzles_bridge.rules.shapes.lines import steps_of
from fpuzzles_bridge.rules.shapes.places import grouped

_RECOLOURED = "it gives one of the link's own clues a look that no sentence explains"
_FRAMED = "it frames only some of the clues of one rule"
_OVERDRAWN = "it lies on a clue in another colour, and no sentence says why"
_ODD = "it is drawn unlike the other marks of its rule, and no sentence says why"
_FINISHED = ("line", "thermometer", "dot", "circle")
_OUTLINES = frozenset(("circle", "square", "diamond"))
_THIN = 4
_SAME_SIZE = 0.06
_SIZES = {"dot": (0.2, 0.42), "corner": (0.55, 0.9)}


def singled_out(claims: Sequence[Claim], own: set[str], ledger: Ledger) -> Iterator[Figure]:
    """`own` are the ids of the drawings that the source does not tie to a native clue."""
    yield from _recoloured(claims, own, ledger)
    for claim in claims:
        yield from _overdrawn([f for f in claim.figures if f.form not in ("cell", "cage", "clue")])
        if not is_specific(claim.mark):
            yield from _framed([f for f in claim.figures if f.form == "clue"], own, ledger)


def unlike_the_rest(claims: Sequence[Claim], blamed: set[str], ledger: Ledger) -> Iterator[Figure]:
    """The marks whose own finish sets them apart, of those with no drawing that is `blamed`."""
    circles = _unclaimed_circles(claims, ledger)
    yield from _ringed([f for f in circles if blamed.isdisjoint(f.drawings)])
    dashed = {d.id for d in ledger.puzzle.scene.drawings if "dasharray" in d.extra}
    for figures in (circles, *(claim.figures for claim in claims)):
        yield from _odd_ones([f for f in figures if blamed.isdisjoint(_made_of(f))], dashed)


def _made_of(figure: Figure) -> tuple[str, ...]:
    bulbs = figure.parts if figure.form == "thermometer" else ()
    return drawings_of((figure, *bulbs))


def _unclaimed_circles(claims: Sequence[Claim], ledger: Ledger) -> list[Figure]:
    """The circles that a path or a dungeon has taken."""
    others = {*holders_of(claims), *parts_of(ledger.figures)}
    passed = {id_ for ids in ledger.passed.values() for id_ in ids}
    circles = (f for f in ledger.figures if f.form == "circle" and f in ledger.explained)
    return [f for f in circles if f not in others and passed.isdisjoint(f.drawings)]


def _odd_ones(figures: Sequence[Figure], dashed: set[str]) -> Iterator[Figure]:
    """The marks of one rule that are dashed, filled or rimmed unlike most of the others."""

    def finish(figure: Figure) -> Hashable:
        is_rimmed = figure.form == "dot" and not all(map(is_neutral, figure.colours[1:]))
        bulbs = figure.parts if figure.form == "thermometer" else (figure,)
        hollow = {"hollow" in mark.qualities for mark in bulbs}
        return not dashed.isdisjoint(figure.drawings), is_rimmed, frozenset(hollow)

    drawn = (f for f in figures if f.form in _FINISHED and f.drawings and not f.native)
    for same_form in grouped(drawn, lambda figure: figure.form).values():
        _, *rarer = sorted(grouped(same_form, finish).values(), key=len, reverse=True)
        for figure in (figure for group in rarer for figure in group):
            yield Figure("other", figure.cells, _made_of(figure), flaw=_ODD)


def _ringed(circles: list[Figure]) -> Iterator[Figure]:
    """A second circle in a cell, of another size than the first."""
    for first, *rest in grouped(circles, lambda circle: circle.cells).values():
        for circle in (circle for circle in rest if abs(circle.size - first.size) > _SAME_SIZE):
            yield Figure("other", circle.cells, circle.drawings, flaw=_ODD)


def _overdrawn(figures: list[Figure]) -> Iterator[Figure]:
    """Two of a rule's marks in one place are one clue, if they match or all its clues are so."""
    stacks = grouped(figures, lambda f: (frozenset(f.cells), frozenset(steps_of(f.pieces)), f.text))
    unlike = [
        [figure for figure in rest if not same_paint(figure.colour, first.colour)]
        for first, *rest in stacks.values()
    ]
    if len(unlike) == 1 or not all(unlike):
        for figure in (figure for extra in unlike for figure in extra if figure.drawings):
            yield Figure("other", figure.cells, figure.drawings, flaw=_OVERDRAWN)


def _framed(clues: list[Figure], own: set[str], ledger: Ledger) -> Iterator[Figure]:
    if len({clue.qualities & _OUTLINES for clue in clues}) < 2:
        return
    drawings = ledger.puzzle.scene.drawings
    bare = {d.id for d in drawings if isinstance(d, Shape) and not d.text.strip()}
    for clue in (clue for clue in clues if clue.qualities & _OUTLINES):
        added = tuple(id_ for id_ in clue.drawings if id_ in own)
        frames = tuple(id_ for id_ in added if id_ in bare)
        if added:
            yield Figure("other", clue.cells[:1], frames or added, flaw=_FRAMED)


def _recoloured(claims: Sequence[Claim], own: set[str], ledger: Ledger) -> Iterator[Figure]:
    """Drawings on a native clue may recolour it, as the text says or like all of its kind."""
    natives = [figure for figure in ledger.figures if figure.native]
    if own.isdisjoint(drawings_of(natives)):
        return
    holders = holders_of(claims)
    paints: dict[object, set[object]] = {}
    for figure in natives:
        paints.setdefault(_kind(figure), set()).add(figure.colours)
    for figure in natives:
        added = tuple(id_ for id_ in figure.drawings if id_ in own)
        if not added or figure.native is None:
            continue
        words = [word for claim in holders.get(figure, ()) for word in colour_words(claim.mark)]
        look = look_of(figure.native)
        is_usual = same_paint(figure.colour, seen(look.colour) or BLACK)
        is_told = any(fit(figure.colour, word) >= GOOD_FIT for word in words)
        if figure.form in _SIZES:
            least, most = _SIZES[figure.form]
            is_round = figure.qualities & _OUTLINES == {"circle"} and least <= figure.size <= most
            is_usual = is_usual and is_round and all(map(is_neutral, figure.colours))
            is_told = is_told and look.word not in words
        is_even = len(paints[_kind(figure)]) == 1 and figure.form == "line" and figure.size > _THIN
        if not (is_usual or is_told or is_even):
            yield Figure("other", figure.cells, added, flaw=_RECOLOURED)


def _kind(figure: Figure) -> object:
    return figure.native and look_of(figure.native).name
