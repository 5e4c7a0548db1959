"""The table and the help page that any game file gets."""

import random
import re
import string

import pytest

from descriptions import eager_play, every_later_game, random_game
from player import Player, play_out
from positions import rules_of, winning
from solon import IllegalMove, UnreadableMove
from solon.engine.cards import DECK
from solon.play.gamehelp import help_for
from solon.play.practice import Practice, lesson_steps
from solon.play.progress import Progress
from solon.storage.folder import Folder
from solon.ui.kit.events import Mouse
from stored import results


@pytest.mark.parametrize(("name", "mouse"), [("forty-thieves", False), ("canfield", True)])
def test_a_game_is_won_from_the_menu(home, name, mouse):
    number, moves = winning(name)
    player = Player(home).press(*str(number), "m")
    player.press(*name, "enter")
    play_out(player, moves, mouse)
    player.expect("!!!YOU WON!!!", "Wins: 1")
    assert results(home, name) == (1, 0, 0)


def test_an_empty_foundation_shows_the_card_that_starts_it(home):
    Player(home, "canfield", 1).expect("9♣", "9♦", "9♥", "E Reserve").lacks("A♣", "A♠")


def test_the_lesson_is_offered_and_the_daily_deals_start_from_the_game_of_the_day(home):
    player = Player(home, "fan", 1, level="easy").expect("F2 Lesson")
    player.press("f2").expect("Lesson 1 of").press("esc")
    player.press("f1").expect("GENERAL RULES", "lesson").press("esc", "z")
    player.expect("► More games").press("d").expect("► Game of the day").press("esc", "n")
    player.expect("LEARN", "Fan").press("right").expect("Made from your own mistakes")
    player.press("enter").expect("Fan has no puzzle yet")


def test_a_reviews_mistake_becomes_a_puzzle_and_a_habit(home, monkeypatch):
    monkeypatch.setattr("solon.coach.review.DEAL_NODES", 1)
    player = Player(home, "whitehead", 1).press(*"s" * 12, "esc", "y", "v")
    player.expect("Your moves gave away", "Accuracy:", "Keep the waste short")
    practice = Practice(Folder(), rules_of("whitehead").game)
    assert next(practice.puzzles()).goal[1] == "Find a better way."
    (habit, *_) = Progress(Folder(), practice.game).habits
    assert lesson_steps(practice.game, habit.principle)


@pytest.mark.parametrize("name", ["gypsy", "double-canfield", "wasp"])
def test_mashing_keys_and_buttons_breaks_nothing(home, name, monkeypatch):
    monkeypatch.setattr("solon.thinking.SECONDS", 0.01)
    monkeypatch.setattr("solon.coach.planner.Planner.budget", lambda *_: 2)
    chance, player = random.Random(1), Player(home, name, 1)
    keys = [*"abcdefghijklmnoprsstttuwxy0123/ ", "enter", "enter", "up", "down", "left", "tab"]
    for _ in range(500):
        click = Mouse(
            chance.choice(["click", "release"]), chance.randrange(80), chance.randrange(24)
        )
        player.press(chance.choice(keys) if chance.random() < 0.7 else click)
        assert player.text and player.table


def section(rules, heading):
    _, lines, sections = help_for(rules)
    starts = [*sections, len(lines)]
    at = list(sections.values()).index(heading)
    return "\n".join(lines[starts[at] : starts[at + 1]])


@every_later_game
def test_the_help_is_in_the_format_of_1992(rules):
    title, lines, sections = help_for(rules)
    assert list(sections.values()) == list(help_for(rules_of("yukon")).sections.values())
    assert all(line.isascii() and len(line) <= 78 for line in [title, *lines])


@pytest.mark.parametrize(
    ("name", "options", "sentences"),
    [
        (
            "forty-thieves",
            {},
            "104 cards|A to J get 4 cards each|same suit that is one rank higher|only once",
        ),
        (
            "canfield",
            {"turn": 1},
            "base rank|reserve, E, is a pile of 13|turns one card|Books differ",
        ),
        (
            "scorpion",
            {},
            "3, 3, 3, 3, 0, 0 and 0 are face down|in order or not|Only a King|other 3 cards",
        ),
        (
            "eight-off",
            {},
            "Cells I to P|fills cells I to L|one card, and one more for each empty cell.",
        ),
        ("bakers-dozen", {}, "Kings go to its bottom|No card may be moved to an empty column"),
        ("fortress", {}, "one rank higher or lower"),
        ("forty-and-eight", {}, "two passes in all"),
        ("spiderette", {}, "all of them spades|four runs of one suit|may not deal while"),
    ],
)
def test_the_rules_in_the_help_are_the_games(name, options, sentences):
    text = " ".join(section(rules_of(name, **options), "GENERAL RULES").split())
    assert [words for words in sentences.split("|") if words not in text] == []


@pytest.mark.parametrize("name", ["gypsy", "simple-simon", "canfield", "fan"])
def test_the_keys_in_the_help_are_the_keys_of_the_game(name, home, monkeypatch):
    monkeypatch.setattr("solon.thinking.SECONDS", 1e-9)
    monkeypatch.setattr("solon.coach.planner.Planner.budget", lambda *_: 1)
    rules = rules_of(name)
    rows = re.findall(r"(?m)^ {6}(\S+)(?: or (\S+))? ", section(rules, "PLAYING THE GAME"))
    documented = {key for row in rows for key in row if key} - {"Ctrl-L", "Ctrl-C"}

    def acts(key):
        player = Player(home / key.encode().hex(), name, 13)
        return player.text != player.press(key.lower().replace("space", " ")).text

    others = {*string.ascii_uppercase, "F2", "Space"} - {*rules.sources, "X"}
    assert set(filter(acts, documented | others)) == documented


@pytest.mark.parametrize("seed", range(30))
def test_the_help_lists_every_refusal(seed):
    _, rules = random_game(seed)
    messages = re.findall(r'"(.*?)"', " ".join(section(rules, "MESSAGES").split()))
    words = [
        f"{a}-{b}" for a in [*rules.sources, *DECK[::5]] for b in [*rules.sources, "up", "A-2"]
    ]
    for _, position in list(eager_play(rules.opening(1), seed, 120))[::-20]:
        for word in ["draw", *words] if not position.won else ():
            try:
                position.play(rules.read_move(word))
            except UnreadableMove:
                continue
            except IllegalMove as refusal:
                assert any(message in str(refusal) for message in messages)
