"""A card that another still needs is never forced up.

In each trap the top card of A can go up, and misses being safe by one card of one foundation. The
game can be won, but not once that card is up. Random positions are too seldom so close.
"""

from itertools import permutations

import pytest

import small
from positions import made_up, played, solved
from solon.engine.cards import SUITS, is_red

TRAPS = {
    # The 8C could go up if it were free, but it has to move while it is covered.
    "yukon, a covered card needs it": (
        "yukon",
        {},
        "7C 8D 8H 8S",
        "9S QS KH | 9H, TD TH QH | 8C KC, JH, QD QC KS | JC, KD, 9C TS | JS, 9D TC | JD",
    ),
    # The 8C has to get off the 7C.
    "klondike, the other colour is behind": (
        "klondike",
        {},
        "6C 8D 8H 8S",
        "TS JH QC QS KH | 9H, 7C QD | 8C, JC TH | KC, 9S | KD, TD TC | JD, 9D | JS, 9C QH | KS",
    ),
    # The 8C could go up, but the 7D needs it.
    "klondike, its twin's suit is behind": (
        "klondike",
        {},
        "7C 5D 8H 8S",
        "6D JD QH KD | 9H, QC TD JH 9D | 8C, TS 9S QS TC | 7D, JC | KH, JS, 9C QD | KC, 8D TH | KS",
    ),
    # Both black 8s are up, but one has to come back for the 7D.
    "klondike, a card that comes back needs it": (
        "klondike",
        {"take_back": "yes"},
        "8C 5D 8H 8S",
        "KC KH KS | 9H, TS QH | 7D, 8D 9D | JH, 9S QD QC QS | KD, 9C TD | JC, 6D TH | JS, TC | JD",
    ),
    # The 5C has to get off the 4C.
    "freecell, the other colour is behind": (
        "freecell",
        {},
        "3C 5D 5H 5S",
        "7H 7S 8D 8C TS JD 6H, 4C TC QD 5C, 8H 9D, 6D 9S, 9H, 7D 8S TH JS QC KS, 6S 6C KC,"
        "7C 9C QH QS KH, KD, JC, JH, TD",
    ),
    # The 5C could go up, but the 4D needs it.
    "freecell, its twin's suit is behind": (
        "freecell",
        {},
        "4C 2D 5H 5S",
        "3D 8S 8D 8H 9C TS JH QD QC KH 6H, 7D 7C 9S TC QS 5C, 6D JD 4D, 5D, 8C, 7H 9H JC QH KD,"
        "6C 6S 7S, 9D TD, KC, TH, JS, KS",
    ),
}
"""The game, its options, the foundations, and the piles from A on. Left of a bar is face down."""


def same_colour(suit, other):
    return is_red("A" + suit) == is_red("A" + other)


RENAMINGS = ["".join(suits) for suits in permutations(SUITS) if same_colour(suits[0], suits[3])]
"""What C, D, H and S can be called instead, without changing which cards fit on which."""


def laid_out(game, options, up, table, suits=SUITS):
    renamed = str.maketrans(SUITS, suits)
    piles = dict(zip("ABCDEFGHIJKL", table.translate(renamed).split(","), strict=False))
    down = {name: pile.split().index("|") for name, pile in piles.items() if "|" in pile}
    tops = sorted(up.translate(renamed).split(), key=lambda card: SUITS.index(card[1]))
    cards = {name: pile.replace("|", "") for name, pile in piles.items()}
    return made_up(game, cards, " ".join(tops), options, down)


@pytest.mark.parametrize("trap", TRAPS.values(), ids=TRAPS)
def test_a_card_that_is_still_needed_stays_down(trap):
    for suits in RENAMINGS:
        start = laid_out(*trap, suits)
        assert not any(position.won for position in small.reachable(played(start, "A-up"), 100))
        verdict, moves = solved(start)
        assert verdict == "won", start
        assert start.played(moves).won
