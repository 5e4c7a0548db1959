"""The menu's list of waiting games, in lines of text."""

from collections.abc import Callable

from solon.engine.game import Game
from solon.engine.text import counted, whole_number
from solon.play import dealing
from solon.play.app import App
from solon.play.dealing import NOT_WAITING, Request
from solon.play.waiting import WaitingGames, end, question
from solon.storage import saves
from solon.storage.library import Library
from solon.ui.plain.speech import say, says_yes

COMMANDS = ("waiting", "resume", "end", "new")
_AT_A_TIME = 10


class PlainWaiting:
    def __init__(self, app: App) -> None:
        self._app = app
        self._listed: dict[str, tuple[Game, str]] = {}
        """Games and their ids, by the numbers that they were last listed with."""

    def obey(
        self, command: str, words: str, named: Callable[[str], Game], request: Request
    ) -> tuple[Game, Request] | None:
        """Returns a game to play, if that is what is asked for. Raises ValueError."""
        if command == "new" and words:
            return named(words), request._replace(is_new=True)
        if command == "waiting" and words:
            name, _, first = words.rpartition(" ") if words[-1].isdigit() else (words, "", "1")
            self._list(named(name), max(whole_number(first), 1))
        elif command == "waiting":
            names = Library(self._app.folder).names.items()
            counts = {name: len(saves.unfinished(self._app.folder, game)) for game, name in names}
            some = ", ".join(f"{name} {count}" for name, count in counts.items() if count)
            say(f"Waiting: {some}. Type waiting and a game." if some else "No game is waiting.")
        elif words not in self._listed:
            how = "type waiting and a game, and then resume or end and a number"
            raise ValueError(f"{how}. Or new and a game")
        else:
            return self._take(*self._listed[words], to_end=command == "end")
        return None

    def _list(self, game: Game, first: int) -> None:
        games, name = WaitingGames(self._app.folder, game), Library(self._app.folder).name(game)
        self._listed = {str(n): (game, game_id) for n, game_id in enumerate(games.ids, 1)}
        say(f"{game.title} has {counted(len(games.ids), 'game')} waiting.")
        for number in range(first, len(games.ids) + 1)[:_AT_A_TIME]:
            about = ["Its file cannot be read"]
            if row := games.row(number - 1):
                about = [row.deal, *map(str.lower, row.rules), counted(row.moves, "move"), row.age]
            say(f"{number}. {', '.join(about)}.")
        if first + _AT_A_TIME <= len(games.ids):
            say(f"Type waiting {name} {first + _AT_A_TIME} for more.")
        say(f"Type resume or end and a number, or new {name}.")

    def _take(self, game: Game, game_id: str, to_end: bool) -> tuple[Game, Request] | None:
        if not (active := dealing.resumed(self._app, game, request := Request(save=game_id))):
            raise ValueError(NOT_WAITING)
        try:
            if not to_end:
                return game, request
            say(f"{end(active)}." if says_yes(question(active.session)) else "It is kept.")
        finally:
            active.leave()
        return None
