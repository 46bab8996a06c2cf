"""Each rule of the game, with the shipped numbers."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace
from support.editions import ROOT

from bitcoinlumbus_print import api
from bitcoinlumbus_print.check.play import rules
from bitcoinlumbus_print.check.play.match import Match, Pile
from bitcoinlumbus_print.check.play.rules import Pass, PlayedCard, Player, Recall
from bitcoinlumbus_print.check.play.strategy import Strategy, harbor_choice

EDITION = api.load(ROOT)
GAME = EDITION.game
TOPICS = tuple(sorted(topic.id for topic in GAME.topics))
WINNER = Player(13, Pass(TOPICS[:5], 2, ("captain", "navigator")))


def card(level="explorer", topic="money"):
    return PlayedCard(level, topic, GAME.level(level).move)


def table(seed=1):
    return Match(GAME, EDITION.counts, Random(seed).random)


def right(player, played):
    return rules.after_new_card(GAME, player, played, right=True)


def decks_open(held):
    return [level.id for level in rules.open_levels(GAME, held)]


def test_setup_makes_a_deck_of_each_level_and_everyone_starts_with_nothing():
    decks = {level: list(iter(deck.draw, None)) for level, deck in table().set_up().items()}
    sizes = {level: Counter(own.level for own in cards) for level, cards in decks.items()}
    assert sizes == {
        "explorer": {"explorer": 60},
        "navigator": {"navigator": 76},
        "captain": {"captain": 22},
    }
    assert (Player().space, Player().held.markers, Player().harbor) == (0, 0, ())


def test_a_deck_is_shuffled():
    first, second = (list(iter(table(n).set_up()["explorer"].draw, None)) for n in (1, 2))
    assert first != second
    assert Counter(first) == Counter(second)


def test_the_first_seat_starts_and_play_goes_round():
    game = table()
    endings = [game.play(3) for _ in range(50)]
    assert all(ending.seat == (ending.turns - 1) % 3 for ending in endings)
    assert {ending.seat for ending in endings} == {0, 1, 2}


@pytest.mark.parametrize(
    ("held", "opened"),
    [
        (Pass(), 1),
        (Pass(TOPICS[:2], 1), 1),
        (Pass(TOPICS[:3]), 2),
        (Pass(TOPICS[:5]), 2),
        (Pass(TOPICS[:3], 2, ("navigator",)), 2),
        (Pass(TOPICS[:4], 0, ("navigator",)), 2),
        (Pass(TOPICS[:4], 1, ("navigator",)), 3),
    ],
)
def test_levels_unlock_and_easier_decks_stay_open(held, opened):
    assert decks_open(held) == ["explorer", "navigator", "captain"][:opened]


@pytest.mark.parametrize(("level", "spaces"), [("explorer", 1), ("navigator", 2), ("captain", 3)])
def test_a_new_card_answered_right_gives_its_marker_and_moves(level, spaces):
    player = right(Player(4), card(level, "keys"))
    assert (player.space, player.held.topics, player.harbor) == (4 + spaces, ("keys",), ())


def test_a_new_card_answered_wrong_gives_nothing_and_goes_to_the_learning_harbor():
    missed = card("navigator")
    assert rules.after_new_card(GAME, Player(4), missed, right=False) == Player(
        4, Pass(), (missed,)
    )


@pytest.mark.parametrize(("recall", "spaces"), [(Recall.FREE, 1), (Recall.HELPED, 0)])
def test_a_cleared_harbor_card_gives_its_marker_and_moves_only_if_unaided(recall, spaces):
    waiting = (card(), card("captain", "keys"), card())
    player = rules.after_harbor_card(GAME, Player(4, harbor=waiting), waiting[1], recall)
    assert (player.space, player.held.topics) == (4 + spaces, ("keys",))
    assert player.harbor == (card(), card())


@pytest.mark.parametrize("recall", [Recall.WRONG, Recall.DECLINED])
def test_a_harbor_card_that_is_missed_or_declined_stays(recall):
    player = Player(4, harbor=(card(),))
    assert rules.after_harbor_card(GAME, player, card(), recall) == player


@pytest.mark.parametrize("recall", [Recall.FREE, Recall.HELPED])
def test_a_cleared_harbor_card_counts_toward_unlocking_and_victory(recall):
    navigator, captain = card("navigator"), card("captain")
    player = Player(13, Pass(TOPICS[:7]), (navigator, captain))
    player = rules.after_harbor_card(GAME, player, navigator, recall)
    assert "captain" in decks_open(player.held)
    assert rules.has_won(GAME, rules.after_harbor_card(GAME, player, captain, recall))


def test_a_topic_shows_in_the_harbor_so_a_player_picks_one_that_is_needed():
    player = Player(1, Pass(("money",), 2), (card(topic="money"), card(topic="keys")))
    assert harbor_choice(player, Strategy(GAME, EDITION.counts).plan(player)).topic == "keys"


def test_one_marker_of_a_topic_then_two_bonus_markers_and_the_move_in_any_case():
    player, seen = Player(), []
    for _ in range(4):
        player = right(player, card())
        seen.append((player.space, len(player.held.topics), player.held.bonus))
    assert seen == [(1, 1, 0), (2, 1, 1), (3, 1, 2), (4, 1, 2)]


def test_the_pass_holds_seven_markers():
    full = Pass(TOPICS[:7])
    assert rules.with_marker(GAME, full, TOPICS[0]) == full
    assert rules.with_marker(GAME, full, TOPICS[7]) == full


def test_only_a_full_pass_swaps_a_bonus_marker_and_only_for_a_new_topic():
    assert rules.with_marker(GAME, Pass(TOPICS[:4], 2), TOPICS[4]) == Pass(TOPICS[:5], 2)
    assert rules.with_marker(GAME, Pass(TOPICS[:5], 2), TOPICS[5]) == Pass(TOPICS[:6], 1)
    assert rules.with_marker(GAME, Pass(TOPICS[:6], 1), TOPICS[0]) == Pass(TOPICS[:6], 1)


def test_the_citadel_follows_space_12_and_a_ship_stays_there():
    assert "citadel" in rules.unmet_conditions(GAME, right(Player(11), card()))
    assert [right(Player(at), card("captain")).space for at in (10, 12, 13)] == [13, 13, 13]


@pytest.mark.parametrize(
    ("condition", "player"),
    [
        ("citadel", replace(WINNER, space=12)),
        ("markers", replace(WINNER, held=replace(WINNER.held, bonus=1))),
        ("topics", replace(WINNER, held=replace(WINNER.held, topics=(*TOPICS[:4], TOPICS[3])))),
        ("answered", replace(WINNER, held=replace(WINNER.held, seals=("navigator",)))),
        ("harbor", replace(WINNER, harbor=(card(),))),
    ],
)
def test_victory_takes_all_five_conditions_at_once(condition, player):
    assert rules.has_won(GAME, WINNER)
    assert not rules.has_won(GAME, player)
    assert rules.unmet_conditions(GAME, player) == [condition]


def test_an_empty_deck_is_made_anew_from_its_discards():
    deck = Pile([card(topic="keys"), card()], Random(1).random)
    first = deck.draw()
    deck.discards.append(first)
    assert deck.draw() != first
    assert [deck.draw(), deck.draw()] == [first, None]


def test_a_turn_plays_one_unlocked_card_and_no_card_or_marker_is_ever_short():
    game = table()
    decks, seats = game.set_up(), [Player()] * 4
    for turn in range(400):
        before = seats[turn % 4]
        after = seats[turn % 4] = game.take_turn(before, decks)
        assert abs(len(after.harbor) - len(before.harbor)) <= 1
        assert {own.level for own in after.harbor} <= set(decks_open(before.held))
        assert max(Counter(t for seat in seats for t in seat.held.topics).values(), default=0) <= 4
        assert sum(seat.held.bonus for seat in seats) <= 8
    in_decks = sum(len(list(iter(deck.draw, None))) for deck in decks.values())
    assert in_decks + sum(len(seat.harbor) for seat in seats) == 158
