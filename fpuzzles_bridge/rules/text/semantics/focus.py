"""The marks of which a clause speaks, and what its words come to on marks of that form."""

from collections.abc import Callable

from msgspec.structs import replace

from fpuzzles_bridge.rules.text.parsing.composing import is_amount, remade, sure
from fpuzzles_bridge.rules.text.parsing.mentions import Mention, Mentions, published
from fpuzzles_bridge.rules.text.parsing.patterns import Facts
from fpuzzles_bridge.rules.text.semantics.lifting import PAIRS
from fpuzzles_bridge.rules.trees import Tree, head, within

Mentioned = Callable[[Facts], Mentions]

_LINES = ("line", "thermometer", "arrow", "diagonal")
_IN_A_CELL = ("circle", "square", "diamond", "cell")
_BOXES, _PIECES = ("houses", "box"), ("any", ("pieces", "it"))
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


def focus_of(named: list[Tree], mentioned: Mentioned) -> Mentions:
    """The marks that all the mentions speak of. A later one may say less: "that line"."""
    found: Mentions = ()
    for how, (_, facts) in dict.fromkeys(named):
        listed = [value for key, value in facts if key == "mark"] or [facts]
        groups = [mentioned(each) for each in listed]
        sure(all(groups))
        more = sum(groups, ())
        if how == "by":
            more = tuple(map(_on_an_edge, more))
        if not found:
            found = more
        elif all(any(old.implies(new) for new in more) for old in found):
            continue
        else:
            sure(all(any(new.implies(old) for old in found) for new in more))
            found = more
    return found


def _on_an_edge(mention: Mention) -> Mention:
    mark = mention.mark
    if not mark.form and mark.colours and not mention.senses:
        return replace(mention, mark=replace(mark, form="dot"))
    if mark.form not in ("circle", "square", "diamond") or "corner" in mark.qualities:
        return mention
    return replace(mention, mark=replace(mark, qualities=tuple(sorted({*mark.qualities, "edge"}))))


class Focused:
    """What words come to once the form of the mark is known."""

    def __init__(self, focus: Mention | None, mentioned: Mentioned, is_named: bool = False) -> None:
        self.focus, self.mentioned, self.is_named = focus, mentioned, is_named
        self.form = focus.mark.form if focus else ""
        qualities = focus.mark.qualities if focus else ()
        self.is_edge = self.form in ("dot", "letter", "inequality") or "edge" in qualities
        self.is_outside = self.form == "clue" or "outside" in qualities
        self.is_printed = self.is_edge or self.is_outside or "corner" in qualities

    def plain(self, tree: Tree) -> Tree:
        return sure(remade(sure(remade(tree, self._placed)), self._shown))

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
        if name == "sized" and tree[1] == 2 and head(tree[2]) in ("ends", "rings"):
            return tree[2]
        if name in PAIRS and head(tree[-1]) == "any" and head(tree[-1][1]) in PAIRS:
            return tree[-1][1] if tree[0] == tree[-1][1][0] == "steps" else None
        if self._is_by_box(tree):
            return _PIECES if name == "inside" else _PIECES[1]
        if tree == ("number", "it") and self.is_printed:
            return "clue"
        if self.is_edge and name == "is" and tree[2] == ("=", ("number", ("rings",))):
            return "is", tree[1], ("=", "clue")  # "the number in the circle", of a dot
        return "it" if self._is_whole(tree) else tree

    def _is_by_box(self, tree: Tree) -> bool:
        if head(tree) == "inside":
            return set(tree[1:]) == {("any", ("segments", "some", "it")), _PIECES}
        if head(tree) == "pieces":
            return head(tree[1]) in ("itself", "one-in")
        is_of_line = self.form == "line" and self.is_named
        return bool(tree == ("segments", "some", _PIECES) or (tree == _BOXES and is_of_line))

    def _is_whole(self, tree: Tree) -> bool:
        """Whether it is only another way to name all the mark's cells."""
        if self.is_edge:
            return tree in _BOTH_CELLS
        return tree in {"circle": _BOTH_CELLS[-1:], "arrow": _SHAFT}.get(self.form, ())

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
        return self._simplest(tuple(x[1] if head(x) in ("itself", "one-in") else x for x in tree))

    def _simplest(self, tree: Tree) -> Tree:
        name, first = head(tree), head(tree[1]) if tree[1:] else ""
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
