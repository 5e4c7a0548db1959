"""The argument parser, from which the manual page and the completions are made too."""

import argparse
import os
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import Any, NoReturn, TypeVar

from solon import __version__
from solon.cli.errors import UsageError
from solon.engine.cards import deal_number
from solon.engine.game import Game, Option
from solon.engine.record import LEVELS
from solon.engine.rules import Rules
from solon.engine.text import BadFile, listed
from solon.games import FIRST_TEN, catalogue
from solon.storage import days, pools
from solon.storage.folder import Folder
from solon.storage.library import Library, is_path
from solon.storage.settings import LOOK

T = TypeVar("T")

COMMANDS = {
    "deal": ("Print an opening position.", "[GAME]", "deal level daily json"),
    "replay": ("Check a record or a board, and print where it ends.", "FILE", "json watch"),
    "solve": ("Look for a win, seeing every card.", "GAME|FILE", "deals seconds jobs json"),
    "hint": ("Give the coach's move on a board, or where a record ends.", "FILE", "json"),
    "analyse": ("Rate every legal move where a record ends. Also analyze.", "FILE", "json"),
    "coach": ("Follow the coach's hints to the end.", "GAME|FILE", "deals jobs json"),
    "review": ("Tell play from luck in a game, and find its mistakes.", "FILE", "json watch"),
    "learn": ("Take a game's two-minute lesson.", "[GAME]", "plain"),
    "puzzle": ("Play a game's next puzzle, or print it.", "GAME", "number plain json"),
    "progress": ("Print your accuracy over time, and your costliest habits.", "[GAME]", "json"),
    "games": ("List the games, or print one's file as a start for your own.", "[GAME]", "json"),
    "stats": ("Print lifetime statistics.", "", "json"),
    "help": ("Show the help of a game or a command, or a help file.", "[GAME|COMMAND|FILE]", ""),
}
"""Each with what it does, its argument, and its flags besides the games' options."""

_EXCLUSIVE = (("deal", "winnable", "level", "daily", "real"), ("json", "watch", "plain"))


class Parser(argparse.ArgumentParser):
    """Knows its own arguments, since argparse's words and insides change with Python."""

    def __init__(self, *given: Any, **named: Any) -> None:
        self.arguments: dict[str, argparse.Action] = {}
        """By each flag, and "word"."""
        named |= {"allow_abbrev": False, "argument_default": argparse.SUPPRESS}
        super().__init__(*given, **named)

    def add_argument(self, *names: Any, **details: Any) -> argparse.Action:
        action = super().add_argument(*names, **details)
        self.arguments |= dict.fromkeys(names, action)
        return action

    def error(self, message: str) -> NoReturn:
        raise UsageError(message)

    def _print_message(self, message: str, file: Any = None) -> None:
        print(message, end="")  # Unlike argparse, let a failure to write be known.


def reading(read: Callable[[str], T]) -> Callable[[str], T]:
    def checked(text: str) -> T:
        try:
            return read(text.lower())
        except ValueError as error:
            raise UsageError(error) from None

    return checked


def _seconds(text: str) -> float:
    if not text.replace(".", "", 1).isdecimal() or not float(text):
        raise ValueError(f"--seconds takes a number above 0, not {text[:20]!r}")
    return float(text)


def _counting(digits: int, refusal: str) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isdecimal() and len(text) <= digits and int(text)):
            raise ValueError(f"{refusal}, not {text[:20]!r}")
        return int(text)

    return read


def _deals(text: str) -> int | range:
    first, dash, last = text.partition("-")
    if not (first and dash):
        return deal_number(text)
    if not (deals := range(deal_number(first), deal_number(last) + 1)):
        raise ValueError(f"a range of deals goes upwards, unlike {text[:30]!r}")
    return deals


def _choice(name: str, values: Sequence[str], about: str) -> dict[str, Any]:
    read = Option(name, "", tuple(values), about).read
    return {"type": reading(read), "choices": values, "metavar": "|".join(values), "help": about}


def _valued(read: Callable[[str], object], metavar: str, about: str) -> dict[str, Any]:
    return {"type": reading(read), "metavar": metavar, "help": about}


_SWITCHES = {
    "winnable": "a deal that the solver has won",
    "real": "follow a game with real cards, which Solon asks for as they come into view",
    "plain": "play in lines of text, for a screen reader, a phone or a pipe",
    "json": "print JSON",
    "watch": "show it on the table",
}
_jobs = _counting(3, "--jobs takes a number from 1 to 999")
_number = _counting(9, "--number takes a puzzle's number, from 1")
_JOBS = "how many deals of a range to run at once (default: as cores and memory allow)"
_DAILY = "the daily deal, or else the game of the day, of today or a date"
_FLAGS: dict[str, dict[str, Any]] = {
    **{name: {"action": "store_true", "help": about} for name, about in _SWITCHES.items()},
    "deal": _valued(deal_number, "N", "the deal with this number, from 1 to 999999999"),
    "deals": _valued(_deals, "N|A-B", "the deal with this number, or every deal from A to B"),
    "number": _valued(_number, "N", "the puzzle with this number"),
    "seconds": _valued(_seconds, "S", "how long to search each deal (default 5)"),
    "jobs": _valued(_jobs, "N", _JOBS),
    "daily": _valued(days.read_date, "DATE", _DAILY) | {"nargs": "?", "const": "today"},
    "level": _choice("level", LEVELS, "a winnable deal of this level"),
}


def _add_flags(parser: argparse.ArgumentParser, names: str, games: Iterable[Game]) -> None:
    for name in names.split():
        parser.add_argument("--deal" if name == "deals" else f"--{name}", **_FLAGS[name])
    owned = [(game, option) for game in games for option in game.options + game.deal_filters]
    for name in dict.fromkeys(option.name for _, option in owned):
        sharing = [(game, option) for game, option in owned if option.name == name]
        values = list(dict.fromkeys(value for _, option in sharing for value in option.values))
        about = "; ".join(f"{game.title}: {option.label.lower()}" for game, option in sharing)
        parser.add_argument(f"--{name}", dest=name, **_choice(name, values, about))
    (colors,) = (option.values for option in LOOK if option.name == "colors")
    parser.add_argument("--ascii", action="store_true", help="letters in place of suit signs")
    parser.add_argument("--colors", **_choice("colors", colors, "how many colours to use"))
    parser.add_argument("-V", "--version", action="version", version=f"solon {__version__}")


def _menu_parser() -> Parser:
    parser = Parser(
        "solon",
        description="Solitaire for the terminal, with a coach. With no game, it opens the menu.",
        epilog="GAME may be the path of a .toml game file, and FILE may be - for standard input. "
        "`solon help COMMAND` gives a command's flags.",
    )
    _add_flags(parser, "winnable level daily plain", FIRST_TEN)
    return parser


def game_parser(game: Game) -> Parser:
    about = game.about.replace("%", " per cent")  # To argparse, that sign starts a format.
    parser = Parser(f"solon {game.name}", description=about)
    what = "a record or a board to play on from"
    parser.add_argument("word", metavar="FILE", nargs="?", help=what)
    pooled = "level daily" if game in FIRST_TEN else ""
    _add_flags(parser, f"deal winnable {pooled} real plain", [game])
    return parser


def command_parser(name: str, named: Game | None = None) -> Parser:
    """`named` is the game that the arguments name, which may be a player's own."""
    about, word, flags = COMMANDS[name]
    parser = Parser(f"solon {name}", description=about)
    if "FILE" in word.split("|"):
        parser.add_argument("word", metavar="GAME|FILE", help="a file, or the name of its game")
        parser.add_argument("file", metavar="FILE", nargs="?", help="a record or a board")
    elif word:
        optional = "?" if word.startswith("[") else None
        what = " or ".join(f"a {kind.lower()}" for kind in word.strip("[]").split("|"))
        parser.add_argument("word", metavar=word.strip("[]"), nargs=optional, help=what)
    games = dict.fromkeys([*FIRST_TEN, named] if named else FIRST_TEN)
    _add_flags(parser, flags, games if "deal" in flags or word == "FILE" else ())
    return parser


def parsers() -> dict[str, Parser]:
    """The parser of each game and command, and under "" that of the whole, which lists them."""
    found = {game.key: game_parser(game) for game in catalogue.every_game()}
    found |= {name: command_parser(name) for name in COMMANDS}
    whole = _menu_parser()
    listing = whole.add_subparsers(dest="command", metavar="GAME|COMMAND", prog="solon")
    for name, own in found.items():
        about = own.description
        listing.add_parser(name, parents=[own], add_help=False, help=about, description=about)
    return {"": whole, **found}


def parse(arguments: list[str]) -> dict[str, Any]:
    """The "command" or else the "game" to play, its argument as "word", and the flags given."""
    flags, words = _sorted_out(arguments)
    command, game = command_named(words[0]) if words else "", None
    if words and not command:
        command = (game := game_named(words[0])).key
    del words[:1]
    if game:
        parser = game_parser(game)
    elif command:
        parser = command_parser(command, _game_if_any(words[0]) if words else None)
    else:
        wants_help = any(flag.startswith(("-h", "--help")) for flag in flags)
        parser = parsers()[""] if wants_help else _menu_parser()
    _check_complete(parser, command, flags, words)
    given, unknown = parser.parse_known_args([*flags, *(["--", *words] if words else [])])
    for argument in unknown:
        if argument in flags:
            raise UsageError(_refusal(argument.partition("=")[0], command, game))
        if argument != "--":
            raise UsageError(f"unexpected argument {argument!r}; see solon --help")
    for names in _EXCLUSIVE:
        if len(clash := [name for name in names if name in given]) > 1:
            raise UsageError(f"--{clash[0]} and --{clash[1]} cannot be used together")
    return {**vars(given), "command": "" if game else command, "game": game}


def game_named(word: str) -> Game:
    """Raises UsageError, or BadFile for a game file."""
    try:
        return Library(Folder()).find(word)
    except ValueError as error:
        raise UsageError(error) from None


def _game_if_any(word: str) -> Game | None:
    """The game whose flags a command must take. What is wrong with it is said later."""
    with suppress(UsageError, BadFile):
        return game_named(word) if is_path(word) or not os.path.exists(word) else None
    return None


def _check_complete(parser: Parser, command: str, flags: list[str], words: list[str]) -> None:
    for flag in flags:
        if flag in parser.arguments and parser.arguments[flag].nargs is None:
            raise UsageError(f"{flag} needs a value")
    word = parser.arguments.get("word")
    if word and word.required and not words and not {"-h", "--help", "-V", "--version"} & {*flags}:
        needed = "a game or a file" if "GAME|" in COMMANDS[command][1] else "a file"
        raise UsageError(f"{command} needs {needed if 'file' in parser.arguments else word.help}")


def _sorted_out(arguments: list[str]) -> tuple[list[str], list[str]]:
    """The flags, and the other words. Flags may come first."""
    switches = {f"--{name}" for name in (*_SWITCHES, "ascii", "help", "version", "daily")}
    flags: list[str] = []
    words: list[str] = []
    rest = iter(arguments)
    for argument in rest:
        last = flags[-1] if flags else ""
        wanted = last.startswith("--") and "=" not in last and last not in switches
        is_date = last == "--daily" and argument[:1] != "-" and (words or _is_date(argument))
        if argument == "--":
            words += rest
        elif is_date or (wanted and not argument.startswith("--")):
            flags[-1] += f"={argument}"
        else:
            (flags if argument.startswith("-") and argument != "-" else words).append(argument)
    return flags, words


def _is_date(word: str) -> bool:
    """Or else it names a game."""
    return word[:1].isdigit() or word.lower() == "today"


def command_named(word: str) -> str:
    """Empty if the word names none."""
    name = word.lower().replace("analyze", "analyse")
    return name if name in COMMANDS else ""


def misplaced(name: str, game: str) -> str:
    """The words for an option that is given with the wrong game. Empty if it is no game's."""
    options = {g.name: [o.name for o in g.options + g.deal_filters] for g in catalogue.every_game()}
    owners = [owner for owner, names in options.items() if name in names]
    return f"--{name} goes with {listed(owners, 'or')}, not {game}" if owners else ""


def _refusal(flag: str, command: str, game: Game | None) -> str:
    if game and (refusal := misplaced(flag[2:], game.name)):
        return refusal
    if game and flag in ("--level", "--daily"):
        return f"{game.title} has no levels" if flag == "--level" else _no_daily(game)
    if not any(flag in parser.arguments for parser in parsers().values()):
        return f"unknown flag {flag}; see solon --help"
    if not command and flag in ("--deal", "--real"):
        return f"{flag} needs a game; see solon --help"
    return f"{flag} does not go with this command; see solon --help"


def refuse_beside(what: str, given: dict[str, Any], *allowed: str) -> None:
    for name in given.keys() - {"command", "game", "word", "ascii", "colors", *allowed}:
        raise UsageError(f"--{name} does not go with {what}; see solon --help")


def _no_daily(game: Game) -> str:
    return f"{game.title} has no daily deals of its own; solon --daily plays the game of the day"


def check_daily(game: Game | None, given: dict[str, Any], *allowed: str) -> None:
    if not game:
        refuse_beside("the game of the day", given, "daily", *allowed)
        return
    if game not in FIRST_TEN:
        raise UsageError(_no_daily(game))
    asked = (option.name for option in game.options if given.get(option.name) in option.values)
    own = (name for name in asked if pools.has_daily(Rules.of(game, {name: given[name]})))
    refuse_beside("a daily deal, which has the default options", given, "daily", *own, *allowed)
