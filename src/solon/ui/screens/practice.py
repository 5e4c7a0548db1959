"""A lesson, or one puzzle after another, on the table."""

from collections.abc import Iterable

from solon.coach.tasks import Task
from solon.engine.game import Game
from solon.engine.record import Record
from solon.play.app import App
from solon.play.practice import (
    AFTERWARDS,
    COMPLETE,
    Practice,
    complete_lesson,
    first_deal,
    lesson_steps,
    offer,
)
from solon.ui.kit.grid import KEY, Span
from solon.ui.table.overlay import Overlay
from solon.ui.table.task import TaskTable

_AS_TAUGHT = {"quick-moves": "no", "one-click": "no"}
"""The settings that a lesson's words take for granted."""


async def lesson(app: App, game: Game, only: str = "") -> Record | None:
    """All of it, or the steps of one name. Returns a deal, if the player takes it up.

    Raises BadFile.
    """
    steps = lesson_steps(game, only)
    usual = {name: app.settings[name] for name in _AS_TAUGHT}
    app.settings.update(_AS_TAUGHT)
    try:
        for step in steps:
            if not await (table := TaskTable(app, step, may_skip=not only)).run():
                return None
    finally:
        app.settings.update(usual)
    if only:
        return None
    complete_lesson(app, game)
    with table.showing(Overlay([Span(AFTERWARDS, KEY)])):
        return first_deal(game) if await table.ask(f"{COMPLETE} Play {offer(game)}?") else None


async def puzzles(app: App, practice: Practice, tasks: Iterable[Task], many: bool = True) -> bool:
    """False if there was none."""
    table = None
    for task in tasks:
        table = TaskTable(app, task, may_skip=many)
        try:
            if not await table.run():
                break
        finally:
            practice.note(table.attempt, table.solved)
    return bool(table)
