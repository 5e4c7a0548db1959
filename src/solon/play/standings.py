"""The rows of the statistics, which the screen, plain mode and `solon stats` all show."""

from collections.abc import Generator
from typing import NamedTuple

from solon.engine.game import Game
from solon.engine.text import clock
from solon.play.words import rules_in_words, scores_in_words
from solon.storage import history, saves
from solon.storage.figures import Figures
from solon.storage.folder import Folder
from solon.storage.history import History
from solon.storage.library import Library

NONE_PLAYED = "No game has been finished yet."


class Row(NamedTuple):
    game: Game
    title: str
    rules: str
    """In words. Empty in the row of the whole game."""
    figures: Figures

    @property
    def name(self) -> str:
        return f"  {self.rules}" if self.rules else self.title

    @property
    def bests(self) -> tuple[str, str]:
        """The time and the moves, each with its average."""
        figures, time, moves = self.figures, "-", "-"
        if best := figures["best_time"]:
            time = f"{clock(best)} ({clock(figures.average('time'))})"
        if best := figures["fewest_moves"]:
            moves = f"{best} ({figures.average('moves') or '-'})"
        return time, moves

    @property
    def shares(self) -> list[str]:
        figures = self.figures
        return [
            f"{name}: {figures.outcomes(kind)['wins']} of {figures.played(kind)} won"
            for name, kind in (("On your own", ""), ("Assisted", "assisted_"))
        ]

    @property
    def scores(self) -> list[str]:
        return scores_in_words(self.game, self.figures)


class Standings:
    """Of the first ten games and any other that has been played, or else of `every` game."""

    def __init__(self, folder: Folder, every: bool = False) -> None:
        self._folder, self.library = folder, Library(folder)
        games = self.library.names if every else self.library.played()
        self.pasts = {game: History(folder, game) for game in games}

    def count(self, thorough: bool = True) -> Generator[float, None, None]:
        """Add the games that are not yet in the sums. Yields the share done of each kind."""
        for game, past in self.pasts.items():
            saves.settle(self._folder, game, thorough)
            yield from past.catch_up()

    def rows(self) -> list[Row]:
        """For each game that was played, and then for each of its sets of rules."""
        return [
            Row(game, self.library.titles[game], variant and rules_in_words(game, variant), figures)
            for game, past in self.pasts.items()
            for variant, figures in past.rows().items()
            if figures.played()
        ]


def reset(folder: Folder) -> str:
    """Returns how that went."""
    try:
        return f"The finished games are now in {history.reset(folder)}"
    except OSError as error:
        return f"Cannot reset ({error.strerror}). Nothing has changed"
