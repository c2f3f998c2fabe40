"""The page remembers an ignored item by what it says, since ids change when rules are reworded."""

from collections.abc import Collection
from typing import NamedTuple

from fpuzzles_bridge.api.inputs.loading import HowToRead, load
from fpuzzles_bridge.model.geometry import names
from fpuzzles_bridge.model.puzzle import Unread


class Ignored(NamedTuple):
    """The `items` that were found, and the way to read the puzzle without them."""

    items: list[Unread]
    how: HowToRead


def key_of(item: Unread) -> str:
    return f"{item.kind} {names(item.cells)}: {' '.join(item.text.split())}"


def ignoring(source: str, how: HowToRead, keys: Collection[str]) -> Ignored:
    """To ignore one item can bring up others, such as the drawings of an ignored sentence."""
    found: dict[str, Unread] = {}
    left = set(keys)
    while left:
        unread = load(source, **how | {"guess": False}).unread
        new = {item.id: item for item in unread if key_of(item) in left}
        if not new:
            break
        found |= new
        left.difference_update(map(key_of, new.values()))
        how = how | {"ignore": (*how.get("ignore", ()), *new)}
    return Ignored(list(found.values()), how)
