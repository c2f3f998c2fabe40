"""Keep arithmetic whole. Cut into tokens, "N+1" would be "N and 1", and "5²" would be 52.

No phrase reads a formula, so one that is kept whole leaves its sentence unread.
"""

import re

_VARIABLE = r"(?<![\w'’/-])[nkmdx](?![\w'’])"
_NAMED = r"\b(?:clue|number|value|total|length|size)s?\b"
_NUMBER = r"(?:\d+(?![\w-])|(?:one|two|three|four|five|six|seven|eight|nine|ten)\b)"
_PLUS = r"(?:[+*^·÷±]|plus\b|minus\b)"
_FORMULAS = (
    r"\b\w{1,20}\^\w+",
    r"(?<![\w)])(?<!\d )[-−–](?:\d+|n)(?![\w-])(?<!^-\d)",  # a negative
    r"\b\d{1,9} ?[*^] ?\d+",
    r"\b\d{1,9}(?:[nk]\b|\.\d+)",
    rf"(?:{_VARIABLE}|{_NAMED}) ?\(? ?{_PLUS} ?(?:{_NUMBER}|{_VARIABLE})",
    rf"(?:{_VARIABLE}|{_NAMED})(?:[-−–]| ?/ ?| [x−] )\d+(?![\w-])(?! ?(?:to|-) ?\d)",
    r"(?:\bn|\bbox number) [-–] \d+(?![\w-])|\bn ?[-−–/] ?n\b|\bn\+|\bn\.\d+",
    rf"\b(?!1-n\b)\d+ ?(?:{_PLUS}|[-−–/]) ?(?:n\b|(?:the|its) (?:box|given) (?:number|value))",
)
_FORMULA = f"({'|'.join(_FORMULAS)})"  # Left for `re` to compile on first use.
_COULD_HOLD_ONE = re.compile(r"[-/](?: ?(?:n\b|the |its )|(?<!\d.) ?\d)|\d[nk]|[n\d]\.\d")
_SIGNS_OF_ONE = (*"+*^−–·÷±", "plus", "minus", " x ")


def parted(text: str) -> list[str]:
    """Lower-case text as words and formulas by turns, starting and ending with words.

    >>> parted("sums to n + 1, or 2n"), parted("digits 1-9 on an x-sum")
    (['sums to ', 'n + 1', ', or ', '2n', ''], ['digits 1-9 on an x-sum'])
    """
    could_hold_one = _COULD_HOLD_ONE.search(text) or any(map(text.__contains__, _SIGNS_OF_ONE))
    return re.split(_FORMULA, text) if could_hold_one else [text]
