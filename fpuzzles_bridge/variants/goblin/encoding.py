"""A goblin's rule as clauses: by a shortlist of walks where one will do, else by a timetable."""

from collections.abc import Iterator

from fpuzzles_bridge.model.filling import Layer
from fpuzzles_bridge.solver.literals import Clause
from fpuzzles_bridge.solver.problem import LayerCoding, Model, Problem
from fpuzzles_bridge.variants.goblin import Goblin, shortlist, timetable
from fpuzzles_bridge.variants.goblin.walking import walk


def state(rule: Goblin, problem: Problem) -> None:
    def decode(model: Model) -> Layer:
        return Layer("path", tuple(walk(rule, problem.grid, model.digits).cells))

    if not 1 <= rule.value <= len(problem.grid.cells):
        problem.clause()
        coding = LayerCoding((), decode, lambda _: ())
    elif problem.breadth and not problem.is_conditional:
        coding = LayerCoding((), decode, shortlist.state(rule, problem))
    else:
        coding = LayerCoding((), decode, timetable.state(rule, problem))
    if not problem.is_conditional:
        problem.layer(rule.layer_name, coding)


def deny(rule: Goblin, problem: Problem) -> None:
    """The other lengths are too many to write out, so each walk of this one is barred when met."""

    def bar(model: Model) -> Iterator[Clause]:
        tracks = walk(rule, problem.grid, model.digits)
        if len(tracks.cells) == rule.value:
            yield [-problem.holds(cell, model.digits[cell]) for cell in tracks.turns]

    problem.refine(bar)
