"""Every game and every screen, in the smallest windows and in others. And the cursor."""

import random

import pytest

from descriptions import eager_play, random_game, rules_from
from player import Player, keys_for, targets_for
from positions import NAMES, made_up, rules_of, winning
from solon.engine.aspects import View
from solon.engine.cards import shown
from solon.engine.game import ONE_KEY_LAYOUT
from solon.engine.move import DRAW
from solon.engine.piles import FOUNDATION, Role
from solon.engine.record import Record
from solon.games import catalogue
from solon.storage import days, helpfile, pools
from solon.ui.kit.events import ARROWS, TICK, Mouse
from solon.ui.kit.grid import Span, labels, length, wrapped
from solon.ui.plain import speech
from solon.ui.table.overlay import Overlay, button, key_spot

LIMITS = [(40, 24), (80, 14)]
CROWDED = [
    "decks = 2\ncolumns.cards = [30]\ncells.count = 16\n[stock]\nturn = 20",
    "decks = 2\ncolumns.cards = [" + "6, " * 14 + "5, 5, 5, 5]",
    "decks = 2\ncolumns.cards = [60, 28]\nreserve = {cards = 16, open = true}",
    "decks = 2\ncolumns.cards = [" + "6, " * 10 + "]\ncells.count = 7\n[stock]\nturn = 3",
]


def random_size(seed):
    chance = random.Random(str(seed))
    while True:
        size = (
            chance.randint(40, chance.choice([90, 220])),
            chance.randint(14, chance.choice([30, 60])),
        )
        if size[0] >= 80 or size[1] >= 24:
            return size


def crowded(rules):
    """Of a game's positions, the one with the longest column."""
    positions = [rules.opening(1), *(p for _, p in eager_play(rules.opening(1), 1, 90))]
    columns = rules.piles(Role.COLUMN) or list(rules.roles)[-1:]
    longest = (p for p in positions if not p.won)
    return max(longest, key=lambda position: max(len(position.piles[name]) for name in columns))


def seated(home, position, size):
    player = Player(home, position, size=size, ask_shuffle="no", autoplay="no")
    player.session.notes = player.session.notes._replace(declined=True)
    player.table.active.over = True  # Nothing need be saved.
    return player


def check_cards(player):
    """Every top card can be read, none is painted twice, and no two piles overlap."""
    position, grid = player.position, player.grid
    rules, view = position.rules, View.of(player.position)
    tops = [position.top_spot(name) for name in position.piles if view.on_show(name)]
    tops += [(FOUNDATION, slot) for slot, pile in enumerate(position.foundations) if pile]
    for spot in tops:
        x, y, _ = player.table._painter.places[spot]
        assert "".join(grid.chars[y][x:]).startswith(shown(position.card_at(spot))), player.text
    cards = [at for *_, at in grid.targets if isinstance(at, tuple) and at[0] in position.piles]
    cards = [(name, place) for name, place in cards if place in view.on_show(name)]
    assert len(cards) == len(set(cards)), player.text
    owners = {}
    for x, y, width, height, spot in grid.targets:
        if isinstance(spot, tuple) and rules.roles.get(spot[0]) != Role.PLACE:
            pile = (
                spot if spot[0] == FOUNDATION else rules.STOCK if spot == button(DRAW) else spot[0]
            )
            for cell in ((x + i, y + j) for i in range(width) for j in range(height)):
                assert owners.setdefault(cell, pile) == pile, player.text


def steer(player, goal):
    """Try each arrow from each spot that has been reached, until one leads to the goal."""
    cursor = player.table.cursor
    if not cursor.is_shown:
        player.driver.feed("right")
    seen = [cursor.spot]
    for spot, arrow in ((spot, arrow) for spot in seen for arrow in ARROWS):
        if cursor.spot == goal:
            break
        cursor.spot = spot
        player.driver.feed(arrow)
        seen += [cursor.spot] if cursor.spot not in seen else []
    assert cursor.spot == goal, player.text
    player.driver.feed("enter")


def by_arrows(player, move):
    position = player.position
    rules, spots = position.rules, position.rules.picked(position, move)
    if move.verb:
        steer(player, button(DRAW) if move == DRAW else key_spot("S"))
    elif rules.game.layout == ONE_KEY_LAYOUT:
        for spot in targets_for(position, move):
            steer(player, spot)
    elif rules.game.name == "zodiac":
        steer(player, spots[0])
        player.press(*keys_for(position, move)[len(move.source) :])
    else:
        steer(player, spots[0])
        steer(player, rules.landing(position, move))


def by_mouse(player, target):
    """A card that has found no room is reached from the top one, with the wheel."""
    if any(target == painted for *_, painted in player.grid.targets):
        return player.clicks(target)
    top = player.position.top_spot(target[0])
    return player.clicks(top) + [Mouse("wheel-up", 0, 0)] * (top[1] - target[1])


def check_moves(player, moves):
    position = player.position
    for move in moves:
        for way in ("keys", "mouse", "arrows"):
            del player.session.sights[1:], player.session.steps[:]
            player.table.changed()
            player.driver.feed("tab")  # So that the prompt starts afresh.
            if way == "arrows":
                by_arrows(player, move)
            for given in keys_for(position, move) if way == "keys" else ():
                player.driver.feed(given)
            for target in targets_for(position, move) if way == "mouse" else ():
                for given in by_mouse(player, target):
                    player.driver.feed(given)
            assert player.session.steps == [(move,)], f"{way}\n{player.text}"


def check(home, rules, seed):
    for number, size in enumerate([*LIMITS, random_size(seed)]):
        check_cards(seated(home, rules.opening(1), size))
        check_cards(player := seated(home, position := crowded(rules), size))
        with player.table.showing(Overlay(panel=lambda *_: None, panel_rows=9)):
            check_cards(player)
        moves = [move for move in position.moves() if not position.play(move).won]
        check_moves(player, [move for move in moves if move.verb != "lift"][number::3])


@pytest.mark.parametrize("name", [*NAMES, *catalogue.NAMES])
def test_every_game_can_be_seen_and_played(home, name):
    check(home, rules_of(name), name)


@pytest.mark.parametrize("seed", range(20))
@pytest.mark.usefixtures("quick_coach")
def test_so_can_a_random_one(home, seed):
    check(home, random_game(seed)[1], seed)


@pytest.mark.parametrize("text", CROWDED, ids=range(len(CROWDED)))
def test_so_can_the_most_crowded(home, text):
    check(home, rules_from(text), text)
    for size in LIMITS:
        Player(home, Record(rules_from(text), 1), size=size).press("esc", "y").expect("another")


@pytest.mark.parametrize("size", LIMITS, ids=str)
@pytest.mark.parametrize("name", ["yukon", "intelligence", "canfield"])
def test_the_piles_stay_where_they_are(home, name, size):
    rooms = [seated(home, p, size) for p in (rules_of(name).opening(1), crowded(rules_of(name)))]
    assert rooms[0].text and rooms[1].text
    assert rooms[0].table._painter.rooms == rooms[1].table._painter.rooms != {}


@pytest.mark.parametrize("size", LIMITS, ids=str)
def test_a_hidden_card_has_a_mark_and_find_shows_it(home, size):
    cards = "KS 2H 9C 4D JC 6H QC 3D 8S 5H TC 7D KH 2S 9D 4C JH 6S QH 3C 8D 5S TH 7C"
    player = Player(home, made_up("scorpion", {"A": cards}), size=size)
    hidden = [card for card in cards.split() if shown(card) not in player.text]
    assert hidden and "…" in player.text
    for card in hidden:
        player.press("/", card[0].lower())
        assert player.cell(("A", cards.split().index(card)))
        player.press("esc")
    assert " ".join(map(shown, cards.split())) in " ".join(player.press("left").text.split())


@pytest.mark.parametrize("size", [*LIMITS, (79, 24)], ids=str)
def test_every_other_screen_fits(home, size, monkeypatch):
    monkeypatch.setattr("solon.coach.review.DEAL_NODES", 1)
    for name in ("fan", "canfield", "will-o-the-wisp"):
        Player(home, name, 1).press("w", "enter", "z", "esc")
    player = Player(home, "golf", 1, size=size).press(*"sssssss", "esc", "y").expect("Streak")
    for keys, wanted in [
        (["v"], "Accuracy"),
        (["down"] * 30, "Leave"),
        (["1", "esc", "b", "tab", "esc", "y", "s", "z"], "Canfield"),
        (["w"], "WAITING"),
        (["esc", "m", "end"], "MORE GAMES"),
        ([*"zzz"], "No game has"),
        (["esc", "esc", "o", "end"], "OPTIONS"),
        (["esc", "d", "page-up", "page-up"], "Day streak"),
        (["esc", "s"], "Best streak"),
        (["enter"], "FINISHED"),
        (["enter", "right"], "Step 1"),
        (["esc", "esc", "esc", "n", "g", "left", "enter"], "Back"),
        (["esc", "right", "right", "enter"], "Answer"),
        (["esc", "left", "enter"], "Lesson 1"),
        (["esc", "esc", "h", "end", "/", *"nowhere", "enter"], "Not found"),
        (["esc", "z", "g", "down", "esc", "o", "enter"], "At least 30"),
        (["esc", "z", "3", "g", "w", "w"], "Plan:"),
        (["esc", "/", "7"], "Return"),
    ]:
        for key in keys:
            assert player.press(key).text
        player.expect(wanted)


@pytest.mark.parametrize("name", ["klondike", "zodiac", "pyramid", "lucie", "eight-off"])
def test_mashing_keys_in_a_small_window_breaks_nothing(home, name, monkeypatch):
    monkeypatch.setattr("solon.thinking.SECONDS", 0.01)
    chance, player = random.Random(1), Player(home, name, 1)
    keys = [*"abcdhipstuxy12/ ?", "esc", "backspace", *[*ARROWS, "enter"] * 5]
    for _ in range(600):
        if chance.random() < 0.03:
            player.size = chance.choice([*LIMITS, random_size(chance.random())])
        x, y, *_ = chance.choice(player.grid.targets or [(0, 0)])
        click = Mouse(chance.choice(["click", "release", "drag"]), x, y)
        is_costly = player.grid.target(x, y) in ("W", "V", "ctrl-o", "Z")
        player.feed(click if chance.random() < 0.15 and not is_costly else chance.choice(keys))
        player = Player(home, name, size=player.size) if player.exited else player
    assert not player.app.folder.notices


@pytest.mark.parametrize("size", LIMITS, ids=str)
@pytest.mark.parametrize("name", ["klondike", "tripeaks"])
def test_a_game_is_won_with_arrows_and_enter(home, name, size):
    number, moves = winning(name)
    player = Player(home, name, number, size=size, autoplay="no")
    player.session.notes = player.session.notes._replace(declined=True)
    for move in moves:
        by_arrows(player, move)
    player.idle()
    player.press(*[TICK] * 70).expect("!!!YOU WON!!!", "Streak: 1")


class TestTheCursor:
    def test_it_is_on_the_table_and_the_letter_follows_it(self, home):
        player = Player(home, "klondike", 1).press("right", "right").expect("column: [B]")
        assert player.paper("2♦─") == "cursor"
        player.press("left", "left", "enter", "enter").expect("Enter: draw")
        assert player.steps == ["draw", "draw"]
        assert "◄" in player.text and "◄" not in player.press("c").text

    def test_it_goes_along_a_run_and_then_only_to_places_that_take_it(self, home):
        piles = dict.fromkeys("BCEFGH", "KD") | {"A": "2C 9S 8H 7C", "D": "9C"}
        player = Player(home, made_up("freecell", piles)).press("left", "up", "enter")
        assert player.press("left", "down", "right", "right", "enter").steps == ["A-D"]

    def test_a_card_with_no_move_is_not_picked_up(self, home):
        Player(home, "klondike", 1).press("left", "enter").expect("J♠ has nowhere to go")
        assert Player(home, "klondike", 1).press("left").expect("Space: draw").press(" ").steps

    def test_a_card_is_lifted(self, home):
        player = Player(home, made_up("lucie", {"A": "TC TH 9D"}, redeals=0))
        steer(player, key_spot("T"))
        assert player.press("enter", "up", "enter").steps == ["lift-TH"]


class TestKeysThatCostAGame:
    def test_undo_and_redo_after_esc_end_nothing(self, home):
        assert Player(home, "golf", 1).press("s", "s", "u", "esc", "u", "y").steps == ["draw"] * 2

    def daily(self, home):
        return Player(home).press("d", "g", "enter").expect(f"Daily {days.today()}")

    @pytest.mark.parametrize("key", "wv")
    def test_one_key_does_not_void_the_daily_deal(self, home, key, talk):
        player = self.daily(home).press(key).expect("day streak")
        assert not player.press("esc", key).expect("day streak").session.notes.assisted
        assert player.press(key).session.notes.assisted
        said = talk("pyramid --daily --plain", "hint")
        assert "type hint again" in said and "Hint:" not in said

    @pytest.mark.usefixtures("quick_coach")
    def test_the_next_daily_deal_is_offered_and_the_keys_show_once(self, home):
        player = self.daily(home).press("s", "esc", "y").expect("Y Next daily")
        assert player.text.count("Review") == 1
        its_game = pools.game_of_the_day(days.read_date("today")).rules.game
        player.press("y").expect(f"{its_game.title.upper()}  Daily {days.today()}")
        player.press("esc", "y").press("y").expect(f"INTELLIGENCE  Daily {days.today()}")
        player.press("s", "y", "esc", "y").press("y").expect("ZODIAC  Daily")


class TestMoreGames:
    @pytest.mark.parametrize(
        ("typed", "title"), [("demon", "CANFIELD"), ("o the", "WISP"), ("FAN", "FAN  Deal")]
    )
    def test_any_name_finds_a_game(self, home, typed, title):
        Player(home).press("m", *typed, "enter").expect(title)

    def test_the_chosen_game_is_pictured_with_the_players_record(self, home):
        Player(home, "canfield", 1).press("s", "esc", "y")
        player = Player(home).press("m", *"canfield").lacks("Gypsy")
        player.expect("9♠", "Foundation", "You have won 0 of 1")

    def test_the_last_games_are_on_the_first_screen(self, home):
        Player(home).lacks("Lately")
        Player(home, "gypsy", 1).press("s", "z", "esc")
        Player(home).expect("Lately").click_text("Gypsy").expect("GYPSY  Deal 1 ", "Moves: 1")

    def test_a_players_game_may_be_called_exit(self, home):
        rules = rules_from('title = "Exit"\ncolumns.cards = [1, 1]\n[stock]')
        Player(home, Record(rules, 1)).press("s", "z").click_text("Exit").expect("Deal 1")


def test_foundations_do_not_merge(home):
    player = Player(home, made_up("klondike", {"A": "KS"}, "2C 2D 2H 2S"))
    x, y = player.cell((FOUNDATION, 2))
    assert [player.grid.styles[row][x][1] for row in (y - 1, y)] == ["felt", "face"]


def test_rows_break_between_words_and_keep_labels_whole():
    spans = [Span("Start another game? "), *labels({"V": "Review it", "ctrl-r": "Restart"})]
    rows = wrapped(spans, 24)
    texts = ["".join(span.text for span in row) for row in rows]
    assert texts == ["Start another game?", "V Review it  ^R Restart"]
    assert [*map(length, wrapped([Span("x" * 99)], 24))] == [24, 24, 24, 24, 3]


@pytest.mark.parametrize("name", ["SOLON.HLP", "INTELL.HLP", "ZODIAC.HLP"])
def test_narrow_help_keeps_every_word(name):
    text = helpfile.find(name)
    narrow = helpfile.narrowed(text, 38)
    assert " ".join(narrow.lines).split() == " ".join(text.lines).split()
    assert max(map(len, narrow.lines)) <= 38
    assert [narrow.lines[at] for at in narrow.sections] == list(text.sections.values())


def test_plain_mode_breaks_lines_between_words(home, talk, monkeypatch):
    whole = talk("spider --deal 1 --plain", "help", "rules")
    monkeypatch.setattr(speech, "width", lambda: 39)
    broken = talk("spider --deal 1 --plain", "help", "rules")
    assert broken.split() == whole.split() and max(map(len, broken.splitlines())) <= 39
