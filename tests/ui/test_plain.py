"""Play in lines of text."""

import re
from pathlib import Path

import pytest

from player import Player
from positions import deal, every_game, made_up, texts, wander, winning
from solon.engine.cards import shown
from solon.engine.seen import Sight
from solon.play.words import whereabouts
from solon.ui.plain import speech
from stored import saved


@every_game
def test_a_game_is_won_and_counted(talk, home, game):
    number, moves = winning(game)
    home.mkdir()
    (home / "settings.txt").write_text("autoplay: no")
    said = talk(f"{game} --plain --deal {number}", *(m.replace("-", " ") for m in texts(moves)))
    assert "!!!YOU WON!!!\nResult: win." in said.replace("\r", "")
    Player(home, game).expect("Lifetime wins: 1")


@every_game
def test_no_unseen_card_is_named(game):
    sight = Sight.of(deal(game, 2))
    for move, after in wander(sight.position, 2, 60):
        before, sight = sight.position, sight.play(move)
        lines = [speech.happened(before, move), *speech.table(after)]
        lines += [speech.pile(after, name, closely=True) for name in after.piles]
        piles = [pile[sight.unseen.get(name, 0) :] for name, pile in after.piles.items()]
        seen = {shown(card) for pile in (*piles, *after.foundations) for card in pile}
        assert set(re.findall(r"\w+[♣♦♥♠]", " ".join(lines))) <= seen


def test_a_conversation(talk, home, monkeypatch):
    monkeypatch.setenv("TERM", "dumb")
    commands = [
        "d",
        "draw",
        "find Q",
        "look g",
        "a b",
        "dance \x1b[2J",
        "undo",
        "redo",
        "hint",
        "end",
        "n",
    ]
    said = talk("klondike --deal 1", *commands)
    for words in [
        "A: jack of spades.",
        "Moved ace of diamonds from D to the foundation. Now D shows",
        "Turned the stock. Now the waste shows nine of spades, five of spades, queen of diamonds.",
        "ueen of diamonds in the waste",
        "G: 6 face down, four of clubs.",
        "alternating colours.",
        "is not a move or a command",
        "Undone: turn the stock.",
        "Hint: ",
        "Chance: ",
        "End this game now? (Y/N)",
        "The game is kept.",
    ]:
        assert words in said
    assert Player(home, "klondike").expect("assisted").steps == ["D-up", "draw"]


def test_why_rates_every_move_or_one(talk, home):
    said = talk("golf --plain --deal 1", "why", "why draw", "why KS")
    assert (
        len(re.findall(r"(?m)^\S+, .*: \w+, chance \d+%", said)) == len(deal("golf", 1).moves()) + 1
    )
    assert "The best is " in said and "KS cannot be played. That card is not free." in said


def test_why_is_assistance(talk, home):
    talk("golf --plain --deal 1", "draw", "why")
    Player(home, "golf").expect("assisted")


def test_a_run_of_draws_is_one_step(talk, home):
    talk("klondike --plain --deal 1", "draw 3")
    assert Player(home, "klondike").steps == ["draw+draw+draw"]


def test_the_review_comes_after_the_end(talk):
    said = talk("golf --plain --deal 1", "review", *["draw"] * 8, "end", "y", "review")
    assert said.index("Type end first") < said.index("Result: loss") < said.index("Accuracy: ")
    assert "Better: " not in said and "Type try and 1 to look for a better move" in said


def test_asking_for_another_game_keeps_the_first(talk, home):
    talk("golf --plain --deal 1", "draw")
    assert "unfinished game is kept" in talk("golf --plain --deal 2", "draw", "end", "y")
    assert "deal 1. Resumed after 1 move" in talk("--plain", "chess", "golf")


@pytest.mark.parametrize(
    ("game", "keys", "steps"),
    [
        ("klondike", ["s", "d"], ["draw", "D-up"]),
        ("pyramid", ["s", "d"], ["draw", "draw"]),
        ("zodiac", ["d", "s", "u", "u", "y"], ["draw"]),
        ("intelligence", ["s"], ["shuffle"]),
        ("lucie", ["s", "s", "t 8s"], ["shuffle", "shuffle", "lift-8S"]),
        ("golf", ["b", "s 2"], ["TS", "draw+draw"]),
    ],
)
def test_a_games_own_keys_work(talk, home, game, keys, steps):
    talk(f"{game} --plain --deal 1", *keys)
    assert saved(home) == [steps]


@every_game
def test_help_lists_every_verb_of_the_rules(talk, game):
    said = talk(f"{game} --plain", "help")
    verbs = set(re.findall("[a-z]{4,}", deal(game).rules.notation)) - {"down"}
    assert verbs == set(re.findall(r"(?:moves:|;) (\w+) or \w\b", said))


class TestTheMenu:
    def test_a_numbered_deal_and_the_way_back(self, talk):
        said = talk(
            "--plain", "la belle lucie 7", "s", "menu", "golf 0", "g 5", "s", "end", "y", ""
        )
        for words in ("Lucie, deal 7.", "lucie (resume)", "from 1 to 999,999,999", "Golf, deal 5"):
            assert words in said
        assert said.count("Which game?") == 3

    def test_daily_deals(self, talk):
        day = "2026-11-21"
        said = talk(
            "--plain", f"daily tripeaks {day}", "s", "z", f"d {day}", "daily golf 9999-01-01"
        )
        assert (
            "TriPeaks: waiting." in said and "Golf: not played." in said and "not come yet" in said
        )

    def test_options(self, talk, home):
        said = talk("--plain", "set suits 2", "set theme pink", "set", "options", "spider")
        assert "Spider.suits is 2" in said and "Theme must be" in said and "two suits" in said
        assert Player(home).app.settings["spider.suits"] == "2"

    def test_statistics_and_finished_games(self, talk, home):
        talk("golf --plain --deal 1", "draw", "end", "y")
        lines = ["s", "review 1", "recent", "export 1", "review 1", "again 1", "s", "z", "reset"]
        said = talk("--plain", *lines, "s", "reset statistics", "s")
        assert (said.count("Golf: losses 1, 0% won"), "Yukon" in said) == (2, False)
        assert "Type recent, and then review" in said and "No accuracy" in said
        assert "moves:\ndraw" in Path("golf-1.solon").read_text()
        Player(home, "golf").expect("Deal 1 ", "assisted")


def test_a_pyramid_says_which_cards_lie_on_which():
    assert speech.pile(deal("pyramid"), "1").startswith("place 1: 4♦, under ")
    assert "under" not in speech.pile(deal("pyramid"), "28")


def test_a_draw_names_every_card_of_the_play_pile():
    position = made_up("zodiac", {"K": "3D 2D 2D", "draw": "KD"})
    said = speech.happened(position, position.rules.read_move("draw"))
    assert said.endswith("shows 3♦, 2♦, 2♦, K♦.")


def test_find_gives_the_depth_of_every_buried_card_however_many_there_are():
    piles = {name: f"T{suit} 2C 3C" for name, suit in zip("ABCDEFGH", "CDHS" * 2, strict=True)}
    said = whereabouts(made_up("intelligence", piles), "T")
    assert said.count("+2") == 8 and len(said) <= 76
    assert "under 2" in whereabouts(deal("pyramid", 1), "4")
