"""A real `fpb serve` on a free loopback port, and a real browser."""

import os
import re
import shutil
import subprocess
import sys
from threading import Thread

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.web.puzzles import TIME_LIMIT

QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """The address of a server, whose working directory holds the puzzle file "secret.txt"."""
    home = tmp_path_factory.mktemp("server")
    (home / "secret.txt").write_text("12.. 34.. 2.4. ...1")
    command = [sys.executable, "-m", "fpuzzles_bridge", "serve", "--port", "0", "--offline"]
    with subprocess.Popen(
        [*command, "--timeout", str(TIME_LIMIT)],
        cwd=home,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        log = Thread(target=lambda: [print(line, end="") for line in process.stderr])
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+", process.stderr.readline())[0]
            log.start()
            yield address
        finally:
            process.terminate()
        log.join()


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("no chromium on PATH")
    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture
def page(browser, server):
    """The open page. A script error, a breach of policy or an outside request fails the test."""
    faults = []
    with browser.new_context(permissions=["clipboard-read", "clipboard-write"]) as context:
        page = context.new_page()
        page.on("pageerror", faults.append)
        page.on("dialog", faults.append)
        page.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
        page.on("request", lambda sent: sent.url.startswith(server) or faults.append(sent.url))
        page.goto(server)
        yield page
    assert faults == []
