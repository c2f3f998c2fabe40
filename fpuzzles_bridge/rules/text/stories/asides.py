"""What a story's text holds besides rules: worked examples, an opening, and small talk."""

import re
from collections.abc import Sequence

from fpuzzles_bridge.rules.meaning import COLOURS
from fpuzzles_bridge.rules.text.parsing.vocabulary import Vocabulary
from fpuzzles_bridge.rules.text.parsing.words import Lexicon, Tokens

_FOR_EXAMPLE = (
    r"(?:(?:so|thus),? )?(?:for (?:example|instance)|(?:as an |an |worked )?example|e\.? ?g\b\.?"
    r"|to illustrate|suppose)"
)
_EXAMPLE = re.compile(
    rf"\({_FOR_EXAMPLE}(?P<bracketed>[^()]*)\)|(?:^[*_(]*|[,;:–—-] ?){_FOR_EXAMPLE}(?P<rest>.*)",
    re.IGNORECASE,
)
_INTERJECTED = re.compile(
    r"(^\(?|[:;] )([^,;:()]*\d[^,;:()]*), (for (?:example|instance)),", re.IGNORECASE
)
_REASON = re.compile(r" (?:, as|because|since) (?:it|he|she) ")
_CAPTION = re.compile(
    r"(?i)\W*(?:in|on) (?:this|the) (?:\w+ )?(?:example|picture|image|illustration)"
    r"(?: above| below)?,? "
)
_PAINTING = COLOURS | {"in", "with", "colored", "coloured", "marked", "shown", "drawn", "shaded"}
_PAINTING |= {"gray", "highlighted", "line", "shows", "picture", "image"}


class Asides:
    def __init__(self, vocabulary: Vocabulary, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.names = vocabulary.listed("names")
        self.social = vocabulary.listed("social")
        self.sweeping = vocabulary.listed("sweeping")
        self.onward = vocabulary.listed("onward")
        self.outcomes, self.causes = vocabulary.listed("outcomes"), vocabulary.listed("causes")
        self.scenery = vocabulary.listed("scenery")
        self.pictured = self.names | vocabulary.listed("pictured")
        self.narrated = self.pictured | vocabulary.listed("narrated")
        heads = {entry.head for entry in vocabulary.entries["same"]}
        self.meaningful = heads - self.scenery - vocabulary.listed("free")

    def without_example(self, text: str) -> str:
        """The sentence less its worked example, which runs to its end or to a closing bracket.

        An example must be about particular digits or cells, and hold no sweeping word.
        """
        fronted = _INTERJECTED.sub(r"\1\3, \2", text)
        if found := _EXAMPLE.search(fronted):
            tokens = self.lexicon.tokens(found["bracketed"] or found["rest"] or "")
            is_heading = set(tokens.words) <= {":"}
            if is_heading or self._only_illustrates(tokens):
                return fronted[: found.start()] + fronted[found.end() :]
        return text

    def _only_illustrates(self, tokens: Tokens) -> bool:
        """A ban needs a case, an outcome a known cause, and "3 more" a 3 to come from.

        Where the story has no cause for an outcome, an example may only deny it.
        """
        words = tokens.words
        has_case = "if" in words or "<cell>" in tokens.classes or "so" in words
        is_placed = "<cell>" in tokens.classes and bool(self.causes or "not" in words)
        has_cause = is_placed or not self.causes.isdisjoint(words)
        numbers = [at for at, kind in enumerate(tokens.classes) if kind == "<number>"]
        further = [at for at in numbers[1:] if words[at + 1 : at + 2] == ("more",)]
        return (
            _is_concrete(tokens)
            and self.sweeping.isdisjoint(words)
            and (has_case or {"not", "only"}.isdisjoint(words))
            and (has_cause or self.outcomes.isdisjoint(words))
            and all(words[at] in words[:at] for at in further[:1])
        )

    def goes_on_with_example(self, tokens: Tokens, example: str) -> bool:
        """Whether a sentence belongs to the example that began with the sentence `example`.

        It must follow on from it, or go on naming cells; or, under a heading, tell in plain words
        what happens at "the 3", or give a picture's colours.
        """
        words = tokens.words
        follows = not self.onward.isdisjoint(words[:1]) and _is_concrete(tokens)
        points = any(tokens.classes[at : at + 1] == ("<number>",) for at in tokens.definite)
        claim = self.lexicon.tokens(_REASON.split(" ".join(tokens.written))[0]).words
        is_known = all(word in self.narrated or word.isdigit() for word in words)
        is_shown = points and is_known and "not" not in claim
        is_shown = is_shown or self._gives_colours(tokens.written)
        opening = self.lexicon.tokens(example)
        is_headed = not _is_concrete(opening)
        is_placed = "<cell>" in tokens.classes and (is_headed or "<cell>" in opening.classes)
        follows |= is_placed and words[0] in ("if", "it") and "not" not in words
        return (follows or (is_headed and is_shown)) and self.sweeping.isdisjoint(words)

    def is_caption(self, text: str) -> bool:
        """Whether a sentence only gives the colours in which a picture shows the story's things."""
        opening = _CAPTION.match(text)
        return opening is not None and self._gives_colours(
            self.lexicon.tokens(text[opening.end() :]).written
        )

    def _gives_colours(self, written: Sequence[str]) -> bool:
        rest = self.lexicon.tokens(" ".join(word for word in written if word not in _PAINTING))
        return not COLOURS.isdisjoint(written) and self.pictured.issuperset(rest.words)

    def sets_the_scene(self, tokens: Tokens) -> bool:
        """Whether a sentence before the story has only words known to change no rule."""
        return self.scenery.issuperset(tokens.words)

    def is_small_talk(self, tokens: Tokens, within: bool) -> bool:
        """Whether a sentence that the ordinary grammar found harmless is so in this story too."""
        words = set(tokens.words)
        if not self.social.isdisjoint(words):
            return True
        return self.names.isdisjoint(words) and not (within and words & {"it", *self.meaningful})


def _is_concrete(tokens: Tokens) -> bool:
    return not {"<number>", "<cell>"}.isdisjoint(tokens.classes)
