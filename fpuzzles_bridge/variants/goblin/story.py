"""What a story of goblins amounts to."""

from collections.abc import Iterator

from fpuzzles_bridge.rules.meaning import Mark, Statement
from fpuzzles_bridge.rules.text.stories.clauses import ClauseFacts
from fpuzzles_bridge.rules.text.stories.facts import Story
from fpuzzles_bridge.rules.text.stories.reader import StoryReader

_DEFAULTS = {
    "start": "a goblin starts beside its clue, heading into the grid",
    "with-first": "a goblin's first square counts towards its clue",
    "neither": "where a leg fits on neither side, a goblin turns to its usual side",
}
"""What a text may leave unsaid, by the fact that would say it."""


_LEGS = {"": [], "first": ["first-leg"], "next": ["next-leg"], "each": ["first-leg", "next-leg"]}
_OPPOSITE = {"right": "left", "left": "right"}
_OF_ONE_CLAUSE = ("leg", "due", "letter", "turns", "when", "can", "cannot", "only")
_CHOICES: dict[tuple[str, str, str], tuple[str, ClauseFacts]] = {
    ("always", "", ""): ("this", {"prefer": True}),
    ("unless", "other", "this"): ("this", {"prefer": True, "swerve": True}),
    ("unless", "", "this"): ("this", {"prefer": True, "swerve-loosely": True}),
    ("if", "this", ""): ("this", {"prefer": True}),
    ("if", "both", ""): ("this", {}),
    ("if", "", "both"): ("this", {"neither": True, "dodges": False}),
    ("if", "this", "other"): ("other", {"swerve": True}),
    ("if", "", "other"): ("other", {"swerve-loosely": True}),
    ("else", "this", ""): ("other", {"swerve-where-it-fits": True}),
    ("else", "", ""): ("other", {"swerve-loosely": True}),
    ("then", "", ""): ("other", {}),
}
"""Which side is preferred, and what else is stated, by a clause that turns a goblin to "this" side:
by when it does so, where the leg then fits, and where it does not.
"""


class GoblinStory(Story):
    exclusive = (("only-then", ("edge", "revisit")),)

    @staticmethod
    def renamed(clause: ClauseFacts) -> ClauseFacts | None:
        """A clause that names no `leg` is of the one that is `due`."""
        facts = {name: value for name, value in clause.items() if name not in _OF_ONE_CLAUSE}
        leg: str = clause.get("leg") or clause.get("due") or ""
        if leg not in _LEGS:
            return None
        facts |= dict.fromkeys(_LEGS[leg], True)
        if "turns" not in clause:
            return facts
        if clause["turns"] not in _OPPOSITE:
            return None
        choice = _choice(clause)
        return choice and facts | choice

    def is_begun(self) -> bool:
        return len(self.facts.keys() & {"count", "first-leg", "next-leg", "prefer", "stops"}) > 1

    def statements(self, clauses: list[ClauseFacts]) -> Iterator[Statement]:
        fields = ("prefers", "turns_when_cut_short", "stops_at_edge", "dodges")
        colours = (self.facts["colour"],) if "colour" in self.facts else ()
        clues = Mark("clue", colours, ("outside",))
        values = {field: self.facts[field] for field in fields if field in self.facts}
        stated = self.facts.keys() | ({"neither"} if "swerve" in self.facts else set())
        assumed = tuple(default for name, default in _DEFAULTS.items() if name not in stated)
        yield Statement("goblin", (clues,), {**values, "assumed": assumed})


def _choice(clause: ClauseFacts) -> ClauseFacts | None:
    """What a clause on the side to which a goblin turns amounts to."""
    sides = {"this": clause["turns"], "other": _OPPOSITE[clause["turns"]]}
    roles = {side: role for role, side in sides.items()} | {"that": "this", "both": "both", "": ""}
    can, cannot = (roles[clause.get(name, "")] for name in ("can", "cannot"))
    if "only" in clause:
        can = roles[clause["only"]]
        cannot = {"this": "other", "other": "this"}.get(can, can)
    if found := _CHOICES.get((clause.get("when", "always"), can, cannot)):
        return {"prefers": sides[found[0]], **found[1]}
    return None


READER = StoryReader("goblin", __file__, GoblinStory)
