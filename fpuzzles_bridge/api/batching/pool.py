"""Workers that each answer line after line, watched by a thread of ours."""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from queue import LifoQueue

from fpuzzles_bridge.api.batching import answering
from fpuzzles_bridge.api.inputs.loading import HowToRead
from fpuzzles_bridge.api.processes.workers import GRACE_SECONDS, DiedError, Worker, spawn
from fpuzzles_bridge.api.results import Json, failure
from fpuzzles_bridge.formats.sources.lists import Entry


class Pool:
    """Solves entries, so many at once. A process starts when it is first needed."""

    def __init__(self, size: int, timeout: float | None, how: HowToRead) -> None:
        self.size, self._timeout, self._how = size, timeout, how
        self._threads = ThreadPoolExecutor(size)
        self._workers = [Worker(partial(spawn, answering.__name__)) for _ in range(size)]
        self._idle: LifoQueue[Worker] = LifoQueue()
        for worker in self._workers:
            self._idle.put(worker)

    def submit(self, entry: Entry) -> Future[Json]:
        return self._threads.submit(self._answer, entry)

    def close(self) -> None:
        """End every process at once, and wait until all are gone."""
        for worker in self._workers:
            worker.dismiss()
        self._threads.shutdown(cancel_futures=True)
        for worker in self._workers:
            worker.close()

    def _answer(self, entry: Entry) -> Json:
        heading = {"line": entry.line, "source": entry.source, **entry.labels}
        if entry.error:
            return heading | failure(entry.error.code, entry.error.message)
        work = partial(answering.answer, entry.source, self._timeout, self._how)
        worker = self._idle.get()
        try:
            return heading | worker.call(work, self._timeout)
        except TimeoutError:
            return heading | answering.timed_out((self._timeout or 0) + GRACE_SECONDS)
        except DiedError as error:
            return heading | answering.died(error.status)
        finally:
            self._idle.put(worker)
