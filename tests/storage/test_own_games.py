"""A player's own game: by path, from the data folder, and in records."""

import json
from pathlib import Path

import pytest

import solon
from descriptions import MINE, rules_from
from player import Player, play_out
from positions import FIXTURES, session_of, solved
from solon.cli import main
from solon.engine.record import Record
from solon.games.catalogue import shipped
from solon.storage.folder import Folder
from solon.storage.library import Library

OTHER_RULES = MINE.replace('"runs"', '"any cards"')


def write(path, text=MINE):
    (path := Path(path)).parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def counts(talk):
    stats = json.loads(talk("stats --json")).items()
    return {
        name: (own["wins"], own["losses"]) for name, own in stats if own["wins"] + own["losses"]
    }


def refused(capfd, *words):
    assert main(words) == 1
    out, err = capfd.readouterr()
    assert not out and err[:-1].isprintable()
    return err


def test_it_is_saved_resumed_won_and_counted(talk, home):
    write("Mine.TOML")
    moves = solved(rules_from(MINE).opening(2)).moves
    assert "My Game, deal 2" in talk("./Mine.TOML --deal 2 --plain", *moves[:5])
    assert "Resumed after 5 moves" in talk("Mine.TOML --plain", *moves[5:9])
    player = Player(home).press("m", "end").expect("My Game", "resume").press("enter")
    play_out(player, moves[9:])
    player.expect("!!!YOU WON!!!").press(" ", "n", "s").expect("My Game")
    assert counts(talk) == {"mine": (1, 0)}
    assert "mine" not in " ".join(str(path.relative_to(home)) for path in home.rglob("*"))


def test_a_record_replays_without_the_file(talk):
    write("mine.toml", MINE.replace("My Game", "No. 1: a #1 Game"))
    Path("win.solon").write_text(text := talk("solve mine.toml --deal 2"))
    assert text.startswith("solon 3\ngame: mine\ntitle: No. 1: a #1 Game\nrules: columns.cards 1 2")
    assert "Status: won" in talk("replay mine.toml win.solon")
    Path("mine.toml").unlink()
    assert json.loads(talk("replay win.solon --json"))["status"] == "won"
    broken = text.replace("; columns.match", ";\ncolumns.match").upper()
    assert session_of(broken).position == session_of(text).position


def test_a_record_of_this_format_opens_for_ever():
    game = session_of((FIXTURES / "format-3.solon").read_text())
    assert (game.rules.game.title, game.position.home, game.move_count) == ("Little Gem", 4, 30)


def test_a_record_is_not_read_under_other_rules(capfd):
    Path("r.solon").write_text(Record(rules_from(MINE), 1).text())
    write("mine.toml", OTHER_RULES)
    assert "other rules" in refused(capfd, "replay", "mine.toml", "r.solon")


def test_a_record_with_no_rules_takes_those_of_the_file(talk):
    write("mine.toml")
    Path("r.solon").write_text("solon 1\ngame: mine\ndeal: 1\nmoves: draw")
    assert "Cards in stock: 23" in talk("replay mine.toml r.solon")


def test_editing_or_deleting_the_file_harms_no_game(talk, home):
    path = write(home / "games" / "mine.toml")
    talk("mine --plain", "draw", "end", "y")
    talk("mine --plain", "draw")
    write(path, "summary = 'New words, the same rules.'\n" + MINE.upper())
    assert "Resumed after 1 move" in talk("mine --plain")
    write(path, OTHER_RULES)
    said = talk("mine --plain", "draw", "end", "y")
    assert "Resumed" not in said and "under other rules is waiting" in said
    earlier = f"mine-{rules_from(MINE).game.key[-4:]}"
    assert counts(talk) == {"mine": (0, 1), earlier: (0, 1)}
    for harm in (lambda: write(path, "rubbish"), path.unlink):
        harm()
        library = Library(Folder())
        (waiting,) = (library.names[game] for game in library.on_offer() if game.is_own)
        assert "Resumed after 1 move" in talk(f"{waiting} --plain")
    assert rules_from(talk(f"games {waiting}")) == rules_from(MINE)
    assert not (home / "aside").exists()


def test_a_file_that_is_spoiled_is_not_taken_for_its_earlier_rules(talk, home, capfd):
    write(home / "games" / "mine.toml")
    talk("mine --plain", "draw")
    write(home / "games" / "mine.toml", MINE.replace("match", "mach"))
    assert "columns.mach" in refused(capfd, "deal", "mine", "--deal", "1")


def test_a_changed_copy_of_a_game_of_solons_is_another_game(talk, home):
    write("klondike.toml", shipped("klondike").file.replace('"kings"', '"any card"'))
    talk("klondike --deal 1 --plain", "draw")
    said = talk("klondike.toml --plain", "draw", "hint", "end", "y")
    assert "Resumed" not in said and "Chance: unknown" in said
    assert [name.partition("-")[:2] for name in counts(talk)] == [("klondike", "-")]
    assert "Resumed" in talk("klondike --plain")
    assert solon.hint(solon.deal("klondike.toml", 1)).chance == 0.5  # Not Klondike's rate.
    Path("board.txt").write_text(talk("deal klondike.toml --deal 1"))
    assert "columns.cards" in talk("replay board.txt")


def test_a_file_in_the_folder_that_is_refused_is_named_and_harms_nothing(home, capfd, talk):
    write(home / "games" / "mine.toml")
    write(home / "games" / "bad.toml", MINE.replace("match", "mach"))
    write(home / "games" / "Demon.toml")
    write(home / "games" / "saved.toml.txt")
    write(home / "games" / "._mine.toml", "\0")
    (home / "games" / "folder.toml").mkdir()
    player = Player(home).press("m", "end").expect("My Game", "Cannot be", "games/bad.toml")
    player.press("up", "up", "up", "enter").expect("the nearest is columns.match")
    assert main(["games"]) == 0
    out, err = capfd.readouterr()
    assert "  mine " in out and len(err.splitlines()) == 4 and "Solon has a game of that" in err
    assert "games/bad.toml: columns.mach" in refused(capfd, "bad")
    assert talk("deal demon --deal 1").startswith("Canfield")
    assert solon.deal("mine", 1).game == "mine"


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        (
            "mine.toml",
            MINE + "#" * 100_000,
            "mine.toml: the file is larger than the limit of 100 kB",
        ),
        ("mine.toml", MINE + '"\\u001b[2J" = 1', "mine.toml: stock.?[2j: unknown key"),
        ("a#b.toml", MINE, "a#b.toml: a game's name has"),
    ],
    ids=range(3),
)
def test_a_bad_file_gets_one_line_and_costs_nothing(name, text, cause, capfd, home):
    write(name, text)
    assert cause in refused(capfd, name, "--plain")
    assert not home.exists()
    with pytest.raises(ValueError, match=name):
        solon.deal(Path(name), 1)


def test_a_record_cannot_name_a_path(capfd):
    Path("r.solon").write_text(Record(rules_from(MINE), 1).text().replace("mine", "../../x"))
    assert "a game's name has" in refused(capfd, "replay", "r.solon")


def test_a_players_text_stays_text(talk, home):
    words = '"\\u001b[31m {0} %s %(prog)s\\nmoves: draw"'
    keys = "".join(f"{key} = {words}\n" for key in ("title", "summary", "family", "strategy"))
    write(home / "games" / "odd.toml", keys + "columns.cards = [5]\n[stock]")
    for line in ("games", "help odd", "odd --help", "deal odd --deal 1", "games odd"):
        assert "{0}" in talk(line)
    talk("odd --plain", "draw")
    assert "Resumed after 1 move" in talk("odd --plain")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_as_an_editor_saves_it(encoding):
    Path("größe.toml").write_text(MINE.replace("My Game", "Größe"), encoding=encoding)
    assert repr(solon.deal("größe.toml", 1)).startswith("<Größe, deal 1")


def test_its_options_are_flags_and_settings(talk, home):
    write(home / "games" / "mine.toml", "options.turn = [2, 5]\n" + MINE)
    assert "Turn: 5" in talk("deal mine --deal 1 --turn 5")
    assert "turn 5" in talk("mine --turn 5 --plain")
    Player(home).press("m", "end", "enter").expect("Turn two").press("ctrl-o", "enter")
    assert "turn 5" in talk("mine --plain")
    Player(home).press("o").lacks("Not known here")


def test_a_range_of_deals_in_several_processes(capfd):
    write("mine.toml")
    assert main("solve mine.toml --deal 1-2 --jobs 2 --seconds 0.05".split()) == 0  # noqa: SIM905
    assert "of 2 deals" in capfd.readouterr().err
