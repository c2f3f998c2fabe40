"""From the tree of a clause to what it says: a truth for each of its marks.

A clause speaks of one kind of mark, which is `it`, and perhaps of each pair, run or house within
that, which is `this`. Wherever the words name either, it is lifted out to govern the whole truth.
"""

from typing import NamedTuple

from fpuzzles_bridge.rules.text.parsing.composing import SenselessError, make, put, sure
from fpuzzles_bridge.rules.text.parsing.mentions import Mentions
from fpuzzles_bridge.rules.text.parsing.noun_phrases import description, referent
from fpuzzles_bridge.rules.text.parsing.patterns import Facts
from fpuzzles_bridge.rules.text.semantics.focus import Focused, Mentioned, focus_of
from fpuzzles_bridge.rules.text.semantics.lifting import lifted, parts_of
from fpuzzles_bridge.rules.trees import Tree, head, heads, rebuilt, within

_NEEDS = {
    "any-order": {
        "run", "consecutive", "covers", "matches", "appears", "between", "difference", "filled",
    },
    "any-step": {"rises"},
    "if-given": {"clue"},
    "if-allowed": {"may"},
    "of-a-sum": {"pointed"},
    "crusts-apart": {"crusts"},
    "if-distinct": {"distinct"},
    "if-centred": {"mirrors", "mirror"},
    "to-be-found": {"alike", "unlike", "same", "all-same", "across", "prime", "square"},
}  # fmt: skip
"""Settings that add nothing, with the heads of which they can be said."""


class Proposition(NamedTuple):
    """`says` holds truths, and `subject` is what a next clause may leave unsaid.

    Of two readings of the same words, that with the lower `strain` is meant.
    """

    says: tuple[Tree, ...]
    mentions: Mentions
    subject: Tree
    strain: int
    facts: Facts = ()
    is_bare: bool = False
    is_negated: bool = False


def proposition(
    clause: Tree, before: Tree, topic: Mentions, mentioned: Mentioned
) -> Proposition | None:
    """What a clause says after one with the subject `before`, on the marks of `topic`."""
    try:
        truth, subject = _truth(clause, before)
        named = [x for x in within(truth) if head(x) in ("on", "by") and x[1] != "it"]
        mentions = focus_of(named, mentioned)
        focus = next(iter(mentions or topic), None)
        edges = {Focused(mention, mentioned).is_edge for mention in mentions}
        sure(len(edges) < 2 or "worth" in heads(truth))
        plain = Focused(focus, mentioned, bool(mentions)).plain
        says = tuple(dict.fromkeys(x for part in parts_of(plain(truth)) for x in lifted(part)))
        strain = 2 * sum(head(x) in ("marked", "every") for x in within(truth)) + (not mentions)
        strain += 4 * any("nicknamed" in mention.flags for mention in mentions)
        facts = (("anaphor", True),) * (clause[1] == "pronoun")
        is_bare = clause[1] == "before" and all(head(x) != "topic" for x in clause[3:])
        is_negated = not heads(truth).isdisjoint(("not", "distinct"))
        return Proposition(says, mentions, plain(subject), strain, facts, is_bare, is_negated)
    except SenselessError:
        return None


def _truth(clause: Tree, before: Tree) -> tuple[Tree, Tree]:
    """The predicate, said of the subject in the clause's settings; and that subject."""
    _, subject, predicate, *settings = clause
    for topic in [setting for setting in settings if head(setting) == "topic"]:
        sure(subject in ("before", "pronoun") or referent(subject, "subject") in _VAGUE)
        subject = topic[1]
        settings.remove(topic)
    if head(subject) in ("none", "no-two") or (
        head(subject) == "np" and ("det", "none") in subject
    ):
        predicate = sure(make("not", predicate[1] if head(predicate) == "may" else predicate))
        if head(subject) == "no-two":
            sure(head(predicate) == "unlike")
        subject = subject if head(subject) == "np" else subject[1]
    if head(predicate) == "joining":
        subject, predicate = ("by", subject[1]) if head(subject) == "on" else subject, predicate[1]
    subject, predicate = _inverted(subject, predicate)
    group = before if subject in ("before", "pronoun", "relative") else _subject(subject)
    sure(group != "unclear" or subject == "pronoun")
    group = "it" if group == "unclear" else group
    if _is_of_each_two(subject, predicate) and head(group) not in ("any", "by"):
        group = "any", ("two", group)
    truth, place = sure(put(predicate, "subject", group)), "it"
    for setting in settings:
        if head(setting) == "within":
            is_for = "worth" in heads(truth) and head(setting[1]) == "on"
            if is_for:
                truth = "and", truth, ("worth-for", setting[1])
                continue
            truth, place = _placed(truth, setting[1], place)
        else:
            truth = sure(_qualified(truth, setting, group))
    truth, group = (sure(put(put(x, "each-cell", "here"), "here", place)) for x in (truth, group))
    if subject == "each-cell" or referent(subject, "subject") == "each-cell":
        truth = "anywhere", truth
    return truth, group


_VAGUE = (
    "here",
    "each-cell",
    ("sized", 2, "here"),
    ("any", ("steps", "here")),
    ("near", "adjacent", "cell"),
)


def _is_of_each_two(subject: Tree, predicate: Tree) -> bool:
    """ "All digits on a line differ by 5" is said of each two, and not only of neighbours."""
    is_all = head(subject) == "np" and any(
        ("det", word) in subject for word in ("all", "any", "none")
    )
    return is_all and ("difference", "subject") in within(predicate)


def _subject(phrase: Tree) -> Tree:
    """A mark may stand for its cells or for its number, and so may "the digit in" it."""
    if head(phrase) == "on":
        return "itself", phrase
    group = sure(referent(phrase, "subject"))
    is_single = head(phrase) == "np" and phrase[1] != "cell" and "plural" not in phrase
    return ("one-in", group) if is_single and head(group) == "on" else group


def _inverted(subject: Tree, predicate: Tree) -> tuple[Tree, Tree]:
    """ "Equal digits never touch" is "digits that touch are never equal"."""
    if not (head(predicate) == "not" and head(predicate[1]) == "apart"):
        sure(not any(type(x) is tuple and x[0] == "apart" for x in within(predicate)))
        return subject, predicate
    sure(head(subject) == "np" and {("det", "only"), ("det", "some")}.isdisjoint(subject))
    _, move, *is_repeat = predicate[1]
    features = [x for x in subject[2:] if x != ("size", 2) and head(x) not in ("det", "in")]
    place = next((x[1] for x in subject[2:] if head(x) == "in"), "here")
    if {*features} - {"plural"}:
        said = description(("np", "digit", *features), "be")
    else:
        said = [("same", "subject")] * bool(is_repeat or move == "position" or not features)
    said = [("all-pass", *x[1:]) if x[0] == "each" else x for x in said]
    sure(bool(said))
    pairs = ("steps", place) if move == "adjacent" else ("pairs", move, place)
    return ("any", pairs), sure(make("not", ("both", *said) if said[1:] else said[0]))


def _placed(truth: Tree, where: Tree, place: Tree) -> tuple[Tree, Tree]:
    """The truth under "on a line" or "in each box", and the place of digits that have none."""
    if where in ("grid", "view", "it"):
        return truth, "grid" if where == "grid" and place == "it" and not _marks(truth) else place
    if head(where) in ("on", "by"):
        if place == ("any", ("houses", "box")):
            return truth, ("any", ("pieces", where))
        if "here" in heads(truth) or "each-cell" in heads(truth):
            return (truth, where) if place == "it" else sure(None)
        return ("also", truth, where), place
    if where == ("any", ("segments", "colour", "here")):
        truth = sure(put(truth, "here", place))
        return sure(
            rebuilt(
                truth,
                lambda x: ("any", ("segments", "colour", x)) if head(x) == "on" or x == "it" else x,
            )
        ), place
    is_by_box = where in (("any", ("houses", "box")), ("any", ("pieces", "it")))
    if is_by_box and (_marks(truth) or head(place) == "on" or where[1][0] == "pieces"):
        truth = sure(put(truth, "here", place))

        def cut(branch: Tree) -> Tree:
            is_line = head(branch) == "on" or branch == "it"
            if head(branch) == "pieces" and head(branch[1]) == "any":
                return branch[1][1]
            return ("any", ("pieces", branch)) if is_line else branch

        return sure(rebuilt(truth, cut)), place
    sure(place == "it" and not {"here", "each-cell"}.isdisjoint(heads(truth)))
    return truth, where


def _marks(truth: Tree) -> bool:
    return "on" in heads(truth)


def _qualified(truth: Tree, setting: Tree, group: Tree) -> Tree:
    name = head(setting)
    if name == "plain":
        return truth
    if name in _NEEDS:
        return (
            truth
            if _NEEDS[name] & heads(truth) or ("itself" in heads(truth) and name == "if-given")
            else None
        )
    if name == "fact":
        return None
    if name == "by-steps":
        stepped = put(truth, ("difference", group), ("difference", ("any", ("steps", group))))
        return stepped if stepped != truth else None
    if name == "at":
        return (
            rebuilt(truth, _at_crossings)
            if not heads(truth).isdisjoint(("course", "bends"))
            else None
        )
    if name == "for":
        marks = "all" if setting[1] == "all" else ("on", setting[1])
        return ("and", truth, ("worth-for", marks)) if "worth" in heads(truth) else None
    if name == "let":
        return (
            put(truth, ("letter", setting[1]), setting[2])
            if ("letter", setting[1]) in within(truth)
            else None
        )
    if name == "from":
        sure(any(head(x) == "rises" and x[3] in ("unsaid", setting[1]) for x in within(truth)))
        return rebuilt(truth, lambda x: (*x[:3], setting[1]) if head(x) == "rises" else x)
    if name == "with" and "filled" in heads(truth):
        return truth
    if name == "with":
        return make("and", truth, put(setting[1], "subject", group))
    sure(head(setting[1]) == "clause" and setting[1][1] in ("before", "pronoun"))
    condition, _ = _truth(setting[1], group)
    sure(heads(condition).isdisjoint(("may", "on")) and "may" not in heads(truth))
    if name == "unless":
        return "or", condition, truth
    forward = "if", condition, truth
    return forward if name == "when" else ("and", forward, ("if", truth, condition))


def _at_crossings(tree: Tree) -> Tree:
    return ("course", "through", tree[1]) if head(tree) == "bends" else tree
