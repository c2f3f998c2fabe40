"""Read a sentence as clauses, and each clause as phrases in any order that one frame explains.

Every token belongs to a phrase or is a connective, and every fact is used by the clause's frame.
The longest phrase and the longest clause are tried first.
"""

from collections.abc import Iterator
from operator import itemgetter
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from fpuzzles_bridge.rules.meaning import REMARKS, Mark, Statement
from fpuzzles_bridge.rules.text.discourse import NOTHING, Context, subjects
from fpuzzles_bridge.rules.text.frames import Claim, Found, Frame, Frames
from fpuzzles_bridge.rules.text.grammar import Grammar
from fpuzzles_bridge.rules.text.mentions import NO_MARK, Mention, Mentions, published
from fpuzzles_bridge.rules.text.patterns import Facts, Match, Scan
from fpuzzles_bridge.rules.text.words import Tokens
from fpuzzles_bridge.rules.trees import Tree, heads
from fpuzzles_bridge.rules.text.propositions import Proposition, proposition
from fpuzzles_bridge.rules.worded import WORDED, can_bind

_STEPS_A_TOKEN = 600  # three times what any real sentence has needed
_SOFT = frozenset([",", "and", "but", "(", ")", "-", "ie", "so"])  # these may end a clause
_HARD = frozenset([";", ":", ""])  # these do
_HEADING = (":", "-")
_LISTING = (",", "and")
_EITHER = ("either", True)  # "a renban or a whisper" names neither
_STRUCTURAL = ("mark", "marks", "naming", "stated")

Outcome = tuple[list[Claim], Context]


class Clause(Struct, frozen=True):
    """The facts and mentions so far. It is `stated` once it says that its marks are something."""

    facts: Facts = ()
    mentions: Mentions = ()
    stated: bool = False


class Parser:
    def __init__(self, tokens: Tokens, grammar: Grammar, frames: Frames) -> None:
        self.scan = Scan(tokens, _STEPS_A_TOKEN * (len(tokens.words) + 10))
        self.phrases = grammar.phrases
        self.clause = grammar.part("clause")
        self.frames = frames
        self.furthest = 0
        self._matches: dict[int, list[Match]] = {}
        self._failed: set[tuple[int, Context]] = set()

    def read(self, context: Context, at: int = 0) -> Outcome | None:
        """The claims of the sentence from `at` onward, and the context after it."""
        if at >= len(self.scan.tokens.words):
            return [], context
        if (at, context) not in self._failed:
            for end, composed in self._composed(at, context):
                if rest := self.read(composed[1], end + 1):
                    return composed[0] + rest[0], rest[1]
            for end, clause in self._clauses(at, Clause(), set()):
                closed = self._close(clause, context, at, end)
                if closed and (rest := self.read(closed[1], end + 1)):
                    return closed[0] + rest[0], rest[1]
            self._failed.add((at, context))
        return None

    def _composed(self, at: int, context: Context) -> Iterator[tuple[int, Outcome]]:
        """Each clause that starts there, the longest first, if all its readings agree."""
        words = self.scan.words
        by_end: dict[int, list[Tree]] = {}
        for end, ((_, tree),) in self.clause.match(self.scan, at):
            self.furthest = max(self.furthest, end)
            if words[end] in _SOFT or words[end] in _HARD:
                by_end.setdefault(end, []).append(tree)
        for end in sorted(by_end, reverse=True):
            self.scan.spend(20 * len(by_end[end]))
            said = (
                proposition(tree, context.subject, context.marked_topic, self.frames.mentioned)
                for tree in by_end[end]
            )
            readings = [
                (each.strain, outcome)
                for each in dict.fromkeys(said)
                if each and (outcome := self._stated(each, context, words[end]))
            ]
            least = min((strain for strain, _ in readings), default=0)
            best = [outcome for strain, outcome in readings if strain == least]
            if best and all(_gist(outcome) == _gist(best[0]) for outcome in best):
                yield end, best[0]

    def _stated(self, said: Proposition, context: Context, closer: str) -> Outcome | None:
        claims: list[Claim] = []
        after = context
        for tree in said.says:
            if not (framed := self._meant(tree, said.mentions, context)):
                return None
            more = [c for f, m, facts in framed for c in (*_names(m), *f.claims(facts, m))]
            meant = tuple(mention for _, mention, _ in framed)
            claims, after = claims + more, _after(after, framed[-1][0], meant, more, (), closer)
            context = replace(context, earlier=after.earlier)
        return claims, replace(after, subject=said.subject)

    def _meant(
        self, tree: Tree, own: Mentions, context: Context
    ) -> list[tuple[Frame, Mention, Found]]:
        for frame, facts in self.frames.meaning(tree, context.earlier):
            if frame.name == WORDED and len(own) > 1:
                singly = [self._meant(tree, (mention,), context) for mention in own]
                return [each for found in singly for each in found] if all(singly) else []
            if "it" not in heads(tree) and "clue" not in heads(tree) and not own:
                context = replace(context, topic=(), dangling=False)
            found = _framed([frame], facts, own, context)
            if found and (frame.name != WORDED or all(can_bind(tree, m.mark) for _, m in found)):
                return [(frame, mention, facts) for _, mention in found]
        return []

    def _clauses(
        self, at: int, clause: Clause, seen: set[tuple[int, Clause]]
    ) -> Iterator[tuple[int, Clause]]:
        """Each way to finish the clause, with the place of the connective that ends it."""
        if (at, clause) in seen:
            return
        seen.add((at, clause))
        self.scan.spend(5)
        if at > self.furthest:
            self.furthest = at
        for end, facts in self._phrases_at(at):
            if longer := self._extended(clause, facts):
                yield from self._clauses(end, longer, seen)
        word = self.scan.words[at]
        if word in _SOFT and (clause.facts or not clause.mentions):
            yield from self._clauses(at + 1, clause, seen)
        if word in _SOFT or word in _HARD:
            yield at, clause

    def _phrases_at(self, at: int) -> list[Match]:
        if (found := self._matches.get(at)) is None:
            found = [match for match in self.phrases.match(self.scan, at) if match[0] > at]
            found.sort(key=itemgetter(0), reverse=True)
            self._matches[at] = found
        return found

    def _extended(self, clause: Clause, facts: Facts) -> Clause | None:
        """The clause with one more phrase, unless that contradicts it."""
        if not facts:
            return clause
        known = dict(clause.facts)
        for name, value in facts:
            if name not in _STRUCTURAL and known.setdefault(name, value) != value:
                return None
        longer: Clause | None = Clause(tuple(known.items()), clause.mentions, clause.stated)
        for name, value in facts:
            if longer and name in ("mark", "marks"):
                listed: Any = value if name == "marks" else [(name, value)]
                self.scan.spend(5 * len(listed))
                groups = [self.frames.mentioned(mark) for key, mark in listed if key == "mark"]
                if _EITHER in listed:
                    longer = replace(longer, facts=(*longer.facts, _EITHER))
                longer = _with_marks(longer, groups, naming=("naming", True) in facts)
            elif longer and name == "stated":
                longer = replace(longer, stated=True)
        return longer

    def _close(self, clause: Clause, context: Context, start: int, end: int) -> Outcome | None:
        self.scan.spend(20 + 5 * len(clause.mentions))
        facts = dict(clause.facts)
        opener, closer = self.scan.words[start - 1], self.scan.words[end]
        if facts.keys() <= {"anaphor", "relative"}:
            return _bare(clause, bool(facts), context, opener, closer)
        if not clause.mentions:
            facts = dict(context.carried) | facts
        frames = self.frames.matching(facts, context.earlier)
        framed = _framed(frames, facts, clause.mentions, context)
        if not framed and len(clause.mentions) > 1:
            singly = [_framed(frames, facts, (mention,), context) for mention in clause.mentions]
            framed = [pair for pairs in singly for pair in pairs] if all(singly) else []
        if not framed:
            return None
        claims = [c for frame, m in framed for c in (*_names(m), *frame.claims(facts, m))]
        carried = tuple(fact for fact in facts.items() if fact[0] in self.frames.carried)
        meant = tuple(mention for _, mention in framed)
        return claims, _after(context, framed[-1][0], meant, claims, carried, closer)


def _gist(outcome: Outcome) -> set[str]:
    return {repr(claim.statement) for claim in outcome[0]}


def _framed(
    frames: list[Frame], facts: Found, own: Mentions, context: Context
) -> list[tuple[Frame, Mention]]:
    """The first frame that can be on all of which the clause speaks, with each such mention."""
    for frame in frames:
        for subject in subjects(own, "anaphor" in facts, frame, context):
            placed = [frame.placed(mention, facts) for mention in _apt(subject, frame)]
            if all(placed):
                return [(frame, mention) for mention in placed if mention]
    return []


def _with_marks(clause: Clause, groups: list[Mentions], *, naming: bool) -> Clause | None:
    """The clause with a list of marks. A later list may only repeat the first, or name it."""
    if not all(groups):
        return None
    if not clause.mentions:
        return replace(clause, mentions=sum(groups, ()))
    if all(any(old.implies(new) for old in clause.mentions for new in group) for group in groups):
        return clause
    rest = tuple(fact for fact in clause.facts if fact[0] not in ("within", "every"))
    if not naming or clause.stated or any(name != "anaphor" for name, _ in rest):
        return None
    renamed = _renamed(clause.mentions, groups)
    return Clause(rest, renamed, stated=True) if renamed else None


def _renamed(old: Mentions, groups: list[Mentions]) -> Mentions:
    """The mentions of "green lines are whispers and renbans": each old one under each name."""
    found: list[Mention] = []
    for mention in old:
        for group in groups:
            both = [b for new in group if (b := mention.joined(new))]
            if not both or (len(groups) > 1 and not group[0].senses):
                return ()
            is_bare = mention.mark == Mark("line") and not mention.senses
            is_every = is_bare and mention.flags.isdisjoint(("this", "narrowed"))
            found += [replace(b, flags=b.flags | {"uncalled"}) for b in both] if is_every else both
    return tuple(found)


def _apt(subject: Mentions, frame: Frame) -> Mentions:
    """Of one mark under several names, only the mention with the name that is being explained."""
    if len(subject) == 1:
        return subject
    apt = [m for m in subject if any(sense.includes(frame.name) for sense in m.senses)]
    return tuple(m for m in subject if m in apt or all(m.mark != other.mark for other in apt))


def _names(mention: Mention) -> Iterator[Claim]:
    """What a mention says by its names alone."""
    for sense in mention.senses:
        values: dict[str, Any] = dict(sense.values)
        only = replace(mention, senses=(sense,))
        yield Claim(Statement(sense.kind, published(only), values, sense.kind not in REMARKS), only)


def _bare(
    clause: Clause, points_back: bool, context: Context, opener: str, closer: str
) -> Outcome | None:
    """A clause with no predicate: a heading, a list of names, or "green lines are whispers"."""
    mentions = clause.mentions
    if not mentions:
        return [], replace(context, bound=context.bound and closer != ";")
    named = all(mention.senses for mention in mentions)
    heading = closer in _HEADING or not (clause.stated or closer)
    if context.spelled and not (clause.stated or closer == ":" or (named and opener in "(;-")):
        return None
    if points_back or (context.headed and context.fresh and context.marked_topic):
        narrowed = [both for a in context.topic for b in mentions if (both := a.joined(b))]
        if points_back and not narrowed:
            return None
        mentions = tuple(narrowed) if narrowed and (points_back or clause.stated) else mentions
    claims = [claim for mention in mentions for claim in _names(mention)]
    claims += [Claim(None, mention) for mention in mentions if not mention.senses]
    return claims, replace(
        context,
        topic=mentions,
        fresh=True,
        headed=heading or (context.headed and context.bound),
        earlier=context.earlier | {sense.kind for m in mentions for sense in m.senses},
        bound=closer != ";",
        carried=(),
        dangling=closer in _LISTING and not clause.stated,
    )


def _after(
    context: Context,
    frame: Frame,
    meant: Mentions,
    claims: list[Claim],
    carried: Facts,
    closer: str,
) -> Context:
    """The context after a clause that a frame explained."""
    earlier = context.earlier | {frame.name} | {c.statement.name for c in claims if c.statement}
    context = replace(context, earlier=earlier, dangling=False, spelled=True)
    if frame.name == "label":
        return Context(in_line=context.in_line, earlier=earlier)
    if meant == NOTHING and not frame.is_rule:
        return context
    same = any(a.joined(b) for a in meant for b in context.topic)
    spelled = tuple(mention for mention in meant if frame.is_rule and mention.mark != NO_MARK)
    return replace(
        context,
        topic=meant,
        fresh=not frame.is_rule and (context.fresh or not same) and not frame.sweeping,
        headed=context.headed and (same or meant[0].mark.form in _forms(context.topic)),
        in_line=tuple(dict.fromkeys(context.in_line + spelled)),
        in_sentence=context.in_sentence + spelled,
        bound=closer != ";",
        carried=carried if closer != ";" else (),
        subject=("any", ("steps", "it")) if ("adjacent", True) in carried else "it",
    )


def _forms(mentions: Mentions) -> set[str]:
    return {mention.mark.form for mention in mentions}
