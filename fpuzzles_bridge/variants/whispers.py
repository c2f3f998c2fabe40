"""Whisper lines, which bound the difference between neighbours."""

from fpuzzles_bridge.model.bases import Loopable


class Whisper(Loopable, frozen=True, tag="whisper"):
    """Neighbours on the line differ by at least `difference`: 5 is German, 4 Dutch."""

    difference: int = 5


class CloseWhisper(Loopable, frozen=True, tag="close-whisper"):
    """Neighbours on the line differ by at most `difference`."""

    difference: int = 2
