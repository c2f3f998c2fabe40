"""Work done in another process, which can always be stopped and ends when this one does.

`multiprocessing` would run the caller's main script again, its pools cannot end one overdue task,
and one dead process breaks them whole. Here work and its result pass through pipes as pickles.
"""

import importlib
import os
import pickle
import signal
import socket
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import IO, NamedTuple, NoReturn, TypeVar

T = TypeVar("T")

GRACE_SECONDS = 2.0
"""How long past its time limit work may take to say that time ran out, before it is killed."""
_LOST = (OSError, EOFError, pickle.UnpicklingError)
_NUMBER_BYTES = 32


class DiedError(Exception):
    """The process ended without a result. With no `status`, it never began or left none."""

    def __init__(self, status: int | None) -> None:
        super().__init__(status)
        self.status = status


class Process(NamedTuple):
    """It leads a session of its own, so it leaves Ctrl-C to us. `wait` gives its exit status."""

    pid: int
    requests: IO[bytes]
    replies: IO[bytes]
    has_ended: Callable[[], bool]
    wait: Callable[[], int | None]


class Worker:
    """Does one piece of work at a time, in a process that `start` gives when one is needed."""

    def __init__(self, start: Callable[[], Process]) -> None:
        self._start = start
        self._process: Process | None = None
        self._is_dismissed = False
        self._lock = threading.Lock()

    def call(self, work: Callable[[], T], timeout: float | None) -> T:
        """What `work` returns. Both must be picklable, and work that raises ends its process.

        Raises `TimeoutError` once `timeout` and the grace have passed, or `DiedError`. The next
        call then gets a new process. The time that one takes to start is not counted.
        """
        overdue = threading.Event()

        def give_up() -> None:
            overdue.set()
            self._kill()

        patience = float("inf") if timeout is None else timeout + GRACE_SECONDS
        alarm = threading.Timer(min(patience, threading.TIMEOUT_MAX), give_up)
        alarm.daemon = True
        try:
            process = self._ready()
            alarm.start()
            try:
                _send(process.requests, pickle.dumps(work))
                result: T = pickle.load(process.replies)
            finally:
                alarm.cancel()
                alarm.join()
        except _LOST:
            status = self.close()
            raise (TimeoutError() if overdue.is_set() else DiedError(status)) from None
        if overdue.is_set():
            self.close()
        return result

    def dismiss(self) -> None:
        """Kill the process, and let no other work. Any thread may call this."""
        self._is_dismissed = True
        self._kill()

    def close(self) -> int | None:
        """End the process, release its pipes and give its exit status."""
        self._kill()
        with self._lock:
            process, self._process = self._process, None
        if process is None:
            return None
        with suppress(OSError), process.replies, process.requests:
            pass
        return process.wait()

    def _ready(self) -> Process:
        if self._process and not self._process.has_ended():
            return self._process
        self.close()
        if not self._is_dismissed:
            self._process = self._start()
        if self._is_dismissed or not self._process:  # That may have come while it started.
            raise EOFError
        pickle.load(self._process.replies)
        return self._process

    def _kill(self) -> None:
        """Its group goes too, since under a limit on memory a search is a further process."""
        with self._lock, suppress(OSError):
            if not self._process:
                return
            if sys.platform == "win32":
                os.kill(self._process.pid, signal.SIGTERM)
            else:
                os.kill(self._process.pid, signal.SIGKILL)
                os.killpg(self._process.pid, signal.SIGKILL)


def spawn(module: str) -> Process:
    """A new interpreter, which is ready once it has imported `module`."""
    child = _interpreter(_run_spawned, module, subprocess.PIPE, subprocess.PIPE)
    assert child.stdin and child.stdout
    return Process(
        child.pid, child.stdin, child.stdout, lambda: child.poll() is not None, child.wait
    )


class Template:
    """A process that has imported `module`, and does nothing else but copy itself.

    So each copy starts warm, and holds nothing of another's work. Windows cannot fork, and there
    each is a new interpreter.
    """

    def __init__(self, module: str) -> None:
        self._module, self._lock = module, threading.Lock()
        if sys.platform != "win32":
            self._open()

    def fork(self) -> Process:
        if sys.platform == "win32":
            return spawn(self._module)
        with self._lock:
            if self._process.poll() is not None:
                self._link.close()
                self._open()
            link = self._link
        (theirs_in, ours_out), (ours_in, theirs_out) = os.pipe(), os.pipe()
        pid = self._ask(link, 0, [theirs_in, theirs_out])
        for end in (theirs_in, theirs_out) if pid else (theirs_in, theirs_out, ours_in, ours_out):
            os.close(end)
        if not pid:
            raise EOFError
        pipes = os.fdopen(ours_out, "wb"), os.fdopen(ours_in, "rb")
        return Process(pid, *pipes, lambda: False, lambda: self._ask(link, pid, []))

    def close(self) -> None:
        if sys.platform != "win32":
            self._process.kill()
            self._process.wait()
            self._link.close()

    def _open(self) -> None:
        self._link, theirs = socket.socketpair()
        with theirs:
            self._process = _interpreter(
                _run_template, self._module, theirs.fileno(), subprocess.DEVNULL
            )

    def _ask(self, link: socket.socket, pid: int, pipes: list[int]) -> int | None:
        """The id of a new copy with these pipes, or else the exit status of the copy `pid`."""
        with self._lock, suppress(OSError, ValueError):
            socket.send_fds(link, [b"%d" % pid], pipes)
            return int(link.recv(_NUMBER_BYTES))
        return None


def _interpreter(
    main: Callable[[str], NoReturn], module: str, stdin: int, stdout: int
) -> "subprocess.Popen[bytes]":
    program = f"from {__name__} import {main.__name__} as main; main({module!r})"
    return subprocess.Popen(
        [sys.executable, "-P", "-c", program],
        stdin=stdin,
        stdout=stdout,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        start_new_session=True,
    )


def _send(pipe: IO[bytes], message: object) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


# What the other processes run


def _run_spawned(module: str) -> NoReturn:
    requests, replies = _take(0), _take(1)
    _warm_up(module)
    _serve(requests, replies)


def _run_template(module: str) -> NoReturn:
    """The link closes however the parent ends, and then so does this."""
    link = socket.socket(fileno=_take(0))
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    _warm_up(module)
    with suppress(OSError):
        while (request := socket.recv_fds(link, _NUMBER_BYTES, 2))[0]:
            pid, pipes = int(request[0]), request[1]
            if pid:
                answer = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
            elif not (answer := os.fork()):
                link.close()
                os.setsid()
                _serve(*pipes)
            for pipe in pipes:
                os.close(pipe)
            link.sendall(b"%d" % answer)
    os._exit(0)


def _take(descriptor: int) -> int:
    """Take a pipe away from stdin or stdout, so that no source or library can reach it."""
    pipe = os.dup(descriptor)
    with open(os.devnull, "r+b") as nothing:
        os.dup2(nothing.fileno(), descriptor)
    return pipe


def _warm_up(module: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    importlib.import_module(module)


def _serve(requests: int, replies: int) -> NoReturn:
    """Say that we are ready, and then answer each request."""
    inbox: SimpleQueue[bytes] = SimpleQueue()

    def listen() -> None:
        """The pipe closes however the parent ends, and then so do we, even in mid-work."""
        try:
            pipe = os.fdopen(requests, "rb")
            while True:
                inbox.put(pickle.load(pipe))
        finally:
            os._exit(0)

    try:
        threading.Thread(target=listen, daemon=True).start()
        pipe = os.fdopen(replies, "wb")
        _send(pipe, None)
        while True:
            _send(pipe, pickle.loads(inbox.get())())
    except BrokenPipeError:
        os._exit(0)
    except Exception:
        traceback.print_exc()
    finally:
        os._exit(1)
