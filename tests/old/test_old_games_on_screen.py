"""Every game from one list, and then what is each game's own."""

import random

import pytest

import solon.old as solon
from old_player import Player, keys_for, play_out, targets_for
from old_positions import every_game, every_variant, made_up, wander, winning
from solon.old.ui import cardart
from solon.old.ui.events import TICK, Mouse
from solon.old.ui.theme import Look

SIZES = [
    (80, 24),
    (81, 25),
    (109, 26),
    (120, 40),
    (160, 50),
    (200, 60),
    (300, 90),
    (300, 24),
    (80, 70),
]


@every_variant
@pytest.mark.parametrize("mouse", [False, True], ids=["typed", "clicked"])
def test_every_legal_move_can_be_entered(home, game, options, mouse):
    positions = [
        p for seed in (1, 2) for _, p in wander(solon.deal(game, seed, **options), seed, 90)
    ]
    for i, position in enumerate(positions[::9]):
        player = Player(home, position, size=SIZES[i % len(SIZES)], ask_shuffle="no")
        for move in position.legal_moves():
            player.table.session.positions[1:], player.table.session.steps[:] = [], []
            player.table.show(position)
            if mouse:
                for target in targets_for(position, move):
                    player.click(target)
            else:
                player.press(*keys_for(position, move))
            assert player.table.session.steps == [move], player.text


@every_game
@pytest.mark.parametrize("mouse", [False, True], ids=["typed", "clicked"])
def test_a_game_is_won_from_the_menu(home, game, mouse):
    number, moves = winning(game)
    player, title = Player(home).press(*str(number)), solon.deal(game, 1).TITLE
    player.click(title) if mouse else player.press(title[0])
    play_out(player, moves, mouse)
    player.expect("!!!YOU WON!!!", "Wins: 1")
    for player.size in SIZES:
        player.press(*[TICK] * 9).expect("!!!YOU WON!!!", "Wins: 1")


@every_game
@pytest.mark.parametrize("size", SIZES, ids=str)
def test_a_click_lands_on_the_card_that_is_drawn_there(home, game, size):
    *_, (_, position) = wander(solon.deal(game, 1), 1, 20)
    grid = Player(home, position, size=size).grid
    checked = 0
    for x, y, width, height, spot in grid.targets:
        if not isinstance(spot, tuple) or spot[0] not in position.piles or spot[1] < 0:
            continue
        if spot[1] < position.face_down(spot[0]):
            continue
        cells = [
            "".join(
                c
                for i, c in enumerate(grid.chars[row][x : x + width])
                if grid.target(x + i, row) == spot
            )
            for row in range(y, y + height)
        ]
        if cells[0].strip() != spot[0]:  # A column's letter stands for its top card.
            assert cardart.name(position.piles[spot[0]][spot[1]]) in "".join(cells)
            checked += 1
    assert checked >= 7


@every_game
def test_mashing_keys_and_buttons_breaks_nothing(home, game, monkeypatch):
    monkeypatch.setattr("solon.old.ui.advice.SECONDS", 0.01)
    chance, player = random.Random(1), Player(home, game, 1)
    keys = [*"abcdefghijklmnopqrstuvwxyz0123456789/? é", "tab", "f1", "f10", "ctrl-r", "end", TICK]
    keys += ["enter", "esc", "up", "down", "left", "right", "backspace", "page-down"] * 3
    for _ in range(2500):
        if chance.random() < 0.02:
            player.size = chance.choice(SIZES[:5])
        x, y, *_ = chance.choice(player.grid.targets or [(0, 0)])
        action = chance.choice(["click", "click", "release", "right-click", "wheel-up"])
        player.feed(Mouse(action, x, y) if chance.random() < 0.3 else chance.choice(keys))
        if player.exited:
            player = Player(home, game)
    assert not player.app.folder.notices
    assert not (home / "aside").exists()


@every_game
def test_a_dead_end_is_said_in_every_game(home, game):
    piles = {"A": "2H 9S"} | ({"stock": "5D"} if game == "klondike" else {})
    Player(home, made_up(game, piles)).expect("Dead end")
    assert "Dead end" not in Player(home, made_up(game, piles | {"A": "2H AS"})).text


@pytest.mark.parametrize("colors", [0, 8, 16, 256])
@pytest.mark.parametrize("dos", [False, True])
def test_suits_and_marks_can_be_told_apart(colors, dos):
    look = Look(colors, dos)
    shown = look.colours if colors else lambda style: tuple(look.attributes(style))
    styles = [(suit, paper) for suit in "SH" for paper in ("face", "chosen", "found")]
    assert len(set(map(shown, styles))) == len(styles)
    if colors:
        assert all(len(set(shown(style))) == 2 for style in styles)
        assert len({Look(colors, dos, True).colours((suit, "face")) for suit in "CDHS"}) == 4


class TestKlondike:
    def test_the_longest_column_fits(self, home):
        run = "KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS"
        position = made_up("klondike", {"G": "2C 3C 4C 5C 6C 7C " + run}, hidden=(0,) * 6 + (6,))
        player = Player(home, position).expect(*map(cardart.name, run.split()))
        assert "5♣" not in player.press("/", "5").text

    def test_turning_three_shows_three_and_has_no_peek(self, home):
        player = (
            Player(home, "klondike", 1)
            .press(" ")
            .expect("9♠", "5♠", "Q♦", "Passes left: unlimited")
        )
        assert "Quits" not in player.text
        player.press("p").expect("only when turning one")

    def test_peek(self, home):
        player = Player(home, "klondike", 1, turn=1, passes="limited").expect("Passes left: none")
        assert "9♠" not in player.text
        assert player.press("p").text.count("9♠") == 2
        assert "9♠" not in player.press("s").text
        assert player.click(("draw", 0), "right-click").expect("9♠").table.session.steps == []


class TestLucie:
    def test_the_lift(self, home):
        Player(home, "lucie", 1).press("t").expect("only after the last shuffle")
        player = Player(home, made_up("lucie", {"A": "TC TH 9D"}, shuffles_left=0)).expect(
            "Lift: ready"
        )
        player.press("t").expect("Lift from column:").press("a", "enter", "1", "0", "enter")
        player.expect("Now its suit").press("h", "enter").expect("Lift: used")
        assert player.position.piles["A"] == ("TC", "9D", "TH")


class TestZodiac:
    def test_a_card_that_fits_both_stacks_rises_and_waits(self, home):
        player = Player(home, made_up("zodiac", {"T": "9C 7H"}, "- - 6H - - - 8H"))
        x, y = player.where("7♥")
        assert player.press("1", "0").where("7♥") == (x, y - 1)
        assert player.press("d", "s", "esc").where("7♥") == (x, y)
        assert player.press("t", "left").table.session.steps == ["T-down"]

    def test_peek(self, home):
        player = Player(home, made_up("zodiac", {"2": "9C 7H", "3": "4D"}))
        assert player.click(("2", 1), "right-click").text.count("9♣") == 2
        assert "9♣" not in player.press("d").text
        player.press("b", "3").expect("░░░", "lies nothing")

    def test_find_shows_only_what_is_in_view(self, home):
        player = Player(home, made_up("zodiac", {"2": "9C 7H", "3": "9D"})).press("/", "9")
        assert (player.paper("9♦"), "9♣" in player.text) == ("found", False)

    @pytest.mark.parametrize("size", SIZES, ids=str)
    def test_sixteen_cards_fit_the_play_pile(self, home, size):
        cards = [rank + suit for rank in "T987" for suit in "CDHS"]
        position = made_up("zodiac", {"7": " ".join(cards)}, play_pile="7")
        Player(home, position, size=size).expect(*map(cardart.name, cards))

    def test_the_draw_pile_minimum(self, home):
        player = (
            Player(home, "zodiac", 1).click_text("Options").click("Draw Pile").click("At least 30")
        )
        assert len(player.position.piles["draw"]) >= 30
        assert len(player.press("g", "n", "y").expect("Quits: 1").position.piles["draw"]) >= 30
        Player(home, "zodiac", 1).expect(
            "Deal 1 has 24 cards in the Draw pile, under the minimum of 30"
        )

    def test_the_game_menu(self, home):
        player = Player(home, "zodiac", 1).press("d", "g", "down", "down", "enter")
        assert player.table.session.steps == []
        assert player.click("G").click("Redo").table.session.steps == ["draw"]
        player.press("h").expect("GENERAL RULES").press("esc", "g", "m").expect("resume")
