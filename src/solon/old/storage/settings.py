"""The player's options, remembered between runs."""

from collections.abc import Mapping

from solon.old.games import GAMES, Option
from solon.old.storage.folder import Folder
from solon.old.text import BadFile, field, fields_text, is_version_line, meaningful_lines

_OFF, _ON = ("no", "yes"), ("yes", "no")

PLAY = (
    Option("quick-moves", "Quick moves", _OFF, "Two letters make a move, with no Enter."),
    Option("ask-shuffle", "Ask before a shuffle", _ON, "Ask while a card could still go up."),
    Option("winnable", "Winnable deals", _OFF, "Deal only games that the solver has won."),
)
LOOK = (
    Option("theme", "Theme", ("table", "dos"), "A green table, or the 16 colours of 1992."),
    Option(
        "colors",
        "Colours",
        ("auto", "0", "8", "16", "256"),
        "More colours than the terminal claims take effect at the next start.",
    ),
    Option("four-colours", "Four-colour deck", _OFF, "Green clubs and blue diamonds."),
    Option("ascii", "ASCII only", _OFF, "Letters for suits, if your font lacks the signs."),
)
OPTIONS = {
    option.name: option
    for group in (PLAY, LOOK, *(game.OPTIONS + game.WISHES for game in GAMES))
    for option in group
}

_KIND = "solon settings"
_SYNONYMS = {"on": "yes", "true": "yes", "off": "no", "false": "no", "none": "0"}


class Settings(dict[str, str]):
    """Every option's value by name. Flags override what is stored, for this run only."""

    def __init__(self, folder: Folder, flags: Mapping[str, str]) -> None:
        self._folder, self._path = folder, folder.path("settings.txt")
        defaults = {name: option.values[0] for name, option in OPTIONS.items()}
        stored, damaged = self._load()
        super().__init__({**defaults, **stored, **flags})
        if damaged and stored:
            with folder.attempt(), folder.alone():
                self._store(stored)

    def on(self, name: str) -> bool:
        return self[name] == "yes"

    def remember(self, name: str, value: str) -> None:
        self[name] = value
        # Read again, so as to keep what another copy of Solon has changed meanwhile.
        with self._folder.attempt(), self._folder.alone():
            self._store({**self._load()[0], name: value})

    def _store(self, values: Mapping[str, str]) -> None:
        self._folder.write(self._path, fields_text(_KIND, dict(values)))

    def _load(self) -> tuple[dict[str, str], bool]:
        """The good lines of the file, and whether it is missing or had to be set aside."""
        values: dict[str, str] = {}
        whole = self._folder.load(self._path, lambda text: _read_into(values, text))
        return values, not whole


def _read_into(values: dict[str, str], text: str) -> bool:
    """Take every good line, and then raise BadFile for the first that was not."""
    faults: list[str] = []
    for number, line in meaningful_lines(text):
        if is_version_line(line, _KIND):
            if not values:
                faults.clear()  # What stood above was a title.
            continue
        name, value = field(line) or (line, "")
        name = name.replace(" ", "-").replace("_", "-")
        try:
            if name not in OPTIONS:
                raise ValueError(f"there is no setting {name[:30]!r}")
            values[name] = OPTIONS[name].read(_SYNONYMS.get(value, value))
        except ValueError as error:
            faults.append(f"line {number}: {error}")
    if faults:
        raise BadFile(faults[0])
    return True
