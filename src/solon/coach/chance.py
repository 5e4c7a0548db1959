"""Turns a planner's signs into the chance of winning, with weights that are fitted by self-play."""

from math import exp

from solon.coach.known import Known
from solon.coach.planner import Plan
from solon.coach.weights import WEIGHTS
from solon.engine.rules import Rules
from solon.solver import LOST, WON

WORDS = {"hopeless": 0, "poor": 0.24, "fair": 0.49, "good": 0.74, "very good": 0.99, "certain": 1}
"""Each with the highest chance that it stands for."""


def word(chance: float) -> str:
    return next(name for name, most in WORDS.items() if chance <= most)


def key(rules: Rules) -> str:
    return f"{rules.game.name} {rules.variant}".strip()


def measures(plan: Plan, known: Known) -> list[float]:
    position = known.position
    share, unseen = (
        position.home / position.rules.goal,
        len(known.unseen) / len(position.rules.pack),
    )
    return [1, share, unseen, not plan.moves, not plan.signs, *plan.signs]


def of(plan: Plan, known: Known) -> float:
    if plan.verdict in (WON, LOST):
        return float(plan.verdict == WON)
    name = key(known.position.rules)
    # Options that have no weights of their own use those of the nearest that have.
    weights = WEIGHTS.get(max(filter(name.startswith, WEIGHTS), key=len, default=""), ())
    odds = sum(w * sign for w, sign in zip(weights, measures(plan, known), strict=False))
    return min(max(round(1 / (1 + exp(-max(odds, -50))), 2), 0.01), 0.99)
