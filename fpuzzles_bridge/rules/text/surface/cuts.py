"""Where a sentence may hold something besides its rule: an example, or a remark in passing."""

import re
from collections.abc import Iterator
from typing import NamedTuple

# These are seldom needed, so they are left for `re` to compile on first use.
_CUE = (
    r"(?:(?:and )?(?:so|thus),? )?(?:if,? )?(?:for (?:example|instance)|(?:as )?an example"
    r"|(?:some |\w+ed |valid )?examples?(?= ?[:.]|$)|e\.? ?g\b|ex(?=[:.])|to illustrate|suppose"
    r"|(?:such as|like)(?= \W?\d))"
)
_MARKED = rf"(?i)\b{_CUE}"
_INTERJECTED = r"(?i)(^\(?|[:;] )([^,;:()]*\d[^,;:()]*),? (for (?:example|instance))(,|(?=\W*$))"
AND_SO_ON = r"\band (?:similarly|likewise|so on)\b"
_CASE = (
    r"(?i)(?:^\W?|\(|[,;] )(?=(?:so|thus|i\.?e\.?|that is),? "
    r"(?:if [^()]*r(?:ow )?\d|(?:an? )?\W?\d[^()]* "
    r"(?:can|could|may|would|is valid)|r\d+c\d+ ?[+=]|[^()]*" + AND_SO_ON + ")"
    r"|\d(?=\d|\W{1,3}\d| and \d)[\d, +-]*(?:(?:or|and) \d[\d, +-]*)*"
    r"(?:is|are|would)(?: not)?(?: be)?(?: an?| both| all)? "
    r"(?:(?:in)?valid|(?:il)?legal|allowed|fine))"
)
SORTS = r"(?:low|medium|middle|mid|high|odd|even)\b"
_SORT_BEFORE = rf"(?i)\b({SORTS})(?: digits?| numbers?)? ?\(?$"
_LEAD = r"(?i)^(?:so|thus|i\.?e\.?|that is),? "
_SEQUEL = r"(?i)\W*(?:if|then|so|but|however|whereas|the \d)\b"
_SUPPOSED = frozenset(["would", "valid", "invalid"])
_MOST_NEW_WORDS = 2
_JOINT = r"; | [-–—] |,? (?:and|but|so) |, "
_BRACKETED = r"\(([^()]*)\)"
_DEPENDENT = r"(?i)(?:if|unless|for|in|or|when|except|only|as|with|to|at|under|which|that|not)\b"
_MOST_JOINTS = 6


class Cut(NamedTuple):
    """A sentence as its `aside` and the `rest`."""

    rest: str
    aside: str


def example_in(text: str) -> Cut | None:
    """The worked example, which runs to a closing bracket or to the end of the sentence.

    >>> example_in("They rise (e.g. 1-2-3), and fall."), example_in("They rise.")
    (Cut(rest='They rise , and fall.', aside='1-2-3'), None)
    """
    text = re.sub(_INTERJECTED, r"\1\3, \2 ", text) if "for " in text else text
    found = re.search(_MARKED, text) or re.search(_CASE, text)
    if not found:
        return None
    before, after = text[: found.start()], text[found.end() :]
    opening = "if " * bool(re.match(r"(?i)(?:so,? )?if", found[0]))
    after = re.sub(_LEAD, "", after)
    before += "(" * found[0].endswith("(")
    end = _closing(after) if before.count("(") > before.count(")") else len(after)
    before = before.rstrip(" ,;:-–—")
    if after.lstrip(" .,:")[:1].isdigit() and (sort := re.search(_SORT_BEFORE, before)):
        opening = f"{sort[1]} "
    rest = before.removesuffix("(") + after[end + before.endswith("(") :]
    example = opening + after[:end].lstrip(" .,:*_").removesuffix(".")
    return Cut(rest if any(map(str.isalnum, rest)) else "", example.strip())


def goes_on(sentence: str, example: str) -> bool:
    """Whether the sentence carries on the example before it, or stands under its heading.

    >>> goes_on("If it is 4, so is r2c2.", "if it is 3, so is r1c1")
    True
    >>> goes_on("If a cage has 3 cells, they are odd.", "1-2-3 is valid")
    False
    """
    words, before = ({*re.findall("[a-z]{3,}", text.lower())} for text in (sentence, example))
    is_alike = words & _SUPPOSED or len(words - before) <= min(_MOST_NEW_WORDS, len(words) // 2)
    return not any(map(str.isalnum, example)) or bool(is_alike and re.match(_SEQUEL, sentence))


def remarks_in(text: str) -> Iterator[Cut]:
    """Each bracket, opening or ending that could stand as a sentence by itself."""
    cuts = [Cut(text[: m.start()] + text[m.end() :], m[1]) for m in re.finditer(_BRACKETED, text)]
    for joint in list(re.finditer(_JOINT, text))[:_MOST_JOINTS]:
        first, second = text[: joint.start()], text[joint.end() :]
        if first.count("(") == first.count(")") and not re.match(_DEPENDENT, second):
            cuts += Cut(first, second), Cut(second, first)
    return (cut for cut in cuts[: 3 * _MOST_JOINTS] if not re.match(_DEPENDENT, cut.aside))


def _closing(text: str) -> int:
    """The place of the bracket that closes one which was opened before the text."""
    depth = 1
    for at, sign in enumerate(text):
        depth += (sign == "(") - (sign == ")")
        if not depth:
            return at
    return len(text)
