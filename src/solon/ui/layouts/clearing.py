"""What the screens of Pyramid, TriPeaks and Golf share: one key or click plays a card."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from functools import partial

from solon.engine.cards import Card, shown
from solon.engine.move import DRAW, IllegalMove, Move
from solon.engine.rules import Position
from solon.engine.view import View
from solon.games.clearing import WASTE
from solon.ui.kit import cardart
from solon.ui.kit.cardart import Size
from solon.ui.kit.events import CLICK, RELEASE, RIGHT_CLICK, Event
from solon.ui.kit.grid import ACTIVE, TEXT
from solon.ui.kit.letterbox import box, offers
from solon.ui.table.cue import CHOSEN, TARGET, Cue, button
from solon.ui.table.layout import Layout
from solon.ui.table.painter import Painter
from solon.ui.table.screen import TableScreen

_LETTERS = tuple("ABCDEFGHIJ")


class ClearingLayout(Layout):
    _pointed = ""
    """The letter that the arrows have reached."""

    @abstractmethod
    def letter(self, pile: str) -> str:
        """The letter that a pile's top card wears while it is in reach."""

    def starts(self, position: Position, move: Move, event: Event) -> bool:
        letters = [self.letter(pile) for pile, _ in position.rules.picked(position, move)]
        return event.key in (letters or ["S"])

    async def interact(self, table: TableScreen) -> Event | None:
        position = table.position
        moves = position.moves()
        words = {card: "play" for move in moves for card in (move.source, move.target)}
        keys = {" ": "draw"} if DRAW in moves else {}
        card, event = await self._choose(table, "Play which card?", words, keys, Cue())
        while card:
            pairs = {
                move.target if move.source == card else move.source: move
                for move in moves
                if move.target and card in (move.source, move.target)
            }
            if not pairs:
                table.play(Move(card))  # If it cannot go alone, the rules say why.
                return None
            card, event = await self._pair(table, card, pairs, event)
            if not card and event.clicked != button(DRAW) and event.key != "S":
                return None
        if event.key in ("S", " ") or event.clicked == button(DRAW):
            table.play(DRAW)
        elif (
            (spot := event.clicked) and spot[1] >= 0 and spot[0] in position.piles.keys() - {WASTE}
        ):
            raise IllegalMove("That card is not free")
        elif event.key in _LETTERS:
            raise IllegalMove("No card in reach has that letter")
        else:
            return event
        return None

    async def _pair(
        self, table: TableScreen, card: Card, pairs: Mapping[Card, Move], event: Event
    ) -> tuple[Card, Event]:
        """Play a card with one of its partners. Returns any other that is chosen in its place."""
        position, reach = table.position, table.position.rules.in_reach(table.position)
        obvious = min(pairs, key=lambda other: self.letter(reach[other]))
        marks = {position.top_spot(reach[other]): TARGET for other in pairs}
        marks = marks if table.app.settings.on("targets") else {}
        cue = Cue(marks={**marks, position.top_spot(reach[card]): CHOSEN})
        keys = {" ": f"with {shown(obvious)}", "esc": "put it back"}
        other = obvious if event.clicked and table.app.settings.on("one-click") else ""
        while not (other or event.button == RIGHT_CLICK):
            question, words = f"Pair {shown(card)} with which?", dict.fromkeys(pairs, "with")
            other, event = await self._choose(table, question, words, keys, cue)
            if event.key == " " or (other == card and event.double):
                other = obvious
            elif other == card or event.key in ("esc", "S") or event.clicked == button(DRAW):
                return "", event
            elif event.button == RELEASE:  # At the end of a drag.
                other = next((c for c in pairs if position.top_spot(reach[c]) == event.spot), "")
            elif not other:
                table.hands_full(event.key)
                event = Event()
        if other and other not in pairs:
            return other, event
        table.play(pairs[other or obvious])
        return "", Event()

    async def _choose(
        self,
        table: TableScreen,
        question: str,
        words: Mapping[Card, str],
        keys: dict[str, str],
        cue: Cue,
    ) -> tuple[Card, Event]:
        """A card in reach, by its letter, the arrows or a click, if so; and the event.

        `words` has one for each card that would not be refused.
        """
        position = table.position
        cards = position.rules.in_reach(position)
        lettered = dict(sorted((self.letter(pile), card) for card, pile in cards.items()))
        while True:
            pointed, marks = lettered.get(self._pointed, ""), dict(cue.marks)
            if pointed:
                marks[position.top_spot(cards[pointed])] = CHOSEN
            enter = (
                {"enter": f"{words[pointed]} {shown(pointed)}"}
                if pointed and pointed in words
                else {}
            )
            prompt = [*box(question, pointed and self._pointed, True), *offers(enter | keys)]
            event = await table.cued(prompt, cue._replace(marks=marks))
            if event.key in ("left", "right") and lettered:
                ring = list(lettered)[:: 1 if event.key == "right" else -1]
                self._pointed = ring[(ring.index(self._pointed) + 1) % len(ring) if pointed else 0]
                continue
            clicked = (c for c, pile in cards.items() if _is_on_top(position, event, pile))
            card = pointed if event.key == "enter" else lettered.get(event.key) or next(clicked, "")
            if event.key not in ("enter", " ") and event.is_press:
                self._pointed = ""
            return card, event

    def paint_rows(
        self, painter: Painter, rows: Sequence[Mapping[str, int]], y: int, step: int, size: Size
    ) -> None:
        """Overlapping rows of places, each place with its x."""
        position = painter.position
        free = set(position.rules.in_reach(position).values())
        for depth, row in enumerate(rows, len(rows)):
            for place, x in row.items():
                if cards := position.piles[place]:
                    look = x, y, size, place, place in free, "deep " * (depth % 2)
                    key = look, cards, painter.mark((place, 0), cards[0])
                    painter.once(key, partial(self._paint_place, painter, *look))
            y += step

    def _paint_place(
        self, painter: Painter, x: int, y: int, size: Size, place: str, free: bool, shade: str
    ) -> None:
        grid, position = painter.grid, painter.position
        # Bare table on either side parts it from what lies behind.
        left = max(x - 1, 0)
        grid.stamp(
            left, y, [" " * (min(x + size.width + 1, grid.width) - left)] * size.height, TEXT
        )
        if View.of(position).face_down(place):
            cardart.back(grid, x, y, size, paper=f"{shade}back")
            grid.clickable(x, y, size.width, size.height, (place, 0))
        elif free:
            self.paint_lettered(painter, x, y, size, place)
        else:
            painter.card(x, y, size, (place, 0), paper=f"{shade}shade", plain=True)

    def paint_lettered(self, painter: Painter, x: int, y: int, size: Size, pile: str) -> None:
        painter.top(x, y, size, pile)
        if painter.position.piles[pile]:
            painter.grid.put(x, y + size.height - 1, f" {self.letter(pile)} ", ACTIVE)

    def paint_talon(self, painter: Painter, x: int, y: int, size: Size) -> None:
        """A face-down stock with the waste beside it, under their names."""
        painter.caption(x, y, size, "S", "Stock", presses="S")
        painter.caption(x + size.width + 2, y, size, "", "Waste")
        painter.stock(x, y + 1, size)
        painter.top(x + size.width + 2, y + 1, size, WASTE)


def _is_on_top(position: Position, event: Event, pile: str) -> bool:
    """Whether the event is a click on a pile's top card, or on its letter."""
    spot = event.spot if event.button in (CLICK, RIGHT_CLICK) else None
    return bool(spot and spot[0] == pile and spot[1] >= len(position.piles[pile]) - 1)
