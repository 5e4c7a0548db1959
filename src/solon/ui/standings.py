"""The rows of the statistics, which the screen, plain mode and `solon stats` all show."""

from __future__ import annotations

from collections.abc import Mapping

from solon.engine.game import Game
from solon.engine.quick_typing import NamedTuple
from solon.storage.figures import Figures
from solon.storage.history import History
from solon.ui.sitting import clock
from solon.ui.words import rules_in_words, scores_in_words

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


def rows(pasts: Mapping[Game, History], titles: Mapping[Game, str]) -> list[Row]:
    """For each game that was played, and then for each of its sets of rules."""
    return [
        Row(game, titles[game], variant and rules_in_words(game, variant), figures)
        for game, past in pasts.items()
        for variant, figures in past.rows().items()
        if figures.played()
    ]
