"""The game's parts, their pieces, and the sheets that they are printed on."""

from importlib import import_module

# Released under this path. They load on first use, since two of them lie in a higher layer.
_RELEASED = {"Kit": "kit.kit", "Request": "jobs.request", "prepare_kit": "jobs.kits"}


def __getattr__(name: str) -> object:
    if name not in _RELEASED:
        raise AttributeError(name)
    return getattr(import_module(f"bitcoinlumbus_print.{_RELEASED[name]}"), name)
