"""Checks of shadings, modifiers and regions. Without its layer, each finds nothing."""

from fpuzzles_bridge.model.geometry import KING, ORTHOGONAL
from fpuzzles_bridge.variants.layers.chaos import ChaosConstruction, RegionCount, RegionSight
from fpuzzles_bridge.variants.layers.modifiers import Doublers, Halvers, Negators
from fpuzzles_bridge.variants.layers.shadings import Cave, Nurikabe, YinYang
from tests.oracle.board import checks


def groups(cells):
    """The orthogonally connected groups, as sets."""
    found = []
    for row, column in cells:
        near = {(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)}
        touched = [group for group in found if group & near]
        found = [g for g in found if g not in touched] + [{(row, column)}.union(*touched)]
    return found


def view(grid, cell, cells):
    """How many other cells of the set a cell sees."""
    rays = ([*grid.ray(cell, step), None] for step in ORTHOGONAL)
    return sum(next(n for n, other in enumerate(ray) if other not in cells) for ray in rays)


def on_shading(kinds, code):
    """Enter a test of the shaded and the unshaded cells, which is true where they are wrong."""

    def register(is_wrong):
        def check(rule, board):
            if rule.name in board.layers:
                dark = set(board.layers[rule.name].cells)
                if is_wrong(rule, board, dark, set(board.grid.cells) - dark):
                    yield (), code

        for kind in kinds:
            checks(kind, code)(check)

    return register


@on_shading([YinYang, Cave, Nurikabe], "shading-split")
def split(rule, board, dark, light):
    colours = {YinYang: [dark, light], Cave: [light], Nurikabe: [dark]}[type(rule)]
    return any(len(groups(cells)) > 1 for cells in colours)


@on_shading([YinYang, Nurikabe], "square-of-one-colour")
def full_square(rule, board, dark, light):
    colours = [dark, light] if type(rule) is YinYang else [dark]
    return any(cells >= set(square) for cells in colours for square in board.grid.squares())


@on_shading([Cave], "wall-enclosed")
def enclosed(rule, board, dark, light):
    rows, columns = (1, board.grid.rows), (1, board.grid.columns)
    return any(all(r not in rows and c not in columns for r, c in wall) for wall in groups(dark))


@on_shading([Cave], "clue-shaded")
def clue_shaded(rule, board, dark, light):
    return not dark.isdisjoint(rule.cells)


@on_shading([Cave], "cave-count-wrong")
def cave_count(rule, board, dark, light):
    return any(view(board.grid, cell, light) + 1 != d for cell, d in board.placed(rule.cells))


@on_shading([Nurikabe], "island-size")
def island_size(rule, board, dark, light):
    sizes = {cell: len(island) for island in groups(light) for cell in island}
    is_wrong = any(sizes.get(cell) != digit for cell, digit in board.placed(rule.cells))
    return is_wrong or not dark.isdisjoint(rule.cells)


@on_shading([Nurikabe], "island-clues")
def island_clues(rule, board, dark, light):
    return any(len(island.intersection(rule.cells)) != 1 for island in groups(light))


def modified(rule, board):
    layer = board.layers.get(rule.name)
    return rule.cells or (layer.cells if layer else None)


def miscounted(rule, board):
    if not rule.cells and (cells := modified(rule, board)) is not None:
        for house in board.grid.houses.values():
            if len(set(house) & set(cells)) != rule.count:
                yield house, "has another number of them"


def repeated(rule, board):
    digits = board.values(modified(rule, board) or ())
    if not rule.cells and rule.different and any(digits.count(d) > rule.count for d in digits):
        yield (), "a digit is in too many"


for kind in (Doublers, Negators, Halvers):
    checks(kind, "modifier-count")(miscounted)
    checks(kind, "modifier-repeat")(repeated)


@checks(Halvers, "odd-halver")
def odd_halver(rule, board):
    if any(digit % 2 for digit in board.values(modified(rule, board) or ())):
        yield (), "has no whole half"


def regions(board):
    layer = board.layers.get("regions")
    labels = dict(zip(layer.cells, layer.numbers, strict=True)) if layer else {}
    return [[cell for cell in labels if labels[cell] == label] for label in set(labels.values())]


@checks(ChaosConstruction, "region-shape")
def region_shape(rule, board):
    for cells in regions(board):
        if len(cells) != (rule.size or board.grid.rows) or len(groups(cells)) > 1:
            yield cells, "is no region"


@checks(ChaosConstruction, "region-repeat")
def region_repeat(rule, board):
    for cells in () if rule.repeats else regions(board):
        yield from board.repeats(cells, "in a region")


def region_clue(rule, board):
    grid, cell = board.grid, rule.cell
    mates = {other for other in grid.cells if grid.box_of.get(other) == grid.box_of.get(cell)}
    around = len(mates.intersection(grid.neighbours(cell, KING)))
    count = view(grid, cell, mates) if type(rule) is RegionSight else around
    if board.digits.get(cell, count + rule.itself) != count + rule.itself:
        yield rule.cells, "counts wrongly"


checks(RegionSight, "region-count-wrong")(region_clue)
checks(RegionCount, "region-count-wrong")(region_clue)
