"""Looks at a move as it is made, and speaks only when it is sure."""

from solon.coach.analysis import Analysis
from solon.coach.grades import MISTAKE
from solon.coach.lead import leads_back
from solon.engine.move import Move
from solon.engine.work import Work


def fault(analysis: Analysis, move: Move) -> Work[str]:
    """What a move gives up, by what was seen before it. Empty unless it is a mistake."""
    if not analysis.moves[1:] or leads_back(analysis.sight, move):
        return ""
    row = yield from analysis.rate(move)
    return analysis.reason(row).words if row.grade == MISTAKE else ""
