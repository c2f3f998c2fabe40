"""A phrase of the catalogue on a subject, as statements of a script."""

import re

from fpuzzles_bridge.guessing.labels import condition_of, literal
from fpuzzles_bridge.guessing.phrases import split_argument
from fpuzzles_bridge.guessing.subjects import Subject
from fpuzzles_bridge.script import kinds

_LABEL = "LABEL"
_NAMES = {"area": "area", "edge": "edge", "mark": "mark", "line": "line", "arrow": "line"}


def spelled(code: str, subject: Subject, *, spells_parity: bool) -> str:
    """The statements, or "" where the subject lacks what the phrase needs.

    Code with `F`, or on the grid, is a statement already. Other code is a truth about each `f`.
    """
    numbers = [figure.source.number for figure in subject.figures]
    if re.search(r"\bf\.(?!row|column)|LABEL", code) and not subject.takes_figures:
        return ""
    if ("f.number" in code or f"not {_LABEL}" in code) and None in numbers:
        return ""
    if _LABEL in code:
        statements = "; ".join(_labelled(code, subject, spells_parity))
    elif subject.figures and not code.startswith(("require(", "[", "values(", "no_")):
        statements = _for_each(code, subject)
    else:
        statements = on_digits(code) if "values({" in code else code
    name = _NAMES.get(subject.sorts[0], "clue") if subject.figures else "line"
    whole = _outside_strings(r"\bF\b", subject.code, statements)
    return _outside_strings(r"\bf\b", name, whole)


def sampled(code: str, subject: Subject, *, spells_parity: bool) -> str:
    """Statements on a few of the figures or cells, which most wrong rules fail already; or ""."""
    if not subject.figures:
        is_plain = code.startswith("require(") and not re.match(
            r"require\((same|distinct|sum)", code
        )
        few, count = re.subn(
            r"( in (?:pairs\([^()]*\)|squares|cells))(?=\)$| if | for )", r"\1[:9]", code
        )
        return few if is_plain and count == 1 and "{" not in code else ""
    if len(subject.figures) < 3 or re.search(r"\bF\b(?<! for f in F)|^require|^\[", code):
        return ""
    return spelled(code, subject._replace(code=f"{subject.code}[:1]"), spells_parity=spells_parity)


def on_digits(code: str) -> str:
    """The code with each cell's digit in place of its value."""
    return _outside_strings(r"\bvalue\(", "digit(", code)


def _outside_strings(pattern: str, text: str, code: str) -> str:
    string = r"""("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')"""
    return re.sub(f"{string}|{pattern}", lambda found: found[1] or text, code)


def _for_each(code: str, subject: Subject) -> str:
    word = code.partition("(")[0]
    arguments, rest = split_argument(code.removeprefix(word))
    if word not in kinds.KIND_WORDS or rest:
        if code.startswith("all(") and not rest:
            return _one_generator(arguments)
        return f"require({code} for f in F)"
    if arguments == "F" or " in F" in arguments:
        return code
    kind = kinds.KIND_WORDS[word]
    takes_a_list = kind.most_cells == 1 or kinds.is_one_a_figure(kind, ())
    is_plain = re.fullmatch(r"f(, \w+=[^.]*)?", arguments) and subject.takes_figures
    is_wide = kind.most_cells == 1 or "mark" not in subject.sorts
    if is_plain and takes_a_list and is_wide:
        return f"{word}(F{arguments[1:]})"
    return f"[{code} for f in F]"


def _one_generator(generator: str) -> str:
    """
    >>> _one_generator("sum(x for x in c) > 1 for c in f")
    'require(sum(x for x in c) > 1 for f in F for c in f)'
    """
    for found in re.finditer(" for ", generator):
        before = generator[: found.start()]
        if sum(map(before.count, "([{")) == sum(map(before.count, ")]}")):
            loops = generator[found.start() :]
            if loops.endswith(" in [f]"):
                return f"require({before}{loops.removesuffix('[f]')}F)"
            return f"require({before} for f in F{loops})"
    return f"require(all({generator}) for f in F)"


def _labelled(code: str, subject: Subject, spells_parity: bool) -> list[str]:
    """One statement for the numbers, and one for each other label that says something."""
    before, _, after = code.partition(_LABEL)
    amount, rest = split_argument(after)
    labels = [figure.source for figure in subject.figures]
    tests = {}
    if numbered := sum(label.number is not None for label in labels):
        tests[" if f.number is not None" * (numbered < len(labels))] = "$ == f.number"
    for text in sorted({label.text for label in labels if label.number is None}):
        tests[f" if f.text == {literal(text)}"] = condition_of(text, spells_parity=spells_parity)
    is_bare = not split_argument(amount.lstrip("abcdefghijklmnopqrstuvwxyz"))[1]
    wrapped = amount if is_bare else f"({amount})"
    return [
        f"require({before}{test.replace('$', wrapped)}{rest} for f in F{only})"
        for only, test in tests.items()
        if test
    ]
