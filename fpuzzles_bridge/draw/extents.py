"""The room that text takes. Reading asks this too, and should not have to load the SVG writer."""

# In font sizes.
LINE_HEIGHT = 0.95
_DIGIT_WIDTH = 0.55


def extent(text: str, size: float) -> tuple[float, float]:
    """About how wide and high the text is, in pixels. An emoji counts as two digits."""
    lines = text.split("\n")
    longest = max(sum(1 if ord(letter) < 0x2000 else 2.2 for letter in line) for line in lines)
    return longest * _DIGIT_WIDTH * size, len(lines) * LINE_HEIGHT * size
