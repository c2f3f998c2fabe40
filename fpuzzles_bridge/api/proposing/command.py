"""The user's own command, run with no shell, a time limit and a cap on its output."""

import contextlib
import os
import shlex
import signal
import subprocess
import tempfile
import threading
import time
from collections.abc import Sequence
from typing import IO

from fpuzzles_bridge.model.errors import InputError

MOST_BYTES = 1_000_000
_LONGEST_COMPLAINT = 300
_POLL_SECONDS = 0.02


class CommandError(Exception):
    """The command ran, and gave no reply that can be used."""


def words_of(command: object) -> list[str]:
    """The program and its arguments. Quotes group words, and nothing is expanded.

    >>> words_of('llm -s "be brief" $HOME;')
    ['llm', '-s', 'be brief', '$HOME;']
    """
    if isinstance(command, str):
        try:
            escaped = command.replace("\\", "\\\\") if os.name == "nt" else command
            command = shlex.split(escaped)
        except ValueError as error:
            raise InputError("bad-command", f"the command cannot be read: {error}") from None
    if not isinstance(command, Sequence) or not all(
        isinstance(x, str | os.PathLike) for x in command
    ):
        raise InputError("bad-command", "a command is a text, or a list of its words")
    if not command:
        raise InputError("bad-command", "the command to ask is empty")
    return list(map(os.fspath, command))


def reply_of(command: Sequence[str], question: str, seconds: float) -> str:
    """What the command prints for the question on its stdin. It and its children end with this."""
    with tempfile.TemporaryFile() as stdin:
        stdin.write(question.encode("utf-8", "replace"))
        stdin.seek(0)
        process = _started(command, stdin)
    assert process.stdout and process.stderr
    out, errors = _Drain(process.stdout, keeps_all=True), _Drain(process.stderr, keeps_all=False)
    deadline = time.monotonic() + seconds
    try:
        while process.poll() is None and not out.is_flooded:
            if time.monotonic() >= deadline:
                raise CommandError(f"the command gave no reply within {seconds:.0f} s")
            time.sleep(_POLL_SECONDS)
    finally:
        _end(process)
    reply = out.text()
    if out.is_flooded:
        raise CommandError(f"the command printed more than {MOST_BYTES:,} bytes")
    if process.returncode:
        said = " ".join(errors.text().split())[-_LONGEST_COMPLAINT:]
        failed = f"the command failed with the status {process.returncode}"
        raise CommandError(failed + f": {said}" * bool(said))
    return reply


def _started(command: Sequence[str], stdin: IO[bytes]) -> "subprocess.Popen[bytes]":
    pipe = subprocess.PIPE
    try:
        return subprocess.Popen(
            command, stdin=stdin, stdout=pipe, stderr=pipe, bufsize=0, start_new_session=True
        )
    except (OSError, ValueError) as error:
        why = getattr(error, "strerror", None) or error
        raise InputError("bad-command", f"cannot run {command[0][:100]!r}: {why}") from None


def _end(process: "subprocess.Popen[bytes]") -> None:
    with contextlib.suppress(OSError):
        if hasattr(os, "killpg"):
            os.killpg(process.pid, signal.SIGKILL)
        process.kill()
    process.wait()


class _Drain(threading.Thread):
    """Reads a pipe up to the cap or, unless it `keeps_all`, to its end, of which it keeps some."""

    def __init__(self, pipe: IO[bytes], *, keeps_all: bool) -> None:
        super().__init__(daemon=True)
        self._pipe, self._keeps_all, self._data = pipe, keeps_all, bytearray()
        self.is_flooded = False
        self.start()

    def run(self) -> None:
        with self._pipe, contextlib.suppress(OSError):
            while not self.is_flooded and (chunk := self._pipe.read(2**16)):
                self._data += chunk
                if not self._keeps_all:
                    del self._data[: -8 * _LONGEST_COMPLAINT]
                self.is_flooded = len(self._data) > MOST_BYTES

    def text(self) -> str:
        """A child that left the process group may hold the pipe open, and is not waited for."""
        self.join(1)
        return bytes(self._data).decode("utf-8", "replace")
