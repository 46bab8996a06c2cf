"""Artwork is read back from a PDF. tests/system compares more of SVG with a browser."""

import io

import numpy as np
import pypdfium2 as pdfium
import pytest
from hypothesis import given
from hypothesis import strategies as st
from reportlab.pdfgen.canvas import Canvas
from support.editions import card
from support.paper import pages

from bitcoinlumbus_print.load.artwork import read_artwork
from bitcoinlumbus_print.load.source import File
from bitcoinlumbus_print.load.svg.path_data import read_path
from bitcoinlumbus_print.load.svg.values import UnprintableError
from bitcoinlumbus_print.model.findings import ContentError
from bitcoinlumbus_print.write.inks import Inks
from bitcoinlumbus_print.write.operators import artwork_operators
from bitcoinlumbus_print.write.site.pages import svg_markup

INK, PAPER = 0, 128
WEDGE = '<path d="M10 10H30L10 30z"/>'
WHITE_WEDGE = WEDGE.replace("<path", '<path fill="#fff"')
SQUARE = '<rect width="40" height="40" {}/>'


def svg(body, root='viewBox="0 0 40 40"'):
    return f'<svg xmlns="http://www.w3.org/2000/svg" {root}>\n{body}</svg>'


@pytest.fixture
def read(tmp_path):
    def read_one(source, is_symbol=True):
        (tmp_path / "a.svg").write_text(source, encoding="utf-8")
        return read_artwork(File(tmp_path / "a.svg"), is_symbol=is_symbol)

    return read_one


def printed(artwork, tint="#000000"):
    """On gray paper, five pixels to a unit of the viewBox, with a margin of 50 after the frame."""
    buffer = io.BytesIO()
    canvas = Canvas(buffer, pagesize=(250, 250))
    canvas.addLiteral("0.502 g 0 0 250 250 re f 1 0 0 -1 0 250 cm 1 J 1 j")
    canvas.addLiteral(artwork_operators(artwork, (), tint, Inks()))
    canvas.save()
    picture = pdfium.PdfDocument(buffer.getvalue())[0].render().to_pil()
    return np.asarray(picture.convert("L")).astype(int)


def at(picture, *points):
    return [picture[round(5 * y), round(5 * x)] for x, y in points]


def alike(one, other):
    return (abs(one - other) > 70).sum() < 10


@pytest.mark.parametrize(
    "source",
    [
        svg(WEDGE, 'width="1em" height="1em" viewBox="0 0 40 40"'),
        svg(WEDGE, 'width="40px" height="40"'),
        svg(WEDGE, 'width="100%" height="3cm" viewBox="0,0,4e1,40"'),
        svg(SQUARE.format("") + WHITE_WEDGE),
        svg(SQUARE.format('fill="white"') + WEDGE),
        svg(SQUARE.format('fill="#F7931A" rx="1"') + WHITE_WEDGE),
        svg(WHITE_WEDGE),
        *(
            svg(f'{WEDGE}<circle cx="30" cy="30" r="8" {hidden}/>')
            for hidden in (
                'opacity="0"',
                'fill-opacity="0%"',
                'fill="transparent"',
                'fill="rgba(0,0,0,0)"',
                'style="display: none" fill="url(other.svg#a)"',
                'visibility="hidden"',
                'fill="none" stroke="red" stroke-width="0"',
                'fill="none" opacity=".5" stroke-dasharray="2"',
                'transform="scale(0)"',
                'transform="translate(18)"',
            )
        ),
        svg(f'<defs><linearGradient id="g"/><mask/><text>a</text><circle r="9"/></defs>{WEDGE}'),
        svg(f'<clipPath id="c">{SQUARE.format("")}</clipPath><g clip-path="url(#c)">{WEDGE}</g>'),
        svg(f'<clipPath id="c">{WEDGE}</clipPath>' + SQUARE.format('clip-path="url(#c)"')),
        svg(f'<style>.a{{fill:none}}</style><circle class="a" r="20" fill="red"/>{WEDGE}'),
        svg('<defs><path id="w" d="M0 0h20L0 20z"/></defs><use href="#w" x="10" y="10"/>'),
        svg(f'<switch><foreignObject requiredExtensions="x"/>{WEDGE}<circle r="9"/></switch>'),
        svg(f"<!-- opacity:0.5 --><desc>stroke-dasharray:2</desc><text> </text>{WEDGE}"),
        svg('<path fill="currentColor" d="m1e1,10 20-0-20+20.0"/>'),
        svg(f'<g style="--a:#123"><g fill="var(--a, none)">{WEDGE}</g></g>'),
        svg(f'<g style="fill:#123;fill:color(display-p3 .1 .1 .2)">{WEDGE}</g>'),
        svg('<path d="M10 10H30L10 30zM0 35H40"/>'),
        svg('<polygon points="10,10 30,10 10,30"/>'),
    ],
)
def test_what_editors_save_prints_as_the_plain_shape(read, source):
    picture = printed(read(source))
    assert at(picture, (14, 14), (28, 28), (2, 2)) == [INK, PAPER, PAPER]
    assert alike(picture, printed(read(svg(WEDGE))))


@pytest.mark.parametrize(("disc", "detail"), [("#F7931A", "#fff"), ("#000", "#ccc")])
def test_light_detail_is_a_hole_on_paper_and_on_the_site(read, disc, detail):
    body = f'<circle cx="20" cy="20" r="19" fill="{disc}"/><g fill="{detail}">{WEDGE}</g>'
    symbol = read(svg(body + '<circle cx="14" cy="14" r="2"/>'))
    on_site = read(str(svg_markup(symbol, (), "#000000")), is_symbol=False)
    for picture in (printed(symbol), printed(on_site, None)):
        assert at(picture, (28, 28), (20, 13), (14, 14)) == [INK, PAPER, INK]


def test_lines_of_two_colors_both_print_in_a_symbol(read):
    lines = '<path d="M0 20H40" stroke="#123"/><path d="M20 0V40" stroke="#F7931A"/>'
    picture = printed(read(svg(f'<g stroke-width="4">{lines}</g>')))
    assert at(picture, (5, 20), (20, 5), (20, 20), (5, 5)) == [INK, INK, INK, PAPER]


def test_a_picture_keeps_its_background_and_its_white(read):
    picture = printed(read(svg(SQUARE.format("") + WHITE_WEDGE), is_symbol=False), None)
    assert at(picture, (2, 2), (14, 14)) == [INK, 255]


@pytest.mark.parametrize("is_symbol", [True, False])
def test_nothing_shows_outside_the_frame(read, is_symbol):
    artwork = read(svg('<circle cx="40" cy="20" r="8"/>'), is_symbol)
    assert at(printed(artwork), (38, 20), (42, 20)) == [INK, PAPER]


@pytest.mark.parametrize(
    ("group", "past_the_end", "corner"),
    [
        ('stroke="#000" fill="none"', PAPER, INK),
        ('stroke="#000" fill="none" stroke-linecap="square" stroke-miterlimit="1"', INK, PAPER),
        ('stroke="#000" fill="none" stroke-linecap="round" stroke-linejoin="round"', INK, PAPER),
        # As the first release's pictures have it.
        ('fill="none" stroke="#14283C" stroke-width="1.2"', INK, PAPER),
    ],
)
def test_line_ends_and_corners(read, group, past_the_end, corner):
    line = f'<g {group}><path stroke-width="8" d="M10 10H30V30"/></g>'
    assert at(printed(read(svg(line))), (8, 10), (33.5, 6.5)) == [past_the_end, corner]


def test_dashes_and_stretched_lines(read):
    line = '<path d="M0 5H40" stroke="#000" stroke-dasharray="10" transform="scale(1 4)"/>'
    picture = printed(read(svg(line)))
    assert at(picture, (5, 21.5), (15, 20), (25, 18.5), (5, 23)) == [INK, PAPER, INK, PAPER]


def test_arc_flags_need_no_spaces(read):
    picture = printed(read(svg('<path d="M10 20a10 10 0 0120 0z"/>')))
    assert at(picture, (20, 11), (11, 11), (20, 22)) == [INK, PAPER, PAPER]


@pytest.mark.parametrize(
    ("body", "line", "cause"),
    [
        *(
            (f'<path d="{data}"/>', 2, "malformed")
            for data in ("M0 0L5", "L5 5", "M0 0 5 5z5", "M0 0C1 1 2 2L3 3", "M0 0 x", "M0 0L")
        ),
        ('<path d="M0 0H1e999V5z"/>', 2, "too large"),
        ('<circle r="big"/>', 2, '"big"'),
        ('<circle r="9" fill="reed"/>', 2, '"reed"'),
        (f'<g transform="spin(3)">\n{WEDGE}</g>', 2, "transform"),
        ('<circle r="9" fill="#0008"/>', 2, "Opacity of 53%"),
        ('<style>circle{opacity:50%}</style>\n<circle r="9"/>', 3, "Opacity of 50%"),
        ('<linearGradient id="g"/>\n<circle r="9" fill="url(#g)"/>', 3, "<linearGradient>"),
        (f'<mask id="m"/>\n<g mask="url(#m)">\n{WEDGE}</g>', 3, "mask"),
        ('<path d="M0 0H9" marker-end="url(#m)"/>', 2, "Markers"),
        ("<text>Hi</text>", 2, "<text>"),
        ('<use href="other.svg#a"/>', 2, "not a part of this file"),
        ('<use id="a" href="#a"/>', 2, "inside itself"),
        ('<clipPath id="c" clip-path="url(#c)"/><g clip-path="url(#c)"/>', 2, "inside itself"),
        ("<style>\n@import 'a.css';</style>", 3, "@import"),
        ("", 1, "empty"),
        ('<circle cx="90" r="9"/>', 1, "empty"),
        (SQUARE.format(""), 1, "solid"),
        (SQUARE.format("") + WEDGE, 1, "solid"),
        ('<path d="M0 0H20V40H0z"/><path d="M20 0H40V40H20z"/>', 1, "solid"),
    ],
)
def test_what_cannot_print_is_refused_with_cause_and_line(read, body, line, cause):
    with pytest.raises(ContentError, match=cause) as refusal:
        read(svg(body))
    assert (refusal.value.code, refusal.value.where.line) == ("bad-artwork", line)


@given(st.text("MmLlHVCSQTAaZ0011-.e, ", max_size=40))
def test_any_path_data_is_read_or_refused(data):
    try:
        outline = read_path("M1 2" + data)
    except UnprintableError as error:
        assert "malformed" in str(error)
    else:
        assert all(len(values) == {"c": 6, "h": 0}.get(op, 2) for op, values in outline)


def test_check_finds_a_malformed_path(edition):
    own = edition([card()])
    own.write("layouts/art/ship.svg", svg('<path d="M0 0L5"/>'))
    found = own.only_finding()
    assert (found["code"], found["line"]) == ("bad-artwork", 2)


def test_a_white_on_black_icon_prints_on_a_card_as_its_shape(edition):
    own = edition([card(topic="money")])
    fronts = []
    for body in (WEDGE, SQUARE.format("") + WHITE_WEDGE, '<circle r="30"/>'):
        own.write("layouts/symbols/seashell.svg", svg(body))
        own.build("cards")
        fronts.append(np.asarray(pages(own.output / "cards.pdf")[0].image()).astype(int))
    # The margin's edition code may follow the artwork.
    card_only = [front[100:600, 60:450] for front in fronts]
    assert alike(card_only[0], card_only[1])
    assert not alike(card_only[0], card_only[2])
