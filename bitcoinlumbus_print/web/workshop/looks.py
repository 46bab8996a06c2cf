"""Give an edition's topics their colors and symbols, and the game its logo.

A topic's "look" is its entry in layout.yaml. A topic from a sheet keeps its look by its cards, and
a picked symbol belongs to that look. So both survive a new name, or the loss of another topic.
"""

from collections import Counter
from collections.abc import Mapping
from pathlib import PurePosixPath

from bitcoinlumbus_print import api
from bitcoinlumbus_print.load.pictures import read_picture
from bitcoinlumbus_print.load.text import read_text
from bitcoinlumbus_print.load.workspace import GAME, LAYOUT, PICTURES
from bitcoinlumbus_print.model.edition import Edition
from bitcoinlumbus_print.model.findings import ContentError
from bitcoinlumbus_print.model.picture import ROOMS
from bitcoinlumbus_print.model.text import Text
from bitcoinlumbus_print.web.workshop.wording import RefusedError, Said
from bitcoinlumbus_print.web.workshop.work import GameChoices, Upload
from bitcoinlumbus_print.write.user_files import saved_like
from bitcoinlumbus_print.write.yaml_edit import Trail, as_yaml, with_value


def set_value(files: dict[str, bytes], name: str, trail: Trail, text: str) -> None:
    """Set one key in one of the edition's YAML files, which need not exist yet."""
    file = Upload(name, files.get(name, b"")).as_file()
    files[name] = saved_like(file, with_value(read_text(file), trail, as_yaml(text)))


def looks_of(edition: Edition) -> dict[str, str]:
    """Return the name of each topic's look."""
    entries = edition.look.layout.topics.items()
    return {
        topic: next(str(name) for name, own in entries if own is badge)
        for topic, badge in edition.look.topics.items()
    }


def own_topics(edition: Edition, own_cards: frozenset[str]) -> set[str]:
    """Return the topics that have no other cards than the sheet's."""
    return set(edition.look.topics) - {
        card.topic for card in edition.deck if card.id not in own_cards
    }


def slots_of(
    edition: Edition, looks: Mapping[str, str], own_cards: frozenset[str]
) -> dict[str, str]:
    """Return for each topic the key under which a symbol is picked for it."""
    own = own_topics(edition, own_cards)
    return {topic: f"own {look}" if topic in own else topic for topic, look in looks.items()}


def apply_looks(
    files: dict[str, bytes],
    choices: GameChoices,
    own_cards: frozenset[str],
    earlier: Mapping[str, str],
) -> None:
    """Write the looks and the logo into the files. `earlier` has the last look of each card."""
    if not (earlier or choices.symbols or choices.logo or choices.without_logo):
        return
    edition = api.load(files)
    fitted = looks_of(edition)
    looks = _kept_looks(edition, own_topics(edition, own_cards), earlier)
    for position, topic in enumerate(edition.game.topics):
        if looks[topic.id] != fitted[topic.id]:
            set_value(files, GAME, ["topics", position, "look"], looks[topic.id])
    picked, slots = dict(choices.symbols), slots_of(edition, looks, own_cards)
    wanted = {looks[topic]: picked.get(slot, "") for topic, slot in slots.items()}
    for look, symbol in _changed_symbols(edition, wanted).items():
        set_value(files, LAYOUT, ["topics", look, "symbol"], symbol)
    if choices.logo:
        name = _checked_logo(choices.logo)
        files[PICTURES + name] = choices.logo.data
        set_value(files, LAYOUT, ["pictures", "logo"], name)
    elif choices.without_logo and edition.look.layout.pictures.logo:
        set_value(files, LAYOUT, ["pictures", "logo"], "")


def _kept_looks(edition: Edition, own: set[str], earlier: Mapping[str, str]) -> dict[str, str]:
    """Give each of the `own` topics the look that most of its cards had, or else a free one."""
    fitted, known = looks_of(edition), list(map(str, edition.look.layout.topics))
    looks = {topic: look for topic, look in fitted.items() if topic not in own}
    votes = Counter((str(card.topic), earlier.get(card.id, "")) for card in edition.deck)
    wishes = [wish for wish, _ in votes.most_common()]
    wishes += [*fitted.items(), *((topic, look) for topic in fitted for look in known)]
    for topic, look in wishes:
        if topic in own and topic not in looks and look in known and look not in looks.values():
            looks[topic] = look
    return fitted | looks


def _changed_symbols(edition: Edition, wanted: Mapping[str, str]) -> dict[str, str]:
    """Return new symbols by look: the `wanted` ones, and another for a look that loses its own."""
    entries = edition.look.layout.topics
    usual = {look: str(entries[Text(look)].symbol) for look in wanted}
    picked = {look: own for look, own in wanted.items() if f"symbols/{own}" in edition.look.artwork}
    taken = set((usual | picked).values())
    spare = (str(own.symbol) for own in entries.values() if own.symbol not in taken)
    losers = [look for look, own in usual.items() if look not in picked and own in picked.values()]
    symbols = picked | {look: next(spare, usual[look]) for look in losers}
    return {look: symbol for look, symbol in symbols.items() if symbol != usual[look]}


def _checked_logo(logo: Upload) -> str:
    """Return the logo's name in the edition, or refuse one that cannot be printed."""
    suffix = PurePosixPath(logo.name).suffix.lower()
    name = f"logo{suffix if suffix in ('.svg', '.jpg', '.jpeg') else '.png'}"
    try:
        read_picture(Upload(name, logo.data).as_file(), ROOMS["logo"])
    except ContentError as error:
        raise RefusedError("logo", Said(f"logo.{error.code}", text=str(error))) from error
    return name
