"""Sets ways side by side: the chance of each, and how sure its gap to the best one is."""

from __future__ import annotations

from collections.abc import Sequence
from math import hypot, inf, sqrt
from typing import NamedTuple

from solon.coach import chance
from solon.coach.chance import Chance
from solon.coach.known import Known
from solon.coach.ways import Way
from solon.solver import LOST, UNKNOWN

UNMET = 0.5
"""A gap between two ways' results that some world may yet show, when none so far has."""
NEAR_TIE = 0.012
"""Ways that come out alike are mostly alike, and so are misjudged alike, to within this."""


class Value(NamedTuple):
    way: Way
    chance: Chance
    cards_left: float = 0
    error: float = 0
    """The standard error of the gap between its chance and the best way's."""
    cards_error: float = 0


def compared(ways: Sequence[Way], known: Known, misjudged: float) -> list[Value]:
    """Best first. Ways that have trials have some results, but need not have equally many."""
    tried = [way.trials for way in ways if way.trials]
    # Each is measured against the one with the most, in the worlds that both were tried in.
    yardstick = max(tried, key=lambda trials: len(trials.results), default=None)
    rated = []
    for way in ways:
        result, left = 0.0, float(way.cards_left)
        if way.trials and yardstick:
            result = min(max(_against(way.trials.results, yardstick.results), 0), 1)
            left = _against(way.trials.cards_left, yardstick.cards_left)
        rated.append((result, Value(way, chance.of(way, known, result), left)))
    rated.sort(key=lambda r: (-r[1].chance.value, -r[0], r[1].cards_left, len(r[1].way.moves)))
    best = rated[0][1]
    return [
        value._replace(
            error=_error(value, result, best, known, misjudged),
            cards_error=_cards_error(value.way, best.way),
        )
        for result, value in rated
    ]


def _against(own: Sequence[float], yardstick: Sequence[float]) -> float:
    return sum(yardstick) / len(yardstick) + (sum(own) - sum(yardstick[: len(own)])) / len(own)


def _paired_error(one: Sequence[float], other: Sequence[float], unmet: float) -> float:
    gaps = [a - b for a, b in zip(one, other, strict=False)]
    spread = sum(gap * gap for gap in gaps) - sum(gaps) ** 2 / len(gaps)
    return sqrt(max(spread, 0) + unmet**2) / len(gaps)


def _error(value: Value, result: float, best: Value, known: Known, misjudged: float) -> float:
    way, top = value.way, best.way
    if way.error or top.error:
        return 0 if way is top else max(way.error, top.error)
    if (way.verdict, way.trials, way.measures) == (top.verdict, top.trials, top.measures):
        return 0  # They come to the same end.
    slope = max(odds * (1 - odds) for odds in (value.chance.value, best.chance.value))
    if way.cut_short and not way.trials:
        misjudged *= 2
    sampling = 0.0
    if way.trials and top.trials and way.verdict == top.verdict == UNKNOWN:
        scale = max(top.trials.mean(len(top.trials.results)), result)
        off = _paired_error(way.trials.results, top.trials.results, UNMET * sqrt(scale))
        low, high = (chance.of(way, known, r).value for r in (result, min(result + 2 * off, 1)))
        sampling = (high - low) / 2
    gap = best.chance.value - value.chance.value
    return hypot(sampling, min(slope * misjudged, NEAR_TIE + gap / 2))


def _cards_error(way: Way, top: Way) -> float:
    if way.trials and top.trials:
        return _paired_error(way.trials.cards_left, top.trials.cards_left, 1)
    if way.trials or top.trials or way.error or top.error:
        return inf
    return (inf if way.verdict == LOST else 1) if way.cut_short else 0
