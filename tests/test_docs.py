"""The docs list exactly what exists."""

import re

import click
from support.editions import ROOT

from bitcoinlumbus_print.cli.main import cli
from bitcoinlumbus_print.model import codes

PAGES = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]


def doc(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def commands(group):
    for command in group.commands.values():
        yield from commands(command) if isinstance(command, click.Group) else [command]


def test_the_table_of_codes_is_complete_and_right():
    listed = dict(re.findall(r"(?m)^\| `([a-z-]+)` \| (\w+) \|", doc("checks.md")))
    kinds = {
        "error": codes.ERRORS,
        "draft": codes.UNFINISHED,
        "warning": codes.WARNINGS,
        "editorial": codes.EDITORIAL,
    }
    assert listed == {code: kind for kind, members in kinds.items() for code in members}


def test_the_command_reference_lists_exactly_the_real_options():
    real = {
        name
        for command in commands(cli)
        for parameter in command.params
        for name in (*parameter.opts, *parameter.secondary_opts)
        if name.startswith("--")
    }
    assert set(re.findall(r"--[a-z][a-z-]+", doc("commands.md"))) == real | {"--help", "--version"}


def test_every_link_and_picture_exists():
    for page in PAGES:
        prose = re.sub(r"`[^`]*`", "", page.read_text(encoding="utf-8"))
        for target in re.findall(r"\]\((?!http)([^)#]+)", prose):
            assert (page.parent / target).exists(), f"{page.name}: {target}"
