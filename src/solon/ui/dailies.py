"""The daily deals and how they have gone, for both front ends."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cache, partial

from solon.engine.game import Game
from solon.engine.quick_typing import TYPE_CHECKING
from solon.engine.record import Record
from solon.games import FIRST_TEN
from solon.storage import days, saves
from solon.storage.history import History
from solon.ui.app import App

if TYPE_CHECKING:
    from datetime import date

WON, HELPED, WAITING, TRIED = "won", "won with help", "waiting", "tried"


class Dailies:
    def __init__(self, app: App) -> None:
        self._app = app
        self._past = cache(partial(History, app.folder))
        """Read on use, so that starting one game's deal reads no other's statistics."""

    def catch_up(self) -> Iterator[float]:
        for past in map(self._past, FIRST_TEN):
            yield from past.catch_up()

    def deal(self, game: Game, day: date, options: Mapping[str, str] | None = None) -> Record:
        """By the player's rules. What was learned of it with help stays learned."""
        from solon.storage import pools

        list((past := self._past(game)).catch_up())
        record = pools.daily(game, day, options or self._app.settings.of(game))
        return record.restarted(assisted=past.details.is_known(record))

    def to_go_on_with(self, game: Game, day: date) -> Record:
        """The deal that is waiting, even if the options have changed since, or else `deal`."""
        save = self._begun(game).get(day.isoformat())
        record = save.glance() if save else None
        return self.deal(game, day, record.rules.options if record else None)

    def results(self, game: Game) -> dict[str, str]:
        """By date."""
        lists, details = self._past(game).sums.lists, self._past(game).details
        helped = details.days_helped - details.days_alone
        won = {day: HELPED if day in helped else WON for day in lists["days_won"]}
        tried = dict.fromkeys(lists["days_tried"], TRIED)
        return tried | dict.fromkeys(self._begun(game), WAITING) | won

    def _begun(self, game: Game) -> dict[str, saves.Save]:
        unfinished = saves.unfinished(self._app.folder, game)[::-1]
        return {day: save for save in unfinished if (day := save.header("daily"))}

    def next_to_do(self, after: Game) -> Record | None:
        """Of today's deals, the next that has not been finished."""
        from datetime import date

        at, today = FIRST_TEN.index(after), days.today()
        for game in (*FIRST_TEN[at + 1 :], *FIRST_TEN[:at]):
            if self.results(game).get(today, WAITING) == WAITING:
                return self.to_go_on_with(game, date.fromisoformat(today))
        return None

    def done_today(self) -> int:
        return sum(
            days.today() in past.sums.lists["days_won"] for past in map(self._past, FIRST_TEN)
        )

    def first_day(self) -> str:
        """On which any was finished, or else today."""
        return min(past.details.first_day or days.today() for past in map(self._past, FIRST_TEN))

    def streaks(self) -> tuple[int, int]:
        """Of days on which some daily deal was won alone: the present one, and the best."""
        return days.streaks(
            day for game in FIRST_TEN for day in self._past(game).details.days_on_time
        )
