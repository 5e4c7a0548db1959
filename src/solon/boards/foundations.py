"""The cards that have left play: from the top cards that are given, or else from those missing."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import combinations_with_replacement, product
from typing import NamedTuple

from solon.boards.cards import GAP, read_cards, words
from solon.engine.aspects import Formats
from solon.engine.cards import KING, UNSEEN, Card, Pile
from solon.engine.move import DOWN
from solon.engine.piles import IN_SUIT, REMOVED, WHOLE_SUITS, Foundation
from solon.engine.rules import Position

Foundations = tuple[Pile, ...]

_SUIT_NAMES = {"club": "C", "diamond": "D", "heart": "H", "spade": "S", "": "S"}
_SUIT_NAMES |= {suit.lower(): suit for suit in "CDH"}
_MOST_OF_A_SUIT = 4
"""With more foundations for one suit, there are too many ways to try."""
_GIVE_TOPS = "Give the top cards that are up, in a line 'Foundations:'"


class Given(NamedTuple):
    """What a board says of the cards that are up."""

    tops: list[Card]
    size: int = 0
    """How many, if only that is said."""


def read_tops(text: str) -> list[Card]:
    """Cards and gaps, also as Freecell Solver has them: `H-5 C-0`. Raises ValueError."""
    text = re.sub(r"\b[cdhs] ?- ?0\b", GAP, text.replace("none", GAP))
    tops = read_cards(re.sub(r"\b([cdhs]) ?- ?(\w+)", r"\2\1", text), gaps=True)
    if UNSEEN in tops:
        raise ValueError("the cards that have left play cannot be ??")
    return tops or [GAP]


def read_suits(text: str) -> Given:
    """Whole suits, by their names or their number. Raises ValueError."""
    if (count := {"": "0", "none": "0"}.get(text, text)).isdecimal() and len(count) < 3:
        return Given([] if int(count) else [GAP], KING * int(count))
    for word in (word for word in words(text) if word.removesuffix("s") not in _SUIT_NAMES):
        raise ValueError(f"{word[:20]!r} is neither a suit nor the number of them")
    return Given(["K" + _SUIT_NAMES[word.removesuffix("s")] for word in words(text)])


def _missing(position: Position) -> tuple[Counter[Card], int]:
    """The cards that no pile names, and how many of those no `??` stands for."""
    cards = Counter(card for pile in position.piles.values() for card in pile)
    missing = position.rules.in_play - cards
    return missing, missing.total() - cards[UNSEEN]


def counts(position: Position, up: Given) -> list[int]:
    """How many cards may have left play. Raises ValueError."""
    kinds, (missing, gone) = position.rules.foundations, _missing(position)
    if not kinds or up.size:
        return [up.size]
    if kinds[0].takes == REMOVED:
        return [sum(top != GAP for top in up.tops)] if up.tops else [*range(gone + 1)]
    if up.tops:
        return [sum(map(len, _from_tops(position, up.tops)))]
    return [*_by_size(position, missing)]


def worked_out(position: Position, up: Given) -> Foundations:
    """Whether they fit the rest of the cards is for the caller to check. Raises ValueError."""
    missing, gone = _missing(position)
    if any(kind.takes == REMOVED for kind in position.rules.foundations):
        return (_removed(Formats.of(position), missing, gone, up.tops),)
    if up.tops:
        return _from_tops(position, up.tops)
    if up.size and up.size != gone:
        raise ValueError(f"{gone} cards are missing, but the suits removed have {up.size}")
    return _from_missing(position, missing, gone) if position.foundations else ()


def _removed(formats: Formats, missing: Counter[Card], gone: int, tops: list[Card]) -> Pile:
    removed = tuple(card for card in tops if card != GAP)
    if tops != [GAP] and not removed[1:] and gone == missing.total():  # 1.1.0 printed only one.
        others = (*formats.unremovable(tuple(missing)), *removed)
        return (*(card for card in missing if card not in others), *removed)
    if not tops and gone > 0:
        raise ValueError("with ??, list the cards that were removed, in a line 'Foundations:'")
    for card, cause in formats.unremovable(removed).items():
        raise ValueError(f"{card} is removed, but {cause}")
    return removed


def _whole(suit: str) -> Pile:
    return Foundation(IN_SUIT, suit).cards()


def _from_tops(position: Position, tops: list[Card]) -> Foundations:
    kinds = position.rules.foundations
    found: list[Pile] = [()] * len(kinds)
    in_order = len(tops) == len(kinds) and all(
        top == GAP or top[1] == kind.suit for top, kind in zip(tops, kinds, strict=True)
    )
    for at, top in ((at, top) for at, top in enumerate(tops) if top != GAP):
        free = [i for i, kind in enumerate(kinds) if not found[i] and kind.suit in ("", top[1])]
        if not free:
            raise ValueError(f"there is no foundation for {top}. Give only the top card of each")
        if any(kind.way == DOWN for kind in kinds) and not in_order:
            raise ValueError(
                "the foundations are the Ace Stacks and then the King Stacks, each in the order "
                "clubs, diamonds, hearts, spades, with -- for an empty one"
            )
        slot = at if in_order else free[0]
        cards = kinds[slot].cards(position.base_rank)
        found[slot] = cards[: cards.index(top) + 1] if cards else _whole(top[1])
    return tuple(found)


def _ways(position: Position, suit: str) -> list[Foundations]:
    """All that a suit's foundations can be."""
    kinds = position.rules.foundations
    if kinds[0].takes == WHOLE_SUITS:
        return [(_whole(suit),) * count for count in range(len(kinds) + 1)]
    orders = [kind.cards(position.base_rank) for kind in kinds if kind.suit == suit]
    heights: Iterable[tuple[int, ...]] = product(range(KING + 1), repeat=len(orders))
    if len(set(orders)) == 1:  # Of foundations that are alike, the first is the highest.
        heights = combinations_with_replacement(range(KING, -1, -1), len(orders))
    return [tuple(o[:height] for o, height in zip(orders, each, strict=True)) for each in heights]


def _by_size(position: Position, missing: Counter[Card]) -> dict[int, list[list[Foundations]]]:
    """For each number of the missing cards that can be up, one or two ways, suit by suit."""
    kinds, suits = position.rules.foundations, sorted({card[1] for card in position.rules.pack})
    if kinds[0].takes == IN_SUIT and len(kinds) > _MOST_OF_A_SUIT * len(suits):
        raise ValueError(f"some cards are missing or up. {_GIVE_TOPS}")
    by_size: dict[int, list[list[Foundations]]] = {0: [[]]}
    for suit in suits:
        ways = [way for way in _ways(position, suit) if Counter(sum(way, ())) <= missing]
        before, by_size = by_size, {}
        for (size, sets), way in product(before.items(), ways):
            found = by_size.setdefault(size + sum(map(len, way)), [])
            found += [[*each, way] for each in sets[: 2 - len(found)]]
    return by_size


def _from_missing(position: Position, missing: Counter[Card], gone: int) -> Foundations:
    """The one way for so many of the missing cards to be up, or else the nearest to it."""
    kinds = position.rules.foundations
    if gone <= 0:
        return ((),) * len(kinds)
    by_size = _by_size(position, missing)
    if gone not in by_size:
        gone = max(by_size) if gone == missing.total() else 0
    elif by_size[gone][1:]:
        cause = f"{gone} of the cards are missing or up, and it does not show which"
        raise ValueError(f"{cause}. {_GIVE_TOPS}")
    if kinds[0].takes == WHOLE_SUITS:
        runs = sum(by_size[gone][0], ())
        return runs + ((),) * (len(kinds) - len(runs))
    return sum(zip(*by_size[gone][0], strict=True), ())
