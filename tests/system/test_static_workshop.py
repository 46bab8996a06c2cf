"""What only the static workshop has: its files, its worker, and its stand-ins for libraries."""

import json
import random
import shutil
from pathlib import Path

import numpy as np
import pytest
import uharfbuzz as hb
from PIL import Image
from support.editions import ROOT, Edition, cards
from support.pictures import LIME_SVG, MAGENTA, SVG, in_color, ring, saved
from support.web import hosting
from support.workshop import bank, call, files_in, lines_of, own_work, write_into, zip_of
from support.workshop_page import LAPTOP, Workshop

from bitcoinlumbus_print import api
from bitcoinlumbus_print.model import icu


@pytest.fixture(scope="module")
def address(static_workshop):
    with hosting(static_workshop) as own:
        yield own


@pytest.fixture
def shop(address, open_page):
    return Workshop(open_page(address, viewport=LAPTOP, locale="en-GB")).settle()


def test_it_is_small_enough_and_names_each_librarys_license(static_workshop):
    archive = shutil.make_archive("workshop", "zip", static_workshop)
    assert Path(archive).stat().st_size <= 20_000_000
    licenses = (static_workshop / "licenses.txt").read_text(encoding="utf-8", errors="replace")
    pins = json.loads((ROOT / "tools/workshop/pins.json").read_bytes())
    packages = ["Pyodide" if name.startswith("pyodide") else name for name in pins["npm"]]
    names = [*pins["wheels"], *packages, "Python", "Inter-OFL.txt"]
    assert [name for name in names if f"==== {name} ====" not in licenses] == []


def test_it_asks_no_other_host_sends_nothing_and_keeps_python_for_the_next_visit(address, browser):
    context, requests = browser.new_context(), []
    context.on("request", lambda own: requests.append((own.method, own.url)))
    shop = Workshop(context.new_page())
    shop.page.goto(address)
    shop.settle().give_sheet(bank()).go("print").downloaded()
    assert "never leave this computer" in shop.text("#privacy")
    assert {method for method, _ in requests} == {"GET"}
    assert all(url.startswith((address, "blob:")) for _, url in requests)
    large = ("files.bin", ".wasm", "python_stdlib.zip")
    assert sum(url.endswith(large) for _, url in requests) == 3
    requests.clear()
    shop.page.reload()
    assert "sheets" in shop.settle().text("#sheet-count")
    assert requests and not any(url.endswith(large) for _, url in requests)
    context.close()


def test_the_first_step_works_while_python_is_away(static_workshop, tmp_path, open_page):
    folder = shutil.copytree(static_workshop, tmp_path / "copy")
    [python] = folder.glob("*/pyodide.asm.wasm")
    python.rename(tmp_path / "away")
    with hosting(folder) as address:
        shop = Workshop(open_page(address, locale="en-GB"))
        shop.page.get_by_label("Mining").uncheck()
        assert shop.pick("Both").downloaded("#example-file").startswith(b"PK")
        assert "could not load" in shop.trouble()
        (tmp_path / "away").rename(python)
        shop.page.click("#retry")
        shop.page.wait_for_selector("#card-count:has-text('11 topics')")
    open_page.errors.clear()


def test_a_worker_that_dies_is_named_and_nothing_is_lost(shop):
    shop.give_sheet(bank()).go("print")
    # It dies in the middle of the next call, without a word.
    shop.page.workers[0].evaluate("() => { self.postMessage = () => self.close(); }")
    shop.page.click("#download")
    assert "stopped unexpectedly" in shop.trouble()
    assert "Cairo" in str(lines_of(shop.files("#retry")["pocket.pdf"]))
    shop.go("look").picture("#items")
    shop.page.workers[-1].evaluate("() => { self.postMessage = () => self.close(); }")
    shop.page.click("#parts :text('Pocket game')")
    assert "stopped unexpectedly" in shop.trouble()
    shop.page.click("#retry")
    shop.settle().page.click("#parts :text('Pocket game')")
    assert shop.picture("[data-name='pocket.pdf']").width == 1400


def turned_photo():
    """Magenta on the left once it is upright, and larger than paper can show."""
    image, turned = Image.new("RGB", (1500, 3000), "navy"), Image.Exif()
    image.paste(MAGENTA, (0, 1500, 1500, 3000))
    turned[0x0112] = 6
    return saved(image, "JPEG", exif=turned)


@pytest.mark.parametrize(
    ("name", "data", "ink"),
    [
        ("white.png", ring("white"), "Color"),
        ("photo.jpg", turned_photo(), "Low ink"),
        ("lime.svg", LIME_SVG.encode(), "Color"),
    ],
    ids=["transparent", "photo", "drawing"],
)
def test_a_logo_prints_as_on_the_command_line(shop, tmp_path, name, data, ink):
    shop.give_sheet(bank()).go("game").choose("#choose-logo", name, data)
    shop.page.wait_for_selector(f"#logo-name:has-text('{name}')")
    kit = write_into(tmp_path / "kit", shop.go("print").pick("Full kit").pick(ink).files())
    home = write_into(tmp_path / "saved", shop.files("#save"))
    built = api.build(home, ["board", "rules"], low_ink=ink == "Low ink")
    assert (home / "layouts/pictures").is_dir()
    for path in built.files:
        here, there = (in_color(own).astype(int) for own in (kit / path.name, path))
        assert np.count_nonzero(abs(here - there) > 40) < 30, path.name


def test_a_drawing_that_needs_skia_is_refused(shop):
    clip = '<clipPath id="c"><circle r="9"/></clipPath><circle r="20" clip-path="url(#c)"/>'
    shop.go("game").drop("cut.svg", SVG.format(clip).encode())
    assert "cannot be printed here. Save it as PNG" in shop.trouble()


def test_an_edition_with_a_font_for_thai_is_refused(shop):
    thai = Path("/usr/share/fonts/truetype/noto/NotoSansThai-Regular.ttf")
    files = files_in(call("save", own_work())) | {"layouts/fonts/thai.ttf": thai.read_bytes()}
    files["layouts/layout.yaml"] = b"fonts: {fallback: [thai.ttf]}"
    shop.choose("#open", "thai.zip", zip_of(files))
    assert "font for Thai" in shop.trouble()


@pytest.fixture
def tools(shop):
    """Calls one of the browser's tools for each list of arguments."""
    script = """async ([name, calls]) => {
      const { toolsFor } = await import("./workshop/browser-tools.js");
      const { runtime } = document.documentElement.dataset;
      const tools = await toolsFor(new URL(`${runtime}/`, location).href);
      return calls.map((own) => tools[name](...own));
    }"""
    return lambda name, calls: shop.page.evaluate(script, [name, calls])


def test_the_browser_breaks_lines_and_letters_as_icu_does(tools):
    """If this fails with a newer ICU, revise AS_IN_UNICODE_17 in browser-tools.js."""
    printable = sorted(
        {
            chr(code)
            for font in (ROOT / "layouts/fonts").glob("*.ttf")
            for code in hb.Face(font.read_bytes()).unicodes
            if code > 0x20
        }
    )
    usual = [*"abcXY019 \xa0\xad.,:;!?-–—/%$€₿°()[]\"'„“”‘’«»¿¡…&+=<>*#@_", " ", " ", "שׁ", "عَ"]
    chance = random.Random(1)
    texts = [
        "".join(chance.choice(printable if chance.random() < 0.15 else usual) for _ in range(12))
        for _ in range(20_000)
    ]
    for language in ("en", "de", "es"):
        for card in api.load(ROOT, language=language).deck:
            texts += [card.question, *card.choices, card.explanation, card.details]
    calls = [[str(text)] for text in texts if text]
    for name, wanted in (
        ("linePieces", lambda text: icu.line_pieces(text, "de")),
        ("graphemes", icu.graphemes),
    ):
        found = zip(calls, tools(name, calls), strict=True)
        assert [(own, wanted(text)) for [text], own in found if own != wanted(text)][:12] == []


def test_the_browser_has_icus_numbers_and_plurals(tools):
    languages = ["en", "de", "de-CH", "es", "es-MX", "fr", "pt-BR", "pl", "ru", "el", "he", "tr"]
    numbers = [[1234567.5, language] for language in languages]
    assert tools("withOneDecimal", numbers) == [icu.with_one_decimal(*own) for own in numbers]
    counts = [[count, language] for language in languages for count in range(130)]
    assert tools("pluralForm", counts) == [icu.plural_form(*own) for own in counts]
    assert tools("knowsLanguage", [["de"], ["tlh"]]) == [True, False]


def test_the_sites_home_page_leads_to_the_workshop(static_workshop, tmp_path, open_page):
    own = Edition(tmp_path, cards(3), short_rules=True)
    own.run("export", "site", "--draft", "--workshop", static_workshop)
    with hosting(own.output / "public") as address:
        shop = Workshop(open_page(address, locale="de-DE"))
        shop.page.get_by_role("link", name="Open the workshop").click()
        assert shop.settle().text("#card-count") == "158 cards · 12 topics"
