"""What the analysis says of one move, and the rule by which a gap becomes a grade."""

from typing import NamedTuple

from solon.coach.chance import Chance
from solon.coach.ways import Way
from solon.engine.move import Move

SOUND, DOUBTFUL, MISTAKE, UNCLEAR = "sound", "doubtful", "mistake", "unclear"

MOST_NEEDED, LEAST_NEEDED = 0.09, 0.025
"""A mistake costs the first, or a third of a smaller chance if that is at least the second."""
NEEDED_IF_UNKNOWN = 0.15
"""Of an even chance, which stands for an unknown one. The same gap in log-odds is a mistake at any
chance from 6% to 85%."""
NEXT_TO_NOTHING = 0.03
"""With no more chance than this, moves are told apart by the cards that they bring home."""
SOUND_SHARE = 0.6
"""Of the cost of a mistake: a sound move surely costs less."""
UNKNOWN_ERROR = 0.5
"""Of a move that could not be valued at all."""
FIRM_DEPTH = 2
"""The round before which no move is finally blamed."""


class Row(NamedTuple):
    move: Move
    chance: Chance
    cost: float
    error: float
    """The standard error of the cost."""
    grade: str
    proved: bool
    """Whether the cost is exact."""
    way: Way
    """The best that starts with the move."""
    better: Way = Way()
    """What that was held against: the best that starts with the hint's move."""
    cards_lost: float = 0
    """How many fewer it surely brings home than that."""
    reversible: bool = False
    lead: float = 0
    """By how much it surely came out ahead, which only a later search can find."""
    is_order: bool = False
    before: tuple[Move, ...] = ()
    """In the row of an order: the moves that cost nothing and come first."""

    @property
    def line(self) -> tuple[Move, ...]:
        return (*self.before, self.move)

    @property
    def is_valued(self) -> bool:
        return self.error < UNKNOWN_ERROR

    @property
    def is_poor(self) -> bool:
        return self.grade in (DOUBTFUL, MISTAKE)


def mistake_cost(best: float) -> float:
    return min(MOST_NEEDED, max(best / 3, LEAST_NEEDED))


def grade_of(cost: float, error: float, best: float, cards_lost: float) -> str:
    sure = cost > 2 * error
    if sure and cost >= mistake_cost(best):
        return MISTAKE
    if best <= NEXT_TO_NOTHING and cards_lost >= 1:
        return DOUBTFUL
    if cost + 2 * error <= SOUND_SHARE * mistake_cost(best):
        return SOUND
    return DOUBTFUL if sure else UNCLEAR
