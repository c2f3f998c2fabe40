"""Tell a typed grid's title from its rule text."""

import re

_RULE_WORD = re.compile(
    r"\b(digits?|cells?|rows?|columns?|box(es)?|regions?|cages?|lines?|arrows?|dots?|circles?"
    r"|diagonals?|sums?|must|cannot|may not|appl(y|ies)|repeats?|adjacent|consecutive|anti\w*"
    r"|knights?|kings?|ziffern?|zellen?|zeilen?|spalten?|summen?|muss|müssen|darf|dürfen|gelten)\b",
    re.IGNORECASE,
)


def is_title(line: str) -> bool:
    """A title may name a rule's marks, but does not say anything of them.

    >>> is_title("Tangled Arrows"), is_title("Arrows sum to their circles")
    (True, False)
    """
    states = r"(?i)\.$|\b(must|cannot|may|appl(y|ies)|is|are|sums? to|not?|non\w*|anti\w*)\b"
    return not (_RULE_WORD.search(line) and re.search(states, line))
