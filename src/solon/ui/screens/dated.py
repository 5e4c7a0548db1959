"""A screen that shows how the daily deals stand, and so turns over at midnight."""

from abc import abstractmethod
from collections.abc import Iterator

from solon.play.app import App
from solon.play.dailies import Dailies
from solon.storage import days
from solon.ui.kit.events import Event
from solon.ui.kit.screen import Screen


class Dated(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.today = days.today()

    @abstractmethod
    def take_stock(self) -> None:
        """Work out what is shown, from `today` and `dailies`."""

    def load(self) -> None:
        self.dailies, self.today = Dailies(self.app), days.today()
        self.take_stock()
        self.in_background("statistics", self._count_late_games())

    def _count_late_games(self) -> Iterator[float]:
        late = False
        for share in self.dailies.catch_up():
            late = True
            yield share
        if late:
            self.take_stock()
            self.needs_repaint = True

    def pulse(self) -> float | None:
        return super().pulse() or days.until_midnight()

    def passed(self, event: Event) -> None:
        super().passed(event)
        if self.today != days.today():
            self.today = days.today()
            self.take_stock()
