"""Read a sentence as a run of clauses, which meet at connectives.

Every token belongs to a clause or is a connective. The longest clause is tried first, and stands
only if all its least strained readings agree.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from fpuzzles_bridge.rules.text.discourse import Context
from fpuzzles_bridge.rules.text.frames import Frames
from fpuzzles_bridge.rules.text.grammar import Grammar
from fpuzzles_bridge.rules.text.patterns import Scan
from fpuzzles_bridge.rules.text.stating import Outcome, Place, Reading, reading
from fpuzzles_bridge.rules.text.words import Tokens
from fpuzzles_bridge.rules.trees import Tree

_STEPS_A_TOKEN = 1500  # three times what any real sentence has needed
_CONNECTIVES = frozenset([",", "and", "but", "(", ")", "-", "ie", "so", "where", ";", ":", ""])
_IMPLIED = ("distinct", "drawn", "size")


class Parser:
    """`furthest` is the first token that no clause has reached."""

    def __init__(self, tokens: Tokens, grammar: Grammar, frames: Frames) -> None:
        self.scan = Scan(tokens, _STEPS_A_TOKEN * (len(tokens.words) + 10))
        self.clause = grammar.part("clause")
        self.frames = frames
        self.furthest = 0
        self._failed: set[tuple[int, Context]] = set()

    def read(self, context: Context, at: int = 0) -> Outcome | None:
        """The claims of the sentence from `at` onward, and the context after it."""
        if at >= len(self.scan.tokens.words):
            return [], context
        if (at, context) not in self._failed:
            self.furthest = max(self.furthest, at)
            for end, (_, claims, after) in self._clauses(at, context):
                if rest := self.read(after, end):
                    return claims + rest[0], rest[1]
            if (word := self.scan.words[at]) in _CONNECTIVES:
                going_on = replace(context, bound=context.bound and word != ";")
                if rest := self.read(going_on, at + 1):
                    return rest
            self._failed.add((at, context))
        return None

    def _clauses(self, at: int, context: Context) -> Iterator[tuple[int, Reading]]:
        words = self.scan.words
        by_end: dict[int, list[Tree]] = {}
        for end, ((_, tree),) in self.clause.match(self.scan, at):
            self.furthest = max(self.furthest, end)
            if end > at and (words[end] in _CONNECTIVES or words[end - 1] in "):-"):
                by_end.setdefault(end, []).append(tree)
        for end in sorted(by_end, reverse=True):
            self.scan.spend(20 * len(by_end[end]))
            place = Place(context, words[at - 1], words[end])
            found = list(filter(None, (reading(tree, place, self.frames) for tree in by_end[end])))
            least = min((each.strain for each in found), default=0)
            best = [each for each in found if each.strain == least]
            if best and all(_gist(each) == _gist(best[0]) for each in best[1:]):
                yield end, max(best, key=lambda each: len(each.claims))


def _gist(found: Reading) -> set[str]:
    """What a reading states, less what its rule may imply or its marks' names add."""
    stated = [claim.statement for claim in found.claims if claim.statement]
    rules = [each for each in stated if each.name not in _IMPLIED and not each.named] or stated
    return {
        repr((each.name, each.marks, sorted(x for x in each.values.items() if x[0] != "about")))
        for each in rules
    }
