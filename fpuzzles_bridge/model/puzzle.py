"""The one model in which every format lands."""

from typing import ClassVar, Literal

from msgspec import Struct

from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.filling import Rows
from fpuzzles_bridge.model.geometry import Cell, Cells, Grid
from fpuzzles_bridge.model.scene import Scene


class Given(Struct, frozen=True):
    cell: Cell
    digit: int


class Pencilling(Struct, frozen=True, omit_defaults=True):
    """What is written in a cell but is no clue by itself: somebody's digit or small marks."""

    cell: Cell
    digit: int | None = None
    centre: tuple[int, ...] = ()
    corner: tuple[int, ...] = ()


class Clue(Struct, frozen=True, omit_defaults=True):
    """A constraint with its evidence.

    `key` is the format's own name for a constraint that it holds natively, and empty for one
    that was read from text and drawings. `sentences` and `drawings` are the ids of those that
    state or show it. A native constraint to which the text gives another meaning is `overruled`:
    it is kept to be written back, and is no rule. `line` is where a script states the clue,
    and `data` the id of the source's field that does, if that has one.
    """

    constraint: Constraint
    key: str = ""
    sentences: tuple[str, ...] = ()
    drawings: tuple[str, ...] = ()
    overruled: bool = False
    line: int = 0
    data: str = ""


class Sentence(Struct, frozen=True):
    """A piece of the rule text. Its `id` is "s1", "s2" and so on."""

    id: str
    text: str
    status: Literal["rule", "harmless", "unread", "ignored"]


class Unread(Struct, frozen=True):
    """Something that may matter and was not understood, with the `reason` for that.

    A "conflict" is a reading that the puzzle's stored solution breaks.
    """

    id: str
    kind: Literal["sentence", "drawing", "data", "conflict"]
    text: str
    cells: Cells = ()
    reason: str = ""


CONFLICT = "stored"
"""The id of the unread item that says that the stored solution breaks our reading."""
CONFLICT_DISMISSED = f"ignored {CONFLICT}: the stored solution is taken to be wrong"


class Foreign(Struct, frozen=True, omit_defaults=True):
    """A field of the source that the model has no place for, kept as JSON text in `data`.

    One that may change the rules has an `id` ("k1", "k2" and so on) and a `description`, and
    is listed as unread. One that `is_read` is not listed: it gave the clues that have its id for
    their `data`.
    """

    key: str
    data: str
    id: str = ""
    description: str = ""
    is_read: bool = False


Proposer = Literal["guess", "ask"]


class Guess(Struct, frozen=True):
    """A line of a script, guessed for the unread item of this `id`."""

    id: str
    rule: str


class Proposal(Struct, frozen=True, omit_defaults=True):
    """A script that no person wrote, and in `remark`, what became of it."""

    by: Proposer
    script: str = ""
    guesses: tuple[Guess, ...] = ()
    remark: str = ""


class Reading(Struct, frozen=True, omit_defaults=True):
    """How far the rule text and the drawings were understood.

    `code_spec` is the text of a "Solution code:" line, where the rules have one.
    """

    sentences: tuple[Sentence, ...] = ()
    unread: tuple[Unread, ...] = ()
    assumptions: tuple[str, ...] = ()
    code_spec: str = ""
    proposal: Proposal | None = None


class Margin(Struct, frozen=True):
    """The rows and columns of padding that the source has around the real grid."""

    top: int = 0
    left: int = 0
    bottom: int = 0
    right: int = 0


class Page(Struct, frozen=True, omit_defaults=True):
    """The web page on which a puzzle was published.

    `text` is what the setter wrote there, until `rules.understand` moves its rules into the
    puzzle's own. `notes` say what was passed over, and are listed as assumptions.
    """

    text: str = ""
    notes: tuple[str, ...] = ()

    LINK: ClassVar[str] = "\x1a"
    """A line of `text` that stands where the page offers a link."""


class Script(Struct, frozen=True, omit_defaults=True):
    """A script that has spoken, kept so that it can speak again in each new reading.

    It added `rules` to the end of the rule text, and the `drawings` of these ids to the scene.
    `answered` is the text of each sentence and data item that it named by id. Where it gave the
    source another grid, `grid` is the one before. One that is `by` no person must be confirmed
    after each new reading.
    """

    text: str
    rules: str = ""
    drawings: tuple[str, ...] = ()
    answered: tuple[str, ...] = ()
    grid: Grid | None = None
    by: Proposer | None = None


class Puzzle(Struct, frozen=True, omit_defaults=True):
    """A puzzle from any source.

    A format gives everything but `reading`, with only native `clues`; `rules.understand` adds
    the rest. `solution` is the one stored in the source, and is never used to find an answer.
    `origin` names the source's format, to which `foreign` and each drawing's `extra` belong.
    Where that is "script", the first of the `scripts` is the source.
    """

    grid: Grid
    givens: tuple[Given, ...] = ()
    pencillings: tuple[Pencilling, ...] = ()
    clues: tuple[Clue, ...] = ()
    scene: Scene = Scene()
    rules: str = ""
    title: str = ""
    author: str = ""
    solution: Rows | None = None
    origin: str = ""
    foreign: tuple[Foreign, ...] = ()
    margin: Margin = Margin()
    reading: Reading | None = None
    page: Page | None = None
    scripts: tuple[Script, ...] = ()

    @property
    def constraints(self) -> tuple[Constraint, ...]:
        """The rules in force, besides the grid's own and the givens."""
        return tuple(clue.constraint for clue in self.clues if not clue.overruled)

    @property
    def given_digits(self) -> dict[Cell, int]:
        return {given.cell: given.digit for given in self.givens}

    @property
    def sentences(self) -> tuple[Sentence, ...]:
        return self.reading.sentences if self.reading else ()

    @property
    def unread(self) -> tuple[Unread, ...]:
        return self.reading.unread if self.reading else ()

    @property
    def complete(self) -> bool:
        """Whether every sentence and every meaningful drawing was understood."""
        return self.reading is not None and not self.reading.unread
