"""Each result as a person reads it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import TYPE_CHECKING, TypeVar

from fpuzzles_bridge.api.results import Json, Result
from fpuzzles_bridge.cli import EXIT_STATUS
from fpuzzles_bridge.cli.terminal.grids import print_grid
from fpuzzles_bridge.cli.terminal.layers import digit_texts, print_layers, with_regions
from fpuzzles_bridge.cli.terminal.output import print_json, say, warn
from fpuzzles_bridge.cli.terminal.streams import print_data
from fpuzzles_bridge.model.geometry import Cell
from fpuzzles_bridge.model.puzzle import Puzzle

if TYPE_CHECKING:
    from fpuzzles_bridge.api.jobs.check import Checked
    from fpuzzles_bridge.api.jobs.code import Coded
    from fpuzzles_bridge.api.jobs.convert import Converted
    from fpuzzles_bridge.api.jobs.render import Rendered
    from fpuzzles_bridge.api.jobs.show import Shown
    from fpuzzles_bridge.api.jobs.solve import Solved

R = TypeVar("R", bound=Result)
MOST_CELLS_LISTED = 16
_PROPOSED = {"guess": "guessed rules", "ask": "the command's rules"}
_CONFIRMED = "There is one solution, which is the stored one."
_COLOURS = {"yes": "green", "no": "red", "undecided": "yellow"}


def finish(result: R, report: Callable[[R], None], as_json: bool, **more: object) -> int:
    """Print the result, with `more` fields in its JSON, and return the exit status for it."""
    if as_json:
        print_json(result.to_json() | more)
    else:
        if result.lead:
            say(f"{result.lead[0].upper()}{result.lead[1:]}.", bold=True)
        report(result)
    return EXIT_STATUS[result.verdict]


def shown(result: Shown, figures: list[Json] | None = None) -> None:
    print_heading(result.puzzle)
    digits = " ".join(map(str, result.digits))
    say(f"{result.rows}x{result.columns}, digits {digits}, {len(result.regions)} regions")
    print_grid(result.puzzle.grid, _texts(result.givens))
    if result.sentences:
        say("\nRules", bold=True)
    for sentence in result.sentences:
        colour = "yellow" if sentence["status"] == "unread" else None
        say(f"  {sentence['id']:<4}{sentence['status']:<9}{sentence['text']}", colour=colour)
    if result.constraints:
        say("\nConstraints", bold=True)
    for rule in result.constraints:
        evidence = [f"the key {rule['key']}"] * bool(rule["key"])
        evidence += rule["sentences"] + rule["drawings"]
        say(f"  {constraint_text(rule)}" + (f"  (from {', '.join(evidence)})" if evidence else ""))
    if figures is not None:
        _figures(figures)
    say()
    print_notes(result, say)
    if result.complete:
        is_read = result.read_by not in _PROPOSED
        print_verdict(result, "Every rule and drawing is understood." if is_read else _CONFIRMED)
    elif any(item["kind"] != "conflict" for item in result.unread):
        example = "abs(digit(r1c1) - digit(r1c2)) >= 5"
        say(f"Or state it: --script '{_opening(result.unread)}', with a RULE like {example}")
        if figures is None and any(item["kind"] == "drawing" for item in result.unread):
            say("With --figures, each drawing is listed under the words that take it in a script.")


def _figures(figures: list[Json]) -> None:
    say("\nFigures" if figures else "\nNo figures", bold=True)
    for selector, group in groupby(figures, lambda figure: figure["selector"]):
        say(f"  {selector}")
        for figure in group:
            words = [
                f"{figure['id'] or '-':<4}",
                *(figure[name] for name in ("form", "colour", "colour_code")),
                figure["text"] and f"text={figure['text']!r}",
                *(f"{name}={figure[name]}" for name in ("place", "direction") if figure[name]),
                figure["closed"] and "closed",
                *figure["cells"],
                figure["unread"] and f" (unread {figure['unread']})",
            ]
            say(f"    {' '.join(filter(None, words))}", colour=figure["unread"] and "yellow")


def _opening(unread: list[Json]) -> str:
    """How a script for one of these items may begin. Nothing says which belong together."""
    sentences = [item["id"] for item in unread if item["kind"] == "sentence"]
    drawings = [item["id"] for item in unread if item["kind"] == "drawing"]
    first = next(iter(sentences or drawings), unread[0]["id"])
    each = f' for figure in figures("{drawings[0]}")' if drawings and not sentences else ""
    return f'explain("{first}"); require(RULE{each})'


def solved(result: Solved) -> None:
    grid = result.puzzle.grid
    print_heading(result.puzzle)
    marked = list(map(Cell.parse, result.differences))
    for filling in result.fillings:
        print_grid(
            with_regions(grid, filling), digit_texts(filling), marked=marked, colour="yellow"
        )
    if result.differences:
        say(f"These two differ in {' '.join(result.differences)}.")
    if result.fillings:
        print_layers(grid, result.fillings[0])
    for name, cells in result.other_layers.items():
        if cells != result.layers.get(name):
            say(f"Another {name} for the same digits: {' '.join(cells)}")
    for name, numbers in result.other_numbers.items():
        if numbers != result.numbers.get(name):
            say(f"Another {name} for the same digits: {' '.join(map(str, numbers))}")
    if result.candidates:
        say("Candidates", bold=True)
        gap = "," if grid.digits[-1] > 9 else ""
        joined = [[gap.join(map(str, cell)) for cell in row] for row in result.candidates]
        print_grid(grid, _texts(joined))
    if result.clash:
        print_clash(result.clash)
    print_verdict(result, f"{_finding(result)} ({result.seconds:.2f} s)")
    print_notes(result, warn)


def _finding(result: Solved) -> str:
    if result.status == "timeout":
        return f"Time ran out; solutions found so far: {result.count}."
    if result.status == "multiple":
        return f"{'Exactly' if result.count_is_exact else 'At least'} {result.count} solutions."
    if result.status == "none":
        return "No solution."
    if result.layers_unique is None:
        return "The solution is unique."
    layers = "so are the layers" if result.layers_unique else "the layers are not"
    return f"The digits are unique, and {layers}."


def print_clash(clash: Json) -> None:
    if not clash["clues"]:
        say("The grid's own rules clash.", bold=True)
    elif len(clash["clues"]) == 1:
        say("This clue cannot hold:", bold=True)
    else:
        say(f"These clues clash{', and no smaller set does' * clash['smallest']}:", bold=True)
    for clue in clash["clues"]:
        say(f"  {constraint_text(clue)}")


def checked(result: Checked, *, trusting: bool) -> None:
    at_fault = [Cell.parse(cell) for violation in result.violations for cell in violation["cells"]]
    grid = with_regions(result.puzzle.grid, result.filling)
    overruled = result.judged_by == "stored" and result.verdict == "yes"
    print_grid(grid, digit_texts(result.filling), marked=() if overruled else at_fault)
    if result.violations and result.matches_stored and not result.complete:
        say("It breaks these rules as we read them, so we may have misread them:")
    for violation in result.violations:
        say(f"{violation['code']}: {violation['message']}")
    if result.differences is not None:
        say(f"Cells that differ from the solution: {' '.join(result.differences) or 'none'}")
    empty = f"empty cells: {result.empty_cells}"
    by_rules = {
        "solved": "Solved: the grid keeps every rule.",
        "incomplete": f"Incomplete: no rule is broken so far; {empty}.",
        "invalid": f"Invalid; violations: {len(result.violations)}.",
    }
    by_setter = {
        "solved": "Solved.",
        "incomplete": f"Incomplete: no digit is wrong; {empty}.",
        "invalid": "The grid is wrong.",
    }
    findings = by_setter if result.judged_by == "stored" else by_rules
    print_verdict(result, findings[result.status])
    print_notes(result, warn)
    _offer_trust(result, trusting)


def coded(result: Coded, *, trusting: bool, typed: bool) -> None:
    say(f"Read as: {result.read_as}")
    if result.correct is False and result.matches_stored and not result.complete:
        print_verdict(result, "The code does not fit them, so we may have misread one.")
    elif result.correct and result.matches_stored is False and not result.complete:
        print_verdict(result, "The code fits them, but an unread rule may change that.")
    elif result.correct is not None:
        print_verdict(result, f"The code is {'right' if result.correct else 'wrong'}.")
    elif typed:
        print_verdict(result, "The code can be neither proved nor ruled out.")
    else:
        print_verdict(result, result.code or "No code can be given.")
    for remark in _remarks(result):
        say(remark)
    _caveats(result, warn)
    _offer_trust(result, trusting)


def _offer_trust(result: Checked | Coded, trusting: bool) -> None:
    """A lead with no comparison behind it has said why the stored solution is no help."""
    helps = result.matches_stored is not None or not result.lead
    if helps and result.puzzle.solution and not (trusting or result.complete):
        warn("With --trust-stored, the setter's answer decides.")


def converted(result: Converted) -> None:
    if result.output is not None:
        print_data(result.output)
    for loss in result.losses:
        warn(f"lost: {loss['message']}")
    print_notes(result, warn)


def rendered(result: Rendered) -> None:
    if result.svg is not None:
        print_data(result.svg) if result.file is None else say(f"Wrote {result.file}")
    for violation in result.violations:
        warn(f"{violation['code']}: {violation['message']}")
    for remark in result.remarks:
        warn(f"note: {remark}")
    _proposal(result, warn)


def print_heading(puzzle: Puzzle) -> None:
    if heading := " by ".join(filter(None, (puzzle.title, puzzle.author))):
        say(" ".join(heading.split()), bold=True)


def _texts(rows: Sequence[Sequence[object]]) -> dict[Cell, str]:
    return {
        Cell(r, c): str(value)
        for r, row in enumerate(rows, 1)
        for c, value in enumerate(row, 1)
        if value not in (None, "")
    }


def _listed(cells: Sequence[str]) -> str:
    more = len(cells) - MOST_CELLS_LISTED
    return " ".join(cells[:MOST_CELLS_LISTED]) + (f" and {more} more" if more > 0 else "")


def constraint_text(rule: Json) -> str:
    if rule["kind"] == "script-rule":
        values = rule["values"]
        says, line = " ".join(values["says"].split()), values["line"]
        words = ["script-rule", says and f'"{says}"', line and f"(line {line})"]
        return " ".join(filter(None, [*words, _listed(rule["cells"])]))
    words = [rule["kind"]]
    for name, value in rule["values"].items():
        if value is True:
            words.append(name)
        elif isinstance(value, list) and value:
            nested = isinstance(value[0], list)
            words.append(f"{name}={len(value) if nested else ','.join(map(str, value))}")
        elif value is not False and value not in (None, []):
            words.append(f"{name}={value}")
    return " ".join(filter(None, [*words, _listed(rule["cells"])]))


def print_verdict(result: Result, finding: str) -> None:
    prefix = "" if result.complete else "Partial, under only the rules understood: "
    if not result.complete and result.verdict != "undecided":
        prefix = "By the setter's answer: "
    elif result.read_by in _PROPOSED:
        rules = _PROPOSED[result.read_by]
        prefix = f"Under {rules}: " if result.complete else f"Partial, under {rules}, unconfirmed: "
    say(prefix + finding, colour=_COLOURS[result.verdict], bold=True)


def _remarks(result: Result) -> list[str]:
    return [remark for remark in result.remarks if remark != result.lead]


def print_notes(result: Result, tell: Callable[[str], None]) -> None:
    for remark in _remarks(result):
        tell(f"note: {remark}")
    _caveats(result, tell)


def _proposal(result: Result, tell: Callable[[str], None]) -> None:
    """The script stands bare, so that it can be copied."""
    if result.script:
        whose = "Guessed" if result.guessed else "The command wrote"
        tell(f"{whose}, {'and' if result.complete else 'but not'} confirmed; keep it for --script:")
        tell(result.script.rstrip())


def _caveats(result: Result, tell: Callable[[str], None]) -> None:
    _proposal(result, tell)
    for assumption in result.assumptions:
        tell(f"assumed: {assumption}")
    for item in result.unread:
        place = f" at {_listed(item['cells'])}" if item["cells"] else ""
        reason = f" ({item['reason']})" if item["reason"] else ""
        tell(f"unread {item['kind']} {item['id']}: {item['text']}{place}{reason}")
    if result.unread:
        tell(
            "The reading is partial. State the rules in other words with --rules TEXT_OR_FILE, "
            "add them with --script TEXT_OR_FILE, "
            "or dismiss a joke or a decoration with --ignore ID."
        )
        tell(
            "Or try --guess, paste the output of fpb brief into a chat, "
            "or let a language model write the script with --ask COMMAND."
        )
