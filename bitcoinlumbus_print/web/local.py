"""What the preview's and the workshop's servers share: both answer this computer only."""

import sys
from collections.abc import Mapping
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from typing import Any

from bitcoinlumbus_print.model.findings import CannotRunError

_LOOPBACK = "127.0.0.1"
_KINDS = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
_POLICY = "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'"


class LocalServer(ThreadingHTTPServer):
    """A server on loopback for a page, whose `files` are named by their addresses."""

    # On Windows, reuse would let a second server share the port in silence.
    allow_reuse_address = sys.platform != "win32"
    request_queue_size = 64
    files: Mapping[str, bytes]

    def __init__(self, port: int, handler: type["LocalHandler"]) -> None:
        try:
            super().__init__((_LOOPBACK, port), handler)
        except OSError as error:
            message = f"Cannot use port {port}: {error.strerror}. Try --port 0."
            raise CannotRunError(message) from error

    @property
    def address(self) -> str:
        return f"http://{_LOOPBACK}:{self.server_port}/"


class LocalHandler(BaseHTTPRequestHandler):
    server: LocalServer

    def handle(self) -> None:
        """Answer a request, which the browser may drop when a tab closes or a picture goes."""
        with suppress(ConnectionError):
            super().handle()

    def is_for_this_computer(self) -> bool:
        """Check the host's name, since another site could point its own name at loopback."""
        return self.headers.get("Host", "").partition(":")[0] in (_LOOPBACK, "localhost")

    def do_GET(self) -> None:
        path, _, query = self.path.partition("?")
        name = path.removeprefix("/") or "index.html"
        if not self.is_for_this_computer():
            self.send_error(HTTPStatus.FORBIDDEN)
        elif name in self.server.files:
            self.send(self.server.files[name], _KINDS[PurePosixPath(name).suffix])
        else:
            self.get_other(path, query)

    def get_other(self, path: str, query: str) -> None:
        """Answer for an address that is no file of the page."""
        self.send_error(HTTPStatus.NOT_FOUND)

    def send(self, body: bytes, kind: str, caching: str = "no-store") -> None:
        self.start_reply(kind, caching)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def start_reply(self, kind: str, caching: str = "no-store") -> None:
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", kind)
        self.send_header("Cache-Control", caching)
        self.send_header("Content-Security-Policy", _POLICY)

    def log_message(self, format: str, *args: Any) -> None:
        """Log nothing: a line for each picture would bury the page's address."""
