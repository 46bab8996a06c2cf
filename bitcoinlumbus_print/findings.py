"""A released import path. The code is in `model.findings`."""

from bitcoinlumbus_print.model.findings import (
    NOWHERE,
    CannotRunError,
    ContentError,
    Finding,
    Findings,
    Note,
    Where,
    counted,
    quoted,
    suggestion,
)

__all__ = [
    "NOWHERE",
    "CannotRunError",
    "ContentError",
    "Finding",
    "Findings",
    "Note",
    "Where",
    "counted",
    "quoted",
    "suggestion",
]
