"""A term as one line of text, in which our JSON saves a script's rule.

The text is a list of steps, of which the last is the term. A step is a name and its arguments:
numbers, and `$N` for what step N made, counted from 0.

    digit 0; digit 1; sum 0 1 $0 -1 $1; abs $2; >= $3 5

Some numbers are places in the lists of cells, constraints and plans that go with the text: see
`_LISTED`. The other steps take their operands in order, but for these:

    sum        a constant, and then a weight before each term
    in         a term and its values
    element    an index and its items
    worth      a cell, and the value that it is to have
    connected  the moves, as a place in `MOVES`; then a row, a column and a truth for each cell
    flood      the same, with a second truth for each cell: that it is a source
    flooded    a flood, a row and a column
    machine    how many states start and accept; those; a state, number and state for each move
    accepts    a machine and the numbers that it reads
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from fpuzzles_bridge.logic import layers as y
from fpuzzles_bridge.logic import terms as t
from fpuzzles_bridge.logic.patterns import Accepts, Distinct, ListedMachine, Same
from fpuzzles_bridge.logic.scope import DIGIT
from fpuzzles_bridge.model import limits
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.filling import REGIONS, LayerPlan
from fpuzzles_bridge.model.geometry import STEPS, Cell, Cells

VALUE = "value"
"""The field that stands for `Scope.value` in a term that is yet to be saved."""
MOVES = tuple(STEPS)

_NAMES: dict[type[t.Term], str] = {
    t.If: "if",
    t.Element: "element",
    t.Not: "not",
    t.And: "and",
    t.Or: "or",
    Distinct: "distinct",
    Same: "same",
}
# What the first numbers of a step are places of: c cells, k constraints, p plans.
_LISTED = {
    **dict.fromkeys((DIGIT, VALUE, "worth"), "c"),
    **dict.fromkeys(("shaded", "number", "box", "end"), "pc"),
    **dict.fromkeys(("step", "goes"), "pcc"),
    "entry": "p",
    "holds": "k",
    "along": "pk",
}
# The arguments of each step: n is a number, t an earlier truth, m a machine, f a flood, and e any
# other earlier step.
_SHAPES = {
    **{name: "n" * len(places) for name, places in _LISTED.items()},
    **dict.fromkeys(("quotient", "remainder", "power", *t.COMPARISONS), "[nte]{2}"),
    **dict.fromkeys(("product", "min", "max", "spread", "variety"), "[nte]+"),
    **dict.fromkeys(("element", "distinct", "same"), "[nte]+"),
    "abs": "[nte]",
    "sum": "n(n[te])+",
    "if": "t[nte]{2}",
    "in": "[te]n*",
    "not": "t",
    "and": "t+",
    "or": "t+",
    "entry": "nn",
    "worth": "n[nte]",
    "connected": "n(nn[nt])*",
    "flood": "n(nn[nt]{2})*",
    "flooded": "fnn",
    "machine": "nn+",
    "accepts": "m[nte]*",
}
TRUTHS = frozenset(
    {"holds", "in", "not", "and", "or", "distinct", "same", "accepts", "worth", *t.COMPARISONS}
    | {"shaded", "step", "goes", "end", "along", "connected", "flooded"}
)
_LETTERS = dict.fromkeys(TRUTHS, "t") | {"machine": "m", "flood": "f"}
_ARGUMENTS = re.compile(r"(?: +(?:\$[0-9]{1,9}|-?[0-9]{1,60}))*")


class Worth(t.Truth, frozen=True):
    """In a term that is yet to be saved: the cell has this value, which is defined."""

    cell: Cell
    value: t.Expr

    @property
    def operands(self) -> tuple[t.Expr]:
        return (self.value,)


class Saved(NamedTuple):
    text: str
    cells: Cells
    constraints: tuple[Constraint, ...]
    plans: tuple[LayerPlan, ...] = ()


class Earlier(NamedTuple):
    step: int


class Step(NamedTuple):
    name: str
    arguments: tuple[int | Earlier, ...]


def save(truth: t.Cond) -> Saved:
    """Equal parts of the truth become one step.

    >>> a, b = (t.Var(t.Field(DIGIT, (1, 2)), place) for place in "ab")
    >>> save(abs(a - b) >= 5).text
    'digit 0; digit 1; sum 0 1 $0 -1 $1; abs $2; >= $3 5'
    """
    if isinstance(truth, bool):
        return Saved(f"== {truth:d} 1", (), ())
    writer = _Writer()
    for term in t.subterms(truth):
        writer.names[term] = writer.step(writer.words(term))
    return Saved("; ".join(writer.steps), *(tuple(writer.lists[each]) for each in "ckp"))


class _Writer:
    def __init__(self) -> None:
        self.steps: dict[str, str] = {}
        self.names: dict[object, str] = {}
        self.lists: dict[str, dict[Any, int]] = {each: {} for each in "ckp"}

    def step(self, words: list[Any]) -> str:
        return self.steps.setdefault(" ".join(map(str, words)), f"${len(self.steps)}")

    def _listed(self, name: str, *items: Any) -> list[Any]:
        lists = (self.lists[each] for each in _LISTED[name])
        return [name, *(at.setdefault(x, len(at)) for at, x in zip(lists, items, strict=True))]

    def words(self, term: t.Term) -> list[Any]:
        if isinstance(term, t.Var):
            return self._unknown(term.field, term.place)
        if isinstance(term, t.Holds):
            return self._listed("holds", term.constraint)
        if isinstance(term, y.Along):
            return self._listed("along", term.route.plan, term.line)
        operands = [self.names[x] if isinstance(x, t.Term) else int(x) for x in term.operands]
        if isinstance(term, Worth):
            return self._listed("worth", term.cell) + operands
        if isinstance(term, Accepts):
            return ["accepts", self._machine(term.machine), *operands]
        return _words(term, operands)

    def _unknown(self, field: t.Field, place: Any) -> list[Any]:
        if isinstance(field, y.RouteField) and field.name != "visit":
            cells = [place] if field.name == "end" else place
            return self._listed(field.name, field.route.plan, *cells)
        if isinstance(field, y.RouteField | y.Shading):
            name = field.route.name if isinstance(field, y.RouteField) else field.name
            return self._listed("shaded", LayerPlan(name), place)
        if isinstance(field, y.Numbering) and field.count:
            return [*self._listed("entry", field.plan), place]
        if isinstance(field, y.Numbering):
            return self._listed("number", field.plan, place)
        if isinstance(field, y.Regions):
            return self._listed("box", LayerPlan(REGIONS, "regions"), place)
        if isinstance(field, y.Mates):
            return ["==", *(self.step(self._unknown(field.regions, cell)) for cell in place)]
        return self._listed(field.name, place)

    def _machine(self, machine: Any) -> str:
        assert isinstance(machine, ListedMachine)
        if machine not in self.names:
            ends = (len(machine.first), len(machine.last), *machine.first, *sorted(machine.last))
            moves = (number for move in machine.moves for number in move)
            self.names[machine] = self.step(["machine", *ends, *moves])
        return self.names[machine]


def _words(term: t.Term, operands: list[int | str]) -> list[Any]:
    if isinstance(term, t.Sum):
        weighted = zip(term.weights, operands, strict=True)
        return ["sum", int(term.constant), *(word for w, a in weighted for word in (int(w), a))]
    if isinstance(term, t.In):
        return ["in", *operands, *sorted(map(int, term.values))]
    if isinstance(term, t.Apply):
        return [term.operation, *operands]
    if isinstance(term, y.Connected | y.Flood):
        count = len(term.cells)
        table = (word for n, cell in enumerate(term.cells) for word in (*cell, *operands[n::count]))
        return [type(term).__name__.lower(), MOVES.index(term.moves), *table]
    if isinstance(term, y.Flooded):
        return ["flooded", *operands, *term.cell]
    return [term.comparison if isinstance(term, t.Compare) else _NAMES[type(term)], *operands]


def listed_in(step: Step, saved: Saved) -> list[Any]:
    """The cells, constraints and plans that a step names."""
    lists: dict[str, Any] = {"c": saved.cells, "k": saved.constraints, "p": saved.plans}
    places = zip(_LISTED.get(step.name, ""), step.arguments, strict=False)
    return [lists[letter][place] for letter, place in places]


def steps_of(saved: Saved) -> tuple[Step, ...]:
    """The steps of a well-formed truth that is within the limits. Raises `InputError`."""
    return _steps(saved.text, len(saved.cells), len(saved.constraints), len(saved.plans))


@lru_cache(maxsize=256)
def _steps(text: str, *sizes: int) -> tuple[Step, ...]:
    limits.TERM_TEXT.check(len(text))
    rooms = dict(zip("ckp", map(range, sizes), strict=True))
    steps: list[Step] = []
    depths: list[int] = []
    for written in text.split(";"):
        name, *words = written.split() or [""]
        step = Step(name, tuple(_read(words, len(steps), written)))
        earlier = [each.step for each in step.arguments if isinstance(each, Earlier)]
        shape = "".join(
            [
                "n" if isinstance(each, int) else _LETTERS.get(steps[each.step].name, "e")
                for each in step.arguments
            ]
        )
        places = zip(_LISTED.get(name, ""), step.arguments, strict=False)
        is_shaped = name in _SHAPES and re.fullmatch(_SHAPES[name], shape)
        if not is_shaped or any(place not in rooms[letter] for letter, place in places):
            raise malformed(written)
        depths.append(1 + max((depths[each] for each in earlier), default=0))
        limits.TERM_DEPTH.check(depths[-1])
        steps.append(step)
    if steps[-1].name not in TRUTHS:
        raise InputError("bad-constraint", "a rule's term must end in a truth, not in a number")
    return tuple(steps)


def _read(words: list[str], count: int, written: str) -> Iterator[int | Earlier]:
    if not _ARGUMENTS.fullmatch(" ".join(["", *words])):
        raise malformed(written)
    for word in words:
        if word[0] == "$" and int(word[1:]) >= count:
            raise malformed(written)
        yield Earlier(int(word[1:])) if word[0] == "$" else int(word)


def malformed(written: str) -> InputError:
    return InputError("bad-constraint", f"a rule's term has a bad step: {written.strip()[:40]!r}")
