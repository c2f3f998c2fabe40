"""Thermometers, along which digits rise from the bulb."""

from fpuzzles_bridge.model.bases import Line


class Thermometer(Line, frozen=True, tag="thermometer"):
    """Digits rise strictly from the bulb, which is the first cell."""


class SlowThermometer(Line, frozen=True, tag="slow-thermometer"):
    """Digits rise or stay the same from the bulb, which is the first cell."""
