"""The title screen and its menu."""

from typing import NamedTuple

from solon.engine.cards import deal_number
from solon.engine.game import Game
from solon.engine.record import Record
from solon.engine.text import sentence
from solon.games import FIRST_TEN, ORIGINALS
from solon.play.app import App
from solon.play.dailies import DAILIES
from solon.play.dealing import REAL_CARDS, Request
from solon.storage.library import Library
from solon.ui.kit import cardart, keyboards
from solon.ui.kit.grid import ACTIVE, DIM, KEY, TEXT, Grid, Span, fitted, labels, wrapped
from solon.ui.kit.lists import Choice
from solon.ui.kit.page import WIDTH
from solon.ui.kit.theme import RULED
from solon.ui.screens.dated import Dated
from solon.ui.table.runner import GameRunners

_COLUMN, _TITLE, _RECENT = 26, 14, 3
_LEAST = cardart.Size(5, 3)
_MORE, _DAILY = "More games", "Daily deals"


class _Item(NamedTuple):
    title: str
    letter: str
    about: str
    game: Game | None = None


_Column = list[_Item | str]
"""With headings among the items."""

_OTHERS = [
    _Item(_MORE, "M", "Forty Thieves, Canfield and many more, and any that you write."),
    _Item(_DAILY, "D", "Winnable deals, and a game of the day. The count is of today's wins."),
    _Item("Learn", "N", "New to a game? Take its two-minute lesson. Also puzzles and progress."),
    _Item("Options", "O", "Levels, Quick moves, colours and more."),
    _Item("Statistics", "S", "Lifetime figures, and your finished games to review."),
    _Item("Help", "H", "How Solon works. In a game, F1 gives its rules."),
    _Item("Exit", "E", "Unfinished games are kept."),
]


def _of(game: Game) -> _Item:
    return _Item(game.title, game.letter, game.about, game)


def _key(item: _Item) -> str:
    """What a click on it presses. A player's game may have any title."""
    return item.title if item.letter or not item.game else item.game.key


class Menu(Dated):
    esc_exits = True

    def __init__(self, app: App, runners: GameRunners, chosen: Game | None) -> None:
        super().__init__(app)
        self._runners = runners
        self._last, self._deal = chosen or FIRST_TEN[0], ""
        self._items: list[_Item] = []
        self._item = _of(self._last)
        """The one that is highlighted."""
        self._is_narrow = False
        self._waiting: dict[Game | None, int] = {}
        self._how = ""
        """The key with which a game was chosen: for its waiting games, real cards, or else play."""

    def take_stock(self) -> None:
        self._streak, self._done = self.dailies.streaks()[0], self.dailies.done_today()

    async def run(self) -> None:
        while (item := await self._choose()).game or item.title != "Exit":
            record: Record | None = None
            if item.game:
                await self._play(item.game)
            elif (title := item.title) == "Help":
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

                record = await Calendar(self.app, self._last).run()
            else:
                from solon.ui.screens.learn import Learn

                record = await Learn(self.app, self._last).run()
            if record:
                self._last = record.rules.game
                await self._runners.run(record.rules.game, Request(record=record))

    async def _more(self) -> None:
        from solon.ui.screens.chooser import Chooser

        chooser = Chooser(self.app, "MORE GAMES")
        chooser.waiting = {game for game in chooser.games if self._runners[game].waiting()}
        keys, first = {"enter": "Play", "tab": "Waiting, real cards"}, self._last
        if chosen := await chooser.run(keys, None if first in FIRST_TEN else first):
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
        elif self._how in ("W", "tab") or (not deal and self._runners[game].waiting() > 1):
            from solon.ui.screens.waiting import WaitingList

            request = await WaitingList(self.app, game, self._runners[game]).run()
        if request:
            await self._runners.run(game, request)

    def _list_items(self) -> None:
        games = [*FIRST_TEN, *Library(self.app.folder).recent(_RECENT)]
        self._items = [*map(_of, games), *_OTHERS]
        self._item = self._item if self._item in self._items else _OTHERS[0]
        self._waiting = {game: self._runners[game].waiting() for game in games}

    def _columns(self) -> list[_Column]:
        items, ten = self._items, len(FIRST_TEN)
        originals: _Column = ["The originals", *items[: len(ORIGINALS)]]
        classics: _Column = ["The classics", *items[len(ORIGINALS) : ten]]
        recent: _Column = ["Lately", *lately] if (lately := items[ten : -len(_OTHERS)]) else []
        others: _Column = [f"Day streak: {self._streak}" if self._streak else "", *_OTHERS]
        if self._is_narrow:
            return [originals + classics, recent + others]
        return [originals + recent, classics, others]

    def _move(self, key: str) -> None:
        columns = [[row for row in column if isinstance(row, _Item)] for column in self._columns()]
        if key in ("left", "right"):
            at = next(i for i, column in enumerate(columns) if self._item in column)
            column = columns[(at + (1 if key == "right" else -1)) % len(columns)]
            self._item = column[min(columns[at].index(self._item), len(column) - 1)]
            return
        items = [item for column in columns for item in column]
        choice = Choice(len(items), items.index(self._item))
        choice.move(key)
        self._item = items[choice.at]

    async def _choose(self) -> _Item:
        self._list_items()
        self.load()
        while True:
            more = {"W": "Waiting or new"} if self._waiting.get(self._item.game) else {}
            more |= {"C": "Real cards"} if self._item.game else {}
            keys = {"enter": "Choose", **more, "f1": "Help", "esc": "Exit"}
            event = await self.read(labels(keys))
            self._how = event.key if event.key in more else ""
            named = [each for each in self._items if event.key in {_key(each), each.letter} - {""}]
            pasted = event.text.strip(" #\r\n").replace(",", "")
            self._move(event.key)
            if named or event.key == "enter" or self._how:
                self._item = named[0] if named else self._item
                return self._item
            if event.key == "esc":
                return _OTHERS[-1]
            if event.key == "backspace":
                self._deal = self._deal[:-1]
            elif event.key:
                self._deal = (self._deal + keyboards.digit(event))[:9]
            elif pasted.isascii() and pasted.isdigit():
                self._deal = pasted[:10]  # One digit too many is enough to have it refused.

    def paint(self, grid: Grid) -> None:
        self._is_narrow = grid.is_narrow
        columns, width = self._columns(), min(grid.width - 2, WIDTH)
        rows = max(map(len, columns))
        step = 2 if grid.height >= 2 * rows + 22 else 1
        words = " Now choose the game." if self._deal else " Type one, or leave it blank."
        deal = [Span("Deal number: ["), Span(f"{self._deal:9}", KEY), Span("]")]
        deal += [] if grid.is_narrow else [Span(words.ljust(29), DIM)]
        foot = [[Span(self._item.about)], deal, self.message_line()]
        heights = [1 + grid.is_narrow, 1, 1 + grid.is_narrow]
        gap = grid.height >= step * rows + sum(heights) + 2 * len(foot) + 4
        below = step * (rows - 1) + 1 + sum(heights) + gap * len(foot)
        y = self._paint_title(grid, grid.height - below)
        pitch = min(_COLUMN, grid.width // len(columns))
        left = (grid.width - len(columns) * pitch) // 2 + (not grid.is_narrow)
        for across, column in enumerate(columns):
            for row, item in enumerate(column):
                grid.write(left + across * pitch, y + step * row, self._row(item, pitch))
        y += step * (rows - 1) + 1
        for spans, height in zip(foot, heights, strict=True):
            paint = grid.prompt if spans is foot[-1] else grid.paragraph
            paint(y + gap, wrapped(spans, width)[:height])
            y += gap + height

    def _paint_title(self, grid: Grid, room: int) -> int:
        """Returns the row under it."""
        name = [Span("♠ ♥  S O L I T A I R E  ♦ ♣", KEY)]
        widest = grid.width // 8
        size = cardart.largest(lambda s: s.height + 3 <= room and s.width <= widest, _LEAST)
        if size.height + 1 > room:
            grid.centre(y := (room - 1) // 2, [Span("SOLON  ", TEXT), *name])
            return y + 1
        spare = room - size.height - 1
        y = (spare + (spare > 1)) // 2
        cardart.banner(grid, grid.width // 2, y, "SOLON", size)
        grid.centre(y + size.height, name)
        return y + size.height + 1 + (spare > 0)

    def _row(self, item: _Item | str, width: int) -> list[Span]:
        if isinstance(item, str):
            return [Span(f"  {item}", DIM)]
        title, letter, _, game = item
        here, key = item == self._item, _key(item)
        style, lit = (ACTIVE, ACTIVE) if here else (TEXT, KEY)
        remark = "" if not self._waiting.get(game) else " resume" if width >= _COLUMN - 2 else " »"
        if item.title == _DAILY and not game:
            remark = f" {self._done}{' of ' if width == _COLUMN else '/'}{len(DAILIES)}"
        title = fitted(title, min(max(len(title), _TITLE + 1), width - 2 - max(len(remark), 1)))
        at = title.upper().rindex(letter) if letter and letter != title[0] else 0
        return [
            Span("► " if here else "  ", style, key, focus=here),
            Span(title[:at], style, key),
            Span(title[at], (lit[0] + RULED, lit[1]) if letter else style, key),
            Span(title[at + 1 :], style, key),
            Span(remark, DIM if remark.startswith(" 0") else KEY, key),
        ]
