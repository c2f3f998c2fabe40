"""The words that take a puzzle's figures."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import Any

from fpuzzles_bridge.draw.colours import Colour
from fpuzzles_bridge.rules.shapes.figure import colour_name
from fpuzzles_bridge.rules.shapes.places import grouped
from fpuzzles_bridge.script.draft import Draft
from fpuzzles_bridge.script.host.arguments import as_text
from fpuzzles_bridge.script.language import Call, mistake, suggestion
from fpuzzles_bridge.script.scene.colour_words import colour_words, coloured, spelled, words_for
from fpuzzles_bridge.script.scene.figures import (
    FORM_NAMES,
    ListedFigure,
    figures_behind,
    listed,
    listed_figures,
    look_figures,
)
from fpuzzles_bridge.script.scene.records import FigureRecord, Watcher, record_of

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

    def __init__(self, draft: Draft, figures: Sequence[ListedFigure] | None = None) -> None:
        self._draft = draft
        self._figures = None if figures is None else list(figures)
        self._statements_seen = 0
        self._records: dict[ListedFigure, FigureRecord] = {}
        self._spoken = colour_words(draft.study.puzzle.rules)
        self._called: dict[tuple[str, str], Collection[Colour]] = {}
        self._watcher = Watcher(draft.open, lambda *by: draft.deciding.append(by), self._is_called)

    def record(self, figure: ListedFigure) -> FigureRecord:
        if figure not in self._records:
            self._records[figure] = record_of(figure, self._watcher)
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
        return [*self._figures, *draft.drawn]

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
            hint = hint or self._there(everything)
            raise mistake(f"no figure has the form or id {name[:40]!r}{hint}")
        return self._narrowed(found, everything, name, colour, text)

    def of_forms(self, call: Call, forms: Sequence[str], colour: Any, text: Any) -> Any:
        """A figure that can hardly be seen is taken only as a white one."""
        everything = self._all(call)
        found = [
            figure
            for figure in everything
            if figure.form in forms
            if is_plain_to_see(figure) or colour == "white"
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
            found = self._coloured(spelled(as_text(colour, "a colour")), found)
            noun = f"{colour[:20]} {noun}"
        if not found:
            raise mistake(f"the puzzle has no {noun}{self._there(everything)}")
        if not (found := [each for each in found if each not in self._draft.dismissed_figures]):
            raise mistake(
                f"each {noun} was ignored above, which hides it; "
                "to use them still, keep them in a variable before ignore(...)"
            )
        self._draft.assumptions |= {each.assumption: None for each in found if each.assumption}
        return list(map(self.record, found))

    def _coloured(self, word: str, pool: list[ListedFigure]) -> list[ListedFigure]:
        found, meant = coloured(word, pool, self._spoken)
        if len(meant) > 1 or any(colour_name(each) != word for each in meant):
            codes = " and ".join(sorted(each.hex for each in meant)[:6])
            self._draft.assumptions[f'the script\'s "{word}" means {codes}'] = None
        return found

    def _is_called(self, figure: ListedFigure, word: str) -> bool:
        """Whether a word of the puzzle's text takes the figure, and the figure's own does not."""

        def takes(word: str) -> bool:
            if (figure.form, word) not in self._called:
                pool = [each for each in self._figures or () if each.form == figure.form]
                self._called[figure.form, word] = coloured(word, pool, self._spoken)[1]
            return word in self._spoken and figure.source.colour in self._called[figure.form, word]

        return takes(word) and not takes(colour_name(figure.source.colour))

    def _there(self, everything: Sequence[ListedFigure]) -> str:
        """What the puzzle has, as the calls that take it."""
        left = [f for f in everything if f not in self._draft.dismissed_figures]
        pools = grouped(filter(is_plain_to_see, everything), lambda figure: figure.form)
        words = {form: words_for(pool, self._spoken) for form, pool in pools.items()}
        counts = Counter(
            selector_of(f.form, words[f.form][f.source.colour]) for f in left if is_plain_to_see(f)
        )
        calls = ", ".join(f"{count} of {call}" for call, count in counts.most_common(10))
        if ignored := len(everything) - len(left):
            return f"; it has {calls or 'no figures'} besides {ignored} that the script has ignored"
        return f"; it has {calls or 'no figures at all'}"


def is_plain_to_see(figure: ListedFigure) -> bool:
    """A dot always counts, however faint."""
    return not figure.source.faint or figure.form == "dot"


def selector_of(form: str, colour: str = "") -> str:
    """The call that takes the figures of a form.

    >>> selector_of("line", "red"), selector_of("pill")
    ('lines(colour="red")', 'figures("pill")')
    """
    word = next((word for word, forms in SELECTORS.items() if form in forms), "")
    arguments = [f'"{form}"'] * (not word) + [f'colour="{colour}"'] * bool(colour)
    return f"{word or 'figures'}({', '.join(arguments)})"
