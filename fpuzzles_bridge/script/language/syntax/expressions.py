"""Expressions, each turned once into a function of the frame."""

import ast
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NoReturn

from fpuzzles_bridge.logic import terms as t
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.script.language import limits
from fpuzzles_bridge.script.language.errors import mistake
from fpuzzles_bridge.script.language.library.methods import attribute
from fpuzzles_bridge.script.language.operations import (
    arithmetic,
    comparing,
    indexing,
    iterating,
    text,
)
from fpuzzles_bridge.script.language.operations.calling import Call, invoke
from fpuzzles_bridge.script.language.operations.choosing import choose, truth
from fpuzzles_bridge.script.language.parsing import Node
from fpuzzles_bridge.script.language.state import State, checked
from fpuzzles_bridge.script.language.syntax.namespaces import Code, Maker, Namespace
from fpuzzles_bridge.script.language.values import (
    Entry,
    Frame,
    Value,
    describe,
)

_SIGNS: dict[type, Any] = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.FloorDiv: "//",
    ast.Mod: "%",
    ast.Pow: "**",
    ast.BitAnd: "&",
    ast.BitOr: "|",
    ast.BitXor: "^",
    ast.LShift: "<<",
    ast.RShift: ">>",
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
}
_WHOLE = "all numbers are whole: multiply out, as in 2 * a == b, or write // to round down"
_RENAME = "a variable hides the function of its name, so give it another"


def refuse(scope: Namespace, node: Node, message: str) -> NoReturn:
    raise scope.program.source.placed(node, mistake(message))


def expression(scope: Namespace, node: ast.expr) -> Code:
    if type(node) not in scope.program.makers:
        hint = "; assign on a line of its own" if isinstance(node, ast.NamedExpr) else ""
        quote = scope.program.source.place(node).text[:40]
        refuse(scope, node, f"scripts have no expression such as `{quote}`{hint}")
    scope.program.prepare(node)
    return scope.program.makers[type(node)](scope, node)


def placed(scope: Namespace, node: Node, code: Code) -> Code:
    """The code, with the node's place on its errors. The busiest nodes do this by themselves."""

    def run(frame: Frame) -> Value:
        try:
            return code(frame)
        except InputError as error:
            raise scope.program.source.placed(node, error) from None

    return run


def condition(scope: Namespace, node: ast.expr) -> Callable[[Frame], t.Cond]:
    """An expression of which only the truth counts."""
    if isinstance(node, ast.BoolOp):
        return _joined(scope, node, [condition(scope, value) for value in node.values])
    code, state = expression(scope, node), scope.program.state
    if isinstance(node, ast.Compare):
        return code
    return placed(scope, node, lambda frame: truth(state, code(frame)))


def _constant(scope: Namespace, node: ast.Constant) -> Code:
    value = node.value
    if isinstance(value, (float, complex)):
        refuse(scope, node, _WHOLE)
    if value is not None and not isinstance(value, (int, str)):
        refuse(scope, node, "a constant must be a whole number, a string, True, False or None")
    if isinstance(value, int) and value > limits.LARGEST:
        raise scope.program.source.placed(node, limits.DIGITS.error())
    if isinstance(value, str) and any("\ud800" <= each <= "\udfff" for each in value):
        refuse(scope, node, "this string has a character that is not text")
    return lambda frame: value


def sign_of(scope: Namespace, node: ast.BinOp | ast.AugAssign) -> str:
    if type(node.op) not in _SIGNS:
        is_division = isinstance(node.op, ast.Div)
        refuse(scope, node, f"there is no /, as {_WHOLE}" if is_division else "there is no @")
    return str(_SIGNS[type(node.op)])


def _binary(scope: Namespace, node: ast.BinOp) -> Code:
    left, right = expression(scope, node.left), expression(scope, node.right)
    sign, state, most = sign_of(scope, node), scope.program.state, limits.LARGEST
    quick = arithmetic.PLAIN[sign] if sign in ("+", "-", "*", "//", "%") else None

    def run(frame: Frame) -> Value:
        a, b = left(frame), right(frame)
        if quick and type(a) is type(b) is int and b and abs(found := quick(a, b)) <= most:
            return found
        try:
            return arithmetic.binary(state, sign, a, b)
        except InputError as error:
            raise scope.program.source.placed(node, error) from None

    return run


def _unary(scope: Namespace, node: ast.UnaryOp) -> Code:
    state = scope.program.state
    if isinstance(node.op, ast.Not):
        test = condition(scope, node.operand)
        return lambda frame: t.negation(test(frame))
    code = expression(scope, node.operand)
    factor = -1 if isinstance(node.op, ast.USub) else 1

    def inverted(frame: Frame) -> Value:
        if type(value := code(frame)) is not int:
            raise mistake("~ is for known numbers; to deny a truth, write `not`")
        return checked(~value)

    if isinstance(node.op, ast.Invert):
        return placed(scope, node, inverted)
    return placed(scope, node, lambda frame: arithmetic.signed(state, factor, code(frame)))


def _boolean(scope: Namespace, node: ast.BoolOp) -> Code:
    return _joined(scope, node, [expression(scope, value) for value in node.values])


def _joined(scope: Namespace, node: ast.BoolOp, codes: Sequence[Code]) -> Code:
    """`and` or `or`, whose value is that of the first operand that decides it."""
    state, deciding = scope.program.state, isinstance(node.op, ast.Or)
    *leading, last = codes

    def run(frame: Frame) -> Value:
        guard, passed = state.guard, []
        try:
            for code in leading:
                value = code(frame)
                holds = value if type(value) is bool else truth(state, value)
                if holds is deciding:
                    break
                if type(holds) is not bool:
                    passed.append((holds, value))
                    state.guard = state.both(state.guard, t.negation(holds) if deciding else holds)
            else:
                value = last(frame)
            return _decided(state, passed, value, deciding) if passed else value
        except InputError as error:
            raise scope.program.source.placed(node, error) from None
        finally:
            state.guard = guard

    return run


def _decided(state: State, passed: Sequence[Entry], value: Value, deciding: bool) -> Value:
    if isinstance(value, (bool, t.Truth)) and all(holds is own for holds, own in passed):
        join = comparing.some if deciding else comparing.every
        return join(state, [*(holds for holds, _ in passed), value])
    for holds, own in reversed(passed):
        value = choose(state, holds, own, value) if deciding else choose(state, holds, value, own)
    return value


def _comparison(state: State, sign: ast.cmpop) -> Callable[[Value, Value], t.Cond]:
    if isinstance(sign, ast.In):
        return lambda a, b: comparing.contains(state, b, a)
    if isinstance(sign, ast.NotIn):
        return lambda a, b: comparing.lacks(state, b, a)
    if isinstance(sign, ast.Is):
        return partial(comparing.identical, state)
    if isinstance(sign, ast.IsNot):
        return lambda a, b: t.negation(comparing.identical(state, a, b))
    name = _SIGNS[type(sign)]
    quick = t.COMPARISONS[name]
    return lambda a, b: (
        quick(a, b) if type(a) is type(b) is int else comparing.compare(state, name, a, b)
    )


def _compare(scope: Namespace, node: ast.Compare) -> Code:
    state, first = scope.program.state, expression(scope, node.left)
    links = [
        (_comparison(state, sign), expression(scope, operand))
        for sign, operand in zip(node.ops, node.comparators, strict=True)
    ]
    (test, second), matched = links[0], state.matched

    def single(frame: Frame) -> Value:
        try:
            return test(first(frame), second(frame))
        except InputError as error:
            raise scope.program.source.placed(node, error) from None

    def equation(frame: Frame) -> Value:
        """Tells the figures whose match is equated with an unknown, as in `x == (c in marks)`."""
        try:
            start = len(matched)
            a, middle = first(frame), len(matched)
            b = second(frame)
            found = test(a, b)
        except InputError as error:
            raise scope.program.source.placed(node, error) from None
        if len(matched) > start and isinstance(found, t.Truth) and bool in (type(a), type(b)):
            for figure in matched[start:middle] if type(a) is bool else matched[middle:]:
                state.charge(8)
                figure.decides(found)
        return found

    def chain(frame: Frame) -> t.Cond:
        left, holds = first(frame), True
        for link, code in links:
            right = state.under(holds, code, frame)
            if (found := state.both(holds, link(left, right))) is False:
                return False
            left, holds = right, found  # type: ignore[assignment]
        return holds

    if links[1:]:
        return placed(scope, node, chain)
    return equation if isinstance(node.ops[0], (ast.Eq, ast.NotEq)) else single


def _conditional(scope: Namespace, node: ast.IfExp) -> Code:
    state, test = scope.program.state, condition(scope, node.test)
    then, otherwise = expression(scope, node.body), expression(scope, node.orelse)

    def run(frame: Frame) -> Value:
        if isinstance(holds := test(frame), bool):
            return then(frame) if holds else otherwise(frame)
        first = state.under(holds, then, frame)
        return choose(state, holds, first, state.under(t.negation(holds), otherwise, frame))

    return run


def several(scope: Namespace, nodes: Sequence[ast.expr]) -> Callable[[Frame], list[Value]]:
    """The items of a display or the arguments of a call, with each `*` spread."""
    state = scope.program.state
    stars = [isinstance(node, ast.Starred) for node in nodes]
    codes = [expression(scope, n.value if isinstance(n, ast.Starred) else n) for n in nodes]

    def spread(frame: Frame) -> list[Value]:
        found: list[Value] = []
        for is_star, code in zip(stars, codes, strict=True):
            found += iterating.items(state, code(frame)) if is_star else [code(frame)]
            limits.ITEMS.check(len(found))
        return found

    if any(stars):
        return spread
    if len(codes) == 1:
        only = codes[0]
        return lambda frame: [only(frame)]
    return lambda frame: [code(frame) for code in codes]


def _display(scope: Namespace, node: ast.List | ast.Tuple | ast.Set) -> Code:
    state, values = scope.program.state, several(scope, node.elts)
    if isinstance(node, ast.Set):
        return placed(scope, node, lambda frame: iterating.as_set(state, values(frame)))
    make: Any = tuple if isinstance(node, ast.Tuple) else state.new
    return lambda frame: make(values(frame))


def _pairs(value: Value) -> list[tuple[Value, Value]]:
    if not isinstance(value, dict):
        raise mistake(f"** needs a dict, not {describe(value)}")
    return list(value.items())


def _dict(scope: Namespace, node: ast.Dict) -> Code:
    state = scope.program.state
    codes = [
        (key and expression(scope, key), expression(scope, value))
        for key, value in zip(node.keys, node.values, strict=True)
    ]

    def run(frame: Frame) -> Value:
        found = {}
        for key, value in codes:
            for k, v in [(key(frame), value(frame))] if key else _pairs(value(frame)):
                found[iterating.known_key(state, k)] = v
        state.charge(4 + len(found))
        return state.new(found)

    return placed(scope, node, run)


def _slice(scope: Namespace, node: ast.Slice) -> Code:
    codes = [each and expression(scope, each) for each in (node.lower, node.upper, node.step)]
    return lambda frame: slice(*[code and code(frame) for code in codes])


def subscript(scope: Namespace, node: ast.Subscript) -> tuple[Code, Code]:
    """The collection and the index. Only here can a slice stand, so that none is ever a value."""
    index = node.slice
    code = _slice(scope, index) if isinstance(index, ast.Slice) else expression(scope, index)
    return expression(scope, node.value), code


def _item(scope: Namespace, node: ast.Subscript) -> Code:
    state, (collection, index) = scope.program.state, subscript(scope, node)

    def run(frame: Frame) -> Value:
        of, at = collection(frame), index(frame)
        if type(of) is list and type(at) is int and 0 <= at < len(of):
            return of[at]
        try:
            state.charge(3)
            return indexing.item_at(state, of, at)
        except InputError as error:
            raise scope.program.source.placed(node, error) from None

    return run


def _attribute(scope: Namespace, node: ast.Attribute) -> Code:
    state, owner, name = scope.program.state, expression(scope, node.value), node.attr

    def run(frame: Frame) -> Value:
        try:
            return attribute(state, owner(frame), name)
        except InputError as error:
            raise scope.program.source.placed(node, error) from None

    return run


def call_at(scope: Namespace, node: Node) -> Call:
    return Call(scope.program.state, partial(scope.program.source.place, node))


def _call(scope: Namespace, node: ast.Call) -> Code:
    function, arguments = expression(scope, node.func), several(scope, node.args)
    named = [(each.arg, expression(scope, each.value)) for each in node.keywords]
    call = call_at(scope, node)
    name = node.func.id[:40] if isinstance(node.func, ast.Name) else ""

    def keywords(frame: Frame) -> Frame:
        found: Frame = {}
        for keyword, code in named:
            for key, value in [(keyword, code(frame))] if keyword else _pairs(code(frame)):
                call.charge(2)
                if not isinstance(key, str) or key in found or key == "call":
                    raise mistake(f"{text.brief(call.state, key)} cannot be a keyword here")
                found[key] = value
        return found

    def run(frame: Frame) -> Value:
        try:
            if isinstance(called := function(frame), (int, t.Term)) and name:
                raise mistake(f"{name} is a number here, so it cannot be called; {_RENAME}")
            return invoke(call, called, arguments(frame), keywords(frame) if named else {})
        except InputError as error:
            raise scope.program.source.placed(node, error) from None

    return run


def _string(scope: Namespace, node: ast.JoinedStr) -> Code:
    state, codes = scope.program.state, [expression(scope, value) for value in node.values]
    return placed(scope, node, lambda frame: text.joined(state, (code(frame) for code in codes)))


def _field(scope: Namespace, node: ast.FormattedValue) -> Code:
    state, code = scope.program.state, expression(scope, node.value)
    style = node.format_spec and expression(scope, node.format_spec)
    if node.conversion == ord("a"):
        refuse(scope, node, "there is no !a; write !r")

    def run(frame: Frame) -> Value:
        value = code(frame)
        if node.conversion != -1:
            value = text.written(state, value, quoted=node.conversion == ord("r"))
        return text.formatted(state, value, style(frame) if style else "")

    return run


MAKERS: dict[type, Maker] = {
    ast.Constant: _constant,
    ast.Name: Namespace.reader,
    ast.BinOp: _binary,
    ast.UnaryOp: _unary,
    ast.BoolOp: _boolean,
    ast.Compare: _compare,
    ast.IfExp: _conditional,
    ast.Dict: _dict,
    ast.Subscript: _item,
    ast.Attribute: _attribute,
    ast.Call: _call,
    ast.JoinedStr: _string,
    ast.FormattedValue: _field,
    **dict.fromkeys((ast.List, ast.Tuple, ast.Set), _display),
}
