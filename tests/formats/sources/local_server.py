"""A local server that answers as SudokuPad's hosts and the link shorteners do."""

import contextlib
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


def reply(body="", status=200, **headers):
    """An answer for `StandIn.routes`."""
    data = body.encode() if isinstance(body, str) else body

    def answer(request):
        request.send_response(status)
        for name, value in ({"Content_Length": len(data)} | headers).items():
            request.send_header(name.replace("_", "-"), str(value))
        request.end_headers()
        request.wfile.write(data)

    return answer


def redirect(location):
    return reply(status=301, Location=location)


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        address = self.path[1:]
        self.server.asked.append(address)
        answers = self.server.routes.get(address, [reply("Not found", 404)])
        with contextlib.suppress(ConnectionError):
            (answers.pop(0) if len(answers) > 1 else answers[0])(self)

    def log_message(self, *_):
        pass


class StandIn(ThreadingHTTPServer):
    """`routes` maps "host/path" to its answers in turn, the last of which repeats."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.routes = {}
        self.asked = []
        self.closing = threading.Event()
        self.url = f"http://127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()
