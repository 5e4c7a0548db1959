"""The cards that have left play: from the top cards that are given, or else from those missing."""

from __future__ import annotations

import re
from collections import Counter
from itertools import product

from solon.boards.cards import GAP, read_cards
from solon.engine.cards import KING, RANK, RANKS, SUITS, UNSEEN, Card, Pile
from solon.engine.move import DOWN
from solon.engine.rules import Position
from solon.games.pyramid import Pyramid
from solon.games.spider import Spider
from solon.games.zodiac import Zodiac

Foundations = tuple[Pile, ...]


def read_tops(text: str) -> list[Card]:
    """Cards and gaps, also as Freecell Solver has them: `H-5 C-0`. Raises ValueError."""
    text = re.sub(r"\b[cdhs] ?- ?0\b", GAP, text.replace("none", GAP))
    tops = read_cards(re.sub(r"\b([cdhs]) ?- ?(\w+)", r"\2\1", text), gaps=True)
    if UNSEEN in tops:
        raise ValueError("the cards that have left play cannot be ??")
    return tops or [GAP]


def worked_out(position: Position, tops: list[Card]) -> Foundations:
    """Whether they fit the rest of the cards is for the caller to check. Raises ValueError."""
    cards = Counter(card for pile in position.piles.values() for card in pile)
    missing = Counter(position.rules.pack) - cards
    gone = missing.total() - cards[UNSEEN]
    if isinstance(position.rules, Pyramid):
        return (_removed(missing, gone, tops),)
    if tops:
        return _from_tops(position, tops)
    return _from_missing(position, missing, gone) if position.foundations else ()


def _removed(missing: Counter[Card], gone: int, tops: list[Card]) -> Pile:
    removed = [card for card in tops if card != GAP]
    if (
        tops != [GAP] and not removed[1:] and gone == missing.total()
    ):  # 1.1.0 printed only the last.
        ranks = Counter(RANK[card] for card in missing)
        paired = (c for c in missing if RANK[c] == KING or ranks[RANK[c]] <= ranks[KING - RANK[c]])
        return (*(card for card in paired if card not in removed), *removed)
    if not tops and gone > 0:
        raise ValueError("with ??, list the cards that were removed, in a line 'Foundations:'")
    ranks = Counter(RANK[card] for card in removed)
    for card in removed:
        if RANK[card] != KING and ranks[RANK[card]] > ranks[KING - RANK[card]]:
            raise ValueError(f"{card} is removed, but no card that adds up to 13 with it")
    return tuple(removed)


def _built(position: Position, slot: int, suit: str, height: int) -> Pile:
    downwards = position.rules.way(slot) == DOWN
    return tuple(rank + suit for rank in RANKS[:: -1 if downwards else 1][:height])


def _from_tops(position: Position, tops: list[Card]) -> Foundations:
    found: list[Pile] = [()] * len(position.foundations)
    slots = list(SUITS * 2)[: len(found)]
    in_order = len(tops) == len(found) and all(
        top == GAP or top[1] == suit for top, suit in zip(tops, slots, strict=True)
    )
    for at, top in ((at, top) for at, top in enumerate(tops) if top != GAP):
        is_run = isinstance(position.rules, Spider)
        free = [i for i, suit in enumerate(slots) if not found[i] and (is_run or suit == top[1])]
        if not free:
            raise ValueError(f"there is no foundation for {top}. Give only the top card of each")
        if isinstance(position.rules, Zodiac) and not in_order:
            raise ValueError(
                "the foundations are the Ace Stacks and then the King Stacks, each in the order "
                "clubs, diamonds, hearts, spades, with -- for an empty one"
            )
        slot = at if in_order and not is_run else free[0]
        whole = _built(position, slot, top[1], KING)
        found[slot] = whole if is_run else whole[: whole.index(top) + 1]
    return tuple(found)


def _ways(position: Position, suit: str) -> list[Foundations]:
    """All that a suit's foundations can be."""
    if isinstance(position.rules, Spider):
        return [
            (_built(position, 0, suit, KING),) * n for n in range(len(position.foundations) + 1)
        ]
    slots = range(0, len(position.foundations), len(SUITS))
    heights = product(range(KING + 1), repeat=len(slots))
    return [
        tuple(
            _built(position, slot, suit, height) for slot, height in zip(slots, each, strict=True)
        )
        for each in heights
        if each[0] >= each[-1] or isinstance(position.rules, Zodiac)
    ]


def _from_missing(position: Position, missing: Counter[Card], gone: int) -> Foundations:
    """The one way for so many of the missing cards to be up, or else the nearest to it."""
    by_size: dict[int, list[list[Foundations]]] = {0: [[]]}
    for suit in SUITS:
        ways = [way for way in _ways(position, suit) if Counter(sum(way, ())) <= missing]
        before, by_size = by_size, {}
        for (size, sets), way in product(before.items(), ways):
            found = by_size.setdefault(size + sum(map(len, way)), [])
            found += [[*each, way] for each in sets[: 2 - len(found)]]
    if gone not in by_size:
        gone = max(by_size) if gone == missing.total() else 0
    elif by_size[gone][1:]:
        raise ValueError(
            f"{gone} of the cards are missing or up, and it does not show which. "
            "Give the top cards that are up, in a line 'Foundations:'"
        )
    suits = by_size[gone][0]
    if isinstance(position.rules, Spider):
        runs = sum(suits, ())
        return runs + ((),) * (len(position.foundations) - len(runs))
    return sum(zip(*suits, strict=True), ())
