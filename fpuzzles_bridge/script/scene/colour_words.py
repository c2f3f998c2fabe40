"""Which figures a script's colour word takes."""

import re
from collections.abc import Collection, Sequence
from functools import lru_cache

from fpuzzles_bridge.draw import colours
from fpuzzles_bridge.draw.colours import GOOD_FIT, Colour, fit
from fpuzzles_bridge.rules.binding.matching.palette import colours_called
from fpuzzles_bridge.rules.shapes.figure import BLACK, alike, colour_name, same_paint, seen
from fpuzzles_bridge.script.language import mistake, suggestion
from fpuzzles_bridge.script.scene.drawing import paint
from fpuzzles_bridge.script.scene.figures import ListedFigure

_MOST_NAMED = 24


def spelled(word: str) -> str:
    return word.strip().lower().replace("gray", "grey")


def colour_words(text: str) -> frozenset[str]:
    """The colours of which a rule text speaks."""
    return frozenset(colours.WORDS).intersection(re.findall("[a-z]+", spelled(text)))


def coloured(
    word: str, pool: Sequence[ListedFigure], spoken: frozenset[str]
) -> tuple[list[ListedFigure], Collection[Colour]]:
    """The figures, and the colours that the word is taken for. The text has the `spoken` words.

    A word means the colours that we call so; or else those that it fits well, or fits the rim of;
    or else one that a setter may call so.
    """
    shade, _, base = word.rpartition(" ")
    if word.startswith("#") and colours.parse(word):
        return [figure for figure in pool if seen(word) in figure.source.colours], ()
    if base not in colours.WORDS or shade not in ("", "light", "dark"):
        hint = suggestion(base, colours.WORDS) or f"; there are {', '.join(colours.WORDS)}"
        raise mistake(f"{word[:40]!r} is no colour{hint}")
    main = tuple(dict.fromkeys(figure.source.colour for figure in pool))
    meant = _named(base, main, frozenset() if shade else spoken) or _nearest(base, main, spoken)
    if not meant and not shade:
        meant = _fitting(base, {each for figure in pool for each in figure.source.colours})
        if meant:
            return [f for f in pool if not meant.isdisjoint(f.source.colours)], meant
    meant = meant or _loosely(base, main, spoken)
    if shade:
        meant = _of_shade(shade, meant)
    return [figure for figure in pool if figure.source.colour in meant], meant


def words_for(pool: Sequence[ListedFigure], spoken: frozenset[str]) -> dict[Colour, str]:
    """For each colour a word that takes just its figures, the text's if it can be; or its code."""
    words = {figure.source.colour: figure.source.colour.hex for figure in pool}
    names = dict.fromkeys(map(colour_name, words))
    shaded = (f"{shade} {name}" for name in names for shade in ("light", "dark"))
    liked = (*sorted(spoken, key=lambda word: (word not in names, word)), *names, *shaded)
    for word in reversed(liked) if len(words) <= _MOST_NAMED else ():
        taken = {figure.source.colour for figure in coloured(word, pool, spoken)[0]}
        if len(taken) == 1:
            words[taken.pop()] = word
    return words


def _of_shade(shade: str, paints: frozenset[Colour]) -> frozenset[Colour]:
    """Light and dark are relative: those nearer to that end of these colours than to the other."""
    sign = 1 if shade == "light" else -1
    leads = {each: sign * colours.brightness(each) for each in paints}
    middle = (min(leads.values(), default=0) + max(leads.values(), default=0)) / 2
    return frozenset(each for each, lead in leads.items() if lead >= middle)


def _fitting(word: str, paints: Collection[Colour]) -> frozenset[Colour]:
    return frozenset(each for each in paints if fit(each, word) >= GOOD_FIT)


@lru_cache(maxsize=64)
def _named(word: str, paints: tuple[Colour, ...], spoken: frozenset[str]) -> frozenset[Colour]:
    """Those that we call so, less any that plainly differs from the best and has another word."""
    named = frozenset(each for each in paints if colour_name(each) == word)
    if len(named) < 2:
        return named
    best = max(sorted(named), key=lambda each: fit(each, word))
    rivals = spoken - {word}
    others = {
        each
        for rival in rivals
        for each in _fitting(rival, colours_called(rival, spoken | {word}, paints))
    }
    return named if best in others else named - {c for c in others if not same_paint(c, best)}


@lru_cache(maxsize=64)
def _nearest(word: str, paints: tuple[Colour, ...], spoken: frozenset[str]) -> frozenset[Colour]:
    """Those that the word fits well. Of several, it leaves out what another word has a claim to."""
    fitting = _fitting(word, paints)
    if len(fitting) < 2:
        return fitting
    rivals = spoken.union(map(colour_name, paints))
    free = {each for each in fitting if colour_name(each) not in spoken}
    best = fitting & colours_called(word, rivals, paints) or colours_called(word, (), free)
    kept = frozenset(each for each in fitting if any(same_paint(each, one) for one in best))
    return kept or fitting


@lru_cache(maxsize=64)
def _loosely(word: str, paints: tuple[Colour, ...], spoken: frozenset[str]) -> frozenset[Colour]:
    """A poor fit counts where the text has the word, or the hue is right, and no better word."""
    free = [each for each in paints if colour_name(each) not in spoken]
    typical = seen(paint(word)) or BLACK
    called = colours_called(word, (), free)
    return frozenset(each for each in called if word in spoken or alike(each, typical))
