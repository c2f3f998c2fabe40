"""The words that take a puzzle's figures."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from fpuzzles_bridge.draw import colours
from fpuzzles_bridge.draw.colours import Colour
from fpuzzles_bridge.rules.binding.palette import colours_called
from fpuzzles_bridge.rules.shapes.figure import colour_name, seen
from fpuzzles_bridge.script.arguments import as_text
from fpuzzles_bridge.script.draft import Draft
from fpuzzles_bridge.script.figures import (
    FORM_NAMES,
    ListedFigure,
    figures_behind,
    listed,
    listed_figures,
    look_figures,
)
from fpuzzles_bridge.script.language import Call, mistake, suggestion
from fpuzzles_bridge.script.records import FigureRecord, record_of

SELECTORS = {
    "lines": ("line",),
    "thermometers": ("thermometer",),
    "arrows": ("arrow",),
    "cages": ("cage",),
    "circles": ("circle",),
    "dots": ("dot",),
    "shades": ("shade",),
    "texts": ("text",),
    "outside_clues": ("outside-clue", "diagonal-clue"),
}
"""The forms that have a word of their own. `figures` takes any."""


class Selector:
    """The figures of the source, and those that the script has drawn so far."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._figures: list[ListedFigure] | None = None
        self._statements_seen = 0
        self._records: dict[ListedFigure, FigureRecord] = {}

    def record(self, figure: ListedFigure) -> FigureRecord:
        if figure not in self._records:
            self._records[figure] = record_of(figure, self._draft.open)
        return self._records[figure]

    def _all(self, call: Call) -> list[ListedFigure]:
        draft = self._draft
        if self._figures is None:
            self._figures = listed_figures(draft.study, draft.options)
        fresh = (each for each in draft.statements[self._statements_seen :] if not each.is_shown)
        if clues := [(each.constraint, each.colour) for each in fresh if each.constraint]:
            call.charge(2_000 + 100 * len(clues))
            looks = look_figures(clues, draft.grid)
            self._figures += (figure for look in looks for figure in listed(look, {}))
        self._statements_seen = len(draft.statements)
        call.charge(4 * (len(self._figures) + len(draft.drawn)))
        return [f for f in (*self._figures, *draft.drawn) if f not in draft.dismissed_figures]

    def figures(
        self, call: Call, which: Any = None, *, colour: Any = None, text: Any = None
    ) -> Any:
        """The figures of a form, or those behind an id."""
        if which is None:
            return self.of_forms(call, list(FORM_NAMES.values()), colour, text)
        name = as_text(which, "a form or an id")
        if name in FORM_NAMES.values():
            return self.of_forms(call, [name], colour, text)
        everything = self._all(call)
        call.charge(4 * len(self._draft.study.items) * len(self._draft.study.unexplained))
        group = set(figures_behind(self._draft.study).get(name, ()))
        found = [
            f for f in everything if f.source in group or (not group and name in f.source.drawings)
        ]
        if not found:
            hint = "" if name[1:].isdecimal() else suggestion(name, FORM_NAMES.values())
            raise mistake(f"no figure has the form or id {name[:40]!r}{hint or _there(everything)}")
        return self._narrowed(found, everything, name, colour, text)

    def of_forms(self, call: Call, forms: Sequence[str], colour: Any, text: Any) -> Any:
        """A figure that can hardly be seen is taken only as a white one. A dot always counts."""
        everything = self._all(call)
        found = [
            figure
            for figure in everything
            if figure.form in forms
            if not figure.source.faint or colour == "white" or figure.form == "dot"
        ]
        return self._narrowed(found, everything, "figure" if forms[2:] else forms[0], colour, text)

    def _narrowed(
        self,
        found: list[ListedFigure],
        everything: Sequence[ListedFigure],
        noun: str,
        colour: Any,
        text: Any,
    ) -> list[FigureRecord]:
        if text is not None:
            text = str(text) if type(text) is int else as_text(text, "text")
            found = [figure for figure in found if figure.source.text == text]
            noun = f"{noun} with the text {text[:20]!r}"
        if colour is not None:
            found = self._coloured(as_text(colour, "a colour"), found)
            noun = f"{colour[:20]} {noun}"
        if not found:
            raise mistake(f"the puzzle has no {noun}{_there(everything)}")
        self._draft.assumptions |= {each.assumption: None for each in found if each.assumption}
        return list(map(self.record, found))

    def _coloured(self, word: str, pool: list[ListedFigure]) -> list[ListedFigure]:
        """Those that `show` calls so; or else those that the word fits well, or fits the rim of."""
        word = word.strip().lower().replace("gray", "grey")
        shade, _, base = word.rpartition(" ")
        if word.startswith("#") and colours.parse(word):
            return [figure for figure in pool if seen(word) in figure.source.colours]
        if base not in colours.WORDS or shade not in ("", "light", "dark"):
            hint = suggestion(base, colours.WORDS) or f"; there are {', '.join(colours.WORDS)}"
            raise mistake(f"{word[:40]!r} is no colour{hint}")
        main = dict.fromkeys(figure.source.colour for figure in pool)
        meant = {each for each in main if colour_name(each) == base} or _fitting(base, main)
        if shade:
            meant = colours_called(
                word, [f"{'dark' if shade == 'light' else 'light'} {base}"], meant
            )
        found = [figure for figure in pool if figure.source.colour in meant]
        if not found and not shade:
            meant = _fitting(base, {each for figure in pool for each in figure.source.colours})
            found = [figure for figure in pool if not meant.isdisjoint(figure.source.colours)]
        if len(meant) > 1 or any(colour_name(each) != word for each in meant):
            codes = " and ".join(sorted(each.hex for each in meant)[:6])
            self._draft.assumptions[f'the script\'s "{word}" means {codes}'] = None
        return found


def _fitting(word: str, paints: Any) -> set[Colour]:
    return {each for each in paints if colours.fit(each, word) >= colours.GOOD_FIT}


def _there(figures: Sequence[ListedFigure]) -> str:
    """What the puzzle has, as the calls that take it."""
    words = {form: word for word, forms in SELECTORS.items() for form in forms}
    counts = Counter((f.form, colour_name(f.source.colour)) for f in figures if not f.source.faint)
    calls = [
        f'{count} of {words[form]}(colour="{colour}")'
        if form in words
        else f'{count} of figures("{form}", colour="{colour}")'
        for (form, colour), count in counts.most_common(10)
    ]
    return f"; it has {', '.join(calls)}" if calls else "; it has no figures at all"
