"""Folders that release 1.0.0 wrote still open whole. tests/saved/README.md describes them."""

import json
import shutil

import pytest
import yaml
from support.editions import ROOT, restore_saved, right_choice, run, snapshot
from support.paper import all_text, card_id, cut_cards, pages, slots
from support.web import Html

from bitcoinlumbus_print.kit.parts import PARTS

SAVED = ROOT / "tests/saved"
INIT_CODE, SMALL_CODE = "FPP33N", "9GR9XM"


def options(folder):
    return [f"--{name}={folder / name}" for name in ("content", "layouts", "output")]


def read_yaml(path):
    return yaml.load(path.read_text(encoding="utf-8"), yaml.CBaseLoader)


def read_json(path):
    return json.loads(path.read_text(encoding="utf-8"))


@pytest.fixture
def started(tmp_path):
    return restore_saved("first-init", tmp_path / "edition")


@pytest.fixture(scope="module")
def rebuilt(tmp_path_factory):
    folder = restore_saved("first-init", tmp_path_factory.mktemp("first") / "edition")
    run("build", *PARTS, *options(folder))
    return folder


@pytest.fixture
def small(tmp_path):
    return shutil.copytree(SAVED / "format-1", tmp_path / "edition")


def test_an_edition_from_init_passes_strictly(started, monkeypatch):
    monkeypatch.chdir(started)
    report = json.loads(run("check", "--strict", "--format", "json").stdout)
    assert (report["findings"], report["content"], report["layouts"]) == ([], "content", "layouts")


def test_it_builds_every_part_and_verifies(rebuilt):
    files = read_json(rebuilt / "output/manifest.json")["files"]
    assert {entry["part"] for entry in files.values()} == set(PARTS)
    earlier = read_json(SAVED / "first-init/output/manifest.json")["files"]
    assert files.keys() >= {name for name in earlier if name.endswith((".pdf", ".html"))}
    assert "158 cards" in run("verify", "--output", rebuilt / "output").output


def test_its_own_rules_and_site_templates_are_used(rebuilt):
    assert "Keeping secrets on paper" in all_text(rebuilt / "output/rules.pdf")
    for path in (rebuilt / "content/cards").iterdir():
        for fields in read_yaml(path):
            page = rebuilt / "output/site/c" / fields["id"].lower() / "index.html"
            text = Html(page.read_text(encoding="utf-8")).text
            assert f"{fields['answer']} {right_choice(fields)} {fields['explanation']}" in text


def test_its_topics_keep_their_colors_on_paper(rebuilt):
    looks = read_yaml(SAVED / "first-init/layouts/layout.yaml")["topics"]
    entries = read_json(rebuilt / "output/manifest.json")["cards"]
    fronts, dpi = pages(rebuilt / "output/cards.pdf")[::2], 50
    one_of_each = {entry["topic"]: entry for entry in entries}
    assert one_of_each.keys() == looks.keys()
    for topic, entry in one_of_each.items():
        front = fronts[entry["sheet"] - 1]
        _, top, right, _ = slots(front)[entry["slot"] - 1]
        end_of_band = [round(mm * dpi / 25.4) for mm in (right - 6, top + 7)]
        picture = front.page.render(dpi / 72).to_pil().convert("RGB")
        assert f"#{bytes(picture.getpixel(end_of_band)).hex().upper()}" == looks[topic]["color"]


@pytest.mark.parametrize("since", [INIT_CODE, "output/manifest.json"])
def test_unchanged_it_reprints_no_card(started, monkeypatch, since):
    monkeypatch.chdir(started)
    assert "Nothing to print" in run("reprint", "--since", since).output
    assert not (started / "output/reprint.pdf").exists()


def test_after_a_new_build_its_old_code_finds_just_the_edited_card(rebuilt, tmp_path):
    folder = shutil.copytree(rebuilt, tmp_path / "edition", ignore=shutil.ignore_patterns("site"))
    path = folder / "content/cards/keys.yaml"
    path.write_bytes(path.read_bytes().replace(b"a: Your own wallet", b"a: Your wallet"))
    run("reprint", "--since", INIT_CODE, *options(folder))
    printed = cut_cards(folder / "output", "long-edge", "reprint")
    assert [card_id(piece.front_text) for piece in printed] == ["E021"]


def test_labels_that_came_later_do_not_fail_a_translation_of_all_the_old_ones(started):
    def translated(labels):
        if isinstance(labels, dict):
            return {key: translated(label) for key, label in labels.items()}
        return "Sana"

    content = started / "content"
    labels = translated(read_yaml(content / "labels.yaml"))
    # This took two lines on the Pass.
    labels["victory"]["topics"] = "Niiden joukossa on oltava merkkejä ainakin viidestä eri aiheesta"
    game = (content / "game.yaml").read_bytes().replace(b"language: en", b"language: fi")
    (content / "labels.yaml").write_bytes(yaml.safe_dump(labels).encode())
    (content / "game.yaml").write_bytes(game)
    # The cards and the rules are still in English, and are rightly reported.
    report = json.loads(run("check", "--format", "json", *options(started)[:2]).stdout)
    about_labels = [
        f for f in report["findings"] if f["file"].endswith(("labels.yaml", "game.yaml"))
    ]
    assert about_labels == []


def test_the_longest_tagline_that_fitted_still_fits(started):
    path = started / "content/labels.yaml"
    words = (
        "Wallets and ways to keep them away from the thieves of the seven seas and more besides "
    )
    path.write_bytes(yaml.safe_dump(read_yaml(path) | {"tagline": (words * 4)[:299]}).encode())
    assert "Passed" in run("check", "--strict", *options(started)[:2]).output


def test_an_old_output_folder_verifies_until_it_is_changed(small):
    output = small / "output"
    assert "2 cards" in run("verify", "--output", output).output
    assert snapshot(output) == snapshot(SAVED / "format-1/output")
    (output / "passes.pdf").write_bytes((output / "calibration.pdf").read_bytes())
    assert "passes.pdf was changed" in run("verify", "--output", output, expect=1).output


def test_a_build_replaces_its_recorded_files_and_loses_nothing_else(small):
    output = small / "output"
    (output / "notes.txt").write_bytes(b"Mine")
    (output / "site/site.css").write_bytes(b"/* bitcoinlumbus-print, in my colors */")
    before = snapshot(output)
    run("build", *options(small))
    after = snapshot(output)
    assert [name for name in after if name.startswith("set-aside")] == ["set-aside/site/site.css"]
    assert after["set-aside/site/site.css"] == before["site/site.css"]
    for name in ("notes.txt", "calibration.pdf", f"editions/{SMALL_CODE}.json"):
        assert after[name] == before[name]
    assert after.keys() >= before.keys()
    run("verify", "--output", output)


def test_a_file_that_the_old_manifest_never_recorded_is_set_aside(small):
    old = (small / "output/calibration.pdf").read_bytes()
    assert "set-aside" in run("calibrate", *options(small)).output
    assert (small / "output/set-aside/calibration.pdf").read_bytes() == old


def test_a_reprint_from_todays_shipped_game_says_that_its_colors_are_others(started):
    shipped = [f"--{name}={ROOT / name}" for name in ("content", "layouts")]
    own, output = options(started)[:2], options(started)[2]
    assert "topic colors were others" in run("reprint", "E026", *shipped, output).output
    assert "topic colors" not in run("reprint", "E026", *own, output).output


def test_a_reprint_leaves_the_old_kit_as_it_is(small):
    output = small / "output"
    before = snapshot(output)
    path = small / "content/cards/b.csv"
    path.write_bytes(path.read_bytes().replace(b"Wache", b"Ausschau"))
    assert "replace: S1\n" in run("reprint", "--since", SMALL_CODE, *options(small)).output
    assert "Ausschau" in all_text(output / "reprint.pdf")
    after = snapshot(output)
    assert [name for name in before if after.get(name) != before[name]] == ["manifest.json"]
    run("verify", "--output", output)
