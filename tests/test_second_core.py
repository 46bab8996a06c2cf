"""A second process changes no result. Each test starts a program, as threads rule out a copy."""

import json
import subprocess
import sys

from support.editions import cards, snapshot


def program(*args):
    command = [sys.executable, *map(str, args)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False)


def test_a_build_gives_the_same_bytes_with_and_without_it(edition, tmp_path, monkeypatch):
    own, apart = edition(cards(3)), tmp_path / "apart"
    options = [*own.options, "--sides", "separate", "--output", apart]
    assert program("-m", "bitcoinlumbus_print", "build", *options).returncode == 0
    monkeypatch.setattr("threading.active_count", lambda: 2)
    own.build("--sides", "separate")
    assert snapshot(apart) == snapshot(own.output)


def test_a_check_keeps_what_it_finds(edition):
    own = edition(cards(1))
    own.write("layouts/site/card.html", "{{ nope }}")
    done = program("-m", "bitcoinlumbus_print", "check", "--format", "json", *own.options)
    errors = [f for f in json.loads(done.stdout)["findings"] if f["severity"] == "error"]
    assert [error["file"].endswith("card.html") for error in errors] == [True]


def test_an_error_in_it_is_raised_once_in_the_program():
    source = (
        "from bitcoinlumbus_print.jobs.second_core import on_second_core\n"
        "with on_second_core(lambda: 1 / 0) as result: result()"
    )
    done = program("-c", source)
    assert (done.returncode, done.stderr.count("ZeroDivisionError")) == (1, 1)
