"""Each sort of layer on a 3x3 board, twice: as script lines, and as plain Python.

A feature lists the layers that it allows on a world: the digits, and the layers of the features
that other rules depend on.
"""

from collections.abc import Callable
from functools import cache
from itertools import combinations, groupby, pairwise, permutations, product
from typing import NamedTuple

from fpuzzles_bridge.model.geometry import KING, ORTHOGONAL, Grid
from tests.examples import at
from tests.oracle.layers import groups, view

BOARD = Grid(3, 3, ())
CELLS = BOARD.cells
ROWS = [BOARD.row(n) for n in (1, 2, 3)]
LINES = ROWS + [BOARD.column(n) for n in (1, 2, 3)]
SETS = [frozenset(cells) for size in range(10) for cells in combinations(CELLS, size)]
A, B, C, D, E, F, G, H, J = CELLS


class World(NamedTuple):
    digits: dict
    layers: dict

    def value(self, cell):
        value = self.digits[cell] + 3 * (cell in self.layers.get("hot", ()))
        value *= 2 if cell in self.layers.get("doubler", ()) else 1
        return -value if cell in self.layers.get("negator", ()) else value

    def total(self, cells):
        return sum(map(self.value, cells))

    @property
    def regions(self):
        return self.layers.get("regions", ())

    def region(self, cell):
        return next((cells for cells in self.regions if cell in cells), frozenset(CELLS))

    def repeats(self, cells):
        digits = [self.digits[cell] for cell in cells if self.digits[cell]]
        return len(set(digits)) < len(digits)

    def has_equal_segments(self, line, closed=False):
        runs = [list(run) for _, run in groupby(line, self.region)]
        if closed and runs[1:] and self.region(line[0]) == self.region(line[-1]):
            runs[0] += runs.pop()
        return len(set(map(self.total, runs))) == 1


class Feature(NamedTuple):
    """What it `declares` comes before all rules. Others depend on its layer if it `is_shared`."""

    layer: str
    declares: str
    rules: str
    options: Callable
    fits: Callable
    is_shared: bool = False


def rest(cells):
    return frozenset(CELLS) - cells


def has_square(cells):
    return any(cells >= set(square) for square in BOARD.squares())


def sets(test):
    return cache(lambda: list(filter(test, SETS)))


@cache
def walks(moves, closed):
    """Each walk in each direction and, of a loop, from its least cell."""
    trails = [(cell,) for cell in CELLS]
    for trail in trails:
        for cell in BOARD.neighbours(trail[-1], moves):
            if cell not in trail and len(trail) < (9 if moves == ORTHOGONAL else 4):
                trails.append((*trail, cell))
    if not closed:
        return [trail for trail in trails if trail[1:]]
    ends = (
        t for t in trails if t[2:] and t[0] == min(t) and t[0] in BOARD.neighbours(t[-1], moves)
    )
    return [trail for trail in ends if not crosses(trail + trail[:1])]


def crosses(walk):
    middles = [(a.row + b.row, a.column + b.column) for a, b in pairwise(walk)]
    return len(set(middles)) < len(middles)


def steps(walk, closed):
    """What tells a walk from the others. Its direction does not."""
    return frozenset(map(frozenset, pairwise((*walk, *walk[:closed]))))


@cache
def divisions():
    pieces = [cells for cells in SETS if len(cells) == 3 and len(groups(cells)) == 1]
    whole = (three for three in combinations(pieces, 3) if len(frozenset().union(*three)) == 9)
    return list(map(frozenset, whole))


def one_in_each(world, cells):
    return all(len(cells.intersection(house)) == 1 for house in (*LINES, *world.regions))


def splits(numbers, total):
    cuts = range(1, len(numbers) + 1)
    return not numbers or any(
        sum(numbers[:n]) == total and splits(numbers[n:], total) for n in cuts
    )


def lies(world):
    """Whether each of three clues is false."""
    value = world.value
    return world.total((G, H)) != 3, value(C) >= value(F), value(A) + value(E) != value(J)


def liars(world):
    cells = zip(((G, H), (C, F), (J, A, E)), lies(world), strict=True)
    return frozenset(cell for clue, is_false in cells if is_false for cell in clue)


def has_islands(world, sea):
    islands = groups(rest(sea))
    clues = [island.intersection((A, J)) for island in islands]
    sizes = zip(islands, clues, strict=True)
    return list(map(len, clues)) == [1, 1] and all(len(i) == world.value(*c) for i, c in sizes)


def is_renban(numbers):
    return sorted(numbers) == list(range(min(numbers), min(numbers) + len(numbers)))


FEATURES = {
    "chaos": Feature(
        "regions",
        "chaos_construction()",
        "region_sum_line(r1c3, r1c2, r2c2)\n"
        "require(len({box_number(c) for c in rows[0]}) > 1 or box_number(r3c1) == 2)",
        divisions,
        lambda w, regions: (
            not any(map(w.repeats, regions))
            and w.has_equal_segments((C, B, E))
            and (w.region(A) != set(ROWS[0]) or w.region(G) == w.region(D))
        ),
        is_shared=True,
    ),
    "doublers": Feature(
        "doubler",
        "doublers(different=False)",
        "require(total(r1c1, r1c2) != 5)",
        sets(lambda cells: len(cells) == 3),
        lambda w, cells: one_in_each(w, cells) and w.total((A, B)) != 5,
        is_shared=True,
    ),
    "negators": Feature(
        "negator",
        "negators(different=False)",
        "require(sum_line(r1c1, r1c2, r1c3, r2c3, total=1) or value(r2c2) < 0)",
        sets(lambda cells: len(cells) == 3),
        lambda w, cells: (
            one_in_each(w, cells)
            and (splits(list(map(w.value, (A, B, C, F))), 1) or w.value(E) < 0)
        ),
        is_shared=True,
    ),
    "values": Feature(
        "hot",
        'hot = shading("hot")\nvalues({c: digit(c) + 3 * hot[c] for c in cells})',
        "require(sum(hot.values()) == 1, hot[r1c1] or hot[r2c2] or hot[r3c3])",
        lambda: [frozenset([cell]) for cell in (A, E, J)],
        lambda w, cells: True,
        is_shared=True,
    ),
    "yin-yang": Feature(
        "shaded",
        "",
        'yin_yang()\nrequire(total(c for c in rows[1] if layer("shaded")[c]) == 3)',
        sets(lambda s: all(len(groups(x)) == 1 and not has_square(x) for x in (s, rest(s)))),
        lambda w, cells: w.total(cells.intersection(ROWS[1])) == 3,
    ),
    "cave": Feature(
        "wall",
        "",
        'cave(r1c2, r3c1, name="wall")',
        sets(lambda s: len(groups(rest(s))) == 1 and {E} not in groups(s) and not s & {B, G}),
        lambda w, cells: all(view(BOARD, c, rest(cells)) + 1 == w.value(c) for c in (B, G)),
    ),
    "nurikabe": Feature(
        "sea",
        "",
        'nurikabe(r1c1, r3c3, name="sea")',
        sets(lambda s: len(groups(s)) == 1 and not has_square(s)),
        has_islands,
    ),
    "parts": Feature(
        "ink",
        "",
        'ink = shading("ink")\n'
        "require(not connected(ink), joined_to_edge(ink), no_full_square(ink), ink[r2c2])\n"
        "require(sum(island(ink, r2c2).values()) == value(r2c2), seen(ink, r1c1) == 1)",
        sets(
            lambda s: len(groups(s)) > 1 and E in s and {E} not in groups(s) and not has_square(s)
        ),
        lambda w, cells: (
            view(BOARD, A, cells) == 1
            and any(E in g and len(g) == w.value(E) for g in groups(cells))
        ),
    ),
    "loop": Feature(
        "loop",
        "",
        'path(closed=True, name="loop")\n'
        'require(along("loop", non_consecutive_line) or along("loop", region_sum_line))\n'
        'require(turns("loop", r2c2) or not layer("loop")[r2c2])',
        lambda: walks(ORTHOGONAL, True),
        lambda w, loop: (
            (
                all(abs(w.value(a) - w.value(b)) != 1 for a, b in steps(loop, True))
                or w.has_equal_segments(loop, closed=True)
            )
            and not any(
                {frozenset((E, a)), frozenset((E, b))} <= steps(loop, True)
                for a, b in ((B, H), (D, F))
            )
        ),
    ),
    "king's loop": Feature(
        "ring",
        "",
        'path(closed=True, name="ring", moves="king")\n'
        'require(along("ring", renban), sum(layer("ring").values()) <= 4, layer("ring")[r1c2])',
        lambda: [loop for loop in walks(KING, True) if B in loop],
        lambda w, loop: is_renban(list(map(w.value, loop))),
    ),
    "rising path": Feature(
        "climb",
        "",
        'path(name="climb")\nrequire(along("climb", thermometer), ends_at("climb", r1c1))',
        lambda: [path for path in walks(ORTHOGONAL, False) if A in (path[0], path[-1])],
        lambda w, path: all(w.value(a) < w.value(b) for a, b in pairwise(path)),
    ),
    "palindrome path": Feature(
        "path",
        "",
        'path(r1c2, r3c2)\nrequire(along("path", palindrome) or goes("path", r2c2, r2c3))',
        lambda: [path for path in walks(ORTHOGONAL, False) if (path[0], path[-1]) == (B, H)],
        lambda w, path: (
            (E, F) in pairwise(path) or [*map(w.value, path)] == [*map(w.value, path[::-1])]
        ),
    ),
    "liars": Feature(
        "liars",
        "",
        "clues = killer_cage(r3c1, r3c2, total=3), thermometer(r1c3, r2c3)\n"
        "require(liars(clues, arrow(r3c3, r1c1, r2c2)) >= 2)",
        lambda: SETS,
        lambda w, cells: sum(lies(w)) >= 2 and cells == liars(w) and not w.repeats((G, H)),
    ),
    "letter": Feature(
        "A",
        "",
        'a = unknown("A", range(1, 7))\n'
        "killer_cage(r1c3, r2c2, total=a)\nrequire(difference(r3c1, r3c3, value=a) or a > 3)",
        lambda: [(number,) for number in range(1, 7)],
        lambda w, a: (
            w.total((C, E)) == a[0]
            and not w.repeats((C, E))
            and (a[0] > 3 or abs(w.value(G) - w.value(J)) == a[0])
        ),
    ),
}

GRIDS = {
    "latin": ("sudoku(3); given(r1c1, 1)", (1, 2, 3), lambda w: w.digits[A] == 1),
    "blanks": (
        'sudoku(3, digits=[1, 2, 3], blanks=True); givens("1 0 .", "0 2 3", ". 1 2")',
        (0, 1, 2, 3),
        lambda w: (
            [w.digits[c] for c in at("r1c1 r1c2 r2c1 r2c2 r2c3 r3c2 r3c3")] == [1, 0, 0, 2, 3, 1, 2]
        ),
    ),
}


@cache
def grids(name):
    _, digits, keeps_givens = GRIDS[name]
    rows = list(permutations(digits, 3)) + [(0, 0, d) for d in digits if 0 in digits]
    rows = {order for row in rows for order in permutations(row)}
    worlds = (
        World(dict(zip(CELLS, sum(three, ()), strict=True)), {})
        for three in product(rows, repeat=3)
    )
    return [w.digits for w in worlds if keeps_givens(w) and not any(map(w.repeats, LINES))]
