"""A script, from its text to its end."""

from fpuzzles_bridge.script.language import closures, comprehensions, expressions
from fpuzzles_bridge.script.language.host import Host
from fpuzzles_bridge.script.language.parsing import Source
from fpuzzles_bridge.script.language.scopes import Program, Scope, assigned
from fpuzzles_bridge.script.language.state import State
from fpuzzles_bridge.script.language.statements import Context, block

_MAKERS = expressions.MAKERS | comprehensions.MAKERS | closures.MAKERS


def run(source: str, host: Host) -> None:
    """Run a script. Raises `ScriptError`."""
    program = Program(Source(source), host, State(), _MAKERS)
    nodes = program.source.parse().body
    context = Context(Scope(program, frozenset(assigned(nodes))))
    actions = []
    for node in nodes:
        try:
            actions.append(block(context, [node]))
        except RecursionError as error:
            raise program.source.placed(node, error) from None
    frame: dict[str, object] = {}
    for action in actions:
        action(frame)
