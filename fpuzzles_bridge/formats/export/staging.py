"""How a puzzle is shown in a format with drawings: what is native, what is drawn, what is said."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import astuple, replace

from fpuzzles_bridge.draw import colours
from fpuzzles_bridge.draw.looks import draw, look_of
from fpuzzles_bridge.formats.common import canvas
from fpuzzles_bridge.formats.common.documents import Document
from fpuzzles_bridge.formats.export import scripted
from fpuzzles_bridge.formats.export.losses import Loss, LossKind, counted, loose_drawings
from fpuzzles_bridge.formats.export.translucency import covering
from fpuzzles_bridge.logic.puzzle_scope import reworked
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.geometry import Cell, Grid, Vector
from fpuzzles_bridge.model.puzzle import Clue, Margin, Puzzle, Reading
from fpuzzles_bridge.model.scene import Drawing, Outline, Scene, Shape, Stroke
from fpuzzles_bridge.model.shifting import shifted

Describe = Callable[[Sequence[Constraint], Grid], Sequence[str]]
Drawings = tuple[Drawing, ...]

_APART = "Lines that cross or touch are separate clues."
_INEXACT: dict[LossKind, str] = {
    "rule": "that a rule needs",
    "unread": "that may hold a rule which was not understood",
    "drawing": "exactly",
}


class Plan(NamedTuple):
    """How closely to follow the source.

    `upgrade` turns drawings that we understood into native constraints, and `decoration` keeps
    those that show no clue. `reword` replaces the setter's text and looks with our own. `apart`
    adds that lines which meet are separate clues.
    """

    upgrade: bool = True
    decoration: bool = True
    reword: bool = False
    apart: bool = False


class Native(NamedTuple):
    """A clue that the target holds. `drawings` are how the setter showed it, if that counts."""

    clue: Clue
    drawings: Drawings

    @property
    def colour(self) -> str:
        """The colour by which a rule text would know it; empty if it has none of its own."""
        fills_cells = look_of(self.clue.constraint).form in ("cell", "region")
        main, unfit = (Shape, ("white", "black")) if fills_cells else (Stroke, ("white",))
        ranked = sorted(self.drawings, key=lambda drawing: not isinstance(drawing, main))
        paints = (paint for drawing in ranked for paint in _paints(drawing) if paint)
        return next((paint for paint in paints if colours.name(paint) not in unfit), "")

    @property
    def cages(self) -> Drawings:
        """The dashed outlines of an area that the target would only shade."""
        if look_of(self.clue.constraint).form != "region":
            return ()
        outlines = (d for d in self.drawings if isinstance(d, Outline) and not d.hidden)
        return tuple(outline for outline in outlines if outline.style == "killer")


class Stage(NamedTuple):
    """A puzzle ready to be written, with its final text and grid.

    `drawings` are to be drawn besides the `natives`; without the `vital` ones among them it is
    another puzzle. `own` says that the target is the format that the puzzle came from.
    `answer` is the stored solution on the final grid.
    """

    puzzle: Puzzle
    natives: list[Native]
    drawings: list[Drawing]
    vital: frozenset[Drawing]
    own: bool
    answer: canvas.StoredSolution

    def covering(self) -> set[Shape]:
        """The shapes that would hide a clue, in a format that paints them solid and on top."""
        looks = (d for n in self.natives for d in draw(n.clue.constraint, self.puzzle.grid))
        return set() if self.own else covering(self.drawings, looks)


class Target(NamedTuple):
    """A format with drawings and rule text.

    `holds` picks the constraints that it has natively; it is None where drawings are the format's
    only way. `has_grid` says whether it needs no words for a grid, and `padding` what it must
    add to one. `drops` tells a constraint that the format can spell, but its editor throws away.
    """

    name: str
    origin: str
    holds: Callable[[Sequence[Constraint], Grid], Collection[Constraint]] | None
    has_grid: Callable[[Grid], bool]
    document: Callable[[Stage], tuple[Document, list[Loss]]]
    read: Callable[[Document], Puzzle]
    link: Callable[[str], str]
    padding: Callable[[Grid], Margin] = lambda grid: Margin()
    drops: Callable[[Constraint, Grid], bool] = lambda constraint, grid: False


def _paints(drawing: Drawing) -> tuple[str | None, ...]:
    if isinstance(drawing, Stroke | Outline):
        return (drawing.colour,)
    return drawing.fill, drawing.border, drawing.text_colour


def stage(
    puzzle: Puzzle, target: Target, plan: Plan, describe: Describe
) -> tuple[Stage, list[Loss]]:
    """Set a puzzle out for a target by one plan, and list what that costs."""
    own = puzzle.origin == target.origin
    source = _bare(puzzle) if plan.reword else puzzle
    margin = source.margin if own and any(astuple(source.margin)) else target.padding(source.grid)
    placed = _padded(source, margin)
    offered = _offered(placed.clues, own=own, upgrade=plan.upgrade and not any(astuple(margin)))
    offered = [c for c in offered if (own and c.key) or not target.drops(c.constraint, placed.grid)]
    if unusual := reworked(puzzle):  # The target would hold such a clue to its usual rule.
        offered = [
            c
            for c in offered
            if (own and c.key) or (not any(astuple(margin)) and c.constraint not in unusual)
        ]
    held = target.holds([clue.constraint for clue in offered], placed.grid) if target.holds else ()
    native = {clue for clue in offered if clue.constraint in held}
    drawn = [clue for clue in placed.clues if clue not in native and not clue.overruled]
    # At home, what was only drawn in the source needs no more than it had there.
    new = [clue for clue in drawn if not own or scripted.is_scripted(clue)]
    unsaid = [
        clue for clue in drawn if _lacks_sentence(clue) and (clue.key or not own or clue.line)
    ]
    needs_grid = not own and not target.has_grid(source.grid)
    losses = [*_not_native(new, needs_grid, target), *_left_behind(puzzle, plan)]
    # Unread text is likely to state these rules, and perhaps otherwise than we would.
    in_doubt = any(unread.kind == "sentence" for unread in source.unread)
    stating = not in_doubt and (bool(unsaid) or needs_grid or plan.reword)
    if in_doubt:
        losses += _unstated(unsaid)
    if stating:
        placed = replace(placed, rules=_with_sentences(source, needs_grid, describe))
        losses += _redrawn(placed)
    if quoted := list(scripted.listed(scripted.unsaid(placed))):
        opening = placed.rules.rstrip() or describe((), source.grid)[0]
        placed = replace(placed, rules="\n".join([opening, *quoted]))
        losses += scripted.unsaid_losses(source)
    if plan.apart:
        placed = replace(placed, rules=f"{placed.rules}\n{_APART}".strip())
    natives, drawings, vital = _arranged(placed, native, _shown(placed, stating), plan, own)
    if unusual:
        drawings = [_unchecked(drawing, puzzle) for drawing in drawings]
        vital = frozenset(_unchecked(drawing, puzzle) for drawing in vital)
    return Stage(placed, natives, drawings, vital, own, _answer(puzzle, margin, own)), losses


def _unchecked(drawing: Drawing, puzzle: Puzzle) -> Drawing:
    """A cage whose digits no player will add up, or hold to differ where blanks may repeat."""
    if not isinstance(drawing, Outline):
        return drawing
    return replace(drawing, total=None, unique=False if puzzle.grid.blanks else drawing.unique)


def _lacks_sentence(clue: Clue) -> bool:
    """Whether a clue is in force, and no sentence states it though its kind has one."""
    return not (clue.sentences or clue.overruled or scripted.is_term(clue.constraint))


def _answer(puzzle: Puzzle, margin: Margin, own: bool) -> canvas.StoredSolution:
    found, step = canvas.answer(puzzle), Vector(margin.top, margin.left)
    marks = {c.moved(step): mark for c, mark in found.marks.items() if own or c in puzzle.grid}
    return found._replace(marks=marks)


def _arranged(
    puzzle: Puzzle, native: set[Clue], shown: dict[Clue, Drawings], plan: Plan, own: bool
) -> tuple[list[Native], list[Drawing], frozenset[Drawing]]:
    """A native clue is drawn by the target, so its drawings stay only for another clue's sake."""
    natives = [Native(c, shown[c] if c.drawings or not c.key else ()) for c in shown if c in native]
    vital = {drawing for clue, some in shown.items() if clue not in native for drawing in some}
    vital -= {drawing for clue in native if clue.key for drawing in shown[clue]}
    looks = [drawing for some in shown.values() for drawing in some if not drawing.id]
    loose, are_unread = loose_drawings(puzzle)
    if not own and not are_unread:
        # A hidden cage only helps SudokuPad's conflict checker, and a native shades its own cells.
        loose = [d for d in loose if not (isinstance(d, Outline) and d.hidden)]
        shaded = {_shade(d) for clue in native for d in draw(clue.constraint, puzzle.grid)} - {None}
        loose = [d for d in loose if _shade(d) not in shaded]
    if not own:
        loose += (drawing for each in natives for drawing in each.cages)
    wanted = vital.union(loose if plan.decoration else ())
    drawings = [d for d in dict.fromkeys((*looks, *puzzle.scene.drawings)) if d in wanted]
    return natives, drawings, frozenset(vital)


def shading(drawing: Drawing) -> tuple[Cell, str] | None:
    """The cell and the colour, where a drawing is just that."""
    if not isinstance(drawing, Shape) or not drawing.fill:
        return None
    cell, rim = drawing.centre.cell, drawing.border and drawing.fill
    plain = Shape(cell.centre, 1, 1, fill=drawing.fill, border=rim, under=True, id=drawing.id)
    return (cell, drawing.fill) if drawing == plain else None


def _shade(drawing: Drawing) -> tuple[Cell, str] | None:
    found = shading(drawing)
    return found and (found[0], colours.name(found[1]))


def _bare(puzzle: Puzzle) -> Puzzle:
    """The puzzle's rules alone, with no trace of how the setter showed them."""
    spec = puzzle.reading.code_spec if puzzle.reading else ""
    return replace(
        puzzle,
        clues=tuple(map(Clue, puzzle.constraints)),
        scene=Scene(lit=puzzle.scene.lit),
        rules=spec and f"Solution code: {spec}",
        margin=Margin(),
        reading=Reading(),
    )


def _padded(puzzle: Puzzle, margin: Margin) -> Puzzle:
    if not any(astuple(margin)):
        return puzzle if puzzle.margin == margin else replace(puzzle, margin=margin)
    step = Vector(margin.top, margin.left)
    moved = shifted(puzzle, step)
    rows = margin.top + puzzle.grid.rows + margin.bottom
    columns = margin.left + puzzle.grid.columns + margin.right
    grid = replace(moved.grid, rows=rows, columns=columns, latin=False)
    scene = moved.scene
    if scene.lit is not None and margin == puzzle.margin:
        lamps = (cell.moved(step) for cell in canvas.in_padding(puzzle, canvas.LIT))
        scene = replace(scene, lit=tuple(sorted((*scene.lit, *lamps))))
    return replace(moved, grid=grid, scene=scene, solution=None, margin=margin)


def _offered(clues: Sequence[Clue], *, own: bool, upgrade: bool) -> list[Clue]:
    """The clues that may be native. At home an overruled one is, and stands for its successor."""
    if not own:
        return [clue for clue in clues if not clue.overruled]
    restyled = {frozenset(clue.constraint.involved) for clue in clues if clue.overruled}
    return [
        clue
        for clue in clues
        if clue.key or (upgrade and frozenset(clue.constraint.involved) not in restyled)
    ]


def _with_sentences(puzzle: Puzzle, needs_grid: bool, describe: Describe) -> str:
    """The rule text, with a sentence for each rule that it does not state."""
    unsaid = [c.constraint for c in puzzle.clues if _lacks_sentence(c)]
    sentences = list(describe(unsaid, puzzle.grid))
    reading = puzzle.reading or Reading()
    if not any(sentence.status == "rule" for sentence in reading.sentences):
        return "\n".join([*sentences, puzzle.rules]).strip()
    on_grid = () if needs_grid else describe((), puzzle.grid)
    return "\n".join([puzzle.rules.rstrip(), *(text for text in sentences if text not in on_grid)])


def _shown(puzzle: Puzzle, stating: bool) -> dict[Clue, Drawings]:
    """What shows each clue. One that gains a sentence takes the look of which that speaks."""
    by_id = {drawing.id: drawing for drawing in puzzle.scene.drawings}
    shown: dict[Clue, Drawings] = {}
    inherited: dict[frozenset[object], Drawings] = {}
    for clue in sorted(puzzle.clues, key=lambda clue: not clue.overruled):
        place = frozenset(clue.constraint.involved)
        own = tuple(by_id[name] for name in clue.drawings if name in by_id)
        if stating and _lacks_sentence(clue):
            own = draw(clue.constraint, puzzle.grid)
        elif clue.key:
            look = draw(clue.constraint, puzzle.grid)
            own = own if set(map(type, look)) <= set(map(type, own)) else look + own
        shown[clue] = own or inherited.get(place, ())
        if clue.overruled:
            inherited[place] = own
    return {clue: shown[clue] for clue in puzzle.clues}


def _by_kind(clues: Sequence[Clue]) -> Iterator[tuple[str, list[Constraint]]]:
    for kind in dict.fromkeys(clue.constraint.kind for clue in clues):
        rules = [clue.constraint for clue in clues if clue.constraint.kind == kind]
        yield counted(len(rules), f"{kind} constraint"), rules


def _constraint_loss(message: str, rules: list[Constraint]) -> Loss:
    cells = dict.fromkeys(cell for rule in rules for cell in rule.involved)
    return Loss("constraint", message, tuple(cells))


def _not_native(drawn: Sequence[Clue], needs_grid: bool, target: Target) -> Iterator[Loss]:
    if target.holds is None:
        return
    if needs_grid:
        yield Loss("constraint", f"{target.name} has no such grid or digits: only the text says so")
    for what, rules in _by_kind(drawn):
        yield _constraint_loss(f"{target.name} holds {what} only as drawings and text", rules)


def _unstated(unsaid: Sequence[Clue]) -> Iterator[Loss]:
    for what, rules in _by_kind(unsaid):
        why = "since the text that was not understood may speak of that"
        yield _constraint_loss(f"no sentence was added for {what}, {why}", rules)


def _redrawn(puzzle: Puzzle) -> Iterator[Loss]:
    """A script may give a rule to the setter's drawing, of which our sentence does not speak."""
    by_id = {drawing.id: replace(drawing, id="") for drawing in puzzle.scene.drawings}
    redrawn = [
        clue
        for clue in puzzle.clues
        if clue.line
        and _lacks_sentence(clue)
        and not set(draw(clue.constraint, puzzle.grid)).issuperset(map(by_id.get, clue.drawings))
    ]
    for what, _ in _by_kind(redrawn):
        remedy = 'rule("...") on the line above would keep the drawing'
        yield Loss(
            "drawing", f"we use our own look and sentence for {what} of the script; {remedy}"
        )


def _left_behind(puzzle: Puzzle, plan: Plan) -> Iterator[Loss]:
    if plan.reword and puzzle.rules.strip():
        yield Loss("text", "the setter's words and colours would not read back, so we use our own")
    if not plan.decoration and (loose := loose_drawings(puzzle)[0]):
        yield Loss("drawing", f"{counted(len(loose), 'drawing')} left out, showing no rule")


def paint_losses(staged: Stage, inexact: list[Drawing], dark: int, target: str) -> Iterator[Loss]:
    """The losses for `inexact` drawings, and for the shapes too `dark` to be made see-through."""
    loose, are_unread = loose_drawings(staged.puzzle)
    doubtful = set(loose if are_unread else ())
    kinds = Counter(
        "rule" if drawing in staged.vital else "unread" if drawing in doubtful else "drawing"
        for drawing in inexact
    )
    for kind, which in _INEXACT.items():
        if kinds[kind]:
            yield Loss(kind, f"{target} cannot show {counted(kinds[kind], 'drawing')} {which}")
    if dark:
        yield Loss("drawing", f"{target} may paint {counted(dark, 'dark shape')} over other clues")
