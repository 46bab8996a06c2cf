"""Editions that start from a shipped language, and the site and the preview in several."""

from pathlib import Path

import polib
import pytest
from support.editions import BASE, cards, run
from support.paper import all_text
from support.previews import previewing
from support.web import Html

from bitcoinlumbus_print import api


def test_init_gives_an_editable_edition_in_a_shipped_language(monkeypatch):
    run(
        "init", "clase", "--language", "es", "--topics", "money,keys,safety", "--levels", "explorer"
    )
    monkeypatch.chdir("clase")
    assert "Trueque" in Path("content/cards/money.yaml").read_text(encoding="utf-8")
    Path("mias.csv").write_text(
        "Question,A,B,C,D,Answer\n¿Qué pesa más?,Oro,Sal,Paja,Lana,A\n", "utf-8"
    )
    run("import", "mias.csv", "--topic", "Dinero")
    run("fit")
    outcome = api.check(strict=True)
    assert (outcome.ok, outcome.findings.notes) == (True, [])
    run("build", "cards", "rules")
    assert "¿Qué pesa más?" in all_text(Path("output/cards.pdf"))
    assert "Puerto de Repaso" in all_text(Path("output/rules.pdf"))


def test_an_edition_in_a_shipped_language_falls_back_on_its_labels_and_words(edition, tmp_path):
    own = edition(cards(1))
    own.edit("game.yaml", "language: en", "language: es-MX")
    own.write("content/labels.yaml", "board: {citadel: Fortaleza}")
    (own.content / "word-lists.yaml").unlink()
    own.build("board")
    assert {"Puerto", "Fortaleza"} <= set(all_text(own.output / "board-large.pdf").split())
    assert "nunca" in api.load(tmp_path).word_lists.negatives


def in_spanish(own):
    """The shipped translation fills in all but the test's own cards."""
    run("translate", "es", "--content", own.content, "--layouts", own.layouts)
    file = polib.pofile(own.content / "translations/es.po")
    for entry in file.untranslated_entries():
        entry.msgstr = (
            "" if entry.msgctxt.endswith("sources") else entry.msgid.replace("Sailors", "Marinos")
        )
    file.save()
    return own


@pytest.mark.short_rules
def test_export_site_publishes_every_language_with_a_switch(edition):
    own = in_spanish(edition(cards(1)))
    own.run("export", "site", "--base-url", BASE)
    public = own.output / "public"
    english, spanish = (
        (public / f"{top}c/t001/index.html").read_text("utf-8") for top in ("", "es/")
    )
    assert ("Sailors" in english, "Marinos" in spanish) == (True, True)
    for page in (english, spanish):
        assert f'hreflang="es" href="{BASE}es/c/t001/' in page
        assert f'hreflang="en" href="{BASE}c/t001/' in page
        assert {"English", "Español"} <= set(Html(page).text.split())
    assert [len(list((public / top).glob("*.zip"))) for top in ("zip", "es/zip")] == [16, 16]


def test_the_preview_shows_a_translation_beside_its_original_and_the_playing_time(edition):
    own = in_spanish(edition(cards(12)))
    own.edit("game.yaml", "  answered: {captain: 1}", "")
    own.edit("game.yaml", ", answered: {navigator: 1}", "")
    with previewing(*own.options, "--language", "es") as preview:
        items = {item["name"]: item for item in preview.state()["items"]}
        faces = items["T001"]["faces"]
        assert [face["label"] for face in faces] == [
            "original front",
            "front",
            "original back",
            "back",
        ]
        assert len({face["picture"] for face in faces}) == 4
        assert "an estimate" in items["playing time"]["caption"]
        assert preview.get(f"picture/{items['playing time']['faces'][0]['picture']}")[1:4] == b"PNG"
