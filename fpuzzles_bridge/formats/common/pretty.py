"""JSON laid out for people."""

import json
from typing import Any

_WIDTH = 100


def layout(value: Any, indent: str = "") -> str:
    """JSON text in which whatever fits on a line stays on it, and nothing is invisible."""
    flat = json.dumps(value, ensure_ascii=False)
    if not flat.isprintable():
        flat = "".join(c if c.isprintable() else json.dumps(c)[1:-1] for c in flat)
    if not isinstance(value, dict | list | tuple) or len(indent) + len(flat) <= _WIDTH:
        return flat
    inner = indent + "  "
    if isinstance(value, dict):
        lines = (f"{inner}{json.dumps(key)}: {layout(item, inner)}" for key, item in value.items())
        return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
    if not any(isinstance(item, dict | list | tuple) for item in value):
        return flat
    return "[\n" + ",\n".join(inner + layout(item, inner) for item in value) + f"\n{indent}]"
