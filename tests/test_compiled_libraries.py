"""Skia and ICU are loaded only for a drawing or a text that needs them."""

import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.editions import ROOT, restore_saved
from support.paper import all_text

from bitcoinlumbus_print.load.svg.one_color import one_color
from bitcoinlumbus_print.load.svg.spots import is_plain_symbol
from bitcoinlumbus_print.model.artwork import ArtShape

# None in sys.modules makes an import fail.
WITHOUT = """
import runpy, sys
sys.modules[sys.argv.pop(1)] = None
runpy.run_module("bitcoinlumbus_print", run_name="__main__")
"""
SHIPPED = ("--content", ROOT / "content", "--layouts", ROOT / "layouts")


def run_without(library, *args):
    command = [sys.executable, "-c", WITHOUT, library, *map(str, args)]
    result = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    assert result.returncode == 0, result.stdout + result.stderr


def test_the_shipped_game_needs_no_skia(tmp_path):
    run_without("pathops", "check", "--strict", *SHIPPED)
    run_without("pathops", "build", *SHIPPED, "--output", tmp_path / "out")
    assert "Bitcoinlumbus" in all_text(tmp_path / "out/board.pdf")


@pytest.mark.parametrize("name", ["first-init", "second-init"])
def test_saved_editions_need_no_skia(name, tmp_path, monkeypatch):
    monkeypatch.chdir(restore_saved(name, tmp_path / "edition"))
    run_without("pathops", "check", "--draft")
    run_without("pathops", "build", "passes", "--draft", "--output", tmp_path / "out")
    assert all_text(tmp_path / "out/passes.pdf")


def test_typesetting_is_imported_without_icu():
    modules = "bitcoinlumbus_print.draw.typeset"
    code = f"import sys, {modules}.breaks, {modules}.shaping; sys.exit('icu4py' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


PLACE = st.sampled_from([-0.06, -0.03, 0, 0.02, 101.521875, 200, 200.03]) | st.floats(-5, 205)
SEGMENT = st.one_of(
    st.tuples(st.sampled_from("llm"), st.tuples(PLACE, PLACE)),
    st.tuples(st.just("c"), st.tuples(*[PLACE] * 6)),
)
SHAPE = st.builds(
    lambda start, rest, even_odd: ArtShape([("m", start), *rest], "#000000", even_odd),
    st.tuples(PLACE, PLACE),
    st.lists(SEGMENT, min_size=2, max_size=6),
    st.booleans(),
)


@settings(max_examples=200)
@given(st.lists(SHAPE, min_size=1, max_size=2))
def test_skia_leaves_a_plain_symbol_as_it_is(shapes):
    if is_plain_symbol(shapes, 200, 200):
        assert one_color(shapes, 200, 200) is shapes
