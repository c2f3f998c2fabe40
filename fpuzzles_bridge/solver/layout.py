"""A grid's cells and houses as numbers, worked out once for each grid."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from itertools import chain

from fpuzzles_bridge.model.geometry import Grid
from fpuzzles_bridge.solver.literals import Lit, cell_lits, ranks


class Layout:
    def __init__(self, grid: Grid) -> None:
        self.index = {cell: number for number, cell in enumerate(grid.cells)}
        self.houses = [
            tuple({self.index[cell]: None for cell in house}) for house in grid.houses.values()
        ]
        self.digit_count = len(grid.digits)
        self._homes = [0] * len(self.index)
        for number, house in enumerate(self.houses):
            for cell in house:
                self._homes[cell] |= 1 << number

    @cached_property
    def peers(self) -> list[tuple[int, ...]]:
        """For each cell, the others that share a house with it."""
        return [
            tuple({other for house in ranks(homes) for other in self.houses[house]} - {cell})
            for cell, homes in enumerate(self._homes)
        ]

    @cached_property
    def full_houses(self) -> list[tuple[int, ...]]:
        """The houses that hold every digit."""
        return [house for house in self.houses if len(house) == self.digit_count]

    @cached_property
    def places(self) -> list[tuple[Lit, ...]]:
        """For each full house and each digit, the literals of the digit in its cells."""
        lits = cell_lits(len(self.index), self.digit_count)
        by_house = (zip(*[lits[cell] for cell in house], strict=True) for house in self.full_houses)
        return list(chain.from_iterable(by_house))

    def in_one_house(self, cells: Iterable[int]) -> bool:
        shared = -1
        for cell in cells:
            shared &= self._homes[cell]
        return shared != 0

    def apart(self, pairs: Iterable[tuple[int, int]]) -> list[tuple[int, int]]:
        """Those of the pairs that share no house."""
        homes = self._homes
        return [(a, b) for a, b in pairs if not homes[a] & homes[b]]

    def by_house(self, cells: Iterable[int]) -> list[tuple[int, ...]]:
        """The cells in groups that each share a house. Larger groups are made first."""
        left = list(cells)
        groups: list[tuple[int, ...]] = []
        while left:
            once = twice = 0
            for cell in left:
                twice |= once & self._homes[cell]
                once |= self._homes[cell]
            if not twice:
                return groups + [(cell,) for cell in left]
            options = [
                tuple(cell for cell in left if self._homes[cell] >> house & 1)
                for house in ranks(twice)
            ]
            groups.append(max(options, key=len))
            left = [cell for cell in left if cell not in groups[-1]]
        return groups


layout_of = lru_cache(maxsize=16)(Layout)
