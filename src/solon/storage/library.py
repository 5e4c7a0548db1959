"""All the games that a player has: Solon's, the files in the data folder, and those in records."""

import os
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property

from solon.engine.game import OWN, Game
from solon.engine.text import BadFile, decode, printable
from solon.games import FIRST_TEN, catalogue
from solon.storage import files, saves
from solon.storage.folder import Folder

EXTENSION = ".toml"
FOLDER = "games"


def is_path(word: str) -> bool:
    return word.lower().endswith(EXTENSION)


def read_file(path: str, shown_as: str = "") -> Game:
    """Raises BadFile, which names the file."""
    from solon.games import gamefile

    try:
        name = gamefile.name_from(os.path.basename(path)[: -len(EXTENSION)])
        return gamefile.read(name, decode(files.read(path, gamefile.SIZE_LIMIT)))
    except BadFile as error:
        raise BadFile(printable(f"{shown_as or path}: {error}")) from None


def by_family(games: Iterable[Game]) -> list[Game]:
    from solon.games.families import FAMILIES

    games = list(games)
    families = list(dict.fromkeys([*FAMILIES, *(game.family for game in games)]))
    return sorted(games, key=lambda game: families.index(game.family))


class Library:
    """Each part is read when it is first wanted."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._refused: dict[str, str] = {}

    def find(self, word: str) -> Game:
        """By its path, or any of its names. Raises BadFile for a bad file, or else ValueError."""
        if is_path(word):
            return read_file(word)
        if game := catalogue.named(word) or catalogue.among(catalogue.more_games(), word):
            return game
        wanted, own = catalogue.squeezed(word), [game for game in self.names if game.is_own]
        by_name = (game for game in own if catalogue.squeezed(self.names[game]) == wanted)
        if not (game := next(by_name, None)) and wanted in self._refused:
            raise BadFile(self._refused[wanted])
        return game or catalogue.among(own, word) or catalogue.find(word)

    @cached_property
    def in_folder(self) -> list[Game]:
        games: list[Game] = []
        for name in sorted(self._folder.names(FOLDER), key=str.lower):
            if EXTENSION in name.lower() and not name.startswith((".", "~")) and name[-1] != "~":
                try:
                    games.append(self._read(name, games))
                except BadFile as error:
                    stem = name.lower().partition(EXTENSION)[0]
                    self._refused[catalogue.squeezed(stem)] = str(error)
        return games

    def _read(self, name: str, others: list[Game]) -> Game:
        path, shown = self._folder.path(FOLDER, name), printable(f"{FOLDER}/{name}")
        if not (is_path(name) and os.path.isfile(path)):  # Reading a pipe could wait for ever.
            raise BadFile(f"{shown}: it is not a file whose name ends in {EXTENSION}")
        game = read_file(path, shown)
        if catalogue.among(catalogue.every_game(), game.name):
            raise BadFile(f"{shown}: Solon has a game of that name, so give the file another")
        if any(catalogue.squeezed(other.name) == catalogue.squeezed(game.name) for other in others):
            raise BadFile(f"{shown}: another file has that name, so give this one another")
        return game

    @property
    def refusals(self) -> list[str]:
        """A line for each file in the folder that is no game."""
        _ = self.in_folder
        return list(self._refused.values())

    @cached_property
    def remembered(self) -> list[Game]:
        """The player's games that only their records still describe, the latest first."""
        from solon.boards.own import game_in

        folder, games = self._folder, dict[str, Game]()
        paths = [folder.path("saves", n) for n in folder.names("saves") if n.startswith(OWN)]
        for key in (key for key in folder.names("finished") if key.startswith(OWN)):
            last_few = sorted(folder.names("finished", key))[-3:]
            paths += [folder.path("finished", key, name) for name in last_few]
        records = (path for path in paths if path.endswith(".solon"))
        for path in sorted(records, key=lambda path: files.stamp(path) or (), reverse=True):
            with suppress(BadFile):
                is_new = not any(key in path for key in games)
                if is_new and (game := game_in(files.read_own(path))):
                    games[game.key] = game
        return [game for game in games.values() if game not in self.in_folder]

    @cached_property
    def names(self) -> dict[Game, str]:
        """Every game, with a name that no other has. Rules that differ make another game."""
        names = {game: game.name for game in (*catalogue.every_game(), *self.in_folder)}
        for game in self.remembered:
            has_file = catalogue.squeezed(game.name) in self._refused or game.name in names.values()
            is_taken = has_file or catalogue.among(FIRST_TEN, game.name)
            names[game] = f"{game.name}-{game.key[-4:]}" if is_taken else game.name
        return names

    def name(self, game: Game) -> str:
        """What to type for a game."""
        return self.names.get(game, game.name) if game.is_own else game.name

    @cached_property
    def titles(self) -> dict[Game, str]:
        """The same, with titles."""
        titles: dict[Game, str] = {}
        for game, name in self.names.items():
            is_taken = game.title in titles.values()
            mark = printable(name if name == game.name else name.rpartition("-")[2])
            titles[game] = f"{game.title} ({mark})" if is_taken else game.title
        return titles

    def on_offer(self) -> list[Game]:
        """By family. A game whose file is gone or changed is among them while one is waiting."""
        gone = [game for game in self.remembered if not saves.unfinished(self._folder, game)]
        return by_family(game for game in self.names if game not in gone)

    def recent(self, most: int) -> list[Game]:
        """Of the games after the first ten, those that were played last. It reads no other."""
        stamps: dict[str, int] = {}
        for kind, mark in (("saves", "-"), ("statistics", ".")):
            for name in (n for n in self._folder.names(kind) if not n.endswith(".lock")):
                key = name.rpartition(mark)[0]
                if key in catalogue.NAMES or key.startswith(OWN):
                    when, *_ = files.stamp(self._folder.path(kind, name)) or (0,)
                    stamps[key] = max(stamps.get(key, 0), when)
        own = {g.key: g for g in self.on_offer()} if any(OWN in key for key in stamps) else {}
        known = (key for key in stamps if key in own or key in catalogue.NAMES)
        keys = sorted(known, key=stamps.__getitem__)
        return [own.get(key) or catalogue.shipped(key) for key in keys[::-1][:most]]

    def played(self, *also: str) -> list[Game]:
        """The first ten, and any other that has statistics or may be about to.

        Or that has a file in one of the folders that are `also` named.
        """
        kinds = ("finished", "statistics", "saves", *also)
        stored = " ".join(name for kind in kinds for name in self._folder.names(kind))
        return [game for game in self.names if game in FIRST_TEN or game.key in stored]

    def earlier(self, game: Game) -> list[Game]:
        """The other sets of rules under a game's name that have a game waiting."""
        others = (other for other in self.remembered if other.name == game.name and other != game)
        return [other for other in others if saves.unfinished(self._folder, other)]
