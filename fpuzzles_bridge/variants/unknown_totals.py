"""Rules on totals that are not given."""

from collections.abc import Iterator
from itertools import combinations

from fpuzzles_bridge.logic.evaluator import Board
from fpuzzles_bridge.logic.parts import Faults, Part, equal_sums, written_sum
from fpuzzles_bridge.logic.patterns import distinct
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import among, total
from fpuzzles_bridge.model.bases import Groups
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.geometry import names


class EqualSums(Groups, frozen=True, tag="equal-sums"):
    """The digits of each of `groups` have the same sum, which is not given."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        yield equal_sums("sums-unequal", scope, self.groups, "a set of groups that must match")


class DifferentSums(Groups, frozen=True, tag="different-sums"):
    """No two of `groups` have the same sum."""

    def parts(self, scope: Scope) -> Iterator[Part]:
        sums = [total(scope.values_in(group)) for group in self.groups]

        def faults(board: Board) -> Faults:
            for (a, x), (b, y) in combinations(
                zip(self.groups, map(board.known, sums), strict=True), 2
            ):
                if x is not None and x == y:
                    yield a + b, f"the groups at {min(a)} and {min(b)} both sum to {x}"

        yield Part(distinct(sums), "sums-equal", self.involved, faults)


class TotalAmong(Constraint, frozen=True, tag="total-among"):
    """The digits sum to one of `totals`, such as the squares or the primes."""

    totals: tuple[int, ...] = ()

    def parts(self, scope: Scope) -> Iterator[Part]:
        def fault(board: Board) -> str:
            made = written_sum(board, self.cells, min(self.totals, default=0))
            return f"{names(self.cells)} sum to {made}, which is not an allowed total"

        is_allowed = among(total(scope.values_in(self.cells)), self.totals)
        yield Part(is_allowed, "total-not-allowed", self.cells, fault)
