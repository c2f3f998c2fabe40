"""Patterns over tokens, each matched in every possible way.

A match is the place where it ends and the facts that it found.
"""

from collections.abc import Callable, Iterable
from functools import cached_property
from itertools import repeat

from fpuzzles_bridge.rules.text.parsing.sieve import EMPTY, MOST_NEEDS, Keys, Sieve
from fpuzzles_bridge.rules.text.parsing.terminals import Terminal
from fpuzzles_bridge.rules.text.parsing.words import Tokens, spelling

Fact = tuple[str, object]
Facts = tuple[Fact, ...]
Match = tuple[int, Facts]
Key = tuple[str, str, str]
Commonness = Callable[[Keys], int]

MOST_STEPS = 20_000
_ONLY_EMPTY = frozenset([EMPTY])


class OverworkedError(Exception):
    """A sentence has more readings than are worth trying."""


class Scan:
    """One sentence under the parser, with what is known of it and the work done on it.

    A pattern can match at a place only if one of its openers is among the place's `keys`.
    Every line is `possible` at every place until the first part has the sentence sifted.
    `furthest` is the last place at which a part was looked for.
    """

    def __init__(self, tokens: Tokens, most_steps: int = MOST_STEPS) -> None:
        self.tokens, self.most_steps = tokens, most_steps
        self.words = (*tokens.words, EMPTY)
        self.keys: list[Key] = list(zip(self.words, (*tokens.classes, EMPTY), repeat(EMPTY)))
        self.memos: list[dict[object, list[Match]]] = [{} for _ in self.words]
        self.possible = [-1] * len(self.words)
        self.is_sifted = False
        self.steps = self.furthest = 0

    def spend(self, steps: int) -> None:
        self.steps += steps
        if self.steps > self.most_steps:
            raise OverworkedError


class Pattern:
    lead: Keys | None = None
    """The words with which every match begins, where that is plain without looking into a part."""
    bits = 0
    """The lines, as the sieve's bits, with one of which every match begins; 0 if it is not so."""

    def match(self, scan: Scan, at: int) -> list[Match]:
        raise NotImplementedError

    def openers(self) -> frozenset[str]:
        """The words and classes of token with which a match can begin."""
        raise NotImplementedError

    def needs(self, commonness: Commonness) -> list[Keys]:
        """Sets of words and classes, the rarest first. Every match holds one from each set."""
        openers = self.openers()
        return [] if EMPTY in openers else [openers]


class Words(Pattern):
    def __init__(self, words: Iterable[str]) -> None:
        self.words = self.lead = frozenset(words)

    def match(self, scan: Scan, at: int) -> list[Match]:
        return [(at + 1, ())] if scan.words[at] in self.words else []

    def openers(self) -> frozenset[str]:
        return self.words


class Unless(Words):
    """Takes no token, and matches only where the next one is none of the words."""

    def __init__(self, words: Iterable[str]) -> None:
        self.words = frozenset(words)

    def match(self, scan: Scan, at: int) -> list[Match]:
        return [] if scan.words[at] in self.words else [(at, ())]

    def openers(self) -> frozenset[str]:
        return _ONLY_EMPTY


class Spelt(Words):
    """One of the words, where the setter wrote it in one of the `forms`, or else in none."""

    def __init__(self, words: Iterable[str], forms: Iterable[str], wanted: bool) -> None:
        super().__init__(words)
        self.forms, self.wanted = frozenset(forms), wanted

    def match(self, scan: Scan, at: int) -> list[Match]:
        word = scan.words[at]
        is_so = word in self.words and (spelling(word) in self.forms) == self.wanted
        return [(at + 1, ())] if is_so else []


class Dropped(Pattern):
    """Takes no token, and matches only where one of the words was dropped, or else none was."""

    def __init__(self, words: Iterable[str], wanted: bool) -> None:
        self.words, self.wanted = frozenset(words), wanted

    def match(self, scan: Scan, at: int) -> list[Match]:
        gap = getattr(scan.words[at - 1], "after", ()) + getattr(scan.words[at], "before", ())
        return [(at, ())] if self.words.isdisjoint(gap) != self.wanted else []

    def openers(self) -> frozenset[str]:
        return _ONLY_EMPTY


class Emit(Pattern):
    def __init__(self, facts: Facts) -> None:
        self.facts = facts

    def match(self, scan: Scan, at: int) -> list[Match]:
        return [(at, self.facts)]

    def openers(self) -> frozenset[str]:
        return _ONLY_EMPTY


class Optional(Pattern):
    def __init__(self, item: Pattern) -> None:
        self.item = item

    def match(self, scan: Scan, at: int) -> list[Match]:
        return [*self.item.match(scan, at), (at, ())]

    def openers(self) -> frozenset[str]:
        return self.item.openers() | _ONLY_EMPTY


class Repeat(Optional):
    def match(self, scan: Scan, at: int) -> list[Match]:
        found: list[Match] = [(at, ())]
        seen = set(found)
        for start, facts in found:
            for end, more in self.item.match(scan, start):
                if end > start and (longer := (end, facts + more)) not in seen:
                    scan.spend(1 + len(facts))
                    seen.add(longer)
                    found.append(longer)
        return found


class Silent(Pattern):
    """A pattern whose facts are dropped."""

    def __init__(self, item: Pattern) -> None:
        self.item, self.bits = item, item.bits

    def match(self, scan: Scan, at: int) -> list[Match]:
        return list({end: (end, ()) for end, _ in self.item.match(scan, at)}.values())

    def openers(self) -> frozenset[str]:
        return self.item.openers()

    def needs(self, commonness: Commonness) -> list[Keys]:
        return self.item.needs(commonness)


class Made(Silent):
    """A pattern whose facts `make` one, of that `name`. A match of which it makes None is void."""

    def __init__(self, item: Pattern, name: str, make: Callable[[Facts], object]) -> None:
        super().__init__(item)
        self.lead, self.name, self.make = item.lead, name, make

    def match(self, scan: Scan, at: int) -> list[Match]:
        found = self.item.match(scan, at)
        if not found:
            return found
        scan.spend(len(found))
        made = [(end, self.make(facts)) for end, facts in found]
        return [(end, ((self.name, value),)) for end, value in made if value is not None]


class Renamed(Silent):
    """A pattern that yields one fact, under another name."""

    def __init__(self, item: Pattern, name: str) -> None:
        super().__init__(item)
        self.name = name

    def match(self, scan: Scan, at: int) -> list[Match]:
        return [(end, ((self.name, facts[0][1]),)) for end, facts in self.item.match(scan, at)]


class Value(Pattern):
    """A terminal. Its value becomes the fact `name`, or must be `wanted`, or is dropped."""

    def __init__(self, terminal: Terminal, name: str, wanted: object) -> None:
        self.terminal, self.name, self.wanted = terminal, name, wanted

    def match(self, scan: Scan, at: int) -> list[Match]:
        if self.terminal.opens not in scan.keys[at]:
            return []
        return [
            (end, ((self.name, value),) if self.name else ())
            for end, value in self.terminal.read(scan.tokens, at)
            if self.wanted in (None, value)
        ]

    def openers(self) -> frozenset[str]:
        return frozenset([self.terminal.opens])


Step = tuple[Pattern, Keys | None, int, bool]
"""An item, the `lead` and `bits` without which it takes no token, and whether it need take none."""


class Sequence(Pattern):
    """Patterns in a row. The commonest items are matched, or ruled out, without a call."""

    def __init__(self, items: list[Pattern]) -> None:
        self.items = items
        if items:
            self.lead, self.bits = items[0].lead, items[0].bits
        self._steps: list[Step] = []
        for item in items:
            if type(item) is Sequence:
                self._steps += item._steps
            elif isinstance(item, Optional):
                inner = item if type(item) is Repeat else item.item
                self._steps.append((inner, item.item.lead, item.item.bits, True))
            else:
                self._steps.append((item, item.lead, item.bits, False))

    def match(self, scan: Scan, at: int) -> list[Match]:
        steps, tokens, possible = self._steps, scan.words, scan.possible
        found: list[Match] = []
        pending: list[tuple[int, int, Facts]] = []
        index = 0
        facts: Facts = ()
        while True:
            for item, lead, bits, optional in steps[index:] if index else steps:
                index += 1
                if (lead and tokens[at] not in lead) or (bits and not possible[at] & bits):
                    if not optional:
                        break
                elif type(item) is Words:
                    if optional:
                        pending.append((index, at, facts))
                    at += 1
                elif type(item) is Emit and not optional:
                    facts += item.facts
                elif matches := item.match(scan, at):
                    if optional and type(item) is not Repeat:
                        pending.append((index, at, facts))
                    if len(matches) > 1:
                        scan.spend(len(matches))
                        for end, more in matches[:0:-1]:
                            pending.append((index, end, facts + more))
                    at, more = matches[0]
                    facts += more
                elif not optional:
                    break
            else:
                found.append((at, facts))
            if not pending:
                return found
            index, at, facts = pending.pop()

    def openers(self) -> frozenset[str]:
        return self._openers

    @cached_property
    def _openers(self) -> frozenset[str]:
        found = _ONLY_EMPTY
        for item in self.items:
            found |= (openers := item.openers())
            if EMPTY not in openers:
                return found - _ONLY_EMPTY
        return found

    def needs(self, commonness: Commonness) -> list[Keys]:
        needs = dict.fromkeys(keys for item in self.items for keys in item.needs(commonness))
        return sorted(needs, key=commonness)[:MOST_NEEDS]


class Choice(Pattern):
    def __init__(self, options: list[Pattern]) -> None:
        self.options = options
        leads = [option.lead for option in options if option.lead is not None]
        self.lead = frozenset().union(*leads) if len(leads) == len(options) else None

    def match(self, scan: Scan, at: int) -> list[Match]:
        word, possible = scan.words[at], scan.possible[at]
        found: list[Match] = []
        for option in self.options:
            if word in option.lead if option.lead else not option.bits or possible & option.bits:
                found += option.match(scan, at)
        return found

    def openers(self) -> frozenset[str]:
        return self._openers

    @cached_property
    def _openers(self) -> frozenset[str]:
        return frozenset().union(*(option.openers() for option in self.options))

    def needs(self, commonness: Commonness) -> list[Keys]:
        """The rarest needs of all the options as one set, then their second rarest, and so on."""
        each = [option.needs(commonness) for option in self.options]
        if not all(each):
            return []
        ranks = range(max(map(len, each), default=0))
        return [frozenset().union(*(needs[n % len(needs)] for needs in each)) for n in ranks]


class Part(Pattern):
    """A choice of the vocabulary's `lines` with those `numbers`, matched once at each place.

    A `group` wraps the facts of a match into one fact of that name.
    """

    def __init__(
        self, lines: Callable[[int], Pattern], numbers: range, sieve: Sieve, group: str = ""
    ) -> None:
        self.lines, self.numbers, self.sieve, self.group = lines, numbers, sieve, group
        self.bits = (1 << numbers.stop) - (1 << numbers.start)
        self._needs: list[Keys] | None = None

    def match(self, scan: Scan, at: int) -> list[Match]:
        memo = scan.memos[at]
        found = memo.get(self)
        if found is None:
            if not scan.is_sifted:
                scan.possible[:], scan.is_sifted = self.sieve.possible(scan.keys), True
            bits = scan.possible[at] & self.bits
            found = []
            while bits:
                number = bits.bit_length() - 1
                bits ^= 1 << number
                found = self.lines(number).match(scan, at) + found
            if len(found) > 1:
                found = list(dict.fromkeys(found))
            if self.group and found:
                found = [(end, ((self.group, facts),)) for end, facts in found]
            memo[self] = found
            scan.furthest = max(scan.furthest, at)
        return found

    @cached_property
    def _body(self) -> Pattern:
        return Choice([self.lines(number) for number in self.numbers])

    def openers(self) -> frozenset[str]:
        return self._body.openers()

    def needs(self, commonness: Commonness) -> list[Keys]:
        if self._needs is None:
            self._needs = []  # all that is known where the part holds itself
            self._needs = self._body.needs(commonness)
        return self._needs
