"""Characters and emoji that stand for a mark."""

import unicodedata

from msgspec import structs

from fpuzzles_bridge.model.geometry import DOWN, LEFT, RIGHT, UP, Vector
from fpuzzles_bridge.model.scene import PIXELS_PER_CELL, Shape

_HEADINGS = {
    "←⬅🡐🠔⇦⇐": LEFT,
    "→➡⮕➔➜🡒🠖⇨⇒": RIGHT,
    "↑⬆🡑🠕⇧⇑": UP,
    "↓⬇🡓🠗⇩⇓": DOWN,
    "↖⬉🡔🡤🡬🡼⇖": Vector(-1, -1),
    "↗⬈🡕🡥🡭🡽⇗➚": Vector(-1, 1),
    "↘⬊🡖🡦🡮🡾⇘➘": Vector(1, 1),
    "↙⬋🡗🡧🡯🡿⇙": Vector(1, -1),
}
ARROWS = {glyph: step for glyphs, step in _HEADINGS.items() for glyph in glyphs}

_SIGNS = {"<‹ᐸ⟨〈〈❮": LEFT, ">›ᐳ⟩〉〉❯": RIGHT, "^∧⋀˄ᐱΛɅ": UP, "∨⋁˅ᐯ": DOWN}
INEQUALITIES = {glyph: step for glyphs, step in _SIGNS.items() for glyph in glyphs}
"""Where each sign's tip points."""

_EMOJI_FILLS = ("#e03030", "#ff9500", "#ffe030", "#40c040", "#3080f0", "#a050d0", "#8b5a2b")
_FILLS = {
    **dict(zip("🔴🟠🟡🟢🔵🟣🟤", _EMOJI_FILLS, strict=True)),
    **dict(zip("🟥🟧🟨🟩🟦🟪🟫", _EMOJI_FILLS, strict=True)),
    **dict.fromkeys("🔶🔸", _EMOJI_FILLS[1]),
    **dict.fromkeys("🔷🔹", _EMOJI_FILLS[4]),
    **dict.fromkeys("⚫⬛◾", "#000000"),
    **dict.fromkeys("⚪⬜○◯◦⚬□▯▢☐◇◻◽▫", "#ffffff"),
}
_CIRCLES, _DIAMONDS = "🔴🟠🟡🟢🔵🟣🟤⚫⚪○◯◦⚬●⬤•∙", "🔶🔸🔷🔹◇◆"
_MARKS = {*_FILLS, *"●⬤•∙■◼▪◆"}
_CROSSES = dict.fromkeys("❌✖✕✗✘×⨯╳", "X")
_UNSEEN = dict.fromkeys(map(ord, "\ufe0e\ufe0f\u200b\u200d\u2060\u2800\u20e3"))


def tidied(text: str) -> str:
    """Text with plain digits, letters and signs, and single spaces.

    >>> tidied(" １２\\n3 "), tidied("❌"), tidied("Ⅴ"), tidied("3²")
    ('12 3', 'X', 'V', '3²')
    """
    if not text.isascii():
        text = "".join(map(_plain, text.translate(_UNSEEN)))
    return " ".join(text.split())


def _plain(glyph: str) -> str:
    """A raised or circled digit stays as it is, since it may mean something else."""
    if glyph.isdecimal():
        return str(unicodedata.decimal(glyph))
    usual = unicodedata.normalize("NFKC", glyph)
    return usual if usual in ("X", "V", "x", "v", "<", ">") else _CROSSES.get(glyph, glyph)


def as_shape(label: Shape, text: str) -> Shape | None:
    """The circle, square or diamond that a lone character such as ⚫ shows."""
    if text not in _MARKS:
        return None
    pen = label.text_colour or "#000000"
    size = min(0.9, (label.font_size or 24) / PIXELS_PER_CELL)
    fill = _FILLS.get(text, pen)
    return structs.replace(
        label,
        text="",
        width=size,
        height=size,
        rounded=text in _CIRCLES,
        fill=fill,
        border=pen if fill == "#ffffff" else None,
        thickness=None,
        angle=label.angle + (45 if text in _DIAMONDS else 0),
    )
