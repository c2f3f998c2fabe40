"""What the setter wrote, with no link in it and the solution-code line last."""

import re

from fpuzzles_bridge.formats.logicmasters.layout import CODE, PageParts
from fpuzzles_bridge.formats.logicmasters.markup import ADDRESS
from fpuzzles_bridge.model.puzzle import Page

LINK = Page.LINK
_FOLDED = re.compile(r"[A-Za-z0-9+/=%-]{24,}$|[A-Za-z0-9+/%]*+=+$")
_HEADING = re.compile(r"(?i)\W{0,3}(?:the )?(?:rules|regeln)\W{0,2}(?::\**\s*|$)")
_RUN_ON_HEADING = re.compile(r"(Example|Rules|Beispiel|Regeln)(?=[A-Z][a-z ])")
_OF_PLAYING = re.compile(
    r"(?i)\b(?:links?|online|play\w*|solv\w+|try|click|puzzles?|sudoku ?pad|ctc|cracking|penpa"
    r"|maker|spielen|lösen)\b"
)
_LABEL = re.compile(
    r"(?i)(?:\W|\b(?:a|also|alt|alternative|an|and|answer|app|at|be|below|can|check|checker|checking"
    r"|click|cracking|cryptic|ctc|f|follows|for|fpuzzles|here|in|is|it|links?|maker|on|online|open|or"
    r"|pad|penpa|play|played|puzzles?|s|solution|solve|solved|solving|sudoku|sudokumaker|sudokupad|sven"
    r"|the|this|to|try|use|using|via|with|you|hier|auf|bei|mit|und|oder|spielen|lösen)\b)*+"
)
_GOES_ON_WITH_CODE = re.compile(r"[a-z(]|(?i:\W*(?:row|col|box|zeile|spalte|then))")


def setters_text(page: PageParts) -> str:
    """A line that only offers the puzzle's links is `LINK`. A "Rules" heading is left out."""
    lines = without_links([*page.sentences_above, *page.body], page.title)
    code, lines = _take_code(lines)
    lines = [line[heading.end() :] if (heading := _HEADING.match(line)) else line for line in lines]
    return "\n".join(filter(None, [*lines, code and f"Solution code: {code}"]))


def without_links(lines: list[str], title: str) -> list[str]:
    """The lines, less each address and the rest of one that was folded."""
    kept: list[str] = []
    in_link = False
    for line in lines:
        if in_link and (_FOLDED.match(line) or _is_end_of_payload(line)):
            continue
        words = line.split()
        in_link = bool(words) and ADDRESS.search(words[-1]) is not None
        line = " ".join(word for word in words if not ADDRESS.search(word))
        had_link = len(line.split()) < len(words)
        label = line.replace(title, "") if title else line
        if _LABEL.fullmatch(label) and (had_link or _OF_PLAYING.search(label)):
            kept.append(LINK)
        else:
            kept += _RUN_ON_HEADING.sub("\\1:\n", line, 1).split("\n") + [LINK] * had_link
    return kept


def _is_end_of_payload(line: str) -> bool:
    return line.isalnum() and not line.istitle() and not _HEADING.match(line)


def _take_code(lines: list[str]) -> tuple[str, list[str]]:
    """The last solution-code line, which may run over lines, and all the other lines."""
    for n in reversed(range(len(lines))):
        if match := CODE.search(lines[n]):
            rest = list(filter(None, [lines[n][match.end() :], *lines[n + 1 :]]))
            end = int(rest[:1] != [LINK])
            while end < len(rest) and rest[end] != LINK and _GOES_ON_WITH_CODE.match(rest[end]):
                end += 1
            before = [*lines[:n], lines[n][: match.start()].strip(" *")]
            return " ".join(rest[:end]), [*filter(None, before), *rest[end:]]
    return "", lines
