"""What the searches of one deck in alternating colours share."""

from functools import lru_cache

from solon.engine.cards import DECK, KING, RANK, is_red
from solon.engine.rules import Position
from solon.solver.search import BLANK, CODE

Heights = tuple[int, ...]
"""The number of cards on each foundation."""

HOLDS = {BLANK: b""} | {
    CODE[base]: bytes(
        CODE[card] for card in DECK if RANK[card] == RANK[base] - 1 and is_red(card) != is_red(base)
    )
    for base in DECK
}
"""The cards that may be built on each card."""
LOWER = {code: frozenset(range((code & ~15) + 1, code)) for code in CODE.values()}
"""The cards that must go up before each."""


def heights_of(position: Position) -> Heights:
    return tuple(map(len, position.foundations))


@lru_cache(maxsize=40_000)
def wanted(heights: Heights) -> bytes:
    return bytes(16 * suit + height + 1 for suit, height in enumerate(heights) if height < KING)


def raised(heights: Heights, card: int) -> Heights:
    suit = card >> 4
    return (*heights[:suit], card & 15, *heights[suit + 1 :])


@lru_cache(maxsize=40_000)
def safe_to_send_up(heights: Heights, outgrown: bool = True, passed: bool = True) -> frozenset[int]:
    """The wanted cards that no other card could need to lie on.

    outgrown  the cards that fit on it are up, which settles it unless they can come back
    passed    those, and the ones that fit on them, can go up the moment that they are free, which
              settles it unless cards can move while they are covered
    """
    safe = set()
    for card in wanted(heights):
        suit, rank = card >> 4, card & 15
        other = min(heights[1:3] if suit in (0, 3) else heights[::3])
        same = heights[3 - suit]
        if (outgrown and rank <= other + 1) or (passed and rank <= min(other + 2, same + 3)):
            safe.add(card)
    return frozenset(safe)
