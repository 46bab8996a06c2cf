"""What a build does to the output folder."""

import errno
import hashlib
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from support.editions import BASE, card, cards, run, snapshot
from support.paper import pages

from bitcoinlumbus_print.write.disk import swapping

KIT = {
    "cards.pdf",
    "board.pdf",
    "board-large.pdf",
    "passes.pdf",
    "markers.pdf",
    "rules.pdf",
    "box.pdf",
}


def test_the_manifest_lists_every_file_and_card(edition):
    own = edition(cards(10))
    result = own.build("--base-url", BASE)
    files, manifest = snapshot(own.output), own.manifest()
    assert {name for name in files if "/" not in name} == KIT | {"manifest.json"}
    assert all(name in result.output for name in KIT)
    del files["manifest.json"], files[f"editions/{manifest['edition']}.json"]
    hashes = {name: hashlib.sha256(data).hexdigest() for name, data in files.items()}
    assert {name: entry["sha256"] for name, entry in manifest["files"].items()} == hashes
    last = manifest["cards"][-1]
    assert (last["id"], last["sheet"], last["slot"], last["qr"]) == ("T010", 2, 1, f"{BASE}c/t010/")
    assert len({entry["fingerprint"] for entry in manifest["cards"]}) == 10


def test_the_same_input_gives_the_same_bytes_in_any_process_and_place(edition, tmp_path):
    own = edition(cards(3))
    own.build()
    for seed in ("1", "2"):
        command = [
            sys.executable,
            "-m",
            "bitcoinlumbus_print",
            "build",
            "--draft",
            "--output",
            seed,
        ]
        environment = os.environ | {"PYTHONHASHSEED": seed, "TZ": f"UTC+{seed}"}
        subprocess.run(command, cwd=tmp_path, env=environment, check=True, capture_output=True)
        assert snapshot(tmp_path / seed) == snapshot(own.output)


def test_building_one_part_keeps_the_others_and_their_entries(edition):
    own = edition(cards(2))
    own.build("cards", "markers")
    before = own.manifest()
    own.write_cards(cards(3))
    own.build("board", "--paper", "letter")
    after = own.manifest()
    assert after["files"].keys() - before["files"].keys() == {"board.pdf", "board-large.pdf"}
    assert {key for key in after if after[key] != before[key]} == {"files", "meanings"}
    assert len(pages(own.output / "cards.pdf")) == 2


@pytest.mark.short_rules
def test_only_superseded_files_of_ours_are_removed(edition):
    own = edition(cards(3))
    own.build("cards", "site")
    mine = [
        own.write(f"output/{name}", "mine") for name in ("a.pdf", "site/CNAME", "site/c/t002/note")
    ]
    edited = own.write("output/site/c/t003/index.html", "edited by hand")
    own.write_cards(cards(1))
    own.build("cards", "site", "--sides", "separate")
    assert sorted(path.name for path in own.output.glob("cards*")) == [
        "cards-backs.pdf",
        "cards-fronts.pdf",
    ]
    assert not (own.output / "site/c/t002/index.html").exists()
    assert [path.read_text() for path in (*mine, edited)] == ["mine"] * 3 + ["edited by hand"]


@pytest.mark.short_rules
@pytest.mark.parametrize("built_before", [False, True])
@pytest.mark.parametrize("name", ["rules.pdf", "site/index.html", "site/site.css"])
def test_a_file_in_the_way_is_set_aside_and_named_even_if_it_credits_us(
    edition, name, built_before
):
    own = edition(cards(1))
    if built_before:
        own.build("rules", "site")
    for text in ("Made with bitcoinlumbus-print", "Made again with bitcoinlumbus-print"):
        own.write(f"output/{name}", text)
        said = own.build("rules", "site").output
        [kept] = [p for p in (own.output / "set-aside").rglob("*.*") if p.read_text() == text]
        assert str(kept) in said
    assert len(snapshot(own.output / "set-aside")) == 2
    assert (
        hashlib.sha256((own.output / name).read_bytes()).hexdigest()
        == own.manifest()["files"][name]["sha256"]
    )


@pytest.mark.parametrize("text", ['{"mine": 1}', '{"x":' + "[" * 100_000, "", "\x00"], ids=range(4))
def test_a_manifest_that_is_damaged_or_not_ours_stops_every_command_and_stays(edition, text):
    own = edition(cards(1))
    own.write("output/manifest.json", text)
    for result in (own.build("passes", expect=2), run("verify", "--output", own.output, expect=2)):
        assert "manifest.json is not a manifest" in result.output
    assert snapshot(own.output) == {"manifest.json": text.encode()}


def test_a_manifest_of_a_later_release_is_refused(edition):
    own = edition(cards(1))
    own.build("passes")
    own.write("output/manifest.json", json.dumps(own.manifest() | {"format": 2}))
    assert "Upgrade" in own.build("passes", expect=2).output


def test_a_cut_off_pdf_and_a_folder_in_the_way_do_not_block_a_build(edition):
    own = edition(cards(1))
    own.build("passes")
    whole = (own.output / "passes.pdf").read_bytes()
    own.write("output/passes.pdf", whole[:999])
    own.write("output/markers.pdf/notes.txt", "mine")
    own.build("passes", "markers")
    assert (own.output / "passes.pdf").read_bytes() == whole
    assert snapshot(own.output / "set-aside") == {
        "passes.pdf": whole[:999],
        "markers.pdf/notes.txt": b"mine",
    }


def test_a_deleted_part_is_not_forgotten(edition):
    own = edition(cards(1))
    own.build("cards", "passes")
    (own.output / "passes.pdf").unlink()
    assert (
        'Deleted since they were built; to bring up to date: "build passes"'
        in own.build("cards").output
    )
    assert "passes.pdf is missing" in run("verify", "--output", own.output, expect=1).output


@pytest.mark.short_rules
def test_only_files_that_change_are_written_and_they_match_a_full_build(edition, tmp_path):
    own = edition(deck := cards(3))
    own.build()
    for path in own.output.rglob("*.*"):
        os.utime(path, (1, 1))
    deck[2]["explanation"] = "Another reason."
    own.write_cards(deck)
    own.build()
    written = {name for name in snapshot(own.output) if (own.output / name).stat().st_mtime > 1}
    # The download page states the cards' size, which may round otherwise now.
    assert {name for name in written if "editions" not in name} - {"site/downloads.html"} == {
        "cards.pdf", "site/pdf/cards.pdf", "site/c/t003/index.html", "manifest.json",
    }  # fmt: skip
    run("build", *own.options, "--output", tmp_path / "fresh")
    assert snapshot(tmp_path / "fresh").items() <= snapshot(own.output).items()


def test_a_pdf_that_a_viewer_holds_is_named_and_nothing_changes(edition, monkeypatch):
    own = edition(cards(1))
    own.build("passes", "markers")
    before, real = snapshot(own.output), Path.replace

    def as_on_windows(path, target):
        if path == own.output / "markers.pdf":
            raise PermissionError(errno.EACCES, "The file is in use")
        return real(path, target)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    said = own.build("passes", "markers", "--low-ink", expect=2).output
    assert f"{own.output / 'markers.pdf'}: The file is in use. If it is open in a viewer" in said
    assert snapshot(own.output) == before


DIES_IN_MID_SWAP = """
import os, sys, pathlib
from bitcoinlumbus_print.cli.main import main
real, left = pathlib.Path.replace, [int(sys.argv.pop(1))]
def replace(path, target):
    left[0] -= 1
    if left[0] < 0:
        os._exit(9)
    return real(path, target)
pathlib.Path.replace = replace
main()
"""


def killed_after(moves, own):
    build = ["build", "cards", "markers", "--low-ink", *own.options, "--output", own.output]
    command = [sys.executable, "-c", DIES_IN_MID_SWAP, str(moves), *build]
    assert subprocess.run(command, capture_output=True).returncode == 9


@pytest.mark.parametrize("moves", [0, 2, 3, 6])
def test_the_next_command_takes_back_a_swap_that_was_killed(edition, moves):
    own = edition(cards(1))
    own.build("cards", "markers")
    before = snapshot(own.output)
    killed_after(moves, own)
    assert snapshot(own.output) != before
    run("verify", "--output", own.output)
    assert snapshot(own.output) == before
    assert not list(own.output.glob(".*"))


def test_a_file_edited_after_the_kill_survives_the_repair(edition):
    own = edition(cards(1))
    own.build("cards", "markers")
    killed_after(3, own)
    own.write("output/cards.pdf", "my notes")
    assert "set-aside" in run("verify", "--output", own.output).output
    assert snapshot(own.output / "set-aside") == {"cards.pdf": b"my notes"}


def test_builds_at_once_take_turns(edition):
    own = edition(cards(1))
    command = [
        sys.executable,
        "-m",
        "bitcoinlumbus_print",
        "build",
        *own.options,
        "--output",
        own.output,
    ]
    with swapping(own.output):
        builds = [
            subprocess.Popen([*command, part], stdout=subprocess.DEVNULL)
            for part in ("cards", "passes")
        ]
        with pytest.raises(subprocess.TimeoutExpired):
            builds[0].wait(4)
    assert [build.wait() for build in builds] == [0, 0]
    assert set(own.manifest()["files"]) == {"cards.pdf", "passes.pdf"}
    run("verify", "--output", own.output)


def test_a_partial_build_names_what_it_removed_and_left_behind(edition):
    own = edition(cards(1))
    assert "another edition" not in own.build().output
    own.write_cards(cards(2))
    output = own.build("cards", "--sides", "separate").output
    assert "Removed as superseded: cards.pdf\n" in output
    assert '"build rules box site logbook"' in output


@pytest.mark.short_rules
def test_a_build_recognizes_its_files_after_the_manifest_is_lost(edition):
    own = edition(cards(1))
    own.build()
    before = snapshot(own.output)
    (own.output / "manifest.json").unlink()
    own.build()
    assert snapshot(own.output) == before


def test_an_edited_manifest_cannot_remove_a_file_outside_the_output(edition):
    own = edition(cards(1))
    own.build("cards")
    victim, manifest = own.write("victim", "x"), own.manifest()
    entry = {"part": "cards", "sha256": hashlib.sha256(b"x").hexdigest()}
    manifest["files"] |= {"../victim": entry, str(victim): entry}
    own.write("output/manifest.json", json.dumps(manifest))
    own.build("cards")
    assert victim.exists()


@pytest.mark.parametrize(
    ("method", "call", "fault"),
    [
        ("write_bytes", 3, OSError(errno.ENOSPC, "No space left on device")),
        ("write_bytes", 2, KeyboardInterrupt()),
        ("replace", 4, PermissionError(errno.EACCES, "Permission denied")),
        ("replace", 7, KeyboardInterrupt()),
    ],
)
def test_a_failed_build_leaves_the_earlier_output_whole(edition, monkeypatch, method, call, fault):
    own = edition(cards(2))
    own.build("cards", "passes", "markers")
    before = snapshot(own.output)
    own.write_cards([card(question="What changed?")])
    real, calls = getattr(Path, method), []

    def failing(path, argument):
        calls.append(path)
        if len(calls) == call:
            if method == "write_bytes":
                real(path, argument[:100])
            raise fault
        return real(path, argument)

    monkeypatch.setattr(Path, method, failing)
    own.build("cards", "passes", "markers", "--sides", "separate", "--low-ink", expect=2)
    assert len(calls) >= call
    assert snapshot(own.output) == before
    assert sorted(path.name for path in own.output.iterdir() if path.is_dir()) == ["editions"]


@pytest.mark.short_rules
def test_a_file_is_painted_again_after_any_change_that_shows_on_it(edition, tmp_path):
    own = edition(cards(1))
    own.build("passes", "site")
    own.write("layouts/layout.yaml", "colors: {parchment: '#FFF8E0'}")
    own.build("passes", "site")
    run("build", "passes", "site", *own.options, "--output", tmp_path / "fresh")
    assert snapshot(tmp_path / "fresh") == snapshot(own.output)
