"""Remarks on fog: it hides clues, correct digits clear it, and nobody need guess."""

import re

from fpuzzles_bridge.rules.text.parsing.vocabulary import Vocabulary
from fpuzzles_bridge.rules.text.parsing.words import Lexicon
from fpuzzles_bridge.rules.text.prose.glossary import Glossary
from fpuzzles_bridge.rules.text.surface.markup import plain

_ANCHORS = ("clear", "hide", "vanish", "place", "grid")
"""With one of these, a sentence may have a word of the setter's own."""
_ADVERB = r"\b([A-Za-z]{4,20})ly\b"


class Fog:
    """Digits, clues and rules are named only in the idioms of fog.txt, and "be" and "have" stand
    only there. So no run of its other words can state a rule.
    """

    def __init__(self, rules: Vocabulary, lexicon: Lexicon) -> None:
        self.glossary = Glossary("fog", rules, lexicon)

    def guess_for(self, sentence: str, *, after_fog: bool) -> str | None:
        """What is assumed in taking the sentence for a remark on fog, or None where it is none."""
        spans = self.glossary.spans(re.sub(_ADVERB, self._if_telling, plain(sentence))) or []
        words = {word for span in spans for word in span.words}
        senses = {span.sense for span in spans}
        clears = "clear" in words
        if not (
            "fog" in words
            or ("placing" in senses and clears and words & {"clue", "grid", "cell"})
            or (
                after_fog
                and (senses & {"placing", "guessing"})
                and (clears or "placing" not in senses)
            )
        ):
            return None
        bare = {span.words[0] for span in spans if not span.sense}
        strange = sorted(word for word in words - self.glossary.known if word.isalpha())
        if not bare <= self.glossary.listed("plain") | {*"(),:;-"}:
            return None
        if bare & {"not", "no", "only"} and words.isdisjoint(("clear", "vanish")):
            return None
        if strange and (self.glossary.are_weighty(strange) or words.isdisjoint(_ANCHORS)):
            return None
        return f"the word {strange[0][:30]!r} is taken to be about the fog" if strange else ""

    def _if_telling(self, adverb: re.Match[str]) -> str:
        """Nothing for an adverb such as "partly", which only says how the fog lies or lifts."""
        word = adverb[0].lower()
        is_telling = word in self.glossary.known or self.glossary.are_weighty(
            [word, adverb[1].lower()]
        )
        return word if is_telling else ""
