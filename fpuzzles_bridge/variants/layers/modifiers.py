"""Doublers, halvers and negators: cells whose value is not their digit."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import ClassVar

from fpuzzles_bridge.draw.looks import add_look
from fpuzzles_bridge.draw.looks.pieces import shaded
from fpuzzles_bridge.logic.evaluation.evaluator import Board
from fpuzzles_bridge.logic.layers import Shading
from fpuzzles_bridge.logic.parts import Faults, Part, with_number, written
from fpuzzles_bridge.logic.scope import Scope
from fpuzzles_bridge.logic.terms import Cond, Expr, all_of, choice, compare, equal, implies, total
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.example import Example, at
from fpuzzles_bridge.model.filling import LayerPlan
from fpuzzles_bridge.model.geometry import Cell, names
from fpuzzles_bridge.rules.binding.claims import Claim, adjusts
from fpuzzles_bridge.rules.binding.ledger import Ledger
from fpuzzles_bridge.rules.binding.registry import BINDERS, binds
from fpuzzles_bridge.rules.text.parsing.vocabulary import add_wordings
from fpuzzles_bridge.rules.trees import head, parse_tree, within


class Modifiers(Constraint, frozen=True):
    """What changes the value of `cells`, or without any, of cells that are to be found."""

    count: int = 1
    different: bool = True

    fewest_cells: ClassVar[int] = 0
    name: ClassVar[str]

    def __post_init__(self) -> None:
        super().__post_init__()
        self.require(self.count >= 0, "cannot have a negative count")

    def changed(self, value: Expr) -> Expr:
        raise NotImplementedError

    @property
    def plans(self) -> tuple[LayerPlan, ...]:
        return () if self.cells else (LayerPlan(self.name),)

    @property
    def declares(self) -> bool:
        return True

    def _members(self, scope: Scope) -> dict[Cell, Cond]:
        found = {cell: Shading(self.name)(cell) for cell in scope.grid.cells}
        return dict.fromkeys(self.cells, True) or dict(found)

    def _before(self, scope: Scope, cell: Cell) -> Expr:
        """The cell's value without this change."""
        return scope.shared.get((self.name, cell), scope.value(cell))

    def declare(self, scope: Scope) -> None:
        """A cell that two of one kind name is changed once."""
        for cell, member in self._members(scope).items():
            if member is True or (self.name, cell) not in scope.shared:
                before = scope.shared[self.name, cell] = self._before(scope, cell)
                scope.change(cell, choice(member, self.changed(before), before))

    def parts(self, scope: Scope) -> Iterator[Part]:
        for cell in self.cells if self.name in scope.plans else ():
            given = f"{cell} is given as a {self.name}"
            yield Part(Shading(self.name)(cell), "modifier-count", (cell,), given)
        if self.cells:
            return
        grid, members = scope.grid, self._members(scope)
        lines = [(f"row {n}", grid.row(n)) for n in range(1, grid.rows + 1)]
        lines += [(f"column {n}", grid.column(n)) for n in range(1, grid.columns + 1)]
        houses = [(name, dict.fromkeys(cells, True)) for name, cells in lines]
        for name, house in (*houses, *scope.boxes()):
            inside = {cell: all_of((is_in, members[cell])) for cell, is_in in house.items()}
            is_right = equal(total(inside.values()), self.count)
            yield Part(
                is_right, "modifier-count", (), partial(self._miscounted, name, house, inside)
            )
        is_each_used = grid.rows == len(grid.digits)
        for digit in grid.digits if self.different else ():
            holders = {cell: all_of((x, scope.holds(cell, digit))) for cell, x in members.items()}
            count, say = total(holders.values()), partial(self._repeated, digit, holders)
            yield Part(compare("<=", count, self.count), "modifier-repeat", (), say)
            yield Part(not is_each_used or compare(">=", count, self.count))

    def _miscounted(
        self, name: str, house: Mapping[Cell, Cond], inside: Mapping[Cell, Cond], board: Board
    ) -> Faults:
        cells = [cell for cell, is_in in house.items() if board.truth(is_in)]
        name = f"the region of {cells[0]}" if "region" in name else name
        count = written(board, total(inside.values()), self.count)
        yield cells, f"{name} has {count} {self.name}{'s' * (count != '1')}, not {self.count}"

    def _repeated(self, digit: int, holders: Mapping[Cell, Cond], board: Board) -> Faults:
        cells = [cell for cell, truth in holders.items() if board.truth(truth)]
        yield cells, f"{digit} is in {len(cells)} {self.name}s: {names(cells)}"


class Doublers(Modifiers, frozen=True, tag="doublers"):
    """Each of `cells` counts double. With none, the layer `doubler` is to be found.

    Then each row, column and box has `count` of them, and where they are `different`, no digit
    is in more of them than that.
    """

    name: ClassVar[str] = "doubler"

    def changed(self, value: Expr) -> Expr:
        return 2 * value


class Negators(Modifiers, frozen=True, tag="negators"):
    """Each of `cells` counts negative. With none, the layer `negator` is found as doublers are."""

    name: ClassVar[str] = "negator"

    def changed(self, value: Expr) -> Expr:
        return -value


class Halvers(Modifiers, frozen=True, tag="halvers"):
    """Each of `cells` is even, and counts half. With none, the layer `halver` is found likewise.

    Values are whole numbers, so a halver cannot be odd. Digits repeat in them by default.
    """

    different: bool = False

    name: ClassVar[str] = "halver"

    def changed(self, value: Expr) -> Expr:
        return value // 2

    def parts(self, scope: Scope) -> Iterator[Part]:
        yield from super().parts(scope)
        for cell, member in self._members(scope).items():
            before = self._before(scope, cell)
            say = with_number(before, f"{{x}} at {cell} has no whole half")
            yield Part(implies(member, equal(before % 2, 0)), "odd-halver", (cell,), say)


for kind, tint in (
    (Doublers, ("green", "#B5E6B5")),
    (Negators, ("red", "#F5B8B8")),
    (Halvers, ("blue", "#B8D4F5")),
):
    add_look(kind, f"{kind.name}s", f"a {tint[0]} cell", shaded, form="cell", colour=tint)


def _sentences(name: str, change: str) -> str:
    return f"""
say {name}s cells=yes: The value of {{marks}} is {change}.
say {name}s count=1: One cell in each row, column and region is a {name}, whose value is {change}.
say {name}s: Each row, column and region has {{count}} {name}s, whose value is {change}.
add {name}s cells=no different=yes: No digit is in more than {{count}} of the {name}s.
add {name}s: Clues that do arithmetic use values.
"""


add_wordings(
    __name__,
    _sentences("doubler", "twice its digit")
    + _sentences("negator", "the negative of its digit")
    + _sentences("halver", "half its digit, which is even"),
)


def _enter(kind: type[Modifiers], factor: int) -> None:
    cells = f"(where grid (layer {kind.name}))"
    worth = parse_tree(f"(worth {cells} (times {factor} digit))")
    spread = parse_tree(
        f"(all (houses box column row) (is (count (where this (layer {kind.name}))) (= 1)))"
    )

    @adjusts
    def find(claims: Sequence[Claim], ledger: Ledger) -> None:
        """Rules on such cells need their value. The usual ones together are the kind."""
        trees = {claim.values.get("tree"): claim for claim in claims}
        about = [c for tree, c in trees.items() if ("layer", kind.name) in within(tree)]
        if about and not any(head(claim.values["tree"]) == "worth" for claim in about):
            ledger.doubt([about[0].sentence], f"no sentence says what a {kind.name} counts for")
        if worth in trees and spread in trees:
            digits = " ".join(map(str, ledger.grid.digits))
            ways = ["(distinct {})", "(all (two {}) (distinct this))", "(filled {} unsaid)"]
            ways.append(f"(filled {{}} (digits {digits}))")
            groups = cells, f"(sized {ledger.grid.rows} {cells})"
            unlike = {parse_tree(way.format(group)) for way in ways for group in groups}
            implied = [f"(= {ledger.grid.rows})", "(>= 1)"]
            usual = {
                worth,
                spread,
                *unlike,
                *(parse_tree(f"(is (count {cells}) {x})") for x in implied),
            }
            ledger.modifiers.add(f"{kind.name}s")
            for claim in (claim for claim in claims if claim.values.get("tree") in usual):
                claim.binder = BINDERS[f"{kind.name}s"]
                claim.values = {"different": not unlike.isdisjoint(trees)}

    binds(kind)(lambda rule: rule.add(kind(**rule.fields(kind))))


_enter(Doublers, 2)
_enter(Negators, -1)


def examples() -> list[Example]:
    corners = at("r1c1 r4c4")
    found = {"modifier-count": "..; {}=r1c1 r1c2", "modifier-repeat": "22; {}=r1c1 r2c3 r3c2 r4c4"}
    return [
        Example(kind(), "12", {k: v.format(kind.name) for k, v in found.items()}, corners)
        for kind in (Doublers, Negators)
    ] + [
        Example(Doublers(corners), "12", {}),
        Example(Halvers(corners), "24", {"odd-halver": "14"}),
        Example(Halvers(), "", {"modifier-count": "; halver=r1c1 r1c2"}),
    ]
