"""How the page answers for a job that does not end well."""

import asyncio
import json
import os
import signal
import time
from contextlib import closing
from functools import partial
from types import SimpleNamespace

import pytest

from fpuzzles_bridge import solver
from fpuzzles_bridge.api.processes import workers
from fpuzzles_bridge.web import app, jobs

FOREVER = partial(time.sleep, 600)


@pytest.fixture(scope="module")
def template():
    with closing(workers.Template("json")) as template:
        yield template


@pytest.mark.parametrize(
    ("work", "timeout", "is_gone", "refusal"),
    [
        (FOREVER, 0.1, False, (504, "timeout")),
        (FOREVER, 60, True, (503, "stopped")),
        (partial(os._exit, 1), 60, False, (500, "internal")),
        (partial(signal.raise_signal, 9), 60, False, (507, "out-of-memory")),
    ],
)
def test_no_worker_outlives_its_job(template, monkeypatch, work, timeout, is_gone, refusal):
    started = []

    def fork():
        started.append(template.fork())
        return started[-1]

    async def is_disconnected():
        return is_gone and bool(started)

    call = workers.Worker.call
    monkeypatch.setattr(workers.Worker, "call", lambda self, _, limit: call(self, work, limit))
    monkeypatch.setattr(workers, "GRACE_SECONDS", 0)
    desk = app._Desk(jobs.Limits(timeout, offline=True), SimpleNamespace(fork=fork), lambda: False)
    reply = asyncio.run(desk._perform(None, SimpleNamespace(is_disconnected=is_disconnected)))
    assert (reply.status_code, json.loads(reply.body)["error"]["code"]) == refusal
    desk._threads.shutdown()
    with pytest.raises(ProcessLookupError):
        os.kill(started[0].pid, 0)


def test_a_job_that_runs_out_of_memory_says_so(monkeypatch):
    monkeypatch.setattr(solver, "search", lambda *_, **__: bytes(2**62))
    status, reply = jobs.perform(jobs.Solve(source="." * 16), jobs.Limits(5, offline=True))
    assert (status, json.loads(reply)["error"]["code"]) == (507, "out-of-memory")
