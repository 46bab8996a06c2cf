"""The layouts folder in, a Look out. What the folder lacks comes from the shipped one."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import TypeVar

from bitcoinlumbus_print.load.artwork import load_artwork
from bitcoinlumbus_print.load.schema import read_record
from bitcoinlumbus_print.load.styles import enlarged_styles, with_sized_styles
from bitcoinlumbus_print.load.yaml_tree import overlay, read_yaml
from bitcoinlumbus_print.model.edition import SHIPPED, Folders, Look
from bitcoinlumbus_print.model.findings import Findings, quoted, suggestion
from bitcoinlumbus_print.model.game import Game, Level, Topic
from bitcoinlumbus_print.model.layout import Badge, Layout, LevelLook
from bitcoinlumbus_print.model.text import Text

L = TypeVar("L", Badge, LevelLook)


def load_look(folders: Folders, game: Game, findings: Findings) -> Look | None:
    shipped_path, own_path = SHIPPED / "layouts" / "layout.yaml", folders.layout_file("layout.yaml")
    tree = read_yaml(shipped_path, findings)
    layout = shipped = read_record(tree, Layout, findings)
    if shipped is None:
        return None
    if game.revision == 1:
        tree = overlay(tree, read_yaml(Path(__file__).with_name("revision-1.yaml"), findings))
    # After a fault the shipped layout stands in, so that the cards are still checked.
    is_own = own_path.resolve() != shipped_path
    if is_own or game.revision == 1:
        with findings.catching():
            tree = overlay(tree, read_yaml(own_path, findings)) if is_own else tree
            layout = read_record(tree, Layout, findings)
    artwork = load_artwork(folders, findings)
    if layout is None or not _has_its_artwork(layout, list(artwork), findings):
        layout = shipped
    topics = _deal(game.topics, layout.topics, shipped.topics, "topics", findings)
    levels = _deal(game.levels, layout.levels, shipped.levels, "levels", findings)
    layout = with_sized_styles(layout)
    enlarged = enlarged_styles(layout, with_sized_styles(shipped), findings)
    return Look(layout, topics, levels, artwork, shipped.colors, enlarged)


def _references(layout: Layout) -> Iterator[tuple[str, Text]]:
    for badge in (*layout.topics.values(), layout.bonus, *layout.ships):
        yield "symbols", badge.symbol
    for level in layout.levels.values():
        yield "symbols", level.symbol
        yield "art", level.art
    for name in (*layout.board.landmarks, *(piece.art for piece in layout.board.scenery)):
        yield "art", name


def _has_its_artwork(layout: Layout, known: list[str], findings: Findings) -> bool:
    lacking = [(kind, name) for kind, name in _references(layout) if f"{kind}/{name}" not in known]
    for kind, name in lacking:
        names = [key.partition("/")[2] for key in known if key.startswith(kind)]
        message = f"There is no file {kind}/{name}.svg. {suggestion(name, names)}"
        findings.add("bad-artwork", message, name.where)
    return not lacking


def _deal(
    entries: Sequence[Topic | Level],
    looks: Mapping[Text, L],
    shipped: Mapping[Text, L],
    key: str,
    findings: Findings,
) -> dict[str, L]:
    """An id takes its own entry, or the one that it pins, or else the first that is unused."""
    ids: list[str] = [entry.id for entry in entries]
    chosen: dict[str, Text] = {entry.id: _entry_for(entry, looks, shipped) for entry in entries}
    wanted = {*ids, *chosen.values(), *shipped}
    for name in looks:
        if name not in wanted:
            message = f"game.yaml has no {quoted(name)} among its {key}. {suggestion(name, ids)}"
            findings.add("unknown-field", message, name.where)
    spare = [name for name in looks if name not in chosen.values()]
    first = next(iter(looks))
    dealt = {}
    for entry in entries:
        name = chosen[entry.id]
        if name in looks:
            dealt[entry.id] = looks[name]
            continue
        if entry.look:
            message = f'layout.yaml has no {quoted(name)} under "{key}". {suggestion(name, looks)}'
            findings.add("unknown-field", message, entry.look.where)
        elif spare:
            message = (
                f'"{entry.id}" has the look of "{spare[0]}" only by its place in this list. '
                f'Add "look: {spare[0]}" to keep it when the list changes.'
            )
            findings.note(message, entry.at("id"))
        else:
            fields = ", ".join(looks[first].written_keys())
            message = f'Add "{entry.id}" under "{key}" in layout.yaml, with: {fields}.'
            findings.add("missing-field", message, entry.at("id"))
        dealt[entry.id] = looks[spare.pop(0) if spare else first]
    return dealt


def _entry_for(entry: Topic | Level, looks: Mapping[Text, L], shipped: Mapping[Text, L]) -> Text:
    written_for_it = entry.id in looks and entry.id not in shipped
    return Text(entry.look.lower() if entry.look and not written_for_it else entry.id)
