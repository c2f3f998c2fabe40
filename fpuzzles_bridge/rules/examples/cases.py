"""What the text of a worked example claims: rows of digits, sums, and digits in cells."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from fpuzzles_bridge.model.geometry import Cell, Cells
from fpuzzles_bridge.rules.text.surface.cuts import SORTS

_CELL = r"r\d{1,2}c\d{1,2}\b"
_NUMBER = r"(?<![\w:])\d{1,16}(?![\w:])"
_DIGIT = r"(?<![\w:])\d(?![\w:])"
_TERM = rf"(?:\b{_CELL}|{_NUMBER})"
_SUM = rf"{_TERM}(?: ?\+ ?{_TERM})*"
_EQUATION = rf"(?<![+*x/^-] )(?<![+*x/^(-]){_SUM}(?: ?= ?{_SUM})++(?! ?[+*x/^-])"
_NEGATION = r"\b(?:not|no|never|neither|nor|invalid|illegal)\b"
_PLACED = (
    rf"(?P<cell>{_CELL}) (?:(?:would|will|must|can|could|may|also|not|be|is|was|were|=|contain\w*"
    rf"|holds?|has) )+(?:the digit )?(?P<digit>{_DIGIT})(?! ?[+*x-]| or )"
    rf"|(?P<digit_first>{_DIGIT}) (?:is )?in (?P<cell_last>{_CELL})"
)
_THEN = r" then |, (?!and|\d)|,(?= \d\S* (?:and|or|can|may))| mean| (?:would )?indicate"
_NO_DIGITS = (
    r"\b\d+[ -](?:cell|digit|long)s?\b|\b(?:length|size|box|row|column|position)[ -](?:of )?\d+"
    r"|\d+ ?: ?\d+|\b(?:least|most|by|than) \d+\b|\b\d+ (?:to|through) \d+\b"
)
_CLUE = (
    r"\b(\d{1,4})[ -](?:cage|clue|dot|total|sum)\b"
    r"|\b(?:clue|total|sum|product) (?:of |is |for )?(\d{1,4})\b"
    r"|^(\d\d) (?=could|can|may|might|=)|\((\d\d?)\)|\bcage (?:of|summing to) (\d\d)\b"
)
_PIECES = (
    r"[;()]|\b(?:but|so|whereas|while)\b|(?:(?<=valid)|(?<=fine)|(?<= not)|(?<=allowed)),? and "
)
_REASON = r",? (?:because|since|as|which|where|with \d|i\.?e)\b.*"
_VERDICT = r"\b(?:(?:in)?valid|(?:il)?legal|allowed|fine|ok|okay|can|could|may|might|not|reads?)\b"
_BESIDE = r"\b(?:next to|adjacent to|beside|touch\w*|neighbou?r\w*)\b"
_SOME = r"\b(?:contain|hold|include|have|has|appear|adjacent|etc|be (?:placed )?(?:on|in) )|\.\.|…"
_TWICE = r"\brepeat (\d)\b|\btwo (\d)s\b|\b(\d) (?:[a-z]+ ){0,3}(?:twice|repeat)"
_RUN = rf"{_NUMBER}(?:(?:[-+/_&→ ,]|and |or |nor )+{_NUMBER})*"
_SUMS_TO = rf"\b(?:sums?|adds?(?: up)?|totals?) (?:to )?({_RUN})"


class Sample(NamedTuple):
    """Digits that a mark may hold, or may not. They are `part` of its digits, or all of them.

    A pair is `beside` each other, where the example says so. Those `of_a_sort` only show what a
    word such as "low" means.
    """

    digits: tuple[int, ...]
    is_valid: bool
    part: bool = False
    beside: bool = False
    of_a_sort: bool = False


class Placement(NamedTuple):
    cell: Cell
    digit: int
    holds: bool = True


def normalised(example: str) -> str:
    """In lower case, with one spelling for cells and for "not", and no articles or quotes.

    >>> normalised("Row 2, Column 4 can't be a '5' [box 2]")
    'r2c4 can not be 5'
    """
    text = re.sub(r"\brow ?(\d\d?),? col(?:umn)? ?(\d\d?)\b", r"r\1c\2", example.lower())
    text = re.sub(r"can['’]?(?:no)?t\b", "can not", text)
    text = re.sub(r"n['’]t\b", " not", text).replace("–", "-")
    text = re.sub(r"\([^()]*box \d+\)|\[[^\[\]]*box \d+\]|['\"‘’“”]|\ban? (?=['\"‘“]?\d)", "", text)
    return " ".join(text.replace("_", "-").split())


def is_ban(text: str) -> bool:
    return bool(re.search(_NEGATION, text))


def cells_in(text: str) -> Cells:
    return tuple(map(Cell.parse, re.findall(rf"\b{_CELL}", text)))


def equations(text: str) -> Iterator[list[list[Cell | int]]]:
    """The terms of each side of each equation that only adds.

    >>> list(equations("8 = 1+7 = 6 + 2, and 2*3=6"))
    [[[8], [1, 7], [6, 2]]]
    """
    for found in re.findall(_EQUATION, text):
        sides = (re.findall(_TERM, side) for side in found.split("="))
        yield [
            [int(term) if term.isdigit() else Cell.parse(term) for term in side] for side in sides
        ]


def placements(text: str) -> tuple[list[Placement], list[Placement]]:
    """The digits that the example supposes in cells, and those that it says must follow."""
    supposed, *rest = re.split(_THEN, text, maxsplit=1)
    following = re.split(r"\b(?:but|or|if|either|one of)\b", "".join(rest))[0]
    is_open = re.search(r"\b(?:may|could|might|can)\b(?! not)|\beither\b", "".join(rest))
    return list(_placed(supposed)), [] if is_open else list(_placed(following))


def _placed(text: str) -> Iterator[Placement]:
    for found in re.finditer(_PLACED, text):
        cell, digit = found["cell"] or found["cell_last"], found["digit"] or found["digit_first"]
        said = found[0] if found["cell"] else text[: found.start()]
        yield Placement(Cell.parse(cell), int(digit), not is_ban(said))


def clue_in(text: str) -> int | None:
    """The number that the example gives its mark.

    >>> clue_in("a 17 cage may hold 8 and 9"), clue_in("a 3-cell cage")
    (17, None)
    """
    found = re.search(_CLUE, text)
    return int(next(filter(None, found.groups()))) if found else None


def totals(text: str) -> list[int]:
    """The numbers to which it says that the digits sum."""
    said = [] if is_ban(text) else re.findall(_SUMS_TO, text)
    return [int(number) for run in said for number in re.findall(r"\d+", run)]


def called_consecutive(text: str) -> Iterator[tuple[int, int]]:
    for found in re.finditer(rf"({_DIGIT}) and ({_DIGIT}) (?:are|would be) consecutive", text):
        yield int(found[1]), int(found[2])


def samples(text: str) -> Iterator[Sample]:
    """The rows of digits that the example calls valid or invalid, or simply lists.

    >>> [sample[:2] for sample in samples("a 4-cell line could be 4352, but not 5-6-7-9")]
    [((4, 3, 5, 2), True), ((5, 6, 7, 9), False)]
    """
    text = re.sub(_NO_DIGITS, "#", re.sub(_CLUE, "#", re.sub(_EQUATION, "#", text), count=1))
    for place, whole in enumerate(re.split(_PIECES, text)):
        piece = re.sub(_REASON, "", whole).strip()
        is_list = not place and not re.search(
            "[a-z]", re.sub(rf"^{SORTS}|\b(?:and|or|etc)\b", "", piece)
        )
        if re.match(r"if\b", piece) or re.search(_BESIDE, piece):
            yield from _pairs(piece)
        elif twice := re.search(_TWICE, piece):
            digit = int(next(filter(None, twice.groups())))
            yield Sample((digit, digit), not is_ban(piece), True)
        elif (is_list or re.search(_VERDICT, piece)) and not re.search(_SUMS_TO, piece):
            runs = re.findall(_RUN, piece)
            is_one_list = len(runs) == 1 or is_list
            rows = [row for run in runs if is_one_list for row in _rows(run)]
            is_part, is_sort = bool(re.search(_SOME, piece)), bool(re.match(SORTS, piece))
            yield from (Sample(row, not is_ban(piece), is_part, False, is_sort) for row in rows)


def _pairs(piece: str) -> Iterator[Sample]:
    """Of "1 can be next to 6 or 7", and of "if it has a 3, neither 2 nor 4 may appear"."""
    digits = [int(digit) for digit in re.findall(_DIGIT, piece)]
    beside = re.search(_BESIDE, piece)
    first = (
        re.split(_THEN, piece)[0] if piece.startswith("if") else piece[: beside and beside.end()]
    )
    is_paired = len(re.findall(_DIGIT, first)) == 1 and not re.search(r"\d\d|\d[a-z]", piece)
    if is_paired and (beside or is_ban(piece)) and not (piece.startswith("if") and is_ban(first)):
        for other in digits[1:]:
            yield Sample((digits[0], other), not is_ban(piece), True, bool(beside))


def _rows(run: str) -> Iterator[tuple[int, ...]]:
    """Each row of a list: "1-2-3, 4-5-6", "123 or 456", "1, 2 and 3"."""
    for option in re.split(r",? n?or ", run):
        is_joined = re.search(r"\d ?[-+/→]? ?\d", option) and re.search(r"\d\d|[-+/→]", option)
        for row in re.split(r",|and|&", option) if is_joined else [option]:
            if digits := re.findall(r"\d", row):
                yield tuple(map(int, digits))
