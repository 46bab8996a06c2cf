"""Every job works on a mapping, with no file written, no thread and no other process."""

import subprocess
import sys
from pathlib import Path

import pytest
from support.banks import HEADER, as_csv, keyed
from support.editions import ROOT, card, cards, in_memory, run, snapshot

from bitcoinlumbus_print import api

EVERY_JOB = """
import os, sys
from bitcoinlumbus_print import api

def refuse(event, arguments):
    writes = event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)
    if writes or event.startswith(("os.fork", "os.mkdir", "os.rename", "subprocess", "_thread.s")):
        os.write(2, f"{event} {arguments}".encode())
        os._exit(9)

sys.dont_write_bytecode = True
sys.addaudithook(refuse)
bank = {"bank.csv": b"Question,A,B,C,D,Answer\\nWhat holds a ship?,Sail,Anchor,Flag,Lamp,B\\n"}
files = dict(api.init({}, topics=["money"], levels=["explorer"]).files)
files |= api.import_bank(files, bank).files
files |= api.fit(files).files
files |= api.translate(files, "de").files
assert api.check(files).ok and api.simulate(files, games=5).forecast.games == 5
built = api.build(files, ["cards", "site"])
output = dict(built.rendered.files)
assert api.verify(output).ok
assert "reprint.pdf" in api.reprint(files, ["Q001"], output=output).files
assert api.diff(files, since=built.code, output=output).comparison.cards == []
assert "printer.yaml" in api.calibrate(files, save=True).settings
assert b"Anchor" in api.export_sheet(files, "cards.csv").files["cards.csv"]
shop = api.export_shop(files, vendor="makeplayingcards")
assert "shop/makeplayingcards/Q001-back.png" in shop.files
assert api.export_sheet(files, "cards.xlsx").files["cards.xlsx"].startswith(b"PK")
print(len(api.load(files).deck))
"""


def test_no_job_writes_forks_or_starts_a_thread():
    done = subprocess.run([sys.executable, "-c", EVERY_JOB], capture_output=True, text=True)
    assert (done.stderr, done.stdout) == ("", "6\n")
    assert not list(Path().iterdir())


def test_render_returns_what_build_writes(edition):
    own = edition(cards(2))
    own.build("cards", "board", "site", "--paper", "letter")
    files = {f"content/{name}": data for name, data in snapshot(own.content).items()}
    for given in (files, own.content.parent):
        rendered = api.render(given, ["cards", "board", "site"], draft=True, paper="letter")
        assert rendered.files == snapshot(own.output)


def test_findings_name_the_mappings_own_files():
    outcome = api.check(in_memory([card(answer="Z")]), draft=True)
    [found] = [found for found in outcome.findings if found.severity == "error"]
    assert (Path(found.where.file), found.where.line) == (Path("content/cards/deck.yaml"), 9)


def test_a_mapping_sees_nothing_of_the_folder_around_it(tmp_path):
    run("init", ".", "--topics", "money")
    Path("printer.yaml").write_text("paper: nonsense")
    font = tmp_path / "own.ttf"
    font.write_bytes((ROOT / "layouts/fonts/Inter-Regular.ttf").read_bytes())
    files = in_memory(cards(1))
    assert [own.id for own in api.load(files).deck] == ["T001"]
    files["layouts/layout.yaml"] = f"fonts: {{text: '{font}'}}".encode()
    assert "bad-font" in {found.code for found in api.check(files, draft=True).findings}
    with pytest.raises(api.CannotRunError, match="no edition in this mapping"):
        api.check({})


def test_a_mapping_is_never_written_to_a_folder():
    with pytest.raises(api.CannotRunError, match="never written to disk"):
        api.build(in_memory(cards(1)), output="here", draft=True)


def test_two_mappings_can_be_compared():
    old, new = in_memory(cards(2)), in_memory([card(1), card(2, answer="A")])
    diffed = api.diff(new, since=old, draft=True)
    assert [change.id for change in diffed.comparison.answers] == ["T002"]
    assert {"diff/changes.html", "diff/reprint.pdf"} <= diffed.files.keys()


@pytest.mark.parametrize(
    "call",
    [
        lambda files: api.simulate(files, games=0),
        lambda files: api.fit(files, minutes=-5),
        lambda files: api.init({}, cards="docx"),
        lambda files: api.reprint(files),
        lambda files: api.import_bank(files, {"a.csv": b"", "b.csv": b""}),
        lambda files: api.import_bank(
            files, {"a.csv": as_csv(HEADER, *keyed("A")).encode()}, columns={"frage": "1"}
        ),
    ],
)
def test_what_the_command_line_refuses_is_refused_here_too(call):
    with pytest.raises(api.CannotRunError):
        call(in_memory(cards(1)))


def test_the_paths_of_a_build_in_memory_lead_to_no_kit_on_disk():
    api.build(None, ["markers"], output="output")
    Path("output/cards.pdf").touch()
    built = api.build(in_memory(cards(1)), ["cards"], draft=True)
    assert not built.files[0].exists()
    with pytest.raises(api.CannotRunError, match="in memory"):
        api.verify(built.folder.path)


def test_since_may_be_an_output_in_memory_or_an_edition_on_disk(edition):
    own, new = edition(cards(2)), in_memory([card(1), card(2, answer="A")])
    first = api.render(own.content, ["cards"], draft=True).files
    assert api.reprint(new, since=first, draft=True).chosen.replaced == ["T002"]
    compared = api.diff(new, since=str(own.content), draft=True).comparison
    assert [change.id for change in compared.answers] == ["T002"]
