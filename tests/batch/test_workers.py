"""The processes behind both `batch` and the page."""

import os
import select
import signal
import subprocess
import sys
import time
from contextlib import closing
from functools import partial

import pytest

from fpuzzles_bridge.api.processes import workers
from fpuzzles_bridge.api.processes.workers import DiedError, Template, Worker, spawn

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs fork and signals")


@pytest.fixture(scope="module")
def template():
    with closing(Template("wave")) as template:
        yield template


@pytest.fixture(params=["spawned", "forked"])
def worker(request, template):
    start = template.fork if request.param == "forked" else partial(spawn, "wave")
    with closing(Worker(start)) as worker:
        yield worker


def test_one_warm_process_does_call_after_call(worker):
    assert worker.call(os.getpid, 60) == worker.call(os.getpid, None) != os.getpid()
    assert worker.call(partial(eval, "'wave' in __import__('sys').modules"), 60)


def test_overdue_work_costs_only_itself(worker, monkeypatch):
    monkeypatch.setattr(workers, "GRACE_SECONDS", 0)
    first = worker.call(os.getpid, 60)
    with pytest.raises(TimeoutError):
        worker.call(partial(time.sleep, 600), 0.05)
    with pytest.raises(ProcessLookupError):
        os.kill(first, 0)
    assert worker.call(os.getpid, 60) != first


@pytest.mark.parametrize(
    ("work", "status"), [(partial(int, "x"), 1), (partial(signal.raise_signal, 9), -9)]
)
def test_a_death_is_told_with_its_status(worker, work, status):
    with pytest.raises(DiedError) as death:
        worker.call(work, 60)
    assert death.value.status == status


def test_a_dismissed_worker_starts_no_process(worker):
    worker.dismiss()
    with pytest.raises(DiedError) as death:
        worker.call(os.getpid, 60)
    assert death.value.status is None


def test_a_fork_holds_nothing_of_the_last(template):
    with closing(Worker(template.fork)) as worker:
        worker.call(partial(sys.setrecursionlimit, 4321), 60)
        worker.close()
        assert worker.call(sys.getrecursionlimit, 60) != 4321


def test_a_dead_template_spares_its_forks_and_is_replaced(template):
    with closing(Worker(template.fork)) as old, closing(Worker(template.fork)) as new:
        parent = old.call(os.getppid, 60)
        os.kill(parent, signal.SIGKILL)
        os.waitid(os.P_PID, parent, os.WEXITED | os.WNOWAIT)
        assert new.call(os.getppid, 60) != parent
        assert old.call(partial(abs, -1), 60) == 1


def test_a_template_and_its_busy_fork_end_with_their_parent():
    script = """if True:
        from functools import partial
        from fpuzzles_bridge.api.processes.workers import Template, Worker
        work = partial(exec, "import os, time; os.write(2, b'!'); time.sleep(600)")
        Worker(Template("wave").fork).call(work, None)
    """
    with subprocess.Popen([sys.executable, "-c", script], stderr=subprocess.PIPE) as parent:
        assert parent.stderr.read(1) == b"!"
        parent.kill()
        # All three hold this pipe, so it closes with the last of them.
        assert select.select([parent.stderr], [], [], 30)[0]
        assert parent.stderr.read() == b""
