"""What a position costs the general search. A set is chosen by the rules, and never by a name.

Each set was found by a random descent on the time to a verdict, on deals from 5,001 of the
catalogue's games with such rules. No verdict depends on them.
"""

from typing import NamedTuple

from solon.engine.piles import WHOLE_SUITS
from solon.games.description import Description


class PileWeights(NamedTuple):
    """For each card of a pile. Lower cards are those that go up sooner."""

    card: int = 0
    low: int = 0
    """For each rank that it is under the highest."""
    face_down: int = 0
    bottom: int = 0
    """If it is the first of its pile."""
    low_bottom: int = 0
    """The same, for each rank that it is under the highest."""
    over_lowest: int = 0
    """For each rank that it is above the lowest card under it."""
    over_suit: int = 0
    """If a lower card of its suit is under it."""
    misfit: int = 0
    """If it could not be built on the card that it lies on. The next three are added to this."""
    misfit_over_lower: int = 0
    misfit_over_base: int = 0
    """For each card under it that it could be built on."""
    misfit_rising: int = 0
    """If it is no lower than the card that it lies on."""
    other_suit: int = 0
    """If it is built on a card of another suit."""
    run: int = 0
    """Taken off, for each card of the run that it is built on."""
    deep: int = 0
    """If it is face down and unseen, for each card under it."""
    over_unseen: int = 0
    """If an unseen card is under it."""


class Weights(NamedTuple):
    column: PileWeights
    depths: int = 1
    """Moves since the last draw for which the search has a queue each."""
    repeat: int = 0
    """For each doubling of the positions tried that have the same misfits in the same places."""
    cell: int = 40
    reserve: int = 20
    stock: int = 0
    """For each card of a stock and waste that can be gone through without end."""
    waste: PileWeights = PileWeights(card=75, low=9, over_lowest=2, over_suit=8)
    """Where they cannot."""
    stock_is_waste: bool = False
    """Whether a card that is known to be in the stock costs what it will in the waste."""
    looks_for_dead_ends: bool = False
    """Whether it pays to ask of more than the first position if it is stuck."""


# The numbers of each line are those of a `PileWeights`, in order.
_WEIGHTS = {
    "open": Weights(PileWeights(44, 0, 8, 120, 1, 6, 16, 14, 44, -7, 0, 1, 0), 60, 52),
    "cells": Weights(PileWeights(6, 3, 8, 26, 5, 9, 18, 92, 29, 1, 2, -12, 0), 40, 19, cell=144),
    "any cards": Weights(
        PileWeights(36, 0, 23, 22, 0, 3, 21, 44, 24, 19, 0, 2, 0), 60, 8, looks_for_dead_ends=True
    ),
    "whole suits": Weights(PileWeights(4, 0, 36, 64, 0, 1, 0, 59, 4, 0, 24, 91, 1), 100, 21),
    "few passes": Weights(PileWeights(10, 2, 8, 119, 1, 4, 2, 26, 35, 5, 5, 13, 0), 30, 62),
    "endless passes": Weights(
        PileWeights(5, 2, 16, 6, 0, 4, 2, 48, 33, 3, -8, 8, 0), 100, 100, reserve=46, stock=42
    ),
    "rows": Weights(PileWeights(43, 1, 12, 28, 0, 4, 10, 68, 26, 0, 0, 3, 0), 50, 25),
}


def kind_of(rules: Description) -> str:
    """Games of one kind are searched with the same weights."""
    if rules.move == "any cards":
        return "any cards"
    if rules.take == WHOLE_SUITS:
        return "whole suits"
    if rules.stock_to == "waste":
        return "endless passes" if rules.passes is None else "few passes"
    if rules.stock_to:
        return "rows"
    return "cells" if rules.cells else "open"


def weights_for(rules: Description) -> Weights:
    return _WEIGHTS[kind_of(rules)]
