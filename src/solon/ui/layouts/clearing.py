"""The keys of Pyramid, TriPeaks and Golf: one key or click plays a card."""

from __future__ import annotations

from collections.abc import Mapping

from solon.engine.cards import Card, shown
from solon.engine.move import DRAW, IllegalMove, Move
from solon.engine.rules import Position
from solon.games.clearing import WASTE
from solon.ui.kit.events import ARROWS, CLICK, RELEASE, RIGHT_CLICK, Event
from solon.ui.kit.letterbox import box, offers
from solon.ui.table.cue import CHOSEN, TARGET, Cue, button
from solon.ui.table.layout import Layout
from solon.ui.table.piles import letters
from solon.ui.table.screen import TableScreen

_LETTERS = tuple("ABCDEFGHIJ")


class ClearingLayout(Layout):
    def starts(self, position: Position, move: Move, event: Event) -> bool:
        keys = [letters(position.rules)[pile] for pile, _ in position.rules.picked(position, move)]
        return event.key in (keys or ["S"])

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
        obvious = min(pairs, key=lambda other: letters(position.rules)[reach[other]])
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
        lettered = {letters(position.rules)[pile]: card for card, pile in cards.items()}
        spots = {position.top_spot(pile): card for card, pile in cards.items()}
        # Once a card is chosen, the cursor visits only its partners.
        stops = ([s for s in spots if spots[s] in words] if cue.marks else table.stops(spots)).copy
        while True:
            pointed, enter = "", table.enter_would()
            if (at := table.cursor_among(stops)) and (pointed := spots.get(at, "")) in words:
                enter = {"enter": f"{words[pointed]} {shown(pointed)}"}
            letter = letters(position.rules)[cards[pointed]] if pointed else ""
            event = await table.pointed(
                [*box(question, letter, True), *offers(enter | keys)], cue, stops
            )
            if event.key not in ARROWS:
                break
        clicked = (card for card, pile in cards.items() if _is_on_top(position, event, pile))
        return pointed if event.key == "enter" else lettered.get(event.key) or next(
            clicked, ""
        ), event


def _is_on_top(position: Position, event: Event, pile: str) -> bool:
    """Whether the event is a click on a pile's top card, or on its letter."""
    spot = event.spot if event.button in (CLICK, RIGHT_CLICK) else None
    return bool(spot and spot[0] == pile and spot[1] >= len(position.piles[pile]) - 1)
