"""What the text says of the grid itself: its digits, its size and its boxes."""

from collections.abc import Iterable, Sequence
from typing import Any

from msgspec import structs

from fpuzzles_bridge.model.geometry import ORTHOGONAL, Grid, boxes
from fpuzzles_bridge.model.puzzle import Puzzle
from fpuzzles_bridge.rules.binding.ledger import Doubt, Ledger
from fpuzzles_bridge.rules.binding.registry import Rule, binds, require
from fpuzzles_bridge.rules.binding.remarks import Remark
from fpuzzles_bridge.rules.meaning import Said
from fpuzzles_bridge.rules.shapes.board_lines import masks
from fpuzzles_bridge.rules.shapes.places import patches
from fpuzzles_bridge.rules.shapes.usual_boxes import with_usual_boxes

GRID_REMARKS = ("digits", "size", "no-boxes", "box-size", "irregular", "sudoku", "latin")
"""In the order in which they are applied."""

_MOST_DIGITS = 36
_USUAL_SIDE = 9


def boxed_by_text(puzzle: Puzzle, said: Iterable[Said]) -> Puzzle | None:
    """A SudokuPad grid with no regions, given the usual boxes where its text calls it a sudoku.

    A sentence on "regions" speaks of drawn ones, so it does not say which they are.
    """
    if puzzle.grid.regions or puzzle.origin != "sudokupad":
        return None
    stated: dict[str, Any] = {
        statement.name: statement.values
        for each in said
        for statement in each.statements
        if statement.name != "sudoku" or "region" not in each.text.lower()
    }
    if "sudoku" not in stated or stated.keys() & {"no-boxes", "irregular", "chaos-construction"}:
        return None
    side = stated.get("size", {}).get("rows") or len(stated.get("digits", {}).get("digits", ()))
    return with_usual_boxes(puzzle, side or None)


def settle_grid(remarks: Sequence[Remark], ledger: Ledger) -> None:
    """Change the ledger's grid as the remarks say, and doubt those that do not fit it."""
    _drop_whole_region(ledger)
    on_digits = [remark.statement for remark in remarks if remark.statement.name == "digits"]
    digit_sets = {statement.values["digits"] for statement in on_digits}
    if on_digits and all(statement.marks for statement in on_digits):
        digit_sets.add(ledger.grid.digits)
    for name in GRID_REMARKS:
        for remark in (remark for remark in remarks if remark.statement.name == name):
            try:
                require(len(digit_sets) < 2 or name != "digits", "the grid may have other digits")
                _APPLY[name](ledger, remark.statement.values)
                ledger.heeded.update(remark.sources)
            except Doubt as doubt:
                ledger.doubt([remark.sentence], doubt.reason)
    if ledger.remarked.isdisjoint(("sudoku", "latin", "irregular")) and ledger.puzzle.rules.strip():
        ledger.assume(plain_rules(ledger.grid))


def plain_rules(grid: Grid) -> str:
    """What holds in the grid where no sentence says. It is "normal" only with all three houses."""
    if grid.latin and grid.regions:
        return "normal sudoku rules apply"
    if grid.latin:
        return "digits differ in each row and column, and the grid has no boxes"
    boxes_hold = ", but not in a box" * bool(grid.regions)
    return f"digits may repeat in a row or column{boxes_hold}, as the source has no such rule"


def _drop_whole_region(ledger: Ledger) -> None:
    """Setters who want no boxes often make one region of the whole grid."""
    grid = ledger.grid
    if len(grid.regions) == 1 and len(grid.regions[0]) == len(grid.cells) > len(grid.digits):
        ledger.grid = structs.replace(grid, regions=())


def _digits(ledger: Ledger, values: Any) -> None:
    grid, digits = ledger.grid, tuple(sorted(set(values["digits"])))
    longest = max(grid.rows, grid.columns) if grid.latin else 0
    require(longest <= len(digits) <= _MOST_DIGITS, f"{len(digits)} digits do not fit this grid")
    givens = {given.digit for given in ledger.puzzle.givens}
    require(givens <= set(digits), "a given is not one of these digits")
    ledger.grid = structs.replace(grid, digits=digits)


def _size(ledger: Ledger, values: Any) -> None:
    grid = ledger.grid
    is_right = {values["rows"], values["columns"]} == {grid.rows, grid.columns}
    require(is_right, f"the grid has {grid.rows} rows and {grid.columns} columns")


def _no_boxes(ledger: Ledger, values: Any) -> None:
    ledger.grid = structs.replace(ledger.grid, regions=())


def _box_size(ledger: Ledger, values: Any) -> None:
    grid, sides = ledger.grid, (values["rows"], values["columns"])
    tilings = [
        boxes(grid.rows, grid.columns, height, width)
        for height, width in {sides, sides[::-1]}
        if height > 0 and width > 0 and not grid.rows % height and not grid.columns % width
    ]
    drawn = {frozenset(region) for region in grid.regions}
    if not drawn and len(tilings) == 1 and sides[0] * sides[1] <= len(grid.digits):
        ledger.assume("the boxes are those that the text gives, though the link holds none")
        ledger.grid = structs.replace(grid, regions=tilings[0])
        return
    require(any(drawn == set(map(frozenset, t)) for t in tilings), "the grid has other boxes")


def _irregular(ledger: Ledger, values: Any) -> None:
    require(ledger.grid.regions, "no regions were found in the grid")


def _sudoku(ledger: Ledger, values: Any) -> None:
    grid = _with_lanes(ledger)
    if grid.regions or not ledger.remarked.isdisjoint(("no-boxes", "chaos-construction")):
        return
    require(not Grid.standard(len(grid.digits)).regions, "no boxes were found in the grid")
    ledger.assume("the grid has no boxes, so only rows and columns count")


def _latin(ledger: Ledger, values: Any) -> None:
    is_told = not ledger.remarked.isdisjoint(("sudoku", "irregular", "box-size"))
    has_boxes = _with_lanes(ledger).regions
    require(is_told or not has_boxes, "the grid shows boxes, of which it says nothing")


def _with_lanes(ledger: Ledger) -> Grid:
    """The grid with no repeats in its rows and columns, whatever its source said."""
    grid = ledger.grid
    if not grid.latin:
        require(max(grid.rows, grid.columns) <= len(grid.digits), "a row has too many cells for it")
        ledger.grid = structs.replace(grid, latin=True)
    return ledger.grid


_APPLY = {
    "digits": _digits,
    "size": _size,
    "no-boxes": _no_boxes,
    "box-size": _box_size,
    "irregular": _irregular,
    "sudoku": _sudoku,
    "latin": _latin,
}


@binds("scattered-region")
def _bind_scattered_region(rule: Rule) -> None:
    """The sentence only points out a region, so the grid must have that region."""
    grid = rule.grid
    scattered = [region for region in grid.regions if len(patches(region, ORTHOGONAL)) > 1]
    is_whole = all(cell in grid.box_of for cell in grid.cells)
    require(is_whole and len(scattered) == 1, "the grid does not have just one region in pieces")
    rule.add_nothing(f"{rule.sentences[0]} only points out the region that is in pieces")


def _may_be_padded(ledger: Ledger) -> bool:
    return ledger.grid.rows > _USUAL_SIDE or bool(masks(ledger.puzzle.scene.drawings, ledger.grid))


def _lacks_boxes(ledger: Ledger) -> bool:
    """An f-puzzles grid always has its rows and columns, but a SudokuPad one may be any puzzle."""
    return ledger.puzzle.origin == "sudokupad" and bool(Grid.standard(ledger.grid.rows).regions)


def odd_grid(ledger: Ledger) -> str:
    """Why the grid may not be the sudoku that it seems to be; empty for a sound one.

    Only sources that draw the board leave its digits to be guessed from its size.
    """
    grid = ledger.grid
    size, sizes = len(grid.digits), {len(region) for region in grid.regions}
    if any(given.digit not in grid.digits for given in ledger.puzzle.givens):
        return "a given is not one of the grid's digits"
    if max(sizes, default=0) > size:
        return f"a region has more cells than the {size} digits"
    if "digits" in ledger.remarked or ledger.puzzle.origin not in ("sudokupad", "fpuzzles"):
        return ""
    if grid.rows != grid.columns:
        return "the grid is not square, and no sentence gives its digits"
    if not sizes and "size" not in ledger.remarked and _may_be_padded(ledger):
        return f"it has no regions, so part of it may be padding, and the digits not 1 to {size}"
    if not sizes and not ledger.remarked and _lacks_boxes(ledger):
        return "it shows no boxes, and no sentence says which digits must differ"
    if sizes and size not in sizes:
        return f"no region has {size} cells, so the digits may not be 1 to {size}"
    return ""
