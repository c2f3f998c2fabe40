"""What the story of a path or loop amounts to: one statement for each rule that is laid on it."""

from collections.abc import Iterator
from typing import Any

from fpuzzles_bridge.rules.meaning import Mark, Said, Statement, Value
from fpuzzles_bridge.rules.text.parsing.patterns import Fact
from fpuzzles_bridge.rules.text.stories.clauses import ClauseFacts
from fpuzzles_bridge.rules.text.stories.facts import Story
from fpuzzles_bridge.rules.text.stories.reader import StoryReader
from fpuzzles_bridge.variants.paths.riders import of_the_path

_PLAIN = ("path-in-every-square", "path-in-every-box", "path-one-piece")
_WITH_BULBS = {("of", "arrow"), ("form", "circle")}
_SHAPE = {"drawn", "orthogonal", "end", "touch", "corner", "side"}
_PLACING = {"visited": "on-path", "avoided": "off-path"}
_LOCAL = ("end", "instance", "example-box", "per-box", "of-those", *_PLACING)
_CIRCLES = {("form", "circle"), ("of", "bulb")}


class PathStory(Story):
    shares_names = True

    def __init__(self) -> None:
        super().__init__()
        self.ends: dict[str, None] = {}
        self.placed: dict[Fact, str] = {}
        self.last_placed: set[Fact] = set()

    def add(self, clause: ClauseFacts) -> bool:
        self.ends |= dict.fromkeys(map(str, clause.get("end", ())))
        if "of-those" in clause and not self.last_placed <= _CIRCLES:
            return False
        for rule, things, bulbs in _placings(clause):
            self.last_placed = set(things)
            if bulbs and _WITH_BULBS.isdisjoint(things):
                return False
            if any(self.placed.setdefault(thing, rule) != rule for thing in things):
                return False
        barred = clause.get("example-box", self.facts.get("value"))
        if "instance" in clause and not ("rellik" in self.facts and _sums_to(clause, barred)):
            return False
        if "rellik" in clause and not self._is_per_box(clause):
            return False
        return super().add({name: value for name, value in clause.items() if name not in _LOCAL})

    def _is_per_box(self, clause: ClauseFacts) -> bool:
        """Whether a Rellik rule is about the path's cells in each box, and not the whole path."""
        ways = clause.keys() & {"per-box", "separate"} or self.facts.keys() & {"rellik", "separate"}
        return bool(ways) or clause.get("value") == "box"

    def is_begun(self) -> bool:
        return "drawn" in self.facts or bool(self.ends)

    def owns(self, clauses: list[ClauseFacts]) -> bool:
        """What a Rellik cage is, is the path's affair only where the path makes one."""
        return "rellik" in self.facts or not any("defines-rellik" in clause for clause in clauses)

    def adopted(self, said: Said) -> Said | None:
        return of_the_path(said)

    @property
    def touching(self) -> str:
        if "touch" not in self.facts:
            return "allowed"
        return "diagonal" if self.facts.get("corner", True) else "never"

    def doubt(self) -> str:
        facts = self.facts
        doubts = {
            "the path has too many ends": len(self.ends) > (0 if "closed" in facts else 2),
            "the text does not say whether the path may touch itself diagonally": (
                "touch" in facts and facts.keys().isdisjoint(("corner", "side-only"))
            ),
            "the text does not say whether the path may touch itself orthogonally": (
                facts.get("corner") is False and "touch" not in facts
            ),
            "the text does not say whether the path may touch itself": (
                "slim" in facts and facts.keys().isdisjoint(("touch", "side"))
            ),
            "the text both lets the path touch itself and forbids it": (
                "touch" in facts and "side" in facts
            ),
            "the text does not say whether a circle counts diagonal neighbours": (
                "path-count" in facts and "diagonals" not in facts
            ),
            "one visit to a box is understood only of a path that does not touch itself": (
                "one-visit" in facts and "touch" not in facts
            ),
            "no sentence that was understood says what makes the path a Rellik path": (
                "named" in facts and "rellik" not in facts
            ),
            "no sentence that was understood gives the value of the path's Rellik cages": (
                "rellik" in facts and "value" not in facts
            ),
            "no sentence that was understood says what N is": (
                "value-n" in facts and "box-n" not in facts
            ),
            "the text does not bar both a single digit and a sum of several": (
                "rellik" in facts
                and "any-set" not in facts
                and ("lone" in facts) != ("several" in facts)
            ),
        }
        return next((doubt for doubt, holds in doubts.items() if holds), "")

    def _values(self, *names: str) -> dict[str, Value]:
        return {name: self.facts[name] for name in names if name in self.facts}

    def statements(self, clauses: list[ClauseFacts]) -> Iterator[Statement]:
        said = {name for clause in clauses for name in clause}
        if said & _SHAPE:
            shape: dict[str, Value] = {"touching": self.touching, "ends": tuple(self.ends)}
            shape |= {} if self.facts.keys() & {"touch", "side"} else {"silent": True}
            yield Statement("path", values=shape | self._values("closed"))
        yield from (Statement(name) for name in _PLAIN if name in said)
        for clause in clauses:
            for placing in _placings(clause):
                yield from _placed(*placing)
            if "path-count" in self.facts and clause.keys() & {"path-count", "bulbs"}:
                values = self._values("diagonals", "itself", "bulbs")
                yield Statement("path-count", (Mark("circle"),), values)
        if self.facts.keys() >= {"rellik", "value"} and said & {
            "rellik",
            "defines-rellik",
            "separate",
        }:
            yield Statement("rellik-run", values=self._values("value", "separate", "closed"))


def _sums_to(example: ClauseFacts, barred: object) -> bool:
    """Whether the digits of an example fall, in order, into sets that each sum to `barred`."""
    total = 0
    for _, digit in example["instance"]:
        total = 0 if total + digit == barred else total + digit
    return total == 0


def _placings(clause: ClauseFacts) -> Iterator[tuple[str, list[Fact], dict[str, Any]]]:
    """Each rule that puts things on the path or off it, the things, and what it says of bulbs."""
    for name, rule in _PLACING.items():
        for facts in clause.get(name, ()):
            things = [fact for fact in facts if fact[0] != "bulbs"]
            yield rule, things, dict(fact for fact in facts if fact[0] == "bulbs")


def _placed(rule: str, things: list[tuple[str, Any]], bulbs: dict[str, Any]) -> Iterator[Statement]:
    """A statement for each sort of cell."""
    if cells := tuple(value for name, value in things if name == "cell"):
        yield Statement(rule, (Mark("cell", cells=cells),))
    for name, value in things:
        if name == "form":
            yield Statement(rule, (Mark(value),), bulbs)
        elif name == "of":
            yield Statement(rule, values={"of": value, **bulbs})


READER = StoryReader("paths", __file__, PathStory)
