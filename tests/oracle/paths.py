"""Checks of a drawn path. Without the path they find nothing, but for what digits alone show."""

from fpuzzles_bridge.logic.evaluation.walks import Walk, pieces
from fpuzzles_bridge.model.geometry import DIAGONAL, Cell, names
from fpuzzles_bridge.variants.paths import (
    PATH,
    OffPath,
    OnePiecePerBox,
    OnPath,
    Path,
    PathCount,
    PathInEveryBox,
    PathInEverySquare,
)
from tests.oracle.board import Board, Faults, checks, path_cells


def _name(path: Path) -> str:
    return "the loop" if path.closed else "the path"


def _typed(path: Path, board: Board) -> Walk | None:
    layer = board.layers.get(PATH)
    return Walk.typed(layer.cells, closed=path.closed) if layer else None


def _walk(path: Path, board: Board) -> Walk | None:
    """The path in walking order, where it is given and has one."""
    typed = _typed(path, board)
    return typed.ordered(path.cells, may_touch=path.touching == "allowed") if typed else None


@checks(Path, "path-broken")
def broken(path: Path, board: Board) -> Faults:
    typed = _typed(path, board)
    if typed and not _walk(path, board):
        yield from typed.breaks(_name(path))


@checks(Path, "path-wrong-end")
def wrong_end(path: Path, board: Board) -> Faults:
    if walk := _walk(path, board):
        first, last = walk.cells[0], walk.cells[-1]
        for end in path.cells:
            if end not in (first, last):
                yield (end,), f"the path must end at {end}, but runs from {first} to {last}"


@checks(Path, "path-touches")
def touches(path: Path, board: Board) -> Faults:
    walk = _walk(path, board)
    if not walk or path.touching == "allowed":
        return
    steps = {frozenset(step) for step in walk.steps}
    cells = set(walk.cells)
    for a, b in board.grid.pairs():
        if {a, b} <= cells and {a, b} not in steps:
            yield (a, b), f"{_name(path)} touches itself at {a} and {b}"
    if path.touching == "never":
        for a, b in board.grid.pairs(DIAGONAL):
            turn = {Cell(a.row, b.column), Cell(b.row, a.column)} & cells
            if {a, b} <= cells and not turn:
                yield (a, b), f"{_name(path)} touches itself diagonally at {a} and {b}"


@checks(OnPath, "not-on-path")
def on_path(rule: OnPath, board: Board) -> Faults:
    if (path := path_cells(board)) is not None:
        for cell in rule.cells:
            if cell not in path:
                yield (cell,), f"{cell} must be on the path"


@checks(OffPath, "not-off-path")
def off_path(rule: OffPath, board: Board) -> Faults:
    for cell in sorted((path_cells(board) or set()).intersection(rule.cells)):
        yield (cell,), f"{cell} must not be on the path"


@checks(PathCount, "path-count-wrong")
def path_count(circle: PathCount, board: Board) -> Faults:
    counted, path = circle.counted(board.grid), path_cells(board)
    for cell, digit in board.placed(circle.cells):
        what = f"{digit} at {cell} counts the path cells around it"
        if path is not None:
            found = sorted(path.intersection(counted))
            if len(found) != digit:
                yield (cell, *found), f"{what}, but there are {len(found)}"
        elif digit > len(counted):
            yield (cell,), f"{what}, but there is room for only {len(counted)}"


@checks(PathInEverySquare, "square-without-path")
def every_square(rule: PathInEverySquare, board: Board) -> Faults:
    if (path := path_cells(board)) is not None:
        for square in board.grid.squares():
            if path.isdisjoint(square):
                yield square, f"the path misses the 2x2 square {names(square)}"


@checks(PathInEveryBox, "box-without-path")
def every_box(rule: PathInEveryBox, board: Board) -> Faults:
    if (path := path_cells(board)) is not None:
        for number, box in enumerate(board.grid.regions, 1):
            if path.isdisjoint(box):
                yield box, f"the path misses box {number}"


@checks(OnePiecePerBox, "path-split-in-box")
def one_piece(rule: OnePiecePerBox, board: Board) -> Faults:
    path = path_cells(board) or set()
    for number, box in enumerate(board.grid.regions, 1):
        parts = pieces(path.intersection(box))
        if len(parts) > 1:
            listed = "; ".join(map(names, parts))
            inside = sorted(path.intersection(box))
            yield inside, f"the path cells of box {number} form {len(parts)} pieces: {listed}"
