"""Whether the words of a worked example only illustrate the rules before it.

`rules.examples` then tests its digits and cells against the constraints.
"""

import re
from collections.abc import Collection, Iterator

from fpuzzles_bridge.rules.text.parsing.vocabulary import Vocabulary
from fpuzzles_bridge.rules.text.parsing.words import Lexicon
from fpuzzles_bridge.rules.text.prose.glossary import Glossary
from fpuzzles_bridge.rules.text.surface.cuts import AND_SO_ON

_CLAUSES = r";|, (?:and|but) | but | and (?=(?:all|each|every|no|digits|cells)\b)"
_CELL = r"r\d+c\d+"
_GIVEN = (
    rf"{_CELL} (?:is|=|must be|contains|holds|has) "
    r"(?:an? |the digit )?(?:\d+(?! ?[+*x-])|odd|even)\b"
)
_REDEFINING = r"\b(?:counts?|acts?|behaves?|treated|serves?|used?) (?:as|like)\b|\bconsidered\b"
_BOUND = r"\b(?:at least|at most|by|to|than|is|are)\b"
_MOST_STRANGE = 4


class Illustrations:
    """An example is about particular digits or cells, and brings in no idea that its rules lack."""

    def __init__(self, rules: Vocabulary, lexicon: Lexicon) -> None:
        self.glossary, self.lexicon = Glossary("illustrations", rules, lexicon), lexicon

    def objection(self, example: str, told: frozenset[str]) -> str:
        """Why it may be more than that. The rest of the text has the words `told`."""
        text, listed = example.lower(), self.glossary.listed
        words = self.glossary.lexicon.tokens(text).words
        is_case = not listed("case").isdisjoint(words)
        numbers = re.findall(r"\d+", text)
        is_bound = len(numbers) == len(numbers[:1] and numbers[0]) == 1 and re.search(_BOUND, text)
        is_concrete = numbers or re.search(AND_SO_ON, text)
        if not is_concrete or (
            is_bound and not is_case and not text[0].isdigit() and "a " not in text
        ):
            return "its example is of no particular digits or cells"
        if not is_case and re.search(_GIVEN, text) and "+" not in text:
            return "its example may give a cell its digit"
        if re.search(_REDEFINING, text):
            return "its example may give a digit another meaning"
        for clause in re.split(_CLAUSES, text)[1:]:
            said = self.glossary.lexicon.tokens(clause).words
            if not re.search(r"\d|would|^ ?the(?:se|y) ", clause) and not listed(
                "sweeping"
            ).isdisjoint(said):
                return "its example goes on to say more"
        new = list(self._new_words(words, told))
        telling = [w for w in new if w in listed("telling") or self.glossary.are_weighty([w])]
        if telling or len(new) > (_MOST_STRANGE if is_case else bool(re.search(_CELL, text))):
            return f"its example has the word {(telling or new)[0][:30]!r}, which its rule has not"
        return ""

    def _new_words(self, words: Collection[str], told: frozenset[str]) -> Iterator[str]:
        plain = self.glossary.listed("plain") | self.glossary.listed("case")
        for word in dict.fromkeys(words):
            if word.isalpha() and len(word) > 1 and word not in plain:
                meant = self.lexicon.tokens(word).words
                if not told.issuperset(meant):
                    yield word
