"""The wheel in a fresh environment, used in an empty folder as the docs tell a new user to."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from openpyxl import Workbook, load_workbook
from support import pictures
from support.editions import ROOT
from support.paper import all_text, decode, pages
from support.web import fetch
from support.workshop import serving
from support.workshop_page import Workshop


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    pip = [sys.executable, "-m", "pip", "--quiet"]
    subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", folder, ROOT], check=True)
    subprocess.run([sys.executable, "-m", "venv", folder / "venv"], check=True)
    subprocess.run([folder / "venv/bin/pip", "install", "-q", *folder.glob("*.whl")], check=True)
    return {"PATH": f"{folder / 'venv/bin'}:/usr/bin:/bin", "HOME": str(folder), "LANG": "C.UTF-8"}


def shell(line, environment):
    result = subprocess.run(line, shell=True, env=environment, capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, ""), line + result.stdout
    return result.stdout


def test_it_builds_the_same_kit_in_an_empty_folder(environment, shipped):
    assert shell("bitcoinlumbus-print build", environment).count("site-packages") == 2
    for name in ("cards.pdf", "board.pdf", "rules.pdf", "site/c/e001/index.html"):
        assert Path("output", name).read_bytes() == (shipped("--paper", "a4") / name).read_bytes()
    assert "158 cards" in shell("bitcoinlumbus-print verify", environment)


def test_it_serves_the_whole_workshop(environment, open_page):
    with serving(["bitcoinlumbus-print"], env=environment) as (address, _):
        shop = Workshop(open_page(address, locale="es")).settle().pick("Las mías")
        shop.page.click("#try-example")
        shop.page.wait_for_selector("#card-count:has-text('9 cartas')")
        assert shop.go("print").files()["pocket.pdf"].startswith(b"%PDF")


def edit_while_previewing(line, environment):
    command = [*shlex.split(line), "--port", "0"]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        address = next(m[0] for out in process.stdout if (m := re.search(r"http://\S+", out)))
        book = load_workbook("content/cards/cards.xlsx")
        book.active["J2"] = "A swap needs two willing traders."
        book.save("saving.xlsx")
        Path("saving.xlsx").replace("content/cards/cards.xlsx")
        state = fetch(f"{address}state?after=1").read().decode()
        process.terminate()
    assert "two willing traders" in state


def test_the_editors_guide_from_start_to_end(environment):
    guide = (ROOT / "docs/editing.md").read_text(encoding="utf-8")
    lines = "".join(re.findall(r"```sh\n(.*?)```", guide, re.DOTALL)).splitlines()
    said, code = "", None
    for line in lines:
        if line.startswith("cd "):
            os.chdir(line.removeprefix("cd "))
        elif " preview" in line:
            edit_while_previewing(line, environment)
        else:
            said += shell(re.sub(r"--since \w+", f"--since {code}", line), environment)
            code = code or next(iter(re.findall(r"Edition (\w+)", said)), None)
    assert "Take out of the old deck and replace: E001\n" in said
    assert "two willing traders" in all_text(Path("output/reprint.pdf"))
    assert [path.name for path in Path("content/cards").iterdir()] == ["cards.csv"]

    [hook] = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text())
    assert "Content: content\n" in shell(hook["entry"], environment)


def test_the_teachers_guide_from_start_to_end(environment):
    guide = (ROOT / "docs/teaching.md").read_text(encoding="utf-8")
    book, sheet = Workbook(), Path("my-questions.xlsx").resolve()
    for row in re.findall(r"(?m)^\| (.*)\|$", guide.partition("## 2")[0]):
        book.active.append([cell.strip() for cell in row.split("|")])
    book.save(sheet)
    said = ""
    for line in "".join(re.findall(r"```sh\n(.*?)```", guide, re.DOTALL)).splitlines():
        if line.startswith("cd "):
            os.chdir(line.removeprefix("cd "))
            book.active["D2"] = "Its nucleus"
            book.save(sheet)
        else:
            said += shell(line, environment)
    assert re.search(r"That takes \d+ sheets", said)
    assert '"The nucleus" -> "Its nucleus"' in said
    cards, rules = (all_text(Path("output", name)) for name in ("cards.pdf", "rules.pdf"))
    assert cards.count("Moss makes flowers.") == 7
    assert "#7" in cards
    assert "Moss makes flowers." in all_text(Path("output/pocket.pdf"))
    assert "Cell Quest" in rules
    assert "About 20 minutes" in rules
    assert "variant" not in rules
    assert "cell's DNA? B: The nucleus" in all_text(Path("output/key.pdf"))
    shell("bitcoinlumbus-print check --strict", environment)


def test_the_publishers_guide_from_start_to_end(environment):
    Path("logo.png").write_bytes(pictures.ring(pictures.MAGENTA))
    Path("sponsor.svg").write_text(pictures.LIME_SVG)
    Path("map.jpg").write_bytes(pictures.plain(pictures.VIOLET, (4200, 2800), "JPEG"))
    guide = (ROOT / "docs/publishing.md").read_text(encoding="utf-8")
    for file, block in re.findall(r"(?s)(?:Add to `(\S+)`[^`]*)?```(?:sh|yaml)\n(.*?)```", guide):
        if file:
            Path(file).write_text(Path(file).read_text(encoding="utf-8") + block, encoding="utf-8")
            continue
        for line in block.splitlines():
            if line.startswith("cd "):
                os.chdir(line.removeprefix("cd "))
            elif line.startswith("emblem:"):
                layout = Path("layouts/layout.yaml")
                changed = re.sub(r"(?m)^(# )?emblem:.*", line, layout.read_text(encoding="utf-8"))
                layout.write_text(changed, encoding="utf-8")
            else:
                said = shell(line, environment)
    assert "Verified shop/generic" in said
    box = Path("output/shop/generic/game-box.pdf")
    colors = (pictures.MAGENTA, pictures.LIME, pictures.VIOLET)
    assert [pictures.pages_with(box, color) for color in colors] == [[0, 1], [1], [0, 1]]
    assert "Published by the Harbor Club, 2027" in all_text(box)
    assert "\nemblem: lighthouse\n" in Path("layouts/layout.yaml").read_text(encoding="utf-8")
    assert "162 × 50" in all_text(box.with_name("order.pdf"))
    first_back = pages(box.with_name("cards.pdf"))[1].image()
    assert decode(first_back)[0].text == "https://example.org/quiz?card=E001"
