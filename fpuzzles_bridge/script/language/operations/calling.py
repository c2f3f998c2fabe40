"""Calls, and what a function's body can ask of the interpreter."""

from collections.abc import Callable, Sequence

from fpuzzles_bridge.logic.terms import Cond, Expr, Term
from fpuzzles_bridge.script.language import limits
from fpuzzles_bridge.script.language.errors import Place, mistake, suggestion
from fpuzzles_bridge.script.language.operations import choosing, iterating
from fpuzzles_bridge.script.language.state import State
from fpuzzles_bridge.script.language.values import (
    OUTER,
    Chosen,
    Closure,
    Entry,
    Frame,
    Function,
    Parameters,
    Stream,
    Value,
    describe,
    is_cell,
)

CELL_HINT = "; for the digit in a cell, write digit(cell)"


class Call:
    """One place in a script from which the host is called."""

    __slots__ = ("_locate", "state")

    def __init__(self, state: State, locate: Callable[[], Place]) -> None:
        self.state, self._locate = state, locate

    @property
    def place(self) -> Place:
        return self._locate()

    @property
    def guard(self) -> Cond:
        """True, or under a condition on unknowns, the truth that the script comes here."""
        return self.state.guard

    def charge(self, steps: int) -> None:
        """Pay for work before doing it: about 4 steps a microsecond, and one for 50 bytes."""
        self.state.charge(steps)

    def items(self, value: Value) -> list[Value]:
        """The items of any collection. Refuses one that is filtered by unknowns."""
        return iterating.items(self.state, value)

    def entries(self, value: Value) -> list[Entry]:
        """The items of any collection, each after the truth that it is there."""
        return iterating.listed_entries(self.state, value)

    def truth(self, value: Value) -> Cond:
        """What `bool` makes of a value. So a list is true unless it is empty."""
        return choosing.truth(self.state, value)

    def number(self, value: Value) -> Expr:
        """A number or a truth, known or not. Refuses anything else."""
        return number(self.state, value)

    def whole(self, value: Value) -> int:
        """A known number. Refuses anything else."""
        if not isinstance(value, int):
            raise mistake(f"expected a known number, not {describe(value)}")
        return int(value)

    def each(self, value: Value, work: Callable[[Value], Value]) -> Value:
        """What the work makes of a value, which is done for each option of a `Chosen` and for
        each number that an unknown can be. The work may give `UNDEFINED`."""
        return choosing.each(self.state, choosing.cases(self.state, value), work)

    def invoke(self, function: Value, *arguments: Value) -> Value:
        """Call a function that the script handed over."""
        return invoke(self, function, arguments, {})


class Folding(Function):
    """A built-in function that takes a `Chosen` argument as it is."""


def number(state: State, value: Value) -> Expr:
    if isinstance(value, (int, Term)):
        return value
    if isinstance(value, Chosen):
        found: Expr = choosing.each(state, value, lambda option: number(state, option))
        return found
    hint = CELL_HINT if is_cell(value) else ""
    raise mistake(f"expected a number, not {describe(value)}{hint}")


def invoke(call: Call, function: Value, arguments: Sequence[Value], keywords: Frame) -> Value:
    state = call.state
    state.left -= 5
    if state.left < 0:
        state.settle()
    if type(function) is Closure:
        frame = _bound(state, function, arguments, keywords)
        limits.CALLS.check(state.calls + 1)
        state.calls += 1
        try:
            return function.body(frame)
        finally:
            state.calls -= 1
    if isinstance(function, Function):
        if keywords or len(arguments) not in function.parameters.counts:
            _check(function.name, function.parameters, len(arguments), keywords)
        if function.effect == "pure":
            given = (*arguments, *keywords.values()) if keywords else arguments
            if Chosen in map(type, given) and type(function) is not Folding:
                return _for_each_option(call, function, given, list(keywords))
        elif function.effect == "fixed" and state.guard is not True:
            raise mistake(
                f"{function.name} cannot be used under a condition on unknowns; "
                "move it out, and state what depends on the condition with require(...)"
            )
        return function.body(call, *arguments, **keywords)
    if isinstance(function, Chosen):
        return choosing.each(state, function, lambda one: invoke(call, one, arguments, keywords))
    hint = "; to look up an item, write [...]" if isinstance(function, (list, dict)) else ""
    raise mistake(f"{describe(function)} cannot be called{hint}")


def _for_each_option(
    call: Call, function: Function, given: Sequence[Value], names: list[str]
) -> Value:
    state, count = call.state, len(given) - len(names)

    def work(*values: Value) -> Value:
        keywords = dict(zip(names, values[count:], strict=True))
        return function.body(call, *values[:count], **keywords)

    kept = [iterating.collected(state, v) if isinstance(v, Stream) else v for v in given]
    return choosing.each_of(state, kept, work)


def _bound(state: State, closure: Closure, arguments: Sequence[Value], keywords: Frame) -> Frame:
    takes = closure.parameters
    state.left -= 3 + len(takes.named)
    if keywords or len(arguments) not in takes.counts:
        state.charge(4 + len(takes.named) * len(keywords) // 8)
        _check(closure.name, takes, len(arguments), keywords)
    frame = {OUTER: closure.outer, **closure.defaults}
    frame.update(zip(takes.positional, arguments, strict=False))
    if takes.rest:
        frame[takes.rest] = tuple(arguments[len(takes.positional) :])
    if takes.others:
        frame[takes.others] = state.new({k: v for k, v in keywords.items() if k not in takes.named})
    if keywords:
        frame.update({k: v for k, v in keywords.items() if k in takes.named})
    return frame


def _check(name: str, parameters: Parameters, count: int, keywords: Frame) -> None:
    positional, named, required = parameters.positional, parameters.named, parameters.required
    if count > len(positional) and not parameters.rest:
        most = f"{len(positional)} argument{'' if len(positional) == 1 else 's'}"
        raise mistake(f"{_usage(name, parameters)} takes at most {most} by position, not {count}")
    filled = positional[:count]
    for keyword in keywords:
        if keyword not in named and not parameters.others:
            hint = suggestion(keyword, named)
            raise mistake(f"{_usage(name, parameters)} has no keyword {keyword[:40]}{hint}")
        if keyword in filled and keyword in named:
            raise mistake(f"{name} is given {keyword} twice")
    if missing := required.difference(filled, (each for each in keywords if each in named)):
        raise mistake(f"{_usage(name, parameters)} needs {' and '.join(sorted(missing))}")


def _usage(name: str, parameters: Parameters) -> str:
    positional, named, rest = parameters.positional, parameters.named, parameters.rest
    later = [f"{each}=..." for each in named[:20] if each not in positional]
    return f"{name}({', '.join([*positional[:20], *([f'*{rest}'] if rest else []), *later])})"
