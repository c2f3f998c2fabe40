"""A puzzle as a script. What is written is read back, and must be the same puzzle."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from fpuzzles_bridge.formats.export.losses import Loss, Written, counted, unwritten
from fpuzzles_bridge.logic.checking import broken_by
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.filling import Filling
from fpuzzles_bridge.model.puzzle import CONFLICT, Puzzle, Unread
from fpuzzles_bridge.model.scene import Outline
from fpuzzles_bridge.script.editing import without_solution
from fpuzzles_bridge.script.reading import ORIGIN, read_script, studied
from fpuzzles_bridge.script.writing import layout
from fpuzzles_bridge.script.writing.printer import Printer
from fpuzzles_bridge.variants.script_rules import ScriptRule

_PASSES = 3


def write_script(puzzle: Puzzle) -> Written:
    """Raises `InputError` for a puzzle that no script can hold.

    >>> print(write_script(read_script("sudoku(4)\\nodd(r1c1)  # mine")).text)
    sudoku(4)
    odd(r1c1)  # mine
    <BLANKLINE>
    """
    try:
        own = _own_text(puzzle) if puzzle.origin == ORIGIN and puzzle.scripts else None
        return Written(own) if own else _printed(puzzle)
    except InputError as error:
        complaint = f"this puzzle cannot be written as a script: {getattr(error, 'reason', error)}"
        raise InputError("cannot-write", complaint) from None


def _own_text(puzzle: Puzzle) -> str | None:
    """The setter's own script, with its loops and comments, while it still says all."""
    text = "\n\n".join(script.text.rstrip() for script in puzzle.scripts) + "\n"
    try:
        back = read_script(text)
        if back.solution != puzzle.solution or _is_overruled(puzzle):
            kept = without_solution(text).rstrip()
            text = "\n\n".join(filter(None, (kept, _ending(puzzle)))) + "\n"
            back = read_script(text)
    except InputError:
        return None
    is_as_read = [u.text for u in _doubts(back)] == [u.text for u in _doubts(puzzle)]
    is_same = _gist(back) == _gist(puzzle) and back.solution == puzzle.solution
    return text if is_same and is_as_read and _terms(back) == _terms(puzzle) else None


def _terms(puzzle: Puzzle) -> set[object]:
    return {rule.saved for rule in puzzle.constraints if isinstance(rule, ScriptRule)}


def _printed(source: Puzzle) -> Written:
    puzzle, strays = _within_its_grid(source)
    printer = Printer(puzzle, studied(source))
    doubted = {item.id: item for item in _doubts(puzzle) if item.kind == "sentence"}
    settled: set[str] = set()
    hidden: dict[Unread, None] = dict.fromkeys(strays)
    if puzzle.solution is None or not _is_broken(puzzle):
        hidden |= dict.fromkeys(item for item in puzzle.unread if item.kind == "conflict")
    for _ in range(_PASSES):
        text = printer.text(settled, list(hidden), _ending(puzzle))
        back = read_script(text)
        now = {item.id for item in back.unread if item.kind == "sentence"}
        lost = [item for id_, item in doubted.items() if id_ not in now and item not in hidden]
        if not lost and settled >= now - doubted.keys():
            break
        settled |= now - doubted.keys()
        hidden |= dict.fromkeys(lost)
    if _gist(back) != _gist(puzzle) or (back.complete and _doubts(puzzle)):
        raise InputError("cannot-write", "it would not read back the same")
    return Written(text, tuple(_losses(source, back, printer, strays)))


def _within_its_grid(puzzle: Puzzle) -> tuple[Puzzle, list[Unread]]:
    """A reading may be partial because a given or a region does not fit the digits."""
    grid, strays = puzzle.grid, []
    if odd := [each for each in puzzle.givens if each.digit not in grid.digits]:
        listed = ", ".join(f"{each.digit} at {each.cell}" for each in odd)
        strays.append(Unread("", "data", f"givens that are no digits of the grid: {listed}"))
        puzzle = replace(puzzle, givens=tuple(each for each in puzzle.givens if each not in odd))
    if large := [cells for cells in grid.regions if len(cells) > len(grid.digits)]:
        strays += (Unread("", "data", "a region with more cells than digits", c) for c in large)
        regions = tuple(cells for cells in grid.regions if cells not in large)
        puzzle = replace(puzzle, grid=replace(grid, regions=regions))
    return puzzle, strays


def _doubts(puzzle: Puzzle) -> list[Unread]:
    return [item for item in puzzle.unread if item.kind != "conflict"]


def _is_broken(puzzle: Puzzle) -> bool:
    """Whether the stored solution breaks a clue or a given, which makes a script partial."""
    stored = Filling.of_rows(puzzle.solution or ())
    is_changed = any(stored.digits.get(g.cell, g.digit) != g.digit for g in puzzle.givens)
    return is_changed or bool(stored.digits and broken_by(stored, puzzle.constraints, puzzle))


def _is_overruled(puzzle: Puzzle) -> bool:
    """Whether the rules stand although the stored solution breaks them."""
    return all(item.id != CONFLICT for item in puzzle.unread) and _is_broken(puzzle)


def _ending(puzzle: Puzzle) -> str:
    if puzzle.solution is None:
        return ""
    dismissal = f'\nignore("{CONFLICT}")  # It breaks a rule.' if _is_overruled(puzzle) else ""
    return layout.rows_call("solution", puzzle.solution) + dismissal


def _gist(puzzle: Puzzle) -> object:
    """All that a script must keep. A term may come back in other words, so only its cells count."""

    def key(rule: Constraint) -> object:
        return None if isinstance(rule, ScriptRule) else rule

    grid = replace(
        puzzle.grid, regions=tuple(tuple(sorted(cells)) for cells in puzzle.grid.regions)
    )
    rules = Counter(filter(None, map(key, puzzle.constraints)))
    return grid, set(puzzle.givens), rules, puzzle.rules, puzzle.title, puzzle.author


def _losses(puzzle: Puzzle, back: Puzzle, printer: Printer, strays: list[Unread]) -> Iterator[Loss]:
    named = {item.text for item in back.unread if item.kind == "data"}
    for item in (*_doubts(puzzle), *strays):
        if item.kind != "sentence" and any(text.startswith(item.text[:400]) for text in named):
            complaint = f"a script can only name what was not understood: {item.text}"
            yield Loss("unread", complaint, item.cells)
    shown = [d for d in puzzle.scene.drawings if not (isinstance(d, Outline) and d.hidden)]
    if left := sum(drawing.id not in printer.drawn for drawing in shown):
        yield Loss("drawing", f"{counted(left, 'drawing')} left out, showing no rule that we read")
    same = {replace(drawing, id="") for drawing in back.scene.drawings}
    if other := sum(d.id in printer.drawn and replace(d, id="") not in same for d in shown):
        yield Loss("drawing", f"{counted(other, 'drawing')} redrawn in the usual look")
    yield from unwritten(puzzle, "a script", ORIGIN, "pencil marks")
