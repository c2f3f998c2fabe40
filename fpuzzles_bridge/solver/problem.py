"""What the compiler writes to: the primitives, in the words of the model."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple, TypeVar

from msgspec import Struct

from fpuzzles_bridge.model.filling import Layer, is_helper
from fpuzzles_bridge.model.geometry import Cell, Grid, Pair
from fpuzzles_bridge.solver.clock import Clock
from fpuzzles_bridge.solver.gauge import Gauge
from fpuzzles_bridge.solver.layout import layout_of
from fpuzzles_bridge.solver.literals import FALSE, TRUE, Clause, Lit, Mask, first_lits, ranks
from fpuzzles_bridge.solver.primitives import Primitive
from fpuzzles_bridge.solver.primitives.automaton import Automaton, State
from fpuzzles_bridge.solver.primitives.digit_set import DigitSet, sets_summing
from fpuzzles_bridge.solver.primitives.distinct import Distinct, Houses
from fpuzzles_bridge.solver.primitives.linear import Count, Equation, Linear
from fpuzzles_bridge.solver.primitives.table import Domain, Partners, Table, partners

Shared = TypeVar("Shared")
Unless = tuple[Lit, ...]
"""Literals of which any one switches a rule off. An unconditional rule has none."""


class Model(Struct, frozen=True):
    """One way to make the clauses true. `lit in model` says whether a literal is true."""

    digits: dict[Cell, int]
    values: Sequence[Lit]

    def __contains__(self, lit: Any) -> bool:
        return bool(self.values[abs(lit) - 1] == lit)


class LayerCoding(NamedTuple):
    """How a layer stands in the formula.

    Two models with the same digits have the same layer exactly when they agree on `variables`;
    a layer that the digits alone decide has none. `pin` gives literals that are all true exactly
    when the layer is the one given: for one that cannot be, FALSE.
    """

    variables: Sequence[Lit]
    decode: Callable[[Model], Layer]
    pin: Callable[[Layer], Iterable[Lit]]


Refiner = Callable[[Model], Iterable[Clause]]


class Problem:
    """A grid with its houses, on which rules are stated.

    With a `breadth`, a rule that has no condition may state only its likeliest cases, found in
    about so many steps. If it leaves any out, it sets `is_narrowed`: some solutions may be lost.
    """

    def __init__(self, grid: Grid, clock: Clock, breadth: int = 0) -> None:
        self.grid = grid
        self.clock = clock
        self.breadth, self.is_narrowed = breadth, False
        self.layout = layout_of(grid)
        self.index = self.layout.index
        self.first = first_lits(len(grid.cells), len(grid.digits))
        self.top = self.first.stop - 1
        self.masks = [(1 << len(grid.digits)) - 1] * len(grid.cells)
        self.primitives: list[tuple[Primitive, Unless]] = [(Houses(self.layout), ())]
        self.primitives += [
            (Distinct(house), ()) for house in self.layout.houses if len(house) != len(grid.digits)
        ]
        self.sums: list[Equation] = []
        """The sums of digits that always hold, whichever primitive states them."""
        self.cages: dict[tuple[int, ...], int] = {}
        """The cells and totals of those that are stated by their sets of digits."""
        self.clauses: list[Clause] = []
        self.gauge = Gauge(self.clauses)
        self.layers: dict[str, LayerCoding] = {}
        self.fixed_layers: set[str] = set()
        self.refiners: tuple[list[tuple[Refiner, Unless]], ...] = [], []
        self._rank = {digit: rank for rank, digit in enumerate(grid.digits)}
        self._bit = {digit: 1 << rank for digit, rank in self._rank.items()}
        self._unless: Unless = ()
        self._either: dict[tuple[Lit, ...], Lit] = {}
        self._picked: dict[tuple[Lit, Lit, Lit], Lit] = {}
        self._shared: dict[Hashable, Any] = {}

    # Literals and conditions

    def boolean(self) -> Lit:
        """A new variable."""
        self.top += 1
        if not self.top % 256:
            self.clock.check()
            self.gauge.check(self.top)
        return self.top

    def holds(self, cell: Cell, digit: int) -> Lit:
        """The literal "the cell holds the digit": FALSE for a digit that the grid lacks."""
        rank = self._rank.get(digit)
        return FALSE if rank is None else self.first[self.index[cell]] + rank

    def holds_any(self, cell: Cell, digits: Iterable[int]) -> Lit:
        """The literal "the cell holds one of the digits"."""
        number, mask = self.index[cell], self._mask(digits)
        if not self.masks[number] & ~mask:
            return TRUE
        first, held = self.first[number], ranks(self.masks[number] & mask)
        return first + held[0] if len(held) == 1 else self.either([first + rank for rank in held])

    def options(self, cell: Cell) -> dict[int, Lit]:
        """The literal of each digit that the cell may still hold."""
        number, digits = self.index[cell], self.grid.digits
        return {digits[rank]: self.first[number] + rank for rank in ranks(self.masks[number])}

    def either(self, lits: Iterable[Lit]) -> Lit:
        """A literal that is true exactly when one or more of `lits` are."""
        options = tuple(lits)
        if FALSE in options:
            options = tuple([lit for lit in options if lit != FALSE])
        if len(options) < 2:
            return options[0] if options else FALSE
        if TRUE in options:
            return TRUE
        if (some := self._either.get(options)) is None:
            some = self._either[options] = self.boolean()
            self.clauses.append((-some, *options))
            self.clauses += [(-lit, some) for lit in options]
        return some

    def both(self, lits: Iterable[Lit]) -> Lit:
        """A literal that is true exactly when all of `lits` are."""
        return -self.either(-lit for lit in lits)

    def pick(self, condition: Lit, then: Lit, otherwise: Lit) -> Lit:
        """A literal that is as `then` where the condition is true, and else as `otherwise`."""
        if abs(condition) == TRUE or then == otherwise:
            return otherwise if condition == FALSE else then
        if abs(then) == TRUE:
            return then * self.either((condition, then * otherwise))
        if abs(otherwise) == TRUE:
            return self.pick(-condition, otherwise, then)
        if (lit := self._picked.get((condition, then, otherwise))) is None:
            lit = self._picked[condition, then, otherwise] = self.boolean()
            for case, source in ((condition, then), (-condition, otherwise)):
                self.clauses += (-case, -source, lit), (-case, source, -lit)
        return lit

    def any_of(self, count: int) -> list[Lit]:
        """So many literals, of which one or more are true: the cases for `only_if`."""
        if count == 2:
            case = self.boolean()
            return [case, -case]
        cases = [self.boolean() for _ in range(count)]
        self.clause(*cases)
        return cases

    @contextmanager
    def only_if(self, *lits: Lit) -> Iterator[None]:
        """What is stated within the block must hold only where all the literals are true."""
        outer = self._unless
        self._unless += tuple(-lit for lit in lits if lit != TRUE)
        yield
        self._unless = outer

    @contextmanager
    def always(self) -> Iterator[None]:
        """Within the block no condition is in force, so it should define and never forbid."""
        outer, self._unless = self._unless, ()
        yield
        self._unless = outer

    @property
    def is_conditional(self) -> bool:
        return bool(self._unless)

    def shared(self, key: Hashable, build: Callable[[], Shared]) -> Shared:
        """What `build` defined when `key` was first asked for, such as the variables of a path."""
        if key not in self._shared:
            with self.always():
                self._shared[key] = build()
        return self._shared[key]  # type: ignore[no-any-return]

    # Primitives

    def clause(self, *lits: Lit) -> None:
        """At least one of the literals is true. With none, there is no solution."""
        if not len(self.clauses) % 256:
            self.clock.check()
            self.gauge.check(self.top)
        self.clauses.append(lits + self._unless)

    def restrict(self, cell: Cell, digits: Iterable[int]) -> None:
        """The cell holds one of the digits."""
        if self._unless:
            self.add(Domain(self.index[cell], self._mask(digits)))
        else:
            self.masks[self.index[cell]] &= self._mask(digits)

    def distinct(self, cells: Iterable[Cell]) -> None:
        """No digit repeats in the cells. A cell that is listed twice counts once."""
        self.add(Distinct(self._numbers(dict.fromkeys(cells))))

    def digit_set(self, cells: Iterable[Cell], sets: Iterable[Iterable[int]]) -> None:
        """The cells, each listed once, hold one of the sets of as many digits, in any order."""
        numbers = self._numbers(cells)
        masks = [mask for mask in map(self._mask, sets) if mask.bit_count() == len(numbers)]
        self.add(DigitSet(numbers, masks))

    def cage(self, cells: Sequence[Cell], total: int) -> None:
        """The digits sum to `total`, and none repeats."""
        if not self._sum_by_sets(cells, total):
            self.distinct(cells)
            self.linear(((1, cell) for cell in cells), total)

    def relate(self, pairs: Iterable[Pair], tables: tuple[Partners, Partners]) -> None:
        """The two digits of each pair are partners, in that order."""
        onward, index = tables[0], self.index
        numbered = []
        for a, b in pairs:
            if a == b:
                ranked = enumerate(self.grid.digits)
                self.restrict(a, [digit for n, digit in ranked if onward.by_rank[n] >> n & 1])
            else:
                numbered.append((index[a], index[b]))
        if onward.bars_only_repeats:
            numbered = self.layout.apart(numbered)
        if numbered:
            self.add(Table(numbered, *tables))

    def linear(self, terms: Iterable[tuple[int, Cell]], total: int) -> None:
        """The digits, each times the weight that goes with its cell, sum to `total`."""
        weights: dict[int, int] = {}
        for weight, cell in terms:
            weights[self.index[cell]] = weights.get(self.index[cell], 0) + weight
        weights = {cell: weight for cell, weight in weights.items() if weight}
        if not self._unless:
            self.sums.append(Equation(weights, total))
        self.add(self.sum_rule(Equation(weights, total)))

    def sum_rule(self, equation: Equation) -> Primitive:
        """The primitive that would state the equation."""
        (weights, total), digits = equation, self.grid.digits
        if len(weights) != 2:
            return Linear(weights, total, digits, self.layout)
        (a, m), (b, n) = weights.items()
        fits = [m * x + n * y == total for x in digits for y in digits]
        return Table([(a, b)], *partners(fits, len(digits)))

    def total(self, cells: Sequence[Cell], total: int) -> None:
        """The digits sum to `total`. A cell that is listed twice counts twice."""
        if not (self.in_one_house(cells) and self._sum_by_sets(cells, total)):
            self.linear(((1, cell) for cell in cells), total)

    def in_one_house(self, cells: Sequence[Cell]) -> bool:
        """Whether the cells are all different and share a house, so that no digit can repeat."""
        return self.layout.in_one_house(self._numbers(cells)) and len(set(cells)) == len(cells)

    def is_mostly_caged(self) -> bool:
        """Whether cages with totals cover more than half of the grid."""
        return 2 * len(set[int]().union(*self.cages)) > len(self.masks)

    def count(self, lits: Iterable[Lit], least: int, most: int | None = None) -> None:
        """From `least` to `most` of the literals are true; with no `most`, exactly `least`."""
        self.add(Count([(lit, 1) for lit in lits], least, least if most is None else most))

    def weigh(self, terms: Iterable[tuple[int, Lit]], least: int, most: int) -> None:
        """The weights of the true literals sum to from `least` to `most`."""
        self.add(Count([(lit, weight) for weight, lit in terms], least, most))

    def automaton(
        self,
        cells: Iterable[Cell],
        starts: Iterable[State],
        step: Callable[[State, int], State | None],
        accepts: Callable[[State], bool],
    ) -> None:
        """From one of `starts`, reading the digits in order leads to a state that `accepts`.

        `step` gives the state after a digit, or None to fail. Few states make a small formula.
        """
        self.add(Automaton(self._numbers(cells), starts, step, accepts))

    def add(self, primitive: Primitive) -> None:
        self.clock.check()
        self.primitives.append((primitive, self._unless))

    # Layers

    def layer(self, name: str, coding: LayerCoding) -> None:
        """Make a layer part of each solution."""
        self.layers[name] = coding._replace(variables=()) if is_helper(name) else coding

    def refine(self, refiner: Refiner, *, is_late: bool = False) -> None:
        """State a rule lazily: `refiner` sees each model, and gives no clauses if it is good.

        Otherwise it gives clauses that the rule implies, of which the model breaks one or more.
        They may use only literals that exist already. One that `is_late` sees only the models that
        all the others pass.
        """
        self.refiners[is_late].append((refiner, self._unless))

    def _sum_by_sets(self, cells: Sequence[Cell], total: int) -> bool:
        """State a cage by listing its sets of digits, where that can be done."""
        sets = sets_summing(self.grid.digits, len(cells), total)
        if sets is None or not 0 < len(set(cells)) == len(cells):
            return False
        numbers = self._numbers(cells)
        if not self._unless:
            self.sums.append(Equation(dict.fromkeys(numbers, 1), total))
            self.cages[numbers] = total
        self.add(DigitSet(numbers, sets))
        return True

    def _numbers(self, cells: Iterable[Cell]) -> tuple[int, ...]:
        return tuple(map(self.index.__getitem__, cells))

    def _mask(self, digits: Iterable[int]) -> Mask:
        mask = 0
        for digit in digits:
            mask |= self._bit.get(digit, 0)
        return mask
