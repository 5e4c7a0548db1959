"""The shape of the source, and the documents against the program."""

import ast
import doctest
import re

import pytest

from old_player import Player
from old_positions import ROOT, every_game
from solon.old import helpfile
from solon.old.games import find_game
from solon.old.ui.grid import label

SOURCE = ROOT / "src" / "solon" / "old"
LAYERS = ["cards", "text", "games", "record", "session", "solver", "thinking", "storage"]
LAYERS += ["helpfile", "ui", "commands", "cli", "__init__", "__main__"]
PURE = {"__future__", "_sha3", "abc", "codecs", "collections", "functools", "hashlib", "heapq"}
PURE |= {
    "importlib",
    "itertools",
    "re",
    "types",
    "typing",
    "typing_extensions",
    "unicodedata",
    "solon",
}
SECTIONS = ["GENERAL RULES", "DEFINITIONS", "SCREEN DESCRIPTION", "PLAYING THE GAME"]
SECTIONS += [
    "WINNING, LOSING AND QUITTING",
    "THE FIND CARD FEATURE",
    "MESSAGES",
    "STRATEGY",
    "ABOUT",
]


def modules():
    for path in SOURCE.rglob("*.py"):
        nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
        imports = [a.name for n in nodes if isinstance(n, ast.Import) for a in n.names]
        imports += [
            f"{n.module}.{a.name}" for n in nodes if isinstance(n, ast.ImportFrom) for a in n.names
        ]
        yield path, path.relative_to(SOURCE).parts[0].removesuffix(".py"), nodes, imports


def test_imports_run_one_way():
    for path, layer, _, imports in modules():
        own = {name.split(".")[2] for name in imports if name.startswith("solon.")}
        assert own <= {*LAYERS[: LAYERS.index(layer) + 1], "__version__"}, path
        assert ("curses" in imports) == (path.name == "terminal.py"), path


def test_rules_and_solver_reach_no_terminal_file_or_clock():
    for path, layer, nodes, imports in modules():
        if LAYERS.index(layer) <= LAYERS.index("solver"):
            assert {name.split(".")[0] for name in imports} <= PURE, path
            assert not {n.id for n in nodes if isinstance(n, ast.Name)} & {"open", "print", "input"}


def test_only_its_layout_names_a_game():
    for path in (SOURCE / "ui").glob("*.py"):
        assert not re.search("(?i)intelligence|zodiac|klondike|lucie", path.read_text("utf-8")), (
            path
        )


def test_the_python_example():
    result = doctest.testfile(
        str(ROOT / "docs" / "python.md"), module_relative=False, encoding="utf-8"
    )
    assert result.attempted and not result.failed


@pytest.mark.parametrize("path", sorted((ROOT / "help").iterdir()), ids=lambda path: path.name)
def test_help_is_in_the_format_of_1992(path):
    assert all(len(line) <= 78 for line in path.read_text(encoding="ascii").splitlines())
    if path.name != "SOLON.HLP":
        assert list(helpfile.find(path.name).sections.values()) == SECTIONS


def section(game, heading):
    _, lines, sections = helpfile.find(find_game(game).HELP)
    starts = list(sections)
    at = SECTIONS.index(heading)
    return "\n".join(lines[starts[at] : starts[at + 1]])


@every_game
def test_the_keys_in_the_help_are_the_keys_of_the_game(game, home, monkeypatch):
    monkeypatch.setattr("solon.old.ui.advice.SECONDS", 0)
    rows = re.findall(r"(?m)^ {6}(\S+)(?: or (\S+))? ", section(game, "PLAYING THE GAME"))
    documented = {key for row in rows for key in row if key}
    shown = Player(home, game, 1, turn=1).table.keys()
    assert {label(key, "")[0].text.replace("^", "Ctrl-") for key in shown} <= documented
    for key in sorted(documented - {"Ctrl-L", "Ctrl-C"}):
        player = Player(home / str(key.encode().hex()), game, 13, turn=1)
        assert player.text != player.press(key.lower().replace("space", " ")).text, key


@every_game
def test_the_messages_in_the_help_are_in_the_program(game):
    texts = [n.value for _, _, nodes, _ in modules() for n in nodes if isinstance(n, ast.Constant)]
    messages = re.findall(r'(?m)^ {4}"(.*)"$', section(game, "MESSAGES"))
    assert len(messages) > 15
    for message in messages:
        for part in message.split(find_game(game).HELP):
            assert any(part in text for text in texts if isinstance(text, str)), message
