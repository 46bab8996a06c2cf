"""The workshop's later steps: the game, its findings, the downloads, and the saved ZIP."""

import base64
from pathlib import Path

import pytest
from support.editions import restore_saved, run
from support.pictures import MAGENTA, pages_with, plain
from support.workshop import (
    ROWS,
    assert_same_lines,
    bank,
    call,
    edited,
    files_in,
    lines_of,
    own_work,
    unzipped,
    upload,
    write_into,
    zip_of,
    zip_of_folder,
)

from bitcoinlumbus_print import api

FULL = {"printing": {"kit": "full"}}


def text_of(pdf):
    return " ".join(line for page in lines_of(pdf) for line in page)


def opened(data):
    return call("open", file=upload("game.zip", data))


def saved_zip(work):
    return base64.b64decode(call("save", work)["zip"]["data"])


def test_a_pocket_game_is_the_command_lines():
    Path("geography.csv").write_bytes(bank())
    run("init", "own", "--from", "geography.csv")
    api.build("own", ["pocket"])
    files = files_in(call("download", own_work()))
    assert files.keys() == {"pocket.pdf", "manifest.json"}
    assert files["pocket.pdf"] == Path("own/output/pocket.pdf").read_bytes()
    assert api.verify(files).ok


def test_every_choice_reaches_the_kit_and_the_command_line_builds_the_same(tmp_path):
    title = 'Mrs. <b>O\'Hara</b>: "Maps" #1 {{ 7*7 }}'
    work = own_work() | {
        "game": {
            "title": title,
            "players": 5,
            "minutes": 25,
            "symbols": [["own pioneers", "tower"]],
            "logo": upload("Our logo.PNG", plain(MAGENTA)),
        },
        "printing": {
            "kit": "full", "tables": 2, "paper": "letter", "sides": "one-sided", "answer_key": True
        },
    }  # fmt: skip
    game = call("game", work)
    assert (game["title"], game["players"], game["minutes"]) == (title, 5, 25)
    assert abs(game["estimate"]["median"] - 25) <= 3
    assert [topic["symbol"] for topic in game["topics"]][1] == "tower"
    files = files_in(call("download", work))
    assert api.verify(files).ok and "{{ 7*7 }}" in text_of(files["rules.pdf"])
    assert pages_with(write_into(tmp_path / "kit", files) / "rules.pdf", MAGENTA)
    home = write_into(tmp_path / "saved", files_in(call("save", work)))
    parts = ["cards", "board", "passes", "markers", "rules", "box", "key"]
    api.build(home, parts, sets=2, paper="letter", sides="fold")
    assert_same_lines(files, home / "output")


@pytest.mark.parametrize(
    "printing",
    [
        {"kit": "pocket", "tables": 7},
        {"kit": "pocket", "sides": "one-sided", "size": "large", "ink": "low-ink"},
        {"kit": "full", "tables": 3},
    ],
)
def test_the_sheets_are_counted_as_the_pdfs_have_them(printing):
    work = own_work() | {"printing": printing}
    counted, files = call("print", work), files_in(call("download", work))
    tables, is_two_sided = printing.get("tables", 1), printing.keys() == {"kit", "tables"}
    sheets = 0
    for name in files.keys() & {"pocket.pdf", "rules.pdf"}:
        pages = len(lines_of(files[name]))
        sheets += tables * ((pages + 1) // 2 if is_two_sided and name == "pocket.pdf" else pages)
    for name in files.keys() & {"board.pdf", "passes.pdf", "markers.pdf", "cards.pdf"}:
        sheets += len(lines_of(files[name])) // (2 if name == "cards.pdf" else 1)
    assert counted["sheets"] == sheets
    if guide := files.get("0-print-me-like-this.pdf"):
        assert f"{sheets} sheets" in text_of(guide)
        assert f"3 × {len(lines_of(files['rules.pdf']))}" in text_of(guide)


def test_a_second_download_is_the_same():
    work = own_work() | FULL
    first = files_in(call("download", work))
    assert next(iter(first)) == "0-print-me-like-this.pdf"
    assert files_in(call("download", work)) == first


def test_findings_stand_beside_their_cards_with_their_rows():
    rows = edited(0, Question="Which river currently flows through Cairo?")
    rows.append(["Peaks", ROWS[3][1], "K2", "Etna", "Rigi", "Teide", "A", ""])
    items = {item["name"]: item for item in call("look", own_work(bank(rows)))["items"]}
    [ageing], [twin] = items["Q001"]["findings"], items["Q010"]["findings"]
    assert (ageing["said"]["say"], ageing["said"]["values"]) == (
        "card.ageing",
        {"quote": "currently"},
    )
    assert (twin["said"]["say"], twin["other"]["values"]) == ("card.near-duplicate", {"number": 5})
    assert [note["said"]["say"] for note in items["Q007"]["notes"]] == ["note.other_key_style"]
    assert {"pocket.pdf", "board.pdf", "rules.pdf"} < items.keys()


def test_a_title_that_cannot_print_is_named_and_stops_the_download():
    work = own_work() | {"game": {"title": "Maps 🧭"}}
    assert [own["said"]["say"] for own in call("game", work)["findings"]] == [
        "edition.missing-glyph"
    ]
    assert call("look", work)["errors"]
    refusal = call("download", work)
    assert "zip" not in refusal
    assert refusal["errors"][0]["remark"]["said"]["say"] == "edition.missing-glyph"


@pytest.mark.parametrize("step", ["game", "look", "print", "download", "save"])
def test_a_damaged_logo_is_refused_in_any_step(step):
    reply = call(step, own_work() | {"game": {"logo": upload("logo.png", b"\x89PNG broken")}})
    assert (reply["about"], reply["refused"]["say"]) == ("logo", "logo.bad-picture")


def test_only_what_changed_is_printed_after_saving_and_opening():
    first = own_work() | FULL
    printed = call("download", first)["printed"] | {"when": "2027-01-05T10:00:00Z"}
    work = opened(saved_zip(first | {"printed": [printed]}))["work"]
    assert work["printed"] == [printed] and not work["questions"]["opened"]
    assert call("download_changes", work, since=printed["code"])["refused"]
    earlier = [call("questions", work)["as_earlier"]]
    work["questions"] |= own_work(bank(edited(4, Answer="A")), earlier=earlier)["questions"]
    [changes] = call("print", work)["changes"]
    assert (changes["replaced"], changes["new"], changes["parts"]) == (["Q005"], [], [])
    files = files_in(call("download_changes", work, since=printed["code"], text="Replace Q005"))
    assert list(files) == ["0-read-me.txt", "reprint.pdf", "manifest.json"]
    assert api.verify(files).ok and files["0-read-me.txt"].endswith(b"Replace Q005")
    assert changes["sheets"] == len(lines_of(files["reprint.pdf"])) // 2
    assert "Peru" in text_of(files["reprint.pdf"]) and "Cairo" not in text_of(files["reprint.pdf"])


def test_a_changed_part_is_printed_without_the_cards():
    work = own_work() | FULL
    printed = call("download", work)["printed"]
    work |= {"printed": [printed], "game": {"minutes": 40}}
    files = files_in(call("download_changes", work, since=printed["code"]))
    assert {"board.pdf", "rules.pdf"} < files.keys() and "cards.pdf" not in files
    assert lines_of(files["board.pdf"]) == lines_of(files_in(call("download", work))["board.pdf"])


def test_the_changes_have_a_new_answer_key_and_name_a_withdrawn_question():
    printing = {"printing": {"kit": "full", "answer_key": True}}
    printed = call("download", own_work() | printing)["printed"]
    # The key is on the table, whether or not it is still ticked.
    work = own_work(bank(edited(4, Answer="A")[:-1])) | FULL | {"printed": [printed]}
    [changes] = call("print", work)["changes"]
    assert changes["withdrawn"] == [["Q009", ROWS[-1][1]]] and changes["optional"] == ["box"]
    key = text_of(files_in(call("download_changes", work, since=printed["code"]))["key.pdf"])
    assert "Alps" in key and "Andes" not in key


@pytest.mark.parametrize("other", [{"tables": 2}, {"size": "large"}])
def test_changes_are_not_printed_for_another_kind_of_kit(other):
    printed = call("download", own_work() | FULL)["printed"]
    work = own_work(bank(edited(4, Answer="A"))) | {"printed": [printed]}
    work["printing"] = FULL["printing"] | other
    assert call("print", work)["changes"][0]["was_for"] == {"tables": 1, "size": "standard"}
    assert "zip" not in call("download_changes", work, since=printed["code"])


def test_an_opened_game_is_compared_with_its_last_download_first():
    printed = call("download", own_work() | FULL)["printed"] | {"when": "2027-01-05T10:00:00Z"}
    saved = saved_zip(own_work(bank(edited(4, Answer="A"))) | FULL | {"printed": [printed]})
    changes = call("print", opened(saved)["work"])["changes"]
    assert [own["replaced"] for own in changes] == [["Q005"], []]


def test_a_new_topic_does_not_get_a_symbol_that_was_picked_for_another():
    game = call(
        "game", own_work() | {"game": {"symbols": [["own money", "book"], ["gone", "key"]]}}
    )
    assert [topic["symbol"] for topic in game["topics"]] == ["book", "bulb", "seashell"]
    assert game["findings"] == []


def test_a_topic_keeps_its_color_and_symbol_when_it_is_renamed_and_another_goes():
    first = own_work()
    slot = call("game", first)["topics"][2]["slot"]
    first["game"] = {"symbols": [[slot, "mountain"]]}
    before = {own.pop("name"): own for own in call("game", first)["topics"]}
    rows = [[row[0].replace("Maps", "Charts"), *row[1:]] for row in ROWS[3:]]
    rows.insert(0, ["Seas", "Which sea is saltiest?", "Dead", "Red", "Black", "North", "A", ""])
    work = first | own_work(bank(rows), earlier=[call("questions", first)["as_earlier"]])
    for step in ("questions", "game"):
        after = {own.pop("name"): own for own in call(step, work)["topics"]}
        assert (after["Peaks"], after["Charts"]) == (before["Peaks"], before["Maps"])
        assert after["Charts"]["symbol"] == "mountain"
        assert len({own["color"] for own in after.values()}) == 3
    assert api.check(unzipped(saved_zip(work)), strict=True).ok
    work["questions"]["source"] = "bitcoin"
    assert "mountain" not in [own["symbol"] for own in call("game", work)["topics"]]


def test_a_doubtful_key_counts_among_the_things_to_check():
    rows = [
        [*row[:2], "Oak", "Elm", "Ash", "Fir", str(1 + at % 4), ""] for at, row in enumerate(ROWS)
    ]
    rows[5][2:7] = ["2", "4", "6", "8", "2"]
    work = own_work(bank(rows))
    assert call("questions", work)["items"][0]["name"] == "Q006"
    look = call("look", work)
    flagged = [item["name"] for item in look["items"] if item["findings"]]
    assert (flagged, look["warnings"]) == (["Q006"], 1)


def test_the_command_line_reprints_since_a_download(tmp_path):
    printed = call("download", own_work() | FULL)["printed"]
    work = own_work(bank(edited(0, Answer="A"))) | {"printed": [printed]}
    home = write_into(tmp_path / "saved", files_in(call("save", work)))
    assert "Q001" in api.reprint(home, since=printed["code"]).chosen.replaced


def test_an_edit_by_hand_survives_opening_and_saving_again():
    files = unzipped(saved_zip(own_work() | {"game": {"title": "Atlas"}}))
    [cards] = (name for name in files if name.startswith("content/cards/"))
    files[cards] = files[cards].replace(b"It runs north.", b"It runs to the sea.")
    files["notes.txt"] = b"For Monday"
    work = opened(zip_of({f"my game/{name}": data for name, data in files.items()}))["work"]
    assert work["questions"]["opened"] and call("game", work)["title"] == "Atlas"
    again = unzipped(saved_zip(work))
    del files["workshop.json"]
    assert files.items() < again.items()
    assert opened(saved_zip(work))["work"]["questions"]["opened"]
    work["questions"]["sheet"] = own_work(bank(edited(4, Answer="A")))["questions"]["sheet"]
    deck = api.load(unzipped(saved_zip(work))).deck
    assert (deck[0].explanation, deck[4].right_choice) == ("It runs to the sea.", "Alps")


def test_in_an_opened_game_a_left_out_row_names_its_old_card():
    work = opened(zip_of(unzipped(saved_zip(own_work())) | {"notes.txt": b""}))["work"]
    rows = edited(0, Answer="A", Explanation="🧭")
    work["questions"]["sheet"] = own_work(bank(rows))["questions"]["sheet"]
    reply = call("questions", work)
    assert [own["card"] for own in reply["sheet"]["left_out"]] == ["Q001"]
    assert reply["items"][0]["findings"][0]["said"]["say"] == "note.old_card"
    assert call("look", work)["warnings"] == 1


def test_a_sheet_that_is_edited_inside_the_zip_is_a_correction():
    files = unzipped(saved_zip(own_work())) | {"sheet/geography.csv": bank(edited(4, Answer="A"))}
    reply = call("questions", opened(zip_of(files))["work"])
    assert [own["now"] for own in reply["sheet"]["changes"]["answers"]] == ["Alps"]


def test_a_saved_game_holds_no_other_quiz():
    other = own_work(bank([["Exam", "What is on the exam?", "a", "b", "c", "d", "A", ""]]))
    work = own_work(earlier=[call("questions", other)["as_earlier"]])
    saved = opened(saved_zip(work))["work"]["questions"]
    assert saved["sheet"]["earlier"] == [] and not saved["opened"]
    other["questions"]["source"] = "bitcoin"
    assert opened(saved_zip(other))["work"]["questions"]["sheet"] is None


def test_a_record_with_another_base_url_is_kept_but_not_compared_with():
    files = unzipped(saved_zip(own_work())) | {"notes.txt": b""}
    built = api.render(files, ["cards"], base_url="https://example.org/").files
    [record] = (name for name in built if name.startswith("editions/"))
    work = opened(zip_of(files | {f"output/{record}": built[record]}))["work"]
    assert len(work["printed"]) == 1 and work["printed"][0]["code"] not in record
    assert f"output/{record}" in unzipped(saved_zip(work))


def test_a_zip_that_understates_its_size_is_not_unpacked():
    data = bytearray(zip_of({"content/game.yaml": bytes(70_000_000)}))
    stated_size = data.rindex(b"PK\x01\x02") + 24
    data[stated_size : stated_size + 4] = (100).to_bytes(4, "little")
    assert opened(bytes(data))["refused"]["say"] == "saved.damaged"


def test_an_edition_with_a_card_that_cannot_be_read_is_refused():
    files = unzipped(saved_zip(own_work()))
    files = {name: data.replace(b"  answer: D", b"  answr: D") for name, data in files.items()}
    assert opened(zip_of(files))["refused"]["say"] == "refused.errors"


@pytest.mark.parametrize("name", ["first-init", "second-init"])
def test_an_edition_of_an_earlier_release_opens(name, tmp_path):
    home = restore_saved(name, tmp_path / "edition")
    work = opened(zip_of_folder(home))["work"]
    assert call("questions", work)["cards"] == len(api.load(home).deck)
    assert call("game", work | {"game": {"title": "Anew"}})["title"] == "Anew"


def test_the_choices_that_release_3_saved_still_open():
    folder = Path(__file__).with_name("saved") / "third-workshop"
    work = opened(zip_of_folder(folder))["work"]
    assert call("game", work)["title"] == "Atlas" and call("questions", work)["cards"] == 9
    assert work["printing"]["tables"] == 7


GAME = {"content/game.yaml": b"title: x"}


@pytest.mark.parametrize(
    ("data", "key"),
    [
        (b"no ZIP", "saved.damaged"),
        (zip_of(GAME).replace(b"PK\x03\x04", b"PK\x03\x05"), "saved.damaged"),
        (zip_of({"cards.pdf": b"%PDF"}), "saved.no_game"),
        (zip_of(GAME | {"../outside.txt": b""}), "saved.climbs_out"),
        (zip_of(GAME | {"content\\..\\..\\outside.txt": b""}), "saved.climbs_out"),
        (zip_of(GAME | {"/outside.txt": b""}), "saved.climbs_out"),
        (zip_of(GAME | {"content/big": bytes(60_000_001)}), "saved.too_large"),
        (zip_of(GAME | {f"content/{n}": b"" for n in range(2001)}), "saved.too_large"),
        (zip_of(GAME), "saved.no_cards"),
        (zip_of(GAME | {"content/cards/cards.yaml": b"- id: A"}), "refused.errors"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_zip_that_is_no_saved_game_is_refused(data, key):
    assert opened(data)["refused"]["say"] == key


@pytest.mark.parametrize("request_", [{"call": "other"}, {"work": {"printing": {"tables": 41}}}])
def test_a_request_that_the_page_would_not_make_is_refused(request_):
    assert (
        call(request_.get("call", "print"), request_.get("work"))["refused"]["say"]
        == "refused.other"
    )
