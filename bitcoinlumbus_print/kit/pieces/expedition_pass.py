"""The Expedition Pass. It grows when markers, seals, levels or the cards under it need that."""

import math

from bitcoinlumbus_print.draw.drawing import Drawing
from bitcoinlumbus_print.draw.layout import REST, centered_on, columns, place_in, rows
from bitcoinlumbus_print.draw.shapes import Box, circle, line, polygon, rectangle, square
from bitcoinlumbus_print.kit.pieces import tokens
from bitcoinlumbus_print.kit.pieces.card_frame import SET_MARK, showing_when_tucked
from bitcoinlumbus_print.kit.pieces.covers import unlock_rule
from bitcoinlumbus_print.kit.pieces.ornaments import badge, disc, neatline, rhumb_lines, rule
from bitcoinlumbus_print.kit.pieces.piece import Meaning, Piece
from bitcoinlumbus_print.kit.pieces.studio import Studio, once, shared
from bitcoinlumbus_print.model.findings import ContentError
from bitcoinlumbus_print.model.game import Level
from bitcoinlumbus_print.model.layout import Badge
from bitcoinlumbus_print.model.printing import COMMON_ROOM

_WIDTH = 180.0
_LEAST_HEIGHT = 90
_MARGIN = 6.0
_STRIP = 7.5
_HEADER = 20.6
_LIMITS = 6.4
_TABLE_ROW = 8.3
_FOOT = 5.0
_SEAL_GAP = 2.0
_SEALS_IN_HEADER = 2
_SEALS_IN_ROW = 3
_OWN_LABELS = ("title", "tuck", "limits", "harbor_name", "harbor_rule", "harbor_move")


def pass_pieces(studio: Studio) -> list[Piece]:
    game = studio.game
    words: list[str] = [game.title, *(studio.label(f"pass.{key}") for key in _OWN_LABELS)]
    words += [studio.label(f"victory.{key}") for key in ("heading", *victory_conditions(studio))]
    words += [studio.label("pass.seal", level=level) for level in game.seals]
    for level in game.levels:
        words += [level.name, unlock_rule(studio, level), studio.label("pass.move", level=level)]

    def piece(number: int, ship: Badge) -> Piece:
        meaning = Meaning(
            (tuple(words),),
            looks=(studio.look_of(ship), *map(studio.look_of, studio.look.levels.values())),
            numbers=(game.markers.pass_size,),
            size=(tokens.marker_side(studio), *studio.sizes.card),
        )
        return Piece(f"pass:{number}", meaning, lambda: [_expedition_pass(studio, ship)])

    return [piece(number, ship) for number, ship in enumerate(tokens.fleet(studio), 1)]


def victory_conditions(studio: Studio) -> list[str]:
    """Return the keys of the conditions of victory that this game has."""
    victory = studio.game.victory
    counts = {"markers": victory.markers, "topics": victory.topics, "answered": victory.answered}
    return ["citadel", *(key for key, count in counts.items() if count), "harbor"]


def _expedition_pass(studio: Studio, ship: Badge) -> Drawing:
    with studio.enlarging(studio.sizes.print_scale) as finish:
        form = _form(studio)
        drawing = Drawing(form.width, form.height)
        drawing.place(form)
        emblem, title, _ = _header(studio)
        badge(studio, drawing, ship.symbol, ship.color, emblem.center, 14)
        mark_row = rows(title, REST, SET_MARK[1], 2.6)[1]
        drawing.set_marks.append(columns(mark_row, REST, SET_MARK[0])[1])
        return finish(drawing)


def _inner_width(studio: Studio) -> float:
    """Return the width inside the margins. In large print, the sheet's length limits it."""
    return min(_WIDTH, COMMON_ROOM[1] / studio.sizes.print_scale) - 2 * _MARGIN


@once
def _zones(studio: Studio) -> list[Box]:
    """Return the zones: the header, further seals, the marker places, their limits, the tables."""
    game, sizes = studio.game, studio.sizes
    seal_rows = math.ceil(max(0, len(game.seals) - _SEALS_IN_HEADER) / _SEALS_IN_ROW)
    seals = seal_rows * (tokens.SEAL.height + _SEAL_GAP)
    heights = [_HEADER, seals, _marker_places(studio).height, _LIMITS]
    # A narrower Pass needs a third line in each row.
    row = _TABLE_ROW if _inner_width(studio) + 2 * _MARGIN == _WIDTH else 1.3 * _TABLE_ROW
    tables = row * max(4, len(game.levels) + 1)
    tucked = (sizes.card[1] - showing_when_tucked(studio) + 2) / sizes.print_scale
    lacking = max(0, max(_LEAST_HEIGHT, tucked) - _STRIP - sum(heights) - tables - _FOOT)
    heights[2] += 0.4 * lacking
    return rows(Box(_MARGIN, _STRIP, _inner_width(studio), 0), *heights, tables + 0.6 * lacking)


def _header(studio: Studio) -> list[Box]:
    """Return the places of the player's emblem, the title, and the first seals."""
    seals = _SEALS_IN_HEADER * (tokens.SEAL.width + _SEAL_GAP) - _SEAL_GAP
    return columns(_zones(studio)[0], 14, REST, seals, gap=2.5)


@shared
def _form(studio: Studio) -> Drawing:
    game, colors = studio.game, studio.colors
    header, _, places, limits, tables = _zones(studio)
    form = Drawing(tables.width + 2 * _MARGIN, tables.bottom + _FOOT)
    shorter, longer = sorted(side * studio.sizes.print_scale for side in (form.width, form.height))
    if shorter > COMMON_ROOM[0] or longer > COMMON_ROOM[1] + 0.01:
        message = "With so many places, seals and levels, the Pass is larger than a sheet."
        raise ContentError("no-room", message, game.markers.at("pass_size"))
    emblem, title, _ = _header(studio)
    inside = form.box.inset(2)
    form.paint(rectangle(form.box), colors.parchment)
    rhumb_lines(form, emblem.center, inside._replace(height=limits.y - inside.y), colors.sand, 0.15)
    neatline(form, inside, 0.9, colors.ink, 5)
    _harbor_strip(studio, form, inside._replace(height=header.y - inside.y))
    _, name, below, _ = rows(title, 2.6, 10, 5, REST)
    studio.write(form, studio.label("pass.title"), name, "pass_title")
    studio.write(form, game.title, columns(below, REST, SET_MARK[0])[0], "pass_game", colors.rust)
    _seal_places(studio, form, header)
    place_in(form, _marker_places(studio), places)
    studio.write(form, studio.label("pass.limits"), limits, "pass_limits", align="center")
    moves, victory = columns(tables, REST, 0.37 * tables.width, gap=3)
    _moves(studio, form, moves)
    _victory(studio, form, victory)
    return form


def _harbor_strip(studio: Studio, form: Drawing, strip: Box) -> None:
    colors, words = studio.colors, studio.label("pass.tuck")
    form.paint(rectangle(strip), colors.night, colors.ink, 0.2)
    studio.write(form, words, strip.inset(7, 0), "pass_strip", colors.on_night, "center")
    y = strip.center[1]
    for x in (strip.x + 4, strip.right - 4):
        arrow = polygon((x, y - 1.2), (x + 1.4, y + 1.1), (x - 1.4, y + 1.1))
        form.paint(arrow, colors.night_accent)


@shared
def _marker_places(studio: Studio) -> Drawing:
    """Draw the markers' places. They are square, to suit a marker cut square or round."""
    colors, count, width = studio.colors, studio.game.markers.pass_size, _inner_width(studio)
    side, gap = studio.layout.marker_size + 0.8, 1.2
    lines = math.ceil(count / (width // side))
    across = math.ceil(count / lines)
    pitch = min(side + 6, (width - side) / max(1, across - 1))
    places = Drawing(width, lines * (side + gap) - gap)
    left = (width - pitch * (across - 1)) / 2
    place_rows = rows(places.box, *[side] * lines, gap=gap)
    for first, row in zip(range(0, count, across), place_rows, strict=False):
        in_row = min(across, count - first)
        centers = [(left + pitch * step, row.center[1]) for step in range(in_row)]
        places.stroke(line(centers[0], centers[-1]), colors.ink, 2.6)
        places.stroke(line(centers[0], centers[-1]), colors.orange, 2.1)
        for number, center in enumerate(centers, first + 1):
            place = square(center, side)
            places.paint(rectangle(place, 1.2), colors.white, colors.ink, 0.25)
            places.paint(circle(center, side / 2 - 1.8), colors.shallows, colors.wave, 0.4, (0, 1))
            studio.write(places, str(number), place, "pass_place", colors.teal, "center")
    return places


def _seal_places(studio: Studio, form: Drawing, header: Box) -> None:
    """Draw the seals' places: at the header's end, and then in rows below it."""
    seal, seals = tokens.SEAL, studio.game.seals
    first = centered_on(header, header.width, seal.height)
    for index, level in enumerate(seals, _SEALS_IN_ROW - min(len(seals), _SEALS_IN_HEADER)):
        row, column = divmod(index, _SEALS_IN_ROW)
        strip = first.moved(0, row * (seal.height + _SEAL_GAP))
        places = columns(strip, REST, *[seal.width] * _SEALS_IN_ROW, gap=_SEAL_GAP)
        _seal_place(studio, form, level, places[1 + column])


def _seal_place(studio: Studio, form: Drawing, level: Level, box: Box) -> None:
    colors = studio.colors
    form.paint(rectangle(box.inset(-0.3), 1.2), colors.parchment, colors.muted, 0.25, (1, 0.9))
    symbol, words = columns(box.inset(0.8, 0.5), 10.6, REST)
    studio.symbol(form, studio.look.levels[level.id].symbol, symbol.center, 8, colors.muted)
    studio.write(form, studio.label("pass.seal", level=level), words, "pass_text", colors.muted)


def _moves(studio: Studio, form: Drawing, box: Box) -> None:
    colors = studio.colors
    entries: list[tuple[str, ...]] = []
    for level in studio.game.levels:
        look, unlocked_by = studio.look.levels[level.id], unlock_rule(studio, level)
        distance = studio.label("pass.move", level=level)
        entries.append((look.symbol, look.color, level.name, unlocked_by, distance))
    harbor = [studio.label(f"pass.harbor_{part}") for part in ("name", "rule", "move")]
    entries.append(("lighthouse", colors.ink, *harbor))
    table_rows = rows(box, *[REST] * len(entries))
    for (symbol, color, name, unlock, move), row in zip(entries, table_rows, strict=True):
        emblem, name_place, unlock_place, move_place = columns(row, 6.8, 20, REST, 15, gap=0.9)
        rule(form, row.x, row.right, row.y, studio.color(studio.finish.hairline))
        badge(studio, form, symbol, color, emblem.center, 6.4)
        studio.write(form, name, name_place, "pass_level")
        studio.write(form, unlock, unlock_place, "pass_text")
        studio.write(form, move, move_place, "pass_move", colors.rust, "right")


def _victory(studio: Studio, form: Drawing, box: Box) -> None:
    colors, conditions = studio.colors, victory_conditions(studio)
    head, body = rows(box, 6.2, REST)
    form.paint(rectangle(box, 1.2), colors.white, colors.ink, 0.25)
    form.paint(rectangle(head, 1.2, 0), colors.night, colors.ink, 0.25)
    heading = studio.label("victory.heading")
    studio.write(form, heading, head.inset(2, 0), "pass_heading", colors.on_night, "center")
    places = rows(body.inset(1, 0.6), *[REST] * len(conditions))
    for number, (key, row) in enumerate(zip(conditions, places, strict=True), 1):
        mark, words = columns(row, 6, REST)
        place_in(form, disc(studio, str(number), 4.3, colors.orange), mark)
        studio.write(form, studio.label(f"victory.{key}"), words, "pass_condition")
