"""The commands that print. They need no terminal, and import curses only to show a screen."""

from __future__ import annotations

import json
import os
import sys
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

from solon.old import helpfile
from solon.old.games import GAMES, Game, Position
from solon.old.record import Record, parse
from solon.old.session import Session
from solon.old.storage import files, saves
from solon.old.storage.folder import Folder
from solon.old.storage.history import Figures, History, Score
from solon.old.text import BadFile, decode, printable


@contextmanager
def _reading(path: str) -> Iterator[None]:
    try:
        yield
    except BadFile as error:
        raise BadFile(f"{'standard input' if path == '-' else path}: {error}") from None


def _warn(text: str) -> None:
    print(printable(f"solon: {text}"), file=sys.stderr)


def dealt(game: Game, deal: int, options: dict[str, str]) -> tuple[Record, Position]:
    """A game with no move yet. Stored settings play no part, so a script gets what it asks for."""
    opening = game.opening(deal, options)
    if shortfall := opening.shortfall(options):
        _warn(shortfall)
    return Record(opening), opening


def load(path: str) -> tuple[Record, Position]:
    """A record that has been checked move by move, and where it ends."""
    with _reading(path):
        record = parse(decode(files.read(path)))
        return record, deque(record.positions(), maxlen=1)[0]


def show(position: Position, as_json: bool) -> None:
    status = "won" if position.won else "playing"
    if as_json:
        summary = {"game": position.game, "deal": position.deal, "status": status}
        summary |= {"home": position.home, **position.state(), "legal": position.legal_moves()}
        print(json.dumps(summary))
        return
    facts = {
        **position.options,
        "Status": status,
        **position.facts(),
        "Cards home": str(position.home),
        "Foundations": " ".join(pile[-1] if pile else "--" for pile in position.foundations),
    }
    print(f"{position.TITLE}, deal {position.deal}")
    for name, value in facts.items():
        print(f"{name.capitalize()}: {value}")
    print("Piles, bottom card first, [face down]:")
    for name, pile in position.piles.items():
        down = position.face_down(name)
        cards = [f"[{' '.join(pile[:down])}]"] * bool(down) + list(pile[down:])
        print(f"{name:>6}: {' '.join(cards)}".rstrip())
    print("Legal moves:", " ".join(position.legal_moves()) or "none")


def solve(record: Record, position: Position, seconds: float, as_json: bool) -> None:
    from solon.old.thinking import think

    verdict, moves, seconds, _ = think(position, seconds)
    if as_json:
        print(json.dumps({"verdict": verdict, "moves": moves, "seconds": round(seconds, 3)}))
    elif verdict == "won":
        print(Record(record.opening, [*record.steps, *moves], record.assisted).text(), end="")
    elif verdict == "lost":
        print("lost: a complete search found no win")
    else:
        print(f"unknown: no win was found in {seconds:.1f} s, but there may be one")


def stats(as_json: bool) -> None:
    folder = Folder()
    figures = {}
    for game in GAMES:
        saves.settle(folder, game)
        figures[game] = History(folder, game).figures()
    for notice in folder.notices:
        _warn(notice)
    if as_json:
        print(json.dumps({game.game: _as_json(f) for game, f in figures.items()}))
        return
    print(f"{'':16}  Wins Losses  Quits  {'Win rate':15} Streak  Best  Fewest moves")
    for game, own in figures.items():
        records = f"{own.streak:7}{own.best_streak:6}{own.fewest_moves or '-':>14}"
        print(f"{game.TITLE:16}{_score_text(own.unassisted)}{records}")
        if own.assisted.played:
            print(f"{'  assisted':16}{_score_text(own.assisted)}")


def _score_text(score: Score) -> str:
    bar = ("#" * round(10 * score.win_rate)).ljust(10, ".")
    return f"{score.wins:6}{score.losses:7}{score.quits:7}  {bar}{score.win_rate:5.0%}"


def _as_json(figures: Figures) -> dict[str, object]:
    def counts(score: Score) -> dict[str, object]:
        return {**score._asdict(), "win_rate": round(score.win_rate, 4)}

    return {
        **counts(figures.overall),
        "streak": figures.streak,
        "best_streak": figures.best_streak,
        "fewest_moves": figures.fewest_moves or None,
        "unassisted": counts(figures.unassisted),
        "assisted": counts(figures.assisted),
    }


def help(game: Game | None, path: str, settings: dict[str, str]) -> None:
    if game or not path:
        text = helpfile.find(game.HELP if game else "SOLON.HLP")
    elif path.upper().endswith(".HLP") and not os.path.dirname(path) and not os.path.exists(path):
        text = helpfile.find(path.upper())
    else:
        with _reading(path):
            text = helpfile.parse(files.read(path))
    if not os.isatty(1):
        sys.stdout.buffer.write("\n".join([text.title, *text.lines, ""]).encode())
        return
    from solon.old.ui import start
    from solon.old.ui.helpview import HelpView

    start.run(lambda _: HelpView(text).run(), settings, input_used=path == "-")


def watch(record: Record, path: str, settings: dict[str, str]) -> None:
    from solon.old.ui import start, watch

    start.run(lambda app: watch.watch(app, Session(record)), settings, input_used=path == "-")
