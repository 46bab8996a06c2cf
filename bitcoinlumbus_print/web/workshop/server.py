"""Serve the workshop from this computer. It reads and writes none of the user's folders."""

import json
import threading
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus

from bitcoinlumbus_print.web.local import LocalHandler, LocalServer
from bitcoinlumbus_print.web.workshop.calls import answer
from bitcoinlumbus_print.web.workshop.page import workshop_files

# Room for the largest saved game, sheet and logo together, in base64.
_MOST_REQUEST_BYTES = 160_000_000
# Neither reportlab's fonts nor PDFium can be used by two threads at once.
_working = threading.Lock()


def serve(port: int, announce: Callable[[str], None]) -> None:
    """Serve the workshop until it is interrupted."""
    with LocalServer(port, _Handler) as server, suppress(KeyboardInterrupt):
        server.files = workshop_files()
        announce(server.address)
        try:
            server.serve_forever()
        finally:
            # PDFium crashes if Python closes it while another thread draws.
            _working.acquire()


class _Handler(LocalHandler):
    def do_POST(self) -> None:  # noqa: N802
        """Answer a call with lines of JSON: its progress, and last its reply."""
        length = self.headers.get("Content-Length", "")
        # A browser always says which page sends a POST.
        is_own_page = self.headers.get("Origin") == f"http://{self.headers.get('Host')}"
        if not (self.is_for_this_computer() and is_own_page):
            self.send_error(HTTPStatus.FORBIDDEN)
        elif self.path != "/call":
            self.send_error(HTTPStatus.NOT_FOUND)
        elif not length.isdecimal() or int(length) > _MOST_REQUEST_BYTES:
            self.send_error(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        else:
            request = self.rfile.read(int(length))
            self.start_reply("application/x-ndjson")
            self.end_headers()
            with _working:
                reply = answer(request, self._report)
            self.wfile.write(reply + b"\n")

    def _report(self, stage: str, share: float | None) -> None:
        # The work goes on after a reload, since the page will ask for it again.
        with suppress(ConnectionError):
            self.wfile.write(json.dumps({"stage": stage, "share": share}).encode() + b"\n")
