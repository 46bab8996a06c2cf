"""These tests need other programs, which .ci/run installs. A missing one is a failure."""

import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import sync_playwright
from support.editions import ROOT


@pytest.fixture(scope="session")
def browser():
    program = shutil.which("google-chrome") or shutil.which("chromium")
    assert program, "Install Chromium, as .ci/run does."
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def open_page(browser):
    """Opens pages, and fails the test if one logs an error."""
    contexts, errors = [], []

    def open_one(address, **options):
        contexts.append(browser.new_context(**options))
        page = contexts[-1].new_page()
        page.on("pageerror", errors.append)
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))
        page.goto(address)
        return page

    open_one.errors = errors
    yield open_one
    seen = list(errors)
    for context in contexts:
        context.close()
    assert seen == []


@pytest.fixture(scope="session")
def static_workshop(tmp_path_factory):
    """What "make workshop" writes, with the 404 page that a host needs."""
    folder = tmp_path_factory.mktemp("static") / "workshop"
    subprocess.run([sys.executable, ROOT / "tools/workshop/build.py", folder], check=True)
    (folder / "404.html").touch()
    return folder
