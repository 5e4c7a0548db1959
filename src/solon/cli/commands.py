"""The commands that print. They need no terminal, and import curses only to show a screen."""

import json
import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple

from solon.boards.board import Asked, Board
from solon.cli import answers, play
from solon.cli.errors import warn
from solon.cli.progress import show_progress
from solon.engine import printout
from solon.engine.cards import SIGNS
from solon.engine.game import Game
from solon.engine.rules import Rules
from solon.engine.session import Session
from solon.engine.text import BadFile, decode, printable
from solon.play import standings
from solon.play.app import App
from solon.play.dealing import Request
from solon.storage import days, files, helpfile
from solon.storage.figures import Figures
from solon.storage.folder import Folder, left_behind


class Output(NamedTuple):
    as_json: bool
    ascii_only: bool

    def line(self, text: str) -> None:
        if self.ascii_only or "utf" not in (sys.stdout.encoding or "").lower():
            text = text.translate({ord(sign): suit for suit, sign in SIGNS.items()})
        print(text)


@contextmanager
def reading(path: str) -> Iterator[None]:
    try:
        yield
    except BadFile as error:
        raise BadFile(f"{'standard input' if path == '-' else path}: {error}") from None


def load(path: str, game: Game | None, flags: Mapping[str, str]) -> tuple[Board, Session]:
    """A record or a board that has been checked move by move."""
    from solon.boards import reading as boards

    with reading(path):
        stored = Folder().has_stored(path)
        text = files.read_own(path) if stored else decode(files.read(path))
        return boards.read(text, Asked(game, flags, stored))


def print_record(session: Session, moves: list[str], is_followed: bool = False) -> None:
    record = session.record().bare()._replace(real=is_followed)
    print(record.followed_by(map(session.rules.read_move, moves)).text(), end="")


def printed(session: Session) -> list[str]:
    """The position as `boards` reads it back."""
    record, position, game = session.record(), session.position, session.rules.game
    # Of a pack of one's own, the number only seeds later shuffles.
    is_seeded = record.cards and record.numbered and (record.deal != 1 or session.rules.FINAL)
    facts: dict[str, object] = {"game": game.name, **game.own_headers} if game.is_own else {}
    facts |= {"Deal": record.deal} if is_seeded else {}
    facts |= {**session.rules.stated_options, "Status": "won" if position.won else "playing"}
    facts |= printout.state(position)
    return [
        f"{game.title}, {record.bare().name}",
        *(f"{name.capitalize()}: {value}" for name, value in facts.items()),
        "Piles, bottom card first, [face down]:",
        *(f"{name:>6}: {cards}".rstrip() for name, cards in printout.piles(position).items()),
        f"Legal moves: {' '.join(map(str, position.moves())) or 'none'}",
    ]


def show(session: Session, output: Output) -> None:
    if output.as_json:
        print(json.dumps(answers.position(session.position)))
    else:
        print(*printed(session), sep="\n")


def show_as_read(session: Session) -> None:
    """For a person at a terminal, to check it against their table."""
    if sys.stderr and sys.stderr.isatty():
        print("Read as:", *printed(session)[:-1], "", sep="\n", file=sys.stderr, flush=True)


def solve(board: Board, session: Session, seconds: float, output: Output) -> None:
    answer = answers.solve(session.position, seconds)
    if output.as_json:
        print(json.dumps(answer))
    elif answer["verdict"] == "won":
        print_record(session, answer["moves"], board.is_followed)
    elif answer["verdict"] == "lost":
        print("lost: a complete search found no win")
    elif "reason" in answer:
        print(f"unknown: {answer['reason']}. If the deal has a number, add a line 'Deal:'")
    else:
        print(f"unknown: no win was found in {answer['seconds']:.1f} s, but there may be one")


def check_reviewable(session: Session) -> None:
    if not session.steps:
        raise BadFile("the game has no move to review")


def watch(command: str, session: Session, path: str, flags: dict[str, str]) -> None:
    from solon.ui.screens.suite import Suite
    from solon.ui.screens.watch import Watch

    async def reviewing(app: App) -> None:
        from solon.ui.screens.review import ReviewScreen

        if record := await ReviewScreen(app, session.record()).run():
            await Suite(app).run(record.rules.game, Request(record=record))

    if command == "review":
        check_reviewable(session)
    screen = reviewing if command == "review" else lambda app: Watch(app, session).run()
    play.on_screen(play.application(flags), screen, input_used=path == "-")


def stats(output: Output) -> None:
    found = standings.Standings(folder := Folder(), every=True)
    library, pasts = found.library, found.pasts
    for done, share in enumerate(found.count(), 1):
        if not done % 200:
            show_progress(round(100 * share), 100)
    show_progress(0, 0)
    for notice in folder.notices:
        warn(notice)
    if output.as_json:
        sums = {library.names[game]: answers.stats(game, past) for game, past in pasts.items()}
        print(json.dumps(sums))
        return
    rows = found.rows()
    heading = f"{'':16}  Wins Losses  Quits  {'Win rate':15} Streak  Best  Fewest moves"
    print(heading if rows else standings.NONE_PLAYED)
    for row in rows:
        print(_figures_row(row.name, row.figures))
        (time, moves), shares = row.bests, "   ".join(row.shares)
        print(f"    {shares}" + (f"   Time: {time}   Moves: {moves}" if moves != "-" else ""))
        if scores := row.scores:
            print(f"    {'   '.join(scores)}")
    streak, best = days.streaks(day for p in pasts.values() for day in p.details.days_on_time)
    if best:
        print(f"Day streak: {streak}   Best: {best}")
    print(printable(f"Your data is in {os.path.realpath(folder.root)}"))
    for other in left_behind(folder.root):
        print(printable(f"Another Python from the Store has kept some in {other}"))


def _figures_row(name: str, figures: Figures) -> str:
    (wins, losses, quits), rate = figures.outcomes().values(), figures.win_rate()
    counts = f"{wins:6}{losses:7}{quits:7}  {'#' * round(10 * rate):.<10}{rate:5.0%}"
    bests = f"{figures['streak']:7}{figures['best_streak']:6}{figures['fewest_moves'] or '-':>14}"
    return (name.ljust(16) if len(name) <= 16 else f"{name}\n{'':16}") + counts + bests


def help(game: Game | None, path: str, flags: dict[str, str]) -> None:
    from solon.play.gamehelp import help_for

    if game or not path:
        text = help_for(Rules.of(game)) if game else helpfile.find("SOLON.HLP")
    elif path.upper().endswith(".HLP") and not os.path.dirname(path) and not os.path.exists(path):
        text = helpfile.find(path.upper())
    else:
        with reading(path):
            text = helpfile.parse(files.read(path))
    if not os.isatty(1) or os.environ.get("TERM") == "dumb":
        sys.stdout.buffer.write("\n".join([text.title, *text.lines, ""]).encode())
        return
    from solon.ui.kit.helpview import HelpView

    play.on_screen(play.application(flags), lambda _: HelpView(text).run(), input_used=path == "-")
