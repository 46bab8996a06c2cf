"""Serve the preview: its page, its state and its pictures."""

import json
import threading
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from urllib.parse import parse_qsl

from bitcoinlumbus_print.web.local import LocalHandler, LocalServer
from bitcoinlumbus_print.web.pages import page_files
from bitcoinlumbus_print.web.preview.live import Live, UndrawableError
from bitcoinlumbus_print.web.preview.watched import Watched

_WAIT_SECONDS = 25


class _Server(LocalServer):
    live: Live


def serve(watched: Watched, port: int, announce: Callable[[str], None]) -> None:
    """Serve the preview until it is interrupted."""
    with _Server(port, _Handler) as server, suppress(KeyboardInterrupt):
        server.files, server.live = page_files("preview"), Live(watched)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        announce(server.address)
        server.live.follow()


class _Handler(LocalHandler):
    server: _Server

    def get_other(self, path: str, query: str) -> None:
        asked, live = dict(parse_qsl(query)), self.server.live
        if path == "/status":
            self.send(json.dumps(live.status()).encode(), "application/json")
        elif path == "/state":
            self.send(live.state(asked.get("after"), _WAIT_SECONDS), "application/json")
        else:
            self._send_picture(path.removeprefix("/picture/"), large=asked.get("size") == "large")

    def _send_picture(self, digest: str, *, large: bool) -> None:
        try:
            picture = self.server.live.picture(digest, large=large)
        except UndrawableError as error:
            self.send_error(HTTPStatus.UNPROCESSABLE_ENTITY, explain=str(error))
            return
        if picture is None:
            self.send_error(HTTPStatus.NOT_FOUND)
        else:
            self.send(picture, "image/png", "max-age=86400")
