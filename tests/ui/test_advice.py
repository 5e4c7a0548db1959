"""Hints, verdicts and the review, at the table. The solver gets a count of steps, not a clock."""

from itertools import count

import pytest

from player import Player
from positions import FIXTURES, every_game, made_up, record_of, solved, winning
from solon.coach.analysis import Analysis
from solon.ui.kit.events import TICK


@pytest.fixture(autouse=True)
def steps(monkeypatch):
    allowed = [10**6]
    monkeypatch.setattr(
        "solon.thinking.timer", lambda _: (lambda n: lambda: next(n) / allowed[0])(count(1))
    )
    return allowed


@every_game
@pytest.mark.usefixtures("quick_coach")
def test_after_a_yes_the_hints_follow_the_solver_to_the_win(home, game):
    player = Player(home, game, winning(game)[0]).press("w").expect("Chance: ", "»", "assisted")
    player.press("esc", "v").expect("Yes, ").press(" ")
    for _ in range(600):
        player.press("w").expect("sees hidden cards").press("enter")
        while "(Y/N)" in player.text:
            player.press("n" if "Finish" in player.text else "y")
        if not player.table:
            break
    player.expect("!!!YOU WON!!!")


def test_leaving_the_solvers_line_brings_the_coach_back(home):
    player = Player(home, "klondike", 1).press("v", " ", "w").expect("sees hidden cards")
    player.press("esc", "s", "s", "s", "w").expect("Chance: ").lacks("hidden")


def test_the_solvers_shift_says_which_card_ends_on_top(home):
    piles = {"9": "QC JC KC", "draw": "TC"}
    start = made_up("zodiac", piles, "9C KD KH KS AC AD AH AS", held="9")
    Player(home, start).press("v", " ", "w").expect("Leaves the J♣ on top. The solver then wins")


def test_a_hinted_shuffle_always_asks(home):
    position = made_up("lucie", {"A": "QC KC"}, "JC KD KH KS")
    Player(home, position, ask_shuffle="no").press("w", "enter").expect("Shuffle now?")


def test_any_key_stops_a_search_and_does_nothing_else(home):
    player = Player(home, "freecell", 11982)
    player.driver.feed("v")
    player.expect("Thinking", "Any key stops").driver.feed("d")
    assert (player.lacks("Thinking").steps, player.session.notes.assisted) == ([], False)


def test_each_verdict_and_whether_it_counts_as_help(home, steps):
    def asked(*start):
        player = Player(home, *start).lacks("assisted").press("v")
        return player.text, player.session.notes.assisted

    for start, words in [
        (("klondike", 1), "Yes, this game can still be won"),
        (("klondike", 1613), "No, this game cannot be won"),
        (("lucie", 1), "cards can go up in this hand. The coach's chance: "),
    ]:
        text, assisted = asked(*start)
        assert words in text and assisted
    steps[0] = 1
    text, assisted = asked("intelligence", 1)
    assert "Not known" in text and not assisted


def test_a_hint_with_nothing_to_offer_is_no_help(home):
    player = (
        Player(home, made_up("zodiac", {"A": "QC KC"}, "JC KD KH KS AC AD AH AS"))
        .press("w")
        .expect("No way on")
    )
    assert not player.session.notes.assisted


def test_the_way_back_names_the_move_that_lost(home):
    piles = {"A": "TC QC", "B": "9C JC", "C": "KC", "D": "KD QD", "E": "KH QH"}
    start = made_up("lucie", piles, "8C JD JH KS", redeals=0, grace_used=True)
    player = Player(home, start).play("D-up B-A D-up B-up E-up").press("v")
    player.press("n", "w").lacks("hidden").press("esc", "v")
    player.expect("could be 4 moves ago. Go back?", "losing move: move J♣ from B to A").press("y")
    assert player.steps == ["D-up"]
    player.expect("It can be won from here").press("w").expect("sees hidden cards")


def test_no_way_back_past_a_shuffle(home):
    player = Player(home, "lucie", 1, ask_shuffle="no").play("A-up shuffle shuffle")
    player.play(str(player.position.moves()[0])).press("v")
    player.expect("and has been lost since the last shuffle")


@pytest.mark.parametrize(
    ("game", "flags"),
    [("lucie", {}), ("zodiac", {"min_draw": 30}), ("klondike", {"turn": 1, "passes": "limited"})],
)
def test_a_winnable_deal(home, game, flags):
    player = Player(home, game, winnable="yes", **flags).lacks("assisted")
    assert game != "zodiac" or len(player.position.piles["draw"]) >= 30
    assert solved(player.position, 10**6, tidy=True).verdict == "won"


def test_a_run_of_shifts_is_one_hint_and_one_step(home):
    piles = {"9": "6H 9H 8H TH", "2": "7H", "3": "QH", "draw": "JH 5H"}
    position = made_up("zodiac", piles, "KC KD 4H KS AC AD AH AS", held="9")
    player = Player(home, position.with_piles({"4": ("KH",)})).press("w")
    player.expect("shift the Play pile 3 times", "must come out before").press("enter")
    assert player.steps == ["shift+shift+shift"]


@every_game
@pytest.mark.parametrize("size", [(80, 23), (120, 40)])
@pytest.mark.usefixtures("quick_coach")
def test_the_list_of_moves_leaves_the_cards_in_view(home, game, size, monkeypatch):
    monkeypatch.setattr(Analysis.work, "__defaults__", (1,))
    player = Player(home, game, 1, size)
    piles = player.position.piles

    def spots():
        grid = player.grid
        return {grid.target(x, y) for x in range(size[0]) for y in range(size[1])}

    cards = {
        spot for spot in spots() if isinstance(spot, tuple) and spot[0] in piles and spot[1] >= 0
    }
    player.press("w", "w").expect("►", "»", "Plan: ", "Enter Play")
    assert cards <= spots()
    player.press("end", "right", "up", "home", "esc").lacks("Plan: ").expect("F1 Help")
    assert (player.steps, player.table.position) == ([], player.position)


def chosen_row(player):
    return next(line for line in player.grid.lines() if "► " in line)


def test_a_letter_or_a_click_goes_to_that_cards_move_and_enter_plays_it(home):
    record = record_of("why-freecell509")
    player = Player(home, record._replace(steps=record.steps[:-1]), autoplay="no")
    player.press("w", "w").expect("click a pile for its").press("f").lacks("click a pile")
    assert "hopeless mistake" in chosen_row(player) and "8♥ from F" in chosen_row(player)
    player.expect("Fills the last cell").click(player.position.top_spot("D"))
    assert "certain sound" in chosen_row(player) and "from D" in chosen_row(player)
    player.press("right").expect("Move 2 of the plan's ").press("j").expect("No move starts there")
    player.press("f", "enter")
    assert player.steps[-1] == "F-I"


@pytest.mark.parametrize(
    ("game", "number", "before", "keys", "move"),
    [
        ("klondike", 2, "", "ec", "E-C"),
        ("klondike", 2, "", "eg", "E-G"),
        ("zodiac", 5, "d", "pd", "PD-up"),
        ("zodiac", 5, "d", "ph", "PH-up"),
        ("zodiac", 5, "d", "2d", "draw"),
    ],
)
@pytest.mark.usefixtures("quick_coach")
def test_the_list_takes_a_move_as_it_is_typed_at_the_table(
    home, monkeypatch, game, number, before, keys, move
):
    monkeypatch.setattr(Analysis.work, "__defaults__", (1,))
    player = Player(home, game, number).press(*before, "w", "w", *keys).lacks("No move")
    assert player.press("enter").steps[-1] == move


@pytest.mark.usefixtures("quick_coach")
def test_the_list_has_a_row_for_each_order_of_the_play_pile(home, talk):
    path = str(FIXTURES / "coach" / "zodiac-shift-reason.solon")
    said = talk(f"zodiac {path} --plain", "why")
    assert said.count(" on top: ") == 6 and "Shift 3, shift 3 times: four of spades on top" in said
    assert "Changes nothing" not in said


def test_a_key_that_starts_no_move_does_not_cost_the_next_key(home):
    player = Player(home, "golf", 1).press("w", "w", "q").expect("No move starts there")
    assert player.press("enter").steps


def test_the_list_says_that_it_is_not_the_solvers(home):
    player = Player(home, "golf", winning("golf")[0]).press("v", " ", "w", "w")
    player.expect("This list sees no hidden cards").press("down", "down").expect("chance of a win")


def test_the_list_answers_a_key_while_it_fills_in(home):
    player = Player(home, "yukon", 1).press("w")
    for key in ("w", *[TICK] * 3):
        player.driver.feed(key)
    assert player.driver.show.timeout == 0
    player.driver.feed("esc")
    player.lacks("Plan: ")


def test_the_review_at_a_games_end(home):
    player = Player(home, "golf", winning("golf")[0]).press(*"s" * 16, "esc", "y", "v")
    player.expect(
        "This deal could be won.", "Your moves gave away", "Accuracy: ", "Chance of winning"
    )
    player.press("1").expect("Second try").press("esc")
    player.expect("Passes ", "»", "B ").press("b").expect(" Better  Play ")
    player.press("end").expect("Chance: hopeless", "The game ended here.").press("tab")
    player.expect("Accuracy: ").press("esc").expect("Start another game?").lacks("assisted")
    player.press("ctrl-r").expect("assisted", "Moves: 0", "Losses: 1")


def test_playing_on_from_the_review_of_an_old_game(home):
    Player(home, "golf", 1).press(*"sss", "esc", "y")
    player = Player(home).press("s", "r", "v", "right", "right", "p").expect("GOLF", "assisted")
    assert player.steps == ["draw", "draw"]
