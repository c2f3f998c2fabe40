"""One module for each variant, or for a few close ones. Nothing else lists the kinds.

A module holds its kinds, their looks, wordings and binders, and `examples()`. It enters them in
the tables of `draw` and `rules` as it is imported. Importing this package imports them all, so a
new module needs no other edit, in whichever folder it is. `flatmates` is a short one to copy.
"""

import os
from collections.abc import Iterator
from importlib import import_module

from fpuzzles_bridge.model.constraint import Constraint
from fpuzzles_bridge.rules.text.parsing.vocabulary import variant_name


def _module_names(package: str, folder: str) -> Iterator[str]:
    """A folder with a story is one variant. `pkgutil` would take milliseconds to import."""
    for entry in os.listdir(folder):
        name, path = entry.removesuffix(".py"), os.path.join(folder, entry)
        if name.startswith("_") or not name.isidentifier():
            continue
        if name != entry or os.path.exists(os.path.join(path, "story.txt")):
            yield f"{package}.{name}"
        else:
            yield from _module_names(f"{package}.{name}", path)


def _kinds(base: type[Constraint]) -> Iterator[type[Constraint]]:
    """A class with subclasses only holds what they share, so it is no kind."""
    subclasses = base.__subclasses__()
    if not subclasses:
        yield base
    for subclass in subclasses:
        yield from _kinds(subclass)


MODULES = list(map(import_module, sorted(_module_names(__name__, __path__[0]), key=variant_name)))
KINDS = {str(kind.__struct_config__.tag): kind for kind in _kinds(Constraint)}
