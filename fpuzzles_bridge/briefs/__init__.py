"""All that a person or a language model needs to write the script that a puzzle lacks."""

from collections.abc import Collection, Mapping
from importlib.resources import files

from fpuzzles_bridge.briefs.kind_list import kind_lines
from fpuzzles_bridge.briefs.puzzle_text import puzzle_lines
from fpuzzles_bridge.model.puzzle import Puzzle


def primer() -> str:
    return files(__name__).joinpath("primer.md").read_text("utf-8")


def brief_of(
    puzzle: Puzzle, *, ignore: Collection[str] = (), options: Mapping[str, str] = {}
) -> str:
    """The task, the language and the puzzle, which was read with these flags."""
    return "\n".join((primer(), *kind_lines(), "", *puzzle_lines(puzzle, ignore, options), ""))
