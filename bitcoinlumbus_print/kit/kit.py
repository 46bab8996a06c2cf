"""A kit: the pieces of every part, what they mean, and their documents."""

import hashlib
from collections.abc import Iterable, Sequence

from msgspec import Struct, field

from bitcoinlumbus_print.draw.document import Document
from bitcoinlumbus_print.kit.inputs import inputs_of
from bitcoinlumbus_print.kit.parts import PARTS, SITE, Part
from bitcoinlumbus_print.kit.pieces.deck import Deck, deck_of
from bitcoinlumbus_print.kit.pieces.piece import Piece, meaning_of
from bitcoinlumbus_print.kit.pieces.studio import Studio

# Without 0, 1, I, L, O and U, which are misread from paper.
_CODE_ALPHABET = "23456789ABCDEFGHJKMNPQRSTVWXYZ"
_CODE_LENGTH = 6


class Kit(Struct, frozen=True):
    """Every part's pieces and what they mean, and the documents of those laid out so far."""

    studio: Studio
    deck: Deck
    pieces: dict[str, list[Piece]]
    meanings: dict[str, str]
    documents: dict[str, list[Document]] = field(default_factory=dict)

    @property
    def all_documents(self) -> list[Document]:
        return [document for own in self.documents.values() for document in own]

    def inputs(self, name: str) -> str:
        """Return a digest of all that a part is made from. Nothing is laid out for it."""
        return inputs_of(self.studio, name, self.meanings[name], PARTS[name].made_from(self.studio))

    def proof(self, name: str) -> list[Document]:
        """Raise the findings that laying the part out would, with as little work as it allows."""
        part = PARTS[name]
        return lay_out(
            self.studio, part, part.proof(self.studio) if part.proof else self.pieces[name]
        )

    def lay_out_part(self, name: str) -> list[Document]:
        self.documents[name] = lay_out(self.studio, PARTS[name], self.pieces[name])
        return self.documents[name]

    def lay_out(self, names: Iterable[str]) -> None:
        for name in names:
            self.lay_out_part(name)


def lay_out(studio: Studio, part: Part, pieces: Sequence[Piece]) -> list[Document]:
    """Return a part's documents and report its faults. After a grave one there are none."""
    documents: list[Document] = []
    studio.setter.part = part.name
    with studio.findings.catching():
        documents += part.documents(studio, pieces)
    studio.report_type()
    return documents


def gather_kit(studio: Studio) -> Kit:
    pieces = {name: part.pieces(studio) for name, part in PARTS.items()}
    meanings = {name: meaning_of(own) for name, own in pieces.items()}
    played = [piece for name, own in pieces.items() if PARTS[name].played for piece in own]
    meanings[SITE.name] = meaning_of([*played, *pieces[SITE.name]])
    studio.edition_code = edition_code([meaning_of(played)])
    return Kit(studio, deck_of(studio), pieces, meanings)


def edition_code(digests: Iterable[str]) -> str:
    summed = hashlib.sha256("".join(sorted(digests)).encode()).digest()
    return "".join(_CODE_ALPHABET[byte % len(_CODE_ALPHABET)] for byte in summed[:_CODE_LENGTH])
