"""Read a sentence as a run of clauses, which meet at connectives.

Every token belongs to a clause or is a connective. The longest clause is tried first, and stands
only if all its least strained readings agree.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from fpuzzles_bridge.rules.meaning import COLOURS, Statement
from fpuzzles_bridge.rules.text.parsing.frames import Assertion, Frames
from fpuzzles_bridge.rules.text.parsing.grammar import Grammar
from fpuzzles_bridge.rules.text.parsing.mentions import common
from fpuzzles_bridge.rules.text.parsing.patterns import Scan
from fpuzzles_bridge.rules.text.parsing.words import Tokens, quoted
from fpuzzles_bridge.rules.text.semantics.discourse import Context
from fpuzzles_bridge.rules.text.semantics.stating import ClauseReading, Outcome, Place, reading
from fpuzzles_bridge.rules.trees import Tree, within

_STEPS_A_TOKEN = 500  # twice what any real sentence has needed, as is the next
_MOST_STEPS = 24_000
_CONNECTIVES = frozenset([",", "and", "but", "(", ")", "-", "ie", "so", "where", ";", ":", ""])
_ENDS = (";", "")
_MOST_QUOTED = 4
_HUES = frozenset(COLOURS) - {"black", "white", "grey"}
"""A mark that is not said to have a colour may well have one of those three."""
_IMPLIED = ("distinct", "drawn", "size", "irregular", "worth-for")


class Parser:
    """`furthest` is the first token that no clause has reached."""

    def __init__(self, tokens: Tokens, grammar: Grammar, frames: Frames) -> None:
        self.scan = Scan(tokens, min(_MOST_STEPS, _STEPS_A_TOKEN * (len(tokens.words) + 10)))
        self.clause = grammar.part("clause")
        self.frames = frames
        self.furthest = 0
        self._senseless: tuple[int, int] | None = None
        self._idle = ""
        self._failed: set[tuple[int, Context]] = set()

    def outcome(self, context: Context) -> Outcome | None:
        """The sentence's assertions, unless they have no use for a colour that it names."""
        found = self.read(context)
        if found and (named := _HUES.intersection(self.scan.words)):
            self._idle = min(_unheeded(named, found[0]), default="")
        return None if self._idle else found

    def read(self, context: Context, at: int = 0) -> Outcome | None:
        """The assertions of the sentence from `at` onward, and the context after it."""
        if at >= len(self.scan.tokens.words):
            return [], context
        if (at, context) not in self._failed:
            self.furthest = max(self.furthest, at)
            for end, (_, assertions, after) in self._clauses(at, context):
                if rest := self.read(after, end):
                    return assertions + rest[0], rest[1]
            if (word := self.scan.words[at]) in _CONNECTIVES:
                going_on = replace(context, bound=context.bound and word != ";")
                if rest := self.read(going_on, at + 1):
                    return rest
            self._failed.add((at, context))
        return None

    def obstacle(self) -> str:
        """Which words stopped the reading."""
        tokens = self.scan.tokens
        if self._idle:
            return f"it is not clear what is {self._idle}"
        if strange := tokens.strange(self.furthest):
            return f"the word {strange[0][:30]!r} is not in the vocabulary"
        if self._senseless and self._senseless[1] >= self.furthest:
            return f'"{quoted(tokens.words[slice(*self._senseless)])}" makes no one rule here'
        stop = min(max(self.furthest, self.scan.furthest), len(tokens.words) - 1)
        return f'reading stopped at "{quoted(tokens.words[stop : stop + _MOST_QUOTED])}"'

    def _clauses(self, at: int, context: Context) -> Iterator[tuple[int, ClauseReading]]:
        words = self.scan.words
        by_end: dict[int, list[Tree]] = {}
        for end, ((_, tree),) in self.clause.match(self.scan, at):
            self.furthest = max(self.furthest, end)
            if end > at and (
                words[end] in _CONNECTIVES
                or "that" in words[end : end + 1 + (words[end] == "in")]
                or words[end - 1] in "):-"
            ):
                by_end.setdefault(end, []).append(tree)
        for end in sorted(by_end, reverse=True):
            self.scan.spend(20 * len(by_end[end]))
            antecedent = words[at - 1 - (words[at - 1] in _CONNECTIVES)] if at > 1 else ""
            place = Place(context, words[at - 1], words[end], antecedent, words[end - 1])
            found = list(filter(None, (reading(tree, place, self.frames) for tree in by_end[end])))
            least = min((each.strain for each in found), default=0)
            best = [each for each in found if each.strain == least]
            fullest = max(best, key=_fullness, default=None)
            if fullest and all(each is fullest or _agrees(each, fullest) for each in best):
                yield end, fullest
            elif words[end] in _ENDS and (not self._senseless or end > self._senseless[1]):
                self._senseless = at, end


def _unheeded(colours: frozenset[str], assertions: list[Assertion]) -> frozenset[str]:
    """Those of the colours that no rule of a sentence speaks of, if it states any."""
    stated = [each.statement for each in assertions if each.statement]
    marks = [each.mention.mark for each in assertions if each.statement or each.facts]
    branches = [branch for each in stated for branch in within(each.values.get("tree"))]
    heeded = (word for x in (*marks, *branches) for word in getattr(x, "colours", [x]))
    return colours.difference(heeded) if stated else frozenset()


def _fullness(found: ClauseReading) -> tuple[bool, int]:
    """A reading that waits for no other sentence comes first, and then that which says most."""
    return not any(each.awaits for each in found.assertions), len(repr(found.assertions))


def _agrees(one: ClauseReading, fuller: ClauseReading) -> bool:
    """Whether two readings give the same rules, though one may say more of the same marks."""
    first, second = _rules(one), _rules(fuller)
    return all(any(_adds_to(a, b) for b in second) for a in first) and all(
        any(_adds_to(a, b) for a in first) for b in second
    )


def _rules(found: ClauseReading) -> list[Statement]:
    """What a reading states, less what its rule may imply or its marks' names add."""
    stated = [each.statement for each in found.assertions if each.statement]
    return [each for each in stated if each.name not in _IMPLIED and not each.named] or stated


def _adds_to(less: Statement, more: Statement) -> bool:
    shared = (less.values.keys() | more.values.keys()) - {"about"}
    is_same = less.name == more.name and all(
        less.values.get(k) == more.values.get(k) for k in shared
    )
    pairs = zip(less.marks, more.marks, strict=False)
    return is_same and len(less.marks) == len(more.marks) and all(common(a, b) for a, b in pairs)
