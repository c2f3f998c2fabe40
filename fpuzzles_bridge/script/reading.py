"""A script as a whole puzzle, and scripts on a puzzle from elsewhere."""

import re
from collections.abc import Collection, Mapping, Sequence

from msgspec.structs import replace

from fpuzzles_bridge.model import limits
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.geometry import Grid
from fpuzzles_bridge.model.puzzle import CONFLICT, Puzzle, Script
from fpuzzles_bridge.rules.options import check_options
from fpuzzles_bridge.rules.pages import with_page_read
from fpuzzles_bridge.rules.understanding import (
    Item,
    Study,
    left_to_script,
    sentences_of,
    study,
    unknown_id,
)
from fpuzzles_bridge.script.applying.clues_and_items import answered
from fpuzzles_bridge.script.host.puzzle_host import run_to_draft

ORIGIN = "script"
_BLANK = Puzzle(Grid(0, 0, ()), origin=ORIGIN)


def read_script(text: str) -> Puzzle:
    """The puzzle that a script sets, with its reading. Raises `InputError`.

    >>> read_script("sudoku(4); thermometer(r1c1, r1c2)").rules.splitlines()[0]
    'Normal sudoku rules apply.'
    """
    return answered(run_to_draft(text, Study(_BLANK), {}, is_whole=True), text).puzzle


def with_scripts(
    puzzle: Puzzle,
    script: str | None,
    *,
    ignore: Collection[str] = (),
    options: Mapping[str, str] = {},
    is_read: bool = False,
) -> Puzzle:
    """The puzzle read anew, and answered by the scripts that it holds and then by `script`.

    Where it `is_read` already, perhaps with flags that are now gone, that reading is kept.
    """
    scripts = list(puzzle.scripts)
    if script is not None and all(script != each.text for each in scripts):
        scripts.append(Script(script))
    limits.SCRIPTS.check(len(scripts))
    check_options(options)
    if is_read and len(scripts) == len(puzzle.scripts):
        return puzzle
    if is_read and not _is_superseded(puzzle, scripts[-1].text):
        draft = run_to_draft(scripts[-1].text, study_as_read(puzzle), options, is_whole=False)
        ignore = [s.id for s in puzzle.sentences if s.status == "ignored"]
        if not any(
            id_.startswith("s") and id_ not in (*ignore, CONFLICT) for id_ in draft.dismissed
        ):
            return answered(draft, scripts[-1].text).puzzle
    try:
        found, dismissed = _spoken(puzzle, scripts, ignore, options)
    except InputError:  # A script may name what shows only without the sentences that it ignores.
        dismissed = {id_ for each in scripts for id_ in _named_by("ignore", each.text)}
        if dismissed.issubset(ignore):
            raise
        found, really = _spoken(puzzle, scripts, [*ignore, *sorted(dismissed)], options)
        if really != dismissed:
            raise
        dismissed = set()
    if dismissed.difference(ignore):  # The other sentences may now speak of other drawings.
        found, _ = _spoken(puzzle, scripts, [*ignore, *sorted(dismissed)], options)
    if found.unknown_ids:
        raise unknown_id(found.unknown_ids[0], [item.unread for item in found.items])
    return found.puzzle


def studied(puzzle: Puzzle, ignore: Collection[str] = (), options: Mapping[str, str] = {}) -> Study:
    """The figures and the unread items of a puzzle that was read with these flags."""
    try:
        return _spoken(puzzle, puzzle.scripts, ignore, options)[0]
    except InputError:  # Its script needs an option or an `ignore` to find its figures.
        return study(unscripted(puzzle))


def study_as_read(
    puzzle: Puzzle, ignore: Collection[str] = (), options: Mapping[str, str] = {}
) -> Study:
    """As `studied`, with the reading that the puzzle has."""
    found = studied(puzzle, ignore, options)
    drawings = {item.unread: item.drawings for item in found.items}
    unread = (item for item in puzzle.unread if item.id != CONFLICT)
    return found._replace(puzzle=puzzle, items=[Item(u, drawings.get(u, ())) for u in unread])


def unscripted(puzzle: Puzzle) -> Puzzle:
    """The puzzle without the clues, the drawings and the sentences that its scripts added."""
    rules = puzzle.rules
    for script in reversed(puzzle.scripts):
        if script.rules and rules.endswith(script.rules):
            rules = rules.removesuffix(script.rules).removesuffix("\n")
    added = {id_ for script in puzzle.scripts for id_ in script.drawings}
    drawings = tuple(each for each in puzzle.scene.drawings if each.id not in added)
    clues = (
        replace(clue, drawings=tuple(id_ for id_ in clue.drawings if id_ not in added))
        for clue in puzzle.clues
        if not clue.line
    )
    scene = replace(puzzle.scene, drawings=drawings)
    grid = next((script.grid for script in puzzle.scripts if script.grid), puzzle.grid)
    return replace(puzzle, grid=grid, clues=tuple(clues), scene=scene, rules=rules, scripts=())


def _spoken(
    puzzle: Puzzle, scripts: Sequence[Script], ignore: Collection[str], options: Mapping[str, str]
) -> tuple[Study, set[str]]:
    """The study after each script's run, and the source's sentences that they ignore."""
    if puzzle.origin == ORIGIN and puzzle.scripts:
        found, scripts, own = _set_again(puzzle, ignore, options), scripts[1:], set()
    else:
        scripted = {id_ for script in scripts for id_ in _named_by("explain", script.text)}
        found = study(unscripted(puzzle), ignore=ignore, options=options, scripted=scripted)
        own = {each.id for each in found.puzzle.sentences}
    dismissed: set[str] = set()
    for script in scripts:
        draft = run_to_draft(script.text, found, options, is_whole=False)
        dismissed |= own.intersection(draft.dismissed)
        found = answered(draft, script.text)
        *earlier, last = found.puzzle.scripts
        _require_same_items(script, last)
        records = (*earlier, replace(last, by=script.by))
        found = found._replace(puzzle=replace(found.puzzle, scripts=records))
    return found, dismissed


def _is_superseded(puzzle: Puzzle, script: str) -> bool:
    """Whether the script explains a sentence whose reading must give way to it."""
    ids = _named_by("explain", script)
    said = sentences_of(puzzle.rules, puzzle.grid) if ids else {}
    explained = {id_: said[id_] for id_ in ids if id_ in said}
    return left_to_script(explained) != explained


def _named_by(word: str, script: str) -> list[str]:
    """The sentences that a script names in the calls of a word, known before it runs.

    >>> _named_by("explain", 'explain("s2", "d1", "s3"); ignore("s4")')
    ['s2', 's3']
    """
    calls = re.findall(rf"\b{word}\(([^()]*)\)", script)
    return re.findall(r"\bs\d+\b", " ".join(calls))


def _set_again(puzzle: Puzzle, ignore: Collection[str], options: Mapping[str, str]) -> Study:
    """The clues and the drawings are the script's, and all else is as the puzzle has it now."""
    puzzle = with_page_read(puzzle)
    [script, *later] = puzzle.scripts
    rules = unscripted(replace(puzzle, scripts=tuple(later))).rules
    bare = unscripted(puzzle)
    draft = run_to_draft(
        script.text, Study(_BLANK, unknown_ids=list(ignore)), options, is_whole=True
    )
    if draft.grid != bare.grid or bare.scene.drawings:
        complaint = "the grid or the drawings are not those that the puzzle's script sets"
        raise InputError("conflicting-edit", f"{complaint}. Make the change in the script")
    stated = tuple(replace(clue, sentences=()) for clue in bare.clues if clue.key)
    draft.puzzle = replace(bare, clues=stated, rules="", reading=None)
    draft.givens = puzzle.given_digits
    found = answered(draft, script.text, None if rules == script.rules else rules)
    _require_same_items(script, found.puzzle.scripts[0])
    if rules == script.rules:
        return found
    record = replace(found.puzzle.scripts[0], rules=script.rules)
    return found._replace(puzzle=replace(found.puzzle, scripts=(record,)))


def _require_same_items(before: Script, after: Script) -> None:
    """In another text, an id may stand for a sentence of which the script knows nothing."""
    if before.answered and (strange := [t for t in after.answered if t not in before.answered]):
        raise InputError(
            "conflicting-edit",
            f"the puzzle's script names by its id what now reads {strange[0][:80]!r}, and was "
            "written for other words. Give the script again, with the original source",
        )
