"""The command games: the list of them, and the file of one."""

import json
import sys
from itertools import groupby

from solon.cli import answers
from solon.cli.commands import Output
from solon.cli.errors import UsageError, warn
from solon.engine.game import Game, part
from solon.engine.text import printable, split_lines
from solon.games import catalogue, gamefile
from solon.games.columns import Columns
from solon.play.words import share_winnable
from solon.storage.folder import Folder
from solon.storage.library import Library


def print_list(output: Output) -> None:
    library = Library(Folder())
    games = library.on_offer()
    for refusal in library.refusals:
        warn(refusal)
    if output.as_json:
        print(json.dumps([answers.game(library.names[game], game) for game in games]))
        return
    print(f"{'Winnable':>28} Coach")
    for family, members in groupby(games, lambda game: game.family):
        print(family)
        for game in members:
            coach = f"{found['coach']:.0%}" if (found := catalogue.rates(game)) else ""
            name = printable(library.names[game])
            print(f"  {name:18} {share_winnable(game):>7} {coach:>5}  {game.about}")
    print("Winnable is the share of deals that can be won by someone who sees every card.")
    print("It is a range where the solver ran out of time on many of them.")
    print("Coach is the share that the coach wins, by fair play and with no undo.")


def print_file(game: Game) -> None:
    if game.is_own:
        text = game.file or gamefile.written(game)
    elif issubclass(part(game.rules), Columns):
        text = catalogue.shipped(game.name).file
    else:
        raise UsageError(f"{game.title} is of a shape that no game file describes")
    lines = ("".join(c if c.isprintable() else " " for c in line) for line in split_lines(text))
    sys.stdout.buffer.write("\n".join(lines).encode())
