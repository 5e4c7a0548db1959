"""Arguments to commands."""

from __future__ import annotations

import gc
import os
import sys
from collections.abc import Callable, Sequence
from typing import TypeVar

from solon.old import __version__
from solon.old.cards import deal_number
from solon.old.games import GAMES, Game, find_game
from solon.old.storage.settings import OPTIONS
from solon.old.text import BadFile, printable

T = TypeVar("T")

_USAGE = """\
Solon: four solitaire games for the terminal.

  solon                                  the menu
  solon GAME [--deal N | --winnable]     play, or resume an unfinished game
  solon deal GAME --deal N [--json]      print an opening position
  solon replay FILE [--json | --watch]   check a record, or step through it
  solon solve GAME --deal N | FILE       look for a win [--seconds S] [--json]
  solon stats [--json]                   lifetime statistics
  solon help [GAME | FILE]               rules and keys

GAME is one of: {games}. FILE may be - for standard input.

{options}
  --ascii                                letters in place of suit signs
  --colors 0|8|16|256                    colours to use; NO_COLOR is the same as 0
  --version, --help
"""

_GAME_FLAGS = {o.name: game for game in GAMES for o in game.OPTIONS + game.WISHES}
_SWITCHES = ("json", "watch", "winnable", "ascii", "version", "help")
_WITH_VALUES = ("deal", "seconds", "colors", *_GAME_FLAGS)
_FLAGS_OF = {
    "menu": ("winnable", *_GAME_FLAGS),
    "play": ("deal", "winnable", *_GAME_FLAGS),
    "deal": ("deal", "json", *_GAME_FLAGS),
    "replay": ("json", "watch"),
    "solve": ("deal", "json", "seconds", *_GAME_FLAGS),
    "stats": ("json",),
    "help": (),
}
_NEEDS = {"deal": "a game", "replay": "a file", "solve": "a game or a file"}


class UsageError(Exception):
    pass


def main(argv: Sequence[str] | None = None) -> int:
    gc.set_threshold(10_000)  # The default would collect during start-up and most paints.
    try:
        _run(*_parse(sys.argv[1:] if argv is None else argv))
        if sys.stdout:
            sys.stdout.flush()
    except UsageError as error:
        return _fail(error, 2)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # Or Python would complain as it exits.
    except (BadFile, OSError) as error:
        return _fail(error, 1)
    except MemoryError:
        return _fail("out of memory", 1)
    except KeyboardInterrupt:
        return 130
    return 0


def _fail(error: object, status: int) -> int:
    print(printable(f"solon: {error}"), file=sys.stderr)
    return status


def _parse(arguments: Sequence[str]) -> tuple[list[str], dict[str, str]]:
    """The words, and the flags. Importing argparse for this would add a tenth to start-up."""
    words: list[str] = []
    flags, rest = {}, iter(arguments)
    for argument in rest:
        name, equals, value = argument.removeprefix("--").partition("=")
        name = "help" if name == "-h" else name
        if argument == "--":
            words += rest
        elif argument == "-" or not argument.startswith("-"):
            words.append(argument)
        elif name in _SWITCHES and not equals:
            flags[name] = "yes"
        elif name in _WITH_VALUES:
            flags[name] = (value if equals else next(rest, "")).lower()
            if not flags[name]:
                raise UsageError(f"--{name} needs a value")
            if name in OPTIONS:
                _read(OPTIONS[name].read, flags[name])
        else:
            raise UsageError(f"unknown flag {argument}; see solon --help")
    return words, flags


def _read(read: Callable[[str], T], text: str) -> T:
    try:
        return read(text)
    except ValueError as error:
        raise UsageError(error) from None


def _seconds(text: str) -> float:
    if not text.replace(".", "", 1).isdecimal() or not float(text):
        raise ValueError(f"--seconds takes a number above 0, not {text[:20]!r}")
    return float(text)


def _check(command: str, game: Game | None, flags: dict[str, str]) -> None:
    """Refuse a flag that would have no effect."""
    allowed = _FLAGS_OF[command] if game or command != "solve" else ("json", "seconds")
    for name in flags:
        if name not in (*allowed, "ascii", "colors"):
            needs = (
                "needs a game" if name == "deal" and not game else "does not go with this command"
            )
            raise UsageError(f"--{name} {needs}; see solon --help")
        if game and _GAME_FLAGS.get(name, game) is not game:
            raise UsageError(f"--{name} goes with {_GAME_FLAGS[name].game}, not {game.game}")
    for one, other in (("deal", "winnable"), ("json", "watch")):
        if one in flags and other in flags:
            raise UsageError(f"--{one} and --{other} cannot be used together")
    if game and command in ("deal", "solve") and "deal" not in flags:
        raise UsageError(f"solon {command} {game.game} needs --deal N")


def _command(words: list[str]) -> tuple[str, str]:
    """The command, and its one argument if it has any."""
    command = "play" if words else "menu"
    if words and words[0].lower() in _FLAGS_OF.keys() - {"menu", "play"}:
        command, words = words[0].lower(), words[1:]
    if extra := words[command != "stats" :]:
        raise UsageError(f"unexpected argument {extra[0]!r}; see solon --help")
    if not words and command in _NEEDS:
        raise UsageError(f"solon {command} needs {_NEEDS[command]}")
    return command, words[0] if words else ""


def _game(command: str, word: str, flags: dict[str, str]) -> Game | None:
    """The game that the argument names, or None if it names a file."""
    if not word or command == "replay":
        return None
    try:
        return find_game(word)
    except ValueError as error:
        like_a_file = not word.isalpha() or os.path.exists(word)
        if command in ("solve", "help") and like_a_file and "deal" not in flags:
            return None
        raise UsageError(error) from None


def _run(words: list[str], flags: dict[str, str]) -> None:
    if "help" in flags or "version" in flags:
        print(_usage() if "help" in flags else f"solon {__version__}")
        return
    command, word = _command(words)
    game = _game(command, word, flags)
    _check(command, game, flags)
    deal = _read(deal_number, flags["deal"]) if "deal" in flags else None
    seconds = _read(_seconds, flags.get("seconds", "5"))
    settings = {name: value for name, value in flags.items() if name in OPTIONS}
    if os.environ.get("NO_COLOR"):
        settings.setdefault("colors", "0")

    if command in ("menu", "play"):
        from solon.old.ui import menu, start

        start.run(lambda app: menu.Menu(app).start(game, deal, settings), settings)
        return

    from solon.old import commands

    if command == "stats":
        commands.stats("json" in flags)
    elif command == "help":
        commands.help(game, word, settings)
    else:
        record, end = commands.dealt(game, deal, settings) if game and deal else commands.load(word)
        if command == "solve":
            commands.solve(record, end, seconds, "json" in flags)
        elif "watch" in flags:
            commands.watch(record, word, settings)
        else:
            commands.show(end, "json" in flags)


def _usage() -> str:
    options = [
        f"  --{name} {'|'.join(OPTIONS[name].values)}".ljust(41)
        + f"{game.TITLE}: {OPTIONS[name].label}"
        for name, game in _GAME_FLAGS.items()
    ]
    games = ", ".join(game.game for game in GAMES)
    return _USAGE.format(games=games, options="\n".join(options)).rstrip()
