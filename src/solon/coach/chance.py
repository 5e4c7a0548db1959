"""From what is known of a way to the chance of winning, with weights fitted by self-play."""

from functools import cache
from math import exp, log
from typing import NamedTuple, cast

from solon.coach.known import Known
from solon.coach.ways import Measures, Way
from solon.engine.game import GENERAL_PLANNER
from solon.engine.rules import Rules
from solon.engine.seen import Sight
from solon.games.catalogue import measured, rates
from solon.games.columns import Columns
from solon.solver import UNKNOWN, WON

WEIGHTS: dict[str, Measures] = measured("coach/weights.json")
WIN_RATES: dict[str, float] = measured("coach/win-rates.json")
"""Each by the `key` of a set of rules. scripts/fit_chance.py writes them."""
WORDS = {"hopeless": 0, "poor": 0.24, "fair": 0.49, "good": 0.74, "very good": 0.99, "certain": 1}
"""Each with the highest chance that it stands for."""
LEAST, MOST = 0.001, 0.99
"""What an estimate stays within, since 0 and 1 are for proofs."""


class Chance(NamedTuple):
    value: float
    estimated: bool = True
    """If not, the value is only the coach's win rate in this game."""

    @property
    def word(self) -> str:
        if not self.estimated:
            return "unknown"
        return next(name for name, most in WORDS.items() if self.rounded <= most)

    @property
    def figure(self) -> str:
        """As in "41%", or the word where there is a proof or no estimate."""
        return f"{self.rounded:.0%}" if self.estimated and 0 < self.value < 1 else self.word

    @property
    def rounded(self) -> float:
        return max(round(self.value, 2), 0.01) if self.value else 0.0


@cache
def key(rules: Rules) -> str:
    """The general coach plays the same rules in the same way, whoever has written them down."""
    if rules.game.planner == GENERAL_PLANNER:
        return cast(Columns, rules).description.as_played().line()
    return f"{rules.game.key} {rules.variant}".strip()


@cache
def _unseen_at_first(rules: Rules) -> int:
    return sum(Sight.of(rules.opening(1)).unseen.values())


def share_unseen(known: Known) -> float:
    return min(len(known.unseen) / max(_unseen_at_first(known.position.rules), 1), 1)


def trial_measures(result: float, known: Known, careful: bool) -> Measures:
    """A mean result means less early in a game, when a trial has further to go."""
    odds = log((result + 0.002) / (1.02 - result))  # The margins keep 0 and 1 finite.
    early = share_unseen(known)
    measures = {"trials": 1, "early": early, "early odds": odds * early, "odds": odds * (1 - early)}
    return {f"careful {name}": value for name, value in measures.items()} if careful else measures


def weighed(weights: Measures, measures: Measures) -> float:
    odds = sum(weights[name] * value for name, value in measures.items())
    return min(max(1 / (1 + exp(-max(odds, -50))), LEAST), MOST)


def of(way: Way, known: Known, result: float = 0) -> Chance:
    """`result` is the mean of its trials, if it has any."""
    if way.verdict != UNKNOWN:
        return Chance(float(way.verdict == WON))
    measures = trial_measures(result, known, way.trials.careful) if way.trials else way.measures
    return estimate(known.position.rules, measures)


def weights_of(rules: Rules) -> Measures:
    return WEIGHTS[key(rules)]


def estimate(rules: Rules, measures: Measures) -> Chance:
    name = key(rules)
    if not (measures and name in WEIGHTS):
        rate = WIN_RATES[name] if name in WIN_RATES else rates(rules.game).get("coach") or 0.5
        return Chance(min(rate, MOST), estimated=False)
    return Chance(weighed(WEIGHTS[name], measures))
