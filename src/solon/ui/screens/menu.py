"""The title screen and its menu."""

from __future__ import annotations

from solon.engine.cards import deal_number
from solon.engine.game import Game
from solon.engine.quick_typing import NamedTuple
from solon.engine.record import Record
from solon.engine.text import sentence
from solon.games import FIRST_TEN, ORIGINALS
from solon.ui.app import App
from solon.ui.dealing import REAL_CARDS, Request
from solon.ui.kit import cardart, keyboards
from solon.ui.kit.grid import ACTIVE, DIM, KEY, TEXT, Grid, Span, labels
from solon.ui.kit.lists import Choice
from solon.ui.kit.theme import RULED
from solon.ui.screens.dated import Dated
from solon.ui.table.host import Hosts

_COLUMN = 26
_MORE, _DAILY = "More games", "Daily deals"


class _Item(NamedTuple):
    title: str
    letter: str
    about: str


_OTHERS = [
    _Item(_MORE, "M", "Forty Thieves, Canfield and many more, and any that you write."),
    _Item(_DAILY, "D", "A winnable deal a day for each game. The count is of today's wins."),
    _Item("Learn", "N", "New to a game? Take its two-minute lesson. Also puzzles and progress."),
    _Item("Options", "O", "Levels, Quick moves, colours and more."),
    _Item("Statistics", "S", "Lifetime figures, and your finished games to review."),
    _Item("Help", "H", "How Solon works. In a game, F1 gives its rules."),
    _Item("Exit", "E", "Unfinished games are kept."),
]


class Menu(Dated):
    esc_exits = True

    def __init__(self, app: App, hosts: Hosts, chosen: Game | None) -> None:
        super().__init__(app)
        self._hosts = hosts
        self._items = [_Item(game.title, game.letter, game.about) for game in FIRST_TEN] + _OTHERS
        numbers, games = range(len(self._items)), len(FIRST_TEN)
        self._columns = {
            "The originals": numbers[: len(ORIGINALS)],
            "The classics": numbers[len(ORIGINALS) : games],
            "": numbers[games:],
        }
        self._choice = Choice(len(self._items))
        self._last, self._deal = chosen or FIRST_TEN[0], ""
        self._choice.at = FIRST_TEN.index(self._last) if self._last in FIRST_TEN else games
        self._waiting: dict[str, int] = {}
        self._how = ""
        """The key with which a game was chosen: for its waiting games, real cards, or else play."""

    def take_stock(self) -> None:
        self._streak, self._done = self.dailies.streaks()[0], self.dailies.done_today()

    async def run(self) -> None:
        while (title := await self._choose()) != "Exit":
            record: Record | None = None
            if title == "Help":
                await self.help()
            elif title == _MORE:
                await self._more()
            elif title == "Options":
                from solon.ui.screens.options import Options

                await Options(self.app).run()
            elif title == "Statistics":
                from solon.ui.screens.statistics import Statistics

                record = await Statistics(self.app).run()
            elif title == _DAILY:
                from solon.ui.screens.calendar import Calendar

                record = await Calendar(self.app, self._last_of_ten).run()
            elif title == "Learn":
                from solon.ui.screens.learn import Learn

                record = await Learn(self.app, self._last_of_ten).run()
            else:
                await self._play(FIRST_TEN[self._choice.at])
            if record:
                self._last = record.rules.game
                await self._hosts[record.rules.game].run(Request(record=record))

    @property
    def _last_of_ten(self) -> Game:
        return self._last if self._last in FIRST_TEN else FIRST_TEN[0]

    async def _more(self) -> None:
        from solon.ui.screens.more import MoreGames

        if chosen := await MoreGames(self.app, self._hosts, self._last).run():
            game, self._how = chosen
            await self._play(game)

    async def _play(self, game: Game) -> None:
        typed, self._deal, self._last = self._deal, "", game
        try:
            deal = deal_number(typed) if typed else None
        except ValueError as error:
            self.say(sentence(str(error)))
            return
        request: Request | None = Request(deal)
        if self._how == "C":
            request = Request(flags=REAL_CARDS)
        elif self._how == "W" or (not deal and self._hosts[game].waiting() > 1):
            from solon.ui.screens.waiting import WaitingList

            request = await WaitingList(self.app, game, self._hosts[game]).run()
        if request:
            await self._hosts[game].run(request)

    async def _choose(self) -> str:
        self._waiting = {game.title: self._hosts[game].waiting() for game in FIRST_TEN}
        self.load()
        choice = self._choice
        while True:
            has_some = self._waiting.get(self._items[choice.at].title)
            more = {"W": "Waiting or new"} if has_some else {}
            more |= {"C": "Real cards"} if choice.at < len(FIRST_TEN) else {}
            keys = {"enter": "Choose", **more, "f1": "Help", "esc": "Exit"}
            event = await self.read(labels(keys))
            self._how = event.key if event.key in more else ""
            named = [
                i for i, item in enumerate(self._items) if event.key in (item.title, item.letter)
            ]
            choice.move(event.key)
            if named or event.key == "enter" or self._how:
                choice.at = named[0] if named else choice.at
                return self._items[choice.at].title
            if event.key == "esc":
                return "Exit"
            if event.key in ("left", "right"):
                self._change_column(1 if event.key == "right" else -1)
            elif event.key == "backspace":
                self._deal = self._deal[:-1]
            elif event.key:
                self._deal = (self._deal + keyboards.digit(event))[:9]
            elif (
                pasted := event.text.strip(" #\r\n").replace(",", "")
            ).isascii() and pasted.isdigit():
                self._deal = pasted[:10]  # One digit too many is enough to have it refused.

    def _change_column(self, step: int) -> None:
        columns = list(self._columns.values())
        at = next(i for i, column in enumerate(columns) if self._choice.at in column)
        column = columns[(at + step) % len(columns)]
        self._choice.at = column[min(columns[at].index(self._choice.at), len(column) - 1)]

    def paint(self, grid: Grid) -> None:
        rows = max(map(len, self._columns.values()))
        step = 2 if grid.height >= 2 * rows + 22 else 1
        room = grid.height - step * rows - 10
        size = cardart.largest(lambda s: s.height <= room and s.width <= grid.width // 8)
        y = max((room - size.height) // 2, 0) + 1
        cardart.banner(grid, grid.width // 2, y, "SOLON", size)
        y += size.height + step - 1
        grid.centre(y, [Span("♠ ♥  S O L I T A I R E  ♦ ♣", KEY)])
        left, y = (grid.width - 3 * _COLUMN) // 2 + 1, y + 2
        for x, (heading, numbers) in enumerate(self._columns.items()):
            streak = f"Day streak: {self._streak}" if self._streak else ""
            grid.put(left + x * _COLUMN + 2, y, heading or streak, DIM if heading else KEY)
            for row, number in enumerate(numbers):
                grid.write(left + x * _COLUMN, y + step * (row + 1), self._row(number))
        y += step * rows + 2
        grid.centre(y, [Span(self._items[self._choice.at].about)])
        words = " Now choose the game." if self._deal else " Type one, or leave it blank."
        deal = [
            Span("Deal number: ["),
            Span(f"{self._deal:9}", KEY),
            Span("]"),
            Span(words.ljust(29), DIM),
        ]
        grid.centre(min(y + 2, grid.height - 2), deal)
        grid.prompt(min(y + 3 + step, grid.height - 1), self.message_line())

    def _row(self, number: int) -> list[Span]:
        title, letter, _ = self._items[number]
        here, at = (
            number == self._choice.at,
            title.upper().rindex(letter) if letter != title[0] else 0,
        )
        text, key = (ACTIVE, ACTIVE) if here else (TEXT, KEY)
        remark = " resume" if self._waiting.get(title) else ""
        if title == _DAILY:
            remark = f" {self._done} of {len(FIRST_TEN)}"
        return [
            Span("► " if here else "  ", text, title, focus=here),
            Span(title[:at], text, title),
            Span(title[at], (key[0] + RULED, key[1]), title),
            Span(title[at + 1 :].ljust(14 - at), text, title),
            Span(remark, DIM if remark.startswith(" 0") else KEY, title),
        ]
