"""Regenerates the pictures in docs/images from the real PDFs, and the workshop in Chromium."""

import io
import re
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

import pypdfium2 as pdfium
from bench_workshop import chromium, wait_for_cards
from PIL import Image, ImageDraw

ROOT = Path(__file__).resolve().parent.parent
TABLE = "#5B6B78"


def make(output: Path, *command: str) -> Path:
    folders = ["--content", "content", "--layouts", "layouts", "--output", str(output)]
    program = [sys.executable, "-m", "bitcoinlumbus_print"]
    subprocess.run([*program, *command, *folders], check=True, cwd=ROOT, stdout=subprocess.DEVNULL)
    return output


def page(pdf: Path, number: int, dpi: int) -> Image.Image:
    """Rendered large and reduced, since a renderer thickens every line to a whole pixel."""
    large: Image.Image = pdfium.PdfDocument(pdf.read_bytes())[number].render(4 * dpi / 72).to_pil()
    return large.reduce(4)


def middle(
    picture: Image.Image, dpi: int, width: float, height: float, up: float = 0
) -> Image.Image:
    """A piece of this size in mm, cut from the middle of the page."""
    x, y, scale = picture.width / 2, picture.height / 2 - up * dpi / 25.4, dpi / 50.8
    return picture.crop(
        (x - width * scale, y - height * scale, x + width * scale, y + height * scale)
    )


def save(name: str, pictures: Sequence[Image.Image], corner: int = 0) -> None:
    gap = 20
    size = (sum(p.width + gap for p in pictures) + gap, max(p.height for p in pictures) + 2 * gap)
    table, x = Image.new("RGB", size, TABLE), gap
    for picture in pictures:
        shape = Image.new("L", picture.size)
        ImageDraw.Draw(shape).rounded_rectangle((0, 0, *picture.size), corner, fill=255)
        table.paste(picture, (x, (size[1] - picture.height) // 2), shape)
        x += picture.width + gap
    table.save(ROOT / "docs" / "images" / f"{name}.jpg", quality=85, optimize=True, subsampling=0)


def workshop() -> Image.Image:
    """The workshop's first step, with its example sheet."""
    command = [sys.executable, "-m", "bitcoinlumbus_print", "workshop", "--port", "0"]
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server,
        chromium() as browser,
    ):
        try:
            tab = browser.new_page(viewport={"width": 1280, "height": 860})
            tab.goto(re.findall(r"http://\S+", next(iter(server.stdout or ())))[0])
            tab.check("[value=own]")
            tab.click("#try-example")
            tab.wait_for_selector("#samples :text('Ships')")
            wait_for_cards(tab)
            return Image.open(io.BytesIO(tab.screenshot()))
        finally:
            server.terminate()


def main(work: Path) -> None:
    kit = make(work / "kit", "build")
    faces = make(work / "shop", "export", "shop", "--vendor", "generic") / "shop/generic/cards.pdf"
    fold = make(work / "fold", "build", "cards", "--sides", "fold")
    light = make(work / "light", "build", "cards", "board", "--low-ink")
    pocket = make(work / "pocket", "build", "pocket") / "pocket.pdf"
    calibration = make(work / "calibration", "calibrate") / "calibration.pdf"
    save("board", [middle(page(kit / "board-large.pdf", 0, 100), 100, 370, 250)])
    save("cards", [middle(page(faces, n, 130), 130, 63, 88) for n in (316, 22, 23, 250, 320)], 16)
    one_pass = middle(page(kit / "passes.pdf", 0, 120), 120, 180, 93.5, up=46.75)
    save("pieces", [one_pass, page(kit / "markers.pdf", 0, 38), page(kit / "box.pdf", 1, 38)])
    save("rules", [page(kit / "rules.pdf", number, 48) for number in range(4)])
    save("pocket", [page(pocket, number, 48) for number in (0, 1, 2, 8)])
    save("two-sided", [page(kit / "cards.pdf", number, 55) for number in (2, 3)])
    save("workshop", [workshop()])
    save("fold", [page(fold / "cards.pdf", 3, 65)])
    save("calibration", [page(calibration, number, 65) for number in (0, 1)])
    save("low-ink", [page(light / "cards.pdf", 2, 50), page(light / "board-large.pdf", 0, 50)])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
