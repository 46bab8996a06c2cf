"""The cards that are not quiz cards: a cover for each deck, and the reader's shield."""

from bitcoinlumbus_print.draw.drawing import Drawing
from bitcoinlumbus_print.draw.layout import REST, centered_on, columns, place_in, rows
from bitcoinlumbus_print.draw.shapes import Box, rectangle
from bitcoinlumbus_print.draw.typeset.lines import SetText, wrap_evenly
from bitcoinlumbus_print.draw.typeset.setter import Texts
from bitcoinlumbus_print.kit.pieces import card_frame as frame
from bitcoinlumbus_print.kit.pieces.ornaments import disc, neatline, rhumb_lines, ribbon
from bitcoinlumbus_print.kit.pieces.piece import Meaning, Piece
from bitcoinlumbus_print.kit.pieces.studio import Studio
from bitcoinlumbus_print.model.game import Level
from bitcoinlumbus_print.model.text import Text

_SHIELD_STEPS = ("shield.step_1", "shield.step_2", "shield.step_3", "shield.step_4")
_STEP_NUMBER = 4.6
_STEP_GAP = 1.0

_EMBLEM_WORDS = (16.3, 22.0)
_EMBLEM_WITHOUT_WORDS = 59.6


def unlock_rule(studio: Studio, level: Level) -> Text:
    need = level.unlock
    locked = need.markers or need.topics or need.answered
    return studio.label("level.unlock" if locked else "level.open", level=level)


def emblem_panel(studio: Studio, face: Drawing, area: Box, art: str, name: str, color: str) -> Box:
    """Draw a night sky with a medallion and a name, and return the room that is left below."""
    colors, inner = studio.colors, area.inset(2.9)
    # Of a taller face, the words get the first few millimeters and the sky the rest.
    least, most = _EMBLEM_WORDS
    words_height = min(most, max(least, inner.height - _EMBLEM_WITHOUT_WORDS))
    _, title, sky, banner, _, words, _ = rows(inner, 0.8, 6, REST, 9, 3.4, words_height, 1.4)
    rhumb_lines(face, sky.center, sky, colors.teal, 0.12)
    neatline(face, area.inset(2), 0.9, colors.night_accent, 4)
    title = title.inset(1, 0)
    studio.write(face, studio.game.title, title, "emblem_title", colors.on_night, "center")
    side = min(sky.height + 2, sky.width - 4)
    studio.illustrate(face, art, centered_on(sky.moved(0, 0.8), side, side))
    ribbon(studio, face, name, banner.inset(7, 0), "emblem_name", color)
    face.set_marks.append(Box(sky.right - frame.SET_MARK[0] - 0.8, sky.y + 0.4, *frame.SET_MARK))
    return words.inset(2, 0)


def _night_face(studio: Studio, art: str, name: str, color: str) -> tuple[Drawing, Box]:
    face, area = frame.blank(studio), frame.inked_area(studio)
    face.paint(rectangle(area, frame.CORNER), studio.colors.night, studio.colors.ink, frame.EDGE)
    return face, emblem_panel(studio, face, area, art, name, color)


def _day_face(studio: Studio, heading: str, color: str | None = None) -> tuple[Drawing, Box, Box]:
    """Return a parchment face with a heading, the room below that, and the room in its waves."""
    face, area = frame.parchment_face(studio, 7), frame.inked_area(studio)
    _, banner, _, room, _, foot = rows(area, 2.6, 7.5, 2.4, REST, 2, 5.2)
    ribbon(studio, face, heading, banner.inset(7, 0), "cover_heading", color)
    face.set_marks.append(columns(foot.moved(-1, -0.6), REST, frame.SET_MARK[0])[1])
    return face, room.inset(frame.PADDING, 0), foot.inset(frame.PADDING, 0.4)


def cover(studio: Studio, level: Level) -> Piece:
    look, colors = studio.look.levels[level.id], studio.colors
    unlock, move = unlock_rule(studio, level), studio.label("level.move", level=level)
    advice = studio.label("cover.advice", level=level)

    def draw() -> list[Drawing]:
        with studio.enlarging(studio.sizes.card_scale) as finish:
            front, room = _night_face(studio, look.art, level.name, look.color)
            above, below = rows(room, REST, 5.2)
            studio.write(front, unlock, above, "cover_rule", colors.on_night, "center")
            studio.write(front, move, below, "cover_move", colors.night_accent, "center")
            back, room, _ = _day_face(studio, level.name, look.color)
            above, below = rows(room, REST, 26)
            studio.illustrate(back, "compass", above.inset(0.5))
            studio.write(back, advice, below, "cover_advice", align="center")
            return [finish(front), finish(back)]

    words = ((studio.game.title, level.name, unlock, move), (level.name, advice))
    meaning = Meaning(words, looks=(look.color.upper(),), size=studio.sizes.card)
    # A colon keeps this id, and the shield's, apart from every quiz card's.
    return Piece(f"cover:{level.id}", meaning, draw, kind="cover")


def shield(studio: Studio) -> Piece:
    """Return the shield. Its words omit the edition code, or every reprint would need a new one."""
    harbor, name = studio.label("shield.heading"), studio.label("shield.name")
    advice, steps = studio.label("shield.advice"), [studio.label(key) for key in _SHIELD_STEPS]

    def draw() -> list[Drawing]:
        with studio.enlarging(studio.sizes.card_scale) as finish:
            front, room = _night_face(studio, "lighthouse", name, studio.colors.parchment)
            studio.write(front, advice, room, "cover_rule", studio.colors.on_night, "center")
            back, room, foot = _day_face(studio, harbor)
            _list_steps(studio, back, room, steps)
            code = studio.label("shield.edition", code=studio.edition_code)
            studio.write(back, code, foot, "level", align="center")
            return [finish(front), finish(back)]

    words = ((studio.game.title, name, advice), (harbor, *steps))
    return Piece("shield:harbor", Meaning(words, size=studio.sizes.card), draw, kind="shield")


def _list_steps(studio: Studio, face: Drawing, room: Box, steps: list[Text]) -> None:
    setter, style = studio.setter, studio.style("shield_step")

    def number_and_words(row: Box) -> list[Box]:
        return columns(row, _STEP_NUMBER, REST, gap=1.4)

    def heights(blocks: list[SetText]) -> list[float]:
        return [max(block.height, _STEP_NUMBER) + _STEP_GAP for block in blocks]

    def attempt(texts: Texts, size: float) -> tuple[list[SetText], bool]:
        width = number_and_words(room)[1].width
        blocks = [wrap_evenly(words, size, style.leading, width) for words in texts]
        return blocks, sum(heights(blocks)) <= room.height

    measured = [setter.measure(step, style.face) for step in steps]
    blocks = setter.shrink("The shield", steps, measured, style.size, attempt, style.min_size)
    studio.record_size("shield_step", blocks[0])
    air = (room.height - sum(heights(blocks))) / len(blocks)
    places = rows(room, *(height + air for height in heights(blocks)))
    for number, (block, row) in enumerate(zip(blocks, places, strict=True), 1):
        mark, words = number_and_words(row)
        place_in(face, disc(studio, str(number), _STEP_NUMBER, studio.colors.orange), mark)
        face.letter(block, words, studio.colors.ink)
