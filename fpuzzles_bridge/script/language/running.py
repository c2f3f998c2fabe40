"""A script, from its text to its end."""

from fpuzzles_bridge.script.language.host import Host
from fpuzzles_bridge.script.language.parsing import ScriptText
from fpuzzles_bridge.script.language.state import State
from fpuzzles_bridge.script.language.syntax import closures, comprehensions, expressions
from fpuzzles_bridge.script.language.syntax.namespaces import Namespace, Program, assigned
from fpuzzles_bridge.script.language.syntax.statements import Context, block

_MAKERS = expressions.MAKERS | comprehensions.MAKERS | closures.MAKERS


def run(source: str, host: Host) -> None:
    """Run a script. Raises `ScriptError`."""
    program = Program(ScriptText(source), host, State(), _MAKERS)
    nodes = program.source.parse().body
    context = Context(Namespace(program, frozenset(assigned(nodes))))
    actions = []
    for node in nodes:
        try:
            actions.append(block(context, [node]))
        except RecursionError as error:
            raise program.source.placed(node, error) from None
    frame: dict[str, object] = {}
    for action in actions:
        action(frame)
