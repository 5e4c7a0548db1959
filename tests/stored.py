"""Short ways to fill a data folder, and to see what is in it."""

from positions import rules_of, session_of
from solon.engine.record import Notes, step_text
from solon.storage import saves
from solon.storage.folder import Folder
from solon.storage.history import History


def figures(home, game="lucie"):
    folder, game = Folder(str(home)), rules_of(game).game
    saves.settle(folder, game)
    list((history := History(folder, game)).catch_up())
    return history.sums.overall


def results(home, game="klondike"):
    return tuple(figures(home, game).outcomes().values())


def finish(home, record, **notes):
    saves.Save(Folder(str(home)), record.rules.game).finish(record._replace(notes=Notes(**notes)))


def leave(player):
    player.press("ctrl-c")


def saved(home):
    games = (session_of(path.read_text()) for path in home.glob("saves/*.solon"))
    return sorted(list(map(step_text, game.steps)) for game in games)
