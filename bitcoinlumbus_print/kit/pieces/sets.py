"""Several kits at once, each with a mark by which mixed pieces are sorted, even in gray."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from bitcoinlumbus_print.draw.drawing import Drawing
from bitcoinlumbus_print.draw.shapes import rectangle
from bitcoinlumbus_print.kit.pieces.card_frame import SET_MARK
from bitcoinlumbus_print.kit.pieces.piece import Piece
from bitcoinlumbus_print.kit.pieces.studio import Studio, shared
from bitcoinlumbus_print.model.color import WHITE


def set_mark(number: int) -> str:
    return f"#{number}"


def in_sets(studio: Studio, pieces: Sequence[Piece]) -> Sequence[Piece]:
    """Return the pieces once for each set, with that set's mark. A single set has no mark."""
    if studio.printing.sets <= 1:
        return pieces
    return [
        replace(piece, draw=partial(_marked, studio, piece, number), set=number)
        for number in range(1, studio.printing.sets + 1)
        for piece in pieces
    ]


def _marked(studio: Studio, piece: Piece, number: int) -> list[Drawing]:
    faces = []
    for face in piece.faces:
        face.shared = True
        marked = Drawing(face.width, face.height, bookmarks=face.bookmarks, finished=True)
        marked.place(face)
        for box in face.set_marks:
            marked.place(_mark(studio, number, box.width, box.height), box.x, box.y)
        faces.append(marked)
    return faces


@shared
def _mark(studio: Studio, number: int, width: float, height: float) -> Drawing:
    scale = height / SET_MARK[1]
    with studio.enlarging(scale) as finish:
        mark = Drawing(width / scale, height / scale)
        mark.paint(rectangle(mark.box, 1.2), studio.dark, WHITE, 0.25)
        studio.write(mark, set_mark(number), mark.box, "set_mark", WHITE, "center")
        return finish(mark)
