"""What has been found so far in one puzzle, and what is in doubt."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from msgspec import structs

from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.geometry import Cell, Grid
from fpuzzles_bridge.model.puzzle import Clue, Puzzle
from fpuzzles_bridge.rules.options import Option
from fpuzzles_bridge.rules.shapes.figure import Figure

if TYPE_CHECKING:
    from fpuzzles_bridge.rules.binding.registry import Binder

_MOST_QUOTED = 160
_MOST_SAID = 400  # Saved puzzles hold their scripts' rules with quotations of this length.


def shortened(text: str, most: int = _MOST_SAID) -> str:
    """A text on one line, of a length that a message can quote."""
    text = " ".join(text[: 4 * most].split())
    return text if len(text) <= most else f"{text[: most - 1]}…"


class Doubt(Exception):
    """Raised with a reason when a reading would be a guess. It makes the puzzle partial."""

    @property
    def reason(self) -> str:
        return str(self.args[0])


class Source(NamedTuple):
    """One thing that a sentence states: which of its statements, on which of that one's marks."""

    sentence: str
    statement: int
    mark: int


class Ledger:
    """The state that every binder shares.

    `explained` are the figures for which a rule accounts. `doubts` gives the reason for each
    sentence, by id, and each figure that cannot be read with confidence. `remarked` are
    the names of the text's remarks, such as "separate". `courses` holds what that one says of
    how each line runs.

    For the audit, `heeded` holds what gave a constraint, a doubt or an assumption, or was a remark
    that has been applied. `passed` lists the drawings that change no rule, by what they are taken
    for, and `unread` the figures that are left at the end.
    """

    def __init__(self, puzzle: Puzzle, options: Mapping[str, str]) -> None:
        self.puzzle = puzzle
        self.grid: Grid = puzzle.grid
        self.figures: list[Figure] = []
        self.explained: set[Figure] = set()
        self.doubts: dict[str | Figure, str] = {}
        self.assumptions: dict[str, None] = {}
        self.natives = {clue.constraint for clue in puzzle.clues}
        self.overruled: set[Constraint] = set()
        self.evidence: dict[Constraint, tuple[dict[str, None], dict[str, None]]] = {}
        self.remarked: set[str] = set()
        self.courses: dict[Figure, str] = {}
        self.heeded: set[Source] = set()
        self.passed: dict[str, dict[str, None]] = {}
        self.unread: list[Figure] = []
        self.binders: dict[str, Binder] = {}
        self.modifiers: set[str] = set()
        self.texts: Mapping[str, str] = {}
        self._options = options

    def quoted(self, sentence: str) -> str:
        """A sentence on one line, of a length that a message can quote."""
        return shortened(self.texts[sentence], _MOST_QUOTED)

    def add(
        self, constraint: Constraint, sentences: Iterable[str], figures: Iterable[Figure] = ()
    ) -> None:
        """Record a constraint with its evidence. One that is known already gains the evidence."""
        said, drawn = self.evidence.setdefault(constraint, ({}, {}))
        said.update(dict.fromkeys(sentences))
        for figure in figures:
            for id_ in figure.drawings:
                drawn[id_] = None

    def doubt(self, about: Iterable[str | Figure], reason: str) -> None:
        for item in about:
            self.doubts.setdefault(item, reason)

    def assume(self, assumption: str, about: Iterable[Source] = ()) -> None:
        self.assumptions[assumption] = None
        self.heeded.update(about)

    def pass_over(self, drawings: Iterable[str], taken_for: str) -> None:
        """Dismiss drawings. That is an assumption, unless `taken_for` is empty: nothing shows."""
        self.passed.setdefault(taken_for, {}).update(dict.fromkeys(drawings))

    def choose(self, option: Option) -> str:
        """The value of an option. Ask only where it matters, as it is listed as an assumption."""
        value = self._options.get(option.name, option.default)
        others = "|".join(other for other in option.values if other != value)
        self.assume(f"{option.readings[value]} (or --option {option.name}={others})")
        return value

    def is_chosen(self, option: Option) -> bool:
        return option.name in self._options

    @cached_property
    def shaded(self) -> set[Cell]:
        """The shaded cells. Ask only once `figures` are found, as for `has_totals`."""
        return {figure.cells[0] for figure in self.figures if figure.form == "cell"}

    @cached_property
    def has_totals(self) -> bool:
        return any(figure.text for figure in self.figures if figure.form == "cage")

    @property
    def constraints(self) -> list[Constraint]:
        """The rules in force so far, native and read."""
        natives = (clue.constraint for clue in self.puzzle.clues)
        return [c for c in dict.fromkeys((*natives, *self.evidence)) if c not in self.overruled]

    def clues(self) -> tuple[Clue, ...]:
        """The native clues, and then those that were read."""
        new = [Clue(constraint) for constraint in self.evidence if constraint not in self.natives]
        return tuple(map(self._with_evidence, (*self.puzzle.clues, *new)))

    def _with_evidence(self, clue: Clue) -> Clue:
        said, drawn = self.evidence.get(clue.constraint, ({}, {}))
        return structs.replace(
            clue,
            sentences=tuple(sorted(sorted(said), key=len) if len(said) > 1 else said),
            drawings=tuple(dict.fromkeys(clue.drawings) | drawn) if clue.drawings else tuple(drawn),
            overruled=bool(self.overruled) and clue.constraint in self.overruled,
        )
