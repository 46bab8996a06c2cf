"""fit: whatever the cards are, the result passes, can be won, and is the user's file still."""

import json
import shutil
import tempfile
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from support.editions import GAME, ROOT, TOPICS, Edition, card, cards, run, snapshot
from support.paper import all_text

from bitcoinlumbus_print import api

LEVELS = ["explorer", "navigator", "captain"]


def whole(own):
    """No longer a draft: its counts have to be right."""
    own.draft = False
    return own


def fit(own, *args, **kwargs):
    return run("fit", *whole(own).options, *args, **kwargs).output


def text(own):
    return (own.content / "game.yaml").read_text(encoding="utf-8")


def game(own):
    return yaml.safe_load(text(own))


def played(own):
    return json.loads(run("simulate", "--format", "json", "--games", 200, *own.options).stdout)


def looks(own):
    look = api.load(content=own.content, layouts=own.layouts).look
    return {key: (v.symbol, v.color) for key, v in (*look.topics.items(), *look.levels.items())}


def deck_of(*topics):
    return [card(number, topic=topic) for number, topic in enumerate(topics, 1)]


def test_the_shipped_game_is_left_as_it_is(edition):
    own = edition()
    before = snapshot(own.content)
    assert "Nothing was changed" in fit(own)
    assert snapshot(own.content) == before


def test_outside_an_edition_nothing_is_written():
    assert "init" in run("fit", "--players", 2, expect=2).output
    assert "simulation" not in yaml.safe_load((ROOT / "content/game.yaml").read_bytes())


def test_topics_and_levels_without_cards_go_and_each_change_is_shown(edition):
    own = edition(deck_of("keys", "safety", "keys"))
    before, kept = snapshot(own.content), looks(own)
    dry = fit(own, "--dry-run")
    assert snapshot(own.content) == before
    for change in ("cards: 158 -> 3", "topics.money: removed", "victory.markers: 7 -> 4"):
        assert change in dry
    assert fit(own).splitlines()[:-1] == dry.splitlines()[:-1]
    assert looks(own) == {key: kept[key] for key in ("keys", "safety", "explorer")}
    assert (game(own)["victory"], game(own)["variant"]) == ({"markers": 4, "topics": 2}, True)
    assert own.codes() == []


def test_count_errors_suggest_fit_and_an_empty_topic_is_reported_once(edition):
    own = edition()
    (own.cards / "mining.yaml").unlink()
    errors = [found["message"] for found in own.findings() if found["severity"] == "error"]
    assert all('"fit"' in message for message in errors)
    assert sum("Mining" in message for message in errors) == 1


@pytest.mark.parametrize(("mark", "line_end"), [("", "\n"), ("\ufeff", "\r\n"), ("", "\r")])
def test_comments_order_and_line_ends_stay(edition, mark, line_end):
    own = edition(cards(4))
    own.edit("game.yaml", "cards: 158", "Cards:   158  # für die 7b 🙂")
    before = text(own).splitlines()
    own.write("content/game.yaml", mark + line_end.join([*before, ""]))
    fit(own)
    saved = (own.content / "game.yaml").read_bytes().decode()
    assert saved.startswith(mark + before[0])
    after = saved.removeprefix(mark).split(line_end)
    assert after[:-1] == saved.removeprefix(mark).splitlines()
    assert "Cards:   4  # für die 7b 🙂" in after
    comments = [[line for line in lines if line.strip()[:1] == "#"] for lines in (before, after)]
    assert comments[0] == comments[1]
    assert list(game(own))[:-1] == list(yaml.safe_load("\n".join(before)))


def test_counts_that_are_left_out_are_filled_in(edition):
    own = edition(deck_of("keys", "keys", "money"))
    for line in ("cards: 158", "topic_count: 12", "total: 56", "per_topic: {min: 4, max: 6}"):
        own.edit("game.yaml", line, "")
    own.edit("game.yaml", "cards: 60", "cards:")
    assert "cards: 3 (new)" in fit(own)
    assert game(own)["levels"][0]["per_topic"] == {"min": 1, "max": 2}
    assert own.codes() == []


def test_new_topics_are_added_with_a_look_that_no_other_has(edition):
    own = edition(deck_of("money", "black-holes", "Black Holes", "Физика", "Wer? Wo: #1", "C++"))
    assert "so it becomes a topic" in fit(own)
    assert [tuple(topic.values()) for topic in game(own)["topics"]] == [
        ("money", "Money"),
        ("black-holes", "Black Holes", "pioneers"),
        ("topic", "Физика", "history"),
        ("wer-wo-1", "Wer? Wo: #1", "supply"),
        ("c", "C++", "keys"),
    ]
    assert own.codes() == []


@pytest.mark.parametrize(
    ("odd", "words"),
    [
        ({"topic": "mony"}, "looks like a slip"),
        ({"topic": "Astronomy"}, "No symbol and color are left"),
        ({"level": "hard"}, "cannot guess the rules"),
        ({"answer": "E"}, "bad-answer"),
        ({"question": "Why so long? " * 200}, "text-overflow"),
    ],
)
def test_what_no_number_can_mend_is_named_and_nothing_is_written(edition, odd, words):
    own = edition([*cards(12), card(13, **odd)])
    before = snapshot(own.content)
    output = fit(own, expect=1)
    assert words in output
    assert str(own.cards / "deck.yaml") in output
    assert snapshot(own.content) == before


def test_a_topic_or_level_deleted_from_game_yaml_goes_with_its_cards_or_comes_back(edition):
    own = edition()
    kept, source = looks(own), text(own)
    captain = source[source.index("  - id: captain") : source.index("\n# A topic has")]
    for lines in (captain, "  - {id: keys, name: Keys}\n", "  - {id: mining, name: Mining}\n"):
        own.edit("game.yaml", lines, "")
    (own.cards / "mining.yaml").unlink()
    assert "To play without it" in fit(own)
    assert looks(own) == {key: look for key, look in kept.items() if key != "mining"}
    assert game(own)["levels"][2]["unlock"] == GAME["levels"][2]["unlock"]


def test_a_look_that_went_by_place_is_pinned_and_an_orphaned_one_becomes_a_comment(edition):
    own = edition(deck_of("second", "keys"))
    own.edit("game.yaml", "id: money", "id: first")
    own.edit("game.yaml", "id: pioneers", "id: second")
    own.edit("game.yaml", "id: history", "id: stars")
    layout = own.write("layouts/layout.yaml", 'topics:\n  stars: {symbol: sun, color: "#112233"}\n')
    second = looks(own)["second"]
    assert "topics.stars: removed" in fit(own)
    assert looks(own)["second"] == second
    assert (
        layout.read_text(encoding="utf-8")
        == 'topics:\n  # stars: {symbol: sun, color: "#112233"}\n'
    )
    assert own.codes() == []


def test_a_retired_card_keeps_its_topic_and_level(edition):
    own = edition([*cards(2), card(9, level="captain", retired="yes")])
    assert "only retired cards" in fit(own)
    assert [level["cards"] for level in game(own)["levels"]] == [2, 0]
    assert (own.codes(), played(own)["stalled"]) == ([], 0)


def test_a_route_too_long_for_the_board_is_cut(edition):
    own = edition(cards(12))
    own.edit("game.yaml", "spaces: 12", "spaces: 40")
    assert "route.spaces: 40 -> 21" in fit(own)


def test_a_pass_that_always_fills_up_too_early_is_mended(edition):
    own = edition([*cards(2), card(3, level="navigator")])
    own.edit("game.yaml", "max_per_topic: 1", "max_per_topic: 2")
    own.edit("game.yaml", "max_bonus: 2", "max_bonus: 0")
    own.edit("game.yaml", "pass_size: 7", "pass_size: 4")
    own.edit("game.yaml", "{markers: 3, topics: 3}", "{markers: 4}")
    own.edit("game.yaml", "  markers: 7", "  markers: 4")
    fit(own)
    assert (game(own)["victory"]["topics"], played(own)["stalled"]) == (2, 0)


@pytest.mark.parametrize(("minutes", "players"), [(15, 4), (25, 2), (30, 6)])
def test_the_minutes_are_reached_and_check_agrees(edition, minutes, players):
    own = edition()
    assert "not measured on players" in fit(own, "--minutes", minutes, "--players", players)
    report = played(own)
    assert (game(own)["minutes"], report["players"]) == (minutes, players)
    assert report["minutes"]["median"] == pytest.approx(minutes, rel=0.15)
    assert own.codes() == []


def test_a_game_that_takes_the_minutes_already_only_states_them(edition):
    own = edition()
    fit(own, "--minutes", 30)
    assert game(own) == GAME | {"minutes": 30}


@pytest.mark.parametrize("minutes", [1, 600])
def test_minutes_out_of_reach_give_the_nearest(edition, minutes):
    own = edition(cards(6))
    output = fit(own, "--minutes", minutes)
    assert f"The nearest is {game(own)['minutes']} " in output
    assert game(own)["route"]["spaces"] == (3 if minutes == 1 else 21)
    assert own.codes() == []


@settings(max_examples=8)
@given(
    deck=st.lists(
        st.tuples(st.sampled_from([*TOPICS[:7], "Sea Life"]), st.sampled_from(LEVELS)),
        min_size=1,
        max_size=30,
    ),
    flow=st.sampled_from([True, False, None]),
    most_of_a_topic=st.integers(1, 3),
    bonus=st.integers(0, 3),
    victory=st.integers(0, 12),
    spaces=st.integers(1, 30),
    moves=st.tuples(*[st.integers(0, 3)] * 3),
    minutes=st.none() | st.integers(5, 90),
    players=st.none() | st.integers(1, 6),
)
def test_any_deck_then_passes_can_be_won_and_needs_no_second_fit(
    deck, flow, most_of_a_topic, bonus, victory, spaces, moves, minutes, players
):
    written = GAME | {
        "levels": [own | {"move": move} for own, move in zip(GAME["levels"], moves, strict=True)],
        "markers": GAME["markers"] | {"max_per_topic": most_of_a_topic, "max_bonus": bonus},
        "victory": GAME["victory"] | {"markers": victory},
        "route": {"spaces": spaces},
    }
    args = [*["--minutes", minutes] * bool(minutes), *["--players", players] * bool(players)]
    folder = Path(tempfile.mkdtemp(dir=Path.cwd()))
    own = Edition(folder, [card(n, topic=t, level=level) for n, (t, level) in enumerate(deck)])
    own.write("content/game.yaml", yaml.safe_dump(written, default_flow_style=flow))
    fit(own, *args)
    assert set(own.codes()) <= {"letter-bias"}
    assert played(own)["stalled"] < 0.1
    assert "Nothing was changed" in fit(own, *args)
    shutil.rmtree(folder)


def test_a_game_for_one_with_one_level_and_no_bonus_prints_none_of_what_it_lacks(edition):
    own = edition(cards(12))
    own.edit("game.yaml", "max_bonus: 2", "max_bonus: 0")
    own.edit("game.yaml", "min: 2, max: 4", "min: 1, max: 1")
    assert any("lets nobody hold one" in note["message"] for note in own.report()["notes"])
    assert "markers.bonus: 8 -> 0" in fit(own)
    own.build("rules", "box", "markers")
    words = " ".join(all_text(path) for path in own.output.glob("*.pdf"))
    assert "for 1 player" in words
    for lacking in ("1 players", "seals", "neutral bonus", "have unlocked", "of its level"):
        assert lacking not in words
