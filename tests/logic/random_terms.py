"""Seeded terms of every sort over the digits of a grid."""

from fpuzzles_bridge.logic import patterns as p
from fpuzzles_bridge.logic import terms as t

RELATIONS = [p.X < p.Y, abs(p.X - p.Y) > 1, t.unequal(p.X % 2, p.Y % 2), p.X // p.Y >= 1]


class Zigzag(p.Machine, frozen=True):
    """The numbers go up and down in turn, starting either way."""

    def starts(self):
        return [(None, 1), (None, -1)]

    def step(self, state, number):
        last, sign = state
        return (number, -sign) if last is None or sign * (number - last) > 0 else None

    def accepts(self, state):
        return True


class Terms:
    """Terms that are made once may be used again, as in a script."""

    def __init__(self, dice, scope):
        self.dice, self.scope, self.made = dice, scope, []

    def small(self):
        return self.dice.randint(-2, 6)

    def digit(self):
        return self.scope.digit(self.dice.choice(self.scope.grid.cells))

    def several(self, make, depth, least=1):
        return tuple(make(depth) for _ in range(self.dice.randint(least, 4)))

    def operands(self, depth, least=1):
        """Patterns have a fast way for plain digits, so half of them get those."""
        are_plain = self.dice.random() < 0.5
        return self.several(self.number, 0 if are_plain else depth, least)

    def number(self, depth):
        dice = self.dice
        if depth <= 0:
            return self.digit()
        if self.made and dice.random() < 0.1:
            return dice.choice(self.made)
        number, depth = self.number, depth - 1

        def operand():
            return self.small() if dice.random() < 0.3 else number(depth)

        def enclosed():
            terms, crusts = self.operands(depth, 2), dice.sample(self.scope.grid.digits, 2)
            return p.Enclosed(terms, tuple(t.among(term, crusts) for term in terms))

        makers = [
            self.digit,
            self.small,
            lambda: self.truth(depth),
            lambda: t.total(self.operands(depth)),
            lambda: t.total(self.several(self.truth, depth)),
            lambda: t.linear([(self.small(), each) for each in self.operands(depth)], self.small()),
            lambda: t.linear((10**n, each) for n, each in enumerate(self.operands(depth))),
            lambda: t.product(self.operands(depth)),
            lambda: t.apply("abs", [number(depth)]),
            lambda: t.apply(dice.choice(["min", "max", "spread", "variety"]), self.operands(depth)),
            lambda: t.apply(dice.choice(["quotient", "remainder"]), [operand(), operand()]),
            lambda: t.apply("power", [operand(), dice.choice([2, 0, self.digit() - 2])]),
            lambda: t.choice(self.truth(depth), operand(), operand()),
            lambda: t.element(operand(), self.operands(depth, 0)),
            lambda: t.element(self.digit() - 1, self.operands(depth)),
            enclosed,
        ]
        self.made.append(dice.choice(makers)())
        return self.made[-1]

    def truth(self, depth):
        dice, number, depth = self.dice, self.number, depth - 1
        comparison = dice.choice(list(t.COMPARISONS))
        if depth < 0:
            return t.compare(comparison, self.digit(), self.small())
        earlier = [term for term in self.made if isinstance(term, t.Truth)]
        if earlier and dice.random() < 0.15:
            return dice.choice(earlier)

        def makes():
            terms = self.operands(min(depth, 1))
            members = tuple(dice.random() < 0.5 or self.truth(0) for _ in terms)
            return p.Makes(terms, members, dice.choice([self.small(), self.digit()]))

        def covers():
            groups = dice.choices([{0, 1}, {2}, {3, 4}], k=dice.randint(1, 3))
            return p.Covers(self.operands(depth), tuple(map(frozenset, groups)))

        makers = [
            *[lambda: t.compare(comparison, number(depth + 1), number(depth))] * 3,
            *[lambda: t.compare(comparison, number(depth + 1), self.small())] * 2,
            *[lambda: t.equal(number(depth + 1), self.small())] * 2,
            lambda: t.among(number(depth + 1), dice.sample(range(-3, 13), 7)),
            lambda: t.negation(self.truth(depth + 1)),
            lambda: t.all_of(self.several(self.truth, depth)),
            *[lambda: t.any_of(self.several(self.truth, depth))] * 2,
            lambda: p.distinct(self.operands(depth)),
            lambda: p.same(self.operands(depth)),
            lambda: p.related(dice.choice(RELATIONS), [(number(depth), self.digit())] * 2),
            lambda: p.EachTwo(dice.choice(RELATIONS), self.operands(depth)),
            lambda: p.Accepts(Zigzag(), self.operands(min(depth, 1))),
            makes,
            covers,
        ]
        self.made.append(dice.choice(makers)())
        return self.made[-1]
