"""Arguments to commands."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Sequence
from typing import TypeVar

from solon import __version__
from solon.cards import deal_number
from solon.games import GAMES, Game, find_game
from solon.storage.settings import OPTIONS
from solon.text import BadFile, printable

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


class UsageError(Exception):
    pass


def main(argv: Sequence[str] | None = None) -> int:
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
    words, flags, rest = [], {}, iter(arguments)
    for argument in rest:
        name, equals, value = ("--help" if argument == "-h" else argument)[2:].partition("=")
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


def _is_game(word: str) -> bool:
    try:
        return bool(find_game(word))
    except ValueError:
        return False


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


def _run(words: list[str], flags: dict[str, str]) -> None:
    if "help" in flags or "version" in flags:
        print(_usage() if "help" in flags else f"solon {__version__}")
        return
    command = "play" if words else "menu"
    if words and words[0].lower() in _FLAGS_OF.keys() - {"menu", "play"}:
        command = words.pop(0).lower()
    if extra := words[command != "stats" :]:
        raise UsageError(f"unexpected argument {extra[0]!r}; see solon --help")
    if not words and command in ("deal", "replay", "solve"):
        what = {"deal": "a game", "replay": "a file", "solve": "a game or a file"}[command]
        raise UsageError(f"solon {command} needs {what}")
    word = words[0] if words else ""
    named = command in ("play", "deal") or (command != "replay" and _is_game(word))
    game = _read(find_game, word) if named or (command == "solve" and "deal" in flags) else None
    _check(command, game, flags)
    deal = _read(deal_number, flags["deal"]) if "deal" in flags else None
    settings = {name: value for name, value in flags.items() if name in OPTIONS}
    if os.environ.get("NO_COLOR"):
        settings.setdefault("colors", "0")

    if command in ("menu", "play"):
        from solon.ui import start
        from solon.ui.menu import Menu

        return start.run(lambda app: Menu(app).start(game, deal, settings), settings)

    from solon import commands

    if command == "stats":
        return commands.stats("json" in flags)
    if command == "help":
        return commands.help(game, word, settings)
    seconds = _read(_seconds, flags.get("seconds", "5"))
    record, end = commands.dealt(game, deal, settings) if game and deal else commands.load(word)
    if command == "solve":
        return commands.solve(record, end, seconds, "json" in flags)
    if "watch" in flags:
        return commands.watch(record, word, settings)
    return commands.show(end, "json" in flags)


def _usage() -> str:
    options = [
        f"  {f'--{name} ' + '|'.join(OPTIONS[name].values):39}{game.TITLE}: {OPTIONS[name].label.lower()}"
        for name, game in _GAME_FLAGS.items()
    ]
    return _USAGE.format(
        games=", ".join(g.game for g in GAMES), options="\n".join(options)
    ).rstrip()
