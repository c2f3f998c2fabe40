"""Paint on paint: clues that a solver does not see as they were drawn."""

from collections.abc import Collection, Iterator, Sequence

from fpuzzles_bridge.draw.colours import GOOD_FIT, fit
from fpuzzles_bridge.draw.depths import Depth, depth_of
from fpuzzles_bridge.draw.looks import drawing_ids, whole_scene
from fpuzzles_bridge.model.geometry import Cells, Point
from fpuzzles_bridge.model.scene import Shape, Stroke
from fpuzzles_bridge.rules.binding.checks.variations import singled_out, unlike_the_rest
from fpuzzles_bridge.rules.binding.claims import Claim, holders_of
from fpuzzles_bridge.rules.binding.ledger import Ledger
from fpuzzles_bridge.rules.binding.matching.selection import colour_words
from fpuzzles_bridge.rules.shapes import masks
from fpuzzles_bridge.rules.shapes.board_lines import grid_lines
from fpuzzles_bridge.rules.shapes.coats import Canvas, Coat, CrowdedError, is_measurable
from fpuzzles_bridge.rules.shapes.figure import (
    WHITE,
    Figure,
    drawings_of,
    ink,
    is_neutral,
    parts_of,
    same_paint,
)
from fpuzzles_bridge.rules.shapes.places import grouped, nearest_cell

_MASK = "its white hides, cuts or marks something else"
_ON_FOG = "it is white, and shows on the fog"
_ABOVE_FOG = (Depth.GRID, Depth.FOG)
_HIDDEN = "it is hidden under another drawing, and may or may not count"
_GIVENS = '{"target":"cell-givens"}'
_CROWDED = "too many drawings lie on each other to tell what can be seen"


def doubt_covered(claims: Sequence[Claim], ledger: Ledger) -> None:
    """List as unread each mask that shows, and each clue that does not."""
    puzzle = ledger.puzzle
    tied = {id_ for clue in puzzle.clues for id_ in clue.drawings}
    own = {drawing.id for drawing in puzzle.scene.drawings} - tied
    if not own:
        return
    found = [*_lines_beneath(claims, ledger), *singled_out(claims, own, ledger)]
    drawn = (d for d in puzzle.scene.drawings if d.id in own and is_measurable(d))
    if _drafts(ledger) or any(coat.whites or coat.opaque for coat in map(Coat, drawn)):
        _add_covered(found, own, _called_hollow(claims), ledger)
    found += unlike_the_rest(claims, set(drawings_of(found)), ledger)
    listed = set(drawings_of(ledger.unread))
    ledger.unread += [f for f in found if not (f.drawings and listed.issuperset(f.drawings))]


def _called_hollow(claims: Sequence[Claim]) -> set[str]:
    """The drawings of the lines whose white core the text speaks of."""
    figures = (f for claim in claims if "hollow" in claim.mark.qualities for f in claim.figures)
    return set(drawings_of(f for f in figures if f.form == "line" and "hollow" in f.qualities))


def _add_covered(found: list[Figure], own: set[str], hollow: set[str], ledger: Ledger) -> None:
    canvas = Canvas(whole_scene(ledger.puzzle).drawings)
    try:
        _drop_buried(canvas, ledger)
        free = own.difference(drawings_of(ledger.unread))
        found += _masks(list(_whites(canvas, free - hollow, ledger)), canvas, ledger)
        free.difference_update(drawings_of(found))
        found += (*_hidden(canvas, free, ledger), *_hidden_text(canvas, free, ledger))
    except CrowdedError:
        ledger.pass_over((coat.id for coat in canvas.coats if not coat.inks), "")
        found.append(Figure("other", (), flaw=_CROWDED))


def _drafts(ledger: Ledger) -> list[Figure]:
    """The grey lines that no rule wants."""
    return [
        figure
        for figure in ledger.unread
        if figure.form == "line" and figure not in ledger.doubts and is_neutral(figure.colour)
    ]


def _drop_buried(canvas: Canvas, ledger: Ledger) -> None:
    """A draft that nobody can see has since been painted over."""
    buried = {figure for figure in _drafts(ledger) if canvas.lids({*figure.drawings}, canvas.by_id)}
    ledger.pass_over(drawings_of(buried), "")
    ledger.unread = [figure for figure in ledger.unread if figure not in buried]


def _masks(whites: list[Coat], canvas: Canvas, ledger: Ledger) -> Iterator[Figure]:
    if not whites:
        return
    givens = (
        Shape(given.cell.centre, text=str(given.digit), font_size=40, extra=_GIVENS)
        for given in ledger.puzzle.givens
    )
    canvas = canvas.upon((*grid_lines(ledger.grid), *givens))
    merged = set(drawings_of(figure for figure in ledger.figures if not figure.faint))
    is_foggy = ledger.puzzle.scene.lit is not None
    for white, effect in masks.effects(whites, canvas, _board(ledger) | {""}, merged):
        if effect == "mask":
            yield Figure("other", _place(white, ledger), (white.id,), flaw=_MASK)
        elif effect == "unseen" and is_foggy and depth_of(white.drawing) in _ABOVE_FOG:
            yield Figure("other", _place(white, ledger), (white.id,), flaw=_ON_FOG)
        else:
            ledger.pass_over([white.id], "white in or around a clue" if effect == "trim" else "")


def _board(ledger: Ledger) -> set[str]:
    return set(drawings_of(figure for figure in ledger.figures if figure.form == "board"))


def _place(coat: Coat, ledger: Ledger) -> Cells:
    top, bottom, left, right = coat.box
    points = getattr(coat.drawing, "points", [Point((top + bottom) / 2, (left + right) / 2)])
    return tuple(dict.fromkeys(nearest_cell(point, ledger.grid) for point in points))


def _whites(canvas: Canvas, ids: Collection[str], ledger: Ledger) -> Iterator[Coat]:
    """The white that is no clue, and no part of one that has ink as well.

    A white dot with no rim is a clue only where no other white dot has one.
    """
    board = _board(ledger)
    rimmed = {f.form for f in ledger.explained if f.colour == WHITE and not f.faint}
    clues = set(drawings_of(f for f in ledger.explained if f.faint and f.form not in rimmed))
    texts = set(drawings_of(f for f in ledger.explained if f.text and f.form != "clue"))
    for coat in canvas.coats:
        if not coat.whites or coat.id not in ids or coat.id in clues:
            continue
        if coat.inks:
            is_mask = coat.id in board
        else:
            is_text = coat.id in texts and bool(getattr(coat.drawing, "text", None))
            is_mask = coat.id not in board and not is_text
        if is_mask:
            yield coat


def _hidden(canvas: Canvas, covers: Collection[str], ledger: Ledger) -> Iterator[Figure]:
    """The figures with a rule of which nothing shows from under the drawings `covers`."""
    if not any(coat.opaque and coat.id in covers for coat in canvas.coats):
        return
    looks = {
        clue.constraint: drawing_ids(number, clue)
        for number, clue in enumerate(ledger.puzzle.clues, 1)
    }
    shown_by = [set(drawn) for _, drawn in ledger.evidence.values()]
    parts = parts_of(ledger.figures)
    for figure in ledger.figures:
        if figure.faint or figure in parts or not (figure.native or figure in ledger.explained):
            continue
        ids = {*figure.drawings, *(looks[figure.native] if figure.native else ())}
        if lids := canvas.lids(ids, covers):
            rules = [drawn for drawn in shown_by if not drawn.isdisjoint(ids)]
            is_repeated = rules and all(not drawn.isdisjoint(lids) for drawn in rules)
            if (rules or figure.native) and not is_repeated:
                yield Figure("other", figure.cells, figure.drawings or lids, flaw=_HIDDEN)


def _hidden_text(canvas: Canvas, covers: Collection[str], ledger: Ledger) -> Iterator[Figure]:
    """The drawings that were taken for a part of a clue, and hide its text."""
    texts = {d.id: d.text.strip() for d in ledger.puzzle.scene.drawings if isinstance(d, Shape)}
    for figure in (f for f in ledger.figures if f.text and f.drawings[1:]):
        bare = {id_ for id_ in figure.drawings if id_ in covers and not texts.get(id_)}
        copies = grouped(filter(texts.get, figure.drawings), texts.get) if bare else {}
        for ids in copies.values():
            if lids := canvas.lids(set(ids), bare, text=True):
                yield Figure("other", figure.cells, lids, flaw="it hides the text of a clue")


def _lines_beneath(claims: Sequence[Claim], ledger: Ledger) -> Iterator[Figure]:
    """A line wholly under another is dropped, unless its colour has a rule that the other lacks."""
    stacked = [f for f in ledger.figures if f.pieces and len(f.drawings) > len(f.pieces)]
    strokes = {d.id: d for d in ledger.puzzle.scene.drawings if isinstance(d, Stroke)}
    holders = holders_of(claims) if stacked else {}
    for figure in stacked:
        others = [
            claim
            for claim in claims
            if not any(claim.agrees_with(holder) for holder in holders.get(figure, ()))
        ]
        for stroke in (strokes[id_] for id_ in figure.drawings if id_ in strokes):
            colour = ink(stroke.colour)
            if colour is None or any(same_paint(colour, shown) for shown in figure.colours):
                continue
            words = (w for c in others if c.mark.form in ("line", "") for w in colour_words(c.mark))
            lines = (f for claim in others for f in claim.figures if f.form == "line")
            is_named = any(fit(colour, word) >= GOOD_FIT for word in words)
            if is_named or any(same_paint(colour, line.colour) for line in lines):
                yield Figure("other", figure.cells, (stroke.id,), flaw=_HIDDEN)
