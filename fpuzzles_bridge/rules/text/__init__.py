"""Rule text to meaning. See docs/contributing/wordings.md."""

from fpuzzles_bridge.rules.text.reader import is_preface, read_text

__all__ = ["is_preface", "read_text"]
