"""Write a snapshot as the JSON of /state, with each finding and note beside its item."""

import json
from collections import defaultdict
from pathlib import Path
from typing import Any

from bitcoinlumbus_print.check.outcome import as_fields
from bitcoinlumbus_print.model.findings import Finding, Note, Where
from bitcoinlumbus_print.web.preview.snapshot import Snapshot


def state_json(snapshot: Snapshot, started_in: Path) -> bytes:
    gallery = snapshot.gallery
    state: dict[str, Any] = {
        "version": snapshot.version,
        "ok": snapshot.ok,
        "verdict": snapshot.verdict,
        "stale": snapshot.stale,
        "folders": snapshot.folders,
        "topics": gallery.topics,
        "levels": gallery.levels,
        "items": [item.described() for item in gallery.items],
        "findings": [],
        "notes": [],
    }
    by_card = defaultdict(list)
    # While the pictures are stale, all findings go to the top of the page, where they are seen.
    if not snapshot.stale:
        for item, described in zip(gallery.items, state["items"], strict=True):
            if item.where.card:
                by_card[item.where.card].append((item.where, described))
    for key, remarks in (("findings", snapshot.findings), ("notes", snapshot.notes)):
        for remark in remarks:
            cards = by_card.get(remark.where.card or "", [(Where(), state)])
            _, owner = max(cards, key=lambda card: _nearness(card[0], remark.where))
            owner[key].append(_fields(remark, started_in))
    return json.dumps(state).encode()


def _nearness(card: Where, remark: Where) -> int:
    """Rank cards that share an id: a remark is about the last one that starts before it."""
    starts_before = card.file == remark.file and (card.line or 0) <= (remark.line or 0)
    return (card.line or 0) if starts_before else -1


def _fields(remark: Finding | Note, started_in: Path) -> dict[str, str | int | None]:
    fields = as_fields(remark)
    if (file := remark.where.file) and Path(file).is_relative_to(started_in):
        fields["file"] = str(Path(file).relative_to(started_in))
    return fields
