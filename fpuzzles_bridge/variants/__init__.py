"""One module for each variant, or for a few close ones. Nothing else lists the kinds.

A module holds its kinds, their looks, wordings and binders, and `examples()`. It enters them in
the tables of `draw` and `rules` as it is imported. Importing this package imports them all, so a
new module needs no other edit. `flatmates` is a short one to copy.
"""

import os
from collections.abc import Iterator
from importlib import import_module

from fpuzzles_bridge.model.constraint import Constraint


def _module_names() -> list[str]:
    """As `pkgutil.iter_modules`, which takes milliseconds to import."""
    entries = os.listdir(os.path.dirname(__file__))
    names = (entry.removesuffix(".py") for entry in entries if not entry.startswith("_"))
    return sorted(filter(str.isidentifier, names))


def _kinds(base: type[Constraint]) -> Iterator[type[Constraint]]:
    """A class with subclasses only holds what they share, so it is no kind."""
    subclasses = base.__subclasses__()
    if not subclasses:
        yield base
    for subclass in subclasses:
        yield from _kinds(subclass)


MODULES = [import_module(f"{__name__}.{name}") for name in _module_names()]
KINDS = {str(kind.__struct_config__.tag): kind for kind in _kinds(Constraint)}
