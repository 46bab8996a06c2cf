"""A command that changes one of the user's files never loses it, or changes its form."""

import errno
import json
import os
import stat
import subprocess
import sys
from pathlib import Path

import pytest
from support.editions import Edition, cards, run, snapshot

from bitcoinlumbus_print.write.disk import lock_by_file

KILLED_AT_A_RENAME = """
import os, sys
from bitcoinlumbus_print.cli.main import main
real, name = os.replace, sys.argv.pop(1)
os.replace = lambda old, new: os._exit(9) if os.path.basename(new) == name else real(old, new)
main()
"""
WORK = 'msgctxt "card T001 question"\nmsgid "What lies on isle1?"\nmsgstr "Quoi donc ?"\n'
JOBS = {
    "content/translations/fr.po": ("translate", "fr"),
    "printer.yaml": ("calibrate", "--save", "--paper", "letter"),
    "content/game.yaml": ("fit",),
}


@pytest.fixture(autouse=True)
def own(empty_folder):
    edition = Edition(Path.cwd(), cards(2))
    edition.write("content/translations/fr.po", f"# My work\n{WORK}")
    edition.write("printer.yaml", "# My work\npaper: a4\n")
    edition.edit("game.yaml", "format: 1", "# My work\nformat: 1")
    return edition


@pytest.mark.parametrize("name", JOBS)
def test_a_kill_leaves_the_old_file_and_the_next_run_finishes(name):
    file, before = Path(name), Path(name).read_bytes()
    command = [sys.executable, "-c", KILLED_AT_A_RENAME, file.name, *JOBS[name]]
    assert subprocess.run(command, capture_output=True).returncode == 9
    assert file.read_bytes() == before
    run(*JOBS[name])
    assert b"# My work" in file.read_bytes() != before
    assert not list(file.parent.glob(".*"))


@pytest.mark.parametrize("name", JOBS)
def test_the_file_keeps_its_mode_and_its_line_ends(name):
    file = Path(name)
    file.write_bytes(before := file.read_bytes().replace(b"\n", b"\r\n"))
    file.chmod(0o660)
    mode = stat.S_IMODE(file.stat().st_mode)
    run(*JOBS[name])
    after = file.read_bytes()
    assert after != before
    assert (stat.S_IMODE(file.stat().st_mode), after.count(b"\r\n")) == (mode, after.count(b"\n"))


@pytest.mark.parametrize("name", JOBS)
def test_what_a_killed_run_of_release_2_moved_away_comes_back(name):
    file = Path(name)
    staging = file.with_name(".bitcoinlumbus-print-staging")
    staging.mkdir()
    file.rename(staging / "old-0")
    (staging / "new-0").write_bytes(b"")
    moves = [[file.name, f"{staging.name}/old-0"], [f"{staging.name}/new-0", file.name]]
    empty = "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"
    (staging / "journal.json").write_text(json.dumps({"moves": moves, "disposable": [empty]}))
    run(*JOBS[name])
    assert b"# My work" in file.read_bytes()
    assert not staging.exists()


def test_a_full_disk_leaves_the_file_as_it_was(monkeypatch):
    def full(_handle):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = snapshot(Path())
    monkeypatch.setattr(os, "fsync", full)
    assert "fr.po: No space left" in run("translate", "fr", expect=2).output
    assert snapshot(Path()) == before


@pytest.mark.parametrize(("denials", "gets_it"), [(2, True), (1000, False)])
def test_a_lock_that_windows_is_deleting_is_waited_for(monkeypatch, denials, gets_it):
    real, left = os.open, [denials]

    def as_on_windows(*arguments):
        left[0] -= 1
        if left[0] >= 0:
            raise PermissionError(errno.EACCES, "Access is denied")
        return real(*arguments)

    with monkeypatch.context() as patch:
        patch.setattr(os, "open", as_on_windows)
        patch.setattr("time.sleep", lambda _: None)
        if gets_it:
            os.close(lock_by_file(Path(), 0))
            assert lock_by_file(Path(), 0) is None
        else:
            with pytest.raises(PermissionError):
                lock_by_file(Path(), 0)
