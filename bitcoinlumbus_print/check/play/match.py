"""Play one simulated game, from the setup to a winner."""

from collections.abc import Callable, Iterable

from msgspec import Struct

from bitcoinlumbus_print.check.play import rules
from bitcoinlumbus_print.check.play.rules import PlayedCard, Player, Recall
from bitcoinlumbus_print.check.play.strategy import Counts, Strategy, harbor_choice
from bitcoinlumbus_print.model.game import Game

# A game without a winner after this many turns for each player has stalled.
MAX_ROUNDS = 150

# Gives a number from 0 up to 1. Only Random.random is promised to stay the same in every Python.
Chance = Callable[[], float]


class Pile:
    def __init__(self, cards: Iterable[PlayedCard], chance: Chance) -> None:
        self._pile = list(cards)
        self._chance = chance
        self.discards: list[PlayedCard] = []
        self.drawn = 0

    def draw(self) -> PlayedCard | None:
        """Take a card at random, which is as good as shuffling. Return None if all are held."""
        self.drawn += 1
        if not self._pile:
            self._pile, self.discards = self.discards, []
        return self._pile.pop(int(self._chance() * len(self._pile))) if self._pile else None


class Ending(Struct, frozen=True):
    """How a game was won. `last_met` are the conditions of victory that the last turn met.

    `drawn` says how often each level's deck was drawn from.
    """

    turns: int
    seat: int
    last_met: list[str]
    drawn: dict[str, int]


class Match:
    def __init__(self, game: Game, counts: Counts, chance: Chance) -> None:
        self._game = game
        self._chance = chance
        self._chances = game.chances
        self._strategy = Strategy(game, counts)
        self._cards: dict[str, list[PlayedCard]] = {level.id: [] for level in game.levels}
        for level in game.levels:
            for topic, row in counts.items():
                self._cards[level.id] += [PlayedCard(level.id, topic, level.move)] * row[level.id]

    def set_up(self) -> dict[str, Pile]:
        return {level: Pile(cards, self._chance) for level, cards in self._cards.items()}

    def play(self, players: int) -> Ending | None:
        """Play one game, starting with seat 0. Return None if it stalls."""
        decks, seats = self.set_up(), [Player()] * players
        for turn in range(MAX_ROUNDS * players):
            seat = turn % players
            before = seats[seat]
            seats[seat] = self.take_turn(before, decks)
            if rules.has_won(self._game, seats[seat]):
                drawn = {level: pile.drawn for level, pile in decks.items()}
                return Ending(turn + 1, seat, rules.unmet_conditions(self._game, before), drawn)
        return None

    def take_turn(self, player: Player, decks: dict[str, Pile]) -> Player:
        plan = self._strategy.plan(player)
        if card := harbor_choice(player, plan):
            return self._recall(player, card, decks)
        for level in plan.decks:
            if card := decks[level].draw():
                right = self._chance() < self._chances[level]
                if right:
                    decks[level].discards.append(card)
                return rules.after_new_card(self._game, player, card, right=right)
        return self._recall(player, player.harbor[0], decks) if player.harbor else player

    def _recall(self, player: Player, card: PlayedCard, decks: dict[str, Pile]) -> Player:
        assumed = self._game.simulation
        if self._chance() < assumed.harbor_free:
            recall = Recall.FREE
        else:
            recall = Recall.HELPED if self._chance() < assumed.harbor_helped else Recall.WRONG
        if recall is not Recall.WRONG:
            decks[card.level].discards.append(card)
        return rules.after_harbor_card(self._game, player, card, recall)
