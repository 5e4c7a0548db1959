"""Which cards can go up, and safely, with one deck in alternating colours."""

from functools import lru_cache

from solon.engine.cards import KING

Heights = tuple[int, ...]
"""The number of cards on each foundation."""


def _wanted(heights: Heights) -> bytes:
    return bytes(16 * suit + height + 1 for suit, height in enumerate(heights) if height < KING)


@lru_cache(maxsize=40_000)
def safe_to_send_up(heights: Heights, outgrown: bool = True) -> frozenset[int]:
    """The wanted cards that no other card could need to lie on.

    Those that fit on it, and the ones that fit on them, can go up the moment that they are free.
    Or it is `outgrown`: those that fit on it are up, which settles it unless they can come back.
    """
    safe = set()
    for card in _wanted(heights):
        suit, rank = card >> 4, card & 15
        other = min(heights[1:3] if suit in (0, 3) else heights[::3])
        same = heights[3 - suit]
        if (outgrown and rank <= other + 1) or rank <= min(other + 2, same + 3):
            safe.add(card)
    return frozenset(safe)
