"""The script in a chatty reply, and the question that follows a complaint."""

import re
import textwrap

_ESCAPES = r"\x1b\[[0-9;?]*[A-Za-z]"
_FENCE = re.compile(r"\s*(?:```|~~~)+\s*(\w*)\s*")
_CALL = re.compile(r"\s*\[?[a-z_]\w*\(.*")
_OPENS = re.compile(r"\s*(?:\[?[a-z_]\w*\(|[\w, ]{1,80}=[^=]|(?:for|if|def) .*:\s*(?:#.*)?$)")
_GOES_ON = re.compile(r"\s+\S|[)\]}]")
_STATES = re.compile(r"\b(?:explain|ignore|require)\(")


def script_in(reply: str) -> str:
    r"""The last block of code that states something, or else the lines that look like code.

    >>> script_in("Sure!\n```python\nignore('s2')\n```\nRun:\n```sh\nfpb solve\n```")
    "ignore('s2')\n"
    >>> script_in("Here it is:\n\nfor c in cells:\n    odd(c)\nEnjoy (and good luck)!")
    'for c in cells:\n    odd(c)\n'
    """
    text = re.sub(_ESCAPES, "", reply).lstrip("\ufeff").rpartition("</think>")[2]
    lines = text.splitlines()
    blocks = _blocks(lines)
    stating = [block for block in blocks if any(map(_STATES.search, block))]
    calling = [block for block in blocks if any(map(_CALL.fullmatch, block))]
    found = (stating or calling or [_code_among(lines)])[-1]
    script = textwrap.dedent("\n".join(found)).strip("\n")
    return f"{script}\n" if script.strip() else ""


def _blocks(lines: list[str]) -> list[list[str]]:
    """What stands between fences. The last block need not be closed."""
    blocks: list[list[str]] = []
    is_inside = False
    for line in lines:
        if line.lstrip().startswith(("```", "~~~")) and _FENCE.fullmatch(line[:200]):
            is_inside = not is_inside
            blocks += [[]] * is_inside
        elif is_inside:
            blocks[-1].append(line)
    return blocks


def _code_among(lines: list[str]) -> list[str]:
    opening = [at for at, line in enumerate(lines) if _OPENS.match(line[:400])]
    if not opening:
        return []
    end = opening[-1] + 1
    while end < len(lines) and _GOES_ON.match(lines[end][:400]):
        end += 1
    return lines[opening[0] : end]


def with_complaint(brief: str, script: str, complaint: str) -> str:
    """A command remembers nothing, so each question holds the whole brief."""
    shown = f"\n# Your last script\n\n```python\n{script}```\n" * bool(script)
    return (
        f"{brief}{shown}\n# What is wrong\n\n{complaint}\n\nReply with the whole script, mended.\n"
    )
