"""Manifests and archived editions, as other programs and earlier builds leave them."""

import codecs
import json

import pytest
from support.editions import cards, run, snapshot

from bitcoinlumbus_print import api


def test_a_newer_format_is_refused_by_every_reader_and_left_alone(edition):
    own = edition(cards(1))
    own.build("cards")
    newer = json.dumps(own.manifest() | {"format": 2})
    elsewhere = own.write("newer.json", newer)
    assert "Upgrade" in own.run("reprint", "--since", elsewhere, expect=2).output
    own.write("output/manifest.json", newer)
    before = snapshot(own.output)
    assert "Upgrade" in run("verify", "--output", own.output, expect=2).output
    assert snapshot(own.output) == before


def test_a_byte_order_mark_from_an_editor_changes_nothing(edition):
    own = edition(cards(1))
    own.build("cards")
    own.write("output/manifest.json", codecs.BOM_UTF8 + json.dumps(own.manifest()).encode())
    assert api.verify(own.output).ok


@pytest.mark.parametrize("name", ["..\\victim", "C:victim"])
def test_a_name_that_leaves_the_folder_on_windows_is_dropped(edition, name):
    own = edition(cards(1))
    own.build("cards")
    manifest = own.manifest()
    manifest["files"][name] = manifest["files"]["cards.pdf"]
    own.write("output/manifest.json", json.dumps(manifest))
    assert list(api.verify(own.output).manifest.files) == ["cards.pdf"]


def test_a_codes_archive_follows_the_last_build_of_its_cards(edition):
    own = edition(cards(1))
    own.build("cards")
    before = snapshot(own.output / "editions")
    own.build("board", "--paper", "letter")
    assert snapshot(own.output / "editions") == before
    assert "set-aside" not in own.build("cards", "--paper", "letter").output
    [kept] = snapshot(own.output / "editions").values()
    assert json.loads(kept)["sheets"]["paper"] == "letter"


def test_a_manifest_without_cards_is_nothing_to_reprint_from(edition):
    own = edition(cards(1))
    own.build("passes")
    said = own.run("reprint", "--since", own.output / "manifest.json", expect=2).output
    assert "lists no cards" in said


def test_a_manifest_without_looks_still_shows_a_new_card_size(edition):
    own = edition(cards(1))
    own.build("cards")
    manifest = own.manifest()
    for entry in (*manifest["cards"], *manifest["extras"]):
        del entry["look"]
    old = own.write("old.json", json.dumps(manifest))
    own.write("layouts/layout.yaml", "card: {width: 61}")
    assert "replace: T001" in own.run("reprint", "--since", old).output


def test_what_a_killed_build_of_the_first_release_left_is_set_aside(edition):
    own = edition(cards(1))
    own.write("output/.bitcoinlumbus-print-k3x9_a7q/old-0", "The only copy")
    assert "set-aside" in own.build("passes").output
    assert list(snapshot(own.output / "set-aside").values()) == [b"The only copy"]
    assert not list(own.output.glob(".*"))


def test_another_number_of_the_same_pieces_makes_their_part_stale(edition, tmp_path):
    own = edition(cards(1))
    own.build("markers")
    own.edit("game.yaml", "bonus: 8", "bonus: 9")
    assert api.build(tmp_path, ["passes"], draft=True).outdated == ["markers"]
