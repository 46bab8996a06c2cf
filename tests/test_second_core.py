"""The command line's second core changes no result."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from support.editions import cards, snapshot

from bitcoinlumbus_print.cli.cores import second_core

UNGUARDED_SCRIPT = "from bitcoinlumbus_print.cli.main import main\nprint('started')\nmain()"


def test_a_script_that_calls_main_runs_once_and_gets_the_same_bytes(edition, tmp_path):
    own, apart = edition(cards(1)), tmp_path / "apart"
    Path("script.py").write_text(UNGUARDED_SCRIPT)
    command = [sys.executable, "script.py", "build", "site", *own.options, "--output", apart]
    done = subprocess.run(command, capture_output=True, check=True, encoding="utf-8")
    assert (done.stdout.count("started"), done.stderr) == (1, "")
    own.build("site")
    assert snapshot(apart) == snapshot(own.output)


def test_tasks_are_done_elsewhere_and_come_back_in_order(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    with second_core() as spread:
        assert list(spread(abs, range(-5, 0))) == [5, 4, 3, 2, 1]
        processes = set(spread(eval, ["__import__('os').getpid()"] * 3))
    assert len(processes - {os.getpid()}) == 2


def test_a_tasks_error_is_raised_here_and_a_dead_worker_loses_nothing():
    dies_elsewhere = f"__import__('os').getpid() == {os.getpid()} or __import__('os')._exit(1)"
    with second_core() as spread:
        assert list(spread(eval, [dies_elsewhere, "2", "3", "4"])) == [True, 2, 3, 4]
        with pytest.raises(ZeroDivisionError):
            list(spread(eval, ["1 / 0"]))
