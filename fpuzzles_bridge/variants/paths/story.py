"""What the story of a path or loop amounts to: one statement for each rule that is laid on it."""

from collections.abc import Iterator
from itertools import chain
from typing import Any

from fpuzzles_bridge.rules.meaning import Mark, Statement, Value
from fpuzzles_bridge.rules.text.stories.clauses import Told
from fpuzzles_bridge.rules.text.stories.teller import Tale, Teller

_PLAIN = ("path-in-every-square", "path-in-every-box", "path-one-piece")
_WITH_BULBS = {("of", "arrow"), ("form", "circle")}
_SHAPE = {"drawn", "orthogonal", "end", "touch", "corner", "side"}
_LOCAL = ("end", "instance", "example-box", "per-box", "of-those", "variable")
_CIRCLES = {(("form", "circle"),), (("of", "bulb"),)}


class PathTale(Tale):
    def __init__(self) -> None:
        super().__init__()
        self.ends: dict[str, None] = {}
        self.placed: dict[object, bool] = {}
        self.last_placed: set[object] = set()

    def hear(self, told: Told) -> bool:
        self.ends |= dict.fromkeys(map(str, told.get("end", ())))
        if "bulbs" in told and "on" in told and _WITH_BULBS.isdisjoint(chain(*told["thing"])):
            return False
        for thing in told.get("thing", ()):
            if self.placed.setdefault(thing, told["on"]) != told["on"]:
                return False
        if "of-those" in told and not self.last_placed <= _CIRCLES:
            return False
        self.last_placed = set(told.get("thing", self.last_placed))
        if "variable" in told and isinstance(told.get("value"), int):
            return False
        barred = told.get("example-box", self.facts.get("value"))
        if "instance" in told and not ("rellik" in self.facts and _sums_to(told, barred)):
            return False
        if "rellik" in told and not self._is_per_box(told):
            return False
        local = (*_LOCAL, "thing", "on", "bulbs") if "on" in told else _LOCAL
        return super().hear({name: value for name, value in told.items() if name not in local})

    def _is_per_box(self, told: Told) -> bool:
        """Whether a Rellik rule is about the path's cells in each box, and not the whole path."""
        ways = told.keys() & {"per-box", "separate"} or self.facts.keys() & {"rellik", "separate"}
        return bool(ways) or told.get("value") == "box"

    def is_begun(self) -> bool:
        return "drawn" in self.facts or bool(self.ends)

    def owns(self, clauses: list[Told]) -> bool:
        """What a Rellik cage is, is the path's affair only where the path makes one."""
        return "rellik" in self.facts or not any("defines-rellik" in told for told in clauses)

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
            "the text does not bar both a single digit and a sum of several": (
                "rellik" in facts
                and "any-set" not in facts
                and ("lone" in facts) != ("several" in facts)
            ),
        }
        return next((doubt for doubt, holds in doubts.items() if holds), "")

    def _values(self, *names: str) -> dict[str, Value]:
        return {name: self.facts[name] for name in names if name in self.facts}

    def statements(self, clauses: list[Told]) -> Iterator[Statement]:
        said = {name for told in clauses for name in told}
        if said & _SHAPE:
            shape: dict[str, Value] = {"touching": self.touching, "ends": tuple(self.ends)}
            shape |= {} if self.facts.keys() & {"touch", "side"} else {"silent": True}
            yield Statement("path", values=shape | self._values("closed"))
        yield from (Statement(name) for name in _PLAIN if name in said)
        for told in clauses:
            if "on" in told:
                yield from _placed(told)
            elif "path-count" in self.facts and told.keys() & {"path-count", "bulbs"}:
                values = self._values("diagonals", "itself", "bulbs")
                yield Statement("path-count", (Mark("circle"),), values)
        if self.facts.keys() >= {"rellik", "value"} and said & {
            "rellik",
            "defines-rellik",
            "separate",
        }:
            yield Statement("rellik-run", values=self._values("value", "separate", "closed"))


def _sums_to(example: Told, barred: object) -> bool:
    """Whether the digits of an example fall, in order, into sets that each sum to `barred`."""
    total = 0
    for _, digit in example["instance"]:
        total = 0 if total + digit == barred else total + digit
    return total == 0


def _placed(told: Told) -> Iterator[Statement]:
    """A statement for each sort of cell that a clause puts on the path, or off it."""
    name = "on-path" if told["on"] else "off-path"
    things: list[dict[str, Any]] = [dict(thing) for thing in told["thing"]]
    if cells := tuple(thing["cell"] for thing in things if "cell" in thing):
        yield Statement(name, (Mark("cell", cells=cells),))
    bulbs = {"bulbs": told["bulbs"]} if "bulbs" in told else {}
    for thing in things:
        if "form" in thing:
            yield Statement(name, (Mark(thing["form"]),), bulbs)
        elif "of" in thing:
            yield Statement(name, values=thing | bulbs)


TELLER = Teller("paths", __file__, PathTale)
