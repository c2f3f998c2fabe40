"""Numbers with few enough values to list."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from itertools import pairwise, product

from fpuzzles_bridge.solver.literals import FALSE, TRUE, Clause, Lit
from fpuzzles_bridge.solver.primitives.unary import Number, subtotal
from fpuzzles_bridge.solver.problem import Problem


class Listed:
    """One of the rising `values`, as `options` or as `steps`. The other is defined on demand."""

    def __init__(self, problem: Problem, values: Sequence[int]) -> None:
        self.problem, self.values = problem, values
        self.low, self.high = values[0], values[-1]

    @classmethod
    def of_options(cls, problem: Problem, options: Mapping[int, Lit]) -> "Listed":
        possible = {value: lit for value, lit in sorted(options.items()) if lit != FALSE}
        number = cls(problem, list(possible) or [0])
        number.options = possible if len(possible) > 1 else {number.low: TRUE}
        return number

    @classmethod
    def of_steps(cls, problem: Problem, values: Sequence[int], steps: Sequence[Lit]) -> "Listed":
        number = cls(problem, values)
        number.steps = steps
        return number

    @classmethod
    def free(cls, problem: Problem, values: Iterable[int]) -> "Listed":
        """A new number, of which nothing is said yet."""
        rising = sorted(set(values))
        steps = [problem.boolean() for _ in rising[1:]]
        problem.clauses += [(lower, -higher) for lower, higher in pairwise(steps)]
        return cls.of_steps(problem, rising, steps)

    @cached_property
    def options(self) -> Mapping[int, Lit]:
        """For each value, the literal "it is this one"."""
        bounds = pairwise((TRUE, *self.steps, FALSE))
        lits = [self.problem.both((reached, -passed)) for reached, passed in bounds]
        self.problem.clauses.append(lits)
        return dict(zip(self.values, lits, strict=True))

    @cached_property
    def steps(self) -> Sequence[Lit]:
        """For each value but the least, the literal "at least this one"."""
        least, *lits = self.options.values()
        steps = [FALSE]
        for lit in reversed(lits[1:]):
            higher = steps[-1]
            steps.append(self.problem.either((lit, higher)))
            self.problem.clauses.append((-lit, -higher))
        found = [-least, *steps[:0:-1]] if lits else []
        if lits[1:]:
            self.problem.clauses += (-found[1], found[0]), (least, lits[0], found[1])
        return found

    def at_least(self, value: int) -> Lit:
        if not self.low < value <= self.high:
            return TRUE if value <= self.low else FALSE
        return self.steps[bisect_left(self.values, value) - 1]

    def reaching(self, values: Iterable[int]) -> list[Lit]:
        """`at_least` for each of the values."""
        own, rungs = self.values, (TRUE, *self.steps, FALSE)
        return [rungs[bisect_left(own, value)] for value in values]

    def mapped(self, work: Callable[[int], int]) -> "Listed":
        sources = defaultdict(list)
        for value, lit in self.options.items():
            sources[work(value)].append(lit)
        either = self.problem.either
        return Listed.of_options(self.problem, {v: either(lits) for v, lits in sources.items()})

    def scaled(self, factor: int, offset: int = 0) -> "Listed":
        if not factor or len(self.values) == 1:
            return Listed.of_options(self.problem, {self.low * factor + offset: TRUE})
        values, steps = Number(self.values, self.steps).times(factor)
        scaled = Listed.of_steps(self.problem, [value + offset for value in values], steps)
        if "options" in vars(self):
            scaled.options = {v: self.options[(v - offset) // factor] for v in scaled.values}
        return scaled


class _Definitions:
    """Takes the clauses of a sum, which always hold."""

    def __init__(self, problem: Problem) -> None:
        self.problem, self.clock = problem, problem.clock

    def booleans(self, count: int) -> range:
        self.problem.top += count
        return range(self.problem.top - count + 1, self.problem.top + 1)

    def add(self, clauses: Iterable[Clause]) -> None:
        self.problem.clauses += clauses

    def refute(self) -> None:
        self.add([(FALSE,)])


def add(a: Listed, b: Listed) -> Listed:
    terms = [Number(each.values, each.steps) for each in (a, b)]
    total = subtotal(_Definitions(a.problem), terms, a.low + b.low, a.high + b.high)
    return Listed.of_steps(a.problem, *total)


def count_up_to(problem: Problem, lits: Sequence[Lit], cap: int) -> Listed:
    """How many of the literals are true, or `cap` if more are."""
    if len(lits) < 2:
        return Listed.of_steps(problem, range(len(lits) + 1), lits)
    a, b = (count_up_to(problem, x, cap) for x in (lits[: len(lits) // 2], lits[len(lits) // 2 :]))
    count = Listed.free(problem, range(min(len(lits), cap) + 1))
    for x, y in product(a.values, b.values):
        if 0 < x + y <= cap:
            problem.clause(-a.at_least(x), -b.at_least(y), count.at_least(x + y))
        if x + y < count.high:
            problem.clause(a.at_least(x + 1), b.at_least(y + 1), -count.at_least(x + y + 1))
    return count


def combine(a: Listed, b: Listed, work: Callable[[int, int], int]) -> Listed:
    """Any function of two numbers, as a table."""
    if a is b:
        return a.mapped(lambda x: work(x, x))
    if len(b.values) == 1:
        return a.mapped(lambda x: work(x, b.low))
    problem = a.problem
    table = [(work(x, y), p, q) for x, p in a.options.items() for y, q in b.options.items()]
    result = Listed.free(problem, (value for value, _, _ in table))
    causes: dict[tuple[int, int], set[Lit]] = defaultdict(set)
    for value, p, q in table:
        problem.clause(-p, -q, result.options[value])
        causes[value, 0].add(p)
        causes[value, 1].add(q)
    for (value, _), lits in causes.items():
        problem.clause(-result.options[value], *sorted(lits))
    return result


def select(cases: Sequence[tuple[Lit, Listed]]) -> Listed:
    """The number of the one case whose literal is true."""
    problem = cases[0][1].problem
    result = Listed.free(problem, (value for _, number in cases for value in number.values))
    by_options = all("options" in vars(number) for _, number in cases)
    for case, number in cases:
        for value in number.values:
            if by_options:
                pairs = [(number.options[value], result.options[value])]
            else:
                pairs = [(number.at_least(v), result.at_least(v)) for v in (value, value + 1)]
            for own, shared in pairs:
                problem.clause(-case, -own, shared)
                problem.clause(-case, own, -shared)
    for value in result.values if by_options else ():
        makers = (case for case, number in cases if value in number.options)
        problem.clause(-result.options[value], *makers)
    return result


def greatest(numbers: Sequence[Listed]) -> Listed:
    problem, floor = numbers[0].problem, max(number.low for number in numbers)
    values = sorted({value for number in numbers for value in number.values if value >= floor})
    rungs = zip(*(number.reaching(values[1:]) for number in numbers), strict=True)
    steps = list(map(problem.either, rungs))
    return Listed.of_steps(problem, values, steps)
