"""The daily deals and how they have gone, for both front ends."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cache, cached_property, partial
from typing import TYPE_CHECKING

from solon.engine.game import Game
from solon.engine.record import Record
from solon.games import FIRST_TEN, catalogue
from solon.play.app import App
from solon.storage import days, pools, saves
from solon.storage.history import History

if TYPE_CHECKING:
    from datetime import date

WON, HELPED, WAITING, TRIED = "won", "won with help", "waiting", "tried"
OF_THE_DAY = Game("game-of-the-day", "Game of the day", "O")
"""Stands for whichever of the later games a date has."""
DAILIES = (*FIRST_TEN, OF_THE_DAY)


class Dailies:
    def __init__(self, app: App) -> None:
        self._app = app
        self._past = cache(partial(History, app.folder))
        """Read on use, so that starting one game's deal reads no other's statistics."""

    @cached_property
    def _later(self) -> list[Game]:
        """Those that have been played. A name is enough here, so no game file is read."""
        names = self._app.folder.names
        keys = {name.removesuffix(".txt") for name in (*names("finished"), *names("statistics"))}
        keys |= {name.rpartition("-")[0] for name in names("saves")}
        return [Game(name, name) for name in catalogue.NAMES if name in keys]

    def _games(self, daily: Game) -> list[Game]:
        return self._later if daily == OF_THE_DAY else [daily]

    @property
    def _pasts(self) -> list[History]:
        return [self._past(game) for game in (*FIRST_TEN, *self._later)]

    def catch_up(self) -> Iterator[float]:
        for past in self._pasts:
            yield from past.catch_up()

    def deal(self, daily: Game, day: date, options: Mapping[str, str] | None = None) -> Record:
        """By the player's rules. What was learned of it with help stays learned."""

        if daily == OF_THE_DAY:
            record = pools.game_of_the_day(day)
        else:
            record = pools.daily(daily, day, options or self._app.settings.of(daily))
        list((past := self._past(record.rules.game)).catch_up())
        return record.restarted(assisted=past.details.is_known(record))

    def to_go_on_with(self, daily: Game, day: date) -> Record:
        """The deal that is waiting, even if the options have changed since, or else `deal`."""
        save = self._begun(daily).get(day.isoformat())
        record = save.glance() if save else None
        return self.deal(daily, day, record.rules.options if record else None)

    def results(self, daily: Game) -> dict[str, str]:
        """By date."""
        tried, won = dict[str, str](), dict[str, str]()
        for past in map(self._past, self._games(daily)):
            helped = past.details.days_helped - past.details.days_alone
            won |= {day: HELPED if day in helped else WON for day in past.sums.lists["days_won"]}
            tried |= dict.fromkeys(past.sums.lists["days_tried"], TRIED)
        return tried | dict.fromkeys(self._begun(daily), WAITING) | won

    def _begun(self, daily: Game) -> dict[str, saves.Save]:
        each = (saves.unfinished(self._app.folder, game)[::-1] for game in self._games(daily))
        return {day: save for own in each for save in own if (day := save.header("daily"))}

    def next_to_do(self, after: Game) -> Record | None:
        """Of today's deals, the next that has not been finished."""
        at, today = DAILIES.index(daily_of(after)), days.today()
        for daily in (*DAILIES[at + 1 :], *DAILIES[:at]):
            if self.results(daily).get(today, WAITING) == WAITING:
                return self.to_go_on_with(daily, days.read_date(today))
        return None

    def done_today(self) -> int:
        return sum(days.today() in past.sums.lists["days_won"] for past in self._pasts)

    def first_day(self) -> str:
        """On which any was finished, or else today."""
        return min(past.details.first_day or days.today() for past in self._pasts)

    def streaks(self) -> tuple[int, int]:
        """Of days on which some daily deal was won alone: the present one, and the best."""
        return days.streaks(day for past in self._pasts for day in past.details.days_on_time)


def daily_of(game: Game) -> Game:
    return game if game in FIRST_TEN else OF_THE_DAY
