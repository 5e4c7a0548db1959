"""What lasts as long as the program runs."""

from collections import Counter, defaultdict
from collections.abc import Mapping

from solon.storage.folder import Folder
from solon.storage.settings import Settings


class App:
    def __init__(self, folder: Folder, flags: Mapping[str, str]) -> None:
        self.folder, self.settings = folder, Settings(folder, flags)
        self.tally: dict[str, Counter[str]] = defaultdict(Counter)
        """For each game, how many ended in each way."""
        self.introduced: set[str] = set()
        """The games that have been played or taught in this run."""
        self.to_share: dict[tuple[str, str], str] = {}
        """By game and date, the lines of the daily deals that have ended in this run."""
        self.help_off: set[str] = set()
        """The help files that have failed."""
