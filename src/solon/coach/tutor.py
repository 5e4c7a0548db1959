"""Looks at a move as it is made, and speaks only when it is sure."""

from __future__ import annotations

from solon.coach.analysis import MISTAKE, Analysis
from solon.engine.move import Move
from solon.engine.work import Work


def fault(analysis: Analysis, move: Move) -> Work[str]:
    """What a move gives up, by what was seen before it. Empty unless it is a mistake."""
    if not analysis.moves[1:] or analysis.leads_back(move):
        return ""
    row = yield from analysis.rate(move)
    return analysis.reason(row).words if row.grade == MISTAKE else ""
