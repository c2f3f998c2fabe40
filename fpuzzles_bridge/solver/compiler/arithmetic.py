"""Arithmetic on numbers in the formula. They are listed while that is cheap, and else in binary.

All of it defines, and so must run with no condition in force. No result is undefined here: one
that would be is some arbitrary number.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import reduce

from fpuzzles_bridge.solver.compiler import bits, listed
from fpuzzles_bridge.solver.compiler.bits import Bits
from fpuzzles_bridge.solver.compiler.listed import Listed
from fpuzzles_bridge.solver.literals import FALSE, TRUE, Lit
from fpuzzles_bridge.solver.problem import Problem

Quantity = Listed | Bits

MOST_PAIRS = 20_000
"""Two listed numbers are worked on as such while their values make no more pairs."""


MOST_VALUES = 2_000
"""A sum that may have more values is added up in binary from the start."""


class Arithmetic:
    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self._bits: dict[Listed, Bits] = {}

    def constant(self, value: int) -> Listed:
        return Listed.of_options(self.problem, {int(value): TRUE})

    def of_literal(self, lit: Lit) -> Listed:
        return Listed.of_options(self.problem, {0: -lit, 1: lit})

    def in_bits(self, number: Quantity) -> Bits:
        if isinstance(number, Bits):
            return number
        if number not in self._bits:
            self._bits[number] = bits.of_options(self.problem, number.options)
        return self._bits[number]

    def options(self, number: Quantity) -> Mapping[int, Lit]:
        if isinstance(number, Listed):
            return number.options
        return {v: self.equals(number, v) for v in range(number.low, number.high + 1)}

    def _are_few(self, a: Listed, b: Listed) -> bool:
        self.problem.clock.check()
        sizes = len(a.values), len(b.values)
        return min(sizes) == 1 or sizes[0] * sizes[1] <= MOST_PAIRS

    def _either_way(
        self,
        a: Quantity,
        b: Quantity,
        work: Callable[[int, int], int],
        circuit: Callable[[Problem, Bits, Bits], Bits],
    ) -> Quantity:
        if isinstance(a, Listed) and isinstance(b, Listed) and (a is b or self._are_few(a, b)):
            return listed.combine(a, b, work)
        return circuit(self.problem, self.in_bits(a), self.in_bits(b))

    def scaled(self, number: Quantity, factor: int, offset: int = 0) -> Quantity:
        if (factor, offset) == (1, 0):
            return number
        if isinstance(number, Listed):
            return number.scaled(factor, offset)
        scaled = bits.multiply(self.problem, number, bits.constant(abs(factor)))
        join = bits.subtract if factor < 0 else bits.add
        return join(self.problem, bits.constant(offset), scaled)

    def total(self, numbers: Sequence[Quantity]) -> Quantity:
        if len(numbers) < 2:
            return numbers[0] if numbers else self.constant(0)
        sizes = (len(n.values) if isinstance(n, Listed) else MOST_VALUES + 1 for n in numbers)
        if min(math.prod(sizes), sum(n.high - n.low for n in numbers)) > MOST_VALUES:
            numbers = [self.in_bits(number) for number in numbers]
        a, b = self.total(numbers[: len(numbers) // 2]), self.total(numbers[len(numbers) // 2 :])
        if isinstance(a, Listed) and isinstance(b, Listed) and self._are_few(a, b):
            return listed.add(a, b)
        return bits.add(self.problem, self.in_bits(a), self.in_bits(b))

    def product(self, numbers: Sequence[Quantity]) -> Quantity:
        return reduce(lambda a, b: self._either_way(a, b, int.__mul__, bits.multiply), numbers)

    def quotient(self, a: Quantity, b: Quantity) -> Quantity:
        return self._either_way(a, b, lambda x, y: x // (y or 1), lambda *n: bits.divide(*n)[0])

    def remainder(self, a: Quantity, b: Quantity) -> Quantity:
        return self._either_way(a, b, lambda x, y: x % (y or 1), lambda *n: bits.divide(*n)[1])

    def added_modulo(self, a: Quantity, b: Quantity, modulus: int) -> Quantity:
        if isinstance(a, Listed) and isinstance(b, Listed):
            return listed.combine(a, b, lambda x, y: (x + y) % modulus)
        return self.remainder(self.total([a, b]), self.constant(modulus))

    def power(self, base: Quantity, exponent: Quantity, most: int) -> Quantity:
        """The exponent is at most `most` wherever it is defined."""
        if (
            isinstance(base, Listed)
            and isinstance(exponent, Listed)
            and self._are_few(base, exponent)
        ):
            return listed.combine(base, exponent, lambda x, y: x ** min(max(y, 0), most))
        powers: list[Quantity] = [self.constant(1)]
        for _ in range(min(exponent.high, most)):
            powers.append(self.product([powers[-1], base]))
        return self.element(exponent, powers)

    def absolute(self, number: Quantity) -> Quantity:
        if isinstance(number, Listed):
            return number.mapped(abs)
        return self.greatest([number, self.scaled(number, -1)])

    def greatest(self, numbers: Sequence[Quantity]) -> Quantity:
        few = [number for number in numbers if isinstance(number, Listed)]
        found = listed.greatest(few) if few else numbers[0]
        for number in numbers:
            if isinstance(number, Bits) and number is not found:
                found = self.pick(self.reaches(number, found), number, found)
        return found

    def least(self, numbers: Sequence[Quantity]) -> Quantity:
        return self.scaled(self.greatest([self.scaled(number, -1) for number in numbers]), -1)

    def variety(self, numbers: Sequence[Quantity]) -> Quantity:
        """How many different values the numbers have."""
        either = self.problem.either
        few = [number.options for number in numbers if isinstance(number, Listed)]
        values = sorted({value for options in few for value in options})
        if len(few) == len(numbers) and len(values) <= len(numbers) ** 2 + 16:
            counted = [either(options.get(value, FALSE) for options in few) for value in values]
        else:
            counted = [
                -either([self.are_equal(number, other) for other in numbers[:place]])
                for place, number in enumerate(numbers)
            ]
        return self.total([self.of_literal(lit) for lit in counted])

    def pick(self, condition: Lit, then: Quantity, otherwise: Quantity) -> Quantity:
        return self._select([(condition, then), (-condition, otherwise)])

    def element(self, index: Quantity, items: Sequence[Quantity]) -> Quantity:
        """Past either end it is the first item."""
        cases = [(self.equals(index, place), item) for place, item in enumerate(items)][1:]
        elsewhere = -self.problem.either([lit for lit, _ in cases])
        return self._select([(elsewhere, items[0] if items else self.constant(0)), *cases])

    def _select(self, cases: Sequence[tuple[Lit, Quantity]]) -> Quantity:
        (_, first), *others = cases = [case for case in cases if case[0] != FALSE]
        few = [(lit, number) for lit, number in cases if isinstance(number, Listed)]
        if others and len(few) == len(cases):
            return listed.select(few)
        for lit, number in others:
            first = bits.pick(self.problem, lit, self.in_bits(number), self.in_bits(first))
        return first

    # Literals

    def equals(self, number: Quantity, value: int) -> Lit:
        if not number.low <= value <= number.high:
            return FALSE
        if isinstance(number, Listed):
            return number.options.get(value, FALSE)
        return bits.is_equal(self.problem, number, bits.constant(value))

    def reaches(self, a: Quantity, b: Quantity, lead: int = 0) -> Lit:
        """The literal "a is at least b, with that lead"."""
        if isinstance(a, Bits) or isinstance(b, Bits):
            goal = self.scaled(b, 1, lead)
            return -bits.is_less(self.problem, self.in_bits(a), self.in_bits(goal))
        if len(b.values) == 1:
            return a.at_least(b.low + lead)
        if len(a.values) == 1:
            return -b.at_least(a.low - lead + 1)
        lit = self.problem.boolean()
        for case, one, other, gap in ((lit, a, b, lead), (-lit, b, a, 1 - lead)):
            goals = one.reaching([value + gap for value in other.values])
            rungs = zip((TRUE, *other.steps), goals, strict=True)
            self.problem.clauses += [(-case, -step, goal) for step, goal in rungs if goal != TRUE]
        return lit

    def are_equal(self, a: Quantity, b: Quantity) -> Lit:
        if isinstance(a, Bits) or isinstance(b, Bits):
            return bits.is_equal(self.problem, self.in_bits(a), self.in_bits(b))
        a, b = sorted((a, b), key=lambda number: len(number.values))
        if len(a.values) == 1:
            return self.equals(b, a.low)
        lit = self.problem.both((self.reaches(a, b), self.reaches(b, a)))
        for value in {*a.values, *b.values}:
            here, there = self.equals(a, value), self.equals(b, value)
            self.problem.clauses += (-lit, -here, there), (-lit, here, -there), (lit, -here, -there)
        return lit
