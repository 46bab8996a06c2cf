"""The workshop's page in Chromium. What must hold in both ways of running it is tried in both."""

from pathlib import Path

import pytest
from support.editions import ROOT, run
from support.web import hosting
from support.workshop import (
    HEADER,
    ROWS,
    assert_same_lines,
    bank,
    edited,
    lines_of,
    serving,
    write_into,
    zip_of,
)
from support.workshop_page import LAPTOP, TABLET, Workshop

UNKNOWN = ["Kind", "Prompt text here", "P", "Q", "R", "S", "Pick", "Why"]


@pytest.fixture(scope="module")
def local():
    with serving() as (address, _):
        yield address


@pytest.fixture(params=["local", "static"])
def either(request):
    if request.param == "local":
        yield request.getfixturevalue("local")
    else:
        with hosting(request.getfixturevalue("static_workshop")) as address:
            yield address


@pytest.fixture
def visit(open_page):
    def one(address, viewport=LAPTOP, locale="en-GB"):
        return Workshop(open_page(address, viewport=viewport, locale=locale)).settle()

    return one


def test_from_a_teachers_sheet_to_a_pocket_game(either, visit, tmp_path):
    shop = visit(either).pick("My own")
    shop.choose("#choose-sheet", "geography.csv", bank())
    shop.page.wait_for_selector("#card-count:has-text('9 cards · 3 topics')")
    assert shop.picture("#samples").convert("L").getextrema()[0] < 50
    shop.go("game").page.fill("#title", "Our Earth")
    shop.page.fill("#minutes", "20")
    shop.go("look")
    assert shop.text("#verdict") == "Ready to print"
    shop.go("print").page.get_by_label("Tables").fill("7")
    files = shop.settle().files()
    pages = len(lines_of(files["pocket.pdf"]))
    assert shop.text("#sheet-count") == f"{7 * ((pages + 1) // 2)} sheets"
    run("verify", "--output", write_into(tmp_path / "download", files))
    Path("geography.csv").write_bytes(bank())
    run("init", "own", "--from", "geography.csv", "--title", "Our Earth", "--minutes", 20)
    run("build", "pocket", "--sets", 7, "--content", "own/content", "--layouts", "own/layouts")
    assert_same_lines(files, Path("output"))


def test_from_the_shipped_deck_to_a_german_kit(either, visit, tmp_path):
    shop = visit(either).pick("Deutsch").go("print").pick("Full kit")
    files = shop.files()
    run("verify", "--output", write_into(tmp_path / "download", files))
    run("build", "--language", "de", "--content", ROOT / "content", "--output", "built")
    assert len(list(Path("built").glob("*.pdf"))) == 8
    assert_same_lines(files, Path("built"))


def test_a_saved_game_opens_again_and_prints_only_what_changed(either, visit, tmp_path):
    shop = visit(either).give_sheet(bank()).go("print").pick("Full kit")
    kit, saved = shop.files(), shop.downloaded("#save")
    home = write_into(tmp_path / "saved", shop.files("#save-too"))
    run("build", "--content", home / "content", "--layouts", home / "layouts")
    assert_same_lines(kit, Path("output"))

    shop = visit(either)
    shop.choose("#open", "saved.zip", saved)
    shop.page.wait_for_selector("#card-count:has-text('9 cards')")
    shop.give_sheet(bank(edited(4, Answer="A")))
    assert shop.text("#changes") == (
        "1 right answer has changed Row 6Which range lies in Peru? Was “Andes”, is now “Alps”."
    )
    assert shop.text("#samples article:first-child h3") == "Q005"
    assert shop.go("print").text("#reprint-list") == "Replace 1 card: Q005."
    changes = shop.files("#download-changes")
    assert "Alps" in str(lines_of(changes["reprint.pdf"])[1]) and len(changes) == 3
    assert "- Replace 1 card: Q005." in changes["0-read-me.txt"].decode()


def test_work_survives_a_reload_and_back_goes_a_step_back(local, visit):
    shop = visit(local).give_sheet(bank()).go("game")
    page = shop.page
    page.fill("#title", "Our Earth")
    page.get_by_role("button", name="Peaks").click()
    page.get_by_role("button", name="Seashell", exact=True).click()
    shop.settle().go("look").page.fill("#filter [name=text]", "peru")
    shop.go("print").pick("US Letter")
    page.reload()
    assert shop.settle().page.get_by_label("US Letter").is_checked()
    page.go_back()
    page.wait_for_selector("#step-look[data-state=answered]")
    assert page.locator("#items article:visible h3").all_inner_texts() == ["Q005"]
    page.go_back()
    page.wait_for_selector("#step-game[data-state=answered]")
    assert page.input_value("#title") == "Our Earth"
    names = [own.get_attribute("aria-label") for own in page.locator("#topic-symbols button").all()]
    assert names[:2] == ["Rivers: Bulb", "Peaks: Seashell"]


def test_a_download_is_never_that_of_earlier_choices(local, visit):
    shop = visit(local).give_sheet(bank()).go("print")
    clicks = "(all) => all.forEach((own) => document.querySelector(own).click())"
    shop.page.evaluate(clicks, ["#download", "[value=letter]"])
    assert "nothing was downloaded" in shop.trouble()
    with shop.page.expect_download() as download:
        shop.page.evaluate(clicks, ["#download", "[value=full]", "#download"])
    assert download.value.suggested_filename == "geography-full.zip"
    shop.pick("Low ink")
    assert shop.page.is_hidden("#downloaded")


def test_a_second_tab_follows_the_first(local, visit):
    shop = visit(local)
    other = Workshop(shop.page.context.new_page())
    other.page.goto(local)
    other.settle()
    shop.give_sheet(bank())
    other.page.wait_for_selector("#card-count:has-text('9 cards')")


def test_columns_and_keys_are_picked_while_the_cards_show_the_result(local, visit):
    rows = [[*row[:2], "Oak", "Elm", "Ash", "Fir", "2", ""] for row in ROWS]
    shop = visit(local).give_sheet(bank(rows, UNKNOWN))
    assert shop.text("#card-count") == "No cards yet" and "not clear" in shop.text("#ask")
    shop.assert_usable()
    picks = ["Topic", "Question", *(f"Choice {own}" for own in "ABCD"), "Right answer"]
    for select, pick in zip(shop.page.locator("#column-list select").all(), picks, strict=False):
        select.select_option(label=pick)
        shop.settle()
    assert "Which answer do you mean?" in shop.text("#keys")
    shop.assert_usable()
    backs = [shop.pick(own).picture("#samples .face + .face").tobytes() for own in ("Elm", "Ash")]
    assert backs[0] != backs[1] and shop.text("#card-count") == "9 cards · 3 topics"
    # A corrected sheet keeps its columns, but its keys may now be meant another way.
    shop.give_sheet(bank(rows[1:], UNKNOWN))
    assert shop.page.locator("#keys input:checked").count() == 0
    assert shop.pick("Ash").text("#changes") == (
        f"No right answer has changed Gone:{ROWS[0][1]} 1 card is gone."
    )


def test_pasted_rows_are_a_sheet_and_stay_text(local, visit):
    markup = "<img src=x onerror=alert(1)>"
    rows = [HEADER, *edited(0, Topic="<b>R"), ["", markup]]
    shop = visit(local).pick("My own")
    shop.page.get_by_role("button", name="Paste rows").click()
    shop.page.fill("#paste textarea", "\n".join("\t".join(row) for row in rows))
    shop.page.get_by_role("button", name="Use these rows").click()
    shop.page.wait_for_selector("#left-out:not([hidden])")
    assert markup in shop.text("#left-out") and "Row 11" in shop.text("#left-out")
    shop.go("game").page.fill("#title", "<i>T</i>")
    shop.go("look")
    assert "<b>R" in shop.text("#filter [name=topic]")
    assert shop.page.locator("main :is(img[src=x], i)").count() == 0


def test_a_refused_file_loses_nothing(local, visit):
    shop = visit(local)
    shop.drop("letter.pdf", b"%PDF")
    assert "cannot be used" in shop.trouble() and "158" in shop.settle().text("#card-count")
    shop.give_sheet(bank()).drop("letter.docx", b"PK\x03\x04")
    assert "Your earlier “geography.csv” is still in use" in shop.trouble()
    shop.give_sheet(b"Name,Mark,Class\nAda,1,7b\n", "marks.csv")
    shop.page.get_by_role("button", name="use the previous file again (geography.csv)").click()
    shop.settle().choose("#choose-sheet", "huge.csv", bytes(20_000_001))
    shop.page.wait_for_selector("#trouble:has-text('over the limit of 20 MB')")
    shop.drop("game.zip", zip_of({"content/game.yaml": b"", "../x": b""}))
    shop.page.wait_for_selector("#trouble:has-text('leads out of its folder (../x)')")
    shop.assert_usable()
    shop.go("game").drop("logo.png", b"\x89PNG")
    assert "“logo.png” cannot be used" in shop.trouble()
    shop.page.click("#anew")
    shop.page.keyboard.press("Escape")
    shop.page.reload()
    assert shop.settle().go("questions").text("#card-count") == "9 cards · 3 topics"
    shop.page.click("#anew")
    shop.page.get_by_role("button", name="Discard it").click()
    shop.page.wait_for_selector("#card-count:has-text('158 cards')")


def test_a_stopped_server_is_named_and_the_work_goes_on_with_the_next(visit, open_page):
    with serving() as (address, _):
        shop = visit(address).give_sheet(bank())
    assert "no longer running" in shop.go("game").trouble()
    with serving(port=address.rstrip("/").rpartition(":")[2]):
        shop.page.click("#retry")
        shop.page.wait_for_selector("#topic-symbols :text('Rivers')")
    assert all("ERR_CONNECTION" in str(error) for error in open_page.errors)
    open_page.errors.clear()


def test_the_keyboard_alone_leads_to_a_download(local, visit):
    shop = visit(local)
    page = shop.page

    def tab_to(selector):
        for _ in range(80):
            page.keyboard.press("Tab")
            if page.evaluate("(own) => document.activeElement.matches(own)", selector):
                return
        raise AssertionError(f"Tab never reaches {selector}")

    tab_to("[name=source]")
    page.keyboard.press("ArrowRight")
    tab_to("#try-example")
    page.keyboard.press("Enter")
    page.wait_for_selector("#card-count:has-text('9 cards')")
    for step in ("game", "look", "print"):
        # The gallery has a stop for each face, and a way past them.
        tab_to("#skip" if step == "print" else "#onward")
        page.keyboard.press("Enter")
        assert page.evaluate("document.activeElement.closest('.step').id") == f"step-{step}"
        shop.settle()
    tab_to("#download")
    with page.expect_download() as download:
        page.keyboard.press("Enter")
    assert download.value.suggested_filename == "sea-quiz-pocket.zip"


@pytest.mark.parametrize(
    ("viewport", "locale", "name"),
    [(LAPTOP, "en-US", "Workshop"), (TABLET, "de-AT", "Werkstatt"), (TABLET, "es-MX", "Taller")],
)
def test_every_step_passes_axe_and_speaks_the_browsers_language(
    local, visit, viewport, locale, name
):
    shop = visit(local, viewport, locale)
    assert name in shop.text("h1") and shop.page.is_checked(f"[name=language][value={locale[:2]}]")
    shop.assert_usable()
    shop.give_sheet(bank([*edited(0, Question="Which is the newest river?"), ["Maps", "Why?"]]))
    for step in ("questions", "game", "look", "print"):
        shop.go(step).assert_usable()
        assert "{" not in shop.text("main")
    shop.downloaded()
    shop.assert_usable()
    shop.go("look").page.locator("#items .face").first.click()
    assert shop.picture("#zoom").width == 1120
    shop.assert_usable()
