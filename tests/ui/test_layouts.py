"""Every game from one list, and then what is each game's own."""

import random
import re
from itertools import product

import pytest

from player import Player, keys_for, play_out, targets_for
from positions import deal, every_game, every_variant, made_up, rules_of, wander, winning
from solon.coach.ways import Trials
from solon.engine.aspects import View, Wording
from solon.engine.cards import DECK, shown
from solon.games import ORIGINALS
from solon.ui.kit.events import TICK, Mouse, Paste
from solon.ui.table.overlay import HINTED, TARGET, Overlay, pointing_out

SIZES = [
    (80, 23),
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
def test_every_legal_move_can_be_entered(home, rules, mouse):
    positions = [p for _, p in wander(rules.opening(1), 1, 100)]
    for i, position in enumerate(positions[3::11]):
        player = Player(home, position, size=SIZES[i % 6], ask_shuffle="no", autoplay="no")
        player.session.notes = player.session.notes._replace(declined=True)
        player.table.active.over = True  # Nothing need be saved.
        for move in position.moves():
            if position.play(move).won:
                continue
            del player.session.sights[1:], player.session.steps[:]
            player.table.changed()
            player.driver.feed("tab")  # So that the prompt starts afresh.
            for given in targets_for(position, move) if mouse else keys_for(position, move):
                for each in player.clicks(given) if mouse else [given]:
                    player.driver.feed(each)
            assert player.session.steps == [(move,)], player.text


@every_variant
def test_every_key_and_figure_is_on_the_smallest_screen(home, rules):
    flags = {**rules.options, "clock": "yes", "score": "vegas"}
    player = Player(home, rules.game.name, 999_999_999, size=(80, 23), **flags).press("w", "esc")
    keys = ["F1 Help", "Esc End", "Z Menu", "W Hint"]
    keys += [f"{key} {word}" for key, word in player.table.layout.keys(player.position).items()]
    if rules.game in ORIGINALS:
        keys += ["F10 Find", "U Undo", "Y Redo", "X Sweep"]
    facts = [f"{name}: {value}" for name, value in Wording.of(player.position).facts().items()]
    player.expect(*keys, *facts, "Wins: 0  Losses: 0", "Moves: 0", "Time: 0:", "assisted")


@every_game
@pytest.mark.parametrize("mouse", [False, True], ids=["typed", "clicked"])
def test_a_game_is_won_from_the_menu(home, game, mouse):
    number, moves = winning(game)
    player, about = Player(home, autoplay="no").press(*str(number)), rules_of(game).game
    player.click(about.title) if mouse else player.press(about.letter)
    play_out(player, moves, mouse)
    player.expect("!!!YOU WON!!!", "Wins: 1")
    for player.size in SIZES:
        player.press(*[TICK] * 9).expect("!!!YOU WON!!!", "Wins: 1")


@every_game
@pytest.mark.parametrize("size", SIZES, ids=str)
def test_a_click_lands_on_the_card_that_is_drawn_there(home, game, size):
    *_, (_, position) = wander(deal(game, 1), 1, 20)
    grid = Player(home, position, size=size).grid
    checked = 0
    for x, y, width, height, spot in grid.targets:
        if not isinstance(spot, tuple) or spot[0] not in position.piles or spot[1] < 0:
            continue
        if spot[1] not in View.of(position).on_show(spot[0]):
            continue
        cells = [
            "".join(
                c
                for i, c in enumerate(grid.chars[row][x : x + width])
                if grid.target(x + i, row) == spot
            )
            for row in range(y, y + height)
        ]
        assert shown(position.card_at(spot)) in "".join(cells)
        checked += 1
    assert checked >= 5


@every_game
def test_mashing_keys_and_buttons_breaks_nothing(home, game, monkeypatch):
    monkeypatch.setattr("solon.thinking.SECONDS", 0.01)
    monkeypatch.setattr("solon.coach.planner.Planner.budget", lambda *_: 2)
    monkeypatch.setattr("solon.coach.review.DEAL_NODES", 1)
    monkeypatch.setattr("solon.coach.analysis.Analysis.work.__defaults__", (1,))
    monkeypatch.setattr("solon.coach.ways.Trials.extend", one_trial)
    monkeypatch.setattr("solon.play.dealing.NODES", 20_000)
    chance, player = random.Random(1), Player(home, game, 1)
    keys = [*"abcdefghijklmnopqrstuvwxyz0123456789/? é", "tab", "f1", "f10", "ctrl-r", "end", TICK]
    keys += ["ctrl-n", "ctrl-o", "я", Paste("1")]
    keys += ["enter", "esc", "up", "down", "left", "right", "backspace", "page-down"] * 3
    for _ in range(900):
        if chance.random() < 0.02:
            player.size = chance.choice(SIZES[:5])
        x, y, *_ = chance.choice(player.grid.targets or [(0, 0)])
        action = chance.choice(["click", "click", "release", "right-click", "wheel-up", "drag"])
        player.feed(Mouse(action, x, y) if chance.random() < 0.3 else chance.choice(keys))
        if player.exited:
            player = Player(home, game)
    assert not player.app.folder.notices
    assert all(path.name.startswith("reset-") for path in home.glob("aside/*"))


@every_game
def test_a_dead_end_is_said_in_every_game(home, game):
    names = [name for name in deal(game).piles if name not in ("stock", "draw")]
    piles = dict.fromkeys(names, "9S" if game in ("pyramid", "tripeaks") else "2H 9S")
    Player(home, made_up(game, piles)).expect("Dead end")
    free = "KS" if game == "pyramid" else "8S" if game in ("tripeaks", "golf") else "AS"
    if game != "spider":
        Player(home, made_up(game, piles | {names[-1 - ("waste" in names)]: free})).lacks(
            "Dead end"
        )


@every_game
@pytest.mark.parametrize("size", SIZES, ids=str)
def test_every_card_has_the_same_corner_and_every_sign_lies_on_its_card(home, game, size):
    *_, (_, position) = wander(deal(game, 1), 1, 20)
    player, signs = Player(home, position, size=size), {HINTED: "»", TARGET: "○"}
    for move in position.moves()[:3]:
        marks = pointing_out(position, move)
        with player.table.showing(Overlay(marks=marks)):
            grid = player.grid
        under = {(grid.target(x, y), c) for x, y, c in cells(grid) if c in signs.values()}
        assert move.verb or under == {(spot, signs[mark]) for spot, mark in marks.items()}
    for x, y, _, _, spot in (grid := player.grid).targets:
        if isinstance(spot, tuple) and spot[0] in position.piles and spot[1] >= 0:
            on_show = spot[1] in View.of(position).on_show(spot[0])
            corner = (shown(position.card_at(spot)) + "[─╮]?") if on_show else "╭|[^░│]"
            assert re.match(corner, "".join(grid.chars[y][x:]))


def cells(grid):
    return [(x, y, char) for y, row in enumerate(grid.chars) for x, char in enumerate(row)]


@every_game
@pytest.mark.parametrize("size", [(80, 24), (120, 40), (160, 48)], ids=str)
def test_the_cards_use_the_windows_height(home, game, size):
    grid = Player(home, game, 1, size=size).grid
    lowest = max(y for _, y, char in cells(grid) if char == "│") + 1
    assert lowest >= 0.55 * size[1] if game in ("lucie", "spider") else lowest >= 0.62 * size[1]


@every_game
def test_the_summary_of_a_lost_game_hides_no_card(home, game):
    *_, (_, position) = wander(deal(game, 1), 1, 8)
    player = Player(home, position, size=(80, 23), score="vegas")
    player.session.notes = player.session.notes._replace(played=True, assisted=True)
    names = set(re.findall(r"\w+[♣♦♥♠](?=[─╮])", player.text))
    player.press("esc", "y").expect("Result: ", "assisted", "Moves: ", "Streak: 0", "Wins: 0")
    assert names and names <= set(re.findall(r"\w+[♣♦♥♠]", player.text))


@pytest.mark.parametrize("game", ["pyramid", "tripeaks"])
def test_overlapping_cards_differ_from_those_behind_and_beside_them(home, game):
    grid = Player(home, game, 1).grid
    for x, y, _ in cells(grid)[: -grid.width]:
        for across, down in ((x + 1, y), (x, y + 1)):
            spots = grid.target(x, y), grid.target(across, down)
            if all(isinstance(s, tuple) and s[0].isdigit() for s in spots) and len({*spots}) == 2:
                papers = grid.styles[y][x][1], grid.styles[down][across][1]
                assert papers[0] != papers[1] or "felt" in papers


def test_the_classics_show_a_key_only_while_it_has_a_use(home):
    player = Player(home, "golf", 1).lacks("Undo", "Redo", "Find", "Restart", "wrap")
    undo = player.press("s", "s").where("U Undo")
    redo = player.press("u").where("Y Redo")
    assert (player.where("U Undo"), player.press("u").lacks("Undo").where("Y Redo")) == (undo, redo)


def test_spider_dims_the_cards_that_cannot_move(home):
    position = made_up("spider", {"A": "KS 9H 8S 7S"}, options={"suits": 2})
    player = Player(home, position).expect("Two suits")
    assert [player.paper(card) for card in ("K♠", "9♥", "8♠")] == ["shade", "shade", "face"]


class TestLongColumns:
    @pytest.mark.parametrize("seed", range(6))
    def test_in_a_very_tall_column_every_card_that_can_move_can_be_clicked(self, home, seed):
        cards = random.Random(seed).sample(DECK, 46)
        piles = {"A": " ".join(cards[5:]), **dict(zip("BCDEF", cards, strict=False))}
        player = Player(home, position := made_up("yukon", piles), size=(80, 23)).expect("…")
        heads = {position.rules.picked(position, move)[0] for move in position.moves()}
        assert len({player.cell(spot) for spot in heads}) == len(heads) > 4

    def test_yukon_37_hides_none(self, home):
        player = Player(home, "yukon", 37, size=(80, 23))
        player.play("D-E B-E E-C G-C G-C F-C C-E B-C F-C C-D D-F C-E").lacks("…")
        places = View.of(player.position).on_show("E")
        assert len({player.cell(("E", place)) for place in places}) == 31

    RUNS = "KS QS JS TS 9S 8H 7H 6H 5H 2D 9C 4S 3S 2S AS JD 7C 6D KH 3C QD 5C 4C 3C 2C"

    def spider(self, home):
        position = made_up(
            "spider", {"A": "5D " * 5 + self.RUNS}, options={"suits": 4}, down={"A": 5}
        )
        return Player(home, position, size=(80, 23))

    def test_spider_folds_runs_and_hides_no_break(self, home):
        ends = "KS 9S 8H 5H 2D 9C 4S AS JD 7C 6D KH 3C QD 5C 4C 2C"
        self.spider(home).expect("×5", "K♠╮…9♠", *map(shown, ends.split())).lacks("+")

    def test_find_unfolds_a_run(self, home):
        player = self.spider(home).lacks("Q♠").press("/", "q")
        assert "Q♠" in "".join(player.grid.lines()[6:])

    def test_a_click_takes_the_card_that_is_clicked(self, home):
        position = made_up("freecell", {"A": "2C 9S 8H 7C"})
        assert Player(home, position).click(("A", 3)).click(("B", -1)).steps == ["A-B-1"]
        Player(home, position).click(("A", 0)).expect("cannot move with the cards")


class TestPyramid:
    @pytest.fixture
    def player(self, home):
        return Player(home, "pyramid", 1).press("s", "s")

    @pytest.mark.parametrize("keys", ["gh", "hg", "g ", "agh"])
    def test_a_pair_takes_both_letters_or_a_letter_and_space(self, player, keys):
        assert len(player.press(*keys[:-1]).expect("with which?").steps) == 2
        assert player.press(keys[-1]).expect("Play which card?").steps[2:] == ["JS-2C"]

    def test_a_pair_takes_both_clicks_and_burns_no_card(self, player):
        assert player.click(("28", 0)).click(("stock", 21)).steps[2:] == ["JS-2C"]

    def test_a_card_can_be_dragged_to_its_partner(self, player):
        start, end = player.cell(("28", 0)), player.cell(("stock", 21))
        player.press(Mouse("click", *start), Mouse("drag", *end), Mouse("release", *end))
        assert player.steps[2:] == ["JS-2C"]

    def test_only_the_cards_under_the_stocks_top_card_turn_it(self, home):
        player = Player(home, "pyramid", 1).click(("stock", 23)).expect("No card in reach will")
        assert (player.steps[:], player.click(("draw", -1)).steps) == ([], ["draw"])

    def test_a_right_click_a_double_click_or_one_if_so_set(self, player, monkeypatch):
        monkeypatch.setattr("solon.ui.kit.driver.DOUBLE_CLICK", 1e9)
        assert player.click(("28", 0), "right-click").steps[2:] == ["JS-2C"]
        assert player.press("u").click(("28", 0)).click(("28", 0)).steps[2:] == ["JS-2C"]
        player.app.settings["one-click"] = "yes"
        assert player.press("u").click(("28", 0)).steps[2:] == ["JS-2C"]

    def test_a_chosen_card_can_be_put_back_or_changed(self, home):
        piles = {"22": "8H", "23": "5C", "24": "5D", "25": "2S", "stock": "9C"}
        player = Player(home, made_up("pyramid", piles))
        assert player.press("a", "esc", "a", "a", "b", "c", "a").steps == ["8H-5D"]
        assert player.press("u", "a", "s").steps == ["draw"]
        player.press("a", "d").expect("add up to 13")


@every_game
def test_the_prompt_offers_nothing_that_would_be_refused(home, game):
    tried = 0
    for _, position in [(None, deal(game, 1)), *list(wander(deal(game, 1), 1, 120))[::-40]]:
        starts = [[], ["right"], ["left"], ["left", "enter"], ["right", "enter", "right"], ["a"]]
        starts += [["right"] * count for count in range(2, 6)]
        for start, (name, key) in product(starts, {"Enter": "enter", "Space": " "}.items()):
            player = Player(home, position)
            player.press(*start).lacks(": -")
            if not player.table._messages and re.search(f"{name}:? \\w", player.text):
                tried += 1
                assert not player.press(key).table._messages, (start, key)
    assert tried


class TestKlondike:
    def test_two_letters_move_a_card(self, home):
        player = Player(home, "klondike", 1).expect("H Waste").press(*"d b da")
        assert player.steps == ["D-up", "B-up", "D-A"]

    def test_the_longest_column_fits(self, home):
        run = "KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS"
        position = made_up("klondike", {"G": "2C 3C 4C 5C 6C 7C " + run}, down={"G": 6})
        player = Player(home, position, size=(80, 23)).expect(*map(shown, run.split()))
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
        assert player.press("p").text.count("9♠") == 3
        assert "9♠" not in player.press(" ").text
        assert player.click(("draw", -1), "right-click").expect("9♠").steps == []


class TestLucie:
    def test_the_lift(self, home):
        Player(home, "lucie", 1).press("t").expect("only after the last shuffle")
        player = Player(home, made_up("lucie", {"A": "TC TH 9D"}, redeals=0)).expect("Lift: ready")
        player.press("t").expect("Lift from column:").press("a", "enter", "1", "0", "enter")
        player.expect("Now its suit").press("h", "enter").expect("Lift: used")
        assert player.position.piles["A"] == ("TC", "9D", "TH")


class TestZodiac:
    def test_what_is_printed_above_a_card_is_what_plays_it(self, home):
        player = Player(home, "zodiac", 7).press("d")
        grid, position = player.grid, player.position
        for x, y, width, _, spot in grid.targets:
            if isinstance(spot, tuple) and spot[0] in position.piles.keys() - {"draw"}:
                keys = "".join(grid.chars[y - 1][x : x + width]).strip()
                if shown(position.card_at(spot)) + " cannot move" not in player.press(*keys).text:
                    assert position.rules.picked(position, player.session.steps[1][0]) == [spot]
                    player.press("u")
        assert player.expect("PH").press("p").lacks("PH").steps == ["draw"]

    def test_a_card_that_fits_both_stacks_rises_and_waits(self, home):
        player = Player(home, made_up("zodiac", {"T": "9C 7H"}, "- - 6H - - - 8H"))
        x, y = player.where("7♥")
        assert player.press("1", "0").where("7♥") == (x, y - 1)
        assert player.press("d", "s", "esc").where("7♥") == (x, y)
        assert player.press("t", "left").steps == ["T-down"]

    def test_peek(self, home):
        player = Player(home, made_up("zodiac", {"2": "9C 7H", "3": "4D"}))
        assert player.click(("2", 1), "right-click").text.count("9♣") == 2
        assert "9♣" not in player.press("d").text
        player.press("b", "3").expect("░░░", "lies nothing")

    def test_find_shows_only_what_is_in_view(self, home):
        player = Player(home, made_up("zodiac", {"2": "9C 7H", "3": "9D"})).press("/", "9")
        assert (player.paper("9♦─"), "9♣" in player.text) == ("found", False)

    @pytest.mark.parametrize("size", SIZES, ids=str)
    def test_sixteen_cards_fit_the_play_pile(self, home, size):
        cards = [rank + suit for rank in "T987" for suit in "CDHS"]
        position = made_up("zodiac", {"7": " ".join(cards)}, held="7")
        Player(home, position, size=size).expect(*map(shown, cards))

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
        assert player.steps == []
        assert player.click("G").click("Redo").steps == ["draw"]
        player.press("h").expect("GENERAL RULES").press("esc", "g", "m").expect("resume")


def one_trial(trials, worlds, _, extend=Trials.extend):
    return extend(trials, worlds, 1)
