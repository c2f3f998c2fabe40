"""Frames: which facts of a clause, on which marks, make which statement."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache, cached_property, lru_cache, partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from fpuzzles_bridge.rules.meaning import REMARKS, Mark, Statement
from fpuzzles_bridge.rules.text.parsing.grammar import constant, fact
from fpuzzles_bridge.rules.text.parsing.mentions import (
    NO_MARK,
    Mention,
    Sense,
    common,
    fitted,
    mentioned,
    parse_mark,
    published,
)
from fpuzzles_bridge.rules.text.parsing.vocabulary import Entry, Vocabulary
from fpuzzles_bridge.rules.trees import Tree, head, matched, parse_tree

Found = Mapping[str, Any]
Needs = dict[str, list[tuple[int, list[str], list[str]]]]
"""Under a fact: the place of a frame, the facts that it needs, and the values that it asks."""
Meanings = dict[str, list[tuple[int, str, list[str]]]]
"""Under a head: the place of a frame, a tree that it means, and the facts that it then has."""


class Assertion(NamedTuple):
    """A statement, or None for an aside, with what the checks on the whole text need."""

    statement: Statement | None
    mention: Mention
    facts: frozenset[str] = frozenset()
    awaits: str = ""


class Frame:
    """A `rule` or an `aside` of the vocabulary."""

    def __init__(self, entry: Entry, aside: bool) -> None:
        self.entry, self.aside = entry, aside
        self.name, *self._wanted = entry.head.split()
        self.is_rule = not aside and self.name not in REMARKS

    def _words(self, field: str) -> list[str]:
        return " ".join(self.entry.fields(field)).split()

    @cached_property
    def _on(self) -> list[str]:
        return [mark.strip() for mark in ",".join(self.entry.fields("on")).split(",")]

    @cached_property
    def _marks(self) -> list[tuple[Mark, Mark]]:
        """Each mark that the frame can be on, and the mark as which it is then taken."""
        pairs = (notation.partition(" as ") for notation in self._on)
        return [(parse_mark(said), parse_mark(meant or said)) for said, _, meant in pairs]

    @cached_property
    def anywhere(self) -> bool:
        """Whether the frame has no marks and is not narrowed by those mentioned around it."""
        return "anywhere" in self._on

    @property
    def own_marks(self) -> bool:
        """Whether the phrase itself says which marks it means, whatever the heading."""
        return "own-marks" in self.entry.lines

    @property
    def alone(self) -> bool:
        """Whether the frame takes its marks only from its own clause."""
        return "alone" in self.entry.lines

    @cached_property
    def sweeping(self) -> bool:
        """Whether the frame speaks of all the marks just mentioned, not only of the last."""
        return "sweeping" in self.entry.lines

    @cached_property
    def _allowed(self) -> frozenset[str]:
        heads = (head.partition(" on ")[0] for head in (self.entry.head, *self._also))
        copied = (value.split(":")[-1] for head in heads for value in head.split()[1:])
        return frozenset([*self._words("allows"), *copied])

    @cached_property
    def _matches(self) -> list[list[str]]:
        return [line.split() for line in self.entry.fields("matches")]

    @cached_property
    def _conditions(self) -> tuple[list[str], list[str], str]:
        return self._words("forbids"), self._words("after"), "".join(self._words("awaits"))

    @cached_property
    def _unless(self) -> list[str]:
        return self._words("unless")

    @cached_property
    def _also(self) -> list[str]:
        return self.entry.fields("also")

    def takes(self, facts: Found, spare: frozenset[str], earlier: frozenset[str]) -> bool:
        """Whether the frame has a use for the `spare` facts, and follows what it must follow."""
        forbidden, after, _ = self._conditions
        return (
            spare <= self._allowed
            and facts.keys().isdisjoint(forbidden)
            and not (after and earlier.isdisjoint(after))
            and earlier.isdisjoint(self._unless)
        )

    def placed(self, mention: Mention, facts: Found) -> Mention | None:
        """The mention as this frame understands it, if the frame can be on such a mark."""
        for name, field in self._matches:
            if facts[name] != facts.get(field, getattr(mention.mark, field, None)):
                return None
        stated = {flag.partition("=")[0] for flag in mention.flags if "=" in flag}
        if self.is_rule and not stated <= self._allowed:
            return None
        if not mention.senses and not mention.flags.isdisjoint(self._conditions[0]):
            return None
        if "anything" in self._on:
            return mention
        for said, meant in self._marks:
            if NO_MARK in (said, mention.mark) and said != mention.mark:
                continue
            if (mark := fitted(mention.mark, [said])) is not None:
                return replace(mention, mark=common(replace(mark, form=""), meant) or mark)
        return None

    def assertions(self, facts: Found, mention: Mention) -> Iterator[Assertion]:
        """The frame's own assertion, then each `also` for which all the facts are there."""
        marks = () if "unmarked" in self.entry.lines else published(mention)
        values = _values(self._wanted, {**dict(map(fact, mention.flags)), **facts})
        if not self.is_rule and marks and marks[0].called:
            values.setdefault("about", marks[0].called)
        statement = None if self.aside else Statement(self.name, marks, values)
        yield Assertion(statement, mention, frozenset(facts), self._conditions[2])
        for also in self._also:
            head, _, on = also.partition(" on ")
            name, *wanted = head.split()
            if len(values := _values(wanted, facts)) >= len(wanted):
                values.pop("if", None)
                meant = (parse_mark(on),) if on else marks
                yield Assertion(Statement(name, meant, values), mention)


def _values(wanted: list[str], facts: Found) -> dict[str, Any]:
    """The values of a head: `field=constant`, `field:fact`, or `field` from the fact so named.

    A size, such as 6x6, is taken apart by the field `rows+columns`.
    """
    values: dict[str, Any] = {}
    for notation in wanted:
        field, _, source = notation.partition(":")
        if "=" in notation:
            field, _, text = notation.partition("=")
            values[field] = constant(text)
        elif (source := source or field) in facts:
            fields = field.split("+")
            values |= zip(fields, facts[source] if fields[1:] else [facts[source]], strict=True)
    return values


class Frames:
    """Every frame, filed under the first fact that it needs, and the senses of every name."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.free = vocabulary.listed("free")
        self.carried = vocabulary.listed("carried")
        self.names = _Names({entry.head: entry for entry in vocabulary.entries["name"]})
        self._entries = vocabulary.entries["rule"] + vocabulary.entries["aside"]
        self._first_aside = len(vocabulary.entries["rule"])
        self._by_fact = vocabulary.cached("frames", Needs, lambda: _needs(self._entries))
        self._by_head = vocabulary.cached("meanings", Meanings, lambda: _meanings(self._entries))
        self._frame = cache(self._make_frame)
        self.mentioned = lru_cache(maxsize=1024)(partial(mentioned, names=self.names))

    def _make_frame(self, order: int) -> Frame:
        return Frame(self._entries[order], aside=order >= self._first_aside)

    def meaning(self, tree: Tree, earlier: frozenset[str]) -> list[tuple[Frame, Found]]:
        """The frames that mean what the tree says, each with the facts that it finds there."""
        known = tree[1] if head(tree) == "anywhere" else tree
        found: list[tuple[Frame, Found]] = []
        for order, notation, flags in (*self._by_head.get(head(known), ()), *self._by_head["_"]):
            facts = matched(parse_tree(notation), known)
            if facts is not None and self._frame(order).takes({}, frozenset(), earlier):
                found.append(
                    (self._frame(order), {**facts, **dict(map(fact, flags)), "tree": tree})
                )
        return found

    def matching(self, facts: Found, earlier: frozenset[str]) -> list[Frame]:
        """The frames that account for all the facts, in the files' order."""
        names = frozenset(facts)
        found = {
            order
            for name in facts
            for order, needed, valued in self._by_fact.get(name, ())
            if names.issuperset(needed)
            and all(facts[name] == value for name, value in map(fact, valued))
            and self._frame(order).takes(facts, names.difference(needed, self.free), earlier)
        }
        return [self._frame(order) for order in sorted(found)]


def _meanings(entries: list[Entry]) -> Meanings:
    by_head: Meanings = defaultdict(list)
    for order, entry in enumerate(entries):
        for line in entry.fields("means"):
            notation, _, flags = line.partition("{")
            for name in head(parse_tree(notation)).split("/"):
                by_head[name].append((order, notation, flags.strip("}").split()))
    return by_head


def _needs(entries: list[Entry]) -> Needs:
    by_fact: Needs = defaultdict(list)
    for order, entry in enumerate(entries):
        for needs in map(str.split, entry.fields("needs")):
            names = [need.partition("=")[0] for need in needs]
            by_fact[names[0]].append((order, names, [need for need in needs if "=" in need]))
    return by_fact


class _Names(dict[str, tuple[Sense, ...]]):
    """The senses of each name, worked out when it is first met."""

    def __init__(self, entries: dict[str, Entry]) -> None:
        self.entries = entries

    def __missing__(self, name: str) -> tuple[Sense, ...]:
        entry = self.entries[name]
        covers = tuple(" ".join(entry.fields("covers")).split())
        senses = []
        for line in entry.fields("means"):
            head, _, on = line.partition(" on ")
            kind, *values = head.split()
            marks = tuple(map(parse_mark, on.split(","))) if on else ()
            senses.append(Sense(kind, tuple(map(fact, values)), marks, covers))
        self[name] = tuple(senses)
        return self[name]
