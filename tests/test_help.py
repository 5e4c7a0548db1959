"""Each game's help against the game."""

import ast
import re
import string
import sys
from functools import cache
from pathlib import Path

import pytest

from player import Player
from positions import ROOT, VARIANTS, every_game, rules_of, wander
from solon import IllegalMove, UnreadableMove
from solon.engine.cards import DECK
from solon.engine.game import part
from solon.storage import helpfile
from solon.ui.kit.grid import label

SECTIONS = ["GENERAL RULES", "DEFINITIONS", "SCREEN DESCRIPTION", "PLAYING THE GAME"]
SECTIONS += [
    "WINNING, LOSING AND QUITTING",
    "THE FIND CARD FEATURE",
    "MESSAGES",
    "STRATEGY",
    "ABOUT",
]


@pytest.mark.parametrize("path", sorted((ROOT / "help").glob("*.HLP")), ids=lambda path: path.name)
def test_help_is_in_the_format_of_1992(path):
    assert all(len(line) <= 78 for line in path.read_text(encoding="ascii").splitlines())
    if path.name != "SOLON.HLP":
        assert list(helpfile.find(path.name).sections.values()) == SECTIONS


def section(game, heading):
    _, lines, sections = helpfile.find(rules_of(game).game.help)
    starts, at = list(sections), SECTIONS.index(heading)
    return "\n".join(lines[starts[at] : starts[at + 1]])


@every_game
def test_the_keys_in_the_help_are_the_keys_of_the_game(game, home, monkeypatch):
    monkeypatch.setattr("solon.thinking.SECONDS", 1e-9)
    monkeypatch.setattr("solon.coach.planner.Planner.budget", lambda *_: 1)
    rows = re.findall(r"(?m)^ {6}(\S+)(?: or (\S+))? ", section(game, "PLAYING THE GAME"))
    documented = {key for row in rows for key in row if key} - {"Ctrl-L", "Ctrl-C"}

    def after(key):
        player = Player(home / key.encode().hex(), game, 13, turn=1, take_back="yes")
        return player.text != player.press(key.lower().replace("space", " ")).text

    player = Player(home, game, 13, turn=1, take_back="yes")
    assert {
        label(key, "")[0].text.replace("^", "Ctrl-") for key in dict(player.table.keys())
    } <= documented
    assert {key for key in documented if not after(key)} == set()
    piles = set(player.position.piles) | set("ABCDEFGHIJ")
    others = {*string.ascii_uppercase, "Ctrl-N", "Ctrl-O", "Ctrl-R"} - documented - piles
    assert {key for key in others if after(key)} <= {"X"}  # Which says that there is no sweep.


def texts_of(rules):
    """The string constants of the shared code, and of the game's own rules and layout."""
    layout = part(rules.game.layout)
    own = {
        sys.modules[kind.__module__] for kind in (*type(rules).__mro__[:-2], *layout.__mro__[:-2])
    }
    paths = {Path(module.__file__) for module in own}
    package = Path(helpfile.__file__).parent.parent
    paths |= {p for p in package.rglob("*.py") if p.parent.name not in ("games", "layouts")}
    paths |= {package / "games" / "suits.py"} if rules.sweeps else set()
    paths |= {package / "games" / "talon.py"} if "stock" in rules.opening(1).piles else set()
    return [text for path in paths for text in texts_in(path)]


@cache
def texts_in(path):
    nodes = ast.walk(ast.parse(path.read_text("utf-8")))
    return [n.value for n in nodes if isinstance(n, ast.Constant) and isinstance(n.value, str)]


@every_game
def test_the_messages_in_the_help_are_the_messages_of_the_game(game):
    messages = re.findall(r'(?m)^ {4}"(.*)"$', section(game, "MESSAGES"))
    refusals = set()
    for rules in (rules for rules in VARIANTS if rules.game.name == game):
        for _, position in list(wander(rules.opening(1), 1, 150))[::-15]:
            sources = [*position.piles, *DECK[::5], "PA", "PP"]
            ends = ["", "-up", "-down", "-B-2", *(f"-{name}" for name in [*position.piles, "5H"])]
            for text in [
                "draw",
                "shift",
                "shuffle",
                "lift-5H",
                *(a + b for a in sources for b in ends),
            ]:
                try:
                    position.play(rules.read_move(text))
                except UnreadableMove:
                    continue
                except IllegalMove as refusal:
                    refusals.add(str(refusal))
    texts = [*texts_of(rules_of(game)), *refusals]
    for message in messages:
        for piece in message.split(rules_of(game).game.help):
            assert any(piece in text for text in texts), message
    unlisted = {refusal for refusal in refusals if not any(m in refusal for m in messages)}
    assert refusals and unlisted <= {"The game is already won"}
