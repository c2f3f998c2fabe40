"""Listening on a port."""

import socket
import sys
from contextlib import closing

import uvicorn

from fpuzzles_bridge.api.processes.workers import Template
from fpuzzles_bridge.model.errors import InputError
from fpuzzles_bridge.web.app import create_app
from fpuzzles_bridge.web.jobs import Limits


def run(*, host: str, port: int, timeout: float, offline: bool) -> None:
    """Serve the page until interrupted, with at most `timeout` seconds for each job.

    Port 0 takes any free port. The page's address goes to stderr.
    """
    if not timeout > 0:
        raise InputError("bad-timeout", f"the time limit must be above 0, not {timeout:g}")
    limits = Limits(timeout, offline)
    with _listen(host, port) as listener, closing(Template(f"{__package__}.rehearsal")) as template:
        app = create_app(host, limits, template, stopping=lambda: server.should_exit)
        config = uvicorn.Config(
            app, log_level="warning", server_header=False, timeout_graceful_shutdown=1, ws="none"
        )
        server: uvicorn.Server = uvicorn.Server(config)
        name = f"[{host}]" if ":" in host else host
        address = f"http://{name}:{listener.getsockname()[1]}/"
        print(f"Serving on {address} (Ctrl-C stops)", file=sys.stderr, flush=True)
        server.run([listener])


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except (OSError, OverflowError, TypeError) as error:
        reason = getattr(error, "strerror", None) or error
        raise InputError("cannot-listen", f"cannot listen on {host}:{port}: {reason}") from error
