"""simulate, and the check of the stated playing time."""

import json

import pytest
from support.editions import cards, run

from bitcoinlumbus_print.check.play.forecast import REMEMBERED

ESTIMATE = "an estimate, not measured on players"
SURE = "simulation: {seconds_per_turn: 30, right: {explorer: 1, navigator: 1, captain: 1}}"


def simulate(own, *args):
    options = own.options if own else []
    return json.loads(run("simulate", "--format", "json", "--games", 300, *options, *args).stdout)


def add(own, lines):
    return own.edit("game.yaml", "waive: {}", f"{lines}\nwaive: {{}}")


def test_the_report_has_its_fields_and_adds_up():
    report = simulate(None, "--players", 3, "--seed", 5)
    assert [report[key] for key in ("players", "games", "seed", "stalled")] == [3, 300, 5, 0]
    assert 22 <= report["turns"]["median"] < report["turns"]["p95"] <= 55
    assert report["minutes"]["median"] == pytest.approx(report["turns"]["median"] * 0.75, abs=0.06)
    assert len(report["wins_by_seat"]) == 3
    assert sum(report["wins_by_seat"]) == pytest.approx(1)
    assert sum(bar["games"] for bar in report["histogram"]) == 300
    assert report["assumptions"]["right"] == {"explorer": 0.75, "navigator": 0.6, "captain": 0.45}
    assert ESTIMATE in report["note"]


def test_the_text_says_what_is_assumed_and_what_holds_players_up():
    output = run("simulate", "--games", 100).output
    for words in (ESTIMATE, "45 seconds a turn", "reaching the Citadel", "Wins by seat", "###"):
        assert words in output


def test_a_seed_gives_the_same_games_and_another_gives_others():
    first = simulate(None, "--seed", 1)
    REMEMBERED.clear()
    assert simulate(None, "--seed", 1) == first
    assert simulate(None, "--seed", 1)["histogram"] != simulate(None, "--seed", 2)["histogram"]


def test_players_who_are_always_right_take_the_turns_that_arithmetic_gives(edition):
    own = edition(cards(12))
    add(own, SURE)
    own.edit("game.yaml", "  answered: {captain: 1}\n", "")
    report = simulate(own, "--players", 2)
    # Twelve turns each on Explorer cards, and the first player's step into the Citadel.
    assert (report["turns"]["median"], report["minutes"]["median"]) == (25, 12.5)
    assert report["wins_by_seat"][0] > 0.9


def test_a_long_route_and_many_captain_cards_take_much_longer(edition):
    own = edition()
    shipped = simulate(own)
    own.edit("game.yaml", "spaces: 12", "spaces: 20")
    own.edit("game.yaml", "{captain: 1}", "{captain: 9}")
    report = simulate(own)
    assert report["turns"]["median"] > 1.7 * shipped["turns"]["median"]
    assert report["last_met"]["answered"] > 0.3


def test_a_game_that_nobody_can_win_stalls_and_says_why(edition):
    own = edition(cards(3))
    report = simulate(own, "--games", 20)
    assert (report["stalled"], report["minutes"]["median"], report["histogram"]) == (1, None, [])
    output = run("simulate", "--games", 20, *own.options).output
    assert "Nobody can win" in output
    assert "20 of 20 games" in output


def test_more_players_than_the_game_takes_are_refused():
    assert "fit --players 5" in run("simulate", "--players", 5, expect=2).output


@pytest.mark.parametrize(
    ("assumption", "code"),
    [
        ("right: {explorr: 0.5}", "unknown-level"),
        ("right: {explorer: 75}", "bad-value"),
        ("seconds_per_turn: 0", "bad-value"),
        ("players: 6", "bad-value"),
    ],
)
def test_a_wrong_assumption_is_an_error_on_its_line(edition, assumption, code):
    own = edition(cards(1))
    line = add(own, f"simulation: {{{assumption}}}")
    found = own.only_finding()
    assert (found["code"], found["line"]) == (code, line)
    assert code in run("simulate", *own.options, expect=1).output


def test_check_warns_when_the_game_no_longer_fits_its_minutes(edition):
    own = edition()
    line = add(own, "minutes: 30")
    assert own.codes() == []
    own.edit("game.yaml", "spaces: 12", "spaces: 21")
    found = own.only_finding()
    assert (found["code"], found["severity"], found["line"]) == ("playing-time", "warning", line)
    assert ESTIMATE in found["message"]
    assert "fit --minutes 30" in found["message"]
    own.edit("game.yaml", "waive: {}", "waive: {playing-time: We timed it.}")
    assert own.codes() == []
