"""The published site, and the ZIP that its download page gives for each kind of printer."""

import io
import re
import shutil
from itertools import product
from pathlib import Path
from urllib.parse import urljoin
from zipfile import ZipFile

import pytest
import yaml
from pypdf import PdfReader
from support.editions import BASE, ROOT, Edition, card, cards, run, snapshot
from support.paper import PAPERS, all_text, decode, pages
from support.web import Html

from bitcoinlumbus_print.api.arguments import Call
from bitcoinlumbus_print.jobs.export_site import public_site
from bitcoinlumbus_print.write.site.pages import Language

GUIDE = "0-print-me-like-this.pdf"
NEEDED = ("cards", "board", "passes", "markers", "rules")
KITS = list(product(PAPERS, ("two-sided", "one-sided"), ("color", "low-ink"), ("", "-large")))


def unzipped(own, name):
    with ZipFile(own.output / f"public/zip/bitcoinlumbus-{name}.zip") as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def download_page(own):
    return Html((own.output / "public/downloads.html").read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    own = Edition(tmp_path_factory.mktemp("exported"), cards(3))
    own.run("export", "site")
    return own


def test_the_first_offer_is_a_taster_for_each_paper(exported):
    public = exported.output / "public"
    for name in ("index.html", "downloads.html"):
        links = Html((public / name).read_text(encoding="utf-8")).links
        files = [link for link in links if link.endswith((".pdf", ".zip"))]
        assert files[:2] == ["pdf/taster-a4.pdf", "pdf/taster-letter.pdf"]
    for paper, size in PAPERS.items():
        for name in ("taster", "pocket"):
            printed = pages(public / f"pdf/{name}-{paper}.pdf")
            assert (printed[0].width, printed[0].height) == pytest.approx(size, abs=0.1)
            assert "What lies on isle3?" in printed[2].text()


def test_the_page_links_every_zip_and_keeps_every_route(exported, tmp_path):
    page, public = download_page(exported), snapshot(exported.output / "public")
    zips = {
        f"zip/bitcoinlumbus-{paper}-{sides}-{ink}{size}.zip" for paper, sides, ink, size in KITS
    }
    assert {name for name in public if name.endswith(".zip")} == zips
    assert zips <= set(page.links)
    assert {target.partition("#")[0] for target in page.links + page.loads} <= set(public)
    run("build", *exported.options, "--output", tmp_path)
    assert set(snapshot(tmp_path / "site")) <= set(public)
    assert set(exported.manifest()["exports"]) == {f"public/{name}" for name in public}


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("a4-two-sided-color", ""),
        ("letter-one-sided-color", "--paper letter --sides fold"),
        ("a4-one-sided-low-ink-large", "--sides fold --low-ink --card-size large"),
        ("letter-two-sided-color-large", "--paper letter --card-size large"),
    ],
)
def test_a_zip_holds_what_a_build_for_that_printer_writes(exported, tmp_path, name, options):
    run("build", *exported.options, *options.split(), "--output", tmp_path)
    files = unzipped(exported, name)
    assert min(files) == GUIDE
    del files[GUIDE]
    if "two-sided" in name:
        calibration = PdfReader(io.BytesIO(files.pop("calibration.pdf")))
        assert calibration.viewer_preferences["/Duplex"] == "/DuplexFlipLongEdge"
    assert "logbook.pdf" in files
    built = {path.name: path.read_bytes() for path in tmp_path.glob("*.pdf")}
    assert [name for name in built | files if built.get(name) != files.get(name)] == []


def saved(folder, name, data):
    (folder / name).write_bytes(data)
    return folder / name


def test_each_guide_is_about_exactly_its_zip_and_the_page_agrees(exported, tmp_path):
    offers = (exported.output / "public/downloads.html").read_text(encoding="utf-8")
    for paper, sides, ink, size in KITS:
        name, two_sided = f"{paper}-{sides}-{ink}{size}", sides == "two-sided"
        files = unzipped(exported, name)
        guide = pages(saved(tmp_path, f"{name}.pdf", files.pop(GUIDE)))
        text = " ".join(" ".join(page.text() for page in guide).split())
        assert len(guide) == (2 if size else 1)
        assert (guide[0].width, guide[0].height) == pytest.approx(PAPERS[paper], abs=0.1)
        sheets = {n: len(PdfReader(io.BytesIO(data)).pages) for n, data in files.items()}
        if two_sided:
            sheets["cards.pdf"] //= 2
            sheets["calibration.pdf"] //= 2
        rows = dict(re.findall(r"(\S+\.pdf) (.*?)(?= \S+\.pdf|$)", text))
        assert {n: int(re.search(r"\d+", row)[0]) for n, row in rows.items()} == sheets
        optional = {n for n, row in rows.items() if "Optional" in row}
        assert rows.keys() - optional == {f"{part}.pdf" for part in NEEDED}
        needed = sum(sheets[f"{part}.pdf"] for part in NEEDED)
        [time] = re.findall(rf"{needed} sheets · (about .*? to make \(an estimate\))", text)
        panel = Html(offers.partition(f'data-name="{name}"')[2].partition(".zip")[0] + '">').text
        assert f"{needed} sheets {time} Boxes are optional: {sheets['box.pdf']} sheets" in panel
        said = [words in text for words in ("A4", "long edge", "Fold it", "Low ink", "Large print")]
        assert said == [paper == "a4", two_sided, not two_sided, ink == "low-ink", bool(size)]
        heavy = re.findall(r"(\d+) sheets? of heavy paper, 120–160 g/m²", text)
        assert heavy == ([] if two_sided else [str(sheets["cards.pdf"])])
        card_stock = sheets["board.pdf"] + sheets["passes.pdf"] + sheets["markers.pdf"]
        assert f"{card_stock + two_sided * sheets['cards.pdf']} sheets of card, 200–250" in text
        assert ("80–90 lb cover" in text) == (paper == "letter")
        assert ("32–40 lb bond" in text) == (paper == "letter" and not two_sided)


def test_the_guide_is_mostly_bare_paper_and_large_in_large_print(exported, tmp_path):
    files = unzipped(exported, "a4-one-sided-color")
    [page] = pages(saved(tmp_path, "usual.pdf", files[GUIDE]))
    tones = page.page.render(1).to_pil().convert("L").histogram()
    assert tones[255] > 0.75 * sum(tones)
    files = unzipped(exported, "a4-two-sided-color-large")
    for page in pages(saved(tmp_path, "large.pdf", files[GUIDE])):
        assert min(char.size for char in page.chars((5, 11, 205, 280))) >= 13


def test_a_zips_calibration_sheet_says_what_to_do_and_names_no_option(exported, tmp_path):
    files = unzipped(exported, "a4-two-sided-color")
    path = saved(tmp_path, "test.pdf", files["calibration.pdf"])
    assert "--" not in all_text(path)
    assert "download the kit for one side" in all_text(path)
    # Flipped on the long edge, the front's upper left corner lies behind the back's upper right.
    assert "Right. Keep this setting" in pages(path)[1].text((150, 20, 210, 90))


@pytest.mark.short_rules
def test_a_language_without_the_newer_words_gets_no_english_ones(edition, tmp_path):
    own = edition(cards(1))
    own.edit("game.yaml", "language: en", "language: fi")
    shutil.copy(ROOT / "tests/saved/second-init/content/labels.yaml", own.content)
    own.run("export", "site")
    files = unzipped(own, "a4-two-sided-color")
    texts = [all_text(saved(tmp_path, name, files[name])) for name in (GUIDE, "calibration.pdf")]
    for name in ("index.html", "downloads.html", "rules.html"):
        texts.append((own.output / "public" / name).read_text(encoding="utf-8"))
    assert "Card of 200–250" in texts[0]
    assert not re.search(r"estimate|A free|How it plays|Swipe|\d sheets|small square", str(texts))


def test_saved_printer_options_change_no_byte(exported, edition):
    own = edition(cards(3))
    Path("printer.yaml").write_text("sides: separate\nback_offset: 2,1\nthickness: 1\nsets: 2")
    own.run("export", "site")
    assert snapshot(own.output) == snapshot(exported.output)
    with ZipFile(next(own.output.rglob("*.zip"))) as archive:
        assert {entry.date_time for entry in archive.infolist()} == {(1980, 1, 1, 0, 0, 0)}


@pytest.mark.short_rules
def test_large_print_that_does_not_fit_is_left_out_and_said(edition):
    own = edition(cards(1))
    own.write("layouts/layout.yaml", "card_sizes:\n  large: {width: 63, height: 88, min_size: 16}")
    said = own.run("export", "site", "--base-url", BASE).output
    assert "Large print is left out" in said
    assert "8 ready kits" in said
    assert "This edition has no large print" in download_page(own).text
    assert "Large print" not in download_page(own).text
    assert "logbook.pdf" not in unzipped(own, "a4-two-sided-color")
    assert "pdf/logbook.pdf" in download_page(own).links
    [code] = decode(pages(own.output / "public/pdf/cards.pdf")[1].image())
    assert code.text == f"{BASE}c/t001/"


def test_a_card_that_fits_no_size_stops_the_export(edition):
    own = edition([card(explanation="So very long. " * 70)])
    assert "T001" in own.run("export", "site", expect=1).output
    assert not own.output.exists()


@pytest.mark.short_rules
def test_older_templates_of_an_edition_get_the_questions_too(edition):
    own = edition(cards(1))
    own.write(
        "layouts/site/base.html",
        "<title>{% block title %}{% endblock %}</title>{% block head %}{% endblock %}"
        "<body>Our club{% block main %}{% endblock %}",
    )
    own.write("layouts/site/downloads.html", "{{ paper }} {{ downloads[0].kilobytes }}")
    own.write("layouts/site/site.css", "p {}")
    own.run("export", "site")
    page = download_page(own)
    assert "Our club" in page.text
    assert "Which paper" in page.text
    assert "kits.css" in page.loads


@pytest.mark.short_rules
@pytest.mark.parametrize("base", ["", f"{BASE}de/"])
def test_a_translation_lies_under_its_prefix_and_links_the_same_page_in_others(edition, base):
    own = edition(cards(1))
    request = Call(None, content=own.content, base_url=base, draft=True).request()
    languages = [Language("en", "English", ""), Language("de", "Deutsch", "de/")]
    files = public_site(request, "de/", languages).files
    assert all(name.startswith("de/") for name in files)
    assert "de/zip/bitcoinlumbus-de-a4-two-sided-color.zip" in files
    for page in ("index.html", "downloads.html", "c/t001/index.html"):
        markup = files[f"de/{page}"].decode()
        alternates = re.findall(r'<link rel="alternate" hreflang="(\w+)" href="([^"]+)"', markup)
        switch = re.findall(r'<a href="([^"]+)" lang="(\w+)"', markup)
        for links in (alternates, [link[::-1] for link in switch]):
            found = {code: urljoin(f"{BASE}de/{page}", target) for code, target in links}
            assert found == {"en": BASE + page, "de": f"{BASE}de/{page}"}
        assert 'aria-current="true">Deutsch' in markup
    assert (f"{BASE}de/index.html" in Html(files["de/404.html"].decode()).links) == bool(base)


def test_one_language_has_no_switch(exported):
    assert b"hreflang" not in (exported.output / "public/index.html").read_bytes()


def test_init_writes_a_workflow_that_publishes_the_export():
    address = "git+https://example.org/quiz.git@v1"
    run("init", "new", "--install-from", address)
    workflow = yaml.safe_load(Path("new/.github/workflows/pages.yml").read_text(encoding="utf-8"))
    *_, export, upload = workflow["jobs"]["build"]["steps"]
    assert workflow["env"]["SOURCE"] == address
    assert "export site" in export["run"]
    assert upload["with"]["path"] == "output/public"


def test_a_published_folder_that_falls_behind_is_named(exported, edition):
    own = edition(cards(3))
    shutil.copytree(exported.output, own.output)
    assert "public/" not in own.build("cards").output
    own.edit("cards/deck.yaml", "The long story", "Details for the site and the logbook")
    assert "The site is behind" in own.run("reprint", "T001").output
    assert 'Run "export site" again' in own.build("cards").output


def test_only_a_workshop_is_published_beside_the_site_and_old_pages_say_they_lack_its_link(edition):
    own = edition(cards(3))
    Path("private").mkdir()
    Path("private/index.html").touch()
    refused = own.run("export", "site", "--draft", "--workshop", "private", expect=2)
    assert "holds no workshop" in refused.output and not (own.output / "public").exists()
    Path("private/workshop").mkdir()
    for name in ("licenses.txt", "workshop/worker.js"):
        Path("private", name).write_text("x")
    own.write("layouts/site/index.html", "<h1>{{ title }}</h1>")
    exported = own.run("export", "site", "--draft", "--workshop", "private", "--all-findings")
    assert "does not show the workshop" in exported.output
    assert (own.output / "public/workshop/workshop/worker.js").read_text() == "x"
