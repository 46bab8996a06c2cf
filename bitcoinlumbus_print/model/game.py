"""The numbers of the game, as game.yaml gives them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Annotated, TypeVar
from urllib.parse import urljoin

from msgspec import Meta, field

from bitcoinlumbus_print.model.card import FEWEST_CHOICES, MOST_CHOICES
from bitcoinlumbus_print.model.text import Count, Few, Lines, Record, Several, Share, Text

FORMAT = 1

Id = Annotated[
    str, Meta(pattern=r"^[a-z0-9][a-z0-9_-]*$", description="lower-case letters, digits, hyphens")
]
Language = Annotated[
    str, Meta(pattern=r"^[A-Za-z]{2,3}(-\w+)*$", description="a language tag, such as en or pt-BR")
]
Rate = Annotated[float, Meta(gt=0, le=1, description="a share above 0 and up to 1, such as 0.6")]
Seconds = Annotated[int, Meta(ge=1, le=3600, description="a whole number from 1 to 3600")]
Choices = Annotated[int, Meta(ge=FEWEST_CHOICES, le=MOST_CHOICES, description="2, 3 or 4")]

# The assumed share of right answers in the first level, the second, and any other.
_RIGHT_BY_RANK = (0.75, 0.6, 0.45)


class Players(Record, frozen=True):
    min: Several
    max: Several


class Bounds(Record, frozen=True):
    min: Count
    max: Count


class Requirement(Record, frozen=True):
    """What a Pass must show to unlock a level or to win."""

    markers: Few = 0
    topics: Few = 0
    answered: dict[Text, Several] = field(default_factory=dict)


class Level(Record, frozen=True):
    id: Id
    name: Text
    cards: Count
    move: Few
    per_topic: Bounds
    unlock: Requirement = Requirement()
    look: Text = Text()


class Topic(Record, frozen=True):
    """A topic. `look` names its entry of layout.yaml, where that has none for the id."""

    id: Id
    name: Text
    look: Text = Text()


class Markers(Record, frozen=True):
    total: Count
    per_topic: Several
    bonus: Few
    max_per_topic: Several
    max_bonus: Few
    pass_size: Several


class Route(Record, frozen=True):
    spaces: Several


class Harbor(Record, frozen=True):
    free_move: Few
    helped_move: Few


class Editorial(Record, frozen=True):
    """Thresholds of the editorial checks."""

    min_cards: Count = 20
    letter_share_min: Share = 0.15
    letter_share_max: Share = 0.35
    longest_share_max: Share = 0.35
    shortest_share_max: Share = 0.35
    long_answer_words: Several = 4
    long_answer_ratio: Share = 0.75
    echo_letters: Several = 4
    near_duplicate: Share = 0.75


class Simulation(Record, frozen=True):
    """What the playing time assumes. With no `players`, it is for as many as the game takes."""

    players: Few = 0
    seconds_per_turn: Seconds = 45
    right: dict[Text, Rate] = field(default_factory=dict)
    harbor_free: Share = 0.6
    harbor_helped: Rate = 0.7


class Game(Record, frozen=True, dict=True):
    format: Several
    title: Text
    players: Players
    cards: Count
    levels: tuple[Level, ...]
    topic_count: Several
    topics: tuple[Topic, ...]
    markers: Markers
    route: Route
    harbor: Harbor
    victory: Requirement
    language: Language = "en"
    base_url: Text = Text()
    revision: Several = 1
    encoding: Text = Text()
    min_choices: Choices = MOST_CHOICES
    age: Few = 0
    minutes: Count = 0
    variant: bool = False
    simulation: Simulation = Simulation()
    editorial: Editorial = Editorial()
    waive: dict[Text, Text] = field(default_factory=dict)
    primer: bool = False
    card_url: Text = Text()
    imprint: Lines = Lines()

    @property
    def assumed_players(self) -> int:
        """The number of players for which the playing time is estimated."""
        return self.simulation.players or self.players.max

    @property
    def card_site(self) -> Text:
        """The site whose pages the QR codes open, or nothing if they open the cards' sources."""
        if self.card_url:
            return Text(urljoin(self.card_url, "/"), self.card_url.where)
        return self.base_url

    def level(self, level_id: str) -> Level | None:
        return next((level for level in self.levels if level.id == level_id), None)

    def topic(self, topic_id: str) -> Topic | None:
        return next((topic for topic in self.topics if topic.id == topic_id), None)

    @property
    def requirements(self) -> list[Requirement]:
        return [*(level.unlock for level in self.levels), self.victory]

    @cached_property
    def seals_needed(self) -> dict[str, int]:
        """For each level, the most right answers that an unlock or victory asks for."""
        return {
            level.id: max(need.answered.get(Text(level.id), 0) for need in self.requirements)
            for level in self.levels
        }

    @property
    def seals(self) -> list[Level]:
        """One entry for each right answer that a player has to be able to prove."""
        return [level for level in self.levels for _ in range(self.seals_needed[level.id])]

    @property
    def chances(self) -> dict[str, float]:
        """For each level, the assumed share of right answers to a new card."""
        return {
            level.id: self.simulation.right.get(
                Text(level.id), _RIGHT_BY_RANK[min(rank, len(_RIGHT_BY_RANK) - 1)]
            )
            for rank, level in enumerate(self.levels)
        }


class WordLists(Record, frozen=True):
    """The words behind the editorial checks, in the edition's language."""

    needs_choices: tuple[Text, ...] = ()
    negatives: tuple[Text, ...] = ()
    yes_no_openers: tuple[Text, ...] = ()
    yes_no_choices: tuple[Text, ...] = ()
    all_of_the_above: tuple[Text, ...] = ()
    absolutes: tuple[Text, ...] = ()
    before_letter: tuple[Text, ...] = ()
    after_letter: tuple[Text, ...] = ()
    ageing: tuple[Text, ...] = ()
    common: tuple[Text, ...] = ()


LevelOrTopic = TypeVar("LevelOrTopic", bound=Level | Topic)


def entry_named(word: str, entries: Sequence[LevelOrTopic]) -> LevelOrTopic | None:
    """Return the level or topic that has this id or name, whatever its case and spacing."""
    spelling = " ".join(word.casefold().split())
    return next((own for own in entries if spelling in (own.id, own.name.casefold())), None)


def count_cards(game: Game, cards: Iterable[tuple[str, str]]) -> dict[str, dict[str, int]]:
    """Return the number of cards by topic and then level, given each card's topic and level."""
    tally = Counter(cards)
    return {
        topic.id: {level.id: tally[topic.id, level.id] for level in game.levels}
        for topic in game.topics
    }
