"""Trees: what a phrase means, before it meets a grid.

A tree is a word, a number, or a tuple of a head and its branches. The vocabulary writes one in
brackets, and docs/grammar.md lists the heads. A `Mark` may be a branch too.
"""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

Tree = Any
"""Its branches differ in kind from head to head, so no narrower type would be true."""


@cache
def written(notation: str) -> Tree:
    """
    >>> written("(is (sum it) (= 10))")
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


def head(tree: Tree) -> str:
    """A word is its own head, and a number or a mark has none."""
    first = tree[0] if type(tree) is tuple and tree else tree
    return first if isinstance(first, str) else ""


def within(tree: Tree) -> Iterator[Tree]:
    """The tree and all its branches, but for the facts of a `mark`."""
    yield tree
    if type(tree) is tuple and tree[0] != "mark":
        for branch in tree[1:]:
            yield from within(branch)


def heads(tree: Tree) -> set[str]:
    return set(map(head, within(tree)))


def rebuilt(tree: Tree, change: Callable[[Tree], Tree]) -> Tree:
    """The tree with `change` made to each branch, the innermost first. None spoils the whole."""
    if type(tree) is tuple and tree[0] != "mark":
        branches = [rebuilt(branch, change) for branch in tree[1:]]
        if None in branches:
            return None
        tree = (tree[0], *branches)
    return change(tree)


def matched(pattern: Tree, tree: Tree) -> dict[str, Any] | None:
    """What each `$name` of the pattern stands for: a number or a word, or after `*`, the rest.

    `_` is anything, and `a/b` either word.

    >>> matched(written("(is _ (>=/= $least))"), written("(is (sum it) (>= 5))"))
    {'least': 5}
    """
    if isinstance(pattern, str):
        if pattern[0] == "$":
            return {pattern[1:]: tree} if type(tree) is int else None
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
