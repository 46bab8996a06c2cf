"""Keep the preview's snapshot up to date with the files, and draw its pictures."""

import secrets
import threading
import time
from typing import NoReturn

from msgspec.structs import replace

from bitcoinlumbus_print.web.gallery import View
from bitcoinlumbus_print.web.preview.snapshot import Snapshot, as_finding, take_snapshot
from bitcoinlumbus_print.web.preview.state import state_json
from bitcoinlumbus_print.web.preview.watched import Stamps, Watched

_POLL_SECONDS = 0.06
# An editor saves in several steps, and the file is empty or missing between them.
_SETTLE_SECONDS = 0.03
_MOST_SETTLING_STEPS = 10


class Live:
    def __init__(self, watched: Watched) -> None:
        self._watched = watched
        self._stamps: Stamps = {}
        self._snapshot = Snapshot()
        self._state = b""
        self._checking = True
        # A browser may still ask for a picture that the last save has replaced.
        self._earlier_pictures: dict[str, View] = {}
        # Tells a page that was left open that this is another run, whose versions start anew.
        self._run = secrets.token_hex(4)
        self._changed = threading.Condition()
        # Neither reportlab's fonts nor PDFium can be used by two threads at once.
        self._drawing = threading.Lock()
        self._refresh()

    def status(self) -> dict[str, object]:
        with self._changed:
            return {"revision": f"{self._run}-{self._snapshot.version}", "checking": self._checking}

    def state(self, after: str | None, patience: float) -> bytes:
        """Return the state as JSON. While its version is `after`, wait up to `patience` seconds."""
        with self._changed:
            self._changed.wait_for(lambda: after != str(self._snapshot.version), patience)
            return self._state

    def follow(self) -> NoReturn:
        """Refresh after each save until an interrupt, and draw nothing after that."""
        try:
            while True:
                time.sleep(_POLL_SECONDS)
                if (stamps := self._watched.stamps()) != self._stamps:
                    self._checking = True
                    self._settle(stamps)
                    self._refresh()
        finally:
            # PDFium crashes if Python closes it while another thread draws.
            self._drawing.acquire()

    def _settle(self, stamps: Stamps) -> None:
        for _ in range(_MOST_SETTLING_STEPS):
            time.sleep(_SETTLE_SECONDS)
            earlier, stamps = stamps, self._watched.stamps()
            if stamps == earlier:
                return

    def _refresh(self) -> None:
        """Publish a new snapshot. Stamps come first, so a save meanwhile causes another refresh."""
        while True:
            self._stamps = self._watched.stamps()
            snapshot = take_snapshot(self._watched, self._snapshot)
            if snapshot.linked == self._watched.linked:
                break
            self._watched.linked = snapshot.linked
        saved_meanwhile = self._watched.stamps() != self._stamps
        with self._changed:
            self._earlier_pictures = self._snapshot.gallery.pictures
            self._publish(snapshot)
            self._checking = saved_meanwhile

    def _publish(self, snapshot: Snapshot) -> None:
        self._snapshot = replace(snapshot, version=self._snapshot.version + 1)
        self._state = state_json(self._snapshot, self._watched.started_in)
        self._changed.notify_all()

    def picture(self, digest: str, *, large: bool) -> bytes | None:
        """Return a PNG, or None for an unknown digest. Failing to draw it fails the check too."""
        view = self._snapshot.gallery.pictures.get(digest) or self._earlier_pictures.get(digest)
        if view is None:
            return None
        try:
            with self._drawing:
                return view.png(large=large)
        except Exception as error:
            self._report_undrawable(digest, error)
            raise UndrawableError(str(error)) from error

    def _report_undrawable(self, digest: str, error: Exception) -> None:
        with self._changed:
            if self._snapshot.ok and digest in self._snapshot.gallery.pictures:
                verdict = "Failed: a picture cannot be drawn."
                self._publish(self._snapshot.failed(as_finding(error), verdict))


class UndrawableError(Exception):
    """The check let something through that the PDF writer refuses."""
