"""An edition that is read from the right. It needs the Noto fonts."""

from support.editions import card, run
from support.paper import decode, pages, slots

FONT = "/usr/share/fonts/truetype/noto/NotoSansHebrew-Regular.ttf"


def middle_of(text, page, box=None):
    chars = list(page.chars(box))
    return chars["".join(char.text for char in chars).index(text)].left


def test_cards_pass_and_rulebook_start_from_the_right_and_nothing_is_mirrored(edition):
    own = edition([card(question="מה יש באי מספר 21?", a="זהב", explanation="מלחים השאירו אותו.")])
    own.write("layouts/layout.yaml", f"fonts: {{fallback: [{FONT}]}}")
    own.edit("game.yaml", "language: en", "language: he")
    own.build()
    own.build("pocket")
    run("verify", "--output", own.output)
    front, back = pages(own.output / "cards.pdf")
    box = slots(front)[0]
    assert middle_of("A", front, box) > middle_of("ז", front, box) > box[0] + 45
    [code] = decode(back.image())
    assert (code.text, code.rotation) == ("https://example.org/chart/1", 0)
    passes = pages(own.output / "passes.pdf")[0]
    assert middle_of("Expedition", passes) > passes.width / 2 > middle_of("Towin", passes)
    questions = pages(own.output / "pocket.pdf")[2]
    assert middle_of("A", questions, (0, 22, 210, 280)) > questions.width / 2
    rules = pages(own.output / "rules.pdf")[0]
    assert middle_of("Howtowin", rules) > rules.width / 2
