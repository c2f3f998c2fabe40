"""What a story of goblins amounts to."""

from collections.abc import Iterator

from fpuzzles_bridge.rules.meaning import Mark, Statement
from fpuzzles_bridge.rules.text.stories.clauses import Told
from fpuzzles_bridge.rules.text.stories.teller import Tale, Teller

_DEFAULTS = {
    "start": "a goblin starts beside its clue, heading into the grid",
    "with-first": "a goblin's first square counts towards its clue",
    "neither": "where a leg fits on neither side, a goblin turns to its usual side",
}
"""What a text may leave unsaid, by the fact that would say it."""


class GoblinTale(Tale):
    exclusive = (("only-then", ("edge", "revisit")),)

    def is_begun(self) -> bool:
        return len(self.facts.keys() & {"count", "first-leg", "next-leg", "prefer", "stops"}) > 1

    def statements(self, clauses: list[Told]) -> Iterator[Statement]:
        fields = ("prefers", "turns_when_cut_short", "stops_at_edge", "dodges")
        colours = (self.facts["colour"],) if "colour" in self.facts else ()
        clues = Mark("clue", colours, ("outside",))
        values = {field: self.facts[field] for field in fields if field in self.facts}
        told = self.facts.keys() | ({"neither"} if "swerve" in self.facts else set())
        assumed = tuple(default for name, default in _DEFAULTS.items() if name not in told)
        yield Statement("goblin", (clues,), {**values, "assumed": assumed})


TELLER = Teller("goblin", __file__, GoblinTale)
