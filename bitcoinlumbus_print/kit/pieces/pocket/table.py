"""The table sheet: a small copy of the board, the rules at a glance, and a Pass for each player."""

from bitcoinlumbus_print.draw.drawing import Drawing
from bitcoinlumbus_print.draw.finishing import Finisher
from bitcoinlumbus_print.draw.layout import REST, centered_on, columns, rows
from bitcoinlumbus_print.draw.shapes import Box, rectangle
from bitcoinlumbus_print.kit.pieces import board, tokens
from bitcoinlumbus_print.kit.pieces.covers import unlock_rule
from bitcoinlumbus_print.kit.pieces.expedition_pass import victory_conditions
from bitcoinlumbus_print.kit.pieces.ornaments import badge, bullet
from bitcoinlumbus_print.kit.pieces.pocket.page import (
    WIDTH,
    from_top,
    height_for,
    page_box,
    set_spans,
    set_text,
)
from bitcoinlumbus_print.kit.pieces.pocket.passes import LEAST_HARBOR, MOST_HARBOR, pocket_pass
from bitcoinlumbus_print.kit.pieces.studio import Studio
from bitcoinlumbus_print.model.findings import ContentError
from bitcoinlumbus_print.model.rulebook import Span
from bitcoinlumbus_print.model.text import Text

_GAP = 1.6
_CHART_SCALE = WIDTH / board.BOARD.width
_PADDING = 1.4
_LEVEL_BADGE = 5.2
_MOVE_WIDTH = 16.0
_BULLET_WIDTH = 3.0
_WIDEST_SIGN = 32.0
_VICTORY_SHARE = 0.36


def table_pages(studio: Studio, subtitle: str) -> list[Drawing]:
    """Return the table sheet. Passes that it has no room for go on further pages."""
    page, ships = page_box(studio), tokens.fleet(studio)
    top = [_chart(studio, subtitle), _at_a_glance(studio, page.width)]
    least = [pocket_pass(studio, ship, page.width, LEAST_HARBOR) for ship in ships]
    if least[0].height > page.height:
        message = (
            "With so many markers of each topic, the pocket game's Pass is longer than a page."
        )
        raise ContentError("no-room", message, studio.game.markers.at("max_per_topic"))
    spare = page.height + _GAP - sum(block.height + _GAP for block in (*top, *least))
    # The Learning Harbors take the room that is left, or what they like if it takes a page more.
    harbor = min(MOST_HARBOR, LEAST_HARBOR + spare / len(ships)) if spare >= 0 else MOST_HARBOR
    pages, y = [Drawing(page.width, page.height)], 0.0
    for block in (*top, *(pocket_pass(studio, ship, page.width, harbor) for ship in ships)):
        if y and y + block.height > page.height + 1e-6:
            pages, y = [*pages, Drawing(page.width, page.height)], 0.0
        pages[-1].place(block, 0, y)
        y += block.height + _GAP
    return pages


def _chart(studio: Studio, subtitle: str) -> Drawing:
    """Return the chart as wide as the page or, in large print, turned to fill a page of its own."""
    page, print_scale = page_box(studio), studio.sizes.print_scale
    is_turned = print_scale > 1
    growth = page.height * print_scale / WIDTH if is_turned else 1
    with studio.enlarging(growth):
        # Like the board, it is never mirrored.
        chart = Finisher(growth, mirrored=False)(_small_board(studio, subtitle))
    if not is_turned:
        return chart
    turned = Drawing(page.width, page.height)
    margin = (page.width - chart.height / print_scale) / 2
    turned.place(chart, margin, 0, scale=1 / print_scale, turn=270)
    return turned


def _small_board(studio: Studio, subtitle: str) -> Drawing:
    """Draw the board at about half its size, with its words set anew."""
    colors, scale = studio.colors, _CHART_SCALE
    chart = Drawing(WIDTH, scale * board.BOARD.height)
    chart.place(board.board(studio, lettered=False), scale=scale)

    _title(studio, chart, subtitle)
    for number, center in enumerate(board.board_route(studio).spaces, 1):
        plate = _small(board.number_plate(center).inset(-2))
        studio.write(chart, str(number), plate, "pocket_space", colors.on_night, "center")
    for key, center in (("harbor", board.HARBOR), ("citadel", board.CITADEL)):
        band = _small(board.name_band(center, board.berth_radius(studio)))
        name, note = studio.label(f"board.{key}"), studio.label(f"board.{key}_note")
        above = _sign(studio, chart, name, band, "pocket_name", colors.night, colors.on_night)
        place = _small(board.note_place(center).inset(-6, -2))
        place = place.moved(0, max(0, above.bottom - band.bottom))
        _sign(studio, chart, note, place, "pocket_note", colors.white, colors.ink)
    return chart


def _title(studio: Studio, chart: Drawing, subtitle: str) -> None:
    """Write the title on the board's cartouche. One that outgrows it gets a higher plate."""
    colors, title = studio.colors, studio.game.title
    upper, lower = map(_small, rows(board.TITLE.inset(5, 4), REST, 12))
    if more := height_for(studio, title, "pocket_title", upper.width, upper.height) - upper.height:
        cartouche = _small(board.TITLE)
        plate = cartouche._replace(height=cartouche.height + more)
        chart.paint(rectangle(plate, 1), colors.night, colors.ink, 0.25)
        upper, lower = upper._replace(height=upper.height + more), lower.moved(0, more)
    studio.write(chart, title, upper, "pocket_title", colors.on_night, "center")
    studio.write(chart, subtitle, lower, "pocket_note", colors.on_night, "center")


def _small(box: Box) -> Box:
    return Box(*(_CHART_SCALE * length for length in box))


def _sign(
    studio: Studio, chart: Drawing, text: str, place: Box, style: str, ground: str, color: str
) -> Box:
    """Write at full size. Words that outgrow their place get a plate. Return what they cover."""
    block = set_text(studio, text, style, _WIDEST_SIGN)
    if block.width > place.width - _PADDING or block.lines[1:]:
        place = centered_on(place, block.width + 2 * _PADDING, block.height + _PADDING)
        chart.paint(rectangle(place, 1), ground, studio.colors.ink, 0.25)
    chart.letter(block, place, color, "center")
    return place


def _at_a_glance(studio: Studio, width: float) -> Drawing:
    """Draw the levels beside the conditions of victory: the rules may be on the sheet's back."""
    colors = studio.colors
    left, right = columns(Box(0, 0, width, 0), REST, _VICTORY_SHARE * width, gap=_GAP)
    halves = [
        _levels(studio, left.width - 2 * _PADDING),
        _victory(studio, right.width - 2 * _PADDING),
    ]
    strip = Drawing(width, max(half.height for half in halves) + 2 * _PADDING)
    for half, box in zip(halves, (left, right), strict=True):
        panel = box._replace(height=strip.height)
        strip.paint(rectangle(panel, 1.2), colors.parchment, colors.ink, 0.25)
        strip.place(half, *centered_on(panel, half.width, half.height)[:2])
    return strip


def _levels(studio: Studio, width: float) -> Drawing:
    colors = studio.colors
    lines: list[tuple[str, str, Text, Text, Text]] = []
    for level in studio.game.levels:
        look, move = studio.look.levels[level.id], studio.label("pass.move", level=level)
        lines.append((look.symbol, look.color, level.name, unlock_rule(studio, level), move))
    name, rule = studio.label("pass.harbor_name"), studio.label("pocket.harbor_short")
    lines.append(("lighthouse", colors.ink, name, rule, studio.label("pass.harbor_move")))
    table = Drawing(width, 0)
    for symbol, color, name, words, move in lines:
        emblem, middle, last = columns(table.box, _LEVEL_BADGE, REST, _MOVE_WIDTH, gap=1.2)
        spans = [Span(Text(f"{name} · ", name.where), "strong"), Span(words, "text")]
        block = set_spans(studio, spans, middle.width)
        moved = set_text(studio, move, "pocket_number", last.width)
        row = Box(0, table.height, width, max(_LEVEL_BADGE, block.height, moved.height) + 0.2)
        badge(studio, table, symbol, color, (emblem.center[0], row.center[1]), _LEVEL_BADGE - 0.4)
        table.letter(block, row._replace(x=middle.x, width=middle.width), colors.ink)
        table.letter(moved, row._replace(x=last.x, width=last.width), colors.rust, "right")
        table.height = row.bottom
    return table


def _victory(studio: Studio, width: float) -> Drawing:
    block, colors = Drawing(width, 0), studio.colors
    heading = set_text(studio, studio.label("victory.heading"), "pocket_name", width)
    block.height = from_top(block, heading, 0, 0, width, colors.rust)
    for key in victory_conditions(studio):
        line = set_text(
            studio, studio.label(f"victory.{key}"), "pocket_text", width - _BULLET_WIDTH
        )
        bullet(studio, block, (1, block.height + line.height / len(line.lines) / 2))
        block.height = from_top(
            block, line, _BULLET_WIDTH, block.height, width - _BULLET_WIDTH, colors.ink
        )
    return block
