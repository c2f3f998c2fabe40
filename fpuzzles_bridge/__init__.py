"""Read, solve, check and convert variant sudoku from any pasted link.

What this module exports is the whole public interface. Each name is imported on first use, so
that a command loads only the layers it needs.
"""

TYPE_CHECKING = False  # Importing typing would put off the moment from which Ctrl-C is handled.
if TYPE_CHECKING:
    from fpuzzles_bridge import kinds as kinds
    from fpuzzles_bridge.api.batching import batch as batch
    from fpuzzles_bridge.api.briefing import Briefed as Briefed
    from fpuzzles_bridge.api.briefing import brief as brief
    from fpuzzles_bridge.api.building import build as build
    from fpuzzles_bridge.api.checking import Checked as Checked
    from fpuzzles_bridge.api.checking import check as check
    from fpuzzles_bridge.api.coding import Coded as Coded
    from fpuzzles_bridge.api.coding import code as code
    from fpuzzles_bridge.api.converting import Converted as Converted
    from fpuzzles_bridge.api.converting import convert as convert
    from fpuzzles_bridge.api.enumerating import Solution as Solution
    from fpuzzles_bridge.api.enumerating import solutions as solutions
    from fpuzzles_bridge.api.filling import Filled as Filled
    from fpuzzles_bridge.api.filling import fill as fill
    from fpuzzles_bridge.api.hinting import Hinted as Hinted
    from fpuzzles_bridge.api.hinting import hint as hint
    from fpuzzles_bridge.api.loading import load as load
    from fpuzzles_bridge.api.rendering import Rendered as Rendered
    from fpuzzles_bridge.api.rendering import render as render
    from fpuzzles_bridge.api.results import Result as Result
    from fpuzzles_bridge.api.reviewing import Reviewed as Reviewed
    from fpuzzles_bridge.api.reviewing import review as review
    from fpuzzles_bridge.api.showing import Shown as Shown
    from fpuzzles_bridge.api.showing import show as show
    from fpuzzles_bridge.api.solving import Solved as Solved
    from fpuzzles_bridge.api.solving import solve as solve
    from fpuzzles_bridge.model.constraint import Constraint as Constraint
    from fpuzzles_bridge.model.errors import InputError as InputError
    from fpuzzles_bridge.model.filling import Violation as Violation
    from fpuzzles_bridge.model.geometry import Cell as Cell
    from fpuzzles_bridge.model.geometry import Grid as Grid
    from fpuzzles_bridge.model.puzzle import Given as Given
    from fpuzzles_bridge.model.puzzle import Puzzle as Puzzle
    from fpuzzles_bridge.model.puzzle import Unread as Unread
    from fpuzzles_bridge.serving import serve as serve

_HOMES = {
    "Briefed": "api.briefing",
    "Cell": "model.geometry",
    "Checked": "api.checking",
    "Coded": "api.coding",
    "Constraint": "variants",  # It collects the kinds before a user can add a subclass.
    "Converted": "api.converting",
    "Filled": "api.filling",
    "Given": "model.puzzle",
    "Grid": "model.geometry",
    "Hinted": "api.hinting",
    "InputError": "model.errors",
    "Puzzle": "model.puzzle",
    "Rendered": "api.rendering",
    "Result": "api.results",
    "Reviewed": "api.reviewing",
    "Shown": "api.showing",
    "Solution": "api.enumerating",
    "Solved": "api.solving",
    "Unread": "model.puzzle",
    "Violation": "model.filling",
    "batch": "api.batching",
    "brief": "api.briefing",
    "build": "api.building",
    "check": "api.checking",
    "code": "api.coding",
    "convert": "api.converting",
    "fill": "api.filling",
    "hint": "api.hinting",
    "load": "api.loading",
    "render": "api.rendering",
    "review": "api.reviewing",
    "serve": "serving",
    "show": "api.showing",
    "solutions": "api.enumerating",
    "solve": "api.solving",
}
__all__ = [*_HOMES, "kinds"]


def __getattr__(name: str) -> object:
    from importlib import import_module

    if name == "kinds":
        return import_module(f"{__name__}.kinds")
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
