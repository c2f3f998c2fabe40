"""Write fpuzzles_bridge/kinds.pyi, through which type checkers see the fields of each kind.

A kind that the stub lacks works all the same, and is `Any` to them.
"""

from pathlib import Path

from fpuzzles_bridge import kinds

HEAD = "# Written by tools/kinds_stub.py. The modules named here are not public.\n"


def stub() -> str:
    homes = sorted((getattr(kinds, name).__module__, name) for name in kinds.__all__)
    imports = "".join(f"from {module} import {name} as {name}\n" for module, name in homes)
    return (
        f"{HEAD}# isort: skip_file\nfrom typing import Any\n\n{imports}\n"
        "def __getattr__(name: str) -> Any: ...\n"
    )


if __name__ == "__main__":
    Path(kinds.__file__).with_suffix(".pyi").write_text(stub(), encoding="utf-8")
