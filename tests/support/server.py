"""A loopback HTTP server whose replies a test chooses."""

import threading
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Reply:
    """With `cut_off`, the connection closes after half of the body."""

    body: bytes = b""
    status: int = 200
    headers: dict = field(default_factory=dict)
    cut_off: bool = False


@contextmanager
def serve(respond):
    """Yield the base URL and the list of paths requested. `respond` maps a path to a Reply."""
    requested = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            requested.append(self.path)
            reply = respond(self.path)
            headers = {"Content-Length": len(reply.body), **reply.headers}
            body = reply.body
            if reply.cut_off:
                body = body[: len(body) // 2]
            with suppress(ConnectionError):
                self.send_response(reply.status)
                for name, value in headers.items():
                    self.send_header(name, str(value))
                self.end_headers()
                self.wfile.write(body)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        thread = threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.01}, daemon=True)
        thread.start()
        try:
            yield f"http://127.0.0.1:{server.server_port}", requested
        finally:
            server.shutdown()
