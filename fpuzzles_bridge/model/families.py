"""The layers that still keep a file for each family of kinds."""

from importlib import import_module

_FAMILIES = (
    "cages cells denials dots dungeon goblin lines margins neighbours outside paths rellik steps "
    "totals variety wholegrid"
)


def import_families(package: str) -> None:
    for family in _FAMILIES.split():
        import_module(f"{package}.{family}")
