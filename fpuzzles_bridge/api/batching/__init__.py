"""Many sources, solved on all cores and answered in the order given."""

import os
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from typing import Unpack

from fpuzzles_bridge.api.batching.pool import Pool
from fpuzzles_bridge.api.inputs.as_text import Readable, source_text
from fpuzzles_bridge.api.inputs.loading import HowToRead, check_keywords
from fpuzzles_bridge.api.results import Json
from fpuzzles_bridge.api.searching import check_timeout
from fpuzzles_bridge.formats.sources.lists import Entry, read_list
from fpuzzles_bridge.formats.sources.streams import open_stream
from fpuzzles_bridge.model.errors import InputError

MOST_HELD_BACK = 4096
"""How many answers may wait behind a slow puzzle before reading pauses. This bounds memory."""


def batch(
    sources: str | os.PathLike[str] | Iterable[Readable | Entry],
    *,
    jobs: int | None = None,
    timeout: float | None = 60,
    column: str | None = None,
    **how: Unpack[HowToRead],
) -> Generator[Json, None, None]:
    """Solve each source in `jobs` processes, and yield one JSON object for each, in order.

    `sources` is an iterable of sources, or the path of a list, in which `column` may name the
    field of links. An object has `line`, `source` and the fields of `solve`, or an `error` where
    the source cannot be read. `timeout` is for each puzzle. Closing the generator ends the work.

    >>> [answer["verdict"] for answer in batch(["12..34..2.4....1", "11..34..2.4....1"], jobs=1)]
    ['yes', 'no']
    """
    check_keywords(how)
    if jobs is not None and jobs < 1:
        raise InputError("bad-jobs", f"the number of jobs must be at least 1, not {jobs}")
    check_timeout(timeout)
    return _answers(_entries(sources, column), Pool(jobs or _cores(), timeout, how))


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _entries(
    sources: str | os.PathLike[str] | Iterable[Readable | Entry], column: str | None
) -> Iterator[Entry]:
    if isinstance(sources, str | os.PathLike):
        with open_stream(sources) as stream:
            yield from read_list(stream, column)
    else:
        for line, source in enumerate(sources, 1):
            yield source if isinstance(source, Entry) else _entry(line, source)


def _entry(line: int, source: Readable) -> Entry:
    try:
        return Entry(line, source_text(source), {})
    except InputError as error:
        return Entry(line, "", {}, error)


def _answers(entries: Iterable[Entry], pool: Pool) -> Generator[Json, None, None]:
    """Keep each worker supplied, and hand on each answer once all before it are done."""
    in_order: deque[Future[Json]] = deque()
    unfinished: set[Future[Json]] = set()
    try:
        for entry in entries:
            in_order.append(pool.submit(entry))
            unfinished.add(in_order[-1])
            if len(unfinished) > 2 * pool.size:
                unfinished = wait(unfinished, return_when=FIRST_COMPLETED).not_done
            while in_order and (in_order[0].done() or len(in_order) > MOST_HELD_BACK):
                yield in_order.popleft().result()
        while in_order:
            yield in_order.popleft().result()
    finally:
        pool.close()
