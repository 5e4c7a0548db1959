"""Cards that go by themselves, seen to go. The game has already moved on."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from solon.engine.cards import RANKS, Card
from solon.engine.move import Move
from solon.engine.piles import FOUNDATION, Spot
from solon.engine.rules import Position

FRAME = 0.03
"""Seconds."""
_MOST_STOPS, _FEWEST_STOPS = 6, 2
"""On one card's way. There are fewer when many go."""
_FRAMES = 50


class Frame(NamedTuple):
    before: Position
    """With the card where it starts."""
    table: Position
    """With the card neither there nor where it lands."""
    card: Card
    source: Spot
    landing: Spot
    share: float
    """Of the way."""


def frames(position: Position, moves: Sequence[Move], own: int) -> Iterator[Frame]:
    """The first `own` moves are the player's, and are shown moving only if a whole suit leaves."""
    stops = max(min(_FRAMES // max(len(moves) - own, 1), _MOST_STOPS), _FEWEST_STOPS)
    for number, move in enumerate(moves):
        before, position = position, position.play(move)
        piles = enumerate(zip(before.foundations, position.foundations, strict=True))
        for slot, (old, new) in piles:
            if len(new) - len(old) >= (len(RANKS) if number < own else 1):
                if number < own:
                    source, card = _shrunk(before, position), new[-1]
                else:
                    source = before.rules.picked(before, move)[0]
                    card = before.card_at(source)
                table = position._replace(foundations=before.foundations)
                flight = before, table, card, source, (FOUNDATION, slot)
                yield from (Frame(*flight, stop / stops) for stop in range(stops))
                break


def _shrunk(before: Position, after: Position) -> Spot:
    """The top of the column that has lost most cards."""
    columns = before.piles.keys() - {before.rules.STOCK}
    return before.top_spot(max(columns, key=lambda n: len(before.piles[n]) - len(after.piles[n])))
