"""The whole program on an in-memory screen, and a hand that can enter any move."""

from solon.old.games import find_game
from solon.old.record import Record
from solon.old.session import Session
from solon.old.storage.folder import Folder
from solon.old.storage.saves import Save
from solon.old.storage.settings import Settings
from solon.old.ui.driver import Driver
from solon.old.ui.events import TICK, Mouse
from solon.old.ui.grid import Grid
from solon.old.ui.menu import Menu
from solon.old.ui.screen import App
from solon.old.ui.theme import Look


class Player:
    """`start` is None for the menu, a game's name, or a position to put on the table."""

    def __init__(self, home, start=None, deal=None, size=(80, 24), flow=None, **flags):
        self.size = size
        flags = {name.replace("_", "-"): str(value) for name, value in flags.items()}
        folder = Folder(str(home))
        self.app = App(folder, Settings(folder, flags))
        self.menu = Menu(self.app)
        self.game = None
        if isinstance(start, str):
            self.game = find_game(start)
        elif start:
            self.game = type(start)
            self.menu.dealers[self.game].lay(Session(Record(start)), Save(folder, self.game))
        flow = flow(self.app) if flow else self.menu.start(self.game, deal, flags)
        self.driver = Driver(flow, self._blank)
        self.idle()

    def _blank(self):
        return Grid(*self.size, Look.of(self.app.settings, 256, True))

    @property
    def grid(self):
        grid = self.driver.paint()
        assert not grid.clipped, "\n".join(grid.lines())
        return grid

    @property
    def text(self):
        return "\n".join(self.grid.lines())

    @property
    def table(self):
        return next(each.table for each in self.menu.dealers.values() if each.table)

    @property
    def position(self):
        return self.table.session.position

    @property
    def exited(self):
        return self.driver.show is None

    def idle(self):
        """Let searches run to their end."""
        while self.driver.show and self.driver.show.timeout == 0:
            self.driver.feed(TICK)

    def feed(self, given):
        self.driver.feed(given)
        self.idle()

    def press(self, *keys):
        for key in keys:
            self.feed(key)
        return self

    def expect(self, *texts):
        for text in texts:
            assert text in self.text, self.text
        return self

    def where(self, text):
        for y, line in enumerate(self.grid.lines()):
            if text in line:
                return line.index(text), y
        raise AssertionError(f"{text!r} is not on the screen:\n{self.text}")

    def paper(self, text, offset=0):
        x, y = self.where(text)
        return self.grid.styles[y][x + offset][1]

    def cell(self, target):
        """A cell on which a click means this spot or key."""
        grid = self.grid
        for x, y, width, height, painted in reversed(grid.targets):
            for cell in ((x + i, y + j) for j in range(height) for i in range(width)):
                if painted == target and grid.target(*cell) == target:
                    return cell
        raise AssertionError(f"{target!r} cannot be clicked:\n{self.text}")

    def clicks(self, target, action="click"):
        cell = self.cell(target)
        return [Mouse(action, *cell), Mouse("release", *cell)]

    def click(self, target, action="click"):
        return self.press(*self.clicks(target, action))

    def click_text(self, text):
        return self.press(Mouse("click", *self.where(text)), Mouse("release", *self.where(text)))


def keys_for(position, move):
    """The keys that make a move, with the shuffle question off."""
    source, _, target = move.partition("-")
    if not target:
        return ["d" if (position.game, move) == ("zodiac", "draw") else "s"]
    if source == "lift":
        return ["t", position.origin(move)[0], "enter", *target, "enter"]
    if position.game != "zodiac":
        return [source, "enter", *target.replace("up", ""), "enter"]
    both = len(position.room(position.card(move))) > 1
    return [*source, *["right" if target == "up" else "left"] * both]


def targets_for(position, move):
    """What to click to make a move."""
    source, _, target = move.partition("-")
    if not target:
        return [("draw", 0) if move == "draw" else "S"]
    spot = position.origin(move)
    if source == "lift":
        return ["T", spot]
    if target in position.piles:
        return [spot, (target, len(position.piles[target]) - 1)]
    room = position.room(position.card(move))
    if position.game == "zodiac" and len(room) == 1:
        return [spot]
    return [spot, ("up", room[-1 if target == "down" else 0])]


def play_out(player, moves, mouse=False, echo=None):
    """Enter a winning line, accepting the offer to finish. `echo` is sent the same input."""

    def send(inputs):
        for given in inputs:
            player.feed(given)
            if echo:
                echo(given)

    for move in moves:
        if mouse:
            for target in targets_for(player.position, move):
                send(player.clicks(target))
        else:
            send(keys_for(player.position, move))
        for question in ("anyway?", "Finish the game?"):
            if question in player.text:
                send(player.clicks("Y") if mouse else ["y"])
        if not any(each.table for each in player.menu.dealers.values()):
            return
        if player.position.won:
            send(player.clicks("f1") if mouse else [" "])  # Skip the film of the finish.
            return
