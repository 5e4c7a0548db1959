"""How the daily deals have gone, for both front ends."""

from __future__ import annotations

from solon.engine.game import Game
from solon.storage import saves
from solon.storage.folder import Folder
from solon.storage.history import History

WON, TRIED = "won", "tried"


def results(folder: Folder, game: Game) -> dict[str, str]:
    """By date."""
    lists = History(folder, game).sums.lists
    begun = (save.header("daily") for save in saves.unfinished(folder, game))
    tried = dict.fromkeys([*begun, *lists["days_tried"]], TRIED)
    return tried | dict.fromkeys(lists["days_won"], WON)
