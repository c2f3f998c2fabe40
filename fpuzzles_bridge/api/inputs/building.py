"""Puzzles that a program puts together, checked as a source is at the border."""

from collections.abc import Iterable

from msgspec.structs import replace

from fpuzzles_bridge.model import limits
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.geometry import Cell, Grid
from fpuzzles_bridge.model.puzzle import Clue, Given, Puzzle, Reading
from fpuzzles_bridge.model.validation import require_playable, validate

KEY = "python"
"""The key of a clue that a program stated. A new reading keeps only the clues that have a key."""


def build(
    grid: Grid,
    givens: Iterable[Given] = (),
    constraints: Iterable[Constraint] = (),
    *,
    title: str = "",
    author: str = "",
) -> Puzzle:
    """The puzzle that has exactly these rules. Raises `InputError` where it is malformed.

    >>> from fpuzzles_bridge import Cell, kinds, solve
    >>> rising = kinds.Thermometer((Cell(1, 1), Cell(1, 2), Cell(1, 3)))
    >>> solve(build(Grid.standard(3), [Given(Cell(2, 1), 2)], [rising])).solution
    [[1, 2, 3], [2, 3, 1], [3, 1, 2]]
    """
    from fpuzzles_bridge.api.inputs.type_checks import as_type

    rules = as_type(_listed(constraints), tuple[Constraint, ...], "constraints")
    puzzle = Puzzle(
        as_type(grid, Grid, "grid"),
        as_type(_listed(givens), tuple[Given, ...], "givens"),
        clues=tuple(Clue(rule, KEY) for rule in rules),
        title=as_type(title, str, "title"),
        author=as_type(author, str, "author"),
        reading=Reading(),
    )
    _require_room(validate(puzzle))
    for rule in rules:
        _require_place(rule)
    return puzzle


def checked_puzzle(puzzle: Puzzle) -> Puzzle:
    """A puzzle that was passed as a source. Unless it is as we made it, it is checked in full.

    Bare constraints may stand among its clues.
    """
    is_ours = isinstance(puzzle.reading, Reading) and isinstance(puzzle.clues, tuple)
    if is_ours and not any(_is_added(clue, puzzle) for clue in puzzle.clues):
        return puzzle
    from fpuzzles_bridge.api.inputs.type_checks import as_type

    clues = as_type(puzzle.clues, tuple[object, ...], "puzzle.clues")
    wrapped = [clue if isinstance(clue, Clue) else Clue(clue, KEY) for clue in clues]
    puzzle = as_type(replace(puzzle, clues=wrapped), Puzzle, "puzzle")
    if puzzle.reading:
        keyed = (replace(c, key=KEY) if _is_added(c, puzzle) else c for c in puzzle.clues)
        puzzle = replace(puzzle, clues=tuple(keyed))
    return require_playable(validate(puzzle))


def require_kept(puzzle: Puzzle) -> Puzzle:
    """Return the puzzle unless its text has overruled a constraint that a program stated."""
    for clue in puzzle.clues:
        if clue.overruled and clue.key == KEY:
            raise InputError(
                "conflicting-rules",
                f"the rule text gives another meaning to the {clue.constraint.kind} that the "
                "puzzle was built with; leave out one of the two",
            )
    return puzzle


def _is_added(clue: object, puzzle: Puzzle) -> bool:
    """Whether nothing in the source accounts for the clue, so that a new reading would lose it."""
    if not isinstance(clue, Clue):
        return True
    return not (clue.key or clue.sentences or clue.drawings or clue.line or puzzle.scene.hints)


def _listed(items: object) -> object:
    """The order of givens and of constraints says nothing, so a set will do."""
    return list(items) if isinstance(items, set | frozenset) else items


def _require_place(rule: Constraint) -> None:
    """An outside clue that is given no place stands in the corner, which faces only a diagonal."""
    if getattr(rule, "clue", None) == Cell(0, 0):
        faced = all(cell.row == cell.column for cell in rule.cells)
        rule.require(faced, "needs `clue`, the place outside the grid where it is written")


def _require_room(puzzle: Puzzle) -> None:
    """What a source may leave for its rule text to settle, a built puzzle must have right."""
    grid, most = puzzle.grid, limits.LARGEST_SIDE
    if max(grid.rows, grid.columns) > most:
        complaint = f"the grid is {grid.rows}x{grid.columns}, and the largest is {most}x{most}"
        raise InputError("bad-grid", complaint)
    for name, cells in grid.houses.items():
        if len(cells) > len(grid.digits):
            raise InputError(
                "bad-grid", f"{name} has more cells than the {len(grid.digits)} digits"
            )
    for given in puzzle.givens:
        if given.digit not in grid.digits:
            complaint = f"the given {given.digit} in {given.cell} is not one of the grid's digits"
            raise InputError("bad-grid", complaint)
