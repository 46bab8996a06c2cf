"""Paint the site's pocket games: for each paper, the whole one and the taster."""

from msgspec import Struct, field

from bitcoinlumbus_print.jobs.ready_kits import as_download, studio_for
from bitcoinlumbus_print.kit.kit import Kit, lay_out
from bitcoinlumbus_print.kit.parts import POCKET, TASTER, Part
from bitcoinlumbus_print.kit.pieces.pocket.taster import MOST_PAGES
from bitcoinlumbus_print.kit.pieces.studio import Studio
from bitcoinlumbus_print.model.edition import Edition
from bitcoinlumbus_print.model.findings import Findings, quoted
from bitcoinlumbus_print.write.site.downloads import CHOICES, QUESTIONS, Download, Taster


class PocketGames(Struct):
    """The `whole` games, and the `tasters` with their files."""

    whole: list[Download] = field(default_factory=list)
    tasters: dict[Taster, bytes] = field(default_factory=dict)


def paint_pocket_games(kit: Kit) -> PocketGames:
    games, findings = PocketGames(), kit.studio.findings
    for paper in QUESTIONS["paper"]:
        studio = studio_for(kit, CHOICES[0]._replace(paper=paper))
        games.whole += [file for file, _ in _painted(studio, POCKET)]
        for file, questions in _painted(studio, TASTER):
            pages = file.printout.pages if file.printout else 0
            offer = Taster(paper, f"pdf/{file.name}", pages, len(file.data), questions)
            games.tasters[offer] = file.data
        studio.report_type()
    if findings.passed():
        _note_gaps(kit.studio.edition, games, findings)
    return games


def _painted(studio: Studio, part: Part) -> list[tuple[Download, int]]:
    """Return the part's PDF, named for its paper, and its number of questions; or nothing."""
    pieces = part.pieces(studio)
    documents = lay_out(studio, part, pieces) if pieces else []
    paper = studio.printing.paper
    name, paper_name = f"{part.name}-{paper}.pdf", studio.label(f"kit.{paper}")
    return [
        (
            as_download(studio, document)._replace(
                name=name, title=f"{document.title} ({paper_name})"
            ),
            sum(own.kind == "question" for page in document.pages for own in page.regions),
        )
        for document in documents
        if studio.findings.passed()
    ]


def _note_gaps(edition: Edition, games: PocketGames, findings: Findings) -> None:
    if len(games.tasters) < len(games.whole):
        findings.note(
            f"One game needs more than {MOST_PAGES} pages, so the site lacks a taster on A4, "
            "Letter or both. It offers the whole pocket game.",
            edition.game.title.where,
        )
    known = {card.id.lower() for card in edition.deck}
    for card_id in edition.taster_ids:
        if card_id.lower() not in known:
            findings.note(f"No card in play has the id {quoted(card_id)}.", card_id.where)
