"""The time limit of one job."""

import math
from time import monotonic


class OutOfTime(Exception):
    """The limit has passed. It never leaves this package, or `hints`."""


class Clock:
    """Counts down from `seconds`; with None it never runs out."""

    def __init__(self, seconds: float | None) -> None:
        self._end = math.inf if seconds is None else monotonic() + seconds

    @property
    def left(self) -> float:
        return self._end - monotonic()

    def check(self) -> None:
        """Raise `OutOfTime` once the limit has passed. Every long loop calls this."""
        if monotonic() >= self._end:
            raise OutOfTime
