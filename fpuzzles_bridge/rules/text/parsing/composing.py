"""Build the tree of a phrase from those of its parts, in one form for each meaning.

A production's template names a head. Most heads only hold their branches. Those in `_MAKERS` work
something out, so that "at least 5" and "not less than 5" are one tree, or give None for a phrase
that makes no sense.
"""

from collections.abc import Callable

from fpuzzles_bridge.rules.text.parsing.noun_phrases import description, noun_phrase, referent
from fpuzzles_bridge.rules.trees import Tree, head, heads, parse_tree, rebuilt

AMOUNTS = frozenset(
    [
        "sum", "product", "mean", "count", "variety", "difference", "greatest", "least",
        "number", "clue", "place", "times", "plus", "less", "part-of", "letter", "digit",
    ]
)  # fmt: skip
_OF_A_GROUP = ("sum", "product", "mean", "count", "variety", "difference", "where")
_OPPOSITES = {"odd": "even", "even": "odd", "shaded": "unshaded", "unshaded": "shaded"}
_NEVER_NEGATED = ("and", "somewhere", "shows", "worth", "across", "unlike", "may", "")
_REVERSED = {"<": ">=", "<=": ">", ">": "<=", ">=": "<"}
_CLASSES: dict[str, list[tuple[Tree, ...]]] = {
    "thirds": [
        ("low", "middle", "high"), ((1, 2, 3), (4, 5, 6), (7, 8, 9)), ((1, 2), (3, 4), (5, 6))
    ],
    "remainders": [((1, 4, 7), (2, 5, 8), (3, 6, 9)), ((1, 4), (2, 5), (3, 6))],
    "parities": [("odd", "even")],
    "colours": [("shaded", "unshaded")],
}  # fmt: skip


class SenselessError(Exception):
    """The words of a clause do not go together."""


def sure(tree: Tree) -> Tree:
    """The tree, unless it is None or False."""
    if tree is None or tree is False:
        raise SenselessError
    return tree


def filled(template: Tree, facts: tuple[tuple[str, object], ...]) -> Tree:
    """The template with `$name` for a fact, `$name?word` with a default, and `*name` for many."""
    [tree] = _filled(template, facts) or [None]
    return tree


def _filled(template: Tree, facts: tuple[tuple[str, object], ...]) -> list[Tree]:
    if type(template) is tuple:
        parts = [tree for branch in template for tree in _filled(branch, facts)]
        return [None if None in parts else make(*parts)]
    if type(template) is int or template[0] not in "$*":
        return [template]
    name, _, default = template[1:].partition("?")
    found: list[Tree] = [value for key, value in facts if key == name]
    if template[0] == "$":
        return found[-1:] or [parse_tree(default) if default else None]
    return [x for value in found for x in (value if _is_list(value) else (value,))]


def _is_list(value: Tree) -> bool:
    return type(value) is tuple and type(value[0]) is int


def make(name: str, *branches: Tree) -> Tree:
    maker = _MAKERS.get(name)
    return maker(*branches) if maker else (name, *branches)


def remade(tree: Tree, change: Callable[[Tree], Tree]) -> Tree:
    """As `rebuilt`, with each changed branch in its one form again."""

    def step(branch: Tree) -> Tree:
        made = make(*branch) if type(branch) is tuple else branch
        return None if made is None else change(made)

    return rebuilt(tree, step)


def put(tree: Tree, word: Tree, value: Tree) -> Tree:
    return remade(tree, lambda branch: value if branch == word else branch)


def is_amount(tree: Tree) -> bool:
    if head(tree) == "also":
        return is_amount(tree[1])
    return type(tree) is int or head(tree) in AMOUNTS


def _not(tree: Tree) -> Tree:
    """A ban on many is a ban on each: digits that "cannot be odd" are all even."""
    name = head(tree)
    if name == "not":
        return tree[1]
    if name in _OPPOSITES:
        return _OPPOSITES[name]
    if name in ("holds", "is", "each", "some"):
        test = _not(rebuilt(tree[2], lambda x: ("any-of", x[1]) if head(x) == "all-of" else x))
        return test and ("each" if name == "some" else name, tree[1], test)
    if name in _REVERSED and head(tree[1]) not in ("any-of", "all-of"):
        return make(_REVERSED[name], tree[1])
    if name == "or":
        return make("and", *map(_not, tree[1:]))
    if name == "same":
        return "distinct", tree[1]
    if name == "same-colour":
        return "covers", tree[1], "colours"
    if name == "same-parity":
        return "covers", tree[1], "parities"
    if name == "alike":
        return "unlike", tree[1]
    return None if name in _NEVER_NEGATED else ("not", tree)


def _joined(name: str) -> Callable[..., Tree]:
    def join(*branches: Tree) -> Tree:
        if None in branches:
            return None
        flat = [x for each in branches for x in (each[1:] if head(each) == name else (each,))]
        flat = list(dict.fromkeys(flat))
        if name == "and":
            runs = {x[1] for x in flat if head(x) == "run"}
            flat = [x for x in flat if not (head(x) == "distinct" and x[1] in runs)]
        elif flat[1:] and all(head(x) in ("=", "among") and type(x[1]) is int for x in flat):
            return _among(*(number for x in flat for number in x[1:]))
        elif {"=", ">="} <= set(map(head, flat)) and all(type(x[1]) is int for x in flat):
            return None  # "at least 5/2"
        elif flat[1:] and all(head(x) in ("holds", "is") and x[:2] == flat[0][:2] for x in flat):
            return *flat[0][:2], join(*(x[2] for x in flat))
        return (name, *flat) if flat[1:] else flat[0]

    return join


def _among(*numbers: int) -> Tree:
    listed = sorted(set(numbers))
    return ("among", *listed) if listed[1:] else ("=", *listed)


def _glossed(word: str, *numbers: int) -> Tree:
    """A class with its digits in brackets. Those of "odd" must be right, and of "low" are news."""
    if not numbers:
        return word
    checks = {"odd": range(1, 17, 2), "even": range(2, 17, 2), "prime": (2, 3, 5, 7, 11, 13)}
    if word in checks:
        is_whole = len(numbers) > 1 and numbers == tuple(checks[word])[: len(numbers)]
        return word if is_whole else None
    is_apt = {"low": min(numbers) <= 1, "high": min(numbers) > 2}.get(word, min(numbers) > 1)
    return _among(*numbers) if is_apt else None


def _classes(*tests: Tree) -> Tree:
    """Tests that part the digits in a well-known way get its name."""
    listed = [test[1:] if head(test) == "among" else test for test in tests]
    for name, ways in _CLASSES.items():
        places = ([way.index(x) for x in listed if x in way] for way in ways)
        named = {ways[0].index(x) for x in listed if x in ways[0]}
        if len(listed) == len(ways[0]) and any(len({*p, *named}) == len(listed) for p in places):
            return name
    return ("classes", *sorted(tests, key=repr)) if len(set(tests)) == len(tests) else None


def _holds(subject: Tree, test: Tree) -> Tree:
    if subject == "subject":
        return "holds", subject, test
    return "is" if is_amount(subject) else "each", subject, test


def _measure(name: str) -> Callable[..., Tree]:
    """A measure is of cells, and never of another amount."""
    return lambda group, *rest: None if is_amount(group) else (name, group, *rest)


def _collective(name: str) -> Callable[[Tree], Tree]:
    """Of one amount, such as a cage's total, it compares all that there are."""
    kin = {"all-same": "same", "consecutive": "run"}.get(name, name)
    return lambda of: ("across", kin, of) if is_amount(of) else (name, of)


def _is_part(group: Tree) -> bool:
    return head(group[1] if head(group) == "also" else group) in ("rings", "pill", "centre", "tip")


def _object(group: Tree) -> Tree:
    found = referent(group, "object")
    return None if "any" in heads(found) else found


def _measured(group: Tree) -> Tree:
    """The sum "of all cages" may be that of each, or of them together."""
    return (
        None
        if head(group) == "on" and ("whole", True) in group[1][1]
        else referent(group, "measured")
    )


def _value(group: Tree) -> Tree:
    """Cells as an amount: "its neighbours" stand for each of them."""
    if head(group) != "np":
        return ("number", group) if _is_part(group) else None
    found = _object(group)
    if found is None or (head(found) == "where" and found[1] == "here" and "plural" not in group):
        return None  # "a prime number" describes, and picks out no cell
    if ("det", "some") in group:
        return "any-of", found
    is_near = head(found[1] if head(found) == "minus" else found) == "near"
    is_many = is_near or "plural" in group or any(head(feature) == "det" for feature in group[2:])
    if not is_many and head(found) == "where":
        return None  # "the number of odd digits" is a count
    return "all-of" if is_many else "number", found


def _either(group: Tree, test: Tree) -> Tree:
    """One of two digits passes a test that speaks of the `other`."""
    if head(test) == "=" and head(test[1]) in ("times", "part-of") and test[1][2] == "other":
        return "ratio", group, test[1][1]
    if head(test) == "=" and head(test[1]) in ("plus", "less") and test[1][1] == "other":
        return "is", ("difference", group), ("=", test[1][2])
    return "either", group, test


def _count(group: Tree, *features: Tree) -> Tree:
    """Of "different digits" it counts each digit once."""
    if head(group) != "np":
        return None
    phrase = noun_phrase(*(x for x in group[1:] if x != "different"), *features)
    found = phrase and referent(phrase, "measured")
    if found in (None, "cell") or head(found) == "any":
        return None
    return "variety" if "different" in group else "count", found


def _alternating(group: Tree, classes: Tree) -> Tree:
    if group == "subject":
        return "alternating", group, classes
    group = group[1][1] if head(group) == "any" and head(group[1]) == "steps" else group
    count = len(_CLASSES[classes][0]) if classes in _CLASSES else len(classes) - 1
    family = ("steps", group) if count == 2 else ("runs", count, group)
    return "covers", ("any", family), classes


def _proportion(group: Tree, first: int, second: int) -> Tree:
    """A ratio such as 2:3. That of a digit to its multiple has a head of its own."""
    if min(first, second) < 2 or first == second:
        return None
    return "either", group, ("=", ("part-of", second, ("times", first, "other")))


def _divided(line: Tree, borders: str, said: Tree) -> Tree:
    """Borders cut a line into segments, of each of which something may be said."""
    segments = "any", ("segments", borders, line)
    return ("segmented", borders, line) if said == "segmented" else put(said, "subject", segments)


def _one_in_each(cells: Tree, houses: Tree, *named: Tree) -> Tree:
    """ "One in each row" is said of a layer's cells."""
    if cells == "subject" and not named:
        return "one-in-each", cells, houses
    [test] = named or [cells[2] if head(cells) == "where" else None]
    return test and ("is", ("count", ("where", ("any", houses), test)), ("=", 1))


def _beside(move: str, group: Tree) -> Tree:
    """The subject's cells each have a neighbour of which the phrase is true."""
    said = description(group, "be")
    if len(said) != 1 or said[0][0] != "each":
        return None
    return "holds", "subject", ("beside", move, said[0][2])


def _worked(name: str) -> Callable[..., Tree]:
    """No setter writes "5 + 1" for 6, so two figures mean something else."""
    return lambda *parts: None if all(type(part) is int for part in parts) else (name, *parts)


def _described(verb: str, phrase: Tree) -> Tree:
    found = description(phrase, verb)
    return make("and", *(make(*each) for each in found)) if found else None


_MAKERS: dict[str, Callable[..., Tree]] = {
    "not": _not,
    "and": _joined("and"),
    "or": _joined("or"),
    "among": _among,
    "glossed": _glossed,
    "classes": _classes,
    "holds": _holds,
    "each": lambda of, test: ("is" if is_amount(of) else "each", of, test),
    "all-pass": lambda of, test: ("is" if is_amount(of) else "all-pass", of, test),
    "either": _either,
    "value-of": _value,
    "negative": lambda number: -number if type(number) is int else ("times", -1, number),
    "noun": noun_phrase,
    "noun-with": lambda np, more: noun_phrase(*np[1:], more) if head(np) == "np" else None,
    "count-of": _count,
    "alternating": _alternating,
    "some-near": _beside,
    "between-cells": lambda mark: (
        ("on", ("mark", (*mark[1], ("quality", "edge"))))
        if ("form", "circle") in mark[1]
        else ("on", mark)
    ),
    "divided": _divided,
    "houses": lambda *kinds: ("houses", *sorted(set(kinds))),
    "one-in-each": _one_in_each,
    "family": lambda np: np if head(referent(np, "subject")) in ("by", "any") else None,
    "on-an-edge": lambda mark: None if ("form", "line") in mark[1] else mark,
    "either-of": lambda *moves: "either-piece" if set(moves) == {"knight", "king"} else None,
    "proportion": _proportion,
    "plus": _worked("plus"),
    "less": _worked("less"),
    "times": _worked("times"),
    "outside": lambda: ("mark", (("form", "clue"), ("quality", "outside"))),
    "lines": lambda: ("mark", (("form", "line"),)),
    "of-values": lambda np: (np[0], "value", *np[2:]) if head(np) == "np" else None,
    "circles": lambda: ("mark", (("form", "circle"),)),
    "object": _object,
    "measured": _measured,
    "described": _described,
    **{name: _measure(name) for name in _OF_A_GROUP},
    **{name: _collective(name) for name in ("same", "all-same", "distinct", "run", "consecutive")},
}
