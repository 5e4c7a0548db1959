"""What makes a position one that cannot be, whichever its cards are."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from solon.engine.cards import KING, UNSEEN
from solon.engine.rules import Position
from solon.engine.text import counted
from solon.games.chains import Chains
from solon.games.clearing import WASTE, Clearing
from solon.games.freecell import CELLS, FreeCell
from solon.games.intelligence import Intelligence
from solon.games.klondike import Klondike
from solon.games.spider import Spider
from solon.games.zodiac import PLAY_NAMES, Zodiac


def of_the_piles(position: Position, hidden: Mapping[str, int]) -> Iterator[tuple[str, str]]:
    """Piles, each with what is wrong. `hidden` counts their cards in brackets, or given as ??."""
    rules, limits = position.rules, _most_cards(position)
    for pile, cards in position.piles.items():
        name, shown = rules.pile_name(position, pile), rules.on_show(position, pile)
        if cards and hidden[pile] == len(cards) and (shown or pile in position.down):
            yield pile, f"{name} has a face-down card on top"
        elif shown and hidden[pile] > shown.start:
            which = f"the top {len(shown)} cards" if shown.start else "all the cards"
            yield pile, f"{which} of {name} are face up, so none can be ?? or in brackets"
        elif len(cards) > limits.get(pile, len(cards)):
            many = f"too many {UNSEEN}: " * (UNSEEN in cards) + counted(len(cards), "card")
            yield pile, f"{name} has {many}, where there can be no more than {limits[pile]}"
        elif cause := _own_fault(position, pile):
            yield pile, f"{name} {cause}"


def _most_cards(position: Position) -> dict[str, int]:
    rules, piles = position.rules, position.piles
    if isinstance(rules, Zodiac):  # The cards of a pile's rank are still to be drawn onto it.
        ranks = [card[0] for card in piles[rules.STOCK]]
        return {name: len(PLAY_NAMES) - ranks.count(name) for name in piles if name != rules.STOCK}
    if isinstance(rules, FreeCell):
        return dict.fromkeys(CELLS, 1)
    first = {name: len(pile) for name, pile in rules.opening(1).piles.items()}
    most = {name: first[name] for name in rules.TABLEAU} if isinstance(rules, Clearing) else {}
    if rules.STOCK in piles and not isinstance(rules, Intelligence):
        most[rules.STOCK] = first[rules.STOCK]
        for waste in (name for name, size in first.items() if not size):
            most[waste] = max(first[rules.STOCK] - len(piles[rules.STOCK]), 0)
    return most


def _own_fault(position: Position, pile: str) -> str:
    rules, cards = position.rules, position.piles[pile]
    if isinstance(rules, Klondike) and pile in position.down:
        for place in rules.on_show(position, pile)[1:]:
            if not rules.fits(cards[place], cards[:place]):
                pair = f"{cards[place]} on {cards[place - 1]}"
                return f"has {pair}, which is no run. Put face-down cards in brackets"
    if isinstance(rules, Spider):
        for card in (card for card in cards if card not in (*rules.pack, UNSEEN)):
            return f"has {card}, which is not in this pack. Give the number of suits, as 'Suits: 4'"
        if pile == rules.STOCK and len(cards) % len(rules.COLUMNS):
            return f"has {counted(len(cards), 'card')}, but is dealt in tens"
        if pile != rules.STOCK and len(rules.movable(position, pile)) == KING:
            return "ends in a whole run, which would have left the table"
    if isinstance(rules, Intelligence) and not cards and position.piles[rules.STOCK]:
        return "is empty, but would have been refilled from the stock"
    if isinstance(rules, Chains) and pile == WASTE and not cards:
        return "is empty, but always has a card"
    if isinstance(rules, Clearing) and not cards and not rules.is_free(position, pile):
        return "is empty, but a card still lies over it"
    return ""
