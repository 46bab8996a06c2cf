"""Wording that every kind of report shares."""

from collections.abc import Sequence


def printable(text: str) -> str:
    """One line that no terminal or CI log takes for a command."""
    shown = "".join(c if c.isprintable() or c in "\xa0\u202f" else ascii(c)[1:-1] for c in text)
    shown = shown.replace("##[", "## [")
    return shown.replace("::", ": :", 1) if shown.lstrip().startswith("::") else shown


def listed(names: Sequence[str], most: int = 8) -> str:
    more = f" and {len(names) - most} more" if len(names) > most else ""
    return ", ".join(names[:most]) + more
