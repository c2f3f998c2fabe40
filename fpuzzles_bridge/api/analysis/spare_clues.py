"""The givens and clues that a unique puzzle can do without."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from fpuzzles_bridge.api.searching import Searcher, status_of
from fpuzzles_bridge.logic.puzzle_scope import plans_of
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.puzzle import Clue, Given, Puzzle

SHARES = 3
"""Under a time limit, one clue may take so many times its even share of what is left."""


class Spare(NamedTuple):
    """`unproved` are those of which time did not tell. `together` can take no more if `is_full`."""

    each: list[Given | Constraint]
    together: list[Given | Constraint]
    unproved: list[Given | Constraint]
    is_full: bool


def spare_clues(puzzle: Puzzle, searcher: Searcher, *, layers_unique: bool) -> Spare:
    """Layers that are unique must stay so."""
    items: Sequence[Given | Clue] = (*puzzle.givens, *puzzle.clues)

    def can_go(gone: Collection[int], to_come: int) -> bool | None:
        kept = [item for number, item in enumerate(items) if number not in gone]
        givens = tuple(item for item in kept if isinstance(item, Given))
        rest = replace(puzzle, givens=givens, clues=tuple(x for x in kept if isinstance(x, Clue)))
        if plans_of(rest.constraints) != plans_of(puzzle.constraints):
            return False
        left = searcher.left
        outcome = Searcher(left and min(left, SHARES * left / to_come)).search(rest)
        if outcome.count > 1 or (layers_unique and outcome.layers_unique is False):
            return False
        return status_of(outcome) == "unique" or None

    tried = [n for n, item in enumerate(items) if isinstance(item, Given) or _may_go(item, puzzle)]
    answers = {n: can_go([n], len(tried) - place + 1) for place, n in enumerate(tried)}
    each = [number for number, answer in answers.items() if answer]
    together, is_full = each[:1], True
    for place, number in enumerate(each[1:], 1):
        answer = can_go([*together, number], len(each) - place)
        together += [number] * bool(answer)
        is_full &= answer is not None

    def named(numbers: list[int]) -> list[Given | Constraint]:
        chosen = (items[number] for number in numbers)
        return [item if isinstance(item, Given) else item.constraint for item in chosen]

    unproved = [number for number, answer in answers.items() if answer is None]
    return Spare(named(each), named(together), named(unproved), is_full and not unproved)


def _may_go(clue: Clue, puzzle: Puzzle) -> bool:
    """Not one that changes what others mean, nor a mark whose absence would itself be a clue."""
    rule = clue.constraint
    all_given = (other for other in puzzle.constraints if other.kind == f"no-{rule.kind}")
    is_implied = any(getattr(x, "value", None) == getattr(rule, "value", None) for x in all_given)
    return not (clue.overruled or rule.declares or is_implied)
