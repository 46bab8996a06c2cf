"""Reading PDFs back with PDFium and ZXing, and handling the pages as paper. Lengths are in mm."""

import re
from functools import cached_property
from typing import NamedTuple

import numpy as np
import pypdfium2 as pdfium
import zxingcpp
from PIL import ImageOps

PT = 25.4 / 72
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
CARD = (63, 88)


class Char(NamedTuple):
    text: str
    size: float
    left: float
    top: float
    right: float
    bottom: float


class Page:
    """A page of a PDF. It is parsed only when it is looked at."""

    def __init__(self, document, index):
        self._document, self._index = document, index
        self.width, self.height = (side * PT for side in document.get_page_size(index))

    @cached_property
    def page(self):
        return self._document[self._index]

    @cached_property
    def _text(self):
        return self.page.get_textpage()

    def held_upside_down(self):
        """PDFium orders the pieces of a line as the page is held."""
        turned = Page(self._document, self._index)
        turned.page = self.page
        self.page.set_rotation(180)
        turned._text = self.page.get_textpage()
        self.page.set_rotation(0)
        return turned

    def image(self, dpi=150):
        """In gray, cut to the page's true size: PDFium rounds up, which would skew a mirror."""
        picture = self.page.render(dpi / 72, grayscale=True).to_pil().convert("L")
        return picture.crop(pixels((0, 0, self.width, self.height), dpi))

    def text(self, box=None):
        left, top, right, bottom = box or (0, 0, self.width, self.height)
        edges = (left, self.height - bottom, right, self.height - top)
        return " ".join(self._text.get_text_bounded(*(mm / PT for mm in edges)).split())

    def chars(self, box=None):
        """Those whose center is in the box."""
        x0, y0, x1, y1 = box or (0, 0, self.width, self.height)
        for index in range(self._text.count_chars()):
            text = chr(pdfium.raw.FPDFText_GetUnicode(self._text, index))
            left, low, right, high = (v * PT for v in self._text.get_charbox(index))
            top, bottom = self.height - high, self.height - low
            if text.strip() and x0 < (left + right) / 2 < x1 and y0 < (top + bottom) / 2 < y1:
                size = pdfium.raw.FPDFText_GetFontSize(self._text, index)
                yield Char(text, size, left, top, right, bottom)

    def words(self):
        """Each run of characters without a gap, with its center."""
        runs = []
        for char in self.chars():
            last = runs[-1][-1] if runs else None
            reach = char.size * PT * 0.22
            if last and -1 < char.left - last.right < reach and abs(char.bottom - last.bottom) < 2:
                runs[-1].append(char)
            else:
                runs.append([char])
        return [
            (
                "".join(char.text for char in run),
                (run[0].left + run[-1].right) / 2,
                (run[-1].top + run[-1].bottom) / 2,
            )
            for run in runs
        ]


def pages(path):
    document = pdfium.PdfDocument(path.read_bytes())
    return [Page(document, index) for index in range(len(document))]


def all_text(path):
    return " ".join(page.text() for page in pages(path))


def squeezed(text):
    """Without what a line end adds or takes."""
    return "".join(text.split()).replace("\x02", "-").replace("\ufffe", "-")


def card_id(text):
    return re.search(r"\b[A-Z]\d+\b", text)[0]


def pixels(box, dpi=150):
    return tuple(round(mm * dpi / 25.4) for mm in box)


def decode(image):
    return zxingcpp.read_barcodes(image, zxingcpp.barcode_formats_from_str("QRCode"))


def ink_box(image, dpi=150):
    box = image.point(lambda value: 255 * (value < 200)).getbbox()
    return box and tuple(edge * 25.4 / dpi for edge in box)


def ink(path, dpi=100):
    """How much dark there is on all pages, in pixels of black."""
    return sum((255 - np.asarray(page.image(dpi))).sum() / 255 for page in pages(path))


def runs_of(flags, dpi):
    """The start and end of each run of true values."""
    edges = np.flatnonzero(np.diff([False, *flags, False])) * 25.4 / dpi
    return list(zip(edges[::2], edges[1::2], strict=True))


def slots(page, columns=3, rows=3, size=CARD):
    left, top = (page.width - columns * size[0]) / 2, (page.height - rows * size[1]) / 2
    corners = [(left + c * size[0], top + r * size[1]) for r in range(rows) for c in range(columns)]
    return [(x, y, x + size[0], y + size[1]) for x, y in corners]


def cut(image, box):
    """The blade takes one pixel, a sixth of a millimeter, from each edge."""
    return ImageOps.expand(ImageOps.crop(image.crop(pixels(box)), 1), 1, 255)


class CutCard(NamedTuple):
    front_text: str
    back_text: str
    front: object
    back: object


def cut_cards(output, sides, stem="cards", grid=(3, 3), size=CARD):
    """Print, flip or fold, cut, and turn each card over left to right, as a player does."""
    if sides == "separate":
        stacks = (pages(output / f"{stem}-{face}.pdf") for face in ("fronts", "backs"))
        sheets = zip(*stacks, strict=True)
    else:
        printed = pages(output / f"{stem}.pdf")
        step = 1 if sides == "fold" else 2
        sheets = zip(printed[::step], printed[step - 1 :: step], strict=True)
    sideways = sides in ("long-edge", "separate")
    for front, back in sheets:
        front_image = front.image()
        back = back if sideways else back.held_upside_down()
        shining_through = (ImageOps.mirror if sideways else ImageOps.flip)(back.image())
        places = slots(front, *grid, size)
        if sides == "fold":
            places = [(x, y - 49, right, low - 49) for x, y, right, low in slots(front, 4, 1)]
        for box in places:
            left, top, right, bottom = box
            behind = (
                (back.width - right, top, back.width - left, bottom)
                if sideways
                else (left, back.height - bottom, right, back.height - top)
            )
            piece = CutCard(
                front.text(box),
                back.text(behind),
                cut(front_image, box),
                ImageOps.mirror(cut(shining_through, box)),
            )
            if ink_box(piece.front) or ink_box(piece.back):
                yield piece
