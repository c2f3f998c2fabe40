"""Read a sentence as a run of a story's clauses, with every token used.

The clauses are ordinary parts of the story's grammar: a sentence is one `<step>` after another,
and then a `<close>`. Two facts keep the topic, which is a set of names. `{about=a,b}` makes those
the topic of the next clause, and `{after=a,b}` holds only while one of them is in the topic.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from fpuzzles_bridge.rules.text.parsing.grammar import Grammar
from fpuzzles_bridge.rules.text.parsing.patterns import Fact, Facts, OverworkedError, Scan
from fpuzzles_bridge.rules.text.parsing.words import Tokens

SEVERAL = ("end", "visited", "avoided")
"""The facts that one clause may give several times over, with different values."""

ClauseFacts = dict[str, Any]
"""The facts of one clause. Each of `SEVERAL` has a tuple of its values."""

Topic = frozenset[str]


class Parse(NamedTuple):
    """What each clause of a sentence says, and the topic after the last."""

    clauses: list[ClauseFacts]
    topic: Topic


class ClauseReader:
    """`renamed` puts a clause into its story's terms, or gives None if it makes no sense there."""

    def __init__(
        self, grammar: Grammar, renamed: Callable[[ClauseFacts], ClauseFacts | None]
    ) -> None:
        self.grammar, self.renamed = grammar, renamed

    def parses(self, tokens: Tokens, topic: Topic) -> list[Parse]:
        """One parse for each different set of facts that the sentence could state."""
        return self._chained(Scan(tokens), topic)

    def furthest(self, tokens: Tokens, topic: Topic) -> int:
        """The place of the last token at which any production looked."""
        scan = Scan(tokens)
        scan.words = words = _Watched(scan.words)
        scan.is_sifted = True  # so that a line is tried even where it is bound to fail later on
        with suppress(OverworkedError):
            self._chained(scan, topic)
        return words.furthest

    def _chained(self, scan: Scan, topic: Topic) -> list[Parse]:
        step, close = self.grammar.part("step"), self.grammar.part("close")
        reached: list[dict[tuple[Topic, frozenset[Fact]], list[ClauseFacts]]] = [
            {} for _ in scan.keys
        ]
        reached[0][topic, frozenset()] = []
        whole: dict[frozenset[Fact], Parse] = {}
        for at, ways in enumerate(reached):
            for (before, stated), clauses in ways.items():
                if close.match(scan, at):
                    whole.setdefault(stated, Parse(clauses, before))
                for end, facts in step.match(scan, at):
                    scan.spend(1)
                    found = _clause(facts, before)
                    if found and (clause := self.renamed(found[0])) is not None:
                        way = found[1], stated.union(_each_fact(clause))
                        reached[end].setdefault(way, [*clauses, clause])
        return list(whole.values())


class _Watched(tuple[str, ...]):
    furthest = 0

    def __getitem__(self, at: Any) -> Any:
        self.furthest = max(self.furthest, at)
        return super().__getitem__(at)


def _each_fact(clause: ClauseFacts) -> Iterator[Fact]:
    for name, value in clause.items():
        yield from ((name, each) for each in (value if name in SEVERAL else [value]))


def _clause(facts: Facts, topic: Topic) -> tuple[ClauseFacts, Topic] | None:
    """The clause and the topic after it, unless it is off the topic or contradicts itself."""
    clause: ClauseFacts = {}
    about: set[str] = set()
    for name, value in facts:
        names = map(str, value if isinstance(value, tuple) else [value])
        if name == "about":
            about.update(names)
        elif name == "after":
            if topic.isdisjoint(names):
                return None
        elif name in SEVERAL:
            clause[name] = (*clause.get(name, ()), value)
        elif clause.setdefault(name, value) != value:
            return None
    return clause, frozenset(about) or topic
