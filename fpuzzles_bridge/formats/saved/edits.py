"""A file of our own after somebody edited it: its clues, text and drawings must still agree."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import groupby, pairwise

from msgspec.structs import replace

from fpuzzles_bridge.draw.looks import draw
from fpuzzles_bridge.formats.common.draft import Understand
from fpuzzles_bridge.model.bases import Line
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.geometry import Cell, Grid, names, pair
from fpuzzles_bridge.model.puzzle import Clue, Puzzle
from fpuzzles_bridge.model.scene import Drawing, Outline, Shape, Stroke


def is_derived(clue: Clue) -> bool:
    """Whether text, drawings or a script gave the clue, so that a new reading makes it again."""
    return not clue.key and bool(clue.sentences or clue.drawings or clue.line)


def to_read_anew(puzzle: Puzzle) -> Puzzle:
    """The puzzle without its reading and what that gave. Any other clue is native."""
    clues = (replace(c, key=c.key or "json") for c in puzzle.clues if not is_derived(c))
    return replace(puzzle, clues=tuple(clues), reading=None)


def with_edited_clues(saved: Puzzle, understand: Understand | None) -> Puzzle:
    """The puzzle to read anew, unless that would undo an edit to one of its clues.

    A native clue lets go of drawings that no longer show it, which must then explain themselves.
    """
    puzzle = _untied(to_read_anew(saved))
    if understand and (saved.reading or any(map(is_derived, saved.clues))):
        _require_agreement(saved, understand(puzzle))
    return puzzle


def _require_agreement(saved: Puzzle, anew: Puzzle) -> None:
    """Where a sentence has changed, the text is the edit, and its clues follow it."""
    before, after = _sentences(saved), _sentences(anew)
    unchanged = set(after.values()) & set((before if saved.reading else after).values())
    lost = [
        clue
        for clue in _lacking(saved, anew)
        if not saved.reading or all(before.get(id_) in unchanged for id_ in clue.sentences)
    ]
    found = [
        clue
        for clue in (_lacking(anew, saved) if saved.reading else ())
        if all(after.get(id_) in unchanged for id_ in clue.sentences) and not clue.key
    ]
    if not lost and not found:
        return
    sides = []
    if lost:
        sides.append(f"its clues hold {_named(lost[0].constraint)}, which they do not give")
    if found:
        evidence = ", ".join((*found[0].sentences, *found[0].drawings[:4])) or "they"
        sides.append(f"{evidence} give {_named(found[0].constraint)}, which its clues lack")
    raise InputError(
        "conflicting-edit",
        f"the edited file conflicts with its rule text and drawings: {'; and '.join(sides)}. "
        f"Make the same change in {'the script' if saved.scripts else 'the drawing or the text'}",
    )


def require_drawn_as_scripted(saved: Puzzle, understand: Understand) -> None:
    """A script draws its own drawings again in each reading, which would undo an edit to one."""
    own = {id_ for script in saved.scripts for id_ in script.drawings}
    anew = understand(to_read_anew(saved)) if own else saved
    again = {id_ for script in anew.scripts for id_ in script.drawings}
    if _unnamed(saved, own) != _unnamed(anew, again):
        complaint = "the edited file's drawings are not those that its script draws"
        raise InputError("conflicting-edit", f"{complaint}. Make the change in the script")


def _unnamed(puzzle: Puzzle, ids: set[str]) -> set[Drawing]:
    return {replace(drawing, id="") for drawing in puzzle.scene.drawings if drawing.id in ids}


def _sentences(puzzle: Puzzle) -> dict[str, str]:
    sentences = puzzle.sentences
    return {each.id: each.text for each in sentences if each.status != "ignored"}


def _lacking(puzzle: Puzzle, other: Puzzle) -> list[Clue]:
    """The clues in force in one puzzle, and not in the other."""
    held = set(other.constraints)
    return [clue for clue in puzzle.clues if not clue.overruled and clue.constraint not in held]


def _named(constraint: Constraint) -> str:
    fields = ((name, getattr(constraint, name)) for name in constraint.__struct_fields__)
    numbers = "".join(f" {name}={value}" for name, value in fields if type(value) is int)
    clue = getattr(constraint, "clue", None)
    place = names([clue] if isinstance(clue, Cell) else constraint.involved[:9])
    return f"the {constraint.kind}{numbers}{' at ' * bool(place)}{place}"


def _untied(puzzle: Puzzle) -> Puzzle:
    by_id = {drawing.id: drawing for drawing in puzzle.scene.drawings}
    # The branches of one figure are clues with the same drawings.
    figures: dict[frozenset[str], list[Constraint]] = defaultdict(list)
    for clue in puzzle.clues:
        figures[frozenset(clue.drawings)].append(clue.constraint)
    stale = {
        ids
        for ids, rules in figures.items()
        if ids and not _shows([by_id[id_] for id_ in ids if id_ in by_id], rules, puzzle.grid)
    }
    clues = (replace(c, drawings=()) if frozenset(c.drawings) in stale else c for c in puzzle.clues)
    return replace(puzzle, clues=tuple(clues))


def _shows(own: list[Drawing], rules: list[Constraint], grid: Grid) -> bool:
    """Whether drawings lie where the usual looks of these rules do, and hold their numbers."""
    look = [drawing for rule in rules for drawing in draw(rule, grid)]
    if not _numbers(own) <= _numbers(look):
        return False
    if any(isinstance(drawing, Stroke) for drawing in own):
        ordered = all(isinstance(rule, Line) for rule in rules)
        if _course(own, ordered=ordered) != _course(look, ordered=ordered):
            return False
    caged = {cell for drawing in own if isinstance(drawing, Outline) for cell in drawing.cells}
    if caged and caged != {cell for rule in rules for cell in rule.involved}:
        return False
    return not _spots(look) or _spots(own) <= _spots(look)


def _numbers(drawings: Iterable[Drawing]) -> set[str]:
    texts = (drawing.text.strip() for drawing in drawings if not isinstance(drawing, Stroke))
    return {text for text in texts if text.isdecimal()}


def _spots(drawings: Iterable[Drawing]) -> set[Cell]:
    return {drawing.centre.cell for drawing in drawings if isinstance(drawing, Shape)}


def _course(drawings: Iterable[Drawing], *, ordered: bool) -> set[object]:
    """The steps that the strokes take or, where the order is no part of the rule, their cells."""
    course: set[object] = set()
    for stroke in (drawing for drawing in drawings if isinstance(drawing, Stroke)):
        cells = [cell for cell, _ in groupby(point.cell for point in stroke.points)]
        course.update((pair(a, b) for a, b in pairwise(cells)) if ordered else cells)
    return course
