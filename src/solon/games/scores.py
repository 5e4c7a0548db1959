"""The games that keep a score."""

from collections.abc import Mapping

from solon.engine.cards import KING, RANK
from solon.engine.move import DRAW, UP, Move
from solon.engine.piles import Role
from solon.engine.rules import Position
from solon.engine.scorer import Points, Score, Scorer


class KlondikeScorer(Scorer):
    START = (0, 1)
    """The standard score, and the number of this pass."""

    def points(self, points: Points, before: Position, move: Move, after: Position) -> Points:
        score, number = points
        if move == DRAW:
            if before.piles["stock"]:
                return points
            number += 1
            score -= 100 if before.rules.turn == 1 else 20 if number >= 4 else 0
        elif move.source in RANK:
            score -= 15
        elif move.target == UP:
            score += 10
        elif before.rules.roles[move.source] == Role.WASTE:
            score += 5
        if after.down != before.down:
            score += 5
        return max(score, 0), number

    def score(self, position: Position, points: Points, preferences: Mapping[str, str]) -> Score:
        scores = {"standard": points[0], "vegas": 5 * position.home - 52}
        name = preferences.get("score", "none")
        return (name, scores[name]) if name in scores else None


class SpiderScorer(Scorer):
    START = (500,)
    RUN_POINTS = 100

    def points(self, points: Points, before: Position, move: Move, after: Position) -> Points:
        return (points[0] - 1 + self.RUN_POINTS * (after.home - before.home) // KING,)


class TriPeaksScorer(Scorer):
    START = (0, 0)
    """The score, and the length of the chain."""
    PEAKS = ("1", "2", "3")
    DRAW_COST, PEAK_POINTS, LAST_PEAK_POINTS = 5, 15, 30

    def points(self, points: Points, before: Position, move: Move, after: Position) -> Points:
        score, chain = points
        if move == DRAW:
            return score - self.DRAW_COST, 0
        if any(move.source in before.piles[peak] for peak in self.PEAKS):
            score += self.LAST_PEAK_POINTS if after.won else self.PEAK_POINTS
        return score + chain + 1, chain + 1


class GolfScorer(Scorer):
    def score(self, position: Position, points: Points, preferences: Mapping[str, str]) -> Score:
        left = position.rules.goal - position.home
        return "golf", left or -len(position.piles["stock"])
