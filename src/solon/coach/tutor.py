"""Looks at a move as it is made, and speaks only when it is sure."""

from __future__ import annotations

from solon.coach.analysis import MISTAKE, Analysis
from solon.engine.move import Move
from solon.engine.seen import Sight
from solon.engine.work import Work

EFFORT = 0.5
"""The most of a whole analysis that one move gets."""


def fault(before: Sight, move: Move) -> Work[str]:
    """What a move gives up, by what was seen before it. Empty unless it is a mistake."""
    analysis = Analysis(before)
    if not analysis.moves[1:] or analysis.leads_back(move):
        return ""
    yield from analysis.work([move], int(EFFORT * analysis.full_steps))
    row = analysis.row(move)
    return analysis.reason(row).words if row.grade == MISTAKE else ""
