"""Stand in for `load/svg/regions.py`: a browser has no Skia to cut shapes with, and says so."""

from typing import NoReturn

from bitcoinlumbus_print.load.svg.values import UnprintableError

_REFUSAL = "This drawing has shapes to cut out or outline, which a browser cannot do here."


def __getattr__(name: str) -> NoReturn:
    if name.startswith("__"):
        raise AttributeError(name)
    raise UnprintableError(_REFUSAL)
