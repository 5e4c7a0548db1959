"""The commands learn, puzzle and progress."""

import json
from contextlib import suppress
from typing import Any

from solon.cli import answers, play
from solon.cli.commands import Output
from solon.cli.errors import UsageError, warn
from solon.cli.progress import show_progress
from solon.engine.game import Game
from solon.play.app import App
from solon.play.dealing import Request
from solon.play.practice import Practice, lesson_steps
from solon.play.progress import Progress
from solon.storage.folder import Folder
from solon.storage.library import Library
from solon.thinking import no_collections


def run(game: Game | None, given: dict[str, Any], flags: dict[str, str], output: Output) -> None:
    command, number = given["command"], given.get("number", 0)
    if command == "progress":
        _progress([game] if game else Library(Folder()).played(), output)
        return
    app, plain = play.application(flags), play.is_plain("plain" in given)
    # What cannot be had is refused before the screen is taken.
    if game and command == "learn":
        lesson_steps(game)
    elif game:
        practice = Practice(app.folder, game)
        wanted = number or practice.next_number()
        try:
            if number or output.as_json:
                practice.puzzle(wanted)
            if not practice.shipped.served:
                practice.puzzles()
        except ValueError as error:
            raise UsageError(error) from None
        if output.as_json:
            print(json.dumps(answers.puzzle(wanted, practice.shipped[wanted])))
            _tell(app.folder)
            return
    if plain:
        _in_lines(app, command, game, number)
    else:
        play.on_screen(app, lambda app: _on_screen(app, command, game, number))


def _in_lines(app: App, command: str, game: Game | None, number: int) -> None:
    from solon.ui.plain import learning
    from solon.ui.plain.menu import run
    from solon.ui.plain.speech import Left

    with suppress(Left):
        if not game:
            learning.overview(app)
            run(app, None, Request())
        elif deal := learning.obey(app, command, game, number):
            run(app, game, Request(record=deal))
    play.last_word(app)


async def _on_screen(app: App, command: str, game: Game | None, number: int) -> None:
    from solon.ui.screens.learn import Learn
    from solon.ui.screens.practice import lesson, puzzles
    from solon.ui.screens.suite import Suite

    if game and command == "puzzle":
        await puzzles(app, practice := Practice(app.folder, game), practice.puzzles(number))
    elif deal := await (lesson(app, game) if game else Learn(app).run()):
        await Suite(app).run(deal.rules.game, Request(record=deal))


def _progress(games: list[Game], output: Output) -> None:
    folder = Folder()
    found = [Progress(folder, game) for game in games]
    total, done = sum(progress.unreviewed for progress in found), 0
    for progress in found:
        before, shown = progress.unreviewed, -1
        with no_collections():
            for _ in progress.work():
                if shown != (shown := done + before - progress.unreviewed):
                    show_progress(shown, total)
        done += before
    show_progress(0, 0)
    _tell(folder)
    if output.as_json:
        print(json.dumps({progress.game.name: answers.progress(progress) for progress in found}))
        return
    for progress in [progress for progress in found if progress.summaries or not games[1:]]:
        print(progress.game.title)
        for line in progress.lines():
            output.line(f"  {line}")
    if games[1:] and not any(progress.summaries for progress in found):
        print(f"No unassisted game has been finished yet. {found[0].trend()}")


def _tell(folder: Folder) -> None:
    for notice in folder.notices:
        warn(notice)
