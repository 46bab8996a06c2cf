"""What "diff" says and shows of a changed look: colors, sizes, fonts, drawings and labels."""

import base64
import io
import re

import pytest
from PIL import Image
from support.diffs import diff, page
from support.editions import ROOT, Edition, cards

pytestmark = pytest.mark.short_rules


def look(report):
    return {change["key"]: change["not_shown"] for change in report["look"]}


def pictures(own, section):
    html = page(own).partition(f'<section id="{section}">')[2].partition("</section>")[0]
    return {
        name: Image.open(io.BytesIO(base64.b64decode(data))).convert("RGB")
        for data, name in re.findall(r'base64,([^"]+)"[^>]*alt="([^"]+)"', html)
    }


def shipped(name):
    return (ROOT / "layouts" / name).read_bytes()


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """An edition of two cards, whose cards were built."""
    own = Edition(tmp_path_factory.mktemp("built"), cards(2), short_rules=True)
    own.build("cards")
    return own


@pytest.fixture(params=["folder", "manifest"])
def since(request, built):
    return built.content if request.param == "folder" else built.output / "manifest.json"


def test_a_new_palette_is_named_and_pictured_and_needs_no_printing(edition, since):
    own = edition(cards(2))
    own.write("layouts/layout.yaml", 'colors: {sea: "#FFD0F0"}\nlow_ink_colors: {ink: "#000000"}')
    report = diff(own, since)
    assert look(report) == {"colors.sea": None, "low_ink_colors.ink": "only with --low-ink"}
    assert (report["reprint"], "board" in report["look_parts"]) == ([], True)
    shown = pictures(own, "look")
    for when, sea in (("before", (0xCF, 0xE5, 0xE8)), ("after", (0xFF, 0xD0, 0xF0))):
        _, commonest = max(shown[f"board {when}"].getcolors(1 << 20))
        assert commonest == pytest.approx(sea, abs=4)


def test_the_look_is_in_the_text_and_the_summary(edition, built, tmp_path):
    own = edition(cards(2))
    own.write("layouts/layout.yaml", "card: {question_size: 10}")
    env = {"GITHUB_STEP_SUMMARY": str(tmp_path / "summary")}
    said = own.run("diff", "--since", built.content, "--format", "github", env=env).output
    assert "\n1 change to the look.\n" in said
    assert "card.question_size: 11.5 -> 10\n" in said
    assert "size: 11.5 -&#62; 10\n" in (tmp_path / "summary").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("name", "other", "part"),
    [
        ("fonts/Inter-Regular.ttf", "fonts/Inter-SemiBold.ttf", "T001"),
        ("art/kraken.svg", "art/whale.svg", "board"),
    ],
)
def test_another_file_under_the_same_name_is_a_new_look(edition, since, name, other, part):
    own = edition(cards(2))
    own.write(f"layouts/{name}", shipped(other))
    assert look(diff(own, since)) == {name: None}
    shown = pictures(own, "look")
    assert any(key.startswith(part) and key.endswith("after") for key in shown)
    assert any(key.endswith("before") for key in shown) == since.is_dir()


def test_a_label_in_a_margin_is_pictured_on_its_sheet(edition, since):
    own = edition(cards(2))
    own.write("content/labels.yaml", "sheet: {how_booklet: Staple it twice.}")
    report = diff(own, since)
    assert look(report) == {"labels.sheet.how_booklet": None}
    assert report["look_parts"] == ["rules", "logbook"]
    assert "rules, page 1 before" in pictures(own, "look")


def test_rules_in_other_paragraphs_are_a_change_on_paper(edition, tmp_path):
    own, old = edition(cards(2)), Edition(tmp_path / "old", cards(2))
    old.write("content/rules.md", "# Rules\n\nSail on. Then rest.\n")
    own.write("content/rules.md", "# Rules\n\nSail on.\n\nThen rest.\n")
    report = diff(own, old.content)
    assert (look(report), report["look_parts"]) == ({"rules.md": None}, ["rules"])


def test_what_shows_on_no_piece_is_named_as_that(edition, built):
    own = edition(cards(2))
    own.write("layouts/art/spare.svg", shipped("art/whale.svg"))
    own.write("layouts/art/kraken.svg", shipped("art/kraken.svg") + b"<!-- mine -->")
    own.write("layouts/site/site.css", "body { color: red }")
    said = own.run("diff", "--since", built.content).output
    assert "\n3 changes show on no piece with these options.\n" in said
    assert "site/site.css (changed); only on the site" in said
    assert "art/spare.svg (added); shows on no piece" in said
    assert pictures(own, "look") == {}


def test_the_recorded_look_knows_no_folder_or_line_end_and_waits_for_the_cards(edition, built):
    own = edition(cards(2))
    for name in ("art/ship.svg", "site/base.html"):
        own.write(f"layouts/{name}", shipped(name).replace(b"\n", b"\r\n"))
    own.build("cards")
    own.write("layouts/layout.yaml", 'colors: {sea: "#FFD0F0"}')
    own.build("passes")
    assert own.manifest()["look"] == built.manifest()["look"]
