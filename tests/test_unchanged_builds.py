"""A build skips what has not changed, and gives the same files as one that skips nothing."""

import os
import shutil
import subprocess
import sys

from support.editions import ROOT, cards, run, snapshot

SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><path d="{}"/></svg>'


def test_a_drawing_that_changes_under_its_name_is_painted_again(edition, tmp_path):
    own = edition(cards(1))
    for outline in ("M10 10H90V90z", "M10 10H90L50 90z"):
        own.write("layouts/art/harbor.svg", SQUARE.format(outline))
        own.write("layouts/art/explorer.svg", SQUARE.format(outline))
        own.build("cards", "board")
    run("build", "cards", "board", *own.options, "--output", tmp_path / "fresh")
    assert snapshot(tmp_path / "fresh") == snapshot(own.output)


def test_another_state_of_the_program_paints_again(edition, tmp_path):
    own, program = edition(cards(1)), tmp_path / "program"
    own.build("passes")
    for name in ("bitcoinlumbus_print", "content", "layouts"):
        shutil.copytree(ROOT / name, program / name)
    painter = program / "bitcoinlumbus_print/write/pdf.py"
    painter.write_bytes(
        painter.read_bytes().replace(b"setCreator(GENERATOR)", b"setCreator('New')")
    )
    command = [sys.executable, "-m", "bitcoinlumbus_print", "build", "passes", *own.options]
    subprocess.run(
        [*command, "--output", own.output],
        env=os.environ | {"PYTHONPATH": str(program)},
        check=True,
    )
    assert b"/Creator (New)" in (own.output / "passes.pdf").read_bytes()
