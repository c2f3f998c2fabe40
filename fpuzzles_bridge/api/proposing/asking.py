"""`--ask`: the user's command writes a script from the brief, and mends it on our complaints."""

from collections.abc import Sequence

from fpuzzles_bridge.api.proposing.command import CommandError, reply_of
from fpuzzles_bridge.api.proposing.confirming import Case, Finding, examine, set_aside, with_finding
from fpuzzles_bridge.api.proposing.copied_digits import states_digits
from fpuzzles_bridge.briefs import brief_of
from fpuzzles_bridge.briefs.replies import script_in, with_complaint
from fpuzzles_bridge.formats.sources import cache
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.model.puzzle import Proposal, Puzzle

ROUNDS = 4
REPLY_SECONDS = 300.0
"""For each reply, where the user sets no time limit."""

_NO_SCRIPT = Finding("broken", "are missing", "Your reply holds no script in a ```python block.")
_COPIED = Finding(
    "broken",
    "state digits that the puzzle does not give",
    "Translate the setter's rules, and state no digit that you worked out.",
)
_NONE_WRITTEN = "the command's reply holds no script"
_WORTH_SHOWING = ("unchecked", "several", "unread", "timeout")


def asked(case: Case, command: Sequence[str]) -> Puzzle:
    """Raises `InputError` for a command that cannot be started."""
    brief = brief_of(case.puzzle, ignore=case.ignore, options=case.options)
    key = f"script\0{brief.rpartition('# The puzzle')[2]}"
    if kept := cache.load(key):
        puzzle, finding = _tried(case, kept.text)
        if puzzle and finding.outcome == "confirmed":
            return with_finding(case, puzzle, Proposal("ask", kept.text), finding)
    question, last = brief, set_aside(case, Proposal("ask"))
    for _ in range(ROUNDS):
        left = case.clock.left
        try:
            script = script_in(reply_of(command, question, REPLY_SECONDS if left is None else left))
        except CommandError as error:
            return (
                last if question != brief else set_aside(case, Proposal("ask", remark=str(error)))
            )
        puzzle, finding = _tried(case, script)
        if puzzle and finding.outcome == "confirmed":
            cache.store(key, script)
            return with_finding(case, puzzle, Proposal("ask", script), finding)
        last = _unconfirmed(case, puzzle, script, finding)
        if finding.outcome == "unchecked" or case.is_late():
            break
        complaint = f"Your rules {finding.summary}. {finding.detail}".strip()
        question = with_complaint(brief, script, complaint)
    return last


def _tried(case: Case, script: str) -> tuple[Puzzle | None, Finding]:
    """The puzzle with the script, if that runs, and what is so of it."""
    if not script:
        return None, _NO_SCRIPT
    try:
        puzzle = case.with_script(script)
        if states_digits(case, puzzle, script):
            return None, _COPIED
        return puzzle, examine(case, puzzle)
    except InputError as error:
        return None, Finding("broken", f"have an error: {error.message}")


def _unconfirmed(case: Case, puzzle: Puzzle | None, script: str, finding: Finding) -> Puzzle:
    """Rules that are known to be wrong are shown, and not applied."""
    if puzzle and finding.outcome in _WORTH_SHOWING and puzzle.scripts != case.puzzle.scripts:
        return with_finding(case, puzzle, Proposal("ask", script), finding)
    remark = f"the rules that the command wrote {finding.summary}, so they were set aside"
    return set_aside(case, Proposal("ask", script, remark=remark if script else _NONE_WRITTEN))
