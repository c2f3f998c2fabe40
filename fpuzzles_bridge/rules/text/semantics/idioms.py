"""A clause whose predicate is an idiom: fixed words that yield facts, and build no tree.

Its subject and its settings are parsed as in any clause, and here become facts too.
"""

from fpuzzles_bridge.rules.text.parsing.noun_phrases import referent
from fpuzzles_bridge.rules.text.parsing.patterns import Facts
from fpuzzles_bridge.rules.trees import Tree, head

_PLAIN: dict[Tree, Facts] = {
    "before": (),
    "relative": (),
    "plain": (),
    "here": (),
    "each-cell": (),
    "grid": (),
    "pronoun": (("anaphor", True),),
    "view": (("view", True),),
    "any-order": (("any-order", True),),
    "if-allowed": (("if-allowed", True),),
    ("with", ("distinct", "subject")): (("unrepeated", True),),
}


def told(tree: Tree) -> list[Facts] | None:
    """The facts of the subject, the settings and the idiom; None if any has no such form."""
    _, subject, idiom, *settings = tree
    places = [setting[1] if head(setting) == "within" else setting for setting in settings]
    pieces = [_facts(referent(subject, "subject"), head(subject) == "np")]
    if head(subject) == "np" and ("det", "none") in subject:
        return None
    pieces += [_facts(place, True) for place in places]
    pieces.append(idiom[1] if head(idiom) == "idiom" else ())
    return None if None in pieces else [piece for piece in pieces if piece]


def _facts(tree: Tree, is_of_cells: bool) -> Facts | None:
    name = head(tree)
    if name in ("on", "by"):
        facts = tree[1][1]
        is_list = any(key == "mark" for key, _ in facts)
        how = "joined" if name == "by" else "within"
        return ("marks" if is_list else "mark", facts), *[(how, True)] * is_of_cells
    if name == "any" and head(tree[1]) == "steps":
        inner = _facts(tree[1][1], True)
        return None if inner is None else (*inner, ("adjacent", True))
    return ((tree[1], True),) if name == "fact" else _PLAIN.get(tree)
