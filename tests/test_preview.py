"""A real preview on loopback, and real saves."""

import io
import json
import shutil
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from urllib.error import HTTPError
from urllib.request import Request

import pytest
from PIL import Image
from support.editions import ROOT, card, cards, run
from support.paper import decode
from support.previews import PATIENCE_SECONDS, previewing
from support.web import fetch

from bitcoinlumbus_print.kit.parts import PARTS

pytestmark = pytest.mark.short_rules

posix_only = pytest.mark.skipif(
    sys.platform == "win32", reason="Windows restricts links, and moving a folder that is in use."
)


@pytest.fixture
def own(edition):
    return edition(cards(3))


@pytest.fixture
def preview(own, tmp_path):
    with previewing("--draft", cwd=tmp_path) as running:
        assert running.state()["ok"]
        yield running


def item(state, name):
    return next(entry for entry in state["items"] if entry["name"] == name)


def quiz(state):
    return [entry["name"] for entry in state["items"] if entry["topic"]]


def pictures(state, name):
    return [face["picture"] for face in item(state, name)["faces"]]


def says(words):
    return lambda state: any(words in found["message"] for found in state["findings"])


def shows(words):
    return lambda state: any(words in entry["text"] for entry in state["items"])


def passes(state):
    return state["ok"]


def fails(state):
    return not state["ok"]


def patched(code):
    """The real program, after these lines have planted a fault in it."""
    return [sys.executable, "-c", f"{code}\nfrom bitcoinlumbus_print.cli.main import main\nmain()"]


def test_it_shows_every_printed_part_of_the_registry_and_true_pictures(own, preview):
    state = preview.state()
    shown = list(dict.fromkeys(entry["part"] for entry in state["items"]))
    assert shown == [name for name, part in PARTS.items() if part.impose]
    assert state["verdict"] in run("check", *own.options).output
    assert item(state, "T002")["text"] == (
        "T002 What lies on isle2? Amber 2 Beryl 2 Coral 2 Delft 2 "
        "Sailors left it there in voyage 2."
    )
    back = pictures(state, "T002")[1]
    small, large = (
        Image.open(io.BytesIO(preview.get(f"picture/{back}{query}")))
        for query in ("", "?size=large")
    )
    assert decode(small)[0].text == "https://example.org/chart/2"
    assert large.width == 2 * small.width
    with pytest.raises(HTTPError, match="404"):
        preview.get("picture/none")


def test_a_save_renames_only_the_pictures_that_changed(own, preview):
    before = preview.state()
    own.edit("cards/deck.yaml", "isle2?", "reef2?")
    after = preview.until(shows("reef2"))
    assert after["version"] > before["version"]
    assert pictures(after, "T002")[0] != pictures(before, "T002")[0]
    assert pictures(after, "T002")[1] == pictures(before, "T002")[1]
    assert pictures(after, "T001") == pictures(before, "T001")
    assert json.loads(preview.get("status"))["revision"].endswith(f"-{after['version']}")


def test_a_broken_file_keeps_the_pictures_but_not_their_old_findings(own, preview):
    own.edit("cards/deck.yaml", "answer: B", "answer: Z")
    preview.until(lambda state: quiz(state) and item(state, "T001")["findings"])
    own.write("content/cards/deck.yaml", "- id: [")
    state = preview.until(says("not valid YAML"))
    assert (state["ok"], state["stale"], len(quiz(state))) == (False, True, 3)
    assert item(state, "T001")["findings"] == []
    own.write_cards(cards(3))
    assert not preview.until(passes)["stale"]


def test_missing_content_fails_and_saves_in_its_replacement_are_seen(own, preview, tmp_path):
    shutil.copytree(own.content, tmp_path / "backup")
    shutil.rmtree(own.content)
    state = preview.until(says("is missing"))
    assert (state["ok"], state["stale"]) == (False, True)
    assert "E001" not in quiz(state)
    shutil.copytree(tmp_path / "backup", own.content)
    preview.until(passes)
    own.edit("cards/deck.yaml", "answer: B", "answer: Z")
    preview.until(fails)


@posix_only
def test_started_among_the_cards_it_stays_with_the_path_and_not_the_old_folder(own, tmp_path):
    with previewing("--draft", cwd=own.cards) as preview:
        assert quiz(preview.state()) == ["T001", "T002", "T003"]
        own.content.rename(tmp_path / "old")
        preview.until(says("is missing"))
        shutil.copytree(tmp_path / "old", own.content)
        shutil.rmtree(tmp_path / "old")
        own.edit("cards/deck.yaml", "isle2?", "reef2?")
        assert preview.until(shows("reef2"))["ok"]


@posix_only
def test_links_are_followed_even_in_a_circle(own, tmp_path):
    real = (own.cards / "deck.yaml").rename(tmp_path / "elsewhere.yaml")
    (own.cards / "deck.yaml").symlink_to(real)
    (own.content / "again").symlink_to(own.content)
    with previewing(*own.options) as preview:
        real.write_bytes(real.read_bytes().replace(b"isle2?", b"reef2?"))
        preview.until(shows("reef2"))
        real.unlink()
        preview.until(says("Cannot read"))


def test_printer_settings_count_when_they_are_made_broken_and_removed(own, preview):
    def sheet_widths(state):
        return {round(min(f["width"], f["height"])) for f in item(state, "passes.pdf")["faces"]}

    assert sheet_widths(preview.state()) == {210}
    settings = own.write("printer.yaml", "paper: letter\n")
    preview.until(lambda state: sheet_widths(state) == {216})
    own.write("printer.yaml", "paper: leter\n")
    assert not preview.until(says("printer.yaml:1"))["ok"]
    settings.unlink()
    assert sheet_widths(preview.until(passes)) == {210}


def test_a_font_outside_the_edition_and_files_in_new_folders_are_watched(own, preview, tmp_path):
    font = shutil.copy(ROOT / "layouts/fonts/SourceSerif4-Italic.ttf", tmp_path / "mine.ttf")
    before = pictures(preview.state(), "T001")
    own.write("layouts/layout.yaml", f"fonts:\n  heading: '{font}'\n")
    assert preview.until(lambda state: pictures(state, "T001") != before)["ok"]
    font.write_bytes(b"no font")
    seen = preview.until(says("cannot be embedded"))["version"]
    own.write("content/translations/de/cards/deck.yaml", "")
    preview.until(lambda state: state["version"] > seen)


@posix_only
def test_an_edition_made_after_the_start_replaces_the_shipped_game_for_good(edition, tmp_path):
    folder = tmp_path / "later"
    folder.mkdir()
    with previewing("--draft", cwd=folder) as preview:
        assert "E001" in quiz(preview.state())
        edition(cards(3)).content.rename(folder / "content")
        preview.until(shows("isle2"))
        (folder / "content").rename(folder / "gone")
        assert not preview.until(says("is missing"))["ok"]


def test_a_fault_in_the_program_is_a_failure_and_the_next_save_is_seen(own):
    fault = """
from bitcoinlumbus_print.jobs import kits as kit
check = kit.check_edition
kit.check_edition = lambda e, f: 1 / 0 if "boom" in e.deck[0].question else check(e, f)"""
    with previewing(*own.options, program=patched(fault)) as preview:
        own.edit("cards/deck.yaml", "isle1?", "boom?")
        state = preview.until(says("ZeroDivisionError"))
        assert (state["ok"], state["verdict"]) == (False, "Failed: cannot be checked.")
        own.edit("cards/deck.yaml", "boom?", "isle1?")
        preview.until(passes)


def test_a_picture_that_cannot_be_drawn_ends_the_pass(own):
    fault = "from bitcoinlumbus_print.write import raster\nraster.pdf_bytes = None"
    with previewing(*own.options, program=patched(fault)) as preview:
        with pytest.raises(HTTPError, match="422"):
            preview.get(f"picture/{pictures(preview.until(passes), 'T001')[0]}")
        assert preview.state()["verdict"] == "Failed: a picture cannot be drawn."


def test_a_card_with_a_mistyped_level_keeps_its_place(edition):
    deck = [card(1, level="captain"), card(2, level="navigater"), card(3), card(4)]
    own = edition(deck)
    with previewing(*own.options) as preview:
        assert quiz(preview.state()) == ["T003", "T004", "T002", "T001"]
        own.write_cards([*deck[:2], card(3, level="capt"), deck[3]])
        state = preview.until(lambda s: "T003" in quiz(s) and item(s, "T003")["unknown"])
    assert quiz(state) == ["T003", "T004", "T002", "T001"]
    assert item(state, "T003")["unknown"] == ["level"]
    assert [found["code"] for found in item(state, "T003")["findings"]] == ["unknown-level"]


def test_of_two_cards_with_one_id_each_has_its_own_findings(edition):
    own = edition([card(1, answer="Z"), card(2, id="T001")])
    with previewing(*own.options) as preview:
        twins = preview.state()["items"][:2]
    assert [[f["code"] for f in twin["findings"]] for twin in twins] == [
        ["bad-answer"],
        ["duplicate-id"],
    ]


def test_it_answers_only_to_loopback_names_and_says_when_its_port_is_taken(preview):
    assert preview.address.startswith("http://127.0.0.1:")
    with pytest.raises(HTTPError, match="403"):
        fetch(Request(f"{preview.address}state", headers={"Host": "example.org"}))
    assert "--port 0" in run("preview", "--port", preview.port, expect=2).output


@pytest.mark.skipif(sys.platform == "win32", reason="Windows sends no SIGINT to another process.")
def test_ctrl_c_ends_it_cleanly_while_pictures_are_drawn(own):
    # A shell's background job inherits an ignored SIGINT.
    program = patched("import signal; signal.signal(signal.SIGINT, signal.default_int_handler)")
    with ThreadPoolExecutor(4) as browser, previewing(*own.options, program=program) as preview:
        front = pictures(preview.state(), "T001")[0]
        asked = [browser.submit(preview.get, f"picture/{front}?size=large") for _ in range(200)]
        asked[4].result()
        preview.process.send_signal(signal.SIGINT)
        assert preview.process.wait(PATIENCE_SECONDS) == 0
