"""Colours: read from CSS, seen on white paper, and named as people name them.

People disagree on names: the usual renban line is called purple, pink and magenta. So `fit` grades
a colour against a word, and a reader picks the best fit among the colours that a puzzle uses.
"""

import math
import re
from colorsys import rgb_to_hls
from functools import lru_cache
from typing import NamedTuple

GOOD_FIT = 0.5
"""From this fit up, many people would use the word for the colour."""

_HEX = re.compile(r"#([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})")
_LONGEST_CSS = 128


class Colour(NamedTuple):
    """Red, green and blue from 0 to 255, and alpha from 0 (unseen) to 1 (solid)."""

    red: int
    green: int
    blue: int
    alpha: float = 1

    @property
    def hex(self) -> str:
        """The colour as "#rrggbb", without its alpha."""
        return f"#{self.red:02x}{self.green:02x}{self.blue:02x}"

    def on_white(self) -> "Colour":
        """The solid colour that the eye sees.

        >>> Colour(0, 0, 0, 0.2).on_white().hex
        '#cccccc'
        """
        red, green, blue = (round(255 - (255 - part) * self.alpha) for part in self[:3])
        return Colour(red, green, blue)


_STAND_IN = Colour(128, 128, 128)
_CLEAR = Colour(0, 0, 0, 0)


def parse(css: str | None) -> Colour | None:
    """Read a CSS colour. It is None where it paints nothing, and where it `is_unknown`.

    >>> parse("rgba(255, 0, 0, 50%)")
    Colour(red=255, green=0, blue=0, alpha=0.5)
    >>> parse("url(#x)"), parse("#fff0")
    (None, None)
    """
    colour = _read(css)
    return colour if colour and colour.alpha > 0 else None


def is_unknown(css: str | None) -> bool:
    """Whether it may paint something, in a colour that we cannot tell: a gradient, a variable."""
    return _read(css) is None


def shown(css: str | None) -> Colour | None:
    """The colour to paint, with a grey for an unknown one, so None only where nothing shows.

    >>> shown("var(--line)").hex, shown("none")
    ('#808080', None)
    """
    return _STAND_IN if is_unknown(css) else parse(css)


@lru_cache(maxsize=1024)
def _read(css: str | None) -> Colour | None:
    text = (css or "").strip().lower()
    if text in ("", "none", "transparent"):
        return _CLEAR
    if len(text) > _LONGEST_CSS or not text.isascii():
        return None
    return _from_hex(text[1:]) if _HEX.fullmatch(text) else _from_words(text)


def _from_hex(digits: str) -> Colour:
    if len(digits) <= 4:
        digits = "".join(digit * 2 for digit in digits)
    red, green, blue, alpha = bytes.fromhex(digits.ljust(8, "f"))
    return Colour(red, green, blue, alpha / 255)


def _from_words(text: str) -> Colour | None:
    """A name or a function, such as rgb() or hsl(). These are rare, so their parser loads late."""
    from fpuzzles_bridge.draw.css import to_srgb

    if (parts := to_srgb(text)) is None:
        return None
    red, green, blue = (round(255 * _clamp(part)) for part in parts[:3])
    return Colour(red, green, blue, _clamp(parts[3]))


Span = tuple[float, float]


class _Word(NamedTuple):
    """The colours that a word covers, in HSL, and the one that it brings to mind."""

    typical: str
    hue: Span | None
    lightness: Span
    saturation: Span = (0, 1)


_WORDS = {
    "red": _Word("#ee2222", (350, 10), (0.2, 0.78)),
    "orange": _Word("#ff9500", (18, 40), (0.45, 0.78), (0.65, 1)),
    "yellow": _Word("#ffee22", (48, 66), (0.42, 0.97), (0.45, 1)),
    "gold": _Word("#e6b422", (40, 56), (0.35, 0.7), (0.4, 1)),
    "green": _Word("#33cc44", (78, 158), (0.1, 0.97)),
    "teal": _Word("#1a9999", (165, 190), (0.18, 0.52)),
    "turquoise": _Word("#40e0d0", (160, 186), (0.42, 0.85)),
    "cyan": _Word("#11eeff", (176, 191), (0.45, 0.92), (0.6, 1)),
    "blue": _Word("#3388ff", (192, 246), (0.12, 0.97)),
    "purple": _Word("#b040e0", (262, 304), (0.15, 0.85)),
    "lavender": _Word("#cdb4f0", (245, 288), (0.72, 0.96)),
    "violet": _Word("#9040f0", (256, 296), (0.25, 0.8)),
    "magenta": _Word("#ff10e0", (296, 326), (0.35, 0.68), (0.5, 1)),
    "pink": _Word("#ff90c8", (304, 356), (0.6, 0.97)),
    "peach": _Word("#ffccaa", (12, 38), (0.72, 0.93), (0.55, 1)),
    "brown": _Word("#8b5a2b", (16, 42), (0.12, 0.45), (0, 0.7)),
    "beige": _Word("#e3d3b0", (28, 60), (0.68, 0.94), (0, 0.65)),
    "grey": _Word("#b0b0b0", None, (0.28, 0.94)),
    "black": _Word("#000000", None, (0, 0.16)),
    "white": _Word("#ffffff", None, (0.98, 1)),
}
WORDS = tuple(_WORDS)


@lru_cache(maxsize=4096)
def fit(colour: Colour | str | None, word: str) -> float:
    """How well one of `WORDS`, perhaps after "light" or "dark", names a colour: from 0 to 1.

    >>> fit("#F067F0", "purple") > GOOD_FIT > fit("#F067F0", "blue")
    True
    >>> fit("#ccc", "light grey") > fit("#777", "light grey")
    True
    """
    paint = colour if isinstance(colour, Colour) else parse(colour)
    shade, _, base = word.rpartition(" ")
    if paint is None or base not in _WORDS:
        return 0
    seen, meaning = paint.on_white(), _WORDS[base]
    typical = _from_hex(meaning.typical[1:])
    nearness = 1 - 0.3 * math.dist(seen[:3], typical[:3]) / math.dist((0, 0, 0), (255, 255, 255))
    return _coverage(seen, meaning) * nearness * _shade_fit(seen, shade, meaning)


def name(colour: Colour | str | None) -> str:
    """The word that fits a colour best, or "" for one that paints nothing.

    >>> name("#67f067ff"), name("#0003"), name("none")
    ('green', 'grey', '')
    """
    best = max(WORDS, key=lambda word: fit(colour, word))
    return best if fit(colour, best) else ""


def _hsl(colour: Colour) -> tuple[float, float, float]:
    hue, light, saturation = rgb_to_hls(colour.red / 255, colour.green / 255, colour.blue / 255)
    return hue * 360, saturation, light


def _coverage(colour: Colour, word: _Word) -> float:
    """1 within the word's spans, falling to 0 some way outside them."""
    hue, saturation, light = _hsl(colour)
    chroma = (max(colour[:3]) - min(colour[:3])) / 255
    # Near white and black a tiny tint has full saturation, so chroma must agree.
    least_chroma = 0.02 if light > 0.5 else 0.06
    colourful = _clamp((saturation - 0.08) / 0.16) * _clamp((chroma - least_chroma) / 0.04)
    if word.hue is None:
        return (1 - colourful) * _within(light, word.lightness, 0.06 if light > 0.9 else 0.2)
    low, high = word.hue
    width = (high - low) % 360
    off_centre = abs((hue - low - width / 2 + 180) % 360 - 180)
    return (
        colourful
        * _within(off_centre, (0, width / 2), 28)
        * _within(light, word.lightness, 0.3)
        * _within(saturation, word.saturation, 0.6)
    )


def _shade_fit(colour: Colour, shade: str, word: _Word) -> float:
    """Light and dark are relative, so the fit never levels off: the lighter of two wins."""
    if shade not in ("light", "dark"):
        return 1
    middle = brightness(_from_hex(word.typical[1:]))
    lead = (brightness(colour) - middle) * (1 if shade == "light" else -1)
    return 1 / (1 + math.exp(-14 * (lead + 0.05)))


def brightness(colour: Colour) -> float:
    return (0.299 * colour.red + 0.587 * colour.green + 0.114 * colour.blue) / 255


def _within(value: float, span: Span, slack: float) -> float:
    return _clamp(1 - max(span[0] - value, value - span[1]) / slack)


def _clamp(value: float) -> float:
    return min(1.0, max(0.0, value))
