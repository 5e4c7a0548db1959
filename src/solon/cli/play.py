"""The commands that play."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from solon.cli.errors import warn
from solon.engine.game import Game
from solon.engine.record import Record
from solon.engine.rules import Rules
from solon.play.app import App
from solon.play.dealing import Request
from solon.storage import pools
from solon.storage.folder import Folder
from solon.storage.library import Library

if TYPE_CHECKING:
    from datetime import date

    from solon.ui.kit.driver import Flow


def application(flags: Mapping[str, str]) -> App:
    app = App(Folder(), flags)
    if os.environ.get("NO_COLOR") and app.settings["colors"] == "auto":
        app.settings["colors"] = "0"
    return app


def is_plain(asked: bool) -> bool:
    return asked or os.environ.get("TERM") == "dumb"


def on_screen(app: App, screen: Callable[[App], Flow], input_used: bool = False) -> None:
    from solon.ui.terminal import start

    start.run(app, screen(app), input_used)
    last_word(app)


def play(
    game: Game | None,
    flags: Mapping[str, str],
    deal: int | None = None,
    record: Record | None = None,
    plain: bool = False,
    input_used: bool = False,
    day: date | None = None,
) -> None:
    app = application(flags)
    if game and game.is_own and Library(app.folder).earlier(game):
        waits = f"A game of {game.title} under other rules is waiting"
        app.folder.notices.append(f"{waits}. The menu has it, among More games")
    if game and "level" in flags:
        pools.graded(Rules.of(game, app.settings.of(game)), flags["level"])  # Refuse it at once.
    if day:
        from solon.play.dailies import OF_THE_DAY, Dailies

        record = Dailies(app).deal(game or OF_THE_DAY, day)
        game = record.rules.game
    asked = {name: value for name, value in flags.items() if name not in ("ascii", "colors")}
    request = Request(deal, asked, record)
    if is_plain(plain):
        from solon.ui.plain.menu import run

        run(app, game, request)
        last_word(app)
    else:
        from solon.ui.screens.suite import Suite

        on_screen(app, lambda app: Suite(app).run(game, request), input_used)


def last_word(app: App) -> None:
    for line in app.to_share.values():
        print(line)
    app.folder.retry()
    if app.folder.trouble:
        warn(f"the last changes could not be saved: {app.folder.trouble}")
