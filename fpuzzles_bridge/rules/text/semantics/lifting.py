"""Part a clause's truth into single ones, each under the one family of groups that it names."""

from collections.abc import Iterator

from fpuzzles_bridge.rules.text.parsing.composing import make, put, remade, sure
from fpuzzles_bridge.rules.trees import Tree, head, heads, rebuilt, within

PAIRS = ("steps", "links", "two", "pairs", "mirrors", "unjoined")
_COLOURS = ("shaded", "unshaded")
_FRACTIONS = ("mean", "part-of")
_THAT_DIGIT = (("=", ("number", "cell")), ("=", "digit"))


def parts_of(truth: Tree) -> tuple[Tree, ...]:
    if "either-piece" in heads(truth):
        return tuple(
            x for move in ("knight", "king") for x in parts_of(put(truth, "either-piece", move))
        )
    name, colours = head(truth), ("any", ("houses", "colour"))
    if colours in within(truth):
        return tuple(put(truth, colours, ("where", "grid", colour)) for colour in _COLOURS)
    if name == "covers" and truth[2] == "colours":
        return tuple(("not", ("all-pass", truth[1], colour)) for colour in _COLOURS)
    if name == "anywhere":
        return tuple(("anywhere", part) for part in parts_of(truth[1]))
    if name == "worth":
        return _values(*truth[1:])
    if name == "connected" and truth[2] == "adjacent":
        return (("connected", truth[1], "orthogonal"),)
    return tuple(x for part in truth[1:] for x in parts_of(part)) if name == "and" else (truth,)


def _values(cells: Tree, amount: Tree) -> tuple[Tree, ...]:
    """To "count as" so much is to do so for every rule, unless the clause says for which."""
    sure(
        head(cells) == "where"
        and cells[1] in ("it", "grid")
        and head(cells[2]) in ("layer", *_COLOURS)
    )
    is_counted = head(amount) == "counted"
    worth = "worth", ("where", "grid", cells[2]), amount[1] if is_counted else amount
    return (worth, ("worth-for", "it")) if is_counted else (worth,)


def lifted(truth: Tree) -> Iterator[Tree]:
    """The truth under its one family of groups, and then each remark on how the marks are drawn."""
    if ("appears", "it", ("sized", 4, "it")) in within(truth):
        yield truth  # the four cells around a circle, and no count of its own
        return
    if head(truth) == "anywhere":
        first, *rest = lifted(truth[1])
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

    body = sure(rebuilt(truth, lift))
    sure(len(set(families)) <= 1)
    family = families[0] if families else None
    body = sure(remade(body, lambda branch: _settled(branch, family)))
    if head(body) == "across":
        sure(not heads(body[2]).isdisjoint(("it", "this")))
        yield (*body, family or "marks")
    else:
        sure("across" not in heads(body))
        yield ("all", family, body) if family else body
    yield from remarks


def _settled(tree: Tree, family: Tree) -> Tree:
    name, is_pair = head(tree), head(family) in PAIRS
    if name in ("consecutive", "run") and tree[1] == "this" and is_pair:
        return "is", ("difference", "this"), ("=", 1)
    if name == "not" and head(tree[1]) == "is":
        return make("not", tree[1])
    if name in ("is", "each", "all-pass", "some") and heads(tree[1]).isdisjoint(_FRACTIONS):
        tree = (*tree[:2], _closed(tree[2]))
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


def _closed(test: Tree) -> Tree:
    """Of whole numbers, "more than 4" is "at least 5"."""
    if head(test) not in ("<", ">") or type(test[1]) is not int:
        return test
    return (">=", test[1] + 1) if head(test) == ">" else ("<=", test[1] - 1)


def _is_empty(subject: Tree, said: Tree) -> bool:
    """Whether it only says that a thing is itself, so that the words must mean something else."""
    selves = (subject, ("number", subject), ("number", "cell"), "digit")
    return said in selves or (head(said) == "=" and said[1] in selves)
