"""Hints, verdicts and winnable deals, at the table. The solver gets a node budget, not a clock."""

import pytest

import solon.old as solon
from old_player import Player, keys_for
from old_positions import every_game, made_up, played, winning
from solon.old.thinking import Thinker


@pytest.fixture(autouse=True)
def nodes_for_seconds(monkeypatch):
    clock = property(lambda thinker: thinker.job.nodes / 4000)
    monkeypatch.setattr(Thinker, "elapsed", clock)
    monkeypatch.setattr("solon.old.ui.advice.SECONDS_A_DEAL", 1)


def follow_hints(player):
    for count in range(600):
        if "Hint: " not in player.press("w").text:
            return count
        player.press("enter")
        while "(Y/N)" in player.text:
            player.press("n" if "Finish" in player.text else "y")
        if "YOU WON" in player.text:
            return count
    raise AssertionError("the hints go round in circles")


@every_game
def test_following_hints_wins_with_one_search(home, game, monkeypatch):
    player = Player(home, game, winning(game)[0]).press("w").expect("face-down cards", "assisted")
    assert "chosen" in player.table.marks.values()
    assert player.press("esc").table.session.steps == []
    monkeypatch.setattr("solon.old.ui.advice.Thinker", None)
    follow_hints(player)
    player.expect("Wins: 1")


@every_game
def test_following_hints_ends_where_no_win_is_in_sight(home, game, monkeypatch):
    monkeypatch.setattr("solon.old.ui.advice.SECONDS", 0.001)
    player = Player(home, game, 4).press("w").expect("Only the most promising move").press("esc")
    assert follow_hints(player) > 3


def test_a_hint_that_wins_looks_for_no_other_move(home, monkeypatch):
    monkeypatch.setattr("solon.old.ui.advice.fallback", None)
    Player(home, "lucie", winning("lucie")[0]).press("w").expect("This leads to a win")


def test_a_hinted_shuffle_always_asks(home):
    position = made_up("lucie", {"A": "QC KC"}, "JC KD KH KS")
    Player(home, position, ask_shuffle="no").press("w", "enter").expect("Shuffle now?")


def test_any_key_stops_a_search_and_does_nothing_else(home):
    player = Player(home, "zodiac", 1)
    player.driver.feed("v")
    player.expect("Thinking", "Any key stops").press("d")
    assert (player.table.session.steps, player.table.session.assisted) == ([], False)


def test_verdicts(home, monkeypatch):
    Player(home, "klondike", winning("klondike")[0]).press("v").expect("Yes,", "face-down cards")
    Player(home, "lucie", 1).press("v").expect("if you end this hand as the hints")
    Player(home, made_up("zodiac", {"A": "2H 9S"})).press("v").expect("No, this game cannot be won")
    monkeypatch.setattr("solon.old.ui.advice.SECONDS", 0.001)
    Player(home, "intelligence", 1).press("v").expect("Not known")


def test_the_way_back_to_the_last_position_that_could_be_won(home):
    piles = {"A": "TC QC", "B": "9C JC", "C": "KC", "D": "KD QD", "E": "KH QH"}
    start = made_up("lucie", piles, "8C JD JH KS", shuffles_left=0, lift_used=True)
    player = Player(home, start)
    player.menu.dealers[type(start)]._finish_offered = True
    for move in ("D-up", "B-A", "D-up", "B-up", "E-up"):
        player.press(*keys_for(player.position, move))
    player.press("v").expect("could 4 moves ago. Go back?").press("y")
    assert player.position == start.play("D-up")


def test_no_way_back_past_a_shuffle(home):
    player = Player(home, "lucie", 1, ask_shuffle="no").press("a", "enter", "enter", "s", "s")
    player.press(*keys_for(player.position, player.position.legal_moves()[0]), "v")
    player.expect("nor could it at any time since the last shuffle")


@pytest.mark.parametrize(
    ("game", "flags"),
    [("lucie", {}), ("zodiac", {"min_draw": 30}), ("klondike", {"turn": 1, "passes": "limited"})],
)
def test_a_winnable_deal(home, game, flags):
    table = Player(home, game, winnable="yes", **flags).table
    position = table.position
    assert not table.session.assisted
    assert position == solon.deal(game, position.deal, **(flags if game == "klondike" else {}))
    assert game != "zodiac" or len(position.piles["draw"]) >= 30
    assert played(position, [move for _, move in table.hints.values()]).won
