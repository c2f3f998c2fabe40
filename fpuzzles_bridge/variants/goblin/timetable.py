"""Every walk of a goblin, as clauses.

The walk is a chain of cells, each with the time at which it is entered. Times say which of two
cells came first, that says how much room a leg has, and room and digits say where the goblin
turns and stops. So the formula grows with the clue, not with the number of possible walks.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import partial

from fpuzzles_bridge.model.filling import Layer
from fpuzzles_bridge.model.geometry import ORTHOGONAL, Cell, Pair, Vector
from fpuzzles_bridge.solver.layers.shadings import exactly
from fpuzzles_bridge.solver.literals import FALSE, TRUE, Lit
from fpuzzles_bridge.solver.problem import Problem
from fpuzzles_bridge.variants.goblin import Goblin
from fpuzzles_bridge.variants.goblin.walking import sides

Pose = tuple[Cell, Vector]


class Timetable:
    """A walk of exactly `length` cells from `start`, with nothing yet said of where it leads.

    `at[cell]` has a literal for each time, from 1, at which the walk could enter the cell. `moves`
    has one for each way to leave a cell.
    """

    def __init__(self, start: Cell, length: int, problem: Problem) -> None:
        self.problem, self.length = problem, length
        self.at: dict[Cell, dict[int, Lit]] = {}
        self._by: dict[Cell, dict[int, Lit]] = {}
        self._order: dict[Pair, Lit] = {}
        for cell in problem.grid.cells:
            distance = sum(map(abs, start.to(cell)))
            times = range(1 + distance, length + 1, 2)
            self.at[cell] = {t: problem.boolean() for t in times} if distance else {1: TRUE}
            self._define_by(cell)
        self.on = {cell: by[length] for cell, by in self._by.items()}
        self.moves: dict[Pose, Lit] = {
            (cell, cell.to(other)): problem.boolean()
            for cell in self.on
            for other in problem.grid.neighbours(cell)
            if self.at[cell] and self.at[other]
        }
        for (cell, heading), move in self.moves.items():
            self._link(cell, cell.moved(heading), move)
        for cell in self.on:
            self._chain(cell, is_start=cell == start)
        for time in range(2, length + 1):
            self._one_place(time)

    def _define_by(self, cell: Cell) -> None:
        """For each time, the literal "the cell has been entered by then". It is entered once."""
        by = self._by[cell] = {0: FALSE}
        for time in range(1, self.length + 1):
            now = self.at[cell].get(time, FALSE)
            by[time] = self.problem.either((by[time - 1], now))
            if FALSE not in (now, by[time - 1]):
                self.problem.clause(-now, -by[time - 1])

    def _one_place(self, time: int) -> None:
        """At each time the walk is in one cell, beside the last. Saying so speeds the search."""
        problem = self.problem
        places = {cell: at[time] for cell, at in self.at.items() if time in at}
        problem.count(places.values(), 1)
        for cell, lit in places.items():
            near = [self.at[other] for other in problem.grid.neighbours(cell)]
            problem.clause(-lit, *(at[time - 1] for at in near if time - 1 in at))

    def _link(self, cell: Cell, onward: Cell, move: Lit) -> None:
        """A move takes one unit of time."""
        here, there, clause = self.at[cell], self.at[onward], self.problem.clause
        clause(-move, self.on[cell])
        for time, lit in here.items():
            clause(-move, -lit, there.get(time + 1, FALSE))
        for time, lit in there.items():
            clause(-move, -lit, here.get(time - 1, FALSE))

    def _chain(self, cell: Cell, *, is_start: bool) -> None:
        """A cell of the walk is entered unless it is the first, and left unless it is the last."""
        entries = [self.move(cell.moved(step, -1), step) for step in ORTHOGONAL]
        exits = [self.move(cell, step) for step in ORTHOGONAL]
        if not is_start:
            self.problem.clause(-self.on[cell], *entries)
        self.problem.clause(-self.on[cell], self.last(cell), *exits)
        for place, one in enumerate(exits):
            for other in exits[:place]:
                self.problem.clause(-one, -other)

    def move(self, cell: Cell, heading: Vector) -> Lit:
        return self.moves.get((cell, heading), FALSE)

    def last(self, cell: Cell) -> Lit:
        return self.at[cell].get(self.length, FALSE)

    def before(self, a: Cell, b: Cell) -> Lit:
        """Where `b` is on the walk, the literal "`a` was entered earlier"."""
        if not self.at[a]:
            return FALSE
        if (a, b) not in self._order:
            a_first = self.problem.boolean()
            self._order[a, b], self._order[b, a] = a_first, -a_first
            for one, other, lit in ((a, b, a_first), (b, a, -a_first)):
                mine, theirs = self._by[one], self._by[other]
                self.problem.clauses += [(-mine[t], theirs[t], lit) for t in self.at[one]]
        return self._order[a, b]


class Legs:
    """The goblin's rules, which lead the walk of a `Timetable` from leg to leg."""

    def __init__(self, goblin: Goblin, walk: Timetable, problem: Problem) -> None:
        self.goblin, self.walk, self.problem = goblin, walk, problem
        poses = [(cell, step) for cell, at in walk.at.items() if at for step in ORTHOGONAL]
        self.room = {pose: self._room(*pose) for pose in poses}
        self.starts = {pose: problem.boolean() for pose in poses}
        self.arrivals: dict[Pose, list[Lit]] = defaultdict(list)
        for pose in poses:
            self._leg(*pose)
        causes: dict[Pose, list[Lit]] = defaultdict(list)
        causes[goblin.cells[0], goblin.heading].append(TRUE)
        for (cell, heading), ways in self.arrivals.items():
            for onward, chosen in self._turn(cell, heading):
                causes[cell, onward].append(problem.both((problem.either(ways), chosen)))
        for pose, start in self.starts.items():
            problem.clause(-start, walk.on[pose[0]])
            problem.clause(-start, *causes[pose])
            for cause in causes[pose]:
                problem.clause(-cause, start)

    def _room(self, cell: Cell, heading: Vector) -> list[Lit]:
        """For each length up to the grid's edge, the literal "so long a leg is clear"."""
        room = [TRUE]
        for ahead in self.problem.grid.ray(cell, heading):
            room.append(self.problem.both((room[-1], -self.walk.before(ahead, cell))))
        return room

    def _fits(self, cell: Cell, heading: Vector) -> Lit:
        def define() -> Lit:
            fits, room = self.problem.boolean(), dict(enumerate(self.room[cell, heading]))
            for digit in self.problem.grid.digits:
                holds, enough = self.problem.holds(cell, digit), room.get(digit, FALSE)
                self.problem.clauses += (-holds, -enough, fits), (-holds, enough, -fits)
            return fits

        return self.problem.shared((self, cell, heading), define)

    def _turn(self, cell: Cell, heading: Vector) -> list[tuple[Vector, Lit]]:
        """The two headings after a turn, each with the literal that picks it."""
        usual, other = sides(self.goblin, heading, is_first=False)
        swerves = self.problem.both((-self._fits(cell, usual), self._fits(cell, other)))
        if self.goblin.dodges:
            one_step = [*self.room[cell, usual], FALSE][1]
            swerves = self.problem.either((swerves, -one_step))
        return [(usual, -swerves), (other, swerves)]

    def _leg(self, cell: Cell, heading: Vector) -> None:
        """What follows from a leg that starts here, for each number of steps that it could take."""
        problem, goblin = self.problem, self.goblin
        start, room = self.starts[cell, heading], [*self.room[cell, heading], FALSE]
        for steps, here in enumerate((cell, *problem.grid.ray(cell, heading))):
            if not self.walk.at[here]:
                break
            longer = problem.holds_any(cell, (d for d in problem.grid.digits if d > steps))
            problem.clause(-start, -longer, -room[steps + 1], self.walk.move(here, heading))
            whole = (start, problem.holds(cell, steps), room[steps])
            cut_short = (start, longer, room[steps], -room[steps + 1])
            halted = goblin.stops_at_edge and here.moved(heading) not in problem.grid
            for case, turns in ((whole, not halted), (cut_short, goblin.turns_when_cut_short)):
                if steps and turns:
                    self.arrivals[here, heading].append(problem.both(case))
                else:
                    problem.clause(*(-lit for lit in case), self.walk.last(here))


def state(rule: Goblin, problem: Problem) -> Callable[[Layer], Iterable[Lit]]:
    """Returns how to pin the walk, as for a `LayerCoding`."""
    walk = Timetable(rule.cells[0], rule.value, problem)
    Legs(rule, walk, problem)
    return partial(exactly, walk.on)
