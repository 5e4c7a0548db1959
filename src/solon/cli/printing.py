"""From parsed arguments to the command that prints."""

from __future__ import annotations

import os
from typing import Any

from solon.cli import UsageError, arguments, batches, commands, warn
from solon.cli.arguments import refuse_beside
from solon.engine.game import Game, find
from solon.engine.record import Record
from solon.engine.session import Session
from solon.games import GAMES
from solon.storage import pools


def run(given: dict[str, Any], flags: dict[str, str]) -> None:
    output = commands.Output("json" in given, "ascii" in given)
    if given["command"] == "stats":
        commands.stats(output)
    elif given["command"] == "help":
        _help(given.get("word", ""), flags)
    elif given["command"] in ("learn", "puzzle", "progress"):
        from solon.cli import learning

        game = _named(given["word"], may_be_file=False) if "word" in given else None
        learning.run(game, given, flags, output)
    else:
        _on_a_game(given, flags, output)


def _named(word: str, may_be_file: bool) -> Game | None:
    """The game that a word names, or None if it names a file."""
    try:
        return find(GAMES, word)
    except ValueError as error:
        if may_be_file and word and (not word.isalpha() or os.path.exists(word)):
            return None
        raise UsageError(error) from None


def _check_options(game: Game, flags: dict[str, str]) -> None:
    """Refuse another game's option, and a value that only another game's takes."""
    own = {option.name: option for option in game.options + game.wishes}
    for name, value in flags.items():
        if name in own:
            arguments.reading(own[name].read)(value)
        elif refusal := arguments.misplaced(name, game.name):
            raise UsageError(refusal)


def _help(word: str, flags: dict[str, str]) -> None:
    if command := arguments.command_named(word):
        arguments.parsers()[command].print_help()
    else:
        game = _named(word, may_be_file=True) if word else None
        commands.help(game, word, flags)


def _on_a_game(given: dict[str, Any], flags: dict[str, str], output: commands.Output) -> None:
    command, word, deal = given["command"], given["word"], given.get("deal")
    seconds, game = given.get("seconds", 5.0), None
    if command in ("deal", "solve", "coach"):
        game = _named(word, may_be_file=command != "deal" and not deal)
    if "jobs" in given and not isinstance(deal, range):
        raise UsageError("--jobs goes with a range of deals, such as --deal 1-100")
    if not game:
        refuse_beside("a file", given, "json", "watch", "seconds")
        session = commands.load(word)
    else:
        _check_options(game, flags)
        if isinstance(deal, range):
            batches.run(command, game.rules(flags), deal, seconds, given.get("jobs", 0), output)
            return
        session = Session(_dealt(game, given, flags))
    if command in ("review", "replay") and "watch" in given:
        commands.watch(command, session, word, flags)
    elif command == "solve":
        commands.solve(session, seconds, output)
    else:
        printers = {"hint": commands.hint, "analyse": commands.analyse}
        printers |= {"coach": commands.coach, "review": commands.review}
        printers.get(command, commands.show)(session, output)


def _dealt(game: Game, given: dict[str, Any], flags: dict[str, str]) -> Record:
    """Stored settings play no part, so a script gets what it asks for."""
    rules = game.rules(flags)
    if "daily" in given:
        arguments.check_daily(game, given, "json")
        return pools.daily(game, given["daily"], flags)
    if "level" in given:
        from solon.ui.dealing import graded

        return graded(rules, given["level"], flags)
    if "deal" not in given:
        raise UsageError(f"{given['command']} {game.name} needs --deal N")
    if shortfall := rules.shortfall(rules.opening(given["deal"]), flags):
        warn(shortfall)
    return Record(rules, given["deal"])
