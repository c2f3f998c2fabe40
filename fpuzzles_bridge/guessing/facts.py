"""The slots that the puzzle and its text fill: numbers, sets, cells, layers."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from fpuzzles_bridge.guessing.catalogue import Template, catalogue, cue
from fpuzzles_bridge.guessing.labels import literal
from fpuzzles_bridge.guessing.passages import Passage, simplified
from fpuzzles_bridge.model.filling import WALK_FORMS, LayerPlan, is_helper
from fpuzzles_bridge.model.geometry import Cell, Grid

Slots = dict[str, Sequence[Template]]

_MOST_NUMBERS = 6
_SHADING = (
    r"(?:un)?shad\w*|colou?r\w*|yin|dark|light|water|land|coral|ocean|walls?|islands?"
    r"|doublers?|negators?|modifiers?|stars?"
)
_MODIFIERS = ("modifier", "first", "second", "doubler", "negator")
_ROUTE = "paths?|loops?|snakes?|route|road|river|trail|track|visit\\w*"


def _said(words: str, code: str) -> Template:
    return Template((cue(re.escape(simplified(words))),), code)


def of_puzzle(grid: Grid, plans: Iterable[LayerPlan], selectors: Mapping[str, str]) -> Slots:
    """`selectors` has the code for all "lines" and all "edges", where there are some."""
    low, top = grid.digits[0], grid.digits[-1]
    constants = {
        "low": low,
        "top": top,
        "mirror": low + top,
        "third": max(len(grid.digits) // 3, 1),
        "beyond": grid.rows + 1,
    }
    slots: Slots = {
        name: [Template((), str(code))] for name, code in {**constants, **selectors}.items()
    }
    shown = [plan for plan in plans if not is_helper(plan.name)]
    routes = [_layer(plan, _ROUTE) for plan in shown if plan.form in WALK_FORMS]
    shadings = [_layer(plan, _SHADING) for plan in shown if plan.form == "shade"]
    named = (f"layer({literal(plan.name)})" for plan in shown if plan.name in _MODIFIERS)
    slots["modifier"] = [Template((), code) for code in named]
    return slots | {"route": routes, "layer": shadings + routes}


def _layer(plan: LayerPlan, words: str) -> Template:
    return Template((cue(words),), f"layer({literal(plan.name)})")


def of_text(passages: Sequence[Passage]) -> Slots:
    """The kinds that the whole text names, as a choice among them and as a list."""
    slots: Slots = {}
    for name in ("kind", "edge_kind"):
        entries = (each for each in catalogue().slots[name] if "@" not in each.code)
        named = (
            each.code
            for each in entries
            if any(all(c.is_optional or text.hit(c) for c in each.cues) for text in passages)
        )
        if len(codes := list(dict.fromkeys(named))) > 1:
            slots[f"any_{name}"] = [Template((), " or ".join(codes))]
            slots[f"each_{name}"] = [Template((), ", ".join(codes))]
    return slots


def of_passage(passage: Passage, grid: Grid) -> Slots:
    numbers = dict.fromkeys(re.findall(r"(?<!\S)[0-9]{1,3}(?!\S)", passage.words))
    return {
        "n": [_said(number, str(int(number))) for number in numbers][:_MOST_NUMBERS],
        "set": list(_sets(passage.text))[:_MOST_NUMBERS],
        "span": [
            _said(f"{low}", f"range({low}, {int(top) + 1})")
            for low, top in re.findall(r"\b([01]) (?:to |through )?([1-9]|1[0-6])\b", passage.words)
        ],
        "box": list(_boxes(passage.words, grid)),
        "named": list(_named(passage.words, grid)),
    }


def _sets(text: str) -> Iterator[Template]:
    """
    >>> [entry.code for entry in _sets("from {3,6,9}, or 1 or 2")]
    ['(3, 6, 9)', '(1, 2)']
    """
    listed = r"\b[0-9]{1,2}\b(?:(?:\s*[,/]\s*(?:or |and )?| or | and )[0-9]{1,2}\b){1,8}"
    for found in dict.fromkeys(re.findall(listed, text)):
        yield _said(found, str(tuple(map(int, re.findall("[0-9]+", found)))))


def _boxes(words: str, grid: Grid) -> Iterator[Template]:
    count = len(grid.regions)
    for found in re.finditer(
        r"\b(?:box|region)(?:es|s)? ([0-9]{1,2}(?: (?:and )?[0-9]{1,2})*)\b", words
    ):
        for number in map(int, re.findall("[0-9]+", found[1])):
            if 0 < number <= count:
                yield Template(
                    (cue(str(number)), cue("box|boxes|regions?")), f"boxes[{number - 1}]"
                )
    if count % 2 and (middle := re.search(r"\b(cent\w+|middle) (3x3 )?(box|region|square)", words)):
        yield _said(middle[0], f"boxes[{count // 2}]")


def _named(words: str, grid: Grid) -> Iterator[Template]:
    """The cells that the text names, all together."""
    names = dict.fromkeys(re.findall(r"\br[0-9]{1,2}c[0-9]{1,2}\b", words))
    if names and all(Cell.parse(name) in grid for name in names):
        yield _said(next(iter(names)), f"[{', '.join(names)}]")
    if middle := grid.rows % 2 and re.search(r"\b(cent\w+|middle) (cell|digit|square)", words):
        yield _said(middle[0], f"[{Cell(grid.rows // 2 + 1, grid.columns // 2 + 1)}]")
