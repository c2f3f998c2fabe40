"""The command lines that programs run most, `solve --json SOURCE` and `show --json SOURCE`.

They have nothing to parse, so they do without typer, whose import is a fifth of a short run.
"""

from collections.abc import Sequence

import fpuzzles_bridge as fpb
from fpuzzles_bridge.cli import EXIT_STATUS
from fpuzzles_bridge.cli.output import print_json, spinner

_LABELS = {"show": "Reading", "solve": "Solving"}


def run(arguments: Sequence[str]) -> int | None:
    """The exit status of such a command line. Any other is not run, and gives None."""
    if len(arguments) != 3 or arguments[0] not in _LABELS or "--json" not in arguments:
        return None
    command, first, second = arguments
    source = second if first == "--json" else first
    if source.startswith("-"):
        return None
    with spinner(_LABELS[command]):
        result = getattr(fpb, command)(source)
    print_json(result.to_json())
    return EXIT_STATUS[result.verdict]
