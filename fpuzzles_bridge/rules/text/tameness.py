"""The terminals by which examples.txt tells an example from a rule."""

from fpuzzles_bridge.rules.text.terminals import TERMINALS, _where
from fpuzzles_bridge.rules.text.words import Tokens

_WITHOUT_REPEATS = frozenset(["cage", "thermometer", "renban"])
_CASES = frozenset(["if", "would", "may", "valid", "suppose"])
_VERBS = frozenset(["be", "have", "sum", "differ", "increase", "decrease", "equal", "appear"])


def _is_tame(tokens: Tokens, at: int) -> bool:
    """Whether an example keeps from joining 9 to 1, and from a repeat where none is usual."""
    words = tokens.words[at:]
    if "not" in words or "invalid" in words:
        return True
    shown = "".join(word if word.isdigit() else "" if word in ",-" else " " for word in words)
    repeats = any(len(set(row)) < len(row) for row in shown.split() if row[2:])
    wraps = {"1", "9", "consecutive"}.issubset(words) and "8" not in words and "2" not in words
    return not (wraps or (repeats and not _WITHOUT_REPEATS.isdisjoint(words)))


def _is_particular(tokens: Tokens, at: int) -> bool:
    """Whether the rest is about a case. "E.g. they differ by 4" may be the rule itself."""
    kinds = [kind for kind in tokens.classes[at:] if kind in ("<number>", "<cell>")]
    opens = "".join(tokens.classes[at : at + 1]) in kinds
    is_listed = any(word.isdigit() and word[2:] for word in tokens.words[at:])
    is_case = opens or is_listed or kinds != ["<number>"] or not _CASES.isdisjoint(tokens.words)
    return is_case and not _goes_on_to_a_rule(tokens.words[at:])


def _goes_on_to_a_rule(words: tuple[str, ...]) -> bool:
    """Whether a clause with no digit in it is added, or a given is added to a bare list."""
    example, *added = " ".join(words).replace(" but ", " and ").split(" and ")
    is_list = not any(map(str.isalpha, example.replace(" to ", " ").replace(" or ", " ")))
    for clause in (clause.partition(")")[0].split() for clause in added):
        has_digit = any(map(str.isdigit, "".join(clause)))
        has_verb = not _VERBS.isdisjoint(clause[1:])
        if has_verb and (not has_digit or (is_list and not clause[0].isdigit())):
            return True
    return False


TERMINALS.update(particular=_where(_is_particular), tame=_where(_is_tame))
