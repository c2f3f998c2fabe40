"""Read, solve, check and convert variant sudoku from any pasted link.

What this module exports is the whole public interface. Each name is imported on first use, so
that a command loads only the layers it needs.
"""

TYPE_CHECKING = False  # Importing typing would put off the moment from which Ctrl-C is handled.
if TYPE_CHECKING:
    from fpuzzles_bridge import kinds as kinds
    from fpuzzles_bridge.api.batching import batch as batch
    from fpuzzles_bridge.api.inputs.building import build as build
    from fpuzzles_bridge.api.inputs.loading import load as load
    from fpuzzles_bridge.api.jobs.brief import Briefed as Briefed
    from fpuzzles_bridge.api.jobs.brief import brief as brief
    from fpuzzles_bridge.api.jobs.check import Checked as Checked
    from fpuzzles_bridge.api.jobs.check import check as check
    from fpuzzles_bridge.api.jobs.code import Coded as Coded
    from fpuzzles_bridge.api.jobs.code import code as code
    from fpuzzles_bridge.api.jobs.convert import Converted as Converted
    from fpuzzles_bridge.api.jobs.convert import convert as convert
    from fpuzzles_bridge.api.jobs.fill import Filled as Filled
    from fpuzzles_bridge.api.jobs.fill import fill as fill
    from fpuzzles_bridge.api.jobs.hint import Hinted as Hinted
    from fpuzzles_bridge.api.jobs.hint import hint as hint
    from fpuzzles_bridge.api.jobs.render import Rendered as Rendered
    from fpuzzles_bridge.api.jobs.render import render as render
    from fpuzzles_bridge.api.jobs.review import Reviewed as Reviewed
    from fpuzzles_bridge.api.jobs.review import review as review
    from fpuzzles_bridge.api.jobs.show import Shown as Shown
    from fpuzzles_bridge.api.jobs.show import show as show
    from fpuzzles_bridge.api.jobs.solutions import Solution as Solution
    from fpuzzles_bridge.api.jobs.solutions import solutions as solutions
    from fpuzzles_bridge.api.jobs.solve import Solved as Solved
    from fpuzzles_bridge.api.jobs.solve import solve as solve
    from fpuzzles_bridge.api.results import Result as Result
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
    "Briefed": "api.jobs.brief",
    "Cell": "model.geometry",
    "Checked": "api.jobs.check",
    "Coded": "api.jobs.code",
    "Constraint": "variants",  # It collects the kinds before a user can add a subclass.
    "Converted": "api.jobs.convert",
    "Filled": "api.jobs.fill",
    "Given": "model.puzzle",
    "Grid": "model.geometry",
    "Hinted": "api.jobs.hint",
    "InputError": "model.errors",
    "Puzzle": "model.puzzle",
    "Rendered": "api.jobs.render",
    "Result": "api.results",
    "Reviewed": "api.jobs.review",
    "Shown": "api.jobs.show",
    "Solution": "api.jobs.solutions",
    "Solved": "api.jobs.solve",
    "Unread": "model.puzzle",
    "Violation": "model.filling",
    "batch": "api.batching",
    "brief": "api.jobs.brief",
    "build": "api.inputs.building",
    "check": "api.jobs.check",
    "code": "api.jobs.code",
    "convert": "api.jobs.convert",
    "fill": "api.jobs.fill",
    "hint": "api.jobs.hint",
    "load": "api.inputs.loading",
    "render": "api.jobs.render",
    "review": "api.jobs.review",
    "serve": "serving",
    "show": "api.jobs.show",
    "solutions": "api.jobs.solutions",
    "solve": "api.jobs.solve",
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
