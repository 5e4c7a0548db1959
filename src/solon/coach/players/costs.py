"""What a table costs the general coach. A set is chosen by the rules, and never by a name.

Each was found by the descent of `scripts/tune_coach.py` on the wins in random deals of the
catalogue's games of its kind. To be quick, that ran on a compiled copy of the search.
"""

from typing import Any, NamedTuple

from solon.engine.piles import WHOLE_SUITS
from solon.games.description import Description
from solon.solver.general.weights import PileWeights, Weights, kind_of

PER_ODDS = {1: 550, 2: 1000}
"""By the number of decks: the cost that takes 1 from the log-odds, in the median fitted game."""


class Costs(NamedTuple):
    weights: Weights
    """For each pile by itself."""
    move: int
    """For each move before the first new card, which may well change the plan."""
    later_move: int
    no_new_card: int
    """If the line turns up none."""
    no_space: int
    placed: int
    """Taken off, for each misfit that the top of a column would take."""
    stranded: int
    """For each misfit whose every base is built on already, or has gone up."""
    at_hand: int = 0
    """Taken off, for each card that draws can bring to the top of the waste."""
    playable: int = 0
    """The same again, if it has a place."""


# The numbers of each line are those of a `PileWeights`, in order.
_COLUMNS = {
    "endless passes": (12, 2, 83, 4, 4, 5, 2, 18, 16, 2, 50, 0, 2, 17, 1),
    "few passes": (12, 2, 56, 243, -4, 4, 25, 21, 43, 2, 2, 40, 7, 15, 11),
    "rows": (17, 6, 112, 5, -3, 0, 7, 77, 9, 7, 12, 0, 1, 10, 1),
    "whole suits": (31, 5, 90, 91, -4, 0, 11, 25, 19, 3, 7, 61, 7, 5, 8),
    "any cards": (55, 1, 87, 6, 0, 0, 20, 1, 1, 12, 1, 0, 2, 42, 5),
    "any cards, whole suits": (17, 5, 200, 103, 0, 0, 16, 8, 2, 22, 3, 0, 5, 10, 15),
}
_OTHER_PILES: dict[str, dict[str, Any]] = {
    "endless passes": {"reserve": 138, "stock": 33},
    "few passes": {
        "reserve": 41,
        "waste": PileWeights(card=113, low=8, over_lowest=3, over_suit=13, misfit_rising=43),
    },
}
# And these are those of a `Costs`, from `move` on.
_TABLES = {
    "endless passes": (2, 3, 6, 64, 9, 30, 6, 28),
    "few passes": (7, 9, 71, 81, 6, 3),
    "rows": (16, 0, 49, 94, 10, 3),
    "whole suits": (14, 0, 114, 31, 1, 5),
    "any cards": (19, 1, 25, 65, 22, 37),
    "any cards, whole suits": (9, 3, 38, 45, 8, 8),
}


def _weights(kind: str) -> Weights:
    """No game of the catalogue has both cells and unseen cards, so a cell's cost is a guess."""
    column = PileWeights(*_COLUMNS[kind])
    cell = column.card + column.misfit + column.bottom // 2
    usual = Weights(column, cell=cell, reserve=column.face_down, stock_is_waste=True)
    return usual._replace(**_OTHER_PILES.get(kind, {}))


COSTS = {kind: Costs(_weights(kind), *numbers) for kind, numbers in _TABLES.items()}


def kind_for(rules: Description) -> str:
    kind = kind_of(rules)
    if kind == "any cards" and rules.take == WHOLE_SUITS:
        return "any cards, whole suits"
    return kind if kind in COSTS else "rows"


def costs_for(rules: Description) -> Costs:
    return COSTS[kind_for(rules)]
