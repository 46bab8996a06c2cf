"""Collect notes on cards, and report each kind once for each file, with a count."""

from collections import Counter

from bitcoinlumbus_print.model.findings import Findings, Where


class FileNotes:
    def __init__(self) -> None:
        self._first: dict[tuple[str, str | None], tuple[str, Where]] = {}
        self._counts: Counter[tuple[str, str | None]] = Counter()

    def add(self, kind: str, message: str, where: Where) -> None:
        self._first.setdefault((kind, where.file), (message, where))
        self._counts[kind, where.file] += 1

    def report(self, findings: Findings) -> None:
        for key, (message, where) in self._first.items():
            if more := self._counts[key] - 1:
                message += f" This file has {more:,} more like it."
            findings.note(message, where)
