"""The opening position of a game file."""

from itertools import islice

from solon.engine.cards import ACE, KING, RANK, RANKS, SUITS, Card, Pile
from solon.engine.rules import Position
from solon.games import suits
from solon.games.description import Description


def microsoft_shuffle(deal: int) -> list[Card]:
    """So that a deal number is the one that players of FreeCell know."""
    left = [rank + suit for rank in RANKS for suit in SUITS]
    cards, seed = [], deal
    while left:
        seed = (214013 * seed + 2531011) % 2**31
        index = (seed >> 16) % len(left)
        left[index], left[-1] = left[-1], left[index]
        cards.append(left.pop())
    return cards


def _columns_in_turn(description: Description) -> list[int]:
    """The column that each card is dealt to."""
    sizes = list(enumerate(description.columns))
    if description.dealt == "down":
        return [column for column, size in sizes for _ in range(size)]
    rows = range(max(description.columns))
    return [column for row in rows for column, size in sizes if row < size]


def dealt(description: Description, bare: Position, cards: list[Card]) -> Position:
    """From the pack in dealing order."""
    column_names, cells, reserves, wastes = description.letters()
    up = [card for card in cards if description.start == "aces" and RANK[card] == ACE]
    rest = (card for card in cards if card not in up)
    columns: list[list[Card]] = [[] for _ in column_names]
    for column in _columns_in_turn(description):
        columns[column].append(next(rest))
    if description.kings_first:
        columns = [sorted(column, key=lambda card: RANK[card] != KING) for column in columns]
    piles: dict[str, Pile] = dict(zip(column_names, map(tuple, columns), strict=True))
    for number, cell in enumerate(cells):
        piles[cell] = (next(rest),) if number < description.filled_cells else ()
    for reserve in reserves:
        piles[reserve] = tuple(islice(rest, description.reserve // len(reserves)))
    piles |= dict.fromkeys(wastes, ())
    first = [next(rest)] if description.start == "first card" else []
    if stock := tuple(rest)[::-1]:
        piles["stock"] = stock
    position = bare._replace(
        piles=piles,
        down=dict(zip(column_names, description.face_down, strict=False)),
        redeals=None if description.passes is None else description.passes - 1,
        base_rank=RANK[first[0]] if first else ACE,
    )
    for card in up + first:
        position = suits.sent_home(position, card)
    return position
