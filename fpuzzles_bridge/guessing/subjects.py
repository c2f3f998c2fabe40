"""The groups of figures of which a rule may speak, each with the code that takes it."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from fpuzzles_bridge.draw import colours
from fpuzzles_bridge.guessing.labels import literal
from fpuzzles_bridge.guessing.passages import Passage
from fpuzzles_bridge.model.geometry import STEPS, Cells
from fpuzzles_bridge.rules.shapes.places import grouped, patches
from fpuzzles_bridge.rules.understanding import Study
from fpuzzles_bridge.script.figure_list import by_selector
from fpuzzles_bridge.script.host.figure_words import SELECTORS, is_plain_to_see, selector_of
from fpuzzles_bridge.script.scene.figures import ListedFigure, figures_behind

_MOST_FIGURES = 120
_MOST_LABELS = 8
_MOST_STYLES = 3
_LOOSE_FIT = 0.3
_SORTS = {
    "line": ("line",),
    "diagonal": ("line",),
    "thermometer": ("line", "directed"),
    "arrow": ("arrow", "directed", "line"),
    "cage": ("area",),
    "region": ("area",),
    "pill": ("area",),
    "dot": ("edge",),
    "edge-label": ("edge",),
    "inequality": ("edge", "sign"),
    "corner-clue": ("corner",),
    "outside-clue": ("outside",),
    "diagonal-clue": ("diagonal-clue",),
}
_NOUNS = {
    "line": r"lines?|thermo\w*|renbans?|whispers?|palindromes?|zippers?|nabners?",
    "diagonal": "diagonals?|lines?",
    "thermometer": r"thermo\w*|bulbs?|lines?",
    "arrow": "arrows?",
    "cage": "cages?|caged|killers?",
    "region": "regions?|areas?|shaded|cells",
    "pill": "pills?|ovals?",
    "shade": "shaded|highlighted|colou?red|marked|cells?|squares?",
    "circle": "circles?|circled|spots?|bulbs?",
    "square": "squares?",
    "diamond": "diamonds?",
    "text": "letters?|symbols?|corner|clues?|marked|arrows?|stars?",
    "dot": "dots?|kropki|separated|diamonds?",
    "edge-label": "separated|joined|connected|x|v|xv|signs?",
    "inequality": r"inequalit\w+|signs?|chevrons?|arrows?",
    "corner-clue": r"quad\w*|circles?|dots?|2x2",
    "outside-clue": r"outside|clues?|sandwich\w*|x sums?",
    "diagonal-clue": "outside|diagonals?|little",
    "other": "arrows?|symbols?|marked|stars?",
}
_ANY_CLUE = r"\b(?:constraint|clue) types?\b|\btypes? of (?:constraint|clue)|\brulesets?\b"
_BULBS = ("circle", "square", "diamond")


class Subject(NamedTuple):
    """`code` gives a list: of the `figures` if it `takes_figures`, and else of lists of cells.

    It `is_open` where nothing that is understood explains the figures. A group that few texts
    would single out has a `cost`, in bits.
    """

    code: str
    sorts: tuple[str, ...]
    figures: tuple[ListedFigure, ...] = ()
    is_open: bool = False
    takes_figures: bool = True
    cost: float = 0

    def mention(self, passage: Passage) -> float:
        """How plainly the passage speaks of these figures: from 3 down to -1 for others."""
        if not self.figures:
            return 1
        words = passage.words
        spoken = set(colours.WORDS).intersection(words.split())
        nouns = "|".join(sorted({_NOUNS.get(f.form, "cells?") for f in self.figures}))
        before = [words[: at.start()].split()[-3:] for at in re.finditer(rf"\b({nouns})\b", words)]
        called = [spoken.intersection(some) for some in before]
        labels = {f.source.text for f in self.figures if not f.source.text.isalnum()} - {""}
        if any(map(self._is_of, called)) or any(label in passage.text for label in labels):
            return 3
        is_named = not all(called) or bool(re.search(_ANY_CLUE, words))
        if self._is_of(spoken):
            return 1 + is_named
        return 1 if is_named else 0 if called or not spoken else -1

    def _is_of(self, words: Collection[str]) -> bool:
        """Whether each figure has one of these colours."""
        paints = {figure.source.colours for figure in self.figures}
        return all(
            any(colours.fit(colour, word) > _LOOSE_FIT for colour in paint for word in words)
            for paint in paints
        )


GRID = Subject("", ("grid",))


def subjects(
    study: Study, all_listed: Sequence[ListedFigure], lifted: Collection[object]
) -> list[Subject]:
    """Larger groups come first. The `lifted` native constraints explain their figures no more."""
    listed = [each for each in all_listed if each.cells]
    unexplained = {*study.unexplained, *(f.source for f in listed if f.source.native in lifted)}
    found: dict[frozenset[ListedFigure], Subject] = {}
    for code, figures, cost in _groups(study, listed):
        is_open = 2 * sum(figure.source in unexplained for figure in figures) >= len(figures)
        group = Subject(code, (), tuple(figures), is_open, cost=cost)
        found.setdefault(frozenset(figures), group)
    groups = sorted(found.values(), key=lambda group: -len(group.figures))
    return [
        s
        for group in groups
        if 0 < len(group.figures) <= _MOST_FIGURES
        for s in _views(group, listed)
    ]


def selectors(listed: Sequence[ListedFigure]) -> dict[str, str]:
    """The code for all lines of any sort, and for all marks on edges."""
    forms = {figure.form for figure in listed if is_plain_to_see(figure)}
    wanted = {"lines": ("line", "thermometer", "arrow"), "edges": ("dot", "edge-label")}
    found = {name: [selector_of(f) for f in some if f in forms] for name, some in wanted.items()}
    return {name: " + ".join(codes) for name, codes in found.items() if codes}


def _groups(
    study: Study, listed: Sequence[ListedFigure]
) -> Iterator[tuple[str, Sequence[ListedFigure], float]]:
    """By form, by colour, as the unread items are listed, and by label."""
    groups: dict[str, list[ListedFigure]] = defaultdict(list)
    for figure in filter(is_plain_to_see, listed):
        groups[selector_of(figure.form)].append(figure)
    for form in SELECTORS["outside_clues"]:
        groups[f"figures({literal(form)})"] = [each for each in listed if each.form == form]
    groups |= by_selector(listed, study.puzzle.rules)
    for id_, sources in figures_behind(study).items():
        groups[f"figures({literal(id_)})"] = [each for each in listed if each.source in sources]
    yield from ((code, figures, 0) for code, figures in groups.items() if figures)
    for code, figures in groups.items():
        numbered = [figure for figure in figures if figure.source.number is not None]
        if numbered:
            yield f"[f for f in {code} if f.number is not None]", numbered, 1
        if any(figure.pieces[1:] for figure in figures):
            for sign, is_forked in (("==", False), (">", True)):
                alike = [figure for figure in figures if bool(figure.pieces[1:]) == is_forked]
                yield f"[f for f in {code} if len(f.pieces) {sign} 1]", alike, 1
        yield from _by_style(code, figures)
        labels = {figure.source.text for figure in figures if figure.source.number is None}
        for label in sorted(labels) if len(labels) <= _MOST_LABELS else ():
            alike = [figure for figure in figures if figure.source.text == label]
            yield f"{code[:-1]}{', ' * (code[-2] != '(')}text={literal(label)})", alike, 3


def _by_style(
    code: str, figures: Sequence[ListedFigure]
) -> Iterator[tuple[str, Sequence[ListedFigure], float]]:
    """No selector tells thick from thin or hollow from solid, so these go by their first cells."""
    styles = grouped(figures, lambda each: (round(each.source.size, 2), each.source.qualities))
    for alike in styles.values() if 1 < len(styles) <= _MOST_STYLES else ():
        firsts = {min(figure.cells) for figure in alike}
        if sum(min(figure.cells) in firsts for figure in figures) == len(alike):
            listed = ", ".join(map(str, sorted(firsts)))
            yield f"[f for f in {code} if min(f) in [{listed}]]", alike, 2


def _views(group: Subject, listed: Sequence[ListedFigure]) -> Iterator[Subject]:
    """The ways in which a rule can take a group."""
    figures, forms = group.figures, {figure.form for figure in group.figures}
    form, sizes = figures[0].form, {len(figure.cells) for figure in figures}
    if form == "hidden-cage" or len(forms) > 1:
        return
    sorts = _SORTS.get(form, ())
    if sizes == {1} and "outside" not in form and "diagonal" not in form:
        points = all(figure.direction for figure in figures)
        sorts = ("mark", *("pointer",) * points, *sorts)
    elif not sorts:
        sorts = ("edge",) if sizes == {2} else ("area",)
    yield group._replace(sorts=sorts)

    def as_cells(code: str, *sorts: str) -> Subject:
        return group._replace(code=code, sorts=sorts, takes_figures=False)

    if form == "shade" and figures[1:]:
        yield as_cells(f"patches({group.code})", "area")
        cells = [figure.cells[0] for figure in figures]
        if len(patches(cells, STEPS["king"])) < len(patches(cells, STEPS["orthogonal"])):
            yield as_cells(f'patches({group.code}, "king")', "area")
    if form in ("line", "thermometer") and any(f.disorder or f.pieces[1:] for f in figures):
        yield as_cells(f"[piece for f in {group.code} for piece in f.pieces]", *sorts)
    if form == "line" and any(figure.kin[1:] for figure in figures):
        joined = dict.fromkeys(figure.source for figure in figures)
        yield as_cells(_lists(tuple(dict.fromkeys(each.cells)) for each in joined), "area")
    for walks in _from_bulbs(figures, listed) if form == "line" else ():
        code = _lists(walk for some in walks.values() for walk in some)
        yield as_cells(code, "directed")._replace(figures=tuple(walks))


def _lists(groups: Iterable[Cells]) -> str:
    lists = (f"[{', '.join(map(str, cells))}]" for cells in groups)
    return f"[{', '.join(lists)}]"


def _from_bulbs(
    lines: Sequence[ListedFigure], listed: Sequence[ListedFigure]
) -> Iterator[dict[ListedFigure, list[Cells]]]:
    """For each form of mark, the lines that have one such, with each walk from it to an end."""
    for form in _BULBS:
        marked = {cell for each in listed if each.form == form for cell in each.cells}
        if rooted := {line: walks for line in lines if (walks := _walks(line, marked))}:
            yield rooted


def _walks(line: ListedFigure, marked: Collection[object]) -> list[Cells]:
    onward = defaultdict(list)
    for first, second in line.steps:
        onward[first].append(second)
        onward[second].append(first)
    roots = [cell for cell in line.cells if cell in marked]
    if roots[1:]:
        roots = [cell for cell in roots if len(onward[cell]) == 1]
    if len(roots) != 1 or len(line.steps) != len(line.cells) - 1:
        return []
    walks: list[Cells] = []
    growing: list[Cells] = [(roots[0],)]
    while growing:
        walk = growing.pop()
        longer = [(*walk, cell) for cell in onward[walk[-1]] if cell not in walk]
        walks += [] if longer else [walk]
        growing += longer
    return walks
