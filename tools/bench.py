"""Times whole processes in turn, and prints each job's ratio to the yardstick. Needs Unix."""

import compileall
import json
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple
from urllib.request import ProxyHandler, build_opener

ROOT = Path(__file__).resolve().parent.parent
ROUNDS = 11
BASE_URL = "https://example.org/quiz/"
PROGRAM = [sys.executable, "-m", "bitcoinlumbus_print"]
YARDSTICK = "Typst + segno"
# Jobs that take many seconds are run this often.
SLOW_ROUNDS = 3


def tenfold(content: Path) -> None:
    """Ten copies of the deck, each card with an id, a question and a QR code of its own."""
    shutil.copytree(ROOT / "content", content)
    for path in list((content / "cards").iterdir()):
        for copy in range(1, 10):
            text = re.sub(r"(?m)^(- id: \w+)", rf"\1-{copy}", path.read_text(encoding="utf-8"))
            text = re.sub(r'(?m)^(  question: "?)', rf"\g<1>{copy}. ", text)
            path.with_stem(f"{path.stem}-{copy}").write_text(text, encoding="utf-8")


def measure(command: list[str]) -> tuple[float, float]:
    """Seconds, and megabytes at the peak."""
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, cwd=ROOT)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    process.returncode = status
    if status:
        sys.exit(f"Failed: {' '.join(command)}")
    return seconds, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6


def preview_delays(content: Path) -> list[float]:
    """Seconds from saving a one-card edit until that card's new picture has arrived."""
    shutil.copytree(ROOT / "content", content)
    path, delays = content / "cards" / "money.yaml", []
    fetch = build_opener(ProxyHandler({})).open
    command = [*PROGRAM, "preview", "--port", "0", "--content", str(content)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=ROOT) as process:
        found = (re.search(r"http://\S+", line) for line in process.stdout or ())
        address = next(filter(None, found))[0]
        for _ in range(ROUNDS):
            time.sleep(0.5)
            version = json.load(fetch(f"{address}state"))["version"]
            edited = path.read_text(encoding="utf-8").replace("?", "??", 1)
            start = time.perf_counter()
            path.write_text(edited, encoding="utf-8")
            state = json.load(fetch(f"{address}state?after={version}"))
            fetch(f"{address}picture/{state['items'][0]['faces'][0]['picture']}").read()
            delays.append(time.perf_counter() - start)
        process.terminate()
    return delays


class Job(NamedTuple):
    """`prepare` runs untimed, after the output folder has been emptied."""

    command: list[str]
    rounds: int = ROUNDS
    prepare: Callable[[], object] = lambda: None


def jobs_in(work: Path, output: Path) -> dict[str, Job]:
    deck, large, edited = work / "deck.csv", work / "large", work / "edited"
    measure([*PROGRAM, "export", "sheet", str(deck), "--content", "content"])
    tenfold(large)
    measure([*PROGRAM, "init", str(edited)])
    own = ["--content", str(edited / "content"), "--layouts", str(edited / "layouts")]
    options = ["--base-url", BASE_URL, "--output", str(output)]
    build, export = [*PROGRAM, "build", *options], [*PROGRAM, "export"]
    shop = [*export, "shop", "--vendor", "makeplayingcards", *options]
    shipped, tenfold_deck = ["--content", "content"], ["--content", str(large), "--draft"]

    def build_and_edit_a_card() -> None:
        path = shutil.copy(ROOT / "content/cards/money.yaml", edited / "content/cards")
        measure([*build, *own])
        Path(path).write_bytes(Path(path).read_bytes().replace(b"?", b"??", 1))

    yardstick = [sys.executable, "tools/typst_deck.py", str(deck), "layouts/fonts", BASE_URL]
    return {
        YARDSTICK: Job([*yardstick, str(work / "typst.pdf")]),
        "build cards": Job([*build, "cards", *shipped]),
        "build": Job([*build, *shipped]),
        "build after an edit": Job([*build, *own], prepare=build_and_edit_a_card),
        "check": Job([*PROGRAM, "check", *shipped]),
        "export shop, PNG": Job([*shop, *shipped], SLOW_ROUNDS),
        "export site": Job([*export, "site", *options, *shipped], SLOW_ROUNDS),
        "build cards, 1,580": Job([*build, "cards", *tenfold_deck], SLOW_ROUNDS),
        "export shop, 1,580": Job([*shop, *tenfold_deck], 1),
    }


def main(work: Path) -> None:
    # pip does this for an installed copy, and has done it for Typst's side.
    compileall.compile_dir(ROOT / "bitcoinlumbus_print", quiet=1)
    jobs = jobs_in(work, work / "output")
    runs: dict[str, list[tuple[float, float]]] = {name: [] for name in jobs}
    for turn in range(ROUNDS):
        for name, job in jobs.items():
            if turn < job.rounds:
                shutil.rmtree(work / "output", ignore_errors=True)
                job.prepare()
                runs[name].append(measure(job.command))
    seconds = {name: statistics.median(run[0] for run in runs[name]) for name in jobs}
    print(f"Medians, on {os.cpu_count()} cores")
    for name in jobs:
        megabytes, ratio = max(run[1] for run in runs[name]), seconds[name] / seconds[YARDSTICK]
        print(f"{name:<20}{seconds[name]:6.2f} s {megabytes:5.0f} MB {ratio:6.2f} x {YARDSTICK}")
    print(f"{'preview':<20}{statistics.median(preview_delays(work / 'previewed')):6.2f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
