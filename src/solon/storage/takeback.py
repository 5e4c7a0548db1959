"""Takes back from `aside/` what an older release put there only because it could not read it.

A file's name there says where it came from, as in `finished-GAME-000007.solon`. Whatever this
release cannot read either stays as it is.
"""

from __future__ import annotations

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from solon.engine.game import Game
from solon.engine.quick_typing import TypeVar
from solon.engine.session import Session
from solon.engine.text import BadFile, counted, listed
from solon.games import FIRST_TEN
from solon.storage import files, saves, settings
from solon.storage.figures import Sums
from solon.storage.folder import COPY, Folder
from solon.storage.history import History, read_finished
from solon.storage.settings import SettingsFile

T = TypeVar("T")


def take_back(folder: Folder) -> None:
    if not any(n.startswith(("saves", "finished", "stat", "sett")) for n in folder.names("aside")):
        return
    taken = dict.fromkeys(("finished game", "unfinished game", "setting"), 0)
    with suppress(OSError), folder.alone():  # What is left can be taken at the next start.
        for game in FIRST_TEN:
            taken["finished game"] += _finished_games(folder, game)
            taken["unfinished game"] += _saves(folder, game)
        taken["setting"] += _settings(folder)
    if words := listed([counted(number, noun) for noun, number in taken.items() if number]):
        folder.notices.append(f"Took back {words} that an older Solon had set aside")


def _readable(folder: Folder, kind: str, read: Callable[[str], T]) -> dict[str, T]:
    """The files of a kind by their paths, in the order in which they were set aside."""
    found = {}
    for name in sorted(folder.names("aside"), key=lambda name: (len(name), name)):
        if name.startswith((f"{kind}-", f"{kind}.")):
            path = folder.path("aside", name)
            with suppress(BadFile):
                found[path] = read(files.read_own(path))
    return found


def _move_back(folder: Folder, path: str, *home: str) -> None:
    files.make_folder(folder.path(*home))
    name = os.path.basename(path).removeprefix("-".join(home) + "-")
    files.rename(path, files.unused(folder.path(*home, name)))


def _finished_games(folder: Folder, game: Game) -> int:
    """Release 1.0.0 passes over the games that it sets aside, and yet lists them as counted.

    So all are counted afresh. Stored sums are better only if they hold games whose files are gone.
    """
    games = _readable(folder, f"finished-{game.name}", partial(read_finished, game=game))
    read_sums = partial(_readable, folder, f"statistics-{game.name}", Sums.read)
    if not (games or read_sums()):
        return 0
    history = History(folder, game)
    if os.path.exists(history.path) and history.path not in folder.newer:
        # First, so that the count is made at the next start if it is cut short now.
        files.rename(history.path, folder.place_aside(history.path))
    for path in games:
        _move_back(folder, path, "finished", game.name)
    stored = read_sums()
    for sums in (candidates := [Sums(), *stored.values()]):
        list(history.add_up(sums))
    folder.write(history.path, max(candidates, key=lambda sums: sums.overall.played()).text())
    for path in stored if history.path not in folder.newer else ():
        files.remove(path)
    return len(games)


def _saves(folder: Folder, game: Game) -> int:
    """Release 1.1.0 also sets aside second copies, under the same kind of name."""
    found = _readable(folder, f"saves-{game.name}", lambda t: Session(saves.read_save(t, game)))
    if not found:
        return 0
    history = History(folder, game)
    records = filter(None, map(history.record, history.names()))
    present = {save.id for save in saves.unfinished(folder, game)}
    present |= {*history.sums.lists["recent"], *(record.notes.id for record in records)}
    ids = {path: saves.id_in(os.path.basename(path).removeprefix("saves-"), game) for path in found}
    for path, game_id in ids.items():
        if game_id in present:
            files.rename(path, files.unused(folder.path("aside", COPY + os.path.basename(path))))
        else:
            _move_back(folder, path, "saves")
    return len({*ids.values()} - present)


def _settings(folder: Folder) -> int:
    """What has been chosen since then stands."""
    found = _readable(folder, "settings", lambda text: SettingsFile().read(text))
    if not found:
        return 0
    now = folder.load(path := folder.path(settings.FILE), SettingsFile().read) or SettingsFile()
    if path in folder.newer:
        return 0
    before = len(now.values)
    for older in reversed(found.values()):
        now.values = older.values | now.values
        now.unused = {n: v for n, v in older.unused.items() if n not in now.values} | now.unused
    folder.write(path, now.text({}))
    for path in found:
        files.remove(path)
    return len(now.values) - before
