"""The life of one kind of game: resuming, dealing, ending, and dealing again."""

from solon.engine.game import Game
from solon.engine.record import Record
from solon.engine.session import Session
from solon.engine.text import BadFile
from solon.play import dealing
from solon.play.active import ActiveGame
from solon.play.app import App
from solon.play.dealing import NOT_WAITING, REAL_CARDS, Request
from solon.storage import saves
from solon.ui.kit.grid import Grid, wrapped
from solon.ui.kit.screen import Cancelled, Screen, ToLesson
from solon.ui.table.play import NEW, REDEAL, RESTART, Play
from solon.ui.table.screen import TableScreen
from solon.ui.table.view import BackToMenu


class _Question(Screen):
    def paint(self, grid: Grid) -> None:
        grid.prompt(grid.height // 2, wrapped(self.message_line(), grid.width - 2))


class _Waiting(_Question):
    """While a deal is looked for."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.held: list[str] = []
        """Notices, which are for the table that follows."""

    def say(self, text: str) -> None:
        self.held.append(text)


class GameRunner:
    """Keeps the unfinished game while the menu is on show."""

    def __init__(self, app: App, game: Game) -> None:
        self._app, self._game = app, game
        self.play: Play | None = None
        self._unsaved: list[Play] = []
        """Games that were left while the data folder could not be written."""

    def _held(self) -> list[Play]:
        return [self.play, *self._unsaved] if self.play else self._unsaved

    def active_games(self) -> list[ActiveGame]:
        """The waiting games that are in memory, the one played last first."""
        return [play.table.active for play in self._held()]

    def waiting(self) -> int:
        """How many games are: 0, 1, or more."""
        return len(self._held()) + saves.waiting(self._app.folder, self._game, most=2)

    def leave(self) -> None:
        if play := self.play:
            play.table.active.leave()
            if self._app.folder.trouble and play.table.active.session.notes.played:
                self._unsaved.insert(0, play)
        self.play = None

    def take(self, request: Request) -> ActiveGame | None:
        """A waiting game that is to be ended."""
        self._take_up(request)
        play, self.play = self.play, None
        return play.table.active if play else None

    async def run(self, request: Request | None = None) -> Record | bool:
        """Play until the player stops. True if that was with Z, for the menu.

        Or it returns the deal of another game, with which the player goes on.
        """
        try:
            request = request or Request()
            self._take_up(request)
            if request.save and not self.play:
                self._app.folder.notices.append(NOT_WAITING)
                return True
            wanted: Request | None = request
            while wanted is not None:
                if wanted.record and wanted.record.rules.game != self._game:
                    return wanted.record
                play = self.play or await self._deal(wanted)
                try:
                    wanted = await self._end(play, await play.run())
                except ToLesson:
                    wanted = await self._teach(play)
            return False
        except (BackToMenu, Cancelled):
            return True
        finally:
            if self.play and self.play.table.active.session.notes.played:
                self.play.table.active.keep()
            else:
                self.leave()

    def seat(self, active: ActiveGame) -> Play:
        self.leave()
        self.play = Play(TableScreen(self._app, active))
        return self.play

    def _take_up(self, request: Request) -> None:
        """Resume the game that is asked for, if it is waiting. Any other is kept."""
        for play, held in zip(self._held(), self.active_games(), strict=True):
            if request.save in ("", held.id) and request.is_met_by(held.session.record()):
                if play is not self.play:
                    self._unsaved.remove(play)
                    self.leave()
                self.play = play
                return
        self.leave()
        if active := dealing.resumed(self._app, self._game, request):
            self.seat(active)

    async def _teach(self, play: Play) -> Request:
        from solon.ui.screens.practice import lesson

        try:
            request = Request(record=await lesson(self._app, self._game))
        except BadFile as error:
            play.table.say(str(error))
            return Request()
        if request.record:
            self.leave()
        return request

    async def _deal(self, request: Request) -> Play:
        screen = _Waiting(self._app)
        if "real" in request.flags:
            from solon.ui.table import telling

            rules = request.rules(self._app, self._game)
            request = Request(record=await telling.opening(_Question(self._app), rules))
        try:
            deal = dealing.new_deal(self._app, self._game, request)
            record = await screen.work("Looking for a winnable deal", deal)
        finally:
            self._app.folder.notices += screen.held
        play = self.seat(ActiveGame(self._app, Session(record)))
        play.table.active.keep()
        return play

    async def _end(self, play: Play, stop: str) -> Request | None:
        """Count the game. Returns what to deal next, if anything."""
        active, self.play = play.table.active, None
        if stop == REDEAL:
            return Request()
        was_asking, summary = active.is_asking, active.end()
        if was_asking:
            play.table.changed()
        following: Record | str = stop
        if stop not in (NEW, RESTART):
            from solon.ui.table.ending import conclude

            following = await conclude(play.table, summary)
        if isinstance(following, Record):
            return Request(record=following)
        if following == RESTART:
            return Request(record=active.session.record().restarted())
        return Request(flags=REAL_CARDS if active.is_real else {}) if following == NEW else None


class GameRunners(dict[Game, GameRunner]):
    """Each is made when its game is first wanted."""

    def __init__(self, app: App) -> None:
        self._app = app

    async def run(self, game: Game, request: Request | None) -> bool:
        """As `GameRunner.run`, through any number of games."""
        while isinstance(end := await self[game].run(request), Record):
            game, request = end.rules.game, Request(record=end)
        return end

    def __missing__(self, game: Game) -> GameRunner:
        return self.setdefault(game, GameRunner(self._app, game))
