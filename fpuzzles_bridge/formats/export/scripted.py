"""A script's rules in a copy for people, which holds them only as the setter's words."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from fpuzzles_bridge.formats.export.losses import Loss
from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.model.geometry import names
from fpuzzles_bridge.model.puzzle import Clue, Puzzle
from fpuzzles_bridge.variants.script_rules import ScriptRule

_MOST_PLACES = 400
_NO_WORDS = "(a rule with no words)"


def is_term(constraint: Constraint) -> bool:
    """Whether a rule has no kind, and so no look or sentence of ours."""
    return isinstance(constraint, ScriptRule)


def with_terms_checked(puzzle: Puzzle) -> Puzzle:
    """Only working a term out on its grid shows whether it is within the limits."""
    rules = [clue.constraint for clue in puzzle.clues]
    if any(is_term(rule) or rule.declares for rule in rules):
        from fpuzzles_bridge.logic.puzzle_scope import scope_of

        scope = scope_of(puzzle.grid, rules)
        for rule in filter(is_term, rules):
            list(rule.parts(scope))
    return puzzle


def is_scripted(clue: Clue) -> bool:
    return bool(clue.line) or is_term(clue.constraint)


def unsaid(puzzle: Puzzle) -> list[Constraint]:
    """The rules with no kind that no sentence states."""
    silent = (clue for clue in puzzle.clues if not clue.sentences and not clue.overruled)
    return [clue.constraint for clue in silent if is_term(clue.constraint)]


def _by_words(rules: Iterable[Constraint]) -> dict[str, list[ScriptRule]]:
    """A line within a loop states many rules."""
    found = defaultdict(list)
    for rule in rules:
        if isinstance(rule, ScriptRule):
            found[" ".join(rule.says.split())].append(rule)
    return found


def listed(rules: Iterable[Constraint]) -> Iterator[str]:
    """What the rules with no kind say, each after the cells that it is said of."""
    for words, alike in _by_words(rules).items():
        places = " / ".join(dict.fromkeys(names(rule.involved) for rule in alike if rule.involved))
        if len(places) > _MOST_PLACES:
            places = names(sorted({cell for rule in alike for cell in rule.involved}))
        yield f"Rule{f' for {places}' * bool(places)}: {words or _NO_WORDS}"


def unsaid_losses(puzzle: Puzzle) -> Iterator[Loss]:
    for words, alike in _by_words(unsaid(puzzle)).items():
        cells = tuple(dict.fromkeys(cell for rule in alike for cell in rule.involved))
        what = f"line {alike[0].line} of the script" if alike[0].line else "a script's rule"
        shown = "so the copy only quotes it" if words else "so the copy does not state it"
        remedy = 'give it one with rule("...") on the line above'
        yield Loss(
            "constraint" if words else "rule", f"{what} has no sentence, {shown}; {remedy}", cells
        )
