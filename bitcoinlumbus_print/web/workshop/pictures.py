"""Remember the drawings that the page was told of, and paint those that it asks for."""

from collections import deque
from collections.abc import Mapping

from bitcoinlumbus_print.web.gallery import View

# Each step has its own, and a second tab as many again.
_REMEMBERED_REPLIES = 8
_offered: deque[Mapping[str, View]] = deque(maxlen=_REMEMBERED_REPLIES)


def offer(views: Mapping[str, View]) -> None:
    _offered.appendleft(views)


def painted(digest: str, *, large: bool) -> bytes | None:
    """Return a PNG file, or None if the drawing is forgotten."""
    view = next((views[digest] for views in _offered if digest in views), None)
    return view.png(large=large) if view else None
