"""Digests name what is painted. The preview, diff and skipped builds rely on them."""

import sys

from support.editions import cards, in_memory

from bitcoinlumbus_print import api
from bitcoinlumbus_print.draw.digest import Digests
from bitcoinlumbus_print.load.program import LIBRARIES, library_versions

DRAWING = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><path d="{}"/></svg>'


def cover_digest(outline):
    files = in_memory(cards(1)) | {"layouts/art/explorer.svg": DRAWING.format(outline).encode()}
    return Digests().of(api.render(files, ["cards"], draft=True).kit.deck.covers[0].front)


def test_a_face_gets_a_new_digest_when_a_drawing_on_it_changes_under_its_name():
    first, again, other = map(cover_digest, ["M10 10H90V90z", "M10 10H90V90z", "M10 10H90L50 90z"])
    assert first == again != other


def test_every_library_that_shapes_the_output_counts_with_its_version(tmp_path, monkeypatch):
    assert {name.partition("-")[0] for name in library_versions()} == set(LIBRARIES)
    for name in ("reportlab-99.0", "unrelated-1.0"):
        (tmp_path / f"{name}.dist-info").mkdir()
    monkeypatch.setattr(sys, "path", [str(tmp_path)])
    assert library_versions() == ["reportlab-99.0"]
