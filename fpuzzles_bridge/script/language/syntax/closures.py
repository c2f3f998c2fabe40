"""The functions that a script makes by `def` and `lambda`."""

import ast
from collections.abc import Callable

from fpuzzles_bridge.script.language.syntax.expressions import expression, refuse
from fpuzzles_bridge.script.language.syntax.namespaces import Code, Maker, Namespace, assigned
from fpuzzles_bridge.script.language.values import (
    Closure,
    Frame,
    Parameters,
    Value,
)


def function(
    scope: Namespace, node: ast.Lambda | ast.FunctionDef, make_body: Callable[[Namespace], Code]
) -> Code:
    """The code that makes a closure."""
    given, state = node.args, scope.program.state
    positional = tuple(each.arg for each in (*given.posonlyargs, *given.args))
    by_name = tuple(each.arg for each in given.kwonlyargs)
    rest, others = (each.arg if each else None for each in (given.vararg, given.kwarg))
    names = [*positional, *by_name, *filter(None, (rest, others))]
    if len(set(names)) < len(names):
        refuse(scope, node, "two parameters have one name")
    if given.posonlyargs:
        refuse(scope, node, "leave out the / among the parameters")
    written = [
        *zip(positional[len(positional) - len(given.defaults) :], given.defaults, strict=True),
        *zip(by_name, given.kw_defaults, strict=True),
    ]
    defaults = {name: expression(scope, value) for name, value in written if value}
    required = frozenset(positional + by_name).difference(defaults)
    parameters = Parameters(positional, positional + by_name, required, rest, others)
    if isinstance(node, ast.FunctionDef):
        names += assigned(node.body)
    body = make_body(scope.within(names))
    title = node.name[:40] if isinstance(node, ast.FunctionDef) else "lambda"

    def run(frame: Frame) -> Closure:
        state.charge(6)
        return Closure(title, parameters, {k: v(frame) for k, v in defaults.items()}, body, frame)

    return run


def _lambda(scope: Namespace, node: ast.Lambda) -> Code:
    state, price = scope.program.state, scope.program.source.sizes[node]

    def make_body(inner: Namespace) -> Code:
        code = expression(inner, node.body)

        def run(frame: Frame) -> Value:
            state.left -= price
            return code(frame)

        return run

    return function(scope, node, make_body)


MAKERS: dict[type, Maker] = {ast.Lambda: _lambda}
