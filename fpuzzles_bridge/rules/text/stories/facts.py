"""The facts that a text's sentences have stated of one story, and what they amount to."""

from collections.abc import Iterator

from fpuzzles_bridge.rules.meaning import Said, Statement
from fpuzzles_bridge.rules.text.stories.clauses import ClauseFacts


class Story:
    """What a text has stated so far. A subclass turns that into statements."""

    exclusive: tuple[tuple[str, tuple[str, ...]], ...] = ()
    """Each fact that means "only", with a group of which its clause denies all that it omits."""

    shares_names = False
    """Whether an ordinary rule may speak of the things that the story names."""

    def __init__(self) -> None:
        self.facts: ClauseFacts = {}
        self.denied: set[str] = set()

    @staticmethod
    def renamed(clause: ClauseFacts) -> ClauseFacts | None:
        """The clause's facts by the names that the story keeps, unless they make no known rule."""
        return clause

    def add(self, clause: ClauseFacts) -> bool:
        """Take in one clause, unless it contradicts what was stated before."""
        for only, group in self.exclusive:
            if only in clause:
                self.denied.update(name for name in group if name not in clause)
        agrees = all(self.facts.get(name, value) == value for name, value in clause.items())
        if agrees:
            self.facts |= clause
        return agrees

    def is_begun(self) -> bool:
        """Whether the text is telling this story at all."""
        raise NotImplementedError

    def owns(self, clauses: list[ClauseFacts]) -> bool:
        """Whether a sentence that the story can read belongs to it, now that all is stated."""
        return True

    def adopted(self, said: Said) -> Said | None:
        """An ordinary rule as the story understands it, if it speaks of the story's things."""
        return None

    def doubt(self) -> str:
        """What the story as a whole leaves unclear, besides the `need` entries of its file."""
        return ""

    def statements(self, clauses: list[ClauseFacts]) -> Iterator[Statement]:
        """The statements for which a sentence with those clauses is evidence."""
        raise NotImplementedError
