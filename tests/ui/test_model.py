"""Random play, leaving and resuming, held against a small model of what must be remembered."""

import os
import random
from dataclasses import dataclass, field

import pytest

from player import Player, keys_for
from positions import deal, session_of
from solon.solver import WON, oracle


@dataclass
class Game:
    moves: list = field(default_factory=list)
    undone: list = field(default_factory=list)
    assisted: bool = False


@pytest.mark.parametrize("seed", range(4))
def test_a_game_is_what_was_done_to_it(home, seed, monkeypatch):
    def judge(*_):
        yield 0
        return WON

    monkeypatch.setattr(oracle.Oracle, "judge", judge)
    monkeypatch.setattr("solon.coach.planner.Planner.budget", lambda *_: 2)
    dice, game = random.Random(seed), Game()
    # An older game waits too, and must never be the one that is resumed.
    older = home / "saves" / f"klondike-{seed * 5:012x}.solon"
    player = Player(home, "klondike", 1).press("s")
    older.write_text("solon 1\ngame: klondike\ndeal: 2\nmoves: draw")
    os.utime(older, (1, 1))
    game.moves = player.session.record().moves
    help_key = "vw"[seed % 2]
    for turn in range(120):
        action = dice.choice(
            ["move"] * 4 + ["undo", "undo", "redo", "redo", "menu", "leave", "help"]
        )
        if action == "move":
            move = dice.choice(deal("klondike").played(game.moves).moves())
            player.press(*keys_for(player.position, move))
            game.moves, game.undone = [*game.moves, move], []
        elif action in ("undo", "redo"):
            source, target = (game.moves, game.undone)[:: 1 if action == "undo" else -1]
            player.press("u" if action == "undo" else "y", *[" "] * (not source))
            target += [source.pop()] if source else []
        elif action == "menu":
            player.press("z", "k").expect("2 WAITING").press("enter")
        elif action == "leave":
            player.press("ctrl-c")
            player, game.undone = Player(home, "klondike"), []
        elif turn > 20:
            player.press(help_key, "esc")
            game.assisted = True
        (path,) = set(home.glob("saves/*.solon")) - {older}
        for kept in (player.session, session_of(path.read_text())):
            record = kept.record()
            assert (record.deal, record.moves) == (1, game.moves), action
            assert (record.notes.assisted, record.notes.played) == (game.assisted, True), action
    assert game.assisted
