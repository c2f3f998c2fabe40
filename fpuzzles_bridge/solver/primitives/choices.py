"""A few literals that may be true only in listed ways, as clauses with no further variable.

A choice says of some of the literals that they are true or false. It is a number in base 3, with
1 for a true one, 2 for a false one and 0 for the rest. A set of choices is a number with a bit for
each, so that all are worked on at once.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from operator import itemgetter, neg

from fpuzzles_bridge.solver.formula import Formula
from fpuzzles_bridge.solver.literals import Clause, Lit, Mask

MOST_COMPILED = 9
"""Each literal more takes three times as long."""


def allow_only(formula: Formula, lits: Mapping[int, Lit], ways: Iterable[Mask]) -> None:
    """The true literals are those of one of the ways, in which each has the bit of its key.

    There is a clause against each least choice that fits no way. These are the prime implicates.
    """
    places = _places(len(lits))
    powers = [(bit, power) for bit, (power, _) in zip(lits, places, strict=True)]
    fitting = 0
    for way in ways:
        fitting |= 1 << sum([power if way >> bit & 1 else 2 * power for bit, power in powers])
    for power, silent in places:
        fitting |= (fitting >> power | fitting >> 2 * power) & silent
    least = fitting ^ ((1 << 3 ** len(lits)) - 1)
    for power, silent in places:
        shorter = fitting & silent
        least &= silent | shorter << power | shorter << 2 * power

    signed, clauses = (*map(neg, lits.values()), *lits.values()), []
    while least:
        choice = least.bit_length() - 1
        least ^= 1 << choice
        clauses.append(_denial(choice, len(lits))(signed))
    formula.add(clauses)


@cache
def _places(count: int) -> list[tuple[int, int]]:
    """For each of so many literals, its power of 3, and the choices that are silent on it."""
    return [
        (3**n, int(("0" * 2 * 3**n + "1" * 3**n) * 3 ** (count - n - 1), 2)) for n in range(count)
    ]


@cache
def _denial(choice: int, count: int) -> Callable[[tuple[Lit, ...]], Clause]:
    """What picks the clause against a choice from the negated literals and then the plain ones."""
    said = (choice // 3**n % 3 for n in range(count))
    places = [n + count * (value - 1) for n, value in enumerate(said) if value]
    return itemgetter(*places) if places[1:] else lambda signed: [signed[n] for n in places]
