"""Write the table in docs/rules.md from the code: python -m tools.rule_table"""

import inspect
from pathlib import Path

from fpuzzles_bridge.draw.looks import LOOKS
from fpuzzles_bridge.variants import KINDS, MODULES

PAGE = Path(__file__).resolve().parents[1] / "docs" / "rules.md"
HEADER = "| Kind | Usual look | Meaning | Violation codes |\n|---|---|---|---|\n"


def _row(name: str) -> str:
    kind = KINDS[name]
    looks = "; ".join(dict.fromkeys(look.description for look in LOOKS[name]))
    meaning = " ".join(inspect.cleandoc(kind.__doc__ or "").split())
    examples = (each for module in MODULES for each in getattr(module, "examples", list)())
    broken = {code for each in examples if each.constraint.kind == name for code in each.breaks}
    codes = ", ".join(f"`{code}`" for code in sorted(broken))
    return f"| `{name}` | {looks} | {meaning} | {codes} |\n"


def page() -> str:
    """The page as it should be: its own opening, then the table."""
    opening = PAGE.read_text(encoding="utf-8").partition(HEADER)[0]
    return opening + HEADER + "".join(map(_row, sorted(KINDS)))


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
