"""Choosing one game of many: by family, with a search and a look at its table."""

from collections.abc import Collection, Mapping, Sequence
from functools import cache

from solon.engine.game import Game, part
from solon.engine.rules import Rules
from solon.engine.text import printable, wrap
from solon.games.catalogue import rates, squeezed
from solon.play.app import App
from solon.play.words import share_winnable
from solon.storage.helpfile import Help
from solon.storage.history import History
from solon.storage.library import Library, by_family
from solon.ui.kit.grid import ACTIVE, DIM, KEY, TEXT, Box, Grid, Span, fitted, labels, wrapped
from solon.ui.kit.lists import Choice
from solon.ui.kit.page import WIDTH, paint_page
from solon.ui.kit.screen import Screen
from solon.ui.table.overlay import Overlay
from solon.ui.table.painter import Painter

_PICTURE, _ABOUT_ROWS = Box(0, 0, 40, 13), 5
"""The least room in which any game can be laid out, and the rows of text under that."""
_FAMILY_WIDTH, _LONGEST_SEARCH, _FEWEST_ROWS = 13, 24, 12
_REFUSED = "Cannot be used"


class Chooser(Screen):
    def __init__(self, app: App, title: str, games: Collection[Game] = ()) -> None:
        """With no `games`, all that are on offer, and then the files that cannot be used."""
        super().__init__(app)
        library = Library(app.folder)
        self._title, self._titles = title, library.titles
        self.games = by_family(games) if games else library.on_offer()
        self._all: list[Game | str] = [*self.games]
        self._all += [] if games else library.refusals
        self._rows, self._typed = self._all, ""
        self._choice = Choice(len(self._rows))
        self._past = cache(lambda game: History(app.folder, game).sums.overall)
        self.waiting: Collection[Game] = ()

    @property
    def _chosen(self) -> Game | str:
        return next(iter(self._rows[self._choice.at :]), "")

    async def run(
        self, keys: Mapping[str, str], first: Game | None = None
    ) -> tuple[Game, str] | None:
        """Returns a game, and which of the keys chose it."""
        self._choice.at = self._all.index(first) if first and first in self._all else 0
        while True:
            event = await self.read(labels({**keys, "f1": "Rules", "esc": "Back"}))
            key = event.key
            if key == "esc" and not self._typed:
                return None
            if self._rows:
                self._choice.move(key)
            if event.clicked:
                self._choice.at, key = event.clicked[1], "enter"
            if key in keys and isinstance(self._chosen, Game):
                return self._chosen, key
            if key in keys and self._chosen:
                self.say(str(self._chosen))
            elif key in ("esc", "backspace"):
                self._search(self._typed[:-1] if key == "backspace" else "")
            elif text := printable(event.text.strip("\r\n")[:_LONGEST_SEARCH]):
                self._search((self._typed + text.lower()).lstrip(" /")[:_LONGEST_SEARCH])

    def _search(self, typed: str) -> None:
        """The choice goes to a game of just that name, or else to one that starts with it."""
        self._typed, wanted = typed, squeezed(typed)

        def closeness(row: Game | str) -> int:
            names = [row] if isinstance(row, str) else [self._titles[row], row.name, *row.aliases]
            names = list(map(squeezed, names))
            is_in = any(wanted in name for name in (*names, squeezed(_family(row))))
            return is_in + any(name.startswith(wanted) for name in names) + (wanted in names)

        self._rows = list(filter(closeness, self._all))
        best = self._rows.index(max(self._rows, key=closeness)) if self._rows else 0
        self._choice = Choice(len(self._rows), best)

    def help_text(self) -> Help:
        from solon.play.gamehelp import help_for

        game = self._chosen
        return help_for(self._rules(game)) if isinstance(game, Game) else super().help_text()

    def _rules(self, game: Game) -> Rules:
        return Rules.of(game, self.app.settings.of(game))

    def paint(self, grid: Grid) -> None:
        body = WIDTH, max(len(self._all) + 1, _FEWEST_ROWS + _PICTURE.height + _ABOUT_ROWS)
        x, y, width, height = paint_page(grid, self._title, body, [], self.message_line())
        if grid.is_narrow:
            has_picture = height >= _FEWEST_ROWS + _PICTURE.height + _ABOUT_ROWS
            below = _ABOUT_ROWS + 1 + _PICTURE.height * has_picture
            rows = Box(x, y, width, height - below)
            about = Box(x, y + height - below + 1, width, below - 1)
        else:
            rows = Box(x, y, width - _PICTURE.width - 1, height)
            about = Box(x + width - _PICTURE.width, y, _PICTURE.width, height)
        self._paint_list(grid, rows)
        self._paint_about(grid, about)

    def _paint_list(self, grid: Grid, room: Box) -> None:
        (x, top, width, height), rows = room, self._rows
        search = Span(self._typed, ACTIVE) if self._typed else Span("type a name", DIM)
        grid.write(x, top, [Span("Search: "), search])
        shown, width = self._choice.window(height - 1), width - _FAMILY_WIDTH - 3
        for y, at in enumerate(shown, top + 1):
            if at == shown[0] or _family(rows[at]) != _family(rows[at - 1]):
                family = iter(wrap(_family(rows[at]), _FAMILY_WIDTH))
            grid.put(x, y, next(family, ""), KEY)
            row = rows[at]
            title, style = (self._titles[row], TEXT) if isinstance(row, Game) else (row, DIM)
            mark = " resume" if row in self.waiting else ""
            text = fitted(title, width - len(mark)) + mark
            self._choice.paint_row(grid, x + _FAMILY_WIDTH + 1, y, at, text, style)

    def _paint_about(self, grid: Grid, room: Box) -> None:
        (x, y, width, height), game = room, self._chosen
        why = "Enter says why this file cannot be used." if game else "No game has that name."
        texts = [Span(why)]
        if isinstance(game, Game):
            texts = [Span(game.about), *(Span(text, DIM) for text in self._figures(game))]
            if height >= _PICTURE.height + _ABOUT_ROWS:
                rules, clickable = self._rules(game), list(grid.targets)
                painter = Painter(grid, rules.opening(1), Overlay(), {}, None)
                picture = _PICTURE._replace(x=x - grid.is_narrow, y=y)
                part(game.layout)().paint_cards(painter, picture)
                grid.targets, y, height = clickable, y + _PICTURE.height, height - _PICTURE.height
        grid.paragraph(y, [row for text in texts for row in wrapped([text], width)][:height], x)

    def _figures(self, game: Game) -> Sequence[str]:
        past, shares = self._past(game), "How many can be won is not measured."
        if found := rates(game):
            shares = f"The solver wins {share_winnable(game)}, the coach {found['coach']:.0%}."
        own = f"You have won {past.outcomes()['wins']} of {past.played()}."
        return [shares, own if past.played() else "You have not played it."]


def _family(row: Game | str) -> str:
    return row.family if isinstance(row, Game) else _REFUSED


async def chosen(app: App, title: str, games: Collection[Game]) -> Game | None:
    found = await Chooser(app, title, games).run({"enter": "Choose"})
    return found[0] if found else None
