"""What the story of a dungeon amounts to."""

from collections.abc import Iterator

from fpuzzles_bridge.rules.meaning import Statement, Value
from fpuzzles_bridge.rules.text.stories.clauses import ClauseFacts
from fpuzzles_bridge.rules.text.stories.facts import Story
from fpuzzles_bridge.rules.text.stories.reader import StoryReader

_SWITCHES = (
    "circles",
    "circled-givens",
    "bare",
    "terrain_required",
    "floating_ground",
    "sideways_steps",
)
_KINDS = ("chest_digits", "ground_digits", "ladder_digits")


class DungeonStory(Story):
    exclusive = (
        ("only-there", ("above-ground", "on-ladder", "above-ladder")),
        ("only-those", ("circles", "chest_digits")),
    )

    @staticmethod
    def renamed(clause: ClauseFacts) -> ClauseFacts:
        """The facts `digits` and `not-given` are of the clause's `kind` of cell."""
        kind = clause.get("kind")
        names = {"digits": f"{kind}_digits", "not-given": f"bare-{kind}"}
        return {names.get(name, name): value for name, value in clause.items() if name != "kind"}

    def add(self, clause: ClauseFacts) -> bool:
        """Digits may be named a few at a time; but two lists that merely overlap disagree."""
        both = clause.pop("either_digits", ())
        either = dict.fromkeys(("ground_digits", "ladder_digits") if both else (), both)
        clause |= either
        for name in _KINDS:
            if name in clause:
                old, new = self._digits(name), set(clause[name])
                if old.isdisjoint(new) or old == new or (new <= old and name in either):
                    self.facts[name] = clause[name] = tuple(sorted(old | new))
        return super().add(clause)

    def _digits(self, name: str) -> set[int]:
        return set(self.facts.get(name, ()))

    def is_begun(self) -> bool:
        return len(self.facts.keys() & {*_KINDS, "ladder-support", "each-chest"}) > 1

    def doubt(self) -> str:
        chests, ground, ladders = map(self._digits, _KINDS)
        terrain = ground | ladders
        if self._digits("empty_digits") & (terrain | chests) or terrain & chests:
            return "the text gives one digit two meanings in the dungeon"
        if self.facts.get("bare") is False and self.facts.keys() & {"bare-ground", "bare-ladder"}:
            return "the text both allows and forbids terrain on a given"
        for name in ("required_digits", "optional_digits"):
            if name in self.facts and self._digits(name) != terrain:
                return "the text names other digits as terrain than those of ground and ladders"
        return ""

    def statements(self, clauses: list[ClauseFacts]) -> Iterator[Statement]:
        named = (*_KINDS, *_SWITCHES)
        values: dict[str, Value] = {name: self.facts[name] for name in named if name in self.facts}
        if "no-revisit" not in self.facts:
            values["assumed"] = ("the hero enters no cell twice",)
        yield Statement("dungeon", values={"chest_digits": (), "bare": True, **values})


READER = StoryReader("dungeon", __file__, DungeonStory)
