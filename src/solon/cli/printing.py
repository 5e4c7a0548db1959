"""From parsed arguments to the command that prints."""

import os
from typing import Any

from solon.boards.board import Board
from solon.cli import arguments, batches, commands
from solon.cli.arguments import refuse_beside
from solon.cli.errors import UsageError, warn
from solon.engine import real
from solon.engine.cards import UNSEEN, masked
from solon.engine.game import Game
from solon.engine.record import Record
from solon.engine.rules import Rules
from solon.engine.session import Session
from solon.engine.text import BadFile
from solon.games import FIRST_TEN
from solon.games.catalogue import among
from solon.play.dealing import graded
from solon.storage import pools
from solon.storage.library import is_path


def run(given: dict[str, Any], flags: dict[str, str]) -> None:
    output = commands.Output("json" in given, "ascii" in given)
    if given["command"] == "stats":
        commands.stats(output)
    elif given["command"] == "games":
        _games(given, output)
    elif given["command"] == "help":
        _help(given.get("word", ""), flags)
    elif given["command"] in ("learn", "puzzle", "progress"):
        from solon.cli import learning

        game = _named(given["word"], may_be_file=False) if "word" in given else None
        learning.run(game, given, flags, output)
    elif "word" in given:
        _on_a_game(given, flags, output)
    elif "daily" in given:
        arguments.check_daily(None, given, "json")
        commands.show(Session(pools.game_of_the_day(given["daily"])), output)
    else:
        raise UsageError("deal needs a game")


def _named(word: str, may_be_file: bool) -> Game | None:
    """The game that a word names, or None if it names a file."""
    is_file = may_be_file and os.path.isfile(word) and not is_path(word)
    if is_file and not among(FIRST_TEN, word):
        return None
    try:
        return arguments.game_named(word)
    except UsageError:
        if may_be_file and word and (not word.isalpha() or os.path.exists(word)):
            return None
        raise


def _check_options(game: Game, flags: dict[str, str]) -> None:
    """Refuse another game's option, and a value that only another game's takes."""
    own = {option.name: option for option in game.options + game.deal_filters}
    for name, value in flags.items():
        if name in own:
            arguments.reading(own[name].read)(value)
        elif refusal := arguments.misplaced(name, game.name):
            raise UsageError(refusal)


def _games(given: dict[str, Any], output: commands.Output) -> None:
    from solon.cli import games

    if "word" in given:
        refuse_beside("a game's file", given)
        games.print_file(arguments.game_named(given["word"]))
    else:
        games.print_list(output)


def _help(word: str, flags: dict[str, str]) -> None:
    if command := arguments.command_named(word):
        arguments.parsers()[command].print_help()
    else:
        game = _named(word, may_be_file=True) if word else None
        commands.help(game, word, flags)


def _on_a_game(given: dict[str, Any], flags: dict[str, str], output: commands.Output) -> None:
    command, word, deal = given["command"], given["word"], given.get("deal")
    seconds, game, path = given.get("seconds", 5.0), None, given.get("file", "")
    if path or command in ("deal", "solve", "coach"):
        game = _named(word, may_be_file=not (path or deal or command == "deal"))
    elif is_path(word):
        raise UsageError(f"{command} needs a record or a board after the game file")
    if "jobs" in given and not isinstance(deal, range):
        raise UsageError("--jobs goes with a range of deals, such as --deal 1-100")
    if game:
        _check_options(game, flags)
    if path or not game:
        own = [option.name for option in game.options] if game else []
        what = "a file" if game or deal else "a file, unless its game is named before it"
        refuse_beside(what, given, "file", "json", "watch", "seconds", *own)
        board, session = commands.load(path := path or word, game, flags)
    elif isinstance(deal, range):
        batches.run(command, Rules.of(game, flags), deal, seconds, given.get("jobs", 0), output)
        return
    else:
        board = Board(_dealt(game, given, flags))
        session = Session(board.record)
    if command == "coach" and board.in_play is not board.record:
        session = Session(board.in_play)
    with commands.reading(path):
        _check_known(command, board, session)
    if command in ("hint", "solve") and not board.is_record:
        commands.show_as_read(session)
    if "watch" in given:
        commands.watch(command, session, path, flags)
    elif command == "solve":
        commands.solve(board, session, seconds, output)
    elif command in ("deal", "replay"):
        commands.show(session, output)
    else:
        from solon.cli import coaching  # On use, since the coach is slow to load.

        coaching.PRINTERS[command](session, output)


def _check_known(command: str, board: Board, session: Session) -> None:
    """Raises BadFile if the answer would rest on a card that nobody has given."""
    if not session.record().real:
        return
    real.check_all_told(session)
    unknown = sum(masked(pile).count(UNSEEN) for pile in session.position.piles.values())
    needs_all = ("solve", "coach") if board.is_followed else ("solve", "coach", "review")
    if command in needs_all and (unknown := unknown if board.is_followed else board.unknown):
        cards = f"{unknown} are given as ??. Try hint or analyse, which need no more"
        raise BadFile(f"{command} has to see every card, and {cards}")
    if command == "coach" and session.rules.FINAL and session.position.redeals:
        cause = "coach may have to shuffle, and nobody knows the next hand"
        raise BadFile(f"{cause}. Add a line 'Deal:', or try hint")


def _dealt(game: Game, given: dict[str, Any], flags: dict[str, str]) -> Record:
    """Stored settings play no part, so a script gets what it asks for."""
    rules = Rules.of(game, flags)
    if "daily" in given:
        arguments.check_daily(game, given, "json")
        return pools.daily(game, given["daily"], flags)
    if "level" in given:
        return graded(rules, given["level"], flags)
    if "deal" not in given:
        or_file = "" if given["command"] == "deal" else ", or a file"
        raise UsageError(f"{given['command']} {game.name} needs --deal N{or_file}")
    if shortfall := rules.shortfall(rules.opening(given["deal"]), flags):
        warn(shortfall)
    return Record(rules, given["deal"])
