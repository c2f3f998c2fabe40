"""Rules in plain words, for which there is no kind: from a tree and its figures to a term.

Few puzzles have one, so the modules that build terms are imported only when they are needed.
"""

from fpuzzles_bridge.rules.meaning import Mark
from fpuzzles_bridge.rules.trees import Tree, head, heads, within

WORDED = "worded"

GROUPS = frozenset(
    [
        "it", "this", "cell", "grid", "rings", "ends", "centre", "tip", "rays", "every", "near",
        "house", "union", "minus", "inside", "where", "first", "between", "seen", "sized",
    ]
)  # fmt: skip
FAMILIES = frozenset(
    ["steps", "links", "two", "runs", "mirrors", "pairs", "houses", "segments", "pieces", "marks"]
)
AMOUNTS = frozenset(
    [
        "sum", "product", "mean", "count", "variety", "difference", "greatest", "least", "number",
        "digit", "clue", "place", "times", "plus", "less", "part-of", "other", "all-of", "any-of",
    ]
)  # fmt: skip
TESTS = frozenset(
    [
        "=", "<", "<=", ">", ">=", "among", "odd", "even", "prime", "square", "multiple", "factor",
        "next-to", "between", "beside", "occurs", "marked", "shaded", "unshaded", "layer", "mate",
    ]
)  # fmt: skip
TRUTHS = frozenset(
    [
        "all", "across", "anywhere", "is", "each", "all-pass", "some", "shows", "distinct", "same",
        "all-same", "run", "consecutive", "ratio", "either", "rises", "palindrome", "covers",
        "matches", "classes", "appears", "same-parity", "connected", "worth", "not", "and", "or",
        "both", "if", "unless",
    ]
)  # fmt: skip
_BUILT = GROUPS | FAMILIES | AMOUNTS | TESTS | TRUTHS
_UNSETTLED = frozenset(["adjacent-unsaid", "some", "low", "middle", "high", "unsaid", "view", "here"])
_OF_A_MARK = frozenset(["rings", "ends", "centre", "tip", "rays", "clue", "marks", "links"])


def can_bind(tree: Tree, mark: Mark) -> bool:
    """Whether the tree leaves nothing open, on that mark or, with none, on the whole grid."""
    for branch in within(tree):
        is_known = head(branch) in _BUILT if type(branch) is tuple else branch not in _UNSETTLED
        if not is_known:
            return False
    if mark != Mark():
        return bool(mark.form) and not heads(tree).isdisjoint(("it", *_OF_A_MARK))
    return heads(tree).isdisjoint(_OF_A_MARK) and (head(tree) == "anywhere" or _is_sweeping(tree))


def _is_sweeping(tree: Tree) -> bool:
    """With no mark, "it" is the grid only for its pairs, or for such digits as the odd ones."""
    if tree == "it":
        return False
    if head(tree) in ("pairs", "steps") and tree[-1] == "it":
        return True
    if head(tree) == "where" and tree[1] == "it":
        return _is_sweeping(tree[2])
    return type(tree) is not tuple or all(map(_is_sweeping, tree[1:]))
