"""Cards, their names, and the shuffle that a deal number stands for."""

from __future__ import annotations

from collections.abc import Iterable

try:  # The same hash as hashlib's, without the 4 ms that loading OpenSSL adds to start-up.
    from _sha3 import shake_256  # type: ignore[import-not-found]
except ImportError:
    from hashlib import shake_256

Card = str
"""Rank then suit, as in "TD"."""

Pile = tuple[Card, ...]
"""Bottom card first."""

RANKS = "A23456789TJQK"
SUITS = "CDHS"
SIGNS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
DECK: Pile = tuple(rank + suit for suit in SUITS for rank in RANKS)
RANK = {card: RANKS.index(card[0]) + 1 for card in DECK}
ACE, KING = 1, 13
UNSEEN: Card = "??"
"""Stands for a card that the player has not seen."""
LAST_DEAL = 999_999_999

_PLACE = {card: place for place, card in enumerate(DECK)}


def is_red(card: Card) -> bool:
    return card[1] in "DH"


def shown(card: str) -> str:
    """A card, or a rank alone, as the player sees it: "10♦"."""
    return card[:1].replace("T", "10") + SIGNS.get(card[1:], "")


def deal_number(text: str) -> int:
    """Read a deal number, or raise ValueError."""
    if text.isascii() and text.isdigit() and len(text) < 20 and 1 <= int(text) <= LAST_DEAL:
        return int(text)
    raise ValueError(f"a deal is a number from 1 to {LAST_DEAL:,}, not {text[:20]!r}")


def shuffled(cards: Iterable[Card], game: str, deal: int, hand: int = 1) -> list[Card]:
    """The cards in dealing order. Saves depend on this, so it must never change."""
    order = sorted(cards, key=_PLACE.__getitem__)
    stream = shake_256(f"solon/1/{game}/{deal}/{hand}".encode("ascii")).digest(8 * len(order))
    for step, i in enumerate(range(len(order) - 1, 0, -1)):
        j = int.from_bytes(stream[8 * step : 8 * step + 8], "big") % (i + 1)
        order[i], order[j] = order[j], order[i]
    return order


def read_cards(text: str) -> list[Card]:
    """Cards as people write them. Raises ValueError at the first word that is none."""
    for letter, sign in (*SIGNS.items(), ("D", "♢"), ("H", "♡")):
        text = text.replace(sign, letter)
    cards = []
    for word in text.replace("\ufe0f", "").replace(",", " ").replace(";", " ").upper().split():
        if (card := word.replace("10", "T")) not in RANK:
            raise ValueError(f"{word[:20]!r} is not a card")
        cards.append(card)
    return cards


def check_pack(cards: list[Card], pack: Pile) -> None:
    """Raise ValueError, naming the cards at fault, unless these are the pack in some order."""
    faults = []
    for card in DECK:
        found, wanted = cards.count(card), pack.count(card)
        if found == wanted:
            continue
        if not wanted:
            faults.append(f"{card} is not in this game's pack")
        elif not found:
            faults.append(f"{card} is missing")
        elif wanted == 1:
            faults.append(f"{card} is repeated")
        else:
            fault = "repeated too often" if found > wanted else "missing"
            faults.append(f"{card} is {fault} ({found} in place of {wanted})")
    if faults:
        more = f", and {len(faults) - 4} more cards are wrong" if len(faults) > 4 else ""
        raise ValueError(", ".join(faults[:4]) + more)
