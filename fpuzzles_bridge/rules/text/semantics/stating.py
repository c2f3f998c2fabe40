"""From the tree of one clause to its assertions, and to the context that it leaves."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from fpuzzles_bridge.rules.meaning import MARK_FORMS, REMARKS, Mark, Statement
from fpuzzles_bridge.rules.text.parsing.frames import Assertion, Found, Frame, Frames
from fpuzzles_bridge.rules.text.parsing.mentions import NO_MARK, Mention, Mentions, published
from fpuzzles_bridge.rules.text.parsing.patterns import Facts
from fpuzzles_bridge.rules.text.semantics.discourse import NOTHING, Context, subjects
from fpuzzles_bridge.rules.text.semantics.idioms import told
from fpuzzles_bridge.rules.text.semantics.propositions import Proposition, proposition
from fpuzzles_bridge.rules.trees import Tree, head, heads, rebuilt, within
from fpuzzles_bridge.rules.worded import OF_A_MARK, WORDED, can_bind

_HEADING = (":", "-")
_LISTING = (",", "and")
_EITHER = ("either", True)  # "a renban or a whisper" names neither
_STRUCTURAL = ("mark", "marks", "naming", "stated")
_UNCLEAR = "unclear"
_AMOUNTS = ("sum", "clue", "product", "difference")
_ALIKE = ("same-parity", "same-remainder", "same-colour")
_OF_TWO = ("consecutive", "same", "ratio", "either")
_NO_KIND = 100
"""The strain of a reading that is no known kind, so that any other comes first."""

Outcome = tuple[list[Assertion], Context]


class ClauseReading(NamedTuple):
    """Of two readings of the same words, that with the lower `strain` is meant."""

    strain: int
    assertions: list[Assertion]
    after: Context


class Place(NamedTuple):
    """Where a clause stands: its context, and the connectives on either side."""

    context: Context
    opener: str
    closer: str
    antecedent: str = ""
    ending: str = ""


class Idiom(Struct, frozen=True):
    """An idiom's facts and mentions. It is `stated` once it says that its marks are something."""

    facts: Facts = ()
    mentions: Mentions = ()
    stated: bool = False


def reading(tree: Tree, place: Place, frames: Frames) -> ClauseReading | None:
    context = place.context
    if tree[1] == "relative" and place.antecedent in _AMOUNTS and not place.context.fresh:
        return None
    if place.closer in ("that", "in") and head(tree) != "told" and place.ending not in MARK_FORMS:
        return None
    if head(tree) == "told":
        return _idiomatic(tree, place, frames)
    is_free = context.marked_topic and not (context.bound or context.headed)
    for topic in (context.marked_topic, ())[: 1 + bool(is_free)]:
        said = proposition(tree, context.subject, topic, frames.mentioned)
        if found := said and _composed(said, place, frames):
            return found
    return None


def _composed(said: Proposition, place: Place, frames: Frames) -> ClauseReading | None:
    assertions: list[Assertion] = []
    context = after = place.context
    strain = said.strain
    is_under_ban = said.is_bare and context.negated and place.opener == "("
    if not _suits_shading(said, context) or (is_under_ban and not _is_idle(said)):
        return None
    for tree in said.says:
        if not (framed := _meant(tree, said, context, frames)):
            return None
        more = [a for f, m, facts in framed for a in (*_names(m), *f.assertions(facts, m))]
        meant, frame = tuple(mention for _, mention, _ in framed), framed[-1][0]
        assertions, after = assertions + more, _after(after, frame, meant, more, (), place.closer)
        context = replace(context, earlier=after.earlier)
        if frame.name == WORDED:
            strain = said.strain + _NO_KIND
    assertions += _other_names(said.mentions, assertions)
    if strain >= _NO_KIND and said.is_bare and not _goes_on(place):
        return None
    is_choice = any(head(tree) == "or" for tree in said.says)  # what follows may be in it, or not
    subject = "unclear" if is_choice else said.subject
    after = replace(after, subject=subject, negated=said.is_negated)
    return ClauseReading(strain, assertions, after)


def _goes_on(place: Place) -> bool:
    """Whether a clause with no subject plainly has that of the clause before."""
    if place.context.subject[:2] == ("where", "grid"):
        return True
    return place.context.bound and place.opener in ("and", "but", ":", "-")


def _is_idle(said: Proposition) -> bool:
    """A remark in brackets after a ban may be under that ban, unless it only allows something."""
    return all(head(tree) in ("may", "any-order", "distinct") for tree in said.says)


def _suits_shading(said: Proposition, context: Context) -> bool:
    """Shaded cells are the solver's once a sentence asks for them, and else drawn ones."""
    words = set().union(*map(heads, said.says))
    if context.earlier.isdisjoint(("shading", "yin-yang")):
        return words.isdisjoint(("shaded", "unshaded", "colours", "colour", "same-colour"))
    marks = [m.mark for m in said.mentions] + [x for t in said.says for x in within(t)]
    return Mark("cell", (), ("shaded",)) not in marks


def _meant(
    tree: Tree, said: Proposition, context: Context, frames: Frames
) -> list[tuple[Frame, Mention, Found]]:
    """For each mark, the first frame that means the tree on such a mark."""
    own = said.mentions
    if "it" not in heads(tree) and any(head(each) == "worth" for each in said.says):
        own = ()
    if head(tree) == "worth-for" and not own and context.bound and "worth-for" in context.earlier:
        own = context.marked_topic
    if not own and (heads(tree).isdisjoint(("it", *OF_A_MARK)) or head(tree) == "connected"):
        context = replace(context, topic=(), dangling=False)
    if head(tree) in _ALIKE and any(_is_of_all(said, mention) for mention in own):
        return []  # "all red lines have the same parity" may hold each against the others
    if sum(m.mark.form == "cell" for m in own) > 1 and head(tree) in _OF_TWO:
        return []  # "the red and blue cells are consecutive" may hold one against the other
    for frame, facts in frames.meaning(tree, context.earlier):
        if frame.name == WORDED and len(own) > 1:
            if not heads(tree).isdisjoint(("or", "among")):
                return []  # each mark may have one of the choices
            each = [_meant(tree, said._replace(mentions=(m,)), context, frames) for m in own]
            return [one for found in each for one in found] if all(each) else []
        found = _framed([frame], {**facts, **dict(said.facts)}, own, context)
        if found and frame.name == _UNCLEAR:
            return []
        if found and frame.name != WORDED:
            return [(frame, mention, facts) for _, mention in found]
        if found and all(_is_plain(tree, mention) for _, mention in found):
            return [(frame, _unnamed(m, tree), {"tree": _bound(tree, m)}) for _, m in found]
    return []


def _is_of_all(said: Proposition, mention: Mention) -> bool:
    is_of_marks = head(said.subject) == "itself" and "many" in mention.flags
    return not mention.senses and (is_of_marks or "whole" in mention.flags)


def _is_plain(tree: Tree, mention: Mention) -> bool:
    """ "The sum of all cages" may be of each, or of them together."""
    is_of_all = (
        "whole" in mention.flags and head(tree) == "is" and head(tree[1]) in ("sum", "product")
    )
    is_vague = (
        not mention.flags.isdisjoint(("any-square", "nicknamed")) and not mention.mark.colours
    )
    return can_bind(tree, mention.mark) and not (is_of_all or is_vague)


def _unnamed(mention: Mention, tree: Tree) -> Mention:
    """An arrow is only a shape to a rule that says what its circle or its direction is for."""
    if heads(tree).isdisjoint(("rings", "pill", "ray", "rays")):
        return mention
    return replace(mention, senses=tuple(s for s in mention.senses if s.kind != mention.mark.form))


def _bound(tree: Tree, mention: Mention) -> Tree:
    tree = tree[1] if head(tree) == "anywhere" else tree
    if mention.mark != NO_MARK:
        return tree
    return rebuilt(tree, lambda branch: "grid" if branch == "it" else branch)


def _idiomatic(tree: Tree, place: Place, frames: Frames) -> ClauseReading | None:
    clause: Idiom | None = Idiom()
    pieces = told(tree)
    for facts in pieces or ():
        clause = clause and _extended(clause, facts, frames)
    if pieces is None or clause is None or not (closed := _closed(clause, place, frames)):
        return None
    is_nicknamed = any("nicknamed" in mention.flags for mention in clause.mentions)
    only_names = (2 + (not any(m.senses for m in clause.mentions))) * (not clause.facts)
    is_whole = tree[1] == "before" and not (tree[3:] or clause.mentions or only_names)
    return ClauseReading(4 * is_nicknamed + only_names - is_whole, *closed)


def _extended(clause: Idiom, facts: Facts, frames: Frames) -> Idiom | None:
    """The clause with more facts, unless they contradict it."""
    known = dict(clause.facts)
    for name, value in facts:
        if name not in _STRUCTURAL and known.setdefault(name, value) != value:
            return None
    longer: Idiom | None = Idiom(tuple(known.items()), clause.mentions, clause.stated)
    for name, value in facts:
        if longer and name in ("mark", "marks"):
            listed: Any = value if name == "marks" else [(name, value)]
            groups = [frames.mentioned(mark) for key, mark in listed if key == "mark"]
            if _EITHER in listed:
                longer = replace(longer, facts=(*longer.facts, _EITHER))
            longer = _with_marks(longer, groups, naming=("naming", True) in facts)
        elif longer and name == "stated":
            longer = replace(longer, stated=True)
    return longer


def _closed(clause: Idiom, place: Place, frames: Frames) -> Outcome | None:
    context, facts = place.context, dict(clause.facts)
    if facts.keys() <= {"anaphor", "relative"}:
        return _bare(clause, bool(facts), *place[:3])
    if not clause.mentions:
        facts = dict(context.carried) | facts
    matching = frames.matching(facts, context.earlier)
    framed = _framed(matching, facts, clause.mentions, context)
    if not framed and len(clause.mentions) > 1:
        singly = [_framed(matching, facts, (mention,), context) for mention in clause.mentions]
        framed = [pair for pairs in singly for pair in pairs] if all(singly) else []
    if not framed:
        return None
    assertions = [a for frame, m in framed for a in (*_names(m), *frame.assertions(facts, m))]
    assertions += _other_names(clause.mentions, assertions)
    carried = tuple(fact for fact in facts.items() if fact[0] in frames.carried)
    meant = tuple(mention for _, mention in framed)
    return assertions, _after(context, framed[-1][0], meant, assertions, carried, place.closer)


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


def _with_marks(clause: Idiom, groups: list[Mentions], *, naming: bool) -> Idiom | None:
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
    return Idiom(rest, renamed, stated=True) if renamed else None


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


def _names(mention: Mention) -> Iterator[Assertion]:
    """What a mention says by its names alone."""
    for sense in mention.senses:
        values: dict[str, Any] = dict(sense.values)
        only = replace(mention, senses=(sense,))
        is_rule = sense.kind not in REMARKS
        yield Assertion(Statement(sense.kind, published(only), values, is_rule), only)


def _other_names(mentions: Mentions, assertions: list[Assertion]) -> list[Assertion]:
    """A clause that explains one name of a mark still gives it the others."""
    kinds = {sense.kind for each in assertions for sense in each.mention.senses}
    return [a for m in mentions for a in _names(m) if a.mention.senses[0].kind not in kinds]


def _bare(
    clause: Idiom, points_back: bool, context: Context, opener: str, closer: str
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
    assertions = [each for mention in mentions for each in _names(mention)]
    assertions += [Assertion(None, mention) for mention in mentions if not mention.senses]
    return assertions, replace(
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
    assertions: list[Assertion],
    carried: Facts,
    closer: str,
) -> Context:
    """The context after a clause that a frame explained."""
    earlier = context.earlier | {frame.name} | {a.statement.name for a in assertions if a.statement}
    is_spelled = context.spelled or frame.name != "sudoku" or closer not in _LISTING
    context = replace(context, earlier=earlier, dangling=False, spelled=is_spelled)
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
