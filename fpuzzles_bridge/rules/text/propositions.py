"""From the tree of a clause to what it says: a truth for each of its marks.

A clause speaks of one kind of mark, which is `it`, and perhaps of each pair, run or house within
that, which is `this`. Wherever the words name either, it is lifted out to govern the whole truth.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from fpuzzles_bridge.rules.text.composing import is_amount, make, put, remade
from fpuzzles_bridge.rules.text.mentions import Mention, Mentions, published
from fpuzzles_bridge.rules.text.noun_phrases import description, referent
from fpuzzles_bridge.rules.text.patterns import Facts
from fpuzzles_bridge.rules.trees import Tree, head, heads, rebuilt, within

Mentioned = Callable[[Facts], Mentions]

_LINES = ("line", "thermometer", "arrow", "diagonal")
_IN_A_CELL = ("circle", "square", "diamond", "cell")
_PAIRS = ("steps", "links", "two", "pairs", "mirrors", "unjoined")
_NEEDS = {
    "any-order": {
        "run",
        "consecutive",
        "covers",
        "matches",
        "appears",
        "holds-all",
        "between",
        "difference",
        "filled",
    },
    "any-step": {"rises"},
    "if-given": {"clue", "shown"},
    "if-allowed": {"may"},
    "of-a-sum": {"pointed"},
    "crusts-apart": {"crusts"},
    "if-distinct": {"distinct"},
    "if-centred": {"mirrors", "mirror"},
    "to-be-found": {"alike", "unlike", "same", "all-same", "across", "prime", "square"},
}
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


class _Senseless(Exception):
    pass


def _sure(tree: Tree) -> Tree:
    if tree is None or tree is False:
        raise _Senseless
    return tree


def proposition(
    clause: Tree, before: Tree, topic: Mentions, mentioned: Mentioned
) -> Proposition | None:
    """What a clause says after one with the subject `before`, on the marks of `topic`."""
    try:
        truth, subject = _truth(clause, before)
        named = [x for x in within(truth) if head(x) in ("on", "by") and x[1] != "it"]
        mentions = _focus(named, mentioned)
        focus = next(iter(mentions or topic), None)
        edges = {_Focused(mention, mentioned).is_edge for mention in mentions}
        _sure(len(edges) < 2 or "worth" in heads(truth))
        plain = _Focused(focus, mentioned, bool(mentions)).plain
        says = tuple(dict.fromkeys(x for part in _parts(plain(truth)) for x in _lifted(part)))
        strain = 2 * sum(head(x) in ("marked", "every") for x in within(truth)) + (not mentions)
        strain += 4 * any("nicknamed" in mention.flags for mention in mentions)
        facts = (("anaphor", True),) * (clause[1] == "pronoun")
        is_bare = clause[1] == "before" and all(head(x) != "topic" for x in clause[3:])
        is_negated = not heads(truth).isdisjoint(("not", "distinct"))
        return Proposition(says, mentions, plain(subject), strain, facts, is_bare, is_negated)
    except _Senseless:
        return None


def _truth(clause: Tree, before: Tree) -> tuple[Tree, Tree]:
    """The predicate, said of the subject in the clause's settings; and that subject."""
    _, subject, predicate, *settings = clause
    for topic in [setting for setting in settings if head(setting) == "topic"]:
        is_same = subject in ("before", "pronoun") or referent(subject, "subject") in _VAGUE
        subject = topic[1] if _sure(is_same) else None
        settings.remove(topic)
    if head(subject) in ("none", "no-two") or (
        head(subject) == "np" and ("det", "none") in subject
    ):
        predicate = _sure(make("not", predicate[1] if head(predicate) == "may" else predicate))
        if head(subject) == "no-two":
            _sure(head(predicate) == "unlike")
        subject = subject if head(subject) == "np" else subject[1]
    if head(predicate) == "joining":
        subject, predicate = ("by", subject[1]) if head(subject) == "on" else subject, predicate[1]
    subject, predicate = _inverted(subject, predicate)
    group = before if subject in ("before", "pronoun", "relative") else _subject(subject)
    if _is_of_each_two(subject, predicate) and head(group) not in ("any", "by"):
        group = "any", ("two", group)
    truth, place = _sure(put(predicate, "subject", group)), "it"
    for setting in settings:
        if head(setting) == "within":
            is_for = "worth" in heads(truth) and head(setting[1]) == "on"
            if is_for:
                truth = "and", truth, ("worth-for", setting[1])
                continue
            truth, place = _placed(truth, setting[1], place)
        else:
            truth = _sure(_qualified(truth, setting, group))
    truth, group = (_sure(put(put(x, "each-cell", "here"), "here", place)) for x in (truth, group))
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
    group = _sure(referent(phrase, "subject"))
    is_single = head(phrase) == "np" and phrase[1] != "cell" and "plural" not in phrase
    return ("one-in", group) if is_single and head(group) == "on" else group


def _inverted(subject: Tree, predicate: Tree) -> tuple[Tree, Tree]:
    """ "Equal digits never touch" is "digits that touch are never equal"."""
    if not (head(predicate) == "not" and head(predicate[1]) == "apart"):
        _sure(not any(type(x) is tuple and x[0] == "apart" for x in within(predicate)))
        return subject, predicate
    _sure(
        head(subject) == "np" and ("det", "only") not in subject and ("det", "some") not in subject
    )
    features = [x for x in subject[2:] if x != ("size", 2) and head(x) != "det"]
    places = [x for x in features if head(x) == "in"]
    features = [x for x in features if x not in places]
    said = description(("np", "digit", *features), "be") if {*features} - {"plural"} else None
    said = [("all-pass", *x[1:]) if x[0] == "each" else x for x in said or ()]
    if not said and head(features[0] if features else None) != "such" and "plural" not in features:
        said = [("same", "subject")]
    if (
        (not said
        and predicate[1][1:] in (("position",), ("position", "same")))
        or (not said
        and predicate[1][2:])
    ):
        said = [("same", "subject")]
    pairs = "any", ("pairs", predicate[1][1], places[0][1] if places else "here")
    pairs = ("any", ("steps", pairs[1][2])) if predicate[1][1] == "adjacent" else pairs
    return pairs, _sure(make("not", ("both", *said) if said[1:] else _sure(bool(said)) and said[0]))


def _placed(truth: Tree, where: Tree, place: Tree) -> tuple[Tree, Tree]:
    """The truth under "on a line" or "in each box", and the place of digits that have none."""
    if where in ("grid", "view", "it"):
        return truth, "grid" if where == "grid" and place == "it" and not _marks(truth) else place
    if head(where) in ("on", "by"):
        if place == ("any", ("houses", "box")):
            return truth, ("any", ("pieces", where))
        if "here" in heads(truth) or "each-cell" in heads(truth):
            return (truth, where) if place == "it" else _sure(None)
        return ("also", truth, where), place
    if where == ("any", ("segments", "colour", "here")):
        truth = _sure(put(truth, "here", place))
        return _sure(
            rebuilt(
                truth,
                lambda x: ("any", ("segments", "colour", x)) if head(x) == "on" or x == "it" else x,
            )
        ), place
    is_by_box = where in (("any", ("houses", "box")), ("any", ("pieces", "it")))
    if is_by_box and (_marks(truth) or head(place) == "on" or where[1][0] == "pieces"):
        truth = _sure(put(truth, "here", place))

        def cut(branch: Tree) -> Tree:
            is_line = head(branch) == "on" or branch == "it"
            if head(branch) == "pieces" and head(branch[1]) == "any":
                return branch[1][1]
            return ("any", ("pieces", branch)) if is_line else branch

        return _sure(rebuilt(truth, cut)), place
    _sure(place == "it" and not {"here", "each-cell"}.isdisjoint(heads(truth)))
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
        _sure(any(head(x) == "rises" and x[3] in ("unsaid", setting[1]) for x in within(truth)))
        return rebuilt(truth, lambda x: (*x[:3], setting[1]) if head(x) == "rises" else x)
    if name == "with" and "filled" in heads(truth):
        return truth
    if name == "with":
        return make("and", truth, put(setting[1], "subject", group))
    _sure(head(setting[1]) == "clause" and setting[1][1] in ("before", "pronoun"))
    condition, _ = _truth(setting[1], group)
    _sure(heads(condition).isdisjoint(("may", "on")) and "may" not in heads(truth))
    if name == "unless":
        return "or", condition, truth
    forward = "if", condition, truth
    return forward if name == "when" else ("and", forward, ("if", truth, condition))


def _at_crossings(tree: Tree) -> Tree:
    return ("course", "through", tree[1]) if head(tree) == "bends" else tree


def _focus(named: list[Tree], mentioned: Mentioned) -> Mentions:
    """The marks that all the mentions speak of. A later one may say less: "that line"."""
    found: Mentions = ()
    for how, (_, facts) in dict.fromkeys(named):
        listed = [value for key, value in facts if key == "mark"] or [facts]
        groups = [mentioned(each) for each in listed]  # type: ignore[arg-type]
        _sure(all(groups))
        more = sum(groups, ())
        if how == "by":
            more = tuple(map(_on_an_edge, more))
        if not found:
            found = more
        elif all(any(old.implies(new) for new in more) for old in found):
            continue
        else:
            _sure(all(any(new.implies(old) for old in found) for new in more))
            found = more
    return found


def _on_an_edge(mention: Mention) -> Mention:
    mark = mention.mark
    if not mark.form and mark.colours and not mention.senses:
        return replace(mention, mark=replace(mark, form="dot"))
    if mark.form not in ("circle", "square", "diamond") or "corner" in mark.qualities:
        return mention
    return replace(mention, mark=replace(mark, qualities=tuple(sorted({*mark.qualities, "edge"}))))


class _Focused:
    """What words come to once the form of the mark is known."""

    def __init__(self, focus: Mention | None, mentioned: Mentioned, is_named: bool = False) -> None:
        self.focus, self.mentioned, self.is_named = focus, mentioned, is_named
        self.form = focus.mark.form if focus else ""
        qualities = focus.mark.qualities if focus else ()
        self.is_edge = self.form in ("dot", "letter", "inequality") or "edge" in qualities
        self.is_outside = self.form == "clue" or "outside" in qualities
        self.is_printed = self.is_edge or self.is_outside or "corner" in qualities

    def plain(self, tree: Tree) -> Tree:
        return _sure(remade(_sure(remade(tree, self._placed)), self._shown))

    def _placed(self, tree: Tree) -> Tree:
        name = head(tree)
        if name == "by":
            return ("any", ("links", "it")) if self.form in _LINES else "it"
        if name == "on":
            return "it"
        if name in ("also", "somewhere"):
            return tree[1]
        if name in ("every", "marked") and head(tree[1]) == "mark":
            return self._others(name, self.mentioned(tree[1][1]))
        if (self.is_edge and tree in _BOTH_CELLS) or (
            self.form == "circle" and tree == _BOTH_CELLS[-1]
        ):
            return "it"
        if name == "sized" and tree[1] == 2 and head(tree[2]) in ("ends", "rings"):
            return tree[2]
        if tree == ("houses", "box") and self.form == "line" and self.is_named:
            return "pieces", "it"
        if name == "inside" and set(tree[1:]) == {
            ("any", ("segments", "some", "it")),
            ("any", ("pieces", "it")),
        }:
            return "any", ("pieces", "it")
        if name in _PAIRS and head(tree[-1]) == "any" and head(tree[-1][1]) in _PAIRS:
            return tree[-1][1] if tree[0] == tree[-1][1][0] == "steps" else None
        if self.form == "arrow" and tree in _SHAFT:
            return "it"
        if self.is_edge and tree == ("number", ("rings",)):
            return "clue"
        if name == "segments" and tree[1:] == ("some", ("any", ("pieces", "it"))):
            return "pieces", "it"
        if name == "pieces" and head(tree[1]) in ("itself", "one-in"):
            return "pieces", "it"
        if tree == ("number", "it") and self.is_printed:
            return "clue"
        return tree

    def _others(self, name: str, mentions: Mentions) -> Tree:
        if len(mentions) != 1 or "nicknamed" in mentions[0].flags or not mentions[0].mark.form:
            return None
        [other], focus = mentions, self.focus
        is_same = focus and (
            other.mark == focus.mark or (focus.implies(other) and "this" in other.flags)
        )
        if focus and not is_same and focus.implies(other):
            return None  # "a red circle counts circles": red ones, or all?
        return name, "it" if is_same else published(other)[0]

    def _shown(self, tree: Tree) -> Tree:
        """A number that is printed on a mark is its `clue`."""
        name = head(tree)
        if type(tree) is not tuple or name in ("itself", "one-in", "mark"):
            return tree
        first = head(tree[1]) if tree[1:] else ""
        if name == "sums":
            return ("is", "clue", ("=", tree[2])) if self.is_outside else None
        if name in ("shows", "each") and first in ("itself", "one-in") and tree[1][1] == "it":
            test = ("=", tree[2]) if name == "shows" else tree[2]
            if self._is_clue(name, first, test):
                return "is", "clue", test
        if name == "shows" and is_amount(tree[1]):
            return "is", tree[1], ("=", tree[2])
        if name == "shows" and tree[1] == "it" and self.is_outside:
            return "is", "clue", ("=", tree[2])
        tree = tuple(x[1] if head(x) in ("itself", "one-in") else x for x in tree)
        if name in ("some", "all-pass", "shows") and tree[1] == "it" and self.form in _IN_A_CELL:
            return "each", "it", ("=", tree[2]) if name == "shows" else tree[2]
        if name in ("each", "shows") and first in ("rings", "pill") and self.form == "arrow":
            return "is", ("number", tree[1]), ("=", tree[2]) if name == "shows" else tree[2]
        if name == "rises" and tree[1] == ("any", ("steps", "it")):
            return "rises", "it", *tree[2:]
        if name in ("all-of", "sum") and first == "centre":
            return "number", "centre"
        if name in ("all-of", "sum") and first in ("rings", "pill") and self.form == "arrow":
            return "number", tree[1]
        if name == "inside" and len(set(tree[1:])) == 1:
            return tree[1]
        if (
            name == "inside"
            and first in ("rings", "centre", "ends")
            and tree[2:] in (("it",), ("centre",), ("ends",))
        ):
            return tree[2] if tree[2] == "centre" else tree[1]
        if name == "consecutive" and tree[1] == ("near", "around", "it") and self.form == "dot":
            return "is", ("difference", "it"), ("=", 1)
        if name in ("consecutive", "run") and tree[1] == "it" and self.is_edge:
            return "is", ("difference", "it"), ("=", 1)
        return tree

    def _is_clue(self, verb: str, subject: str, test: Tree) -> bool:
        is_measure = head(test) == "=" and type(test[1]) is not int
        if self.form == "cage":
            return (
                is_measure
                and verb == "shows"
                and (subject == "itself" or ("sum", "it") in within(test))
            )
        return self.is_outside or (self.is_printed and is_measure)


_SHAFT = (("minus", "it", ("rings",)), ("union", "it", "tip"), ("minus", "it", "cell"))
_BOTH_CELLS = (
    ("any", ("steps", "it")),
    ("any", ("two", "it")),
    ("any", ("pairs", "orthogonal", "it")),
    ("sized", 2, "it"),
    ("near", "adjacent", "cell"),
    ("near", "adjacent", "it"),
    ("sized", 2, ("near", "adjacent", "cell")),
)


def _parts(truth: Tree) -> tuple[Tree, ...]:
    if "either-piece" in heads(truth):
        return tuple(
            x for move in ("knight", "king") for x in _parts(put(truth, "either-piece", move))
        )
    name, colours = head(truth), ("any", ("houses", "colour"))
    if colours in within(truth):
        return tuple(put(truth, colours, ("where", "grid", colour)) for colour in _COLOURS)
    if name == "covers" and truth[2] == "colours":
        return tuple(("not", ("all-pass", truth[1], colour)) for colour in _COLOURS)
    if name == "anywhere":
        return tuple(("anywhere", part) for part in _parts(truth[1]))
    if name == "worth":
        return _values(*truth[1:])
    if name == "connected" and truth[2] == "adjacent":
        return (("connected", truth[1], "orthogonal"),)
    return tuple(x for part in truth[1:] for x in _parts(part)) if name == "and" else (truth,)


_COLOURS = ("shaded", "unshaded")


def _values(cells: Tree, amount: Tree) -> tuple[Tree, ...]:
    """To "count as" so much is to do so for every rule, unless the clause says for which."""
    _sure(
        head(cells) == "where"
        and cells[1] in ("it", "grid")
        and head(cells[2]) in ("layer", *_COLOURS)
    )
    is_counted = head(amount) == "counted"
    worth = "worth", ("where", "grid", cells[2]), amount[1] if is_counted else amount
    return (worth, ("worth-for", "it")) if is_counted else (worth,)


def _lifted(truth: Tree) -> Iterator[Tree]:
    """The truth under its one family of groups, and then each remark on how the marks are drawn."""
    if ("appears", "it", ("sized", 4, "it")) in within(truth):
        yield truth  # the four cells around a circle, and no count of its own
        return
    if head(truth) == "anywhere":
        first, *rest = _lifted(truth[1])
        yield from (("anywhere", first) if "it" in heads(first) else first, *rest)
        return
    remarks: list[Tree] = []
    families: list[Tree] = []

    def lift(branch: Tree) -> Tree:
        name = head(branch)
        if name == "sized" and "this" not in heads(branch) and branch[2] == "it":
            remarks.append(("is", ("count", "it"), ("=", branch[1])))
            return "it"
        if name in ("rings", "centre") and type(branch) is tuple:
            remarks.extend(("ringed", colour) for colour in branch[1:])
            return name
        if name == "any":
            if "this" in heads(branch):
                branch = "any", put(branch[1], "this", ("any", families.pop()))
            families.append(branch[1])
            return "this"
        return branch

    body = _sure(rebuilt(truth, lift))
    _sure(len(set(families)) <= 1)
    family = families[0] if families else None
    body = _sure(remade(body, lambda branch: _settled(branch, family)))
    if head(body) == "across":
        _sure(not heads(body[2]).isdisjoint(("it", "this")))
        yield (*body, family or "marks")
    else:
        _sure("across" not in heads(body))
        yield ("all", family, body) if family else body
    yield from remarks


_THAT_DIGIT = (("=", ("number", "cell")), ("=", "digit"))


def _settled(tree: Tree, family: Tree) -> Tree:
    name, is_pair = head(tree), head(family) in _PAIRS
    if name in ("consecutive", "run") and tree[1] == "this" and is_pair:
        return "is", ("difference", "this"), ("=", 1)
    if name == "not" and head(tree[1]) == "is":
        return make("not", tree[1])
    if name == "each-different" and head(tree[1]) == "where":
        return "distinct", tree[1]
    if name == "is" and tree[1:] == (("sum", "this"), ("=", ("letter", "n"))) and not is_pair:
        return "across", "same", tree[1]
    if name == "is" and tree[2] in _THAT_DIGIT and head(family) == "mirrors":
        return "is", tree[1], ("=", ("number", "centre"))
    if name == "bends":
        return "course", "straight", tree[1]
    if name == "unlike":
        return "across", "distinct", tree[1]
    if name == "alike":
        return "across", "same", tree[1]
    if name == "matches" and tree[1] == "this" and (is_pair or head(family) == "runs"):
        return "covers", *tree[1:]
    if name in ("is", "each", "shows") and _is_empty(*tree[1:]):
        return None
    return tree


def _is_empty(subject: Tree, said: Tree) -> bool:
    """Whether it only says that a thing is itself, so that the words must mean something else."""
    selves = (subject, ("number", subject), ("number", "cell"), "digit")
    return said in selves or (head(said) == "=" and said[1] in selves)
