"""Trees: what a phrase means, before it meets a grid.

A tree is a word, a number, or a tuple of a head and its branches. The vocabulary writes one in
brackets, and `rules.worded` lists the heads. A `Mark` may be a branch too.
"""

from collections.abc import Callable, Iterator
from functools import cache
from math import isqrt
from typing import Any

Tree = Any
"""Its branches differ in kind from head to head, so no narrower type would be true."""

_MOST_DIGIT, _MOST_TOTAL = 16, 256
_LEAVES = ("mark", "idiom")


@cache
def parse_tree(notation: str) -> Tree:
    """
    >>> parse_tree("(is (sum it) (= 10))")
    ('is', ('sum', 'it'), ('=', 10))
    """
    open_: list[list[Tree]] = [[]]
    for word in notation.replace("(", " ( ").replace(")", " ) ").split():
        if word == "(":
            open_.append([])
        elif word == ")":
            done = tuple(open_.pop())
            open_[-1].append(done)
        else:
            open_[-1].append(int(word) if word.removeprefix("-").isdigit() else word)
    [[tree]] = open_
    return tree


def notation(tree: Tree) -> str:
    return f"({' '.join(map(notation, tree))})" if type(tree) is tuple else str(tree)


def head(tree: Tree) -> str:
    """A word is its own head, and a number or a mark has none."""
    first = tree[0] if type(tree) is tuple and tree else tree
    return first if isinstance(first, str) else ""


def within(tree: Tree) -> Iterator[Tree]:
    """The tree and all its branches, but for the facts of a mark or an idiom."""
    yield tree
    if type(tree) is tuple and tree[0] not in _LEAVES:
        for branch in tree[1:]:
            yield from within(branch)


def heads(tree: Tree) -> set[str]:
    return set(map(head, within(tree)))


def rebuilt(tree: Tree, change: Callable[[Tree], Tree]) -> Tree:
    """The tree with `change` made to each branch, the innermost first. None spoils the whole."""
    if type(tree) is tuple and tree[0] not in _LEAVES:
        branches = [rebuilt(branch, change) for branch in tree[1:]]
        if None in branches:
            return None
        tree = (tree[0], *branches)
    return change(tree)


def matched(pattern: Tree, tree: Tree) -> dict[str, Any] | None:
    """What each `$name` of the pattern stands for: a number, or after `*`, all that follow.

    `+name` is one more than a number, and `-name` one less. `#name` stands for a test, and takes
    the totals that pass it. `_` is anything, `a/b` either word.

    >>> matched(parse_tree("(is _ (>=/= $least))"), parse_tree("(is (sum it) (>= 5))"))
    {'least': 5}
    """
    if isinstance(pattern, str):
        if pattern[0] == "$":
            return {pattern[1:]: tree} if type(tree) is int else None
        if pattern[0] in "+-":
            step = -1 if pattern[0] == "+" else 1
            return {pattern[1:]: tree + step} if type(tree) is int else None
        if pattern[0] == "#":
            totals = passing(tree, _MOST_DIGIT if pattern == "#digits" else _MOST_TOTAL)
            return {pattern[1:]: totals} if totals else None
        is_same = pattern == "_" or (isinstance(tree, str) and tree in pattern.split("/"))
        return {} if is_same else None
    if type(pattern) is not tuple or type(tree) is not tuple:
        return {} if pattern == tree else None
    found: dict[str, Any] = {}
    if isinstance(last := pattern[-1], str) and last[0] == "*":
        found[last[1:]] = tree[len(pattern) - 1 :]
        pattern, tree = pattern[:-1], tree[: len(pattern) - 1]
    if len(pattern) != len(tree):
        return None
    for wanted, branch in zip(pattern, tree, strict=True):
        if (more := matched(wanted, branch)) is None:
            return None
        found |= more
    return found


def passing(test: Tree, most: int = _MOST_TOTAL) -> tuple[int, ...]:
    """The totals that pass a test of their kind, up to a diagonal of the largest grid.

    >>> passing(parse_tree("(or square (among 2 3))"))[:5]
    (1, 2, 3, 4, 9)
    """
    name, totals = head(test), range(0 if most == _MOST_DIGIT else 1, most + 1)
    numbers = test[1:] if type(test) is tuple else ()
    if name == "or":
        each = [passing(branch, most) for branch in numbers]
        return tuple(sorted(set().union(*each))) if all(each) else ()
    if name not in _PASSES or not all(type(number) is int and number for number in numbers):
        return ()
    return tuple(total for total in totals if _PASSES[name](total, *numbers))


_PASSES: dict[str, Callable[..., bool]] = {
    "odd": lambda total: total % 2 == 1,
    "even": lambda total: total % 2 == 0,
    "square": lambda total: isqrt(total) ** 2 == total,
    "prime": lambda total: total > 1 and all(total % n for n in range(2, isqrt(total) + 1)),
    "multiple": lambda total, of: total % of == 0,
    "ending": lambda total, end: str(total).endswith(str(end)),
    "among": lambda total, *listed: total in listed,
}
