"""The site on a phone-sized screen in real Chromium."""

from zipfile import ZipFile

import pytest
from playwright.sync_api import expect
from support.editions import ROOT, Edition, card, restore_saved, run
from support.web import hosting

PHONE = {"width": 360, "height": 740}
AXE = ROOT / ".venv/node/node_modules/axe-core/axe.min.js"


def assert_usable(page):
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    page.evaluate(AXE.read_text(encoding="utf-8"))
    violations = page.evaluate("axe.run({preload: false})")["violations"]
    assert [v["id"] for v in violations if v["impact"] in ("serious", "critical")] == []


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_search_open_a_card_and_visit_every_kind_of_page(shipped, open_page, scheme):
    with hosting(shipped("--paper", "a4") / "site") as base:
        page = open_page(base, viewport=PHONE, color_scheme=scheme)
        requests = []
        page.on("request", lambda request: requests.append(request.url))
        assert_usable(page)
        shown = page.locator(".questions a:visible")
        page.get_by_label("Level").select_option("captain")
        expect(shown).to_have_count(22)
        page.locator("#topic").select_option("mining")
        expect(shown).to_have_count(2)
        page.get_by_role("searchbox").fill("zzz")
        expect(page.get_by_text("No card matches")).to_be_visible()
        page.locator("#topic").select_option("")
        page.get_by_label("Level").select_option("")
        page.get_by_role("searchbox").fill("FOOD programmer")
        expect(shown).to_have_count(1)
        shown.click()
        expect(page.locator(".answer")).to_contain_text("Two pizzas")
        expect(page.get_by_role("heading", name="The full story")).to_be_in_viewport()
        assert_usable(page)
        for name in ("Rules", "Print the game"):
            page.get_by_role("navigation").get_by_role("link", name=name).click()
            page.wait_for_load_state()
            assert_usable(page)
        page.goto(f"{base}404.html")
        assert_usable(page)
        assert requests
        assert all(url.startswith(base) for url in requests)


def test_the_404_page_leads_home_from_a_dead_code(shipped, open_page):
    with hosting(shipped("--paper", "a4") / "site") as base:
        page = open_page(f"{base}c/x999/", viewport=PHONE)
        page.get_by_role("link", name="Find a card").click()
        expect(page).to_have_url(f"{base}index.html#cards")
    forget_missing_pages(open_page)


def test_from_disk_without_javascript_and_with_a_long_hash(edition, open_page):
    own = edition([card(b="0" * 64, details="f" * 200)])
    own.build("site")
    home = (own.output / "site/index.html").as_uri()
    page = open_page(home, viewport=PHONE, java_script_enabled=False)
    page.get_by_role("link", name="isle1").click()
    expect(page.get_by_text("Sailors left it")).to_be_visible()
    assert_usable(open_page(page.url, viewport=PHONE))


@pytest.fixture
def site(shipped):
    with hosting(shipped("--paper", "a4") / "site") as base:
        yield base


def forget_missing_pages(open_page):
    open_page.errors[:] = [error for error in open_page.errors if "404" not in str(error)]


def test_the_search_and_the_place_survive_reload_and_back(site, open_page):
    page = open_page(site, viewport=PHONE)
    shown = page.locator(".questions a:visible")
    page.get_by_role("searchbox").fill("wallet")
    page.get_by_label("Level").select_option("navigator")
    count = shown.count()
    assert 5 < count < 40
    shown.last.scroll_into_view_if_needed()
    place = page.evaluate("scrollY")
    assert place > PHONE["height"]

    def open_a_card_and_return():
        shown.last.click()
        expect(page.locator(".answer")).to_be_visible()
        page.go_back()

    for leave in (page.reload, open_a_card_and_return):
        leave()
        expect(page.get_by_role("searchbox")).to_have_value("wallet")
        expect(shown).to_have_count(count)
        page.wait_for_function(f"Math.abs(scrollY - {place}) < 3")
    expect(open_page(page.url).locator(".questions a:visible")).to_have_count(count)


def test_the_search_forgives_how_people_type(edition, open_page):
    own = edition(
        [
            card(1, id="E021", question="What is a halving?"),
            card(2, id="E210", question="What does BIP 39 list for Gödel’s wallet?"),
            card(4, id="N004", question="Wie heißt der Schlüssel von Søren?"),
            card(3, id="E003", retired="yes"),
        ]
    )
    own.build("site")
    page = open_page((own.output / "site/index.html").as_uri(), viewport=PHONE)
    search, shown = page.get_by_role("searchbox"), page.locator(".questions a:visible")
    expect(shown).to_have_count(3)
    expect(page.get_by_text("Answers are not searched")).to_be_visible()
    typed = {
        "E021": ["E21", "e-021", " e 21", "halvings", "card E21", "Karte e 021?", "EO21"],
        "N004": ["schluessel", "schlussel", "SCHLÜSSEL", "heisst", "heißt", "soren", "soeren"],
        "E210": ["BIP39", "bip-39", "godel's wallets", "goedel"],
        "E003": ["e3"],
    }
    for card_id, ways in typed.items():
        for words in ways:
            search.fill(words)
            expect(shown).to_have_count(1)
            expect(shown).to_contain_text(card_id)
            assert shown.bounding_box()["y"] < PHONE["height"] / 2
    for words in ("Beryl", "fork", "card E22"):
        search.fill(words)
        expect(shown).to_have_count(0)
    search.fill("what")
    search.press("Enter")
    expect(shown.first).to_be_focused()
    search.fill("e3")
    search.press("Enter")
    expect(page.get_by_text("has been retired")).to_be_visible()


def test_an_id_as_printed_opens_its_card_and_no_dead_address_loops(site, open_page):
    page = open_page(site, viewport=PHONE)
    as_printed = ("c/E021/", "C/e21", "c/E-21/index.html", "c/eo21/", "c/card%20E21")
    for typed in (*as_printed, "e021", "E21/", "c/e021.html", "cards/e021.htm", "fr/c/e021/"):
        page.goto(site + typed, wait_until="commit")
        expect(page).to_have_url(f"{site}c/e021/")
    page.goto(f"{site}some/where/deep.html")
    expect(page.locator("base")).to_have_count(1)
    page.get_by_role("link", name="Find a card").click()
    expect(page).to_have_url(f"{site}index.html#cards")
    without = open_page(f"{site}some/where/", java_script_enabled=False)
    expect(without.get_by_role("link", name="Find a card")).to_have_count(0)
    forget_missing_pages(open_page)


def test_the_rules_fit_a_phone_and_links_can_be_tapped(site, open_page):
    page = open_page(f"{site}rules.html", viewport=PHONE)
    spare = page.locator(".table").evaluate_all(
        "all => all.map(t => t.clientWidth - t.scrollWidth)"
    )
    assert set(spare) == {0}
    for link in page.locator(".top a, .contents a").all():
        assert min(link.bounding_box()["width"], link.bounding_box()["height"]) >= 44
    page.get_by_role("link", name="Making the game").click()
    expect(page.get_by_role("heading", name="Making the game")).to_be_in_viewport()
    page.goto(site)
    page.keyboard.press("Tab")
    link = page.locator(".questions a").first
    link.focus()
    assert link.evaluate("a => getComputedStyle(a).outlineOffset") == "-3px"


@pytest.fixture(scope="module")
def published(tmp_path_factory):
    """The address of a site of one card, in three languages."""
    own = Edition(tmp_path_factory.mktemp("public"), [card(21, id="E021")])
    for language in ("de", "es"):
        run("translate", language, "--content", own.content)
    own.run("export", "site")
    with hosting(own.output / "public") as base:
        yield base


@pytest.fixture
def public(published):
    return f"{published}downloads.html"


def test_three_answers_give_one_zip_without_javascript_through_back_and_reload(public, open_page):
    page = open_page(public, viewport=PHONE, java_script_enabled=False)
    button = page.get_by_role("link", name="Download the game")

    def offers(name):
        expect(button).to_have_attribute("href", f"zip/bitcoinlumbus-{name}.zip")

    def choice(answer):
        return page.get_by_role("link", name=answer).and_(page.locator('[href^="#"]'))

    offers("a4-two-sided-color")
    page.mouse.wheel(0, 200)
    expect(page.locator(".top")).not_to_be_in_viewport()
    for answer in ("US Letter", "One side", "Low ink", "Large print"):
        choice(answer).click()
        expect(choice(answer)).to_have_attribute("aria-current", "true")
        expect(page.locator(".top")).not_to_be_in_viewport()
    offers("letter-one-sided-low-ink-large")
    page.reload()
    offers("letter-one-sided-low-ink-large")
    page.get_by_role("link", name="Rules", exact=True).click()
    page.go_back()
    offers("letter-one-sided-low-ink-large")
    page.go_back()
    offers("letter-one-sided-low-ink")
    with page.expect_download() as download:
        button.click()
    with ZipFile(download.value.path()) as archive:
        assert "cards.pdf" in archive.namelist()
    for answer in ("A4", "Both sides", "Color"):
        choice(answer).click()
    offers("a4-two-sided-color")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_questions_can_be_answered_by_keyboard(public, open_page, scheme):
    page = open_page(public, viewport=PHONE, color_scheme=scheme)
    assert_usable(page)
    button = page.locator(".kit .button:visible")
    for answer, key, chosen, kit in (
        ("US Letter", "Space", "US Letter", "letter-two-sided-color"),
        ("Both sides", "ArrowRight", "One side", "letter-one-sided-color"),
    ):
        page.get_by_role("radio", name=answer).press(key)
        expect(page.get_by_role("radio", name=chosen)).to_be_checked()
        expect(page.get_by_role("radio", name=chosen)).to_be_focused()
        expect(button).to_have_attribute("href", f"zip/bitcoinlumbus-{kit}.zip")
    page.keyboard.press("Tab")
    expect(page.get_by_role("radio", name="Color")).to_be_focused()
    page.reload()
    expect(page.get_by_role("radio", name="One side")).to_be_checked()
    page.go_back()
    expect(page.get_by_role("radio", name="Both sides")).to_be_checked()
    expect(button).to_have_attribute("href", "zip/bitcoinlumbus-letter-two-sided-color.zip")


def test_another_language_keeps_the_choices_the_search_and_the_chapter(published, open_page):
    page = open_page(f"{published}downloads.html", viewport=PHONE)
    for answer in ("US Letter", "One side", "Large print"):
        page.locator("#answers").get_by_text(answer, exact=True).click()
    page.get_by_role("link", name="Deutsch").click()
    expect(page.get_by_role("radio", name="Großdruck")).to_be_checked()
    kit = "zip/bitcoinlumbus-de-letter-one-sided-color-large.zip"
    expect(page.locator(".kit .button:visible")).to_have_attribute("href", kit)

    page.goto(published)
    page.get_by_role("searchbox").fill("isle21")
    page.get_by_label("Level").select_option("explorer")
    page.get_by_role("link", name="Español").press("Enter")
    expect(page).to_have_url(f"{published}es/index.html?q=isle21&level=explorer")
    expect(page.get_by_role("searchbox")).to_have_value("isle21")
    expect(page.locator(".questions a")).to_be_in_viewport()

    page.goto(f"{published}rules.html")
    page.get_by_role("link", name="Making the game").click()
    page.get_by_role("link", name="Deutsch").click()
    expect(page.get_by_role("heading", name="Das Spiel basteln")).to_be_in_viewport()


def test_the_top_404_page_answers_in_the_language_of_the_address(published, open_page):
    page = open_page(published, viewport=PHONE)
    for typed in ("de/c/eo21/", "de/e021", "DE/c/E021.html"):
        page.goto(published + typed, wait_until="commit")
        expect(page).to_have_url(f"{published}de/c/e021/")
    for language, dead, heading, link in (
        ("de", "de/c/x999/", "Vom Kurs abgekommen", "Karte suchen"),
        ("es", "es/no/such/page.html", "Fuera del mapa", "Busca una carta"),
    ):
        page.goto(published + dead)
        expect(page.get_by_role("heading")).to_have_text(heading)
        expect(page.locator("html")).to_have_attribute("lang", language)
        assert (page.url, page.title()) == (published + dead, f"{heading} · Bitcoinlumbus")
        page.get_by_role("link", name=link).click()
        expect(page).to_have_url(f"{published}{language}/index.html#cards")
    forget_missing_pages(open_page)


SPLIT_WORDS = """() => {
  const split = [], texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    for (const word of texts.currentNode.data.matchAll(/\\p{L}+/gu)) {
      const range = new Range();
      range.setStart(texts.currentNode, word.index);
      range.setEnd(texts.currentNode, word.index + word[0].length);
      const isShown = !texts.currentNode.parentElement.closest(".unseen, .stacking thead");
      if (isShown && range.getClientRects().length > 1) split.push(word[0]);
    }
  }
  return split;
}"""


@pytest.mark.parametrize("scripts", [True, False])
@pytest.mark.parametrize("width", [320, 360])
def test_no_word_is_split_on_a_phone(published, open_page, width, scripts):
    page = open_page(published, viewport=PHONE | {"width": width}, java_script_enabled=scripts)
    for folder in ("", "de/", "es/"):
        for name in ("index.html", "downloads.html", "rules.html", "c/e021/"):
            page.goto(published + folder + name)
            assert page.evaluate(SPLIT_WORDS) == [], page.url
            assert page.evaluate("document.documentElement.scrollWidth") <= width, page.url


def test_the_home_page_shows_the_game_and_its_age_on_the_first_screen(site, open_page):
    page = open_page(site, viewport=PHONE)
    for shown in (".pitch", ".door img", ".glance", ".door .button"):
        expect(page.locator(shown)).to_be_in_viewport(ratio=1)


def test_the_type_in_the_rules_pictures_can_be_read_on_a_phone(site, open_page):
    page = open_page(f"{site}rules.html", viewport=PHONE)
    # Each picture's width in mm, and the size of its running text in pt.
    for name, mm, points in (("pass", 189, 8.5), ("cards", 139, 9.5), ("table", 187, 9)):
        picture = page.locator(f'img[src$="{name}.jpg"]')
        assert points * 25.4 / 72 * picture.bounding_box()["width"] / mm >= 11
        assert picture.locator("..").evaluate("e => (e.scrollLeft = 150, e.scrollLeft)") == 150


@pytest.mark.parametrize("saved", ["first-init", "second-init"])
def test_a_saved_editions_templates_still_give_the_chosen_zip(saved, tmp_path, open_page):
    folder = restore_saved(saved, tmp_path / "edition")
    options = [f"--{name}={folder / name}" for name in ("content", "layouts", "output")]
    (folder / "content/translations/de.po").unlink(missing_ok=True)
    run("export", "site", *options)
    with hosting(folder / "output/public") as base:
        page = open_page(f"{base}downloads.html", viewport=PHONE)
        page.locator("strong:visible", has_text="US Letter").click()
        assert "letter-two-sided" in page.locator(".kit .button:visible").get_attribute("href")
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
