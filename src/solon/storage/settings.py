"""The player's options, remembered between runs."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from contextlib import suppress

from solon.engine.game import OWN, Game, Option
from solon.engine.record import LEVELS
from solon.engine.text import (
    BadFile,
    decode,
    field,
    fields_text,
    format_version,
    meaningful_lines,
    split_lines,
)
from solon.games import FIRST_TEN, catalogue
from solon.storage import files
from solon.storage.folder import Folder

_OFF, _ON = ("no", "yes"), ("yes", "no")

PLAY = (
    Option("quick-moves", "Quick moves", _OFF, 'A letter goes straight on to "Move to:".'),
    Option(
        "one-click", "One click moves", _OFF, "A single click sends a card to its obvious place."
    ),
    Option("ask-shuffle", "Ask before a shuffle", _ON, "Ask first, except at a dead end."),
    Option("targets", "Mark targets", _ON, "Point out the places that would take a chosen card."),
    Option("playable", "Mark playable cards", _OFF, "Put a + on every card that has a move."),
    Option(
        "tutor", "Tutor", _OFF, "Point out a mistake as it is made. The game counts as assisted."
    ),
    Option("clock", "Running clock", _OFF, "Show the time while you play."),
    Option("winnable", "Winnable deals", _OFF, "Deal only games that the solver has won."),
    Option(
        "level",
        "Level",
        ("any", *LEVELS),
        "All can be won. Easy forgives a few slips, and hard defeats even the coach.",
    ),
)
LOOK = (
    Option("theme", "Theme", ("table", "dos"), "A card table, or the 16 colours of 1992."),
    Option(
        "table-colour",
        "Table",
        ("green", "blue", "wine", "slate"),
        "The colour of the table, unless the theme is dos.",
    ),
    Option(
        "card-back",
        "Card backs",
        ("blue", "red", "violet", "teal"),
        "The colour of face-down cards, unless the theme is dos.",
    ),
    Option(
        "colors",
        "Colours",
        ("auto", "0", "8", "16", "256"),
        "More colours than the terminal claims take effect at the next start.",
    ),
    Option("four-colours", "Four-colour deck", _OFF, "Teal clubs and blue diamonds."),
    Option("ascii", "ASCII only", _OFF, "Letters for suits, if your font lacks the signs."),
)

FILE = "settings.txt"
_KIND = "solon settings"
_SYNONYMS = {"on": "yes", "true": "yes", "off": "no", "false": "no"}


def key(game: Game, option: Option) -> str:
    """A game's setting is known by the game's name too, so two games may use one name."""
    return f"{game.key}.{option.name}"


def options(games: Iterable[Game] = FIRST_TEN) -> dict[str, Option]:
    """The settings of all games, and those of these, by their keys."""
    own = {key(game, option): option for game in games for option in game.settings}
    return {option.name: option for option in PLAY + LOOK} | own


def _plain(name: str) -> str:
    return name.replace(" ", "-").replace("_", "-")


def _games_meant(name: str) -> Iterable[Game]:
    """Those that may have a setting. No game file is read for one that is not its own."""
    if (owner := name.rpartition(".")[0]) in catalogue.NAMES:
        return [catalogue.shipped(owner)]
    is_bare = any(name == option.name for game in FIRST_TEN for option in game.settings)
    return catalogue.every_game() if is_bare else FIRST_TEN


def resolved(name: str, value: str, games: Iterable[Game] = ()) -> dict[str, str]:
    """The settings that a line or a flag sets. A game's option alone is that of every game."""
    name, value = _plain(name), _SYNONYMS.get(value, value)
    if name.startswith(OWN) and not games:  # It is checked when its game is played.
        return {name: value}
    named = {k: o for k, o in options(games or _games_meant(name)).items() if name in (k, o.name)}
    values = {k: "0" if value == "none" and "0" in o.values else value for k, o in named.items()}
    fitting = {k: values[k] for k, option in named.items() if values[k] in option.values}
    return fitting or {k: option.read(value) for k, option in named.items()}


def _as_edited(path: str) -> str:
    """Players edit this file. As Solon writes it, it need not wait for the library to load."""
    return data.decode() if (data := files.read(path)).isascii() else decode(data)


class SettingsFile:
    """What the file says. Lines that this release cannot use are kept, for the one that can."""

    def __init__(self) -> None:
        self.values: dict[str, str] = {}
        self.unused: dict[str, str] = {}
        """Whole lines, by the name in each."""
        self.faults: dict[str, str] = {}
        """Why, unless it is only that the name is unknown."""

    def read(self, text: str) -> SettingsFile:
        """Raises BadFile if nothing in it looks like settings."""
        written, versioned = split_lines(text), False
        for number, line in meaningful_lines(text):
            if format_version(line, _KIND):
                versioned = True
                if not self.values:  # What stood above was a title.
                    self.unused, self.faults = {}, {}
                continue
            name, value = field(line) or (line, "")
            name, found = _plain(name), {}
            try:
                if not field(line):
                    raise ValueError(f"expected 'name: value', not {line[:30]!r}")
                found = resolved(name, value)
            except ValueError as error:
                self.faults[name] = f"line {number}: {error}"
            self.values |= found
            self.unused |= {} if found else {name: written[number - 1].strip("\0")}
        if self.faults and not (versioned or self.values):
            raise BadFile(next(iter(self.faults.values())))
        return self

    def text(self, changes: Mapping[str, str]) -> str:
        replaced = {*changes, *(name.rpartition(".")[2] for name in changes)}
        kept = [f"{line}\n" for name, line in self.unused.items() if name not in replaced]
        return fields_text(f"{_KIND} 1", {**self.values, **changes}) + "".join(kept)


class Settings(dict[str, str]):
    """Every setting's value by its key. Flags override what is stored, for this run only."""

    def __init__(self, folder: Folder, flags: Mapping[str, str]) -> None:
        super().__init__({name: option.default for name, option in options().items()})
        self._folder, self._path = folder, folder.path(FILE)
        self._changed: dict[str, str] = {}
        stored = SettingsFile()
        with suppress(OSError):
            stored = self._stored()
        self.update(stored.values)
        self.unknown = [name for name in stored.unused if name not in stored.faults]
        """The names in the file that are misspelt, or belong to a later release."""
        for fault in list(stored.faults.values())[:1]:
            folder.tell_once(f"Skipped in {FILE}: {fault}")
        if self._path in folder.newer:
            folder.tell_once("A change of options will last only until you leave Solon")
        self._flags, self._met = flags, set[Game]()
        self.update({o.name: flags[o.name] for o in PLAY + LOOK if o.name in flags})
        for game in FIRST_TEN:
            self.of(game)

    def on(self, name: str) -> bool:
        return self.get(name) == "yes"

    def of(self, game: Game) -> dict[str, str]:
        """A game's own settings, by their plain names."""
        for option in () if game in self._met else game.settings:
            given = self._flags.get(option.name), self.get(name := key(game, option))
            self[name] = next((value for value in given if value in option.values), option.default)
        self._met.add(game)
        return {option.name: self[key(game, option)] for option in game.settings}

    def remember(self, name: str, value: str) -> None:
        """A scoring brings along the options that it needs."""
        changes = {name: value}
        for game in FIRST_TEN:
            if name.startswith(f"{game.name}.") and (scoring := game.scoring(value)):
                changes |= {f"{game.name}.{o}": needed for o, needed in scoring.needs.items()}
        self.update(changes)
        self._changed |= changes
        self._folder.attempt(self._path, self._store)

    def _stored(self) -> SettingsFile:
        return self._folder.load(self._path, SettingsFile().read, _as_edited) or SettingsFile()

    def _store(self) -> None:
        # Read again, so as to keep what another copy of Solon has changed meanwhile.
        with self._folder.alone():
            self._folder.write(self._path, self._stored().text(self._changed))
        self._changed = {}
