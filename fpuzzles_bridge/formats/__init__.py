"""Links and files to and from the model."""

from collections.abc import Callable

from msgspec.structs import replace

from fpuzzles_bridge.formats.common.draft import Understand
from fpuzzles_bridge.formats.reading import Opener
from fpuzzles_bridge.formats.sources.detection import could_be_page
from fpuzzles_bridge.formats.sources.files import read_text_if_file
from fpuzzles_bridge.model.puzzle import Puzzle
from fpuzzles_bridge.model.validation import require_playable, validate


def read(
    source: str,
    *,
    offline: bool = False,
    index: int | None = None,
    files: bool = True,
    understand: Understand | None = None,
    read_script: Callable[[str], Puzzle] | None = None,
) -> Puzzle:
    """Read a link, a payload, JSON, a typed grid, a Logic Masters page, or a file of one of these.

    The source is taken for a path only where `files` allows it. `index`, counted from 1, chooses
    among several puzzles. The result has the clues that its format holds natively; its rule text
    and drawings are yet to be understood. `understand` only serves to check an edited file of our
    own against its text and drawings. A script is handed to `read_script`. Raises `InputError`,
    and nothing else.

    >>> read("12.. 34.. .... ....").grid.digits
    (1, 2, 3, 4)
    """
    content = read_text_if_file(source) if files else None
    opener = Opener(offline, index, understand=understand, read_script=read_script)
    if content is not None and source.strip("\"' ").lower().endswith(".fpb"):
        return opener.script(content)
    return require_playable(validate(opener.text(source if content is None else content)))


def with_rules(puzzle: Puzzle, text: str) -> Puzzle:
    """The puzzle with other rule text, which may be a whole Logic Masters page."""
    if could_be_page(text):
        from fpuzzles_bridge.formats import logicmasters

        if page := logicmasters.page_in(text):
            return page.put_on(replace(puzzle, rules=""), is_source=False)
    return replace(puzzle, rules=text, page=None)
