"""Which of a puzzle's colours each colour word of its text means."""

from collections.abc import Collection

from fpuzzles_bridge.draw.colours import Colour, fit

LEAST_FIT = 0.25
_AS_GOOD = 0.15
_PLAINLY = 0.7
_CONFUSED = {"blue": "purple", "purple": "lavender"}
"""Words that setters use for a neighbouring colour. That counts as the least fit."""


def score(colour: Colour, word: str) -> float:
    """The fit of a word. "Light" and "dark" only tell shades apart, so they count for less."""
    base = word.rpartition(" ")[2]
    is_confused = fit(colour, _CONFUSED.get(base, "")) >= _PLAINLY
    return max(0.6 * fit(colour, base) + 0.4 * fit(colour, word), LEAST_FIT * is_confused)


def colours_called(word: str, rivals: Collection[str], colours: Collection[Colour]) -> set[Colour]:
    """The colours that a word means, where the text uses the `rivals` for other rules.

    Each colour goes to the word that fits it best. A word left with none takes its best one from
    a word that has several.

    >>> magenta, lilac = Colour(240, 103, 240), Colour(205, 177, 236)
    >>> colours_called("purple", [], [magenta, lilac]) == {magenta, lilac}
    True
    >>> colours_called("purple", ["pink"], [magenta, lilac]) == {lilac}
    True
    """
    words = sorted({word, *rivals})
    owned: dict[str, list[Colour]] = {each: [] for each in words}
    for colour in colours:
        best = max(words, key=lambda each: score(colour, each))
        if score(colour, best) >= LEAST_FIT:
            owned[best].append(colour)
    for poor in words:
        if not owned[poor]:
            _take_one(poor, owned)
    top = max((score(colour, word) for colour in owned[word]), default=0)
    return {colour for colour in owned[word] if score(colour, word) >= top - _AS_GOOD}


def _take_one(poor: str, owned: dict[str, list[Colour]]) -> None:
    offers = [
        (score(colour, poor) - score(colour, rich), rich, colour)
        for rich, colours in owned.items()
        if len(colours) > 1
        for colour in colours
        if score(colour, poor) >= LEAST_FIT
    ]
    if offers:
        _, rich, colour = max(offers)
        owned[rich].remove(colour)
        owned[poor].append(colour)
