"""Zodiac's screen: a menu bar, the Table between the Stacks, and the Play pile below."""

from __future__ import annotations

from typing import ClassVar

from solon.old.cards import RANKS
from solon.old.games import IllegalMove, Move, Spot
from solon.old.games.zodiac import PLAY_LETTERS, Zodiac
from solon.old.ui import cardart, status
from solon.old.ui.cardart import SIZES, Size
from solon.old.ui.events import Event
from solon.old.ui.grid import ACTIVE, BAR, BAR_KEY, DIM, KEY, Box, Grid, Span, labels
from solon.old.ui.menubar import MenuBar
from solon.old.ui.painter import Painter
from solon.old.ui.table import HOME, RANK_KEYS, Table

_PILE_KEYS = {key: rank for key, rank in RANK_KEYS.items() if key != "1"}  # So "10" can be typed.
_GAME_MENU = {"New": "new", "Restart": "ctrl-r", "Undo": "U", "Redo": "Y", "Menu": "Z"}
_CANCEL = labels({"esc": "Cancel"})


def _width(size: Size) -> int:
    return max(11 * (size.width + 1) + 7, 78)


class Layout(Table[Zodiac]):
    KEYS: ClassVar = {"D": "Draw", "S": "Shift", "P": "Play", "B": "Peek"}
    WORDS: ClassVar = {"draw": "draw a card", "shift": "shift the Play pile"}

    _bar: MenuBar | None = None
    _risen: Spot | None = None

    async def interact(self) -> Event | None:
        event = await self.read(
            [Span("Click a card, or type its pile's rank, or P and its letter.", DIM)]
        )
        key, spot = event.key, event.spot
        if key in ("G", "O"):
            return await self._menu(key)
        if key == "H":
            await self.help()
        elif key in ("D", " ") or (key, spot) == ("click", ("draw", 0)):
            self.play("draw")
        elif key == "S":
            self.play("shift")
        elif key in _PILE_KEYS:
            await self._play_card(_PILE_KEYS[key])
        elif key == "click" and spot and (name := self._name(spot)):
            await self._play_card(name)
        elif key == "right-click" and spot and self._name(spot) in tuple(RANKS):
            self._peek(spot[0])
        elif key == "P":
            await self._play_by_letter()
        elif key == "B":
            if name := await self._pick("Peek under which pile? Type its rank.", _PILE_KEYS):
                self._peek(name)
        else:
            return event
        return None

    def _name(self, spot: Spot) -> str | None:
        """What a move calls the card at a spot."""
        return next((name for name, at in self.position.playable().items() if at == spot), None)

    async def _pick(self, question: str, names: dict[str, str]) -> str | None:
        """One of the names, by its key or by a click on its card."""
        while (event := await self.read([Span(f"{question}   "), *_CANCEL])).key != "esc":
            clicked = self._name(event.spot) if event.key == "click" and event.spot else None
            if (name := names.get(event.key, clicked)) in names.values():
                return name
        return None

    async def _play_by_letter(self) -> None:
        if not any(name.startswith("P") for name in self.position.playable()):
            raise IllegalMove("No cards in the Play pile")
        names = {letter: "P" + letter for letter in PLAY_LETTERS}
        if name := await self._pick("Play which card of the Play pile? Type its letter.", names):
            await self._play_card(name)

    async def _play_card(self, name: str) -> None:
        rank, place = spot = self.position.reach(name)
        slots = self.position.room(self.position.piles[rank][place])
        if not slots:
            raise IllegalMove("That card cannot move to a Stack")
        slot = slots[0] if len(slots) == 1 else await self._choose_stack(spot, *slots)
        if slot is not None:
            self.play(f"{name}-{'up' if slot < 4 else 'down'}")

    async def _choose_stack(self, spot: Spot, ace: int, king: int) -> int | None:
        keys = labels({"left": "King Stack", "right": "Ace Stack", "esc": "Cancel"})
        self._risen = spot
        self.marks = {spot: "chosen", (HOME, ace): "found", (HOME, king): "found"}
        try:
            while True:
                event = await self.read([Span("It fits both Stacks. Which one?   "), *keys])
                clicked = event.spot if event.key == "click" else None
                if event.key == "esc" or (clicked == spot and not event.double):
                    return None
                if event.key in ("left", "right"):
                    return king if event.key == "left" else ace
                if event.key in ("click", "release") and event.spot and event.spot[0] == HOME:
                    return ace if event.spot[1] < 4 else king
        finally:
            self._risen, self.marks = None, {}

    def _peek(self, rank: str) -> None:
        card = self.position.peek(rank)
        below = cardart.name(card) if card else "nothing"
        top = cardart.name(self.position.piles[rank][-1])
        self.say(f"Under {top} lies {below}", self.position.reach(rank))

    async def _menu(self, key: str) -> Event | None:
        self._bar = MenuBar(self)
        try:
            if key == "G":
                item = await self._bar.choose(1, list(_GAME_MENU))
                return Event(_GAME_MENU[item]) if item else None
            return (
                await self._set_minimum(self._bar)
                if await self._bar.choose(7, ["Draw Pile"])
                else None
            )
        finally:
            self._bar = None

    async def _set_minimum(self, bar: MenuBar) -> Event | None:
        settings, (option,) = self.app.settings, self.position.WISHES
        values = {f"At least {v}" if int(v) else "No minimum": v for v in option.values}
        if not (
            item := await bar.choose(20, list(values), option.values.index(settings[option.name]))
        ):
            return None
        settings.remember(option.name, values[item])
        if self.session.steps:
            self.say("The minimum will apply from the next deal")
        elif self.position.shortfall(settings):
            return Event("redeal")
        return None

    def describe(self, move: Move) -> str:
        if not (card := self.position.card(move)):
            return super().describe(move)
        name, way = move.split("-")
        pile = "the Play pile" if name[0] == "P" else f"pile {cardart.name(name)}"
        return (
            f"play {cardart.name(card)} from {pile} to its {'Ace' if way == 'up' else 'King'} Stack"
        )

    def paint(self, grid: Grid) -> None:
        painter = Painter(self, grid)
        fitting = (
            s for s in SIZES if _width(s) + 2 <= grid.width and 3 * s.height + 12 <= grid.height
        )
        size = next(fitting)
        width, spare = _width(size), grid.height - 3 * size.height - 12
        left, top = (grid.width - width) // 2, 1 + spare // 2

        grid.put(0, 0, " " * grid.width, BAR)
        x = 1
        for menu in ("Game", "Options", "Help"):
            grid.write(x, 0, [Span(menu[0], BAR_KEY, menu[0]), Span(menu[1:], BAR, menu[0])])
            x += len(menu) + 2
        title = "".join(span.text for span in status.title(self))
        grid.put(grid.width - len(title) - 1, 0, title, BAR)
        rows = [
            *status.keys(self, 7, 2),
            [status.tally(self), status.lifetime(self)],
            status.note(self),
            self.message_line(),
        ]
        for row, spans in enumerate(rows):
            grid.write(left, top + row, spans)

        y, pitch, level = top + len(rows) + 1, size.width + 1, size.height + 2
        aces = left + width - 2 * pitch + 1
        for x, first, name in ((left, 4, "King Stacks"), (aces, 0, "Ace Stacks")):
            grid.put(x, y + size.height, name.center(2 * pitch - 1), DIM)
            for i in range(4):
                painter.foundation(x + i % 2 * pitch, y + i // 2 * level, size, first + i)
        pitch += 7 * (pitch + 1) + 4 * pitch + 4 <= width
        x = (grid.width - 7 * pitch + 2) // 2
        for i, rank in enumerate(RANKS):
            row, place = divmod(i, 7)
            self._paint_pile(
                grid, x + place * pitch + row * (pitch // 2), y + row * level, size, rank
            )
        self.stage = Box(left, y, width, grid.height - y)
        self._paint_hand(grid, Box(left, y + 2 * level, width, size.height), size)
        if self._bar:
            self._bar.paint(grid)

    def _paint_pile(self, grid: Grid, x: int, y: int, size: Size, rank: str) -> None:
        count = len(self.position.piles[rank]) * (rank != self.position.play_pile)
        name, spot = cardart.name(rank), (rank, count - 1)
        extra = f" ×{count}" if count else ""
        caption = [Span(name, KEY), Span(extra, DIM)]
        grid.write(x + (size.width - len(name + extra) + 1) // 2, y + size.height, caption)
        if not count:
            cardart.slot(grid, x, y, size, "↓" if rank == self.position.play_pile else "")
        elif not (self.messages and self.peeked == spot):
            Painter(self, grid).card(x, y - (spot == self._risen), size, spot)
        else:
            if card := self.position.peek(rank):
                cardart.face(grid, x, y, card, size, "found")
            else:
                cardart.back(grid, x, y, size)
            grid.clickable(x, y, size.width, size.height, spot)

    def _paint_hand(self, grid: Grid, area: Box, size: Size) -> None:
        """The Draw pile, its count, the Shift button and the Play pile."""
        painter = Painter(self, grid)
        position, (x, y, width, height) = self.position, area
        painter.stock(x, y, size, "draw")
        grid.put(x + size.width // 2 - 2, y + height, "Draw", DIM)
        x += size.width + 1
        grid.put(x, y + height // 2 - 1, f" {len(position.piles['draw'])}")
        grid.write(
            x, y + height - 1, [Span("[Shift]", ACTIVE if ("shift", 0) in self.marks else BAR, "S")]
        )
        x += 8
        if not position.play_pile:
            grid.put(x + 4, y + height // 2 - 1, "Draw a card to pick up its pile.", DIM)
            return
        pile = position.piles[position.play_pile]
        pitch = min(size.width + 1, (area.x + width + 1 - x - size.width) // max(len(pile) - 1, 1))
        for place in range(len(pile)):
            spot = (position.play_pile, place)
            painter.card(x + place * pitch, y - (spot == self._risen), size, spot)
            grid.put(
                x + place * pitch + min(size.width, pitch) // 2,
                y + height,
                PLAY_LETTERS[place],
                KEY,
            )
