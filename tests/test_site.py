"""The website, reached through the printed codes."""

import re
from pathlib import Path
from urllib.parse import urljoin, urlsplit

import pytest
import yaml
from PIL import Image
from support.editions import BASE, GAME, SHIPPED_CARDS, card, cards, right_choice, snapshot
from support.paper import decode, pages
from support.web import Html, fetch, hosting

from bitcoinlumbus_print.api.arguments import Call
from bitcoinlumbus_print.jobs.kits import open_kit
from bitcoinlumbus_print.write.site.bundle import site_files
from bitcoinlumbus_print.write.site.downloads import CHOICES, ReadyKit, Taster


def read(path):
    return Html(path.read_text(encoding="utf-8"))


def test_every_printed_code_opens_its_cards_page_and_no_link_is_broken(edition):
    own = edition()
    with hosting(own.output / "site") as base:
        assert "local-base-url" in own.build("--base-url", base).output
        backs = pages(own.output / "cards.pdf")[1::2]
        addresses = sorted(code.text for page in backs for code in decode(page.image()))
        for address, fields in zip(
            addresses, sorted(SHIPPED_CARDS, key=lambda c: c["id"]), strict=True
        ):
            page = Html(fetch(address).read().decode())
            for text in (
                fields["question"],
                right_choice(fields),
                fields["explanation"],
                fields["details"],
            ):
                assert text in page.text
            for source in fields["sources"]:
                assert source["url"] in page.links
                assert source["title"] in page.text

        seen, waiting = set(), [base, f"{base}404.html"]
        while waiting:
            if (address := waiting.pop()) not in seen:
                seen.add(address)
                response = fetch(address)
                body = response.read()
                if response.headers.get_content_type() == "text/html":
                    page = Html(body.decode())
                    assert not any(urlsplit(load).netloc for load in page.loads)
                    targets = (
                        urljoin(address, t).partition("#")[0] for t in page.links + page.loads
                    )
                    waiting += [target for target in targets if "//127.0.0.1:" in target]
    # Only an older edition's home page shows the ship.
    reached = {address.removeprefix(base) for address in seen} - {""} | {"art/ship.svg"}
    assert reached == set(snapshot(own.output / "site"))


def test_links_work_from_disk_and_a_card_page_is_light_and_free_of_scripts(shipped):
    site = shipped("--paper", "a4") / "site"
    for path in site.rglob("*.html"):
        page = read(path)
        for target in page.links + page.loads:
            assert urlsplit(target).netloc or (path.parent / target.partition("#")[0]).is_file()
        if path.parent != site:
            assert "script" not in page.tags
            assert (
                sum(p.stat().st_size for p in (path, *(path.parent / t for t in page.loads)))
                < 35_000
            )
    assert "url(" not in (site / "site.css").read_text(encoding="utf-8")


@pytest.mark.short_rules
def test_the_home_page_lists_questions_but_no_answers(edition):
    own = edition([card(1), card(2, retired="yes")])
    own.build("site")
    home = read(own.output / "site/index.html").text
    assert "isle1" in home
    assert not any(secret in home for secret in ("Beryl", "Sailors", "isle2"))
    assert "retired" in read(own.output / "site/c/t002/index.html").text
    assert "retired" not in read(own.output / "site/c/t001/index.html").text


def test_users_text_stays_text(edition):
    attack = '<script>x</script>"><img src=x> {{ 7*7 }}'
    source = {"title": attack, "url": "https://example.org/?a=1&copy='"}
    own = edition(
        [
            card(
                question=attack + "?",
                b=attack,
                explanation=attack,
                details=attack,
                sources=[source],
            )
        ]
    )
    own.edit("game.yaml", "name: Pioneers", 'name: "<i>x</i>"')
    own.write("content/labels.yaml", "site:\n  footer: <u>{{ '<s>' }}</u>")
    own.write(
        "content/rules.md",
        "# R\n\n<script>x</script> [a](javascript:x) [b](ftp://example.org) <a@b.org>",
    )
    own.write(
        "layouts/symbols/bulb.svg",
        '<svg viewBox="0 0 1 1" onload="x"><script>x</script><circle r="1"/></svg>',
    )
    own.build("site")
    for name in ("c/t001/index.html", "rules.html"):
        page = read(own.output / "site" / name)
        assert not {"script", "img", "i", "u", "s"} & set(page.tags)
        assert all(urlsplit(link).scheme in ("", "https") for link in page.links)
    page = read(own.output / "site/c/t001/index.html")
    assert page.text.count(attack) == 6
    assert source["url"] in page.links
    assert read(own.output / "site/index.html").tags.count("script") == 1


def offered(own):
    links = read(own.output / "site/downloads.html").links
    names = [link.removeprefix("pdf/") for link in links if "pdf" in link]
    assert snapshot(own.output / "site/pdf") == {n: (own.output / n).read_bytes() for n in names}
    return names


@pytest.mark.short_rules
def test_the_download_page_offers_every_current_part_and_names_its_paper(edition):
    own = edition(cards(1))
    own.build("cards", "board", "--paper", "letter")
    own.build("site", "rules")
    assert offered(own) == ["rules.pdf", "cards.pdf", "board.pdf", "board-large.pdf"]
    text = read(own.output / "site/downloads.html").text
    assert (
        text.index("A4") < text.index("rules.pdf") < text.index("Letter") < text.index("cards.pdf")
    )
    own.edit("game.yaml", "spaces: 12", "spaces: 10")
    own.build("site", "rules")
    assert offered(own) == ["rules.pdf", "cards.pdf"]
    own.write("output/cards.pdf", "not ours any more")
    own.build("site")
    assert offered(own) == ["rules.pdf"]
    assert '"build site"' in own.build("passes", "board").output


def test_a_site_builds_from_rules_without_pictures(edition):
    own = edition(cards(1))
    own.write("content/rules.md", "# Rules\n\nMove {{ route.spaces }} spaces.")
    own.build("site")
    assert "Move 12 spaces." in read(own.output / "site/rules.html").text


def test_a_final_slash_makes_no_difference(edition):
    own, builds = edition(cards(1)), []
    for base in (BASE, BASE.rstrip("/")):
        own.build("cards", "site", "--base-url", base)
        builds.append(snapshot(own.output))
    assert builds[0] == builds[1]


@pytest.mark.parametrize(
    "url",
    [
        "example.org",
        "ftp://example.org",
        "https://example.org/?",
        "https://example.org/#a",
        "https:///a",
    ],
)
def test_a_base_url_that_a_phone_could_not_open_is_refused(edition, url):
    own = edition(cards(1))
    assert "phone" in own.build("--base-url", url, expect=2).output
    assert not own.output.exists()


def test_every_page_shows_its_own_cards_letter(shipped):
    site = shipped("--paper", "a4") / "site"
    for fields in SHIPPED_CARDS:
        text = read(site / f"c/{fields['id'].lower()}/index.html").text
        assert f"Answer {fields['answer']} {right_choice(fields)}" in text


@pytest.mark.short_rules
def test_a_card_page_shows_what_its_card_has_and_no_more(edition):
    book = [{"title": "Atlas of Isles, p. 4"}]
    own = edition([card(1, also="Emerald", sources=book), card(2, explanation=None, sources=None)])
    own.build("site", "--base-url", BASE)
    cited, bare = (own.output / f"site/c/t00{number}/index.html" for number in (1, 2))
    assert "Also right: Emerald" in read(cited).text
    assert "Sources Atlas of Isles, p. 4" in read(cited).text
    assert read(cited).tags.count("a") == read(bare).tags.count("a")
    assert not any(word in read(bare).text for word in ("Also right", "Sources"))
    assert 'class="lead"' not in bare.read_text(encoding="utf-8")


def test_the_rules_page_has_contents_topics_and_the_rulebooks_notices(edition):
    own = edition(cards(1))
    game = GAME | {"variant": True, "age": 9}
    own.write("content/game.yaml", yaml.safe_dump(game, sort_keys=False))
    own.write(
        "content/rules.md",
        "# R\n\n![](contents)\n\n![Our <b>topics](topics)\n\n![](table)\n\n"
        "## One & *all*\n\n> ## Aside\n\n## Two",
    )
    own.build("site")
    path = own.output / "site/rules.html"
    page, markup = read(path), path.read_text(encoding="utf-8")
    links = re.findall(r'<a href="#([\w-]+)">([^<]+)', markup)
    assert [title for _, title in links] == ["One &amp; all", "Two"]
    assert re.findall(r'<h2 id="([\w-]+)">', markup) == [name for name, _ in links]
    assert " ".join(topic["name"] for topic in GAME["topics"]) + " Our <b>topics" in page.text
    assert page.tags.count("svg") == len(GAME["topics"])
    assert "Draft: this game" in page.text
    assert "Ages 9 and up" in page.text
    assert "This is a variant" in page.text
    assert [load for load in page.loads if "pictures" in load] == ["pictures/table.jpg"]
    with Image.open(own.output / "site/pictures/table.jpg") as picture:
        assert picture.width >= 4 * 360
        assert f'width="{picture.width}" height="{picture.height}"' in markup


@pytest.mark.parametrize(("language", "direction"), [("en", "ltr"), ("he", "rtl")])
def test_pages_run_in_their_languages_direction(edition, language, direction):
    own = edition(cards(1))
    own.edit("game.yaml", "language: en", f"language: {language}")
    own.build("site")
    for path in (own.output / "site").rglob("*.html"):
        assert f'dir="{direction}"' in path.read_text(encoding="utf-8")
    for path in (own.output / "site").glob("*.css"):
        assert not re.search(r"[- ](left|right)[:;]", path.read_text(encoding="utf-8"))


@pytest.mark.short_rules
@pytest.mark.parametrize("name", ["kits.html", "kits.css", "rules-picture.html", "404.js"])
def test_a_check_finds_a_fault_in_any_template(edition, name):
    own = edition(cards(1))
    own.write(f"layouts/site/{name}", "\n{{ nope }}")
    found = own.only_finding()
    assert (found["code"], Path(found["file"]).name, found["line"]) == ("bad-template", name, 2)


@pytest.mark.short_rules
def test_the_home_page_says_what_the_game_is_and_shows_it(shipped, edition):
    site = shipped("--paper", "a4") / "site"
    home = read(site / "index.html")
    said = "A free quiz board game about Bitcoin, to print at home Ages 12 and up 2–4 players 158"
    assert said in home.text
    assert "Try it first" not in home.text + read(site / "downloads.html").text
    assert "pictures/game.jpg" in home.loads
    with Image.open(site / "pictures/game.jpg") as picture:
        size = f'width="{picture.width}" height="{picture.height}"'
    assert size in (site / "index.html").read_text(encoding="utf-8")

    own = edition(cards(2))
    own.edit("game.yaml", "age: 12", "minutes: 20")
    own.build("site")
    said = "A free quiz board game, to print at home 2–4 players 2 questions About 20 minutes"
    assert said in read(own.output / "site/index.html").text


@pytest.mark.short_rules
def test_a_taster_is_the_first_offer_on_both_pages(edition):
    own = edition(cards(1))
    request = Call(None, content=own.content, draft=True).request()
    kit, _ = open_kit(request)
    tasters = [
        Taster("a4", "t/a4.pdf", 5, 181_400, 48),
        Taster("letter", "t/us.pdf", 6, 99_600, 48),
    ]
    for kits in ([], [ReadyKit(CHOICES[0], "zip/kit.zip", 0)]):
        files = site_files(kit, request.layouts, [], "", ready_kits=kits, tasters=tasters)
        for name in ("index.html", "downloads.html"):
            page = Html(files[name].data.decode())
            assert (
                "Try it first One full game on 6 plain pages, with 48 questions. Nothing to cut "
                "Played with a pencil and coins Ready in about five minutes (an estimate) "
                "A4 PDF · 5 pages · 181 kB US Letter PDF · 6 pages · 100 kB"
            ) in page.text
            offered = [link for link in page.links if link.endswith((".pdf", ".zip"))]
            assert offered[:2] == ["t/a4.pdf", "t/us.pdf"]
            # A later build may have other tasters.
            assert files[name].inputs is None
