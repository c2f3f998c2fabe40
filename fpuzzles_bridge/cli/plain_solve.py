"""`fpb solve SOURCE`, with or without `--json`, run with no parser.

It is the commonest command, and loading typer would add about an eighth to its time.
"""

import sys
from collections.abc import Sequence


def run_if_plain(arguments: Sequence[str]) -> int | None:
    """The command's exit status, or None where the arguments ask for anything else."""
    rest = [word for word in arguments[1:] if word != "--json"]
    if arguments[:1] != ["solve"] or len(rest) != 1 or rest[0].startswith("-"):
        return None
    _import_msgspec()
    import fpuzzles_bridge as fpb
    from fpuzzles_bridge.cli.terminal import reports
    from fpuzzles_bridge.cli.terminal.output import spinner

    with spinner("Solving"):
        result = fpb.solve(rest[0])
    return reports.finish(result, reports.solved, "--json" in arguments)


def _import_msgspec() -> None:
    """It can do without typing_extensions, but where that is installed it spends 12 ms on it."""
    if "typing_extensions" not in sys.modules:
        sys.modules["typing_extensions"] = None  # type: ignore[assignment]
        try:
            import msgspec  # noqa: F401
        finally:
            del sys.modules["typing_extensions"]
