"""The whole program on an in-memory screen, and a hand that can enter any move."""

from functools import cached_property

from positions import rules_of, texts
from solon.engine.game import ONE_KEY_LAYOUT
from solon.engine.move import DOWN, DRAW, UP
from solon.engine.record import Record, step_text
from solon.engine.seen import Sight
from solon.engine.session import Session
from solon.games import ORIGINALS
from solon.play.active import ActiveGame
from solon.play.app import App
from solon.play.dealing import Request
from solon.play.one_key import lettered, spots_for
from solon.storage.folder import Folder
from solon.ui.kit.driver import Driver
from solon.ui.kit.events import TICK, Mouse
from solon.ui.kit.grid import Grid
from solon.ui.kit.theme import Look
from solon.ui.screens.suite import Suite
from solon.ui.table.animation import FRAME
from solon.ui.table.overlay import button


class Picture(Grid):
    """A grid whose cells can be looked at, once it has been painted."""

    @cached_property
    def _cells(self):
        return list(zip(*map(self.cells, self.rows()), strict=True))

    chars = property(lambda self: self._cells[0])
    styles = property(lambda self: self._cells[1])

    def lines(self):
        return ["".join(row) for row in self.chars]


RUNNING = []
"""Each holds its locks, as a real program would, until it exits or the test is over."""


class Player:
    """`start` is None for the menu, a game's name, a record, or a position to put on the table."""

    def __init__(self, home, start=None, deal=None, size=(80, 24), flow=None, **flags):
        self.size = size
        flags = {name.replace("_", "-"): str(value) for name, value in flags.items()}
        self.app = App(Folder(str(home)), flags)
        self.suite = Suite(self.app)
        game, request = None, Request(deal, flags)
        if isinstance(start, str):
            game = rules_of(start).game
        elif isinstance(start, Record):
            game, request = start.rules.game, Request(record=start)
        elif start:
            game, request, session = start.rules.game, None, Session(Record(start.rules, 1))
            session.sights[0] = Sight.of(start)
            self.suite.runners[game].seat(ActiveGame(self.app, session))
        self.driver = Driver(flow(self.app) if flow else self.suite.run(game, request), self._blank)
        RUNNING.append(self.driver)
        self.idle()

    def _blank(self):
        return Picture(*self.size, Look.of(self.app.settings, 256, True))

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
        return next(
            (runner.play.table for runner in self.suite.runners.values() if runner.play), None
        )

    @property
    def session(self):
        return self.table.active.session

    @property
    def position(self):
        return self.session.position

    @property
    def steps(self):
        return list(map(step_text, self.session.steps))

    @property
    def exited(self):
        return self.driver.show is None

    def idle(self):
        """Let all work and animations run to their end."""
        while self.driver.show and self.driver.show.timeout in (0, FRAME):
            self.driver.feed(TICK)

    def feed(self, given):
        self.driver.feed(given)
        self.idle()

    def press(self, *keys):
        for key in keys:
            self.feed(key)
        return self

    def play(self, moves):
        for move in moves.split():
            self.press(*keys_for(self.position, self.position.rules.read_move(move)))
        return self

    def expect(self, *wanted):
        text = self.text
        for each in wanted:
            assert each in text, text
        return self

    def lacks(self, *unwanted):
        text = self.text
        for each in unwanted:
            assert each not in text, text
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
    """The keys that make a move, with the shuffle question and Quick moves off."""
    rules, name = position.rules, position.rules.game.name
    if move.verb == "lift":
        return ["t", rules.picked(position, move)[0][0], "enter", *move.source, "enter"]
    if move.verb:
        return ["d" if (name, move) == ("zodiac", DRAW) else "s"]
    if name == "zodiac":
        both = len(position.moves_from(move.source)) > 1
        return [*move.source, *["right" if move.target == UP else "left"] * both]
    if rules.game.layout == ONE_KEY_LAYOUT:
        return [lettered(position)[spot] for spot in spots_for(position, move)]
    if move.target == DOWN:
        return [move.source, "-" if move._replace(target=UP) in position.moves() else "enter"]
    enter = ["enter"] if rules.game in ORIGINALS else []
    source = (
        [move.source, *enter]
        if move.source in position.piles
        else _taking_back(position, move.source)
    )
    target = ["enter"] if move.target == UP else [move.target, *enter]
    return [*source, *str(move.cards or ""), *target]


def _taking_back(position, card):
    tops = list(dict.fromkeys(pile[-1] for pile in position.foundations if pile))
    by_suit = len({top[1] for top in tops}) == len(tops)
    return ["t", card[1] if by_suit else str(tops.index(card) + 1)]


def targets_for(position, move):
    """What to click to make a move."""
    rules = position.rules
    spots = rules.picked(position, move)
    if move.verb == "lift":
        return ["T", *spots]
    if move.verb:
        return [button(DRAW) if move == DRAW else "S"]
    if rules.game.layout == ONE_KEY_LAYOUT:
        return spots_for(position, move)
    if rules.game.name == "zodiac" and len(position.moves_from(move.source)) == 1:
        return spots
    return [spots[0], rules.landing(position, move)]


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
        while "(Y/N)" in player.text:
            send(player.clicks("Y") if mouse else ["y"])
        if not player.table:
            return
    raise AssertionError(f"{texts(moves)} did not win")
