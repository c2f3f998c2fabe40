"""Statements, each turned once into a function of the frame."""

import ast
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.script.language.errors import mistake
from fpuzzles_bridge.script.language.operations import arithmetic, indexing, iterating
from fpuzzles_bridge.script.language.state import State
from fpuzzles_bridge.script.language.syntax.branching import (
    Action,
    Course,
    Way,
    Ways,
    fork,
    resume,
    taken,
)
from fpuzzles_bridge.script.language.syntax.closures import function
from fpuzzles_bridge.script.language.syntax.expressions import (
    call_at,
    condition,
    expression,
    refuse,
    sign_of,
    subscript,
)
from fpuzzles_bridge.script.language.syntax.namespaces import Code, Namespace
from fpuzzles_bridge.script.language.syntax.targets import setter
from fpuzzles_bridge.script.language.values import Frame, Value

_IMPORT = (
    "scripts have no import; prod, combinations, permutations, pairwise, cartesian, isqrt, gcd "
    "and the like are built in"
)
_SHARED = "a function cannot set an outer variable; return the value, or keep it in a list"
_ABSENT: dict[type, str] = {
    ast.Import: _IMPORT,
    ast.ImportFrom: _IMPORT,
    ast.Global: _SHARED,
    ast.Nonlocal: _SHARED,
    ast.Assert: "scripts have no assert; to state a rule, write require(...)",
}
_TAKERS = ("pop", "setdefault")


@dataclass(frozen=True)
class Context:
    scope: Namespace
    in_loop: bool = False


def block(context: Context, nodes: Sequence[ast.stmt]) -> Action:
    program = context.scope.program
    state = program.state
    steps = [(_statement(context, node), _price(context, node), node) for node in nodes]

    def run(frame: Frame) -> Ways | None:
        course = None
        for action, price, node in steps:
            try:
                state.left -= price
                if state.left < 0:
                    state.settle()
                if ways := action(frame):
                    if course is None and ways[0].variables is None:
                        return ways
                    course = course or Course(state, frame)
                    if not course.follow(ways, ("next",)):
                        break
            except (InputError, RecursionError) as error:
                raise program.source.placed(node, error) from None
        return course.close() if course else None

    return run


def _price(context: Context, node: ast.stmt) -> int:
    sizes = context.scope.program.source.sizes
    own = (child for child in ast.iter_child_nodes(node) if not isinstance(child, ast.stmt))
    return 2 + sum(sizes.get(child, 0) for child in own)


def _statement(context: Context, node: ast.stmt) -> Action:
    if type(node) not in _MAKERS:
        word = context.scope.program.source.place(node).text.split()[0].rstrip(":")[:20]
        refuse(context.scope, node, _ABSENT.get(type(node), f"scripts have no `{word}` statement"))
    context.scope.program.prepare(node)
    return _MAKERS[type(node)](context, node)


def _nothing(frame: Frame) -> None:
    return None


def _expression(context: Context, node: ast.Expr) -> Action:
    scope, inner = context.scope, node.value
    code, call, host = expression(scope, inner), call_at(scope, node), scope.program.host
    called = inner.func if isinstance(inner, ast.Call) else None
    is_for_effect = isinstance(called, ast.Attribute) and called.attr in _TAKERS

    def run(frame: Frame) -> None:
        if (value := code(frame)) is not None and not is_for_effect:
            host.expression(call, value)

    return run


def _assign(context: Context, node: ast.Assign | ast.AnnAssign) -> Action:
    if node.value is None:
        refuse(context.scope, node, "this sets nothing; write name = value")
    targets = node.targets if isinstance(node, ast.Assign) else [node.target]
    code = expression(context.scope, node.value)
    setters = [setter(context.scope, target) for target in targets]

    def run(frame: Frame) -> None:
        value = code(frame)
        for assign in setters:
            assign(frame, value)

    return run


def _augment(context: Context, node: ast.AugAssign) -> Action:
    scope, target = context.scope, node.target
    state, sign, code = scope.program.state, sign_of(scope, node), expression(scope, node.value)
    if not isinstance(target, ast.Subscript):
        assign, read = setter(scope, target), expression(scope, target)
        return lambda f: assign(f, arithmetic.augmented(state, sign, read(f), code(f)))
    collection, index = subscript(scope, target)

    def run(frame: Frame) -> None:
        of, at = collection(frame), index(frame)
        state.charge(8)
        value = arithmetic.augmented(state, sign, indexing.item_at(state, of, at), code(frame))
        indexing.store(state, of, at, value)

    return run


def _delete(context: Context, node: ast.Delete) -> Action:
    scope, codes = context.scope, []
    for target in node.targets:
        if not isinstance(target, ast.Subscript):
            refuse(scope, target, "del is only for an item of a list or a dict")
        codes.append(subscript(scope, target))

    def run(frame: Frame) -> None:
        for collection, index in codes:
            indexing.delete(scope.program.state, collection(frame), index(frame))

    return run


def _if(context: Context, node: ast.If) -> Action:
    state, test = context.scope.program.state, condition(context.scope, node.test)
    then = block(context, node.body)
    otherwise = block(context, node.orelse) if node.orelse else _nothing

    def run(frame: Frame) -> Ways | None:
        if isinstance(holds := test(frame), bool):
            return then(frame) if holds else otherwise(frame)
        return fork(state, frame, holds, then, otherwise)

    return run


def _loop(state: State, frame: Frame, turns: Iterable[Ways | None], ending: Action) -> Ways | None:
    """Run the turns, and then the `else` clause on those grids that have not left the loop."""
    course = None
    for ways in turns:
        if not ways:
            continue
        if course is None and ways[0].variables is None:
            if ways[0].end == "continue":
                continue
            return None if ways[0].end == "break" else ways
        course = course or Course(state, frame)
        if not course.follow(ways, ("next", "continue")):
            break
    if course is None:
        return ending(frame)
    last = [] if course.alive is False else ending(frame)
    broken, course.left = course.left, []
    if last:
        course.follow(last, ("next",))
    ways = [way._replace(end="next") if way.end == "break" else way for way in broken]
    ways += course.close()
    if any(way.end != "next" for way in ways):
        return ways
    resume(state, frame, ways)
    return None


def _for(context: Context, node: ast.For) -> Action:
    scope, state = context.scope, context.scope.program.state
    source, assign = expression(scope, node.iter), setter(scope, node.target)
    body, ending = block(Context(scope, in_loop=True), node.body), block(context, node.orelse)
    price = 1 + scope.program.source.sizes[node.target]

    def turns(frame: Frame) -> Iterator[Ways | None]:
        def turn(frame: Frame) -> Ways | None:
            assign(frame, item)
            return body(frame)

        for there, item in iterating.entries(state, source(frame)):
            state.left -= price
            if there is not True:
                yield fork(state, frame, there, turn, _nothing)
            else:
                assign(frame, item)
                if ways := body(frame):
                    yield ways

    return lambda frame: _loop(state, frame, turns(frame), ending)


def _while(context: Context, node: ast.While) -> Action:
    scope, state = context.scope, context.scope.program.state
    test, price = condition(scope, node.test), _price(context, node)
    body, ending = block(Context(scope, in_loop=True), node.body), block(context, node.orelse)

    def turns(frame: Frame) -> Iterator[Ways | None]:
        while (holds := test(frame)) is True:
            state.left -= price
            yield body(frame)
        if holds is not False:
            raise mistake(
                "`while` cannot depend on unknowns; "
                "write a for loop over all that can happen, with `if ...: break` in it"
            )

    return lambda frame: _loop(state, frame, turns(frame), ending)


def _jump(context: Context, node: ast.Break | ast.Continue) -> Action:
    ways = [Way("break" if isinstance(node, ast.Break) else "continue")]
    if not context.in_loop:
        refuse(context.scope, node, f"`{ways[0].end}` must be inside a loop")
    return lambda frame: ways


def _return(context: Context, node: ast.Return) -> Action:
    if context.scope.outer is None:
        refuse(context.scope, node, "`return` must be inside a def")
    code = expression(context.scope, node.value) if node.value else _nothing
    return lambda frame: [Way("return", True, None, code(frame))]


def _define(context: Context, node: ast.FunctionDef) -> Action:
    state = context.scope.program.state
    if node.decorator_list:
        refuse(context.scope, node.decorator_list[0], "scripts have no decorators")

    def make_body(inner: Namespace) -> Code:
        action = block(Context(inner), node.body)

        def call(frame: Frame) -> Value:
            if not (ways := action(frame)):
                return None
            if ways[0].variables is None:
                return ways[0].value
            resume(state, frame, ways)  # A closure may outlive the call.
            return taken(state, ways, [way.value for way in ways])

        return call

    make = function(context.scope, node, make_body)
    return lambda frame: frame.__setitem__(node.name, make(frame))


_MAKERS: dict[type, Callable[[Context, Any], Action]] = {
    ast.Expr: _expression,
    ast.Assign: _assign,
    ast.AnnAssign: _assign,
    ast.AugAssign: _augment,
    ast.Delete: _delete,
    ast.If: _if,
    ast.For: _for,
    ast.While: _while,
    ast.Break: _jump,
    ast.Continue: _jump,
    ast.Return: _return,
    ast.FunctionDef: _define,
    ast.Pass: lambda context, node: _nothing,
}
