"""The program from its first screen to its last."""

from solon.engine.game import Game
from solon.play.app import App
from solon.play.dealing import Request
from solon.ui.table.runner import GameRunners


class Suite:
    def __init__(self, app: App) -> None:
        self._app = app
        self.runners = GameRunners(app)

    async def run(self, game: Game | None = None, request: Request | None = None) -> None:
        """Given a game, go straight into it. The menu then appears only if the player asks."""
        try:
            if not game or await self.runners.run(game, request):
                from solon.ui.screens.menu import Menu

                await Menu(self._app, self.runners, game).run()
        finally:
            for runner in self.runners.values():
                runner.leave()
