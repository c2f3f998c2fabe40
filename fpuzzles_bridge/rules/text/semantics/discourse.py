"""What a clause speaks of when it leans on a heading, a pronoun or the clause before it."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from fpuzzles_bridge.rules.text.parsing.frames import Frame
from fpuzzles_bridge.rules.text.parsing.mentions import NO_MARK, Mention, Mentions
from fpuzzles_bridge.rules.text.parsing.patterns import Facts
from fpuzzles_bridge.rules.trees import Tree

NOTHING: Mentions = (Mention(NO_MARK),)


class Context(Struct, frozen=True):
    """What the text so far lends to the next clause.

    `topic` is what the last clause spoke of. It is `fresh` until a rule is spelled out for it,
    and `headed` while a heading governs it. `in_line` and `in_sentence` hold the marks of the
    rules spelled out there. `earlier` names each rule and aside so far.

    Within a sentence, `bound` says that the next clause continues the last, `carried` holds the
    facts of their shared subject, and `dangling` that the last was a subject with no predicate.
    """

    topic: Mentions = ()
    fresh: bool = False
    headed: bool = False
    in_line: Mentions = ()
    in_sentence: Mentions = ()
    earlier: frozenset[str] = frozenset()
    bound: bool = False
    carried: Facts = ()
    dangling: bool = False
    spelled: bool = False
    subject: Tree = "it"
    negated: bool = False

    def next_sentence(self, opens_line: bool) -> "Context":
        """A layer's cells stay the subject, as in "This cell counts double"."""
        if opens_line:
            return Context(self.topic, self.fresh, self.headed and self.fresh, (), (), self.earlier)
        subject = self.subject if self.subject[:2] == ("where", "grid") else "it"
        kept = self.topic, self.fresh, self.headed, self.in_line
        return Context(*kept, (), self.earlier, subject=subject)

    @property
    def marked_topic(self) -> Mentions:
        return tuple(mention for mention in self.topic if mention.mark != NO_MARK)


def subjects(
    own: Mentions, points_back: bool, frame: Frame, context: Context
) -> Iterator[Mentions]:
    """What a clause with the mentions `own` may speak of under that frame, likeliest first."""
    if frame.anywhere or frame.own_marks:
        yield own or NOTHING
    elif frame.sweeping:
        yield from _swept(own, context)
    elif own and frame.alone:
        yield own
    elif own:
        yield from _narrowed(own, frame, context)
    elif frame.alone:
        yield from (
            subject
            for subject in _inherited(points_back, frame, context)
            if not subject[0].mark.form
        )
    else:
        yield from _inherited(points_back, frame, context)


def _inherited(points_back: bool, frame: Frame, context: Context) -> Iterator[Mentions]:
    topic = context.marked_topic
    governed = points_back or context.bound or (context.headed and context.fresh)
    if topic and (governed or context.fresh or context.headed or not frame.is_rule):
        yield topic
    if not (topic and governed):
        named = (m for m in context.topic if any(s.includes(frame.name) for s in m.senses))
        yield tuple(mention for mention in named if mention.mark == NO_MARK) or NOTHING


def _narrowed(own: Mentions, frame: Frame, context: Context) -> Iterator[Mentions]:
    must = context.dangling
    narrowed = [
        tuple(
            _flagged(both, mention) if "all" in mention.flags else both
            for topic in context.marked_topic
            if (both := topic.joined(mention))
            and (must or _continues(mention, topic, frame, context))
        )
        for mention in own
    ]
    if all(narrowed):
        yield sum(narrowed, ())
    elif not must:
        yield own


def _flagged(meant: Mention, written: Mention) -> Mention:
    """Note where "all dots" or "any line" has only its context to give it a colour."""
    is_sweeping = "this" not in written.flags and not written.senses
    is_narrowed = is_sweeping and meant.mark.colours and not written.mark.colours
    return replace(meant, flags=meant.flags | {"narrowed"}) if is_narrowed else meant


def _continues(mention: Mention, topic: Mention, frame: Frame, context: Context) -> bool:
    """Whether a mention that could be of the topic's mark is to be taken so."""
    if topic.mark.colours and not set(mention.mark.colours) <= set(topic.mark.colours):
        return False
    if context.headed and context.fresh:
        return True
    if not topic.implies(mention):
        return False
    if context.headed or context.bound or "this" in mention.flags:
        return True
    if "all" in mention.flags or topic.mark.form != mention.mark.form:
        return context.fresh and "the" in mention.flags
    if context.fresh:
        return True
    rivals = [other for other in context.in_line if other.implies(mention)]
    return bool(rivals) and ("the" in mention.flags or (len(rivals) == 1 and not frame.is_rule))


def _swept(own: Mentions, context: Context) -> Iterator[Mentions]:
    """For "all are given": each mark of the sentence or line, where that leaves no doubt."""
    recent = context.in_sentence or context.in_line
    if context.fresh and (context.headed or context.bound):
        recent = context.marked_topic
    if not own:
        if len({mention.mark.form for mention in recent}) <= 1:
            yield recent or NOTHING
        return
    found: list[Mention] = []
    for mention in own:
        meant = [other for other in recent if other.implies(mention)]
        if "this" in mention.flags and len(meant) > 1 and not context.headed:
            return
        local = context.headed or "this" in mention.flags
        found += [_flagged(each, mention) for each in meant] if local and meant else [mention]
    yield tuple(found)
