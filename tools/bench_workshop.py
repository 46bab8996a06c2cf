"""Times the static workshop in Chromium, served from this computer: bench_workshop.py FOLDER."""

import csv
import io
import shutil
import statistics
import sys
import threading
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from bitcoinlumbus_print import api
from bitcoinlumbus_print.model.edition import SHIPPED

ROUNDS = 5
SHEET_CARDS = 60
_PATIENCE_MS, _POLL_MS = 120_000, 20
_FIRST_CARD_IS_SHOWN = """() => {
  const faces = document.querySelectorAll("[data-state=answered] #samples article:first-child img");
  return faces.length > 0 && [...faces].every((face) => face.naturalWidth > 0);
}"""


class _QuietHost(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: Any) -> None:
        pass


@contextmanager
def chromium() -> Iterator[Browser]:
    program = shutil.which("google-chrome") or shutil.which("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


def wait_for(tab: Page, selector: str) -> None:
    """Playwright's own wait looks only every half second once it has waited a while."""
    tab.wait_for_function("(own) => document.querySelector(own)", arg=selector, polling=_POLL_MS)


def wait_for_cards(tab: Page) -> None:
    tab.wait_for_function(_FIRST_CARD_IS_SHOWN, polling=_POLL_MS)


def sheet(*, corrected: bool) -> bytes:
    """The first shipped cards as a teacher's sheet. The corrected one has three other answers."""
    text = io.StringIO()
    rows = csv.writer(text)
    rows.writerow(["Topic", "Question", "A", "B", "C", "D", "Answer", "Explanation"])
    for number, card in enumerate(api.load(SHIPPED).deck[:SHEET_CARDS]):
        other = "A" if card.answer != "A" else "B"
        answer = other if corrected and number % 20 == 10 else card.answer
        rows.writerow([card.topic, card.question, *card.choices, answer, card.explanation])
    return text.getvalue().encode()


def visit(browser: Browser, address: str, seconds: dict[str, list[float]]) -> None:
    """Go through the workshop once, with nothing cached."""

    @contextmanager
    def timed(name: str) -> Iterator[None]:
        start = time.perf_counter()
        yield
        seconds[name].append(time.perf_counter() - start)

    def give_sheet(name: str, data: bytes, shown: str) -> None:
        with tab.expect_file_chooser() as chooser:
            tab.click("#choose-sheet")
        with timed(name):
            chooser.value.set_files({"name": "quiz.csv", "mimeType": "text/csv", "buffer": data})
            wait_for(tab, shown)
            wait_for_cards(tab)

    first, corrected = sheet(corrected=False), sheet(corrected=True)
    tab = browser.new_context(locale="en-GB").new_page()
    tab.set_default_timeout(_PATIENCE_MS)
    with timed("first visit, to cards on screen"):
        tab.goto(address)
        wait_for_cards(tab)
    tab.click("#route [data-step=print]")
    wait_for(tab, "#step-print[data-state=answered]")
    with timed("full kit, to its sheets counted"):
        tab.check("[value=full]")
        wait_for(tab, "#step-print[data-state=answered]")
    with timed("full kit, from the click to the download"), tab.expect_download():
        tab.click("#download")
    tab.click("#route [data-step=questions]")
    tab.check("[value=own]")
    wait_for(tab, "#step-questions[data-state=answered]")
    give_sheet(f"a sheet of {SHEET_CARDS} cards shown", first, "#samples article")
    give_sheet("the corrected sheet shown", corrected, "#changes li")
    with timed("its game fitted"):
        tab.click("#onward")
        wait_for(tab, "#step-game[data-state=answered]")
    with timed("its gallery laid out"):
        tab.click("#onward")
        wait_for(tab, "#step-look[data-state=answered]")
    tab.context.close()


def main(folder: str) -> None:
    seconds: dict[str, list[float]] = defaultdict(list)
    host = ThreadingHTTPServer(("127.0.0.1", 0), partial(_QuietHost, directory=folder))
    threading.Thread(target=host.serve_forever, daemon=True).start()
    with chromium() as browser:
        for _ in range(ROUNDS):
            visit(browser, f"http://127.0.0.1:{host.server_port}/", seconds)
        print(f"Medians of {ROUNDS} visits, and the slowest, in Chromium {browser.version}")
    for name, own in seconds.items():
        print(f"{name:<42}{statistics.median(own):6.2f} s {max(own):6.2f} s")


if __name__ == "__main__":
    main(sys.argv[1])
