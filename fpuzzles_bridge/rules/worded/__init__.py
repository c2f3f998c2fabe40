"""Rules in plain words, for which there is no kind: from a tree and its figures to a term.

Few puzzles have one, so the modules that build terms are imported only when they are needed.
"""

from fpuzzles_bridge.rules.meaning import Mark
from fpuzzles_bridge.rules.trees import Tree, head, heads, within

WORDED = "worded"

GROUPS = frozenset(
    [
        "it", "this", "cell", "grid", "rings", "pill", "ends", "centre", "tip", "ray", "rays",
        "pointed", "every", "near", "house", "union", "minus", "inside", "where", "first",
        "between", "seen", "sized", "stretch",
    ]
)  # fmt: skip
FAMILIES = frozenset(
    ["any", "steps", "links", "two", "runs", "mirrors", "pairs", "houses", "segments", "pieces"]
)
AMOUNTS = frozenset(
    [
        "regions",
        "sum", "product", "mean", "count", "variety", "difference", "greatest", "least", "number",
        "digit", "clue", "place", "times", "plus", "less", "part-of", "other", "all-of", "any-of",
    ]
)  # fmt: skip
TESTS = frozenset(
    [
        "=", "<", "<=", ">", ">=", "among", "odd", "even", "prime", "square", "ending", "multiple",
        "factor", "next-to", "between", "beside", "occurs", "marked", "shaded", "unshaded", "layer",
        "mate",
    ]
)  # fmt: skip
TRUTHS = frozenset(
    [
        "all", "across", "anywhere", "not", "and", "both", "or", "if", "is", "each", "all-pass",
        "some", "shows", "distinct", "filled", "same", "all-same", "run", "consecutive", "ratio",
        "either", "rises", "covers", "matches", "same-parity", "same-colour", "connected",
        "same-box", "different-boxes",
    ]
)  # fmt: skip
OF_A_MARK = frozenset(["rings", "pill", "ends", "centre", "tip", "ray", "rays", "pointed", "clue"])
"""What only a mark has."""

_BUILT = GROUPS | FAMILIES | AMOUNTS | TESTS | TRUTHS | {"classes", "crusts", "digits"}
_UNSETTLED = frozenset(["some", "low", "middle", "high", "view", "here", "subject", "position"])
_WITH_ONE_PLACE = ("circle", "square", "diamond", "cell", "cell-arrow", "corner", "dot", "letter")
_NUMBERED = ("cage", "clue", "pointer", "corner", "dot", "circle")
_RINGED = ("line", "arrow", "thermometer")
_FORMS = {
    "line": ("line",),
    "cage": ("cage", "region"),
    "region": ("region",),
    "circle": ("circle", "corner"),
    "square": ("square", "cell"),
    "cell": ("cell",),
    "clue": ("clue",),
}


def can_bind(tree: Tree, mark: Mark) -> bool:
    """Whether the tree leaves nothing open, on that mark or, with none, on the whole grid."""
    for branch in within(tree):
        if head(branch) not in _BUILT if type(branch) is tuple else branch in _UNSETTLED:
            return False
        if (
            head(branch) == "is"
            and branch[1] == ("sum", "it")
            and "it" in heads(branch[2])
            and mark.form == "cage"
        ):
            return False  # "the cage's total" is then its clue, or its digits' sum
        if _is_circular(branch) or (
            head(branch) == "sized" and branch[2] in ("grid", "it") and mark == Mark()
        ):
            return False
        if head(branch) in ("sum", "product", "difference") and branch[1] == "cell":
            return False
        if head(branch) == "not" and head(branch[1]) in ("distinct", "filled"):
            return False
    said, forms = heads(tree), forms_for(mark, tree)
    if any(quality.endswith("-ends") for quality in mark.qualities) and mark.form != "line":
        return False
    if ("other" in said and "either" not in said) or ("near" in said and mark.form in _RINGED):
        return False
    if not _is_anchored(tree, has_cell=bool(forms) and forms[0] in _WITH_ONE_PLACE):
        return False
    if mark == Mark():
        is_of_marks = not said.isdisjoint((*OF_A_MARK, "marks", "links", "pieces", "segments"))
        return not is_of_marks and (head(tree) == "anywhere" or _is_sweeping(tree))
    if head(tree) == "shows" and tree[1] == "it" and forms[:1] in (("line",), ("arrow",)):
        return False  # it speaks of one digit, where there are several
    if "rings" in said and "closed" in mark.qualities:
        return False
    if (
        not forms
        or said.isdisjoint(("it", *OF_A_MARK))
        or (mark.form == "region" and not mark.colours)
    ):
        return False
    needs = {"pieces": ("line",), "segments": ("line",), "clue": _NUMBERED, "rings": _RINGED}
    is_apt = all(forms[0] in needs[word] for word in said.intersection(needs))
    return is_apt and (forms[0] not in ("clue", "pointer") or "clue" in said)


def _is_circular(tree: Tree) -> bool:
    """Whether it holds each digit of a group to a figure of that whole group."""
    if head(tree) not in ("each", "some", "shows"):
        return False
    if tree[:2] in (("shows", ("where", "it", "odd")), ("shows", ("where", "it", "even"))):
        return True  # "the odd digit shows" speaks of one that was named before
    if head(tree[1]) == "where" and head(tree[1][2]) == head(tree[2]) == "=":
        return True  # "the 4 should be a 2"
    figures = ("sum", "product", "difference", "any-of", "all-of", "between")
    groups = (x[1] for x in within(tree[2]) if head(x) in figures and type(x) is tuple)
    return any((x[1] if head(x) == "where" else x) in (tree[1], "cell") for x in groups)


def _is_anchored(tree: Tree, *, has_cell: bool, is_measured: bool = False) -> bool:
    """Whether each "that cell" has one to mean, and other marks only pick out what counts."""
    name = head(tree)
    if name in ("cell", "digit", "place"):
        return has_cell
    if name == "marked" and not is_measured:
        return False
    if type(tree) is not tuple:
        return True
    if name in ("each", "all-pass", "shows"):
        return _is_anchored(tree[1], has_cell=has_cell) and _is_anchored(tree[2], has_cell=True)
    is_measured = is_measured or name in ("sum", "count", "product", "variety")
    return all(_is_anchored(x, has_cell=has_cell, is_measured=is_measured) for x in tree[1:])


def _is_sweeping(tree: Tree) -> bool:
    """With no mark, "it" is the grid only for its pairs, or for such digits as the odd ones."""
    if tree == "it":
        return False
    if head(tree) in ("pairs", "steps") and tree[-1] == "it":
        return True
    if head(tree) == "where" and tree[1] == "it":
        return _is_sweeping(tree[2])
    return type(tree) is not tuple or all(map(_is_sweeping, tree[1:]))


def forms_for(mark: Mark, tree: Tree) -> tuple[str, ...]:
    """The forms of figure that a mark can be under that rule, the likeliest first."""
    said, qualities = heads(tree), set(mark.qualities)
    if "pointed" in said:
        return ("pointer",) if mark.form in ("clue", "arrow", "diagonal") else ()
    if not said.isdisjoint(("ray", "rays")):
        return ("cell-arrow",) if mark.form == "arrow" else ()
    if "outside" in qualities:
        return ("clue",) if mark.form != "arrow" else ()
    if "edge" in qualities or "corner" in qualities:
        return ("dot",) if "edge" in qualities else ("corner",)
    if mark.form == "dot" and "near" in said:
        return ("corner",)
    if mark.form == "circle" and "near" not in said:
        return ("circle",)
    return () if mark.form in ("", "text", "inequality") else _FORMS.get(mark.form, (mark.form,))
