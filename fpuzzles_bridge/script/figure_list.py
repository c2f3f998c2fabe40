"""A puzzle's figures as a script's author needs to see them."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from fpuzzles_bridge.model.puzzle import CONFLICT, Puzzle
from fpuzzles_bridge.rules.shapes.figure import colour_name
from fpuzzles_bridge.script.host.figure_words import is_plain_to_see, selector_of
from fpuzzles_bridge.script.reading import study_as_read
from fpuzzles_bridge.script.scene.colour_words import colour_words, words_for
from fpuzzles_bridge.script.scene.directions import direction_name
from fpuzzles_bridge.script.scene.figures import ListedFigure, figures_behind, listed_figures


def figure_list(
    puzzle: Puzzle, *, ignore: Collection[str] = (), options: Mapping[str, str] = {}
) -> list[dict[str, Any]]:
    """Each figure of a puzzle that was read with these flags. Those of a selector lie together."""
    study = study_as_read(puzzle, [id_ for id_ in ignore if id_ != CONFLICT], options)
    unread = {figure: id_ for id_, group in figures_behind(study).items() for figure in group}
    return [
        {
            "selector": selector,
            "id": next(iter(figure.source.drawings), None),
            "form": figure.form,
            "colour": colour_name(figure.source.colour),
            "colour_code": figure.source.colour.hex,
            "text": figure.source.text,
            "cells": list(map(str, figure.cells)),
            "place": figure.source.place and str(figure.source.place),
            "direction": direction_name(figure.direction),
            "closed": figure.closed,
            "unread": unread.get(figure.source),
        }
        for selector, group in by_selector(listed_figures(study, options), puzzle.rules).items()
        for figure in group
    ]


def by_selector(figures: Sequence[ListedFigure], rules: str) -> dict[str, list[ListedFigure]]:
    """The figures under the calls that take them, in a puzzle with this rule text."""
    pools: dict[str, list[ListedFigure]] = defaultdict(list)
    groups: dict[str, list[ListedFigure]] = defaultdict(list)
    for figure in filter(is_plain_to_see, figures):
        pools[selector_of(figure.form)].append(figure)
    spoken = colour_words(rules)
    for pool in pools.values():
        words = words_for(pool, spoken)
        for figure in pool:
            colour = words[figure.source.colour] if len(words) > 1 else ""
            groups[selector_of(figure.form, colour)].append(figure)
    for figure in figures:
        if not is_plain_to_see(figure) and figure.source.drawings:
            groups[f'figures("{figure.source.drawings[0]}")'].append(figure)
    return groups
