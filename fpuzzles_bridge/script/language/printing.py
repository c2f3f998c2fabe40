"""A truth as script lines, which run back to the same meaning."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import count
from typing import Any, NamedTuple

from msgspec import structs

from fpuzzles_bridge.logic.scope import DIGIT
from fpuzzles_bridge.logic.storage.saving import (
    MOVES,
    TRUTHS,
    VALUE,
    Earlier,
    Saved,
    Step,
    listed_in,
    save,
    steps_of,
)
from fpuzzles_bridge.logic.terms import COMPARISONS, Cond
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.filling import LayerPlan

# How tightly each sort of expression binds.
_IF, _OR, _AND, _NOT, _COMPARISON, _SUM, _PRODUCT, _SIGN, _POWER, _ATOM = range(10)
_SIGNS = {"quotient": "//", "remainder": "%", "power": "**"}
_UNNAMED = ("shaded", "number", "entry", "box", "worth")
# An operand that is longer gets a name, and more operands than this go into a list.
_LONGEST, _MOST = 70, 9


class Printed(NamedTuple):
    """The `expression` is the truth, once the `assignments` have run."""

    assignments: list[str]
    expression: str
    word: str = "require"

    @property
    def lines(self) -> list[str]:
        return [*self.assignments, f"{self.word}({self.expression})"]


class _Text(NamedTuple):
    """`is_open` if it surely runs to a term. On a plain number, what is undefined is an error."""

    text: str
    binding: int = _ATOM
    is_open: bool = False
    may_be_truth: bool = False
    number: int | None = None

    def at(self, binding: int) -> str:
        return self.text if self.binding >= binding else f"({self.text})"


def printed(
    truth: Cond | Saved,
    holds: Callable[[Constraint], str],
    names: Iterator[str] | None = None,
    layers: dict[object, str] | None = None,
) -> Printed:
    """`holds` writes the call that stands for a constraint. `names` are t1, t2... unless given.

    `layers` has the names that earlier lines gave to layers, and gains those of these lines.

    >>> rule = Saved("digit 0; digit 1; sum 0 1 $0 -1 $1; abs $2; >= $3 5", ("r1c1", "r1c2"), ())
    >>> printed(rule, str).lines
    ['require(abs(digit(r1c1) - digit(r1c2)) >= 5)']
    """
    saved = truth if isinstance(truth, Saved) else save(truth)
    steps, names = steps_of(saved), names or (f"t{n}" for n in count(1))
    uses = Counter(a.step for step in steps for a in step.arguments if isinstance(a, Earlier))
    made: list[_Text] = []
    assignments: list[str] = []
    layers = {} if layers is None else layers

    def layer(plan: LayerPlan) -> str:
        if plan not in layers:
            layers[plan] = next(names)
            assignments.append(f"{layers[plan]} = {_declaration(plan)}")
        return layers[plan]

    for n, step in enumerate(steps):
        name, arguments = step
        operands = [_number(a) if isinstance(a, int) else made[a.step] for a in arguments]
        if name in (DIGIT, VALUE):
            made.append(_Text(f"{name}({saved.cells[operands[0].number or 0]})", is_open=True))
            continue
        if (text := _on_layers(step, listed_in(step, saved), operands, layer)) is not None:
            found = _Text(text, is_open=True)
            if name in _UNNAMED:
                made.append(found._replace(may_be_truth=name in TRUTHS))
                continue
        elif name == "holds":
            found = _Text(holds(saved.constraints[operands[0].number or 0]))
        else:
            found = _Text(*_written(name, operands), _is_open(name, operands))
        is_handed_on = name in ("if", "element", "min", "max", "sum", "product")
        may_be_truth = name in TRUTHS or (is_handed_on and any(o.may_be_truth for o in operands))
        found = found._replace(may_be_truth=may_be_truth)
        if uses[n] > 1 or (uses[n] and len(found.text) > _LONGEST):
            assignments.append(f"{(label := next(names))} = {found.text}")
            found = found._replace(text=label, binding=_ATOM)
        made.append(found)
    if given := [text.text for step, text in zip(steps, made, strict=True) if step.name == "worth"]:
        return Printed(assignments, f"{{{', '.join(given)}}}", "values")
    return Printed(assignments, made[-1].text)


def _declaration(plan: LayerPlan) -> str:
    if plan.form != "numbers":
        return f'{"shading" if plan.form == "shade" else "layer"}("{plan.name}")'
    low, high = plan.values[0], plan.values[-1]
    values = f"range({low}, {high + 1})" if len(plan.values) > high - low else list(plan.values)
    sizes = (f", {name}={size}" for name in ("count", "columns") if (size := getattr(plan, name)))
    return f'numbering("{plan.name}", {values}{"".join(sizes)})'


def _on_layers(
    step: Step, listed: list[Any], operands: list[_Text], layer: Callable[[LayerPlan], str]
) -> str | None:
    """A step that speaks of a layer, of a set of cells or of an automaton; None for any other."""
    name, texts = step.name, [each.text for each in operands]
    if name in ("shaded", "number", "entry"):
        return f"{layer(listed[0])}[{listed[1] if listed[1:] else texts[1]}]"
    if name in ("step", "goes", "end"):
        cells = ", ".join(map(str, listed[1:]))
        return f"{'ends_at' if name == 'end' else name}({layer(listed[0])}, {cells})"
    if name == "along":
        line = listed[1]
        fields = (f for f in structs.fields(line) if f.name not in ("cells", "closed"))
        named = "".join(f", {f.name}={getattr(line, f.name)!r}" for f in fields)
        return f"along({layer(listed[0])}, {line.kind.replace('-', '_')}{named})"
    if name in ("connected", "flood"):
        width = 3 + (name == "flood")
        sets = ", ".join(_cells(texts[1:], width, place) for place in range(2, width))
        return f'{"island" if name == "flood" else name}({sets}, "{MOVES[int(texts[0])]}")'
    writers: dict[str, Callable[[], str]] = {
        "box": lambda: f"box_number({listed[1]})",
        "worth": lambda: f"{listed[0]}: {texts[1]}",
        "flooded": lambda: f"{texts[0]}[r{texts[1]}c{texts[2]}]",
        "machine": lambda: _machine(list(map(int, texts))),
        "accepts": lambda: f"accepts({_listed(operands[1:])}, **{texts[0]})",
    }
    return writers[name]() if name in writers else None


def _cells(texts: list[str], width: int, place: int) -> str:
    rows = zip(texts[::width], texts[1::width], texts[place::width], strict=True)
    truths = ((r, c, {"0": "False", "1": "True"}.get(x, x)) for r, c, x in rows)
    return f"{{{', '.join(f'r{r}c{c}: {x}' for r, c, x in truths if x != 'False' or place == 2)}}}"


def _machine(numbers: list[int]) -> str:
    starting, accepting, *rest = numbers
    ends = starting + accepting
    moves = list(zip(rest[ends::3], rest[ends + 1 :: 3], rest[ends + 2 :: 3], strict=True))
    return f"dict(start={rest[:starting]}, end={rest[starting:ends]}, moves={moves})"


def _number(number: int) -> _Text:
    return _Text(str(number), _SIGN if number < 0 else _ATOM, number=number)


def _is_open(name: str, operands: Sequence[_Text]) -> bool:
    if name in ("if", "element"):
        is_varied = len({each.number for each in operands[1:]} - {None}) > 1
        return operands[0].is_open and (is_varied or all(each.is_open for each in operands[1:]))
    if name in ("and", "or"):
        return all(each.is_open for each in operands)
    return any(each.is_open for each in operands) and (name != "in" or len(operands) > 1)


def _listed(operands: Sequence[_Text]) -> str:
    return f"[{', '.join(each.text for each in operands)}]"


def _written(name: str, operands: Sequence[_Text]) -> tuple[str, int]:
    first, rest = operands[0], operands[1:]
    if name in COMPARISONS:
        return f"{first.at(_SUM)} {name} {rest[0].at(_SUM)}", _COMPARISON
    if name in _SIGNS:
        return _partial(name, first, rest[0])
    if name in ("and", "or", "product"):
        sign, binding, word = {
            "and": (" and ", _AND, "all"),
            "or": (" or ", _OR, "any"),
            "product": (" * ", _PRODUCT, "prod"),
        }[name]
        if rest and len(operands) <= _MOST:
            return sign.join(each.at(binding + 1) for each in operands), binding
        return f"{word}({_listed(operands)})", _ATOM
    listed = _listed(operands)
    writers: dict[str, Callable[[], tuple[str, int]]] = {
        "sum": lambda: _sum(first.number or 0, rest[::2], rest[1::2]),
        "if": lambda: (f"{rest[0].at(_OR)} if {first.at(_OR)} else {rest[1].text}", _IF),
        "element": lambda: _element(first, rest),
        "in": lambda: (f"{first.at(_SUM)} in {_listed(rest)}", _COMPARISON),
        "not": lambda: (f"not {first.at(_ATOM)}", _NOT),
        "abs": lambda: (f"abs({first.text})", _ATOM),
        "spread": lambda: (f"max({listed}) - min({listed})", _SUM),
        "variety": lambda: (f"len(set({listed}))", _ATOM),
    }
    if name in writers:
        return writers[name]()
    return f"{name}({listed[1:-1] if rest else listed})", _ATOM


def _partial(name: str, a: _Text, b: _Text) -> tuple[str, int]:
    """An operation that is undefined for some second operands."""
    if name == "power":
        text, binding, test = f"{a.at(_ATOM)} ** {b.at(_ATOM)}", _POWER, ">="
        is_safe = b.number is not None and b.number >= 0
    else:
        text, binding, test = f"{a.at(_PRODUCT)} {_SIGNS[name]} {b.at(_SIGN)}", _PRODUCT, "!="
        is_safe = bool(b.number)
    if is_safe or a.is_open or b.is_open:
        return text, binding
    if b.number is not None:
        return "undefined", _ATOM
    return f"{text} if {b.at(_SUM)} {test} 0 else undefined", _IF


def _element(index: _Text, items: Sequence[_Text]) -> tuple[str, int]:
    if items and all(item.may_be_truth for item in items):
        # A truth at a missing index would be false, and not undefined.
        items = [_Text(f"int({items[0].text})"), *items[1:]]
    text = f"{_listed(items)}[{index.text}]"
    if index.is_open:
        return text, _ATOM
    return f"{text} if 0 <= {index.at(_SUM)} < {len(items)} else undefined", _IF


def _sum(constant: int, weights: Sequence[_Text], terms: Sequence[_Text]) -> tuple[str, int]:
    sides: tuple[list[str], list[str]] = [], []
    for weight, term in zip(weights, terms, strict=True):
        size = abs(factor := weight.number or 0)
        sides[factor < 0].append(term.at(_PRODUCT) if size == 1 else f"{size} * {term.at(_POWER)}")
    added, taken = ([f"sum([{', '.join(side)}])"] if side[_MOST:] else side for side in sides)
    if not added:
        added, constant = [str(constant)], 0
    if constant:
        (taken if constant < 0 else added).append(str(abs(constant)))
    return " - ".join([" + ".join(added), *taken]), _SUM
