"""What the review keeps of the analysis of each move, and the accuracy that it adds up to."""

from collections.abc import Sequence
from math import prod
from typing import NamedTuple

from solon.coach.acts import run_length, up_to_new_card
from solon.coach.analysis import Analysis
from solon.coach.chance import Chance
from solon.coach.grades import NEXT_TO_NOTHING, UNCLEAR, Row
from solon.coach.teacher import HORIZON, Reason
from solon.engine.aspects import Guide
from solon.engine.move import Move

CHOICES = 10
"""Accuracy is the share of a chance that would be left after so many real choices."""
MOST_LOST = 0.9
"""Of the chance, for one move. Otherwise one losing move would make any game's accuracy 0."""
FEWEST_CHOICES = 5
"""With fewer, a game has no accuracy."""
KEPT_FOR_A_CARD = 0.9
"""What counts as left for each card given up in a hopeless game."""


class Judgement(NamedTuple):
    move: Move
    grade: str
    best: Chance
    """Before the move."""
    chance: Chance
    """After it, but before any card that it shows."""
    cost: float
    """As much of the gap between the two as can be relied on. Of an unknown chance, none."""
    kept: float | None
    """The share of the chance that it keeps. None if there was no real choice."""
    better: Move | None = None
    reason: str = ""
    """For the better move."""
    fault: Reason | None = None
    line: Sequence[Move] = ()
    """The better move or, if that is a draw or a shift, its whole run and what that is for."""
    is_valued: bool = True


def judged(analysis: Analysis, row: Row, move: Move) -> Judgement:
    """`move` is the row's, as the player spelled it."""
    way, best = analysis.best, analysis.chance
    cost = row.cost if row.is_poor else 0.0
    if row.is_valued and row.way.odds is not None:
        cost = row.cost  # No sampling has gone into it, and many small costs make a sure one.
    elif row.grade == UNCLEAR:
        cost = max(row.cost - row.error, 0)
    kept = 1 - min(cost / max(best.value, NEXT_TO_NOTHING), MOST_LOST)
    if best.value <= NEXT_TO_NOTHING:
        kept = max(min(kept, KEPT_FOR_A_CARD**row.cards_lost), 1 - MOST_LOST)
    counts = kept < 1 or _is_real_choice(analysis, row)
    after, cost = (row.chance, cost) if best.estimated else (best, 0)
    found = Judgement(
        move, row.grade, best, after, cost, kept if counts else None, is_valued=row.is_valued
    )
    if list(way.moves[:1]) in ([], [row.move]):
        return found
    teacher = analysis.teacher
    fault = teacher.fault(row.way, row.better) if kept < 1 else None
    line = up_to_new_card(analysis.sight, way.moves[:HORIZON])
    line = line[: run_length(line) + (line[0] == Move(verb=line[0].verb))]
    return found._replace(better=line[0], reason=teacher.reason(way).words, fault=fault, line=line)


def _is_real_choice(analysis: Analysis, row: Row) -> bool:
    position = analysis.sight.position
    rules, move = position.rules, row.move
    obvious = move in rules.home_moves(position) and not Guide.of(position).leaves_choice(move)
    alone = len({Guide.of(position.play(other)).essence() for other in analysis.moves}) == 1
    return not (obvious or alone or row.reversible or not analysis.chance.value)


def accuracy(kept: Sequence[float]) -> int | None:
    """From 0 to 100, given what each real choice has kept."""
    if len(kept) < FEWEST_CHOICES:
        return None
    share = CHOICES / max(len(kept), CHOICES)
    return int(100 * prod(part**share for part in kept))
