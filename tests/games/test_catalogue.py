"""The games that come as files."""

import json
import re
from pathlib import Path

import pytest

import solon
from descriptions import MINE, rules_from
from positions import FIXTURES, ROOT, deal, rules_of, solved, winning
from solon.cli import main
from solon.games import FIRST_TEN, catalogue, families
from stored import results

FILES = ROOT / "src" / "solon" / "games" / "files"
CONVERTED = ["klondike", "freecell", "spider", "yukon"]


@pytest.mark.parametrize(
    ("game", "piles", "following"),
    [
        ("forty-thieves", {"A": "KS QD 4C TD"}, "JC"),
        ("lucas", {"A": "QC KH 8C"}, "JS"),
        ("canfield", {"A": "3H"}, "3S"),
        ("scorpion", {"A": "7H TS 5C 3H 8C KC TH"}, "QC"),
        ("eight-off", {"A": "4C 8D 3D 8C 3C 8S", "I": "4S"}, None),
        ("bakers-dozen", {"E": "KC KH JH 2C"}, None),
        ("bakers-game", {"A": "JD KD 2S 4C 3S 6D 6S"}, None),
    ],
)
def test_deal_1(game, piles, following):
    opening = deal(game)
    assert {name: " ".join(opening.piles[name]) for name in piles} == piles
    assert opening.piles.get("stock", [None])[-1] == following


def test_canfields_reserve_and_first_card():
    opening = deal("canfield")
    assert (opening.top("E"), sum(opening.foundations, ())) == ("7C", ("9S",))


def test_deals_and_rules_never_change():
    pinned = json.loads((FIXTURES / "catalogue.json").read_text())
    for game in map(catalogue.shipped, catalogue.FILES):
        assert [game.file_rules, " ".join(deal(game.name, 617).piles["B"])] == pinned[game.name]


def test_every_file_is_listed_with_its_words():
    assert sorted(path.stem for path in FILES.iterdir()) == sorted([*catalogue.FILES, *CONVERTED])
    assert families.CHOICES.keys() <= set(catalogue.NAMES)
    for game in map(catalogue.shipped, catalogue.FILES):
        assert game.strategy and game.family in families.FAMILIES and "summary" in game.file
        for name in (game.name, game.title, *game.aliases, game.name.replace("-", "").upper()):
            assert catalogue.find(name) == game


@pytest.mark.parametrize("name", CONVERTED)
def test_the_first_screen_says_of_a_game_what_its_file_does(name):
    listed, filed = catalogue.find(name), catalogue.shipped(name)
    for field in ("title", "about", "aim", "family", "decks", "verbs"):
        assert getattr(listed, field) == getattr(filed, field)
    assert [o.values for o in listed.options[:1]] == [o.values for o in filed.options]


@pytest.mark.parametrize("name", [*CONVERTED, *catalogue.FILES])
def test_what_solon_games_prints_is_that_game(name, capfd):
    assert main(["games", name]) == 0
    Path(f"{name}.toml").write_text(capfd.readouterr().out)
    copy, own = solon.deal(Path(f"{name}.toml"), 3), solon.deal(name, 3)
    for turn in range(40):
        assert (copy.piles, copy.legal_moves()) == (own.piles, own.legal_moves())
        if moves := own.legal_moves():
            copy, own = (position.play(moves[-turn % len(moves)]) for position in (copy, own))


def test_the_list_of_games(talk):
    games = {game["name"]: game for game in json.loads(talk("games --json"))}
    assert len(games) == 50
    stored = json.loads((ROOT / "src/solon/games/rates.json").read_text())["forty-thieves"]
    won, undecided, coach = stored["solver"], stored["undecided"], stored["coach"]
    assert games["forty-thieves"] == {
        **{"name": "forty-thieves", "title": "Forty Thieves", "family": "Forty Thieves"},
        **{"decks": 2, "winnable": won, "coach": coach},
    }
    assert all(0 < game["winnable"] <= 1 for game in games.values())
    assert all(0 < games[g.name]["coach"] <= games[g.name]["winnable"] <= 1 for g in FIRST_TEN)
    assert all(0 < game["coach"] <= 1 for game in games.values())
    assert all(game.decks * 52 == len(rules_of(game.name).pack) for game in FIRST_TEN)
    said, most = talk("games"), won + undecided
    assert (
        "\nCanfield\n  canfield " in said and "\n  freecell              100%  100%  Every" in said
    )
    figures = f"{100 * won:.0f}-{most:.0%} {coach:5.0%}"
    assert f" {figures}  Two decks, built down in suit" in said


@pytest.mark.parametrize("name", ["forty-thieves", "canfield"])
def test_a_game_is_saved_resumed_won_and_counted_in_plain_mode(name, talk, home):
    number, moves = winning(name)
    talk(f"{name} --deal {number} --plain", *moves[:9])
    said = talk(f"{name} --plain", *moves[9:])
    assert "Resumed after 9 moves" in said and "!!!YOU WON!!!" in said
    assert results(home, name) == (1, 0, 0)
    assert json.loads(talk("stats --json"))[name]["wins"] == 1


def test_a_game_whose_name_starts_anothers_keeps_to_its_own_saves(talk, home):
    talk("streets-and-alleys --deal 1 --plain", deal("streets-and-alleys").moves()[0])
    assert "Resumed" not in talk("streets --plain", "draw")
    assert all("Resumed" in talk(f"{name} --plain") for name in ("streets", "streets-and-alleys"))
    assert not (home / "aside").exists()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("canfield --daily", "Canfield has no daily deals"),
        ("deal canfield --daily", "Canfield has no daily deals"),
        ("canfield --level easy", "Canfield has no levels"),
        ("deal canfield --level easy", "has no levels"),
        ("puzzle canfield", "Canfield has no puzzle yet"),
        ("puzzle canfield --number 1", "Canfield has no numbered puzzles"),
        ("fan --turn 1", "--turn goes with klondike, double-klondike or canfield, not fan"),
        ("games golf", "no game file describes"),
        ("canfeild", "the nearest is canfield"),
    ],
)
def test_what_a_game_lacks_is_bad_usage(line, cause, capfd):
    assert main(line.split()) == 2
    assert cause in capfd.readouterr().err


def test_the_plain_menu_has_the_later_games_and_says_what_they_lack(talk):
    lines = [
        "more",
        "daily fan 2026-03-01",
        "learn fan",
        "menu",
        "puzzle fan",
        "help fan",
        "set canfield.turn 1",
    ]
    said = talk("--plain", *lines, "canfield 7", "help")
    for words in ("Canfield: canfield, rainbow", "Fan has no daily deal on", "Fan, lesson 1 of"):
        assert words in said
    assert "Fan has no puzzle yet" in said and "Only a King may fill" in said
    assert "Canfield, deal 7, turn one" in said and "lesson: learn it" in said


def test_the_search_for_a_winnable_deal_shows_its_progress_and_may_give_up(
    talk, monkeypatch, tmp_path
):
    monkeypatch.setattr("solon.play.dealing.ALL_NODES", 20_000)
    (path := tmp_path / "never.toml").write_text('columns.cards = [52]\ncolumns.empty = "nothing"')
    said = talk(f"{path} --winnable --plain")
    assert "Looking for a winnable deal: 50% of the search is done." in said
    assert "No win was found in 40 deals, so this one may not be winnable" in said


@pytest.mark.parametrize("game", ["fortress", "canfield", "mine"])
def test_a_winnable_deal_is_one(game, talk, tmp_path):
    (path := tmp_path / "mine.toml").write_text(MINE)
    said = talk(f"{path if game == 'mine' else game} --winnable --plain")
    rules = rules_from(MINE) if game == "mine" else rules_of(game)
    opening = rules.opening(int(re.search(r"deal (\d+)", said)[1]))
    assert "may not" not in said and solved(opening, 10**6).verdict == "won"
