"""A term as one line of text, in which our JSON saves a script's rule.

The text is a list of steps, of which the last is the term. A step is a name and its arguments:
numbers, and `$N` for what step N made, counted from 0. `digit`, `value` and `holds` take a place in
the lists of cells and of constraints that go with the text. `sum` takes a constant, and then a
weight before each term. `in` takes a term and its values, and `element` an index and its items.

    digit 0; digit 1; sum 0 1 $0 -1 $1; abs $2; >= $3 5
"""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple, cast

from fpuzzles_bridge.logic import terms as t
from fpuzzles_bridge.logic.evaluator import Board
from fpuzzles_bridge.logic.patterns import Distinct, Same
from fpuzzles_bridge.logic.scope import DIGIT, Scope
from fpuzzles_bridge.logic.sizes import check_term
from fpuzzles_bridge.model import limits
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.filling import Filling
from fpuzzles_bridge.model.geometry import Cells

VALUE = "value"
"""The field that stands for `Scope.value` in a term that is yet to be saved."""

_NAMES: dict[type[t.Term], str] = {
    t.If: "if",
    t.Element: "element",
    t.Not: "not",
    t.And: "and",
    t.Or: "or",
    Distinct: "distinct",
    Same: "same",
}

# The arguments of each step: n is a number, t an earlier truth and e any other earlier step.
_SHAPES = {
    **dict.fromkeys((DIGIT, VALUE, "holds"), "n"),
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
}
_TRUTHS = {"holds", "in", "not", "and", "or", "distinct", "same", *t.COMPARISONS}
_ARGUMENT = r"\$[0-9]{1,9}|-?[0-9]{1,60}"


class Saved(NamedTuple):
    text: str
    cells: Cells
    constraints: tuple[Constraint, ...]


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
    steps: dict[str, str] = {}
    names: dict[t.Term, str] = {}
    cells: dict[Any, int] = {}
    constraints: dict[Constraint, int] = {}
    for term in t.subterms(truth):
        if isinstance(term, t.Var):
            words: list[Any] = [term.field.name, cells.setdefault(term.place, len(cells))]
        elif isinstance(term, t.Holds):
            words = ["holds", constraints.setdefault(term.constraint, len(constraints))]
        else:
            words = _words(term, [_argument(each, names) for each in term.operands])
        names[term] = steps.setdefault(" ".join(map(str, words)), f"${len(steps)}")
    return Saved("; ".join(steps), tuple(cells), tuple(constraints))


def _argument(operand: t.Expr, names: dict[t.Term, str]) -> int | str:
    if isinstance(operand, t.Term):
        return names[operand]
    return int(operand)


def _words(term: t.Term, operands: list[int | str]) -> list[Any]:
    if isinstance(term, t.Sum):
        weighted = zip(term.weights, operands, strict=True)
        return ["sum", int(term.constant), *(word for w, a in weighted for word in (int(w), a))]
    if isinstance(term, t.In):
        return ["in", *operands, *sorted(map(int, term.values))]
    if isinstance(term, t.Apply):
        return [term.operation, *operands]
    return [term.comparison if isinstance(term, t.Compare) else _NAMES[type(term)], *operands]


def steps_of(saved: Saved) -> list[Step]:
    """The steps of a well-formed truth that is within the limits. Raises `InputError`."""
    limits.TERM_TEXT.check(len(saved.text))
    steps: list[Step] = []
    depths: list[int] = []
    for written in saved.text.split(";"):
        name, *words = written.split() or [""]
        step = Step(name, tuple(_read(words, len(steps), written)))
        earlier = [each.step for each in step.arguments if isinstance(each, Earlier)]
        shape = "".join(
            "n" if isinstance(each, int) else "t" if steps[each.step].name in _TRUTHS else "e"
            for each in step.arguments
        )
        room = {DIGIT: saved.cells, VALUE: saved.cells, "holds": saved.constraints}.get(name)
        is_shaped = name in _SHAPES and re.fullmatch(_SHAPES[name], shape)
        if not is_shaped or (room is not None and step.arguments[0] not in range(len(room))):
            raise _malformed(written)
        depths.append(1 + max((depths[each] for each in earlier), default=0))
        limits.TERM_DEPTH.check(depths[-1])
        steps.append(step)
    if steps[-1].name not in _TRUTHS:
        raise InputError("bad-constraint", "a rule's term must end in a truth, not in a number")
    return steps


def _read(words: list[str], count: int, written: str) -> Iterator[int | Earlier]:
    for word in words:
        if not re.fullmatch(_ARGUMENT, word) or (word[0] == "$" and int(word[1:]) >= count):
            raise _malformed(written)
        yield Earlier(int(word[1:])) if word[0] == "$" else int(word)


def _malformed(written: str) -> InputError:
    return InputError("bad-constraint", f"a rule's term has a bad step: {written.strip()[:40]!r}")


def restore(saved: Saved, scope: Scope) -> t.Cond:
    """The truth again. Raises `InputError` for one that the solver could not take.

    The truths that are restored in one scope have their equal parts in common.
    """
    made: list[Any] = []
    empty = Board(scope, Filling({}))
    for name, arguments in steps_of(saved):
        operands = [each if isinstance(each, int) else made[each.step] for each in arguments]
        if name in (DIGIT, VALUE):
            made.append((scope.digit if name == DIGIT else scope.value)(saved.cells[operands[0]]))
            continue
        if name == "holds":
            operands = [saved.constraints[operands[0]]]
        if (key := (name, *operands)) not in scope.shared:
            check_term(term := _term(name, operands), empty)
            scope.shared[key] = term
        made.append(scope.shared[key])
    return cast(t.Cond, made[-1])


def _term(name: Any, operands: Sequence[Any]) -> t.Term:
    first, rest = operands[0], tuple(operands[1:])
    if name in t.OPERATIONS:
        return t.Apply(name, (first, *rest))
    if name in t.COMPARISONS:
        return t.Compare(name, first, *rest)
    makers: dict[str, Callable[[], t.Term]] = {
        "holds": lambda: t.Holds(first),
        "sum": lambda: t.Sum(rest[1::2], rest[::2], first),
        "if": lambda: t.If(first, *rest),
        "element": lambda: t.Element(first, rest),
        "in": lambda: t.In(first, frozenset(rest)),
        "not": lambda: t.Not(first),
        "and": lambda: t.And((first, *rest)),
        "or": lambda: t.Or((first, *rest)),
        "distinct": lambda: Distinct((first, *rest)),
        "same": lambda: Same((first, *rest)),
    }
    return makers[name]()
