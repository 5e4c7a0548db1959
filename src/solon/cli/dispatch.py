"""From parsed arguments to a game, or on to the commands that print."""

from typing import Any

from solon.cli import arguments, play
from solon.cli.arguments import refuse_beside
from solon.cli.errors import UsageError
from solon.engine.game import Game
from solon.engine.record import Notes, Record
from solon.engine.text import BadFile
from solon.storage import pools

_NOT_SETTINGS = {"command", "word", "deal", "daily", "json", "watch", "plain", "seconds", "jobs"}
_NOT_SETTINGS |= {"number", "file", "game"}


def run(words: list[str]) -> None:
    try:
        given = arguments.parse(words)
    except SystemExit:  # After --help or --version.
        return
    own = {name: value for name, value in given.items() if name not in _NOT_SETTINGS}
    flags = {name: "yes" if value is True else value for name, value in own.items()}
    try:
        if given["command"] in arguments.COMMANDS:
            from solon.cli import printing  # On use, since a game needs none of its imports.

            printing.run(given, flags)
        else:
            _play(given, flags)
    except pools.NoSuchLevel as error:
        raise UsageError(error) from None


def _play(given: dict[str, Any], flags: dict[str, str]) -> None:
    game, record = given["game"], None
    if game and "word" in given:
        own = [option.name for option in game.options]
        refuse_beside("a file", given, "plain", *own)
        record = _to_play_on(game, given["word"], flags)
    elif "daily" in given:
        arguments.check_daily(game, given, "plain")
    plain, input_used = "plain" in given, given.get("word") == "-"
    play.play(game, flags, given.get("deal"), record, plain, input_used, given.get("daily"))


def _to_play_on(game: Game, path: str, flags: dict[str, str]) -> Record:
    from solon.cli import commands

    board, session = commands.load(path, game, flags)
    if session.position.won:
        with commands.reading(path):
            raise BadFile("this game is already won")
    assisted = session.notes.assisted or bool(session.steps)
    return board.in_play._replace(notes=Notes(assisted=assisted))
