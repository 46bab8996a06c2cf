"""Serve the preview to this computer only."""

import json
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl

from bitcoinlumbus_print.model.edition import SHIPPED
from bitcoinlumbus_print.model.findings import CannotRunError
from bitcoinlumbus_print.web.live import Live, UndrawableError
from bitcoinlumbus_print.web.watched import Watched

_LOOPBACK = "127.0.0.1"
_PAGE = Path(__file__).with_name("page")
_FILES = {
    "/": _PAGE / "page.html",
    "/heading.ttf": SHIPPED / "layouts" / "fonts" / "SourceSerif4-SemiBold.ttf",
    "/text.ttf": SHIPPED / "layouts" / "fonts" / "Inter-Regular.ttf",
    "/strong.ttf": SHIPPED / "layouts" / "fonts" / "Inter-SemiBold.ttf",
    **{f"/{path.name}": path for kind in ("*.css", "*.js") for path in _PAGE.glob(kind)},
}
_KINDS = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".ttf": "font/ttf",
}
_WAIT_SECONDS = 25
_LARGE_SCALE = 2


class _Server(ThreadingHTTPServer):
    # On Windows, reuse would let a second preview share the port in silence.
    allow_reuse_address = sys.platform != "win32"
    request_queue_size = 64
    live: Live


def serve(watched: Watched, port: int, announce: Callable[[str], None]) -> None:
    """Serve the preview until it is interrupted."""
    try:
        server = _Server((_LOOPBACK, port), _Handler)
    except OSError as error:
        raise CannotRunError(f"Cannot use port {port}: {error.strerror}. Try --port 0.") from error
    with server, suppress(KeyboardInterrupt):
        server.live = Live(watched)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        announce(f"http://{_LOOPBACK}:{server.server_port}/")
        server.live.follow()


class _Handler(BaseHTTPRequestHandler):
    server: _Server

    def handle(self) -> None:
        """Answer a request, which the browser may drop when a tab closes or a picture goes."""
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self) -> None:
        path, _, written_query = self.path.partition("?")
        query, live = dict(parse_qsl(written_query)), self.server.live
        # Another site could point its own name at loopback to read the deck.
        if self.headers.get("Host", "").partition(":")[0] not in (_LOOPBACK, "localhost"):
            self.send_error(HTTPStatus.FORBIDDEN)
        elif file := _FILES.get(path):
            self._send(file.read_bytes(), _KINDS[file.suffix])
        elif path == "/status":
            self._send(json.dumps(live.status()).encode(), "application/json")
        elif path == "/state":
            self._send(live.state(query.get("after"), _WAIT_SECONDS), "application/json")
        else:
            scale = _LARGE_SCALE if query.get("size") == "large" else 1
            self._send_picture(path.removeprefix("/picture/"), scale)

    def _send_picture(self, digest: str, scale: int) -> None:
        try:
            picture = self.server.live.picture(digest, scale)
        except UndrawableError as error:
            self.send_error(HTTPStatus.UNPROCESSABLE_ENTITY, explain=str(error))
            return
        if picture is None:
            self.send_error(HTTPStatus.NOT_FOUND)
        else:
            self._send(picture, "image/png", "max-age=86400")

    def _send(self, body: bytes, kind: str, caching: str = "no-store") -> None:
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", caching)
        self.send_header("Content-Security-Policy", "default-src 'self'; img-src 'self' data:")
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        """Log nothing: a line for each picture would bury the preview's address."""
