"""Each game's screen: a module named after the game, with a `Layout` class."""

from importlib import import_module
from typing import Any

from solon.old.session import Session
from solon.old.storage.saves import Save
from solon.old.ui.screen import App
from solon.old.ui.table import Table


def table_for(app: App, session: Session, save: Save | None = None) -> Table[Any]:
    layout: type[Table[Any]] = import_module(f"{__name__}.{session.position.game}").Layout
    return layout(app, session, save)
