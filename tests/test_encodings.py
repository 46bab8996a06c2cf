"""Files that are not Unicode, and text that was garbled before it came."""

import pytest
from support.editions import card
from support.paper import all_text

from bitcoinlumbus_print.load.garbled import garbled_utf8

pytestmark = pytest.mark.short_rules

SHEET = "id,level,topic,question,a,b,c,d,answer\nX,explorer,money,{},w,x,y,z,A\n"


def set_encoding(own, name):
    return own.edit("game.yaml", "format: 1", f"encoding: {name}\nformat: 1")


@pytest.mark.parametrize(
    ("encoding", "question", "misread"),
    [
        ("windows-1250", "Który król płaci?", "p³aci?"),
        ("windows-1251", "Где монета?", "ìîíåòà?"),
        ("windows-1254", "Üç dağ kaç para?", "dað"),
        ("mac-roman", "Which café pays?", "cafŽ"),
    ],
)
def test_a_note_shows_the_reading_and_the_setting_mends_it(edition, encoding, question, misread):
    own = edition([])
    own.write("content/cards/a.csv", SHEET.format(question).encode(encoding))
    note = own.report()["notes"][0]
    assert note["line"] == 2
    for words in (f'"{misread}"', "UTF-8", '"encoding"'):
        assert words in note["message"]
    set_encoding(own, encoding)
    assert f"read as {encoding}" in own.build("cards").output
    assert question in all_text(own.output / "cards.pdf")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_unicode_is_unicode_whatever_the_setting(edition, encoding):
    own = edition([])
    set_encoding(own, "windows-1251")
    own.write("content/cards/a.csv", SHEET.format("Który król płaci?").encode(encoding))
    assert own.report()["notes"] == []
    own.build("cards")
    assert "Który król płaci?" in all_text(own.output / "cards.pdf")


def test_a_byte_that_the_code_page_lacks_is_an_error_on_its_line(edition):
    own = edition([])
    own.write("content/cards/a.csv", SHEET.format("Źle?").encode("cp1250"))
    found = own.only_finding()
    assert (found["code"], found["line"]) == ("unreadable-file", 2)
    assert "windows-1250" in found["message"]


@pytest.mark.parametrize("name", ["polish", "utf-16", "base64", "unicode_escape", "utf-7", "idna"])
def test_the_setting_must_name_a_code_page(edition, name):
    own = edition([card()])
    line = set_encoding(own, name)
    found = own.only_finding()
    assert (found["code"], found["line"]) == ("bad-value", line)


@pytest.mark.parametrize("opened_as", ["cp1252", "cp1251", "cp1250", "mac-roman"])
@pytest.mark.parametrize("text", ["A café", "It’s", "Монета", "5 €", "金貨"])
def test_utf8_that_was_opened_as_a_code_page_is_found(text, opened_as):
    assert garbled_utf8(text.encode().decode(opened_as, "replace"))


@pytest.mark.parametrize(
    "text",
    ["«MAÇÃ»", "«A IRMÃ»", "„GROß“", "PÄŤ", "café\xa0»", "x√π, y≈π", "5 Å²", "Сірі дії", "Ä\xadra"],
)
def test_sound_text_is_not_called_garbled(text):
    assert garbled_utf8(text) is None


def test_cyrillic_that_was_saved_as_accented_letters_gets_a_note(edition):
    own = edition([card(question="Какая монета?".encode("cp1251").decode("cp1252"))])
    [note] = own.report()["notes"]
    assert '"Какая монета"' in note["message"]
