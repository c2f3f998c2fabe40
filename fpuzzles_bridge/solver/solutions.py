"""Finding and counting solutions."""

from collections.abc import Iterable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from fpuzzles_bridge.model.filling import Filling, is_helper
from fpuzzles_bridge.model.puzzle import Puzzle
from fpuzzles_bridge.solver.clock import Clock, OutOfTime
from fpuzzles_bridge.solver.engine.session import Session
from fpuzzles_bridge.solver.lowering import exclude, lower
from fpuzzles_bridge.solver.problem import Model, Problem

BREADTHS = (2_000, 8_000, 32_000, 0)
"""Those of a search's problems, in turn, until one has enough solutions or is not narrowed."""


class Outcome(Struct, frozen=True):
    """What a search found. Solutions count as different only where their digits differ.

    `solutions` are the first of the `count` that were found. `exhausted` says that there are no
    more, and `timed_out` that time ran out first; with neither, the limit was reached.

    `layers_unique` speaks of the digits of the first solution. It is None where there is no
    solution, no layer or no time; where it is False, `other_layers` has those digits again.
    """

    solutions: tuple[Filling, ...]
    count: int
    exhausted: bool
    timed_out: bool
    layers_unique: bool | None = None
    other_layers: Filling | None = None


def search(
    puzzle: Puzzle,
    *,
    limit: int = 2,
    timeout: float | None = None,
    fixed: Filling | None = None,
    unlike: Iterable[Filling] = (),
    keep: int = 10,
    parallel: bool = True,
) -> Outcome:
    """Look for up to `limit` solutions within `timeout` seconds, and `keep` the first of them.

    Each solution agrees with the digits and layers of `fixed`, and differs from each partial
    filling of `unlike` in at least one of its cells or layers. With `parallel`, a hard puzzle
    may take a second core.

    >>> from fpuzzles_bridge.model.geometry import Grid
    >>> outcome = search(Puzzle(Grid.standard(4)), limit=1000)
    >>> outcome.count, outcome.exhausted
    (288, True)
    """
    clock, unlike = Clock(timeout), tuple(unlike)
    outcome = Outcome((), 0, exhausted=False, timed_out=True)
    for breadth in BREADTHS:
        try:
            problem = lower(puzzle, clock, fixed, breadth)
            for filling in unlike:
                exclude(problem, filling)
        except OutOfTime:
            return replace(outcome, exhausted=False, timed_out=True)
        outcome = _search(problem, limit, keep, parallel)
        if not (outcome.exhausted and problem.is_narrowed):
            break
    return outcome


def _search(problem: Problem, limit: int, keep: int, parallel: bool) -> Outcome:
    solutions: list[Filling] = []
    count, exhausted, timed_out = 0, False, False
    layers_unique = other_layers = None
    try:
        session = Session(problem, parallel=parallel)
        while count < limit and not exhausted:
            model = session.solve()
            if model is None:
                exhausted = True
                break
            count += 1
            if count <= keep:
                solutions.append(session.filling(model))
            if count == 1 and not all(map(is_helper, problem.layers)):
                other_layers = _other_layers(session, model)
                layers_unique = other_layers is None
            session.add([-lit for lit in session.digit_lits(model)])
    except OutOfTime:
        timed_out = True
    return Outcome(tuple(solutions), count, exhausted, timed_out, layers_unique, other_layers)


def every_solution(puzzle: Puzzle, *, timeout: float | None = None) -> Iterator[Filling]:
    """Each grid of digits that solves the puzzle, with some layers that fit it, on one core.

    Raises `TimeoutError` if `timeout` seconds pass before it is known that there is no other.

    >>> from fpuzzles_bridge.model.geometry import Grid
    >>> len(list(every_solution(Puzzle(Grid.standard(3)))))
    12
    """
    # The session keeps a clause for each solution. Sharing their numbers saves most of its size.
    negated: dict[int, int] = {}
    try:
        session = Session(lower(puzzle, Clock(timeout)))
        while (model := session.solve()) is not None:
            yield session.filling(model)
            session.add([negated.setdefault(lit, -lit) for lit in session.digit_lits(model)])
    except OutOfTime:
        raise TimeoutError("time ran out, and the puzzle may have more solutions") from None


def _other_layers(session: Session, model: Model) -> Filling | None:
    """A solution with the model's digits and other layers, if there is one.

    This rules the model itself out of the session.
    """
    digits = session.digit_lits(model)
    codings = session.problem.layers.values()
    changes = [-lit if lit in model else lit for coding in codings for lit in coding.variables]
    session.add([*changes, *(-lit for lit in digits)])
    other = session.solve(digits)
    return None if other is None else session.filling(other)
